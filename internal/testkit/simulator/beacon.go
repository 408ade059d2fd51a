package simulator

import (
	"errors"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/testkit/beacon"
)

const (
	beaconOutage = "beacon outage"
	beaconWaits  = "rounds of work that waited for the beacon"
)

// startBeacon gives every third season two relays, and so the beacon. It returns their URLs.
func (s *season) startBeacon(seed uint64) (urls []string) {
	if seed%3 != 0 {
		return nil
	}
	for range 2 {
		relay := beacon.Start(s.clock.latest)
		s.relays, urls = append(s.relays, relay), append(urls, relay.URL)
	}
	s.relays[0].Lying.Store(true)
	return urls
}

func (s *season) stopBeacon() {
	for _, relay := range s.relays {
		relay.Close()
	}
}

// planOutages has the honest relay fail for up to a day, just as somebody rolls.
func (s *season) planOutages() {
	if s.relays == nil {
		return
	}
	for range 3 {
		s.within(length-2*day, func() error {
			s.count(beaconOutage)
			s.relays[1].Down.Store(true)
			s.within(day, func() error { s.relays[1].Down.Store(false); return nil })
			return s.deliver(s.freeRoll())
		})
	}
}

// waitsForBeacon reports whether a round of work stopped at a draw, and has the bot try again.
func (s *season) waitsForBeacon(err error) bool {
	if !errors.As(err, new(*pipeline.Waiting)) {
		return false
	}
	s.count(beaconWaits)
	pause := time.Minute
	if s.relays[1].Down.Load() {
		pause = 6 * time.Hour
	}
	s.at(s.clock.now.Add(pause), nothing)
	return true
}
