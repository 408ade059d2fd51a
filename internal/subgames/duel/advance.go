package duel

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// Advance is the rolls that have been ordered before they fall due (D11).
type Advance struct {
	First bool            `json:"first,omitempty"` // the challenger's, on the acceptance
	Ties  []game.PlayerID `json:"ties,omitempty"`  // whose tie dice
}

// isOrdered reports whether the roll that the Duel awaits from a player was ordered in advance.
func (d Duel) isOrdered(player game.PlayerID) bool {
	if d.Status == Tied {
		return slices.Contains(d.Advance.Ties, player)
	}
	return d.Advance.First && player == d.Challenger
}

// rollAsOrdered makes the rolls that have fallen due, through any number of ties.
func rollAsOrdered(a *game.Act, id int) error {
	for {
		d := duels.Current(a.State, id)
		player, found := lo.Find(d.yetToRoll(), d.isOrdered)
		if !found {
			return nil
		}
		a.Post().Line("%s ordered this roll in advance (D11).", a.Name(player))
		if _, err := throw(a, d, player); err != nil {
			return err
		}
	}
}

// mayOrderFirst reports whether the player has challenged, and is still unanswered.
func (d Duel) mayOrderFirst(player game.PlayerID) bool {
	return d.Status == Challenged && d.Challenger == player
}

func orderFirst(a *game.Act, d Duel) error {
	if d.Advance.First {
		return game.Refuse("D11", "%s has ordered that roll already. It is made when %s accepts.", a.Me().Name, a.Name(d.Challenged))
	}
	d.Advance.First = true
	a.Record(ordered{d.ID, d.Advance})
	a.Announce("%s {orders|has ordered} eir roll for %s in advance", a.Me().Name, d)
	showOpen(a, d.ID)
	return nil
}

// ownDuel finds the Duel of the actor's that an advance order is about: the one that
// e names, or that this mail has acted in, or else eir only open one.
func ownDuel(a *game.Act, w Which, sentence func(Which) string) (Duel, error) {
	mine := func(d Duel) bool { return d.Involves(a.Actor) }
	if w.Number == 0 && a.Failed != nil {
		return Duel{}, game.Refuse("D4", "This follows an action that was refused, so it must give its Duel's number.")
	}
	if moved := duels.Open(a.State, func(d Duel) bool { return mine(d) && d.movedBy(a) && w.fits(a.State, d) }); len(moved) > 0 {
		return only(a.State, moved, sentence)
	}
	if latest := duellistOf(a.State, a.Actor).Latest; latest != 0 {
		if d := duels.Current(a.State, latest); d.movedBy(a) && w.fits(a.State, d) {
			return d, game.ErrNotMeant // the roll just before has settled it
		}
	}
	return w.find(a.State, a.Actor, action{
		noun: "roll", rule: "D11", sentence: sentence, concerns: Duel.Live, awaited: mine,
		whyNot: func(d Duel) *game.Refusal { return d.whyNoRoll(a.State, a.Actor) },
	})
}

// movedBy reports whether this very mail issued or accepted the Duel, or rolled in it.
func (d Duel) movedBy(a *game.Act) bool {
	inMail := func(r Round) bool {
		return r.Mail == a.Mail || slices.ContainsFunc(r.Throws, func(t Throw) bool { return t.Mail == a.Mail })
	}
	return a.Mail != 0 && (d.Mail == a.Mail || slices.ContainsFunc(d.Rounds, inMail))
}

// RollTies orders all of the actor's tie dice in one Duel.
type RollTies struct{ Which Which }

func (c RollTies) Sentence() string { return notice.Sentence("I roll for any ties in %s", c.Which) }
func (RollTies) Terms() game.Terms  { return game.Terms{} }

func (c RollTies) find(a *game.Act) (Duel, error) {
	return ownDuel(a, c.Which, func(w Which) string { return RollTies{w}.Sentence() })
}

func (c RollTies) Resolve(a *game.Act) (game.Command, error) {
	d, err := c.find(a)
	return RollTies{numbered(d)}, err
}

func (c RollTies) Perform(a *game.Act) error {
	d, err := c.find(a)
	if err := cmp.Or(err, a.CheckNotFrozen(d.Matter())); err != nil {
		return err
	}
	d.Advance.Ties = lo.Union(d.Advance.Ties, []game.PlayerID{a.Actor})
	a.Record(ordered{d.ID, d.Advance})
	a.Mention("%s {orders|has ordered} eir tie rolls for %s in advance", a.Me().Name, d)
	showOpen(a, d.ID)
	return rollAsOrdered(a, d.ID)
}

// rollWithTies is the two commands of "I roll, including any ties."
type rollWithTies struct{ Roll }

// Commands returns them, for the reader to list one by one.
func (c rollWithTies) Commands() []game.Command { return []game.Command{c.Roll, RollTies{c.Which}} }

// CancelRolls takes back the actor's advance orders in one Duel.
type CancelRolls struct{ Which Which }

func (c CancelRolls) Sentence() string {
	return notice.Sentence("I cancel my advance rolls in %s", c.Which)
}
func (CancelRolls) Terms() game.Terms { return game.Terms{} }

func (c CancelRolls) find(a *game.Act) (Duel, error) {
	return ownDuel(a, c.Which, func(w Which) string { return CancelRolls{w}.Sentence() })
}

func (c CancelRolls) Resolve(a *game.Act) (game.Command, error) {
	d, err := c.find(a)
	return CancelRolls{numbered(d)}, err
}

func (c CancelRolls) Perform(a *game.Act) error {
	d, err := c.find(a)
	if err := cmp.Or(err, a.CheckNotFrozen(d.Matter())); err != nil {
		return err
	}
	first := d.Advance.First && d.mayOrderFirst(a.Actor)
	if !first && !slices.Contains(d.Advance.Ties, a.Actor) {
		return game.Refuse("D11", "No roll of %s's waits in %s. One that has been made is final.", a.Me().Name, d)
	}
	a.Record(ordered{d.ID, Advance{First: d.Advance.First && !first, Ties: lo.Without(d.Advance.Ties, a.Actor)}})
	a.Announce("%s {cancels|has cancelled} eir advance rolls in %s", a.Me().Name, d)
	showOpen(a, d.ID)
	return nil
}

// ordered replaces a Duel's advance orders.
type ordered struct {
	Duel    int     `json:"duel"`
	Advance Advance `json:"advance"`
}

func (ordered) Kind() string { return "duel.ordered" }

func (e ordered) Apply(s *game.State) {
	duels.Change(s, e.Duel, func(d *Duel) { d.Advance = e.Advance })
}

func (e ordered) Tell(s *game.State) game.Story {
	d := duels.Current(s, e.Duel)
	return d.story("D11", "Ordered in advance for %s: %s.", d, cmp.Or(d.advanceOrders(s), "nothing"))
}

// advanceOrders lists the ordered rolls that are yet to fall due.
func (d Duel) advanceOrders(s *game.State) string {
	var orders []string
	if d.Advance.First && d.Status == Challenged {
		orders = append(orders, s.Name(d.Challenger)+"'s roll")
	}
	for _, player := range d.Advance.Ties {
		orders = append(orders, s.Name(player)+"'s tie rolls")
	}
	return notice.And(orders)
}
