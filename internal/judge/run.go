package judge

import (
	"errors"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// Provenance is what is known of how a mail came, and from whom.
type Provenance struct {
	Admin  bool
	OnList bool
	// Proven reports whether the mail is known to be its author's (M7). It is
	// asked only when that matters, as it may cost a DNS lookup.
	Proven func() bool
	// Cued says that the mail carries a live token for the act's Cue.
	Cued bool
}

// Trusted is the provenance of a list post whose author is certain.
var Trusted = Provenance{OnList: true, Proven: func() bool { return true }}

// A Verdict sums up one mail. What was said about it is in the Act.
type Verdict struct {
	Sentences []string // each command that was meant, in its canonical wording
	Refused   int
	Notes     int  // near misses, and actions sent to the wrong place
	Ordered   bool // orders were run or refused
	Waiting   []Waiting
}

// A judging is the work on one mail.
type judging struct {
	*game.Act
	Provenance
	Verdict
	stopped bool // an order has failed, so later ones do not run
	posted  int  // refusals that the list is told of
}

// Run runs what was read in the Sender's mail, in written order (T3).
func Run(a *game.Act, reading sentence.Reading, from Provenance) (Verdict, error) {
	j := &judging{Act: a, Provenance: from}
	a.Actor = a.Sender
	if reading.Excess != "" {
		j.Refused++
		a.Answer("Your mail was too much to judge").Say("Nothing in it was done. %s", reading.Excess)
		return j.Verdict, nil
	}
	if reading.Preview {
		j.preview(reading)
		return j.Verdict, nil
	}
	j.reportMisses(reading)
	err := j.runAll(j.checkOrders(reading.Actions))
	j.conclude()
	return j.Verdict, err
}

func (j *judging) runAll(actions []sentence.Action) error {
	for i, action := range actions {
		r := j.try(action)
		if errors.Is(r.err, errUnproven) {
			if r = j.rehearse(actions[i : i+1])[0]; r.mayWait() {
				return j.holdForProof(actions[i:])
			}
		}
		if err := j.report(r); err != nil {
			return err
		}
	}
	return nil
}

// A result is how one action went.
type result struct {
	sentence.Action      // with its Command resolved, if it could be
	resolved        bool // its Command is in full, and its condition holds
	actor           game.PlayerID
	stories         []game.Story
	err             error
}

// These say why an action did not run, when the rules did not refuse it.
var (
	errUnmet    = errors.New("its condition does not hold")
	errOffList  = errors.New("it was not sent to the list")
	errUnproven = errors.New("it needs proof")
	errStopped  = errors.New("an earlier order failed")
)

// try performs an action, and undoes it unless it succeeds.
func (j *judging) try(action sentence.Action) result {
	r := result{Action: action, actor: j.Sender}
	mark := j.Mark()
	if r.err = j.perform(&r); r.err == nil {
		for _, recorded := range j.Since(mark) {
			r.stories = append(r.stories, recorded.Story)
		}
		r.err = j.withinCue(r)
	}
	if j.Failed = nil; r.err != nil {
		j.Undo(mark)
		if _, refused := errors.AsType[*game.Refusal](r.err); refused {
			j.Failed = r.Command
		}
	}
	j.Actor, j.Reason = j.Sender, ""
	return r
}

func (j *judging) perform(r *result) error {
	if err := j.chooseActor(r); err != nil {
		return err
	}
	if err := j.resolve(r); err != nil {
		return err
	}
	terms := r.Command.Terms()
	if err := j.checkTerms(terms); err != nil {
		return err
	}
	// Only now is it known what a bare "I accept." accepts.
	if j.Mode == game.Real && j.lacksProof(r.Action) {
		return errUnproven
	}
	if j.OnList && !terms.Discreet {
		j.Reason = r.Reason
	}
	if err := r.Command.Perform(j.Act); err != nil {
		return err
	}
	j.attribute(*r)
	return nil
}

// resolve fills in what the action leaves unsaid, and tests its condition (M4).
func (j *judging) resolve(r *result) (err error) {
	if resolver, ok := r.Command.(game.Resolver); ok {
		var full game.Command
		if full, err = resolver.Resolve(j.Act); err == nil {
			r.Command = full
		}
	}
	if r.Guard != nil && !errors.Is(err, game.ErrNotMeant) {
		if holds, undecided := r.Guard(j.Act, r.Command); undecided != nil || !holds {
			return errors.Join(undecided, errUnmet)
		}
	}
	r.resolved = err == nil
	return err
}

// report says what became of an action. It returns an error only if the program
// failed, and then the whole mail must be undone.
func (j *judging) report(r result) error {
	if errors.Is(r.err, game.ErrNotMeant) {
		return nil
	}
	if !errors.Is(r.err, errUnmet) {
		j.Sentences = append(j.Sentences, canonical(r.Action))
	}
	order := r.Command.Terms().Forum == game.Order
	j.Ordered = j.Ordered || order
	var refusal *game.Refusal
	switch {
	case errors.As(r.err, &refusal):
		j.Refused++
		j.stopped = j.stopped || order
		j.tellRefusal(r, refusal)
	case errors.Is(r.err, errUnmet), errors.Is(r.err, errStopped):
		j.tellSkipped(r)
	case errors.Is(r.err, errOffList):
		j.Notes++
		j.tellOffList(r)
	default:
		return r.err
	}
	return nil
}

func (j *judging) conclude() {
	switch {
	case j.posted == 1:
		j.Mention("%s {has|has had} an action refused", j.Name(j.Sender))
	case j.posted > 1:
		j.Mention("%s {has|has had} %d actions refused", j.Name(j.Sender), j.posted)
	}
	if !j.stopped {
		return
	}
	j.Ordered = true
	for _, subgame := range j.Subgames {
		if subgame.Refused != nil && j.Sender != 0 {
			subgame.Refused(j.Act)
		}
	}
}

func canonical(action sentence.Action) string {
	if action.For != "" {
		return "On behalf of " + action.For + ", " + action.Command.Sentence()
	}
	return action.Command.Sentence()
}
