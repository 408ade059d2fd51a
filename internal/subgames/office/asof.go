package office

import (
	"fmt"
	"time"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// AsOf is a past moment: in UTC, as the start of an nday, or just after a Change.
// Its zero value is now.
type AsOf struct {
	Wall   time.Time
	Date   game.Date
	Change int
}

func asOfIn(m sentence.Match) AsOf {
	return AsOf{m.Time("time"), m.Date("date"), m.Int("change")}
}

func (t AsOf) String() string {
	switch {
	case t.Change != 0:
		return fmt.Sprintf(" as of Change %d", t.Change)
	case t.Wall.Second() != 0:
		return " as of " + t.Wall.UTC().Format(time.RFC3339)
	case !t.Wall.IsZero():
		return " as of " + game.UTC(t.Wall)
	case t.Date.NDay != 0:
		return " as of " + t.Date.String()
	case t.Date.NWeek != 0:
		return " as of " + game.Date{NWeek: t.Date.NWeek, NDay: 1}.String()
	}
	return ""
}

// precedes reports whether a change came after the moment.
func (t AsOf) precedes(s *game.State, change game.Change) bool {
	switch {
	case t.Change != 0:
		return change.ID > t.Change
	case !t.Wall.IsZero():
		return change.At.After(t.Wall)
	}
	return t != AsOf{} && change.Time >= s.StartOfDate(t.Date)
}

// kept sums the changes to each account since the moment. Officers' statements of
// a balance are left out, because a newer statement replaces them.
func (t AsOf) kept(s *game.State) (map[account]int, error) {
	if last := game.Ledger.NextID(s) - 1; t.Change < 0 || t.Change > last {
		return nil, game.Refuse("O1", "There is no Change %d. The last is Change %d.", t.Change, last)
	}
	if futureDate := t.Date != (game.Date{}) && s.StartOfDate(t.Date) > s.Now(); futureDate || t.Wall.After(s.Wall()) {
		return nil, game.Refuse("O1", `"As of" needs a time that has passed, and it is now %s.`, s.When(s.Now()))
	}
	kept := map[account]int{}
	for change := range game.Ledger.Newest(s) {
		if !t.precedes(s, change) {
			break
		}
		if isStatement := change.Mirrored && !change.Adjustment; !isStatement {
			kept[account{change.Owner(), change.Currency}] += change.By
		}
	}
	return kept, nil
}

// statement returns the change that gives an account the balance that it had then, and what has been kept since.
func (t AsOf) statement(s *game.State, of account, balance, kept int) game.BalanceMoved {
	why := fmt.Sprintf("set to %d%s", balance, t)
	if kept != 0 {
		why += fmt.Sprintf(", keeping later changes of %+d", kept)
	}
	return of.mirror(balance+kept-of.balance(s), why)
}
