package autoplay

import (
	"math"
	"slices"
	"strconv"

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

// Greedy returns a Player that looks one order ahead, and takes the one that
// most improves its lead in Gems, Things, turns and cards. It ends its turn when
// nothing would. It tries orders with dice of its own and without others' traps,
// and judges only the public view of what follows.
func Greedy(seed int) Player {
	chance := dice.Secret{}.Stream(dice.Digest(strconv.Itoa(seed)), "greedy player")
	return func(b engine.Battle, seat int) engine.Order {
		legal := b.Legal(seat)
		dice.Shuffle(chance, legal) // ties fall at random
		best, bestGain := legal[0], math.MinInt
		for _, order := range legal {
			if gain := gain(b, order, chance); gain > bestGain {
				best, bestGain = order, gain
			}
		}
		return best
	}
}

// gain is how much better an order leaves its player than stopping would.
// It counts in halves, so that an order which gains nothing loses to stopping.
func gain(b engine.Battle, order engine.Order, chance *dice.Stream) int {
	before := b.View()
	if before.Awaited.Kind == engine.ForTurn && order.Kind != engine.Play && order.Kind != engine.Use {
		return 0
	}
	sum, tries := 0, 0
	for rolled := true; rolled && tries < imaginedDice; tries++ {
		var after engine.View
		after, rolled = imagine(b, order, dice.Key{}.Sealed(chance.Below(math.MaxInt32)))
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
	return halves
}

// imagine plays an order out, accepting its own offers and giving others' choices
// their defaults. It reports whether any dice were rolled.
func imagine(b engine.Battle, order engine.Order, secret dice.Secret) (view engine.View, rolled bool) {
	const mostChoices = 12
	me := order.Seat
	b = b.Imagined(me, secret)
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
