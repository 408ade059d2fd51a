package daemon

import (
	"context"
	"errors"
	"slices"
	"time"

	"croupier/internal/app/admin/health"
	"croupier/internal/pipeline"
)

const (
	// outagePoll is how often the relays are asked in an outage, and the mailbox read for an officer's word.
	outagePoll = 10 * time.Second
	// outageNotice is how long an outage lasts before the list and the admin are told.
	outageNotice = 5 * time.Minute
)

// read drains the mailbox, and sits out the wait for each round that is still to come.
func (d *Daemon) read(ctx context.Context) error {
	for {
		err := d.Drain(ctx)
		waiting, isWaiting := errors.AsType[*pipeline.Waiting](err)
		if !isWaiting || waiting.Outage {
			return err
		}
		pause := waiting.Pause(d.now())
		d.reading.expect(pause + gameStep)
		if !sleep(ctx, pause, nil) {
			return ctx.Err()
		}
	}
}

// longOutage returns the beacon's outage, once it has lasted long enough to trouble the admin with.
func (d *Daemon) longOutage() []health.Trouble {
	return slices.DeleteFunc(d.reading.failures(health.Failing), func(t health.Trouble) bool {
		return t.Kind != health.Beacon || d.now().Sub(t.Since) < outageNotice
	})
}

// tellOfOutage tells the list if a drain has failed for an outage that has lasted.
func (d *Daemon) tellOfOutage(failure error) error {
	waiting, isWaiting := errors.AsType[*pipeline.Waiting](failure)
	if !isWaiting || d.now().Sub(waiting.Due) < outageNotice {
		return nil
	}
	_, err := d.Game.Commit(pipeline.TellOfOutage(waiting, d.now()))
	return err
}
