package engine

import (
	"maps"
	"slices"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
)

func (r *run) createTokens(d deed) {
	if d.Token == nil {
		return
	}
	design := slices.IndexFunc(r.TokenDesigns, func(known Design) bool {
		return known.Name == d.Token.Name && known.Text == d.Token.Text
	})
	if design < 0 {
		design = len(r.TokenDesigns)
		printed := card.Card{Name: d.Token.Name, Type: card.Thing, Text: d.Token.Text}
		r.TokenDesigns = append(r.TokenDesigns, Design{Card: printed, Program: &d.Token.Program})
	}
	count := min(d.amount, max(0, TokenLimit-len(keep(r.controlled(d.subject), cardID.isToken))))
	for range count {
		r.Tokens = append(r.Tokens, oneCopy{Design: design, Owner: d.subject})
		id := cardID(-len(r.Tokens))
		r.enter(id, d.subject)
		r.achieve(d.task, 1, id)
	}
	if count > 0 {
		r.say("%s gets %s.", r.name(d.subject), some(count, d.Token.Name+" token"))
	}
	if count < d.amount {
		r.fallShort(d.task)
		r.say("%s may control no more than %d tokens.", r.name(d.subject), TokenLimit)
	}
}

// changeCounters adds counters to the deed's cards or player, or takes them away.
func (r *run) changeCounters(d deed, by int) {
	if d.Effect.Cards == nil {
		r.recount(d, &r.Players[d.subject].Counters, by, r.name(d.subject), event{Seat: d.subject})
	}
	for _, id := range d.cards {
		t := r.thing(id)
		if t == nil {
			r.fallShort(d.task)
			continue
		}
		r.recount(d, &t.Counters, by, r.shownNames([]cardID{id})[0], event{Seat: t.Controller, Card: id})
	}
}

func (r *run) recount(d deed, counters *map[string]int, by int, bearer string, added event) {
	had := (*counters)[d.Counter]
	has := max(0, bounded(had+by))
	if has != had+by {
		r.fallShort(d.task)
	}
	if has == had {
		return
	}
	*counters = with(*counters, d.Counter, has)
	maps.DeleteFunc(*counters, func(_ string, n int) bool { return n == 0 })
	changed := max(has-had, had-has)
	r.achieve(d.task, changed)
	verb := "loses"
	if has > had {
		verb = "gets"
		added.Kind, added.Counter, added.Number, added.Cause = effect.CounterAdded, d.Counter, changed, d.You
		r.notice(r.listeners(), added)
	}
	r.say("%s %s %s, and has %s.", bearer, verb, some(changed, counterName(d.Counter)), orNone(has))
}

func counterName(kind string) string {
	if kind == "counter" || kind == "" {
		return "counter"
	}
	return kind + " counter"
}
