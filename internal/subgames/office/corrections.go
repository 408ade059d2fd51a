package office

import (
	"cmp"
	"fmt"

	"croupier/internal/game"
)

// correct makes a correction and posts it, under the number by which it can be reversed.
func correct(a *game.Act, change game.BalanceMoved) error {
	before, id := a.Balance(change.Owner(), change.Currency), game.Ledger.NextID(a.State)
	if err := a.Move(change); err != nil {
		return err
	}
	b := a.Post()
	b.Say("Change %d: %s's %s went from %d to %d (%s). The Recordkeeper can undo it with",
		id, a.OwnerName(change.Owner()), a.NameOf(change.Currency), before, before+change.By, change.Why)
	b.Send(Reverse{id}.Sentence())
	return nil
}

// Adjust mirrors a change that the wider nomic has made.
type Adjust struct {
	Account
	By int
}

func (c Adjust) Sentence() string { return fmt.Sprintf("I adjust %s by %+d.", c.Account, c.By) }

func (c Adjust) Perform(a *game.Act) error {
	of, err := c.find(a.State)
	if err != nil {
		return err
	}
	a.Announce("%s {adjusts|has adjusted} %s by %+d", a.Name(a.Sender), c.Account, c.By)
	change := of.mirror(c.By, "adjusted")
	change.Adjustment = true
	return correct(a, change)
}

// Set states what a balance is, or was.
type Set struct {
	Account
	To   int
	AsOf AsOf
}

func (c Set) Sentence() string { return fmt.Sprintf("I set %s to %d%s.", c.Account, c.To, c.AsOf) }

func (c Set) Perform(a *game.Act) error {
	of, unknown := c.find(a.State)
	kept, err := c.AsOf.kept(a.State)
	if err := cmp.Or(unknown, err); err != nil {
		return err
	}
	a.Announce("%s {sets|has set} %s to %d%s", a.Name(a.Sender), c.Account, c.To, c.AsOf)
	return correct(a, c.AsOf.statement(a.State, of, c.To, kept[of]))
}

// Reverse undoes one change by making its opposite, and with it the other side of a transfer (O2).
type Reverse struct{ Change int }

func (c Reverse) Sentence() string { return fmt.Sprintf("I reverse Change %d.", c.Change) }
func (Reverse) Terms() game.Terms  { return recordkeepers }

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
	if change.Pair == 0 {
		return correct(a, opposite(change, 0))
	}
	other, _ := game.Ledger.Get(a.State, change.Pair)
	first := game.Ledger.NextID(a.State)
	if err := correct(a, opposite(change, first+1)); err != nil {
		return err
	}
	return correct(a, opposite(other, first))
}

func opposite(change game.Change, pair int) game.BalanceMoved {
	moved := change.BalanceMoved
	moved.By, moved.Why, moved.Rule, moved.Cause, moved.Pair = -change.By, "reverses "+change.Matter().String(), "O2", change.Matter(), pair
	return moved
}
