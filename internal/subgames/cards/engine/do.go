package engine

import (
	"fmt"
	"slices"
)

// Do carries out one order, and all that follows until somebody is awaited
// again. If the order is not legal, the error is a *Refusal and the Battle comes
// back as it was.
func (b Battle) Do(o Order) (Battle, Report, error) {
	if b.Setup.Version != Version {
		return b, Report{}, fmt.Errorf("this Battle is stored in version %d, and this program plays version %d", b.Setup.Version, Version)
	}
	if o.hasText() {
		if _, refusal := b.KnownTo(o.Seat).rehearse(o); refusal != nil {
			return b, Report{}, refusal
		}
	}
	r := b.start(o.Seat)
	if refusal := r.accept(o); refusal != nil {
		return b, Report{}, refusal
	}
	r.work()
	for o.Kind == Pass && r.Turn.Number == b.State.Turn.Number && r.awaited().Seat == o.Seat {
		r.pass(o.Seat)
		r.work()
	}
	return r.battle(), r.report, nil
}

// accept checks an order against the state as it stands, and puts it on the agenda.
func (r *run) accept(o Order) *Refusal {
	if refusal := r.mayOrder(o); refusal != nil {
		return refusal
	}
	switch o.Kind {
	case Rule:
		return r.rule(o.Ruling)
	case Concede:
		r.concede(o.Seat)
		return nil
	case Answer, Default:
		return r.answer(o)
	}
	if q := r.Pending.Question; q != nil && q.Seat == o.Seat {
		if o.Kind == Discard && q.Discard {
			return r.answer(o)
		}
		if o.Kind == Pass {
			r.takeDefault()
			return nil
		}
	}
	if r.interrupt(o) {
		return nil
	}
	if refusal := r.mayAct(o.Seat); refusal != nil {
		return refusal
	}
	r.Pending.Hints = r.hints(o)
	switch o.Kind {
	case Play:
		return r.orderPlay(o)
	case Use:
		return r.orderUse(o)
	case Discard, EndTurn:
		return r.orderDiscard(o)
	case Pass:
		r.pass(o.Seat)
		return nil
	}
	return refuse("B12", "%q is not an order. You may play, use, discard, choose, end your turn or concede.", o.Kind)
}

func (r *run) mayOrder(o Order) *Refusal {
	switch {
	case r.Over:
		return refuse("p69.15", "The Battle is over.")
	case o.Kind == Rule:
		return nil
	case o.Seat < 0 || o.Seat >= len(r.Players):
		return refuse("p69.8", "You are not in this Battle.")
	case r.Players[o.Seat].Out:
		return refuse("p69.15", "You are out of this Battle.")
	case o.Turn != 0 && o.Turn != r.Turn.Number && o.Kind != Concede:
		return refuse("B12", "That order is for turn %d, and this is turn %d. %s", o.Turn, r.Turn.Number, r.waitingFor())
	}
	return nil
}

// mayAct checks that the Battle waits for this seat to go on with its turn.
func (r *run) mayAct(seat int) *Refusal {
	switch q := r.Pending.Question; {
	case r.Pending.Referral != nil:
		return refuse("B15", "%s", r.waitingFor())
	case q != nil && q.Seat == seat:
		return refuse("B13", "First choose %s. %s", q.About, q.offer())
	case q != nil:
		return refuse("B13", "%s", r.waitingFor())
	case seat != r.Turn.Seat:
		return refuse("p69.11", "It is not your turn. %s", r.waitingFor())
	}
	return nil
}

func (r *run) waitingFor() string { return withStop("The Battle is waiting for " + r.awaited().What) }

// excess is how many cards the active player must still discard (p69.12).
func (r *run) excess() int {
	if r.Turn.MetHandLimit || !r.picksOwnDiscards(r.Turn.Seat) {
		return 0
	}
	return max(0, len(r.Players[r.Turn.Seat].Hand)-r.handLimit(r.Turn.Seat))
}

func (r *run) orderDiscard(o Order) *Refusal {
	hand, excess := r.Players[o.Seat].Hand, r.excess()
	holding := fmt.Sprintf("You hold %s and may keep %d", some(len(hand), "card"), r.handLimit(o.Seat))
	switch named := len(o.Discards); {
	case named > 0 && !r.picksOwnDiscards(o.Seat):
		return refuse("p69.13", "A card's text has your discards picked for you. End your turn without naming any.")
	case excess == 0 && (named > 0 || o.Kind == Discard):
		return refuse("B5", "%s, so you cannot discard. You may end your turn.", holding)
	case named > excess:
		return refuse("B5", "%s, so discard only %d.", holding, excess)
	case named < excess && (o.Kind == EndTurn || named == 0):
		return refuse("B5", "%s, so discard %d before you end your turn. %s", holding, excess, r.yourHand(o.Seat))
	}
	var cards []cardID
	for _, name := range o.Discards {
		id := r.called(name, keep(hand, func(id cardID) bool { return !slices.Contains(cards, id) }))
		if id == 0 {
			return refuse("p69.12", "You have no %s left to discard. %s", name, r.yourHand(o.Seat))
		}
		cards = append(cards, id)
	}
	r.Pending.Hints = keep(r.Pending.Hints, func(h hint) bool { return !h.Discard })
	r.discardPhase(cards, o.Kind == EndTurn)
	return nil
}

func (r *run) discardPhase(cards []cardID, thenEnd bool) {
	tasks := r.discardsByRule(cards)
	if seat := r.Turn.Seat; !r.Turn.MetHandLimit && !r.picksOwnDiscards(seat) {
		tasks = append(tasks, task{Kind: discardDown, Seat: seat, Scope: r.open(scope{You: seat, Title: "the Discard Phase"})})
	}
	r.Turn.Closed, r.Turn.MetHandLimit = true, len(cards) == r.excess()
	tasks = append(tasks, task{Kind: checkpoint})
	if thenEnd {
		tasks = append(tasks, task{Kind: endTurn})
	}
	r.push(tasks...)
}

// pass takes the default for whatever is awaited from the seat (B14).
func (r *run) pass(seat int) {
	if r.Pending.Question != nil {
		r.takeDefault()
		return
	}
	r.say("%s's turn is passed for em.", r.name(seat))
	hand := r.Players[seat].Hand
	r.discardPhase(hand[len(hand)-r.excess():], true)
}

func (r *run) yourHand(seat int) string {
	hand := r.sorted(r.Players[seat].Hand)
	if len(hand) == 0 {
		return "Your hand is empty."
	}
	return withStop("Your hand is " + counted(r.trueNames(hand)))
}
