// Package autoplay plays Battles without people: to test the engine, to tune a
// set of cards, and for the demo. The same seed always plays the same way.
package autoplay

import (
	"errors"
	"fmt"

	"croupier/internal/subgames/cards/engine"
)

// A Player gives the next order for a seat that the Battle is waiting for.
type Player func(b engine.Battle, seat int) engine.Order

// ErrUnfinished is Finish's error for a Battle that is still going.
var ErrUnfinished = errors.New("the Battle did not end")

// Next returns the order that carries a running Battle on. Where the Dealer is
// awaited, e rules that nothing happens.
func (p Player) Next(b engine.Battle) engine.Order {
	awaited := b.Awaited()
	if awaited.Kind == engine.ForRuling {
		return engine.Order{Kind: engine.Rule}
	}
	return p(b, awaited.Seat)
}

// Finish plays every seat to the end of the Battle, giving at most limit orders.
// It shows each order and its report to watch, which may be nil.
func (p Player) Finish(b engine.Battle, limit int, watch func(engine.Order, engine.Report)) (engine.Battle, error) {
	for given := 0; b.Awaited().Kind != engine.ForNothing; given++ {
		if given == limit {
			return b, fmt.Errorf("%w in %d orders", ErrUnfinished, limit)
		}
		order := p.Next(b)
		next, report, err := b.Do(order)
		if err != nil {
			return b, fmt.Errorf("%s was refused: %w", order, err)
		}
		if b = next; watch != nil {
			watch(order, report)
		}
	}
	return b, nil
}
