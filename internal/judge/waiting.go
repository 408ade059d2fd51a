package judge

import (
	"errors"
	"reflect"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// Waiting is an action that will run once its author confirms it (M7, M8).
type Waiting struct {
	Source   string `json:"source"`   // as written
	Sentence string `json:"sentence"` // as understood
	Reason   string `json:"-"`
	// Doubt is why its author is asked whether e meant it, and Unproven says that
	// it lacks proof. With neither, it waits only to keep its place in the mail.
	Doubt    string `json:"doubt,omitempty"`
	Unproven bool   `json:"-"`
	// Skip counts the actions with the same Source that come before it and do not
	// wait, back to the last action that does.
	Skip int `json:"skip,omitempty"`
	// Pinned says that Sentence is complete, and the only thing that a
	// confirmation can do.
	Pinned bool `json:"pinned,omitempty"`
	// Matters are those in which it would act, whose deadlines wait for it.
	Matters []game.Matter `json:"-"`
}

// rehearse finds how actions would go after a yes, from public facts, and leaves no trace.
func (j *judging) rehearse(actions []sentence.Action) []result {
	mark, mode, failed, before := j.Mark(), j.Mode, j.Failed, j.Before
	j.Mode, j.rehearsing = game.Rehearsal, true
	results := lo.Map(actions, func(action sentence.Action, _ int) result { return j.try(action) })
	j.Undo(mark)
	j.Mode, j.Failed, j.Before, j.rehearsing = mode, failed, before, false
	return results
}

// hold makes one action wait for a yes, and the later ones that need one too. The
// rest still run now, unless they would go differently for running first.
func (j *judging) hold(actions []sentence.Action, first int) error {
	inOrder := j.rehearse(actions[first:])
	waits := make([]bool, len(inOrder))
	var free []sentence.Action
	for i, r := range inOrder {
		if waits[i] = i == 0 || j.needsYes(r.Action) && !errors.Is(r.err, errOffList); !waits[i] {
			free = append(free, actions[first+i])
		}
	}
	early, diverged, inTurn, next := j.rehearse(free), false, false, 0
	for i, r := range inOrder {
		if !waits[i] {
			// A rehearsed order has no effect, so one of them may be what a failed action needs.
			mayNeedOrders := inTurn && (isOrder(r.Action) || errors.As(r.err, new(*game.Refusal)))
			dependent := diverged || mayNeedOrders || !early[0].sameAs(r)
			// If it changed the early rehearsal and must now wait, the rest of that is no guide.
			diverged = diverged || dependent && early[0].err == nil
			early = early[1:]
			if !dependent {
				if now := j.try(actions[first+i]); !errors.Is(now.err, errNeedsYes) {
					if err := j.report(now); err != nil {
						return err
					}
					continue
				}
			}
		}
		if !errors.Is(r.err, game.ErrNotMeant) {
			j.wait(r, actions[next:first+i])
			inTurn, next = inTurn || isOrder(r.Action), first+i+1
		}
	}
	return nil
}

func (r result) sameAs(other result) bool {
	return (r.err == nil) == (other.err == nil) && reflect.DeepEqual(r.stories, other.stories)
}

// wait adds a rehearsed action to those that wait. Passed are the actions since the last that does.
func (j *judging) wait(r result, passed []sentence.Action) {
	w := Waiting{
		Source: r.Source, Sentence: canonical(r.Action), Reason: r.Reason, Pinned: r.resolved,
		Doubt: r.Doubt, Unproven: j.Mode == game.Real && j.lacksProof(r.Action),
		Skip: lo.CountBy(passed, func(action sentence.Action) bool { return action.Source == r.Source }),
	}
	if order, ok := r.Command.(game.OrderChecker); ok {
		w.Matters = []game.Matter{order.Matter()}
	}
	for _, story := range r.stories {
		w.Matters = append(w.Matters, story.About...)
	}
	j.Waiting, j.Asks = append(j.Waiting, w), append(j.Asks, w.Sentence)
}

// Confirmed picks out of a mail, read again, the actions that awaited a yes. Each
// is bound to the sentence that its author was shown.
func Confirmed(reading sentence.Reading, waiting []Waiting) sentence.Reading {
	confirmed := sentence.Reading{Text: reading.Text}
	rest := reading.Actions
	for _, w := range waiting {
		seen := 0
		i := slices.IndexFunc(rest, func(action sentence.Action) bool {
			if action.Source == w.Source {
				seen++
			}
			return seen > w.Skip
		})
		if i < 0 {
			confirmed.Misses = append(confirmed.Misses, sentence.Miss{Source: w.Source, Problem: "Something that it names has changed since you sent it."})
			continue
		}
		confirmed.Actions = append(confirmed.Actions, w.bind(rest[i]))
		rest = rest[i+1:]
	}
	return confirmed
}

func (w Waiting) bind(action sentence.Action) sentence.Action {
	written := action
	action.Doubt = ""
	if action.Otherwise != nil {
		action.Otherwise = new(w.bind(*action.Otherwise))
	}
	action.Guard = func(a *game.Act, command game.Command) (bool, error) {
		if now := canonical(sentence.Action{Command: command, For: written.For}); w.Pinned && now != w.Sentence {
			return false, game.Refuse("M7", "The game has moved on, and this no longer means what you confirmed. Send it again if you still want it.")
		}
		if written.Guard == nil {
			return true, nil
		}
		holds, err := written.Guard(a, command)
		switch {
		case doubtOf(err) == "":
			return holds, err
		case w.Doubt == "":
			return false, game.Refuse("M7", "The game has moved on, and the bot can no longer decide the condition. Send this again if you still want it.")
		}
		return true, nil // the yes has decided it
	}
	return action
}

// HoldDeadlines makes the deadlines that waiting actions would meet wait for
// them, until a time (M7). It returns their holds. Every action sent in time gets its
// whole wait, as an earlier one may have been forged. One sent during the wait adds none.
func (j *Judge) HoldDeadlines(a *game.Act, waiting []Waiting, until game.Time) (holds []game.Hold) {
	for _, deadline := range j.deadlines(a.State) {
		meets := func(w Waiting) bool { return slices.Contains(w.Matters, deadline.Matter) }
		hold, held := a.Hold(deadline)
		late := held && a.Now() >= deadline.Due
		if late || deadline.Due >= until || !slices.ContainsFunc(waiting, meets) {
			continue
		}
		if !held {
			hold = game.Hold{ID: game.Holds.NextID(a.State), Matter: deadline.Matter, Due: deadline.Due}
		}
		hold.Until, hold.Awaited = max(hold.Until, until), hold.Awaited+1
		a.Record(game.Held{Hold: hold})
		holds = append(holds, hold)
	}
	return holds
}

// ReleaseHolds ends the wait of some holds for an action that has now been done. A deadline
// that awaits no other falls when it is due, or at once if that has passed.
func ReleaseHolds(a *game.Act, ids []int) {
	for _, id := range ids {
		if hold, found := game.Holds.Get(a.State, id); found && hold.Live() {
			a.Record(game.HoldEnded{ID: id, Confirmed: true})
		}
	}
}
