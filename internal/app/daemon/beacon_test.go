package daemon

import (
	"errors"
	"strings"
	"testing"
	"time"

	"croupier/internal/app/admin/health"
	"croupier/internal/config"
	"croupier/internal/game"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/duel"
	"croupier/internal/testkit/beacon"
	"croupier/internal/testkit/mailserver"
)

// withBeacon restarts the daemon with some relays, and turns the beacon on.
func (r *rig) withBeacon(count int) (relays []*beacon.Relay) {
	for range count {
		relay := beacon.Start(r.clock)
		r.t.Cleanup(relay.Close)
		relays, r.config.Beacon.Relays = append(relays, relay), append(r.config.Beacon.Relays, relay.URL)
	}
	r.must(errors.Join(r.Close(), config.Write(r.dir, r.config)))
	r.open()
	r.do("I turn the beacon on. I appoint Bob as Dealer.")
	r.settle()
	return relays
}

// mustWait drains, which must stop at a draw, and sends.
func (r *rig) mustWait(outage bool) {
	r.t.Helper()
	err := r.Drain(r.ctx)
	if waiting, ok := errors.AsType[*pipeline.Waiting](err); !ok || waiting.Outage != outage {
		r.t.Fatalf("got %v, want to wait with outage %v", err, outage)
	}
	r.reading.report(err)
	r.must(r.Flush(r.ctx))
}

func TestADrawWaitsForItsRoundFromAnyHonestRelay(t *testing.T) {
	r := newRig(t)
	relays := r.withBeacon(3)
	relays[0].Down.Store(true)
	relays[1].Lying.Store(true)
	before, roll := r.post(mailserver.Bob, "I challenge Alice to a Duel, wagering 1 Amplitude."), r.post(mailserver.Alice, "I roll 2d6.")
	after := r.post(mailserver.Alice, "I decline the Duel.")
	r.pass(15 * time.Second)
	if r.mustWait(false); r.answers(before) != 1 || r.answers(roll)+r.answers(after) != 0 {
		t.Error("the mail before the roll, and that alone, must be answered")
	}
	r.pass(3 * time.Second)
	if r.settle(); r.answers(before) != 1 || r.answers(roll) != 1 || r.answers(after) != 1 {
		t.Error("each mail must be answered once")
	}
	r.verified()

	relays[2].Down.Store(true)
	r.post(mailserver.Alice, "I roll 2d6.")
	r.pass(time.Minute)
	r.mustWait(true)
	if trouble := r.reading.failures(health.Failing)[0]; trouble.Kind != health.Beacon ||
		!strings.Contains(trouble.What, "503") || !strings.Contains(trouble.What, "is not the chain's") {
		t.Errorf("status would say %+v", trouble)
	}
}

func TestAnOutageLosesNoDeadline(t *testing.T) {
	r := newRig(t)
	relay := r.withBeacon(1)[0]
	r.play(mailserver.Alice, "I challenge Bob to a Duel, wagering 3 Amplitude.")
	var due time.Time
	r.must(r.Game.View(func(s *game.State) error { due, _ = s.WallAt(duel.Open(s)[0].Due); return nil }))
	r.pass(due.Sub(r.clock()) - time.Minute)
	relay.Down.Store(true)
	r.post(mailserver.Alice, "I roll 2d6.")
	accepted := r.post(mailserver.Bob, "I accept the Duel.")
	for range 3 {
		r.pass(time.Hour)
		r.mustWait(true)
	}
	if told := r.heard("A draw has waited"); told != 1 || r.answers(accepted) != 0 || len(r.longOutage()) != 1 {
		t.Errorf("the list was told %d times, and the admin of %v", told, r.longOutage())
	}
	relay.Down.Store(false)
	r.settle()
	r.must(r.Game.View(func(s *game.State) error {
		if open := duel.Open(s); len(open) != 1 || open[0].Status != "rolling" {
			t.Errorf("the acceptance was in time, but the open Duels are %+v", open)
		}
		return nil
	}))
	r.verified()
}

func TestOnlyAnOfficersTurningTheBeaconOffOvertakesADraw(t *testing.T) {
	r := newRig(t)
	r.withBeacon(1)[0].Down.Store(true)
	roll := r.post(mailserver.Alice, "I roll 2d6.")
	r.pass(time.Minute)
	notAnOfficer, notAlone := r.post(mailserver.Alice, "I turn the beacon off."), r.post(mailserver.Bob, "I turn the beacon off. I roll 1d4.")
	for range 250 { // more than a batch
		r.post(mailserver.Alice, "Is anybody there?")
	}
	if r.mustWait(true); r.answers(notAnOfficer)+r.answers(notAlone) != 0 {
		t.Error("a mail went ahead of its turn")
	}
	r.post(mailserver.Bob, "This has gone on long enough.\n\nI turn the beacon off.")
	r.mustWait(true)
	r.mustWait(true)
	if r.answers(roll) != 0 {
		t.Error("the beacon went off without proof")
	}
	r.reply(mailserver.Bob, "Yes")
	r.mustWait(true) // the reply lies beyond the batch that waits
	r.settle()
	if r.answers(roll) != 1 || r.heard("has turned the beacon off") != 1 || r.heard("while these draws waited") != 2 {
		t.Error("the beacon must go off once, and release both rolls")
	}
	r.verified()
}

func TestARestoreKeepsTheBeacon(t *testing.T) {
	r := newRig(t)
	r.withBeacon(1)
	file := r.backUp()
	roll := func() {
		r.post(mailserver.Alice, "I roll 2d6.")
		r.pass(time.Minute)
		r.catchUp()
	}
	roll()
	if report := r.restore(file); len(report.Lost) != 1 {
		t.Errorf("got %+v", report)
	}
	if roll(); r.heard("# signature") != 2 {
		t.Error("both rolls must use the beacon")
	}
	r.verified()
}
