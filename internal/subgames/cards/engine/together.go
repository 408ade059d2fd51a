package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// An effect on several players or cards happens to them together (B19): every
// choice is made, and every ban and trigger consulted, before anything changes.

// A part is what one of an effect's players chose, or was found to have.
type part struct {
	Seat   int      `json:"seat"`
	Cards  []cardID `json:"cards,omitempty"`
	Others []int    `json:"others,omitempty"`
	Amount int      `json:"amount,omitempty"`
}

func (eff appliedEffect) part() part { return part{eff.subject, eff.cards, eff.others, eff.amount} }

// withPart returns the task that does t's effect for a part that is worked out already.
func (t task) withPart(p part) task {
	return task{Kind: applyEffect, Scope: t.Scope, Seat: p.Seat, Effects: t.Effects, Tally: t.Tally, Parts: []part{p}}
}

func (r *run) choosePart(t task) {
	if eff, ready := r.workOut(t); ready {
		tally := r.tally(t)
		tally.Parts = append(slices.Clip(tally.Parts), eff.part())
	}
}

// claimedAlready returns the cards that earlier players have picked to take by the same effect.
func (r *run) claimedAlready(eff appliedEffect) (cards []cardID) {
	if eff.task.Kind == choosePart && eff.Effect.Cards.Pick != effect.All && (eff.Verb == effect.Move || eff.Verb == effect.Control) {
		for _, p := range r.tally(eff.task).Parts {
			cards = append(cards, p.Cards...)
		}
	}
	return cards
}

func (r *run) applyParts(t task) {
	e, parts := &t.Effects[0], keep(r.tally(t).Parts, func(p part) bool { return r.isLiving(p.Seat) })
	var all []cardID
	for i, p := range parts {
		// A card can go only one way, so the first player to pick it has it.
		if e.Verb == effect.Move || e.Verb == effect.Control {
			parts[i].Cards = keep(p.Cards, func(id cardID) bool { return !slices.Contains(all, id) })
		}
		all = append(all, keep(p.Cards, func(id cardID) bool { return !slices.Contains(all, id) })...)
	}
	if s := r.scope(t); e.Cards != nil && e.Cards.As != "" {
		s.Cards = with(s.Cards, e.Cards.As, all)
	}
	if e.Verb == effect.Discard || e.Verb == effect.Destroy {
		r.discardOrDestroy(t, parts...)
		return
	}
	r.push(each(parts, t.withPart)...)
}

// discardOrDestroy sends cards to the discard pile all at once. So a Thing guards
// those that go with it, and sees them go, whichever was played first.
func (r *run) discardOrDestroy(t task, parts ...part) {
	sources, e := r.listeners(), &t.Effects[0]
	var going, replacements []task
	var seen []cardID
	for _, p := range parts {
		mustDiscard := e.Verb == effect.Discard && e.Cards != nil && !e.Cards.UpTo
		if mustDiscard && len(p.Cards) == 0 && len(r.Players[p.Seat].Hand) == 0 {
			r.say("%s has no card to discard.", r.name(p.Seat))
		}
		for _, id := range keep(p.Cards, func(id cardID) bool { return !slices.Contains(seen, id) }) {
			seen = append(seen, id)
			ev, possible := r.cardEvent(r.frame(t), e.Verb, id)
			if !possible || r.forbidden(ev) {
				r.markShort(t)
			} else if instead := r.replacement(sources, ev); instead != nil {
				r.markShort(t)
				replacements = append(replacements, *instead, task{Kind: replacing, Slot: instead.Slot, Hold: true})
			} else {
				going = append(going, task{Seat: p.Seat, Event: ev, Tally: t.Tally})
			}
		}
	}
	r.Pending.Chain += len(seen)
	for _, gone := range going {
		r.occur(gone.Event)
		r.countDone(gone, 1, gone.Event.Card)
	}
	for _, gone := range going {
		r.queueTriggers(sources, gone.Event)
	}
	r.push(replacements...)
}

// befalls returns the event in which an effect does something to a Thing.
func (r *run) befalls(kind effect.EventKind, eff appliedEffect, id cardID) event {
	return event{Kind: kind, Seat: r.holder(id), Card: id, Cause: eff.You, Source: eff.This}
}

// guardedFrom returns the Things that a ban keeps from an event, before it befalls any of them.
func (r *run) guardedFrom(kind effect.EventKind, eff appliedEffect, cards []cardID) []cardID {
	return keep(cards, func(id cardID) bool { return r.thing(id) != nil && r.forbidden(r.befalls(kind, eff, id)) })
}

// putOffPass keeps cards that go between neighbours until a ForEach has come to
// every player, so that nobody can pass on what e has just been given.
func (r *run) putOffPass(eff appliedEffect) bool {
	if len(eff.task.Parts) > 0 || !goesRound(eff.Effect) {
		return false
	}
	loop := first(r.Pending.Agenda, func(t task) bool {
		return t.Kind == finishEffect && t.Scope == eff.task.Scope && t.Effects[0].Verb == effect.ForEach && t.Effects[0].Cards == nil
	})
	if loop == nil {
		return false
	}
	pass := eff.task.withPart(eff.part())
	pass.Tally = 0
	loop.Passes = append(slices.Clip(loop.Passes), pass)
	r.countDone(eff.task, len(eff.cards))
	return true
}

func goesRound(e *effect.Effect) bool {
	changesHands := e.Cards != nil && (e.Verb == effect.Control || e.Verb == effect.Move && e.To == effect.ToSubjectHand)
	return changesHands && slices.ContainsFunc([]*effect.Players{e.Who, e.Other, e.Cards.Of}, func(p *effect.Players) bool {
		return p != nil && (p.Group == effect.Next || p.Group == effect.Previous)
	})
}

// beingPassed returns the cards that putOffPass keeps, which no text can reach meanwhile.
func (r *run) beingPassed() (cards []cardID) {
	for i := range r.Pending.Agenda {
		for _, pass := range r.Pending.Agenda[i].Passes {
			cards = append(cards, pass.Parts[0].Cards...)
		}
	}
	return cards
}
