package pipeline

import (
	"fmt"
	"time"

	"github.com/samber/lo"

	"croupier/internal/judge"
	"croupier/internal/store"
)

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
func (s *Step) fireDeadlines(upTo time.Time) error {
	upTo = lo.Latest(s.Tx.Progress.Reached, upTo.Truncate(time.Second))
	for {
		if fired, err := s.fireNext(upTo, lo.Latest(s.in.Now, upTo)); err != nil || !fired {
			s.Tx.Progress.Reached = upTo
			s.Tx.State.SetTime(upTo)
			return err
		}
	}
}

// fireNext fires the first deadline, if it is due by a time.
func (s *Step) fireNext(upTo, now time.Time) (fired bool, err error) {
	state := s.Tx.State
	deadline, found := s.p.Judge.NextDeadline(state)
	if !found || deadline.Due > state.TimeAt(upTo) {
		return false, nil
	}
	due, _ := state.WallAt(deadline.Due)
	s.beginAct(due, now)
	s.Rounds = rounds{s, due}
	outcome, err := judge.Fire(s.Act, deadline)
	if err != nil {
		return false, err
	}
	if outcome.Fault != nil {
		s.result.frozen = append(s.result.frozen, fmt.Errorf("%s: %w", deadline.Matter, outcome.Fault))
	}
	s.queue(outcome)
	s.result.Fired++
	return true, nil
}
