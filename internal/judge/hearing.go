package judge

import (
	"errors"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// Standing is what is known of how a mail came, and from whom.
type Standing struct {
	Admin  bool
	OnList bool
	// Proven reports whether the mail is known to be its author's (M7). It is
	// asked only when that matters, as it may cost a DNS lookup.
	Proven func() bool
	// Cued says that the mail carries a live token for the act's Cue.
	Cued bool
}

// Trusted is the standing of a list post whose author is certain.
var Trusted = Standing{OnList: true, Proven: func() bool { return true }}

// A Verdict sums up a hearing. What was said about it is in the Act.
type Verdict struct {
	Sentences []string // each command that was meant, in its canonical wording
	Refused   int
	Notes     int  // near misses, and actions sent to the wrong place
	Ordered   bool // Battle orders were run or refused
	Waiting   []Waiting
}

type hearing struct {
	*game.Act
	Standing
	Verdict
	stopped bool // a Battle order has failed, so later ones do not run (B12)
	posted  int  // refusals that the list is told of
}

// Hear runs what was read in the Sender's mail, in written order (T3).
func Hear(a *game.Act, reading sentence.Reading, standing Standing) (Verdict, error) {
	h := &hearing{Act: a, Standing: standing}
	a.Actor = a.Sender
	if reading.Excess != "" {
		h.Refused++
		a.Answer("Your mail was too much to judge").Say("Nothing in it was done. %s", reading.Excess)
		return h.Verdict, nil
	}
	if reading.Preview {
		h.preview(reading)
		return h.Verdict, nil
	}
	h.noteMisses(reading)
	err := h.hearAll(h.checkMoves(reading.Actions))
	h.conclude()
	return h.Verdict, err
}

func (h *hearing) hearAll(actions []sentence.Action) error {
	for i, action := range actions {
		r := h.try(action)
		if errors.Is(r.err, errUnproven) {
			if r = h.rehearse(actions[i : i+1])[0]; r.mayWait() {
				return h.await(actions[i:])
			}
		}
		if err := h.report(r); err != nil {
			return err
		}
	}
	return nil
}

// A result is how one action went.
type result struct {
	sentence.Action      // with its Command resolved, if it could be
	resolved        bool // and its condition met
	actor           game.PlayerID
	stories         []game.Story
	err             error
}

// The ways of not running that are no refusal under the rules.
var (
	errUnmet    = errors.New("its condition does not hold")
	errOffList  = errors.New("it was not sent to the list")
	errUnproven = errors.New("it needs proof")
	errStopped  = errors.New("an earlier order failed")
)

// try performs an action, and undoes it unless it succeeds.
func (h *hearing) try(action sentence.Action) result {
	r := result{Action: action, actor: h.Sender}
	mark := h.Mark()
	if r.err = h.perform(&r); r.err == nil {
		for _, happening := range h.Since(mark) {
			r.stories = append(r.stories, happening.Story)
		}
		r.err = h.withinCue(r)
	}
	if h.Failed = nil; r.err != nil {
		h.Undo(mark)
		if _, refused := errors.AsType[*game.Refusal](r.err); refused {
			h.Failed = r.Command
		}
	}
	h.Actor, h.Reason = h.Sender, ""
	return r
}

func (h *hearing) perform(r *result) error {
	if err := h.chooseActor(r); err != nil {
		return err
	}
	if err := h.resolve(r); err != nil {
		return err
	}
	terms := r.Command.Terms()
	if err := h.admit(terms); err != nil {
		return err
	}
	// Only now is it known what a bare "I accept." accepts.
	if h.Mode == game.Earnest && h.lacksProof(r.Action) {
		return errUnproven
	}
	if h.OnList && !terms.Discreet {
		h.Reason = r.Reason
	}
	if err := r.Command.Perform(h.Act); err != nil {
		return err
	}
	h.signCorrection(*r)
	return nil
}

// resolve fills in what the action leaves unsaid, and tests its condition (M4).
func (h *hearing) resolve(r *result) (err error) {
	if resolver, ok := r.Command.(game.Resolver); ok {
		var full game.Command
		if full, err = resolver.Resolve(h.Act); err == nil {
			r.Command = full
		}
	}
	if r.Guard != nil && !errors.Is(err, game.ErrNotMeant) {
		if holds, undecided := r.Guard(h.Act, r.Command); undecided != nil || !holds {
			return errors.Join(undecided, errUnmet)
		}
	}
	r.resolved = err == nil
	return err
}

// report says what became of an action. It returns only an error that is no
// judgement of the action, and that spoils the whole mail.
func (h *hearing) report(r result) error {
	if errors.Is(r.err, game.ErrNotMeant) {
		return nil
	}
	if !errors.Is(r.err, errUnmet) {
		h.Sentences = append(h.Sentences, canonical(r.Action))
	}
	order := r.Command.Terms().Forum == game.Order
	h.Ordered = h.Ordered || order
	var refusal *game.Refusal
	switch {
	case errors.As(r.err, &refusal):
		h.Refused++
		h.stopped = h.stopped || order
		h.tellRefusal(r, refusal)
	case errors.Is(r.err, errUnmet), errors.Is(r.err, errStopped):
		h.tellSkipped(r)
	case errors.Is(r.err, errOffList):
		h.Notes++
		h.tellOffList(r)
	default:
		return r.err
	}
	return nil
}

func (h *hearing) conclude() {
	switch {
	case h.posted == 1:
		h.Mention("%s {has|has had} an action refused", h.Name(h.Sender))
	case h.posted > 1:
		h.Mention("%s {has|has had} %d actions refused", h.Name(h.Sender), h.posted)
	}
	if !h.stopped {
		return
	}
	h.Ordered = true
	for _, subgame := range h.Subgames {
		if subgame.Refused != nil && h.Sender != 0 {
			subgame.Refused(h.Act)
		}
	}
}

func canonical(action sentence.Action) string {
	if action.For != "" {
		return "On behalf of " + action.For + ", " + action.Command.Sentence()
	}
	return action.Command.Sentence()
}
