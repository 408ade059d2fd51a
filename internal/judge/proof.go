package judge

import (
	"errors"
	"reflect"
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// Waiting is an action that will run once its author confirms it (M7).
type Waiting struct {
	Source   string `json:"source"`   // as written
	Sentence string `json:"sentence"` // as understood
	Reason   string `json:"-"`
	// Pinned says that Sentence is complete, and the only thing that a
	// confirmation can do.
	Pinned bool `json:"pinned,omitempty"`
	// Matters are those in which it would act, whose deadlines wait for it.
	Matters []game.Matter `json:"-"`
}

// lacksProof reports whether an action needs proof of its author, and has none.
func (j *judging) lacksProof(action sentence.Action) bool {
	terms := action.Command.Terms()
	switch {
	case terms.Forum == game.Question, terms.Forum == game.OnList && !j.OnList:
		return false
	case terms.Forum == game.Order && j.Cued && action.For == "":
		return false
	}
	powerful := terms.Proof || terms.Office != "" || action.For != ""
	needed := powerful || !j.OnList || j.Player(j.Sender).ProveAll
	return needed && !j.Proven()
}

// withinCue keeps the token for one matter from giving orders in another.
func (j *judging) withinCue(r result) error {
	if !j.Cued || !isOrder(r.Action) {
		return nil
	}
	for _, story := range r.stories {
		for _, matter := range story.About {
			if another := matter.Kind == j.Cue.Matter.Kind && matter != j.Cue.Matter; another && !j.Proven() {
				return game.Refuse("M7", "You answered a mail about %s. Answer the one about %s, or post on the list.", j.Cue.Matter, matter)
			}
		}
	}
	return nil
}

// rehearse finds how actions would go, and leaves no trace.
func (j *judging) rehearse(actions []sentence.Action) []result {
	mark, mode, failed := j.Mark(), j.Mode, j.Failed
	j.Mode = game.Rehearsal
	results := make([]result, len(actions))
	for i, action := range actions {
		results[i] = j.try(action)
	}
	j.Undo(mark)
	j.Mode, j.Failed = mode, failed
	return results
}

// mayWait reports whether a rehearsed action is worth a confirmation. An order
// always is once its matter is known, as a refusal now would give away secrets.
func (r result) mayWait() bool {
	skipped := errors.Is(r.err, errStopped) || errors.Is(r.err, game.ErrNotMeant)
	return r.err == nil || isOrder(r.Action) && r.resolved && !skipped
}

// holdForProof holds back the first action, which lacks proof, and those after it. Any
// that need no proof still run now, unless they would go differently for running first.
func (j *judging) holdForProof(actions []sentence.Action) error {
	inOrder := j.rehearse(actions)
	var needNoProof []sentence.Action
	for i, r := range inOrder {
		if !j.lacksProof(r.Action) {
			needNoProof = append(needNoProof, actions[i])
		}
	}
	early, dependent := j.rehearse(needNoProof), false
	for i, r := range inOrder {
		if !j.lacksProof(r.Action) {
			dependent = dependent || !early[0].sameAs(r)
			early = early[1:]
			if !dependent {
				if r = j.try(actions[i]); !errors.Is(r.err, errUnproven) {
					if err := j.report(r); err != nil {
						return err
					}
					continue
				}
			}
		}
		if !errors.Is(r.err, game.ErrNotMeant) {
			j.Waiting = append(j.Waiting, r.waiting())
		}
	}
	return nil
}

func (r result) sameAs(other result) bool {
	return (r.err == nil) == (other.err == nil) && reflect.DeepEqual(r.stories, other.stories)
}

func (r result) waiting() Waiting {
	w := Waiting{Source: r.Source, Sentence: canonical(r.Action), Reason: r.Reason, Pinned: r.resolved}
	if order, ok := r.Command.(game.OrderChecker); ok {
		// Whether it would succeed depends on secrets, and a hold is public.
		w.Matters = []game.Matter{order.Matter()}
		return w
	}
	for _, story := range r.stories {
		w.Matters = append(w.Matters, story.About...)
	}
	return w
}

// Confirmed picks out of a mail, read again, the actions that awaited proof. Each
// is bound to the sentence that its author was shown.
func Confirmed(reading sentence.Reading, waiting []Waiting) sentence.Reading {
	var confirmed sentence.Reading
	rest := reading.Actions
	for _, w := range waiting {
		i := slices.IndexFunc(rest, func(action sentence.Action) bool { return action.Source == w.Source })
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
	action.Guard = func(a *game.Act, command game.Command) (bool, error) {
		if now := canonical(sentence.Action{Command: command, For: written.For}); w.Pinned && now != w.Sentence {
			return false, game.Refuse("M7", "The game has moved on, and this no longer means what you confirmed. Send it again if you still want it.")
		}
		if written.Guard == nil {
			return true, nil
		}
		return written.Guard(a, command)
	}
	return action
}

// HoldDeadlines makes the deadlines that waiting actions would meet wait for
// them, until a time. A deadline is held only once (M7).
func (j *Judge) HoldDeadlines(a *game.Act, waiting []Waiting, until game.Time) {
	for _, deadline := range j.deadlines(a.State) {
		meets := func(w Waiting) bool { return slices.Contains(w.Matters, deadline.Matter) }
		if _, held := a.Hold(deadline); !held && deadline.Due < until && slices.ContainsFunc(waiting, meets) {
			a.Record(game.Held{Hold: game.Hold{ID: game.Holds.NextID(a.State), Matter: deadline.Matter, Due: deadline.Due, Until: until}})
		}
	}
}
