package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// A loan is control of a Thing for a time. The loans of one Thing lie in layers,
// oldest first, and the top one says who controls it (B19).
type loan struct {
	Since int `json:"since"` // the Thing's
	// Lender is who would control the Thing without this layer and those above it.
	Lender int `json:"lender"`
}

func (l lasting) lends(since int) bool { return l.Loan != nil && l.Loan.Since == since }

func (r *run) takeControl(eff appliedEffect) {
	sources := r.listeners()
	guarded := r.guardedFrom(effect.ControlTaken, eff, keep(eff.cards, func(id cardID) bool { return r.holder(id) != eff.subject }))
	var losers []int
	for _, id := range eff.cards {
		t := r.thing(id)
		if t == nil || slices.Contains(guarded, id) {
			r.markShort(eff.task)
			continue
		}
		back := loan{Since: t.Since, Lender: t.Controller}
		lendsIt := func(l lasting) bool { return l.lends(back.Since) }
		switch {
		case t.Controller != eff.subject:
			taken := r.befalls(effect.ControlTaken, eff, id)
			losers = append(losers, t.Controller)
			r.giveControl(t, eff.subject, "takes control of")
			r.queueTriggers(sources, taken)
		case slices.ContainsFunc(r.Lastings, lendsIt):
			r.say("%s keeps control of %s.", r.name(eff.subject), r.label(*t, Nobody))
		default:
			r.markShort(eff.task)
			continue
		}
		r.countDone(eff.task, 1)
		if eff.Until != nil {
			r.beginLasting(eff, lasting{Loan: &back})
		} else {
			r.Lastings = slices.DeleteFunc(r.Lastings, lendsIt) // no older layer can come to the top again
		}
	}
	if eff.As != "" {
		eff.scope.Players = with(eff.scope.Players, eff.As, losers)
	}
}

// endLoan takes away a layer that lay below the lastings in newer.
func (r *run) endLoan(ended lasting, newer []lasting) {
	if above := first(newer, func(l lasting) bool { return l.lends(ended.Loan.Since) }); above != nil {
		above.Loan = ended.Loan
		return
	}
	switch t, lender := r.thingSince(ended.Loan.Since), ended.Loan.Lender; {
	case t == nil, t.Controller == lender:
	case t.Controller != ended.Subject: // release 1 kept a loan when the Thing was then taken for good
	case r.isLiving(lender):
		r.giveControl(t, lender, "takes back")
	default: // like the other cards that an eliminated player held (B8)
		r.moveAndReport(t.Card, moves.Place{Zone: moves.Discard, Seat: r.owner(t.Card)})
	}
}

func (r *run) giveControl(t *thing, seat int, verb string) {
	r.noteIfUnseen(t.Card)
	label := r.label(*t, Nobody)
	if label == faceDownCard {
		label = "a " + label
	}
	r.say("%s %s %s from %s.", r.name(seat), verb, label, r.name(t.Controller))
	if t.FaceDown {
		r.tell(seat, "The face-down card that you now control is %s.", r.trueName(t.Card))
	}
	r.recordShift(t.Card, r.locate(t.Card), moves.Place{Zone: moves.InPlay, Seat: seat})
	t.Controller = seat
}
