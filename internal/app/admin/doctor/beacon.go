package doctor

import (
	"context"
	"time"

	"croupier/internal/game"
	"croupier/internal/pipeline/drand"
	"croupier/internal/store"
)

func beaconOf(dir string) (state game.Beacon, err error) {
	games, err := store.Open(dir)
	if err != nil {
		return state, err
	}
	defer games.Close()
	err = games.View(func(tx *store.Tx) error { state = tx.State.Beacon(); return nil })
	return state, err
}

// beacon asks each relay for a round that is due, and for one that should not be. A
// game that neither uses the beacon nor names a relay contacts none.
func (e *Exam) beacon(ctx context.Context) {
	state, err := beaconOf(e.Dir)
	if err != nil {
		e.find("beacon", Skipped, "mend the database first")
		return
	}
	if !state.On && len(e.config.Beacon.Relays) == 0 {
		e.find("beacon", Skipped, "it is off, so the admin could foresee the dice; an officer can turn it on")
		return
	}
	relays, chain, trouble := drand.OrPublic(e.config.Beacon.Relays), state.Chain, Problem
	if !state.On {
		if chain, err = relays.Chain(ctx); err != nil {
			e.find("beacon", Warning, "it is off, and could not be turned on: %v", err)
			return
		}
		trouble = Warning
	}
	const slack = 10 * time.Second
	working := 0
	for _, url := range relays {
		relay := drand.Relays{url}
		if _, err := relay.Signature(ctx, chain, max(1, chain.RoundAt(time.Now().Add(-slack)))); err != nil {
			e.find("beacon", Warning, "%v", err)
			continue
		}
		working++
		if _, err := relay.Signature(ctx, chain, chain.RoundAt(time.Now().Add(slack))+1); err == nil {
			e.find("beacon", Warning, "%s gives a round that is not yet due by this host's clock; set the clock right", drand.Host(url))
		}
	}
	if working == 0 {
		e.find("beacon", trouble, "no relay gives the present round of %s, so draws would wait; check the network, this host's clock and beacon.relays", chain)
		return
	}
	position := "on"
	if !state.On {
		position = "off"
	}
	e.find("beacon", Fine, "it is %s, and %d of %d relays give signed rounds of %s", position, working, len(relays), chain)
}
