package office

import (
	"fmt"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// Largest is the most that a balance may stand from zero.
const Largest = 1_000_000_000

// correct makes a correction and posts it, under the number by which it can be reversed.
func correct(a *game.Act, change game.BalanceMoved) error {
	player := a.Player(change.Player)
	before := player.Balance(change.Currency)
	after := before + change.By
	switch {
	case max(change.By, -change.By) > 2*Largest || max(after, -after) > Largest:
		return game.Refuse("O1", "A balance must stay between -%d and %d.", Largest, Largest)
	case after < 0 && change.Currency == game.Vines:
		return game.Refuse("p29.8", "%s has %s, and cannot have fewer than none.", player.Name, notice.Count(before, "Viktor Vine"))
	}
	number := game.Ledger.NextID(a.State)
	a.Record(change)
	b := a.Post()
	b.Say("Change %d: %s's %s went from %d to %d (%s). The Recordkeeper can undo it with",
		number, player.Name, change.Currency, before, after, change.Why)
	b.Send(Reverse{number}.Sentence())
	return nil
}

// Adjust mirrors a change that the wider nomic has made.
type Adjust struct {
	Account
	By int
}

func (c Adjust) Sentence() string { return fmt.Sprintf("I adjust %s by %+d.", c.Account, c.By) }

func (c Adjust) Perform(a *game.Act) error {
	player, err := a.RequirePlayer(c.Player)
	if err != nil {
		return err
	}
	a.Announce("%s {adjusts|has adjusted} %s by %+d", a.Name(a.Sender), c.Account, c.By)
	return correct(a, game.BalanceMoved{
		Player: player.ID, Currency: c.Currency, By: c.By, Why: "adjusted", Rule: "O1", Mirrored: true, Adjustment: true,
	})
}

// AsOf is a past moment, in UTC or as the start of an nday. Its zero value is now.
type AsOf struct {
	Wall time.Time
	Date game.Date
}

func (t AsOf) String() string {
	switch {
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
	if !t.Wall.IsZero() {
		return change.At.After(t.Wall)
	}
	return t != AsOf{} && change.Time >= s.StartOfDate(t.Date)
}

// Set states what a balance is, or was.
type Set struct {
	Account
	To   int
	AsOf AsOf
}

func (c Set) Sentence() string { return fmt.Sprintf("I set %s to %d%s.", c.Account, c.To, c.AsOf) }

func (c Set) Perform(a *game.Act) error {
	player, err := a.RequirePlayer(c.Player)
	if err != nil {
		return err
	}
	futureDate := c.AsOf.Date != (game.Date{}) && a.StartOfDate(c.AsOf.Date) > a.Now()
	if futureDate || c.AsOf.Wall.After(a.Wall()) {
		return game.Refuse("O1", `"As of" needs a time that has passed, and it is now %s.`, a.When(a.Now()))
	}
	// Later statements of the balance are replaced by this one; real changes stay.
	kept := 0
	for change := range game.Ledger.Newest(a.State) {
		if !c.AsOf.precedes(a.State, change) {
			break
		}
		isStatement := change.Mirrored && !change.Adjustment
		if change.Player == player.ID && change.Currency == c.Currency && !isStatement {
			kept += change.By
		}
	}
	why := fmt.Sprintf("set to %d%s", c.To, c.AsOf)
	if kept != 0 {
		why += fmt.Sprintf(", keeping later changes of %+d", kept)
	}
	a.Announce("%s {sets|has set} %s to %d%s", a.Name(a.Sender), c.Account, c.To, c.AsOf)
	return correct(a, game.BalanceMoved{
		Player: player.ID, Currency: c.Currency, By: c.To + kept - player.Balance(c.Currency), Why: why, Rule: "O1", Mirrored: true,
	})
}

// Reverse undoes one change by making its opposite (O2).
type Reverse struct{ Change int }

func (c Reverse) Sentence() string { return fmt.Sprintf("I reverse Change %d.", c.Change) }
func (Reverse) Terms() game.Terms  { return Account{}.Terms() }

func (c Reverse) Perform(a *game.Act) error {
	change, found := game.Ledger.Get(a.State, c.Change)
	if !found {
		return game.Refuse("O2", "There is no Change %d. The last is Change %d.", c.Change, game.Ledger.NextID(a.State)-1)
	}
	if change.Cause != (game.Matter{}) && change.Cause.Kind != change.Matter().Kind {
		return game.Refuse("O2", "Change %d is part of %s. Reverse that whole, or adjust the balance.", c.Change, change.Cause)
	}
	for later := range game.Ledger.Newest(a.State) {
		if later.ID == c.Change {
			break
		}
		if later.Cause == change.Matter() {
			return game.Refuse("O2", "Change %d has reversed it already.", later.ID).Instead(Reverse{later.ID}.Sentence())
		}
	}
	a.Announce("%s {reverses|has reversed} Change %d", a.Name(a.Sender), c.Change)
	opposite := change.BalanceMoved
	opposite.By, opposite.Why, opposite.Rule, opposite.Cause = -change.By, "reverses "+change.Matter().String(), "O2", change.Matter()
	return correct(a, opposite)
}
