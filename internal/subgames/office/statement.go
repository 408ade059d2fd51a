package office

import (
	"fmt"
	"strconv"

	"croupier/internal/game"
)

const (
	// latestPage asks for the end of the statement.
	latestPage = -1
	// statementPage is the most changes that one mail covers.
	statementPage = 300
)

// Statement asks for the bot's own changes to balances after a numbered one.
type Statement struct{ After int }

func (c Statement) Sentence() string {
	if c.After == latestPage {
		return "I request the statement."
	}
	return fmt.Sprintf("I request the statement since Change %d.", c.After)
}

func (Statement) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (c Statement) Perform(a *game.Act) error {
	end := game.Ledger.NextID(a.State) - 1
	after := min(c.After, end)
	if after < 0 {
		after = max(0, end-statementPage)
	}
	last := min(end, after+statementPage)
	var rows [][]string
	for id := after + 1; id <= last; id++ {
		if change, _ := game.Ledger.Get(a.State, id); !change.Mirrored {
			rows = append(rows, []string{
				strconv.Itoa(id), change.At.Format("2006-01-02"), a.OwnerSubject(change.Owner()),
				fmt.Sprintf("%+d", change.By), a.NameOf(change.Currency), change.Why,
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
