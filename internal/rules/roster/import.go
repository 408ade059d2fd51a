package roster

import (
	"fmt"
	"strconv"

	"croupier/internal/notice"
	"croupier/internal/rules/game"
)

// An Entrant is one row of an existing roster.
type Entrant struct {
	Row                  int
	Name, Address        string
	Amplitude, Genechips int
}

// Import registers a whole roster, or nobody.
type Import []Entrant

func (c Import) Sentence() string { return fmt.Sprintf("I import %s.", notice.Count(len(c), "player")) }
func (Import) Terms() game.Terms  { return game.Terms{Office: game.AnyOfficer} }

func (c Import) Perform(a *game.Act) error {
	var rows [][]string
	for _, entrant := range c {
		id, err := enrol(a, game.Player{Name: entrant.Name, Addresses: []string{lower(entrant.Address)}, Imported: true})
		if err != nil {
			return game.Refuse("O1", "Row %d: %v", entrant.Row, err)
		}
		for _, opening := range []game.BalanceMoved{{Currency: game.Amplitude, By: entrant.Amplitude}, {Currency: game.Genechips, By: entrant.Genechips}} {
			if opening.By != 0 {
				opening.Player, opening.Why, opening.Rule, opening.Mirrored = id, "imported", "O1", true
				a.Record(opening)
			}
		}
		rows = append(rows, []string{entrant.Name, strconv.Itoa(entrant.Amplitude), strconv.Itoa(entrant.Genechips)})
	}
	a.Announce("%s {imports|has imported} %s", a.Name(a.Sender), notice.Count(len(c), "player"))
	b := a.Post()
	b.Table([]string{"Player", "Amplitude", "Genechips"}, rows)
	b.Say("To see what e can do, each may send")
	b.Send("I request help.")
	return nil
}
