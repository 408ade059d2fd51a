package judge

import (
	"cmp"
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
	// Confirmed says that the author has said yes to these very actions.
	Confirmed bool
}

// Trusted is the provenance of a list post whose author is certain.
var Trusted = Provenance{OnList: true, Proven: func() bool { return true }}

// A Verdict sums up one mail. What was said about it is in the Act.
type Verdict struct {
	Sentences []string // each command that was meant and was judged, in its canonical wording
	Asks      []string // each command that was not, as it is in doubt or waits for a yes
	Refused   int
	Notes     int  // near misses, and actions sent to the wrong place
	Skipped   int  // actions whose condition failed, or that a failed order stopped
	Ordered   bool // orders were run, refused or not understood
	Waiting   []Waiting
	Misses    []sentence.Miss // with only the suggestions that were made
}

// A judging is the work on one mail.
type judging struct {
	*game.Act
	Provenance
	Verdict
	judge       *Judge
	stopped     bool // an order has failed, so later ones do not run
	unread      bool // a sentence was not read, so no order runs (M10)
	turnInDoubt bool // an order is in doubt, so all of them wait (M8)
	rehearsing  bool // actions are tried as though their author had said yes
	full        bool // a cap on what one mail can draw has been reached
	posted      int  // refusals that the list is told of
}

// Run runs what was read in the Sender's mail, in written order (T3).
func (j *Judge) Run(a *game.Act, reading sentence.Reading, from Provenance) (Verdict, error) {
	return (&judging{judge: j, Act: a, Provenance: from}).run(reading)
}

func (j *judging) run(reading sentence.Reading) (Verdict, error) {
	j.Actor = j.Sender
	if reading = withinBulk(reading); reading.Excess != "" {
		j.Refused++
		j.Answer("Your mail was too much to judge").Say("Nothing in it was done. %s", reading.Excess)
		return j.Verdict, nil
	}
	reading.Actions = j.divert(reading.Actions)
	if reading.Preview {
		j.preview(reading)
		return j.Verdict, nil
	}
	notes := j.tellMisses(reading)
	j.turnInDoubt = j.doubtsTurn(reading.Actions)
	var earlier Language
	if reading.Text != "" {
		earlier = j.judge.Language(j.State, j.Sender)
	}
	err := j.runAll(j.checkOrders(reading.Actions))
	if reading.Text != "" {
		j.tellNewlyRead(earlier, reading.Text)
	}
	j.suggest(notes)
	j.conclude()
	return j.Verdict, err
}

func (j *judging) runAll(actions []sentence.Action) error {
	for i, action := range actions {
		r := j.try(action)
		if errors.Is(r.err, errNeedsYes) {
			if r = j.rehearse(actions[i : i+1])[0]; r.err == nil {
				return j.hold(actions, i)
			}
			j.Failed = r.Command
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
	errNeedsYes = errors.New("it is in doubt, or needs proof")
	errStopped  = errors.New("another order failed or was not understood")
)

// try performs an action, and undoes it unless it succeeds.
func (j *judging) try(action sentence.Action) result {
	r := result{Action: action, actor: j.Sender}
	mark := j.Mark()
	if r.err = j.perform(&r); r.err == nil {
		for _, recorded := range j.Since(mark) {
			r.stories = append(r.stories, recorded.Story)
		}
	}
	if j.Failed = nil; r.err != nil {
		j.Undo(mark)
		if refusal, refused := errors.AsType[*game.Refusal](r.err); refused {
			if j.Failed = r.Command; refusal.Then != nil {
				refusal.Then(j.Act)
			}
		}
	}
	if !errors.Is(r.err, errNeedsYes) { // it will be rehearsed, after the same command as now
		j.Before = j.resultOf(r)
	}
	j.Actor, j.Reason = j.Sender, ""
	return r
}

func (j *judging) resultOf(r result) game.Result {
	switch {
	case j.rehearsing && j.needsYes(r.Action), j.inDoubt(r.Action):
		return game.NoResult
	case r.err == nil:
		return game.Succeeded
	case j.Failed != nil:
		return game.Refused
	case errors.Is(r.err, errUnmet):
		return game.Unmet
	}
	return game.NoResult
}

// admit settles what an action means, and whether the Sender may give it.
func (j *judging) admit(r *result) error {
	if err := j.chooseActor(r); err != nil {
		return err
	}
	if err := j.resolve(r); err != nil {
		return err
	}
	return j.checkTerms(r.Command.Terms())
}

func (j *judging) perform(r *result) error {
	if j.capReached() != "" {
		return errNoRoom
	}
	if err := j.admit(r); err != nil {
		return err
	}
	// Only now is it known what a bare "I accept." accepts.
	if !j.rehearsing && j.needsYes(r.Action) {
		return errNeedsYes
	}
	if err := j.withinCue(r.Command); err != nil {
		return err
	}
	if j.OnList && !r.Command.Terms().Discreet {
		j.Reason = r.Reason
	}
	if err := r.Command.Perform(j.Act); err != nil {
		return err
	}
	j.attribute(*r)
	j.Reason = ""
	return j.React()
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
		holds, failure := r.Guard(j.Act, r.Command)
		if doubt := doubtOf(failure); doubt != "" {
			r.Doubt = cmp.Or(r.Doubt, doubt)
		} else if failure != nil || !holds {
			return errors.Join(failure, errUnmet)
		}
	}
	r.resolved = err == nil
	return err
}

// report says what became of an action. It returns an error only if the program
// failed, and then the whole mail must be undone.
func (j *judging) report(r result) error {
	order := isOrder(r.Action)
	if errors.Is(r.err, game.ErrNotMeant) {
		if amongOrders := order && j.Ordered; j.Confirmed && !amongOrders {
			j.tellLapsed(r)
		}
		return nil
	}
	if errors.Is(r.err, errNoRoom) {
		j.tellNoRoom(r)
		return nil
	}
	j.list(r)
	j.Ordered = j.Ordered || order
	var refusal *game.Refusal
	switch {
	case errors.As(r.err, &refusal):
		j.Refused++
		j.stopped = j.stopped || order
		if j.inDoubt(r.Action) {
			j.tellFutile(r, refusal)
		} else {
			j.tellRefusal(r, refusal)
		}
	case errors.Is(r.err, errUnmet), errors.Is(r.err, errStopped):
		j.Skipped++
		j.tellSkipped(r)
	case errors.Is(r.err, errOffList):
		j.Notes++
		j.tellOffList(r)
	default:
		return r.err
	}
	return nil
}

// list adds an action to the verdict's sentences or its asks.
func (j *judging) list(r result) {
	switch {
	case errors.Is(r.err, errUnmet), j.unread && isOrder(r.Action):
	case j.inDoubt(r.Action):
		j.Asks = append(j.Asks, canonical(r.Action))
	default:
		j.Sentences = append(j.Sentences, canonical(r.Action))
	}
}

func (j *judging) conclude() {
	switch {
	case j.posted == 1:
		j.Mention("%s {has|has had} an action refused", j.Name(j.Sender))
	case j.posted > 1:
		j.Mention("%s {has|has had} %d actions refused", j.Name(j.Sender), j.posted)
	}
	if turnFailed := j.stopped && j.Ordered; !turnFailed {
		return
	}
	for _, subgame := range j.Subgames {
		if subgame.Refused != nil && j.Sender != 0 {
			subgame.Refused(j.Act)
		}
	}
}

func canonical(action sentence.Action) string { return onBehalf(action.For, action.Command.Sentence()) }

func onBehalf(player, line string) string {
	if player == "" {
		return line
	}
	return "On behalf of " + player + ", " + line
}
