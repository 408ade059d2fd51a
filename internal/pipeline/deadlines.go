package pipeline

import (
	"time"

	"croupier/internal/judge"
	"croupier/internal/store"
)

// Drained says that all mail which arrived before a time has been received, so
// that deadlines up to then may fire (T4).
func (p *Pipeline) Drained(upTo time.Time) error {
	return p.Store.Update(func(tx *store.Tx) error {
		tx.Progress.Drained = later(tx.Progress.Drained, upTo.Truncate(time.Second))
		return p.fireDeadlines(tx, upTo, upTo)
	})
}

// NextDeadline returns when the next deadline falls due, if the Clock is bringing one.
func (p *Pipeline) NextDeadline() (due time.Time, coming bool, err error) {
	err = p.Store.View(func(tx *store.Tx) error {
		if deadline, found := p.Judge.NextDeadline(tx.State); found {
			due, coming = tx.State.WallAt(deadline.Due)
		}
		return nil
	})
	return due, coming, err
}

// fireDeadlines brings the game up to a time. Each deadline is an act of its own,
// at the moment when it fell due.
func (p *Pipeline) fireDeadlines(tx *store.Tx, upTo, now time.Time) error {
	upTo = later(tx.Progress.Reached, upTo.Truncate(time.Second))
	for {
		if fired, err := p.fireNext(tx, upTo, later(now, upTo)); err != nil || !fired {
			tx.Progress.Reached = upTo
			tx.State.SetTime(upTo)
			return err
		}
	}
}

// fireNext fires the first deadline, if it is due by a time.
func (p *Pipeline) fireNext(tx *store.Tx, upTo, now time.Time) (fired bool, err error) {
	deadline, found := p.Judge.NextDeadline(tx.State)
	if !found || deadline.Due > tx.State.TimeAt(upTo) {
		return false, nil
	}
	due, _ := tx.State.WallAt(deadline.Due)
	s := p.sit(tx, due, now)
	outcome, err := judge.Fire(s.Act, deadline)
	if err != nil {
		return false, err
	}
	if outcome.Fault != nil {
		p.Log.Error("froze a matter whose deadline failed", "matter", deadline.Matter.String(), "error", outcome.Fault)
	}
	s.publish(outcome)
	return true, nil
}
