package balance

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/moves"
)

// An Opening is the most that any first turn was found to do.
type Opening struct {
	Gems      int      `json:"gems"` // taken from the opponent
	Wins      bool     `json:"wins"`
	Orders    []string `json:"orders"`
	Positions int      `json:"positions"`
	// Complete is false if the search gave up, as it must when cards can go on for ever.
	Complete bool `json:"complete"`
}

const (
	mostPositions = 200_000
	mostPlays     = 30
	diceTries     = 24 // for each order that rolls
	attacker      = 1
)

// BestOpening tries every first turn of a player who holds the most copies of
// every card at once, and so outdoes any deck. E plays second, against the
// weakest opponent there is: one whose deck is a single blank card, and who has
// lost two Gems to it already (B6).
func BestOpening(cards []card.Card) (Opening, error) {
	all, hand, size := designs(cards), map[string]int{}, 1
	for _, d := range all {
		if d.Program != nil {
			hand[d.Name] = min(effect.InDeck(effect.Copies, mostCopies, *d.Program), engine.Standard().AP)
			size += hand[d.Name]
		}
	}
	// The attacker draws eir whole deck, and has Gems to spare for doing so.
	blank, headStart := unplayable("(blank)"), unplayable("(boon)",
		effect.Modifier{Rule: effect.OpeningHand, Op: effect.Set, Amount: *effect.N(size)},
		effect.Modifier{Rule: effect.StartingGems, Op: effect.Set, Amount: *effect.N(engine.Standard().Gems + 1)})
	hand[headStart.Name] = 1
	b, _, err := engine.Begin(engine.Setup{
		Settings: engine.Standard(), Cards: append(all, blank, headStart),
		Seats: []engine.Seat{{Name: "Alice", Deck: map[string]int{blank.Name: 1}}, {Name: "Bob", Deck: hand}},
	})
	if err == nil {
		b, _, err = b.Do(engine.Order{Kind: engine.EndTurn})
	}
	if err != nil {
		return Opening{}, err
	}
	s := search{gems: b.View().Players[0].Gems, seen: map[string]bool{}, best: Opening{Complete: true}}
	s.discounts = slices.ContainsFunc(all, func(d engine.Design) bool { return d.Program != nil && d.Program.Price != nil })
	s.explore(b, nil)
	s.best.Positions = len(s.seen)
	return s.best, nil
}

func unplayable(name string, rules ...effect.Modifier) engine.Design {
	return engine.Design{Card: card.Card{Name: name, Type: card.Action, AP: effect.Unlimited}, Program: &effect.Program{Deck: rules}}
}

type search struct {
	gems      int  // the opponent's, at the start
	discounts bool // some card lowers its own cost
	seen      map[string]bool
	best      Opening
}

func (s *search) explore(b engine.Battle, orders []string) {
	view := b.View()
	key := position(view, orders)
	if s.seen[key] || s.best.Wins {
		return
	}
	s.seen[key] = true
	if taken := s.gems - view.Players[0].Gems; taken > s.best.Gems || view.Winner == attacker {
		s.best.Gems, s.best.Wins, s.best.Orders = taken, view.Winner == attacker, orders
	}
	if len(s.seen) >= mostPositions || len(orders) >= mostPlays {
		s.best.Complete = false
		return
	}
	if view.Awaited.Kind != engine.ForTurn && view.Awaited.Kind != engine.ForChoice {
		return
	}
	mayCostNothing := s.discounts || len(view.Players[attacker].Things)+len(view.Lasting) > 0
	if view.Awaited.Kind == engine.ForTurn && view.AP == 0 && !mayCostNothing {
		return // nothing is free, so the turn is over
	}
	for _, order := range b.Legal(view.Awaited.Seat) {
		endsPlay := order.Kind == engine.EndTurn || order.Kind == engine.Discard
		if !endsPlay || view.Awaited.Kind == engine.ForChoice {
			s.try(b, order, append(slices.Clip(orders), order.String()))
		}
	}
}

// try explores what follows an order, on many dice if it rolls any.
func (s *search) try(b engine.Battle, order engine.Order, orders []string) {
	for attempt := range diceTries {
		b.Setup.Secret = dice.Key{}.Sealed(len(s.seen)*diceTries + attempt)
		next, report, err := b.Do(order)
		if err != nil {
			return
		}
		s.explore(next, orders)
		if !slices.ContainsFunc(report.Moves, func(m moves.Move) bool { return m.Kind == moves.Roll }) {
			return
		}
	}
}

// position is the same for two turns that gave the same orders, in any order, to the same effect.
func position(v engine.View, orders []string) string {
	things := lo.Map(v.Players[attacker].Things, func(t engine.ThingView, _ int) string { return fmt.Sprint(t.Label, t.Counters) })
	slices.Sort(things)
	return fmt.Sprint(slices.Sorted(slices.Values(orders)), things, v.AP, v.Players[0].Gems, v.Players[attacker].Gems, v.Awaited.What)
}
