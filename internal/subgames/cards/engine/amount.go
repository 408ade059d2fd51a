package engine

import (
	"cmp"
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// bounded keeps every number that card text can reach far from overflow.
func bounded(n int) int { return min(max(n, -effect.Unlimited), effect.Unlimited) }

// quantity returns how many of something an effect asks for: 1 if it does not say.
func (r *run) quantity(f frame, a *effect.Amount) int {
	if a == nil {
		return 1
	}
	return max(0, r.amount(f, *a))
}

func (r *run) amount(f frame, a effect.Amount) int {
	switch a.Measure {
	case effect.Number:
		return bounded(a.N)
	case effect.Outcome:
		if shares := f.Shares[a.Ref]; a.Who != nil && shares != nil {
			return total(r.players(f, a.Who), func(seat int) int { return shares[seat] })
		}
		return bounded(f.Numbers[a.Ref])
	case effect.CardCount:
		return len(r.byWeight(a.Cards, r.cards(f, a.Cards)))
	case effect.Variety:
		return len(r.aspectsOf(r.cards(f, a.Cards), a.Aspect))
	case effect.Happened:
		return total(r.recall(f, a.Past), func(d deed) int { return d.Count })
	case effect.TraitTotal:
		return total(r.cards(f, a.Cards), func(id cardID) int { return r.trait(f, id, a.Trait) })
	case effect.Sum, effect.Product, effect.Difference, effect.Quotient, effect.Remainder:
		return calculate(a.Measure, each(a.Terms, func(term effect.Amount) int { return r.amount(f, term) }))
	case effect.Votes:
		if a.Counter != "" {
			return f.Votes[a.Counter]
		}
		return total(r.players(f, a.Who), func(seat int) int { return f.Votes[seatBallot(seat)] })
	case effect.Counters:
		if a.Cards != nil {
			return total(r.cards(f, a.Cards), func(id cardID) int { return r.countOf(f, id, a.Counter) })
		}
	}
	return total(r.players(f, a.Who), func(seat int) int { return r.measure(a, seat) })
}

func total[T any](items []T, value func(T) int) int {
	sum := 0
	for _, item := range items {
		sum = bounded(sum + bounded(value(item)))
	}
	return sum
}

func (r *run) measure(a effect.Amount, seat int) int {
	switch p := &r.Players[seat]; a.Measure {
	case effect.Gems:
		return p.Gems
	case effect.APLeft:
		if seat == r.Turn.Seat {
			return r.apLeft()
		}
	case effect.APSpent:
		if seat == r.Turn.Seat {
			return r.Turn.Paid + r.Turn.PaidUnseen
		}
	case effect.CardsPlayed:
		return p.Played
	case effect.TurnsTaken:
		return p.Turns
	case effect.PlayerCount:
		return 1
	case effect.Counters:
		return p.Counters[a.Counter]
	case effect.Amplitude:
		return p.Balances.Amplitude
	case effect.Genechips:
		return p.Balances.Genechips
	case effect.Vines:
		return p.Balances.Vines
	}
	return 0
}

// countersOn returns a Thing's counters, or those it bore if it has just left play.
func (r *run) countersOn(id cardID) map[string]int {
	if t := cmp.Or(r.thing(id), r.departed(id)); t != nil {
		return t.Counters
	}
	return nil
}

func calculate(measure effect.Measure, terms []int) int {
	if len(terms) == 0 {
		return 0
	}
	n := terms[0]
	for _, term := range terms[1:] {
		switch {
		case measure == effect.Sum:
			n += term
		case measure == effect.Difference:
			n -= term
		case measure == effect.Product:
			n *= term
		case term == 0:
			n = 0
		case measure == effect.Remainder:
			n = (n%term + term) % term
		default:
			n = (n - (n%term+term)%term) / term
		}
		n = bounded(n)
	}
	return n
}

func (r *run) holds(f frame, c effect.Condition) bool {
	holds := func(term effect.Condition) bool { return r.holds(f, term) }
	switch c.Test {
	case effect.Compare:
		return c.Left != nil && c.Right != nil && c.Is.Holds(r.amount(f, *c.Left), r.amount(f, *c.Right))
	case effect.And:
		return !slices.ContainsFunc(c.Terms, func(term effect.Condition) bool { return !holds(term) })
	case effect.Or:
		return slices.ContainsFunc(c.Terms, holds)
	case effect.Not:
		return !slices.ContainsFunc(c.Terms, holds)
	}
	return f.Done
}

// byWeight repeats each Thing that counts as several, if a selector counts the Things in play.
func (r *run) byWeight(c *effect.Cards, cards []cardID) (weighed []cardID) {
	if c == nil || c.Ref != "" || c.Zone != effect.InPlay || c.Pick != effect.All || len(r.sourcesOf(effect.Weight)) == 0 {
		return cards
	}
	for _, id := range cards {
		weighed = append(weighed, slices.Repeat([]cardID{id}, min(r.number(effect.Weight, r.holder(id), 1, id), AtOnceLimit))...)
	}
	return weighed
}
