package engine

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// dealOut draws every player's share by chance before any card moves.
func (r *run) dealOut(eff appliedEffect) {
	guarded := r.guardedFrom(effect.ControlTaken, eff, eff.cards)
	left := lo.Without(eff.cards, guarded...)
	seats := r.living()
	from := max(0, slices.Index(seats, eff.subject))
	seats = slices.Concat(seats[from:], seats[:from])

	all, shares := left, make([][]cardID, len(seats))
	for i, seat := range seats {
		n := (len(all) + len(seats) - 1 - i) / len(seats)
		if eff.Verb == effect.Redeal {
			n = lo.CountBy(all, func(id cardID) bool { return r.holder(id) == seat })
		}
		if n > 0 {
			shares[i] = r.sorted(r.pickAtRandom(eff.subject, left, n))
			left = lo.Without(left, shares[i]...)
		}
	}
	r.unforeseen = true
	sources := r.listeners()
	for i, seat := range seats {
		things, cards := lo.FilterReject(shares[i], func(id cardID, _ int) bool { return r.thing(id) != nil })
		for _, id := range things {
			r.dealThing(eff, sources, r.thing(id), seat)
		}
		r.dealToHand(cards, seat)
		r.countDone(eff.task, len(shares[i]))
	}
}

// dealThing is for good, like any other Control with no duration.
func (r *run) dealThing(eff appliedEffect, sources []source, t *thing, seat int) {
	r.Lastings = slices.DeleteFunc(r.Lastings, func(l lasting) bool { return l.lends(t.Since) })
	if t.Controller == seat {
		r.say("%s keeps control of %s.", r.name(seat), r.label(*t, Nobody))
		return
	}
	taken := r.befalls(effect.ControlTaken, eff, t.Card)
	r.giveControl(t, seat, "is dealt")
	r.queueTriggers(sources, taken)
}

// dealToHand does not say which cards stay where they were.
func (r *run) dealToHand(cards []cardID, seat int) {
	if len(cards) == 0 {
		return
	}
	for _, id := range cards {
		r.put(id, moves.Hand, seat)
	}
	r.say("%s is dealt %s.", r.name(seat), some(len(cards), "card"))
	r.tell(seat, "You are dealt %s.", counted(r.trueNames(cards)))
}
