package office

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/pasted"
)

// Restate sets balances from the nomic's own table of them, all or none (O1).
type Restate struct {
	Table    string // as it was pasted
	Currency string // of figures that the table does not label, if the sentence says
	AsOf     AsOf
	Now      bool // the table is said to hold the bot's every result
	FromFile bool
}

func (c Restate) Sentence() string {
	if c.FromFile {
		return fmt.Sprintf("I import the balances%s.", c.AsOf)
	}
	return fmt.Sprintf("I set the %s%s to this table:\n{{\n%s\n}}",
		strings.TrimSpace(c.Currency+" balances"), lo.Ternary(c.Now, " as of now", c.AsOf.String()), strings.Trim(c.Table, "\n"))
}

func (Restate) Terms() game.Terms { return recordkeepers }

func (c Restate) Perform(a *game.Act) error {
	kept, err := c.AsOf.kept(a.State)
	if err != nil {
		return err
	}
	table, err := pasted.Read(a.State, c.Table, c.Currency)
	if err != nil {
		return game.Refuse("O1", "No balance was set. %s", err)
	}
	first := game.Ledger.NextID(a.State)
	var rows [][]string
	changed := map[account]bool{}
	for _, figure := range table.Figures {
		of := account{figure.Owner, figure.Currency}
		change, was := c.AsOf.statement(a.State, of, figure.Amount, kept[of]), of.balance(a.State)
		if change.By == 0 {
			continue
		}
		id := game.Ledger.NextID(a.State)
		if err := a.Move(change); err != nil {
			return err
		}
		changed[of] = true
		rows = append(rows, []string{number(id), a.OwnerSubject(of.owner), a.NameOf(of.currency), number(was), number(figure.Amount),
			lo.Ternary(kept[of] == 0, "", fmt.Sprintf("%+d", kept[of])), number(of.balance(a.State))})
	}
	if c.AsOf == (AsOf{}) && !c.Now {
		if err := c.refuseToErase(a.State, changed, first); err != nil {
			return err
		}
	}
	a.Announce("%s {sets|has set} the balances from a table%s", a.Name(a.Sender), c.AsOf)
	c.show(a, table, rows, first)
	return nil
}

// refuseToErase looks for a result of the bot's that a table without a date may be too old to hold.
func (c Restate) refuseToErase(s *game.State, changed map[account]bool, first int) error {
	for change := range game.Ledger.Newest(s) {
		switch of := (account{change.Owner(), change.Currency}); {
		case len(changed) == 0:
			return nil
		case change.ID >= first || !changed[of]:
		case !change.Mirrored:
			remedy := fmt.Sprintf(`Send it again with its date: "as of %s", "as of Change NUMBER", or "as of now"`, game.UTC(change.At.AddDate(0, 0, -1)))
			if c.FromFile {
				remedy = "Import it again with --as-of TIME, --as-of-change NUMBER, or --current"
			}
			return game.Refuse("O1", "No balance was set, as the table may be older than Change %d (%s's %+d %s, %s). %s if it holds all the bot's results.",
				change.ID, s.OwnerName(of.owner), change.By, s.NameOf(of.currency), change.Why, remedy)
		case !change.Adjustment:
			delete(changed, of)
		}
	}
	return nil
}

func (c Restate) show(a *game.Act, table pasted.Table, rows [][]string, first int) {
	b := a.Post()
	if len(rows) > 0 {
		b.Gap()
		b.Table([]string{"Change", "Whose", "Of", "Was", "Table", "Since", "Now"}, rows)
		if slices.ContainsFunc(rows, func(row []string) bool { return row[5] != "" }) {
			b.Line(`"Since" sums the results and adjustments after the table's time, which are kept (O1).`)
		}
	}
	if agreeing := len(table.Figures) - len(rows); agreeing > 0 {
		b.Say("%s in the table needed no change.", notice.Count(agreeing, lo.Ternary(len(rows) > 0, "other figure", "figure")))
	}
	listed := lo.SliceToMap(table.Figures, func(f pasted.Figure) (game.Owner, bool) { return f.Owner, true })
	absent := lo.FilterMap(game.Players.Live(a.State), func(p game.Player, _ int) (string, bool) { return p.Name, !listed[game.Owner{Player: p.ID}] })
	for _, note := range []struct {
		lead  string
		items []string
	}{
		{"Passed over, as no currency has that name", table.OtherColumns},
		{"Passed over, as no player has that name", table.Strangers},
		{"Left alone, as the table gives no figure", append(table.Blanks, absent...)},
	} {
		if len(note.items) > 0 {
			b.Say("%s: %s", note.lead, notice.Stop(notice.FirstFew(note.items)))
		}
	}
	if len(rows) > 0 {
		b.Say("The Recordkeeper can undo any of these with a line like")
		b.Send(Reverse{first}.Sentence())
	}
}
