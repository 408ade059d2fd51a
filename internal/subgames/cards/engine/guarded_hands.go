package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// guardOf returns the name of what keeps another player's text from seeing or robbing a hand, if anything does.
func (r *run) guardOf(harm effect.EventKind, text *scope, seat int) string {
	if seat == text.You {
		return ""
	}
	return r.bannedBy(event{Kind: harm, Seat: seat, Cause: text.You, Source: text.This})
}

func (r *run) sayGuarded(guard string, seat int) { r.say("%s guards %s's hand.", guard, r.name(seat)) }

// cardsInReach picks an effect's cards. A guarded hand is left out before the pick, which would show it.
func (r *run) cardsInReach(eff appliedEffect) []cardID {
	c, f := eff.Effect.Cards, eff.frame
	if c == nil {
		return nil
	}
	guarded := keep(r.living(), func(seat int) bool { return (c.Zone == effect.Hand || c.Ref != "") && r.guardAgainst(eff, seat) != "" })
	f.withheld = r.claimedAlready(eff)
	for _, seat := range guarded {
		f.withheld = append(f.withheld, r.Players[seat].Hand...)
	}
	cards := r.cards(f, c)
	for _, seat := range keep(guarded, func(int) bool { return !r.stopped() }) {
		r.sayGuarded(r.guardAgainst(eff, seat), seat)
	}
	return cards
}

// guardAgainst returns the name of what keeps an effect out of a seat's hand, if it would reach in.
func (r *run) guardAgainst(eff appliedEffect, seat int) (guard string) {
	c, actor := eff.Effect.Cards, []int{eff.subject}
	if c.By != nil {
		actor = r.players(eff.peek(), c.By)
	}
	byAnother := eff.subject != seat
	sees := eff.Verb == effect.Reveal || eff.Verb == effect.Look && byAnother || c.Pick == effect.Chosen && !slices.Contains(actor, seat)
	takes := eff.To == effect.ToSubjectHand || eff.To == effect.ToPlay || eff.Verb == effect.Play
	if sees {
		guard = r.guardOf(effect.HandSeen, eff.scope, seat)
	}
	if guard == "" && (takes && byAnother || eff.Verb == effect.Deal || eff.Verb == effect.Redeal) {
		guard = r.guardOf(effect.HandRobbed, eff.scope, seat)
	}
	inHand := func(id cardID) bool { return slices.Contains(r.Players[seat].Hand, id) }
	if guard == "" || !slices.ContainsFunc(r.pool(eff.peek(), c), inHand) {
		return ""
	}
	return guard
}
