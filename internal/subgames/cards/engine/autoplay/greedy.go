package autoplay

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/moves"
)

// What the greedy player thinks that things are worth.
const (
	winWorth     = 10_000
	gemWorth     = 20
	turnWorth    = 24
	thingWorth   = 6 // and apWorth for each AP printed on it
	apWorth      = 3
	cardWorth    = 5 // in the hand, up to the hand limit
	lastingWorth = 8
	counterWorth = 1
)

// imaginedDice is how many sets of dice an order with chance in it is tried on.
const imaginedDice = 6

// mostTried is how many of its legal plays and uses the player weighs for one order.
const mostTried = 40

// Greedy returns a Player that tries each order open to it, and spends its AP on
// those that together most improve its lead in Gems, Things, turns and cards. It
// is given only the Battle as its seat knows it, and rolls dice of its own.
func Greedy(seed int) Player {
	chance := dice.Secret{}.Stream(dice.Digest(strconv.Itoa(seed)), "greedy player")
	return func(b engine.Battle, seat int) engine.Order { return decide(b.KnownTo(seat), seat, chance) }
}

// A prospect is an order that is worth giving.
type prospect struct {
	order      engine.Order
	gain, cost int
}

func decide(known engine.Battle, seat int, chance *dice.Stream) engine.Order {
	legal, own := known.Legal(seat), known.Private(seat)
	dice.Shuffle(chance, legal) // ties fall at random
	if own.Choice != nil {
		return answer(known, seat, *own.Choice, legal)
	}
	acts, endings := lo.FilterReject(legal, func(o engine.Order, _ int) bool { return o.Kind == engine.Play || o.Kind == engine.Use })
	before := known.View()
	var prospects []prospect
	for _, ways := range lo.PartitionBy(lo.Slice(acts, 0, mostTried), func(o engine.Order) string { return fmt.Sprint(o.Kind, o.Ability, o.Card) }) {
		weighed := lo.Map(ways, func(o engine.Order, _ int) prospect { return weigh(known, before, o, chance) })
		best := lo.MaxBy(weighed, func(a, b prospect) bool { return a.gain > b.gain })
		if best.gain >= 2*winWorth-winWorth/10 {
			return best.order // it is sure to win
		}
		if best.gain > 0 {
			prospects = append(prospects, copiesOf(best, own.Hand)...)
		}
	}
	if plan := bestPlan(prospects, own.AP); len(plan) > 0 {
		// Cheap cards tend to draw or to prepare, so they go first.
		return lo.MinBy(plan, func(a, b prospect) bool { return a.cost < b.cost }).order
	}
	return lo.MinBy(endings, func(a, b engine.Order) bool { return printedAP(known, a.Discards) < printedAP(known, b.Discards) })
}

// copiesOf returns a play once for each copy in the hand, or a use once.
func copiesOf(p prospect, hand []engine.HandCard) (copies []prospect) {
	if p.order.Kind == engine.Use {
		return []prospect{p}
	}
	for _, held := range hand {
		if held.Name == p.order.Card {
			copies = append(copies, prospect{p.order, p.gain, held.Cost})
		}
	}
	return copies
}

// bestPlan returns the prospects that gain most together, within some AP.
func bestPlan(prospects []prospect, ap int) []prospect {
	const mostAP = 100 // keeps the table small, whatever a card grants
	total := func(plan []prospect) int { return lo.SumBy(plan, func(p prospect) int { return p.gain }) }
	within := make([][]prospect, min(ap, mostAP)+1)
	for _, p := range prospects {
		cost := min(p.cost, len(within)-1)
		for spent := len(within) - 1; spent >= cost; spent-- {
			if rest := within[spent-cost]; total(rest)+p.gain > total(within[spent]) {
				within[spent] = append(slices.Clip(rest), p)
			}
		}
	}
	return within[len(within)-1]
}

// weigh finds how much better an order leaves its player than stopping would. The
// gain counts in halves, so that an order which gains nothing loses to stopping.
func weigh(known engine.Battle, before engine.View, order engine.Order, chance *dice.Stream) prospect {
	var after engine.View
	sum, tries := 0, 0
	for rolled := true; rolled && tries < imaginedDice; tries++ {
		after, rolled = imagine(known, order, dice.Key{}.Sealed(chance.Below(math.MaxInt32)))
		sum += lead(after, order.Seat) - lead(before, order.Seat) +
			lastingWorth*max(0, len(after.Lasting)-len(before.Lasting)) + apWorth*max(0, after.AP-before.AP)
	}
	halves := 2*sum/tries - 1
	if me := before.Players[order.Seat]; order.Kind == engine.Play && me.Hand <= me.HandLimit {
		halves += 2 * (cardWorth - 1) // or it would hoard cards for their worth in the hand
	}
	if slices.Contains(order.Targets, before.Players[order.Seat].Name) {
		halves -= 2 // an effect that it cannot weigh is more often harmful, so it aims those at others
	}
	return prospect{order, halves, max(0, before.AP-after.AP)}
}

// imagine plays an order out, accepting its own offers and giving others' choices
// their defaults. It reports whether any dice were rolled.
func imagine(b engine.Battle, order engine.Order, secret dice.Secret) (view engine.View, rolled bool) {
	const mostChoices = 12
	me := order.Seat
	b.Setup.Secret = secret
	for range mostChoices {
		next, report, err := b.Do(order)
		if err != nil {
			break
		}
		b = next
		rolled = rolled || slices.ContainsFunc(report.Moves, func(m moves.Move) bool { return m.Kind == moves.Roll })
		awaited := b.Awaited()
		if awaited.Kind != engine.ForChoice {
			break
		}
		if order = (engine.Order{Kind: engine.Default, Seat: awaited.Seat}); awaited.Seat == me {
			order = eagerAnswer(b.Private(me).Choice, me)
		}
	}
	return b.View(), rolled
}

func eagerAnswer(choice *engine.Choice, seat int) engine.Order {
	if choice.Most == 0 || choice.Least > 0 && choice.Options[0] != "yes" {
		return choice.Default
	}
	return engine.Order{Kind: engine.Answer, Seat: seat, Choices: choice.Options[:choice.Most]}
}

// lead is a seat's worth, less the average of its opponents'.
func lead(v engine.View, seat int) int {
	switch {
	case v.Players[seat].Out:
		return -winWorth
	case v.Winner == seat:
		return winWorth
	}
	others := 0
	for other, p := range v.Players {
		if other != seat && !p.Out {
			others += worth(p)
		}
	}
	return worth(v.Players[seat]) - others/(len(v.Players)-1)
}

func worth(p engine.PlayerView) int {
	sum := gemWorth*p.Gems + turnWorth*p.Ahead + cardWorth*min(p.Hand, p.HandLimit)
	for _, t := range p.Things {
		sum += thingWorth
		if t.Face != nil {
			sum += apWorth * t.Face.AP
		}
		for _, c := range t.Counters {
			sum += counterWorth * c.Count
		}
	}
	return sum
}
