package engine

import (
	"fmt"
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// A lasting is standing text, or a change of control, with a duration.
type lasting struct {
	Scope    scope            `json:"scope"`
	Subject  int              `json:"subject"` // whose turns are counted
	Since    int              `json:"since"`
	Span     effect.Span      `json:"span"`
	Turns    int              `json:"turns,omitempty"`   // that the Subject has still to begin
	Current  bool             `json:"current,omitempty"` // this turn is one of them
	Standing *effect.Standing `json:"standing,omitempty"`
	Loan     *loan            `json:"loan,omitempty"`
}

func (r *run) beginLasting(eff appliedEffect, l lasting) {
	r.LastSince++
	l.Scope, l.Subject, l.Since, l.Span = *eff.scope, eff.subject, r.LastSince, effect.WholeBattle
	l.Scope.Ordered, l.Scope.Aimed = false, nil
	if eff.Until != nil {
		l.Span, l.Turns = eff.Until.Span, max(eff.Until.Turns, 1)
	}
	r.Pending.Chain++
	r.Lastings = append(r.Lastings, l)
	r.say("%s.", r.describeLasting(l))
}

func (r *run) describeLasting(l lasting) string {
	whose := r.name(l.Subject) + "'s"
	turn := whose + " next turn"
	if l.Turns > 1 {
		turn = fmt.Sprintf("the last of %s next %d turns", whose, l.Turns)
	}
	span := "for the rest of the Battle"
	switch {
	case l.Span == effect.ThisTurn || l.Turns == 0 && l.Current:
		span = "until the end of this turn"
	case l.Span == effect.UntilNextTurn:
		span = "until the start of " + turn
	case l.Span == effect.DuringNextTurn && l.Turns > 1:
		span = fmt.Sprintf("during %s next %d turns", whose, l.Turns)
	case l.Span == effect.DuringNextTurn, l.Span == effect.OnLaterTurn:
		span = "during " + turn
	case l.Span == effect.ThroughNextTurn:
		span = "until the end of " + turn
	case l.Span == effect.WhileInPlay:
		span = "while it is in play"
	case l.Standing != nil && l.isSpent(func(slot) bool { return true }):
		span = "until it is used"
	}
	return r.whose(l.Scope) + " applies " + span
}

// endLastings ends those that are over. It goes from the oldest, so that a Thing
// changes hands only once however many of its loans end.
func (r *run) endLastings(over func(lasting) bool) {
	for i := 0; i < len(r.Lastings); {
		l := r.Lastings[i]
		if !over(l) {
			i++
			continue
		}
		if r.Lastings = slices.Delete(r.Lastings, i, i+1); l.Loan != nil {
			r.endLoan(l, r.Lastings[i:])
		}
	}
}

// countMissedTurn counts the turn that an eliminated player would now have begun (B19).
func (r *run) countMissedTurn(seat int) {
	counts := func(l lasting) bool { return l.Subject == seat && l.countsTurns() }
	for i, l := range r.Lastings {
		if counts(l) {
			r.Lastings[i].Current = false
			if r.Lastings[i].Turns--; l.Turns <= 1 {
				r.say("%s ends, as %s's turn would have begun.", r.whose(l.Scope), r.name(seat))
			}
		}
	}
	r.endLastings(func(l lasting) bool { return counts(l) && l.Turns <= 0 })
}

// countTurn brings the lastings up to date as a seat begins its turn.
func (r *run) countTurn(seat int) {
	for i := range r.Lastings {
		l := &r.Lastings[i]
		if l.Current = l.Subject == seat && l.countsTurns(); l.Current {
			l.Turns--
		}
	}
	r.endLastings(func(l lasting) bool { return l.Span == effect.UntilNextTurn && l.Turns == 0 })
}

func (l lasting) countsTurns() bool {
	return l.Span == effect.UntilNextTurn || l.Span == effect.ThroughNextTurn || l.Span == effect.DuringNextTurn || l.Span == effect.OnLaterTurn
}

func (l lasting) hasBegun() bool {
	if l.Span == effect.OnLaterTurn {
		return l.endsWithTurn()
	}
	return l.Span != effect.DuringNextTurn || l.Current
}

func (l lasting) endsWithTurn() bool { return l.Span == effect.ThisTurn || l.Current && l.Turns == 0 }

// lapsed reports whether a lasting has lost its card, or has nothing left to do. It
// outlives its player (B19), unless it lends em a Thing or works only in eir turns.
func (r *run) lapsed(l lasting) bool {
	switch {
	case l.Span == effect.WhileInPlay && r.thing(l.Scope.This) == nil:
		return true
	case l.Standing == nil:
		return l.Loan == nil || r.thingSince(l.Loan.Since) == nil || !r.isLiving(l.Subject)
	case !l.hasBegun() && !r.isLiving(l.Subject):
		return true
	}
	return l.isSpent(func(s slot) bool { return r.usesOf(s).Total > 0 })
}

// isSpent reports whether every part of the text works only once, and has been used.
func (l lasting) isSpent(used func(slot) bool) bool {
	spent := len(l.Standing.Bans) == 0
	for index, modifier := range l.Standing.Modifiers {
		spent = spent && modifier.Once && used(slot{Since: l.Since, Kind: modifierSlot, Index: index})
	}
	for index, trigger := range l.Standing.Triggers {
		spent = spent && trigger.Once && used(slot{Since: l.Since, Index: index})
	}
	return spent
}
