package office

import (
	"cmp"
	"fmt"
	"regexp"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

const mostPots = 100

func requirePot(s *game.State, name string) (game.Pot, error) {
	pot, found := s.PotNamed(name)
	if !found {
		return pot, game.Refuse("O4", "No pot is named %s.", name).Instead(OpenPot{name}.Sentence())
	}
	return pot, nil
}

// OpenPot creates an empty pot.
type OpenPot struct{ Name string }

func (c OpenPot) Sentence() string      { return fmt.Sprintf(`I create a pot named "%s".`, c.Name) }
func (OpenPot) Terms() game.Terms       { return officers }
func (c OpenPot) NewNames() []game.Name { return []game.Name{{Kind: game.PotName, Text: c.name()}} }

var article = regexp.MustCompile(`(?i)^the `)

// name is without the article, which every sentence adds.
func (c OpenPot) name() string { return article.ReplaceAllString(c.Name, "") }

func (c OpenPot) Perform(a *game.Act) error {
	name := c.name()
	if len(game.Pots.Live(a.State)) >= mostPots {
		return game.Refuse("O4", "A game may have at most %d pots. Close one first.", mostPots)
	}
	if err := cmp.Or(checkPlainName("pot", name), checkUnused(a, name, game.PotName, game.PlayerName, game.CurrencyName)); err != nil {
		return err
	}
	a.Record(game.PotOpened{Pot: game.Pot{ID: game.Pots.NextID(a.State), Name: name}})
	title := game.PotTitle(name)
	a.Announce("%s {opens|has opened} %s", a.Name(a.Sender), title)
	b := a.Post()
	b.Say("An officer fills a pot, and pays out of it, with lines like")
	b.Send("I grant "+title+" 10 CURRENCY.", Shift{Holder{Pot: name}, Holder{Player: "NAME"}, "CURRENCY", 3}.Sentence())
	return nil
}

// ClosePot takes away an empty pot.
type ClosePot struct{ Name string }

func (c ClosePot) Sentence() string { return notice.Sentence("I close %s", game.PotTitle(c.Name)) }
func (ClosePot) Terms() game.Terms  { return officers }

func (c ClosePot) Perform(a *game.Act) error {
	pot, err := requirePot(a.State, c.Name)
	if err != nil {
		return err
	}
	for _, asset := range a.Assets() {
		if held := pot.Balances[asset.Currency]; held != 0 {
			return game.Refuse("O4", "Only an empty pot can be closed, and this one holds %s. Pay that out, or destroy it.", asset.Count(held)).
				Instead(Set{Account: Account{Holder{Pot: pot.Name}, asset.Name}}.Sentence())
		}
	}
	a.Record(game.PotClosed{Pot: pot.ID})
	a.Announce("%s {closes|has closed} %s", a.Name(a.Sender), game.PotTitle(pot.Name))
	return nil
}
