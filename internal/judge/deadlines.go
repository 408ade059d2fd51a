package judge

import (
	"errors"
	"fmt"
	"slices"

	"croupier/internal/game"
)

// deadlines lists those of every matter that is not frozen.
func (j *Judge) deadlines(s *game.State) []game.Deadline {
	return slices.DeleteFunc(game.Deadlines(s, j.Subgames), func(d game.Deadline) bool { return s.IsFrozen(d.Matter) })
}

// NextDeadline returns the deadline that falls due first, allowing for holds.
func (j *Judge) NextDeadline(s *game.State) (next game.Deadline, found bool) {
	consider := func(deadline game.Deadline) {
		if !found || deadline.Due < next.Due {
			next, found = deadline, true
		}
	}
	for _, deadline := range j.deadlines(s) {
		if hold, held := s.Hold(deadline); held {
			deadline.Due = hold.Until
		}
		consider(deadline)
	}
	for _, hold := range game.Holds.Live(s) {
		consider(game.Deadline{Matter: game.Matter{Kind: "Hold", Number: hold.ID}, Due: hold.Until, Fire: func(a *game.Act) error {
			a.Record(game.HoldEnded{ID: hold.ID})
			return nil
		}})
	}
	return next, found
}

// Fire runs a deadline and closes its act. If the rules fail at it, the matter is
// frozen for an officer, so that one broken matter cannot stop the game.
func Fire(a *game.Act, deadline game.Deadline) (game.Outcome, error) {
	mark := a.Mark()
	outcome, fault := fire(a, deadline)
	if fault == nil || a.Err() != nil {
		return outcome, a.Err()
	}
	a.Undo(mark)
	a.Record(game.Frozen{Matter: deadline.Matter})
	a.Announce("%s {is|has been} frozen by a fault in the bot", deadline.Matter)
	a.Post().Say("A deadline of %s could not be applied, and nothing else has changed. "+
		"An officer can void it, or resume it once the admin has seen to the fault.", deadline.Matter)
	outcome, err := a.Close()
	outcome.Fault = fault
	return outcome, err
}

func fire(a *game.Act, deadline game.Deadline) (outcome game.Outcome, err error) {
	defer func() {
		if panicked := recover(); panicked != nil {
			err = fmt.Errorf("the deadline of %s panicked: %v", deadline.Matter, panicked)
		}
	}()
	head := a.Head()
	if err := deadline.Fire(a); err != nil {
		return outcome, err
	}
	if a.Head() == head {
		return outcome, errors.New("the deadline of " + deadline.Matter.String() + " changed nothing, and would fire for ever")
	}
	return a.Close()
}
