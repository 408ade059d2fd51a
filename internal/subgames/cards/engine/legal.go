package engine

import (
	"slices"

	"github.com/samber/lo"
)

// mostVariants bounds how many ways Legal lists of making one play or choice.
const mostVariants = 24

// Legal lists orders that the seat may give now, with their targets and costs
// named. Where a play or a choice can be made in very many ways, it lists only
// some. It leaves out conceding, which is always legal, and the use of a Thing
// that only the Dealer can read. The list shows the seat's hand.
func (b Battle) Legal(seat int) []Order {
	b = b.KnownTo(seat)
	r := b.read()
	switch awaited := r.awaited(); {
	case awaited.Seat != seat || seat == Nobody:
		return nil
	case awaited.Kind == ForChoice:
		q := *r.Pending.Question
		return each(q.answers(), q.order)
	}
	var orders []Order
	hand := slices.Compact(r.trueNames(r.sorted(r.Players[seat].Hand)))
	if !r.Turn.Closed {
		for _, name := range hand {
			trap := r.isTrap(r.called(name, r.Players[seat].Hand))
			orders = append(orders, b.completions(Order{Kind: Play, Seat: seat, Card: name, FaceDown: trap}, 0)...)
		}
		for _, o := range r.uses(seat) {
			orders = append(orders, b.completions(o, 0)...)
		}
	}
	if r.excess() == 0 {
		return append(orders, Order{Kind: EndTurn, Seat: seat})
	}
	return append(orders, each(hand, func(name string) Order { return Order{Kind: Discard, Seat: seat, Discards: []string{name}} })...)
}

// uses returns an order for each ability of each differently named Thing that the seat may use.
func (r *run) uses(seat int) []Order {
	var orders []Order
	able := keep(append(r.controlled(seat), r.sharedWith(seat)...), func(id cardID) bool { return len(r.program(id).Abilities) > 0 })
	for _, id := range lo.UniqBy(able, r.trueName) {
		name, abilities := r.trueName(id), r.program(id).Abilities
		for i := range abilities {
			o := Order{Kind: Use, Seat: seat, Card: name}
			if len(abilities) > 1 {
				o.Ability = i + 1
			}
			orders = append(orders, o)
		}
	}
	return orders
}

// completions returns the legal ways of naming what an order leaves out.
func (b Battle) completions(o Order, depth int) []Order {
	const deepest = 4
	_, refusal := b.rehearse(o)
	if refusal == nil {
		return []Order{o}
	}
	q := refusal.unanswered
	if q == nil || depth == deepest {
		return nil
	}
	var orders []Order
	for _, names := range q.answers() {
		fuller := o
		switch {
		case q.Discard:
			fuller.Discards = slices.Concat(o.Discards, names)
		case q.Kind == aboutNumbers:
			fuller.Choices = slices.Concat(o.Choices, names)
		default:
			fuller.Targets = slices.Concat(o.Targets, names)
		}
		if orders = append(orders, b.completions(fuller, depth+1)...); len(orders) >= mostVariants {
			break
		}
	}
	return orders
}

// answers returns different answers to a question, as lists of names.
func (q question) answers() [][]string {
	var answers [][]string
	if q.Least == 0 {
		answers = append(answers, nil)
	}
	given, _, _ := q.match(q.Given)
	open := keep(q.Options, func(o option) bool { return !slices.Contains(given, o.Value) })
	ring := slices.Concat(open, open)
	for size := max(q.Least-len(given), 1); size <= q.Most-len(given); size++ {
		for start := range open {
			names := each(ring[start:start+size], func(o option) string { return o.Label })
			slices.Sort(names)
			if !slices.ContainsFunc(answers, func(known []string) bool { return slices.Equal(known, names) }) {
				answers = append(answers, names)
			}
			if size > 1 && len(answers) >= mostVariants {
				return answers
			}
		}
	}
	return answers
}

// order returns the order that answers a question with those names.
func (q question) order(names []string) Order {
	switch {
	case len(names) == 0:
		names = []string{"nothing"}
	case q.Discard && q.Kind == aboutCards:
		return Order{Kind: Discard, Seat: q.Seat, Discards: names}
	}
	return Order{Kind: Answer, Seat: q.Seat, Choices: names}
}
