package pipeline

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/store"
)

// A Step applies one Input to the game, and does no I/O but through Tx. It runs the
// rules in one act or several: one for each deadline that is due, and one for the input.
type Step struct {
	*game.Act // the act under way
	routing   // of its notices
	Tx        *store.Tx

	p           *Pipeline
	in          *Input
	result      Result
	needsProof  bool // the rules have asked for a Proof that is not yet checked
	needsBeacon bool // or for a round that is not yet fetched
}

// errNeedsProof stops a step, so that DNS can be asked with no transaction open.
var errNeedsProof = errors.New("the mail's proof has not been checked")

// step applies an input and records it. An error spoils the transaction.
func (p *Pipeline) step(tx *store.Tx, in *Input) (_ Result, err error) {
	s := &Step{Tx: tx, p: p, in: in}
	if in.began.IsZero() {
		in.began = p.Now()
	}
	defer func() {
		if panicked := recover(); panicked != nil {
			err = fmt.Errorf("panic: %v", panicked)
		}
	}()
	before := tx.RowsWritten()
	if err := s.apply(); s.needsProof {
		return Result{}, errNeedsProof
	} else if s.needsBeacon {
		return Result{}, errNeedsBeacon
	} else if err != nil {
		return Result{}, err
	}
	// An idle tick or a duplicate mail changes only the row of progress, which is its record.
	if err := tx.SaveState(); err != nil || tx.RowsWritten() == before {
		return s.result, err
	}
	detail, err := json.Marshal(in)
	tx.SaveInput(string(in.Kind), in.At, in.Now, s.result.Number, detail)
	return s.result, err
}

func (s *Step) apply() error {
	in, progress := s.in, &s.Tx.Progress
	if in.Position != (store.Position{}) && !in.Ahead {
		progress.Position = in.Position
	}
	switch in.Kind {
	case kindCreate:
		return s.create()
	case kindMail:
		return s.receive()
	case kindSkip:
		s.skip()
		return nil
	case kindShell, kindImport:
		return s.runShell()
	case kindTick:
		progress.Drained = lo.Latest(progress.Drained, in.At.Truncate(time.Second))
		return s.passTime(in.At)
	case kindAdvance:
		return s.passTime(s.shellTime())
	case kindTask:
		s.beginAct(progress.Reached, in.Now)
		if err := in.Task.Run(s); err != nil {
			return err
		}
		return s.endAct()
	}
	return fmt.Errorf("no input is of kind %q", in.Kind)
}

// rehearse shows read a step at the game's present time, and keeps nothing of it.
func (p *Pipeline) rehearse(in Input, read func(*Step) error) error {
	return p.Store.View(func(tx *store.Tx) error {
		s := &Step{Tx: tx, p: p, in: &in}
		s.beginAct(tx.Progress.Reached, tx.Progress.Reached)
		return read(s)
	})
}

// beginAct starts an act at a time, which is moved up so as never to run backwards (T3).
func (s *Step) beginAct(at, now time.Time) {
	tx, settings := s.Tx, &s.p.Config
	tx.Progress.Reached = lo.Latest(tx.Progress.Reached, at.Truncate(time.Second))
	tx.State.SetTime(tx.Progress.Reached)
	s.routing = routing{queued: lo.Latest(now, tx.Progress.Reached)}
	s.Act = &game.Act{
		State:    tx.State,
		Subgames: s.p.Judge.Subgames,
		List:     strings.ToLower(settings.List.Address),
		Bot:      strings.ToLower(settings.Bot.Address),
		Display:  settings.Web.URL,
		FindDraw: s.findDraw,
		Rounds:   rounds{Step: s},
		Queued:   tx.State.TimeAt(s.queued),
		Digest:   dice.JournalDigest(tx.State.Head() + 1),
	}
}

// endAct closes the act and queues all that it has to say.
func (s *Step) endAct() error {
	outcome, err := s.Close()
	if err == nil {
		s.queue(outcome)
	}
	return err
}

// create starts the Clock, and then opens the subgames in a second act, which can read it.
func (s *Step) create() error {
	at := s.in.At.UTC().Truncate(time.Second)
	s.Tx.Progress.Created = at
	s.beginAct(at, at)
	// The first nday began at midnight UTC.
	sinceMidnight := game.Time(at.Sub(at.Truncate(24 * time.Hour)).Seconds())
	s.Record(game.Founded{Clock: game.Clock{On: true, Since: at, Reading: sinceMidnight, Date: game.Date{NWeek: 1, NDay: 1}}})
	s.beginAct(at, at)
	s.Record(game.Keyed{Key: s.in.key[:]})
	for _, subgame := range s.Subgames {
		if subgame.Open != nil {
			if err := subgame.Open(s.Act); err != nil {
				return err
			}
		}
	}
	if chain := s.in.beacon.chain; chain != (dice.Chain{}) {
		s.TurnBeaconOn(chain)
	}
	return s.endAct()
}
