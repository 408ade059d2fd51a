package engine

import (
	"maps"
	"slices"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
)

func (r *run) createTokens(eff appliedEffect) {
	if t := eff.Token; t != nil {
		r.createFrom(eff, Design{Card: card.Card{Name: t.Name, Type: card.Thing, Text: t.Text, Tags: t.Tags}, Program: &t.Program})
	}
}

func (r *run) createFrom(eff appliedEffect, d Design) {
	design := slices.IndexFunc(r.TokenDesigns, func(known Design) bool { return len(card.Differences(known.Card, d.Card)) == 0 })
	if design < 0 {
		design, r.TokenDesigns = len(r.TokenDesigns), append(r.TokenDesigns, d)
	}
	count := min(eff.amount, max(0, TokenLimit-len(keep(r.controlled(eff.subject), cardID.isToken))))
	for range count {
		r.Tokens = append(r.Tokens, cardCopy{Design: design, Owner: eff.subject})
		id := cardID(-len(r.Tokens))
		r.enter(id, eff.subject)
		r.countDone(eff.task, 1, id)
	}
	if count > 0 {
		r.say("%s gets %s.", r.name(eff.subject), some(count, d.Name+" token"))
	}
	if count < eff.amount {
		r.markShort(eff.task)
		r.say("%s may control no more than %d tokens.", r.name(eff.subject), TokenLimit)
	}
}

// changeCounters adds counters to the effect's cards or player, or takes them away.
func (r *run) changeCounters(eff appliedEffect, by int) {
	if eff.Effect.Cards == nil {
		r.setCounters(eff, &r.Players[eff.subject].Counters, by, r.name(eff.subject), event{Seat: eff.subject})
	}
	for _, id := range eff.cards {
		t := r.thing(id)
		if t == nil {
			r.markShort(eff.task)
			continue
		}
		bearer, added := r.shownNames([]cardID{id})[0], event{Seat: t.Controller, Card: id}
		if by >= 0 {
			r.setCounters(eff, &t.Counters, by, bearer, added)
			continue
		}
		left := -by
		for _, kind := range r.kindsMeant(eff.frame, id, eff.Counter) {
			ofKind, n := eff, min(left, t.Counters[kind])
			ofKind.Effect = &effect.Effect{Counter: kind}
			r.setCounters(ofKind, &t.Counters, -n, bearer, added)
			left -= n
		}
		if left > 0 {
			r.markShort(eff.task)
		}
	}
}

// kindsMeant returns the kinds of counter on a card that a text's word stands for. A card
// knows nothing of the kinds that others use, so there its plain "counter" is any of them.
func (r *run) kindsMeant(f frame, id cardID, word string) []string {
	if word != "counter" || id == f.This {
		return []string{word}
	}
	return slices.Sorted(maps.Keys(r.countersOn(id)))
}

func (r *run) countOf(f frame, id cardID, word string) int {
	return total(r.kindsMeant(f, id, word), func(kind string) int { return r.countersOn(id)[kind] })
}

func (r *run) setCounters(eff appliedEffect, counters *map[string]int, by int, bearer string, added event) {
	had := (*counters)[eff.Counter]
	has := max(0, bounded(had+by))
	if has != had+by {
		r.markShort(eff.task)
	}
	if has == had {
		return
	}
	*counters = with(*counters, eff.Counter, has)
	maps.DeleteFunc(*counters, func(_ string, n int) bool { return n == 0 })
	changed := max(has-had, had-has)
	r.countDone(eff.task, changed)
	verb := "loses"
	if has > had {
		verb = "gets"
		added.Kind, added.Counter, added.Number, added.Cause = effect.CounterAdded, eff.Counter, changed, eff.You
		r.queueTriggers(r.listeners(), added)
	}
	r.say("%s %s %s, and has %s.", bearer, verb, some(changed, counterName(eff.Counter)), orNone(has))
}

func counterName(kind string) string {
	if kind == "counter" || kind == "" {
		return "counter"
	}
	return kind + " counter"
}
