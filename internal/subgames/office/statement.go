package office

import (
	"fmt"
	"strconv"

	"croupier/internal/game"
)

const (
	// latest asks for the end of the statement.
	latest = -1
	// pageSize is the most changes that one mail covers.
	pageSize = 300
)

// Statement asks for the bot's own changes to balances after a numbered one.
type Statement struct{ After int }

func (c Statement) Sentence() string {
	if c.After == latest {
		return "I request the statement."
	}
	return fmt.Sprintf("I request the statement since Change %d.", c.After)
}

func (Statement) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (c Statement) Perform(a *game.Act) error {
	end := game.Ledger.NextID(a.State) - 1
	after := min(c.After, end)
	if after < 0 {
		after = max(0, end-pageSize)
	}
	last := min(end, after+pageSize)
	var rows [][]string
	for id := after + 1; id <= last; id++ {
		if change, _ := game.Ledger.Get(a.State, id); !change.Mirrored {
			rows = append(rows, []string{
				strconv.Itoa(id), change.At.Format("2006-01-02"), a.Name(change.Player),
				fmt.Sprintf("%+d", change.By), string(change.Currency), change.Why,
			})
		}
	}
	b := a.Answer("Statement of the bot's changes")
	b.Say("These are the bot's own changes to balances after Change %d, up to Change %d. "+
		"The numbers left out are officers' copies of what the nomic did (O1).", after, last)
	b.Gap()
	if len(rows) == 0 {
		b.Line("There are none.")
	} else {
		b.Table([]string{"No.", "UTC date", "Player", "By", "Of", "Why"}, rows)
	}
	b.Say("For what comes after these, send")
	b.Send(Statement{last}.Sentence())
	return nil
}
