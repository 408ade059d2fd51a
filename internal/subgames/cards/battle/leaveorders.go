package battle

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
)

var standingTerms = game.Terms{Forum: game.Order, Noun: "Battle order", Rule: "B12", Discreet: true}

// playing finds the Battle in which the Actor leaves or cancels standing orders. Whose
// turn it is gives no clue to that.
func (w Which) playing(a *game.Act, sentence func(Which) string) (Battle, error) {
	earlier := cmp.Or(lastLeft(a), lastOrdered(a))
	if w.unsaid() {
		w.Number = cmp.Or(earlier, repliedAbout(a))
	}
	b, err := w.find(a.State, search{
		tests:    []func(Battle) bool{func(b Battle) bool { return b.isPlaying(a.Actor) }},
		none:     game.Refuse("B16", "%s is not playing in any Battle%s.", a.Name(a.Actor), w.withPlayers()),
		sentence: sentence,
	})
	switch {
	case err != nil || b.isPlaying(a.Actor):
		return b, err
	case b.ID == earlier:
		return b, game.ErrNotMeant // the mail has just ended it
	}
	return b, cmp.Or(b.mustInvolve(a.State, a.Actor), b.mustBe(a.State, Playing), error(game.Refuse("p69.15", "%s is out of %s.", a.Name(a.Actor), b)))
}

// mayOrderFor keeps an officer from playing an opponent's turn, or learning eir hand from which orders fail.
func (b Battle) mayOrderFor(a *game.Act) error {
	if a.Actor != a.Sender && b.Involves(a.Sender) {
		return game.Refuse("O2", "%s plays in %s, and so may not give orders for another player in it. Another officer, or the admin, may.", a.Name(a.Sender), b)
	}
	return nil
}

// LeaveAnswer leaves a standing order for a discard or a choice (B16). It replaces
// an earlier one for the same.
type LeaveAnswer struct {
	Which
	readyAnswer
}

func (c LeaveAnswer) Sentence() string {
	opening, need := "If", "choose"
	if c.Always {
		opening = "Whenever"
	}
	if c.discards() {
		need = "discard"
	} else if c.Card != "" {
		need = "choose for " + c.Card
	}
	return fmt.Sprintf("%s I must %s%s, %s", opening, need, c.after("in"), c.Order)
}

func (LeaveAnswer) Terms() game.Terms     { return standingTerms }
func (c LeaveAnswer) Matter() game.Matter { return Battle{ID: c.Number}.Matter() }

func (c LeaveAnswer) battle(a *game.Act) (Battle, error) {
	return c.playing(a, func(w Which) string { return LeaveAnswer{w, c.readyAnswer}.Sentence() })
}

func (c LeaveAnswer) Resolve(a *game.Act) (game.Command, error) {
	b, err := c.battle(a)
	return LeaveAnswer{numbered(b), c.readyAnswer}, err
}

// Check refuses a name that means nothing in the Battle.
func (c LeaveAnswer) Check(a *game.Act) error {
	b, noBattle := c.battle(a)
	if noBattle != nil {
		return nil //nolint:nilerr // the order itself is refused for that
	}
	if c.Card != "" {
		if err := (Order{Order: engine.Order{Kind: engine.Play, Card: c.Card}}).checkNames(a, b); err != nil {
			return err
		}
	}
	return Order{Order: c.Order}.checkNames(a, b)
}

func (c LeaveAnswer) Perform(a *game.Act) error {
	b, err := c.battle(a)
	if err := cmp.Or(err, a.CheckNotFrozen(b.Matter()), b.mayOrderFor(a)); err != nil {
		return err
	}
	mine := b.standingOf(a.State, a.Actor)
	mine.Answers = slices.DeleteFunc(mine.Answers, func(r readyAnswer) bool { return r.Card == c.Card && r.discards() == c.discards() })
	mine.Answers = append(mine.Answers, c.readyAnswer)
	b.writeAtClose(a, a.Actor)
	return mine.keep(a)
}

// CancelOrders takes back all of the Actor's standing orders in one Battle. It
// succeeds even if there are none, since that is a secret too.
type CancelOrders struct{ Which }

func (c CancelOrders) Sentence() string {
	return notice.Stop("I cancel my standing orders" + c.after("in"))
}
func (CancelOrders) Terms() game.Terms     { return standingTerms }
func (c CancelOrders) Matter() game.Matter { return Battle{ID: c.Number}.Matter() }
func (CancelOrders) Check(*game.Act) error { return nil }

func (c CancelOrders) battle(a *game.Act) (Battle, error) {
	return c.playing(a, func(w Which) string { return CancelOrders{w}.Sentence() })
}

func (c CancelOrders) Resolve(a *game.Act) (game.Command, error) {
	b, err := c.battle(a)
	return CancelOrders{numbered(b)}, err
}

func (c CancelOrders) Perform(a *game.Act) error {
	b, err := c.battle(a)
	if err := cmp.Or(err, b.mayOrderFor(a)); err != nil {
		return err
	}
	a.Record(ordersLeft{standing{ID: b.standingOf(a.State, a.Actor).ID, Battle: b.ID, Player: a.Actor}})
	a.Answer("Your standing orders are cancelled").Say("%s now has no standing orders in %s.", a.Name(a.Actor), b)
	if b.awaits(a.Actor) {
		b.writeAtClose(a, a.Actor) // this mail may have used up eir token
	}
	return nil
}

// ShowOrders asks for one's standing orders.
type ShowOrders struct{ Which }

func (c ShowOrders) Sentence() string {
	return notice.Stop("I request my standing orders" + c.after("in"))
}
func (ShowOrders) Terms() game.Terms { return question }

func (c ShowOrders) Perform(a *game.Act) error {
	mine := battles.Open(a.State, func(b Battle) bool { return b.isPlaying(a.Actor) && c.fits(a.State, b) })
	if len(mine) == 0 {
		return game.Refuse("B16", "%s is playing in no such Battle, and so has no standing orders.", a.Name(a.Actor))
	}
	body := &a.Write(a.Actor, "Your standing orders").Content
	for _, b := range mine {
		body.Say("%s (%s): you have %s.", b, b.Parties(a.State), notice.Count(b.standingOf(a.State, a.Actor).count(), "standing order"))
		b.printStanding(a.State, body, a.Actor)
	}
	return nil
}
