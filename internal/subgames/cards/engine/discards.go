package engine

import "croupier/internal/subgames/cards/effect"

// discardChooser returns who picks the cards that a seat must discard, and whether chance does so for em.
func (r *run) discardChooser(seat int) (chooser int, random bool) {
	if r.number(effect.BlindDiscard, seat, 0, 0) > 0 {
		return seat, true
	}
	if dictators := keep(r.changes(effect.DictatedDiscard, seat, 0), func(c change) bool { return r.isLiving(c.by) }); len(dictators) > 0 {
		if newest := dictators[len(dictators)-1].by; r.guardOf(effect.HandSeen, &scope{You: newest}, seat) == "" {
			return newest, false
		}
	}
	return seat, false
}

func (r *run) picksOwnDiscards(seat int) bool {
	chooser, random := r.discardChooser(seat)
	return chooser == seat && !random
}

// discardDown is the Discard Phase of a player whose cards are picked for em.
func (r *run) discardDown(t task) {
	f := r.frame(t)
	f.verb = effect.Discard
	over := effect.N(len(r.Players[t.Seat].Hand) - r.handLimit(t.Seat))
	cards := r.cards(f, &effect.Cards{Zone: effect.Hand, Of: &effect.Players{Group: effect.You}, Pick: effect.Chosen, Count: over})
	if !r.stopped() {
		r.push(r.discardsByRule(cards)...)
	}
}

func (r *run) discardsByRule(cards []cardID) []task {
	return each(cards, func(id cardID) task {
		discard := byRule(effect.CardDiscarded, r.Turn.Seat, 1)
		discard.Event.Card = id
		return discard
	})
}
