package engine

import (
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game/notice"
)

// A questionKind says what a question's options are.
type questionKind string

const (
	aboutPlayers questionKind = "players"
	aboutCards   questionKind = "cards"
	aboutOptions questionKind = "options"
	aboutWhether questionKind = "whether"
	aboutNumbers questionKind = "numbers"
)

// A question is a choice that a player must make. About and Fallback are public,
// and never depend on hidden cards. The rest is for that player alone.
type question struct {
	Seat     int          `json:"seat"`
	Kind     questionKind `json:"sort"`
	About    string       `json:"about"`    // follows "choose"
	Fallback string       `json:"fallback"` // the default, in words
	Card     cardID       `json:"card,omitempty"`
	Discard  bool         `json:"discard,omitempty"` // "I discard" answers it
	Hidden   bool         `json:"hidden,omitempty"`  // the options are in a hand or a deck
	Secret   bool         `json:"secret,omitempty"`  // the answer is a vote or a bid, and is not told at once
	Options  []option     `json:"options"`
	Least    int          `json:"least"`
	Most     int          `json:"most"`
	Default  []int        `json:"default,omitempty"`
	Given    []hint       `json:"given,omitempty"` // the first part of an answer
}

// An option is one possible answer: a seat, a card, a branch, or yes or no.
type option struct {
	Value  int      `json:"value"`
	Label  string   `json:"label"`
	Names  []string `json:"names,omitempty"` // what else a card may be called
	Holder int      `json:"holder,omitempty"`
	Like   string   `json:"like,omitempty"` // the same for cards that nothing tells apart
}

// An askRule says what to do about a question that the order did not answer.
type askRule struct {
	forced bool // everyone can see that there is only one answer, so it is taken
	needed bool // it is a target or a cost, without which an order is refused (B11)
}

// earlierAnswer returns the answer that the current task already has for its next pick.
// While work is stopped, every pick is settled with nothing.
func (r *run) earlierAnswer() (values []int, settled bool) {
	if r.stopped() {
		return nil, true
	}
	if r.answersUsed == len(r.current.Answers) {
		return nil, false
	}
	r.answersUsed++
	return r.current.Answers[r.answersUsed-1], true
}

func (r *run) remember(values []int) []int {
	r.current.Answers = append(slices.Clip(r.current.Answers), values)
	r.answersUsed++
	return values
}

// ask answers a question from the player's order if it can, and otherwise pauses the Battle.
func (r *run) ask(f frame, q question, how askRule) []int {
	if r.stopped() {
		return nil
	}
	if !r.isLiving(q.Seat) {
		return r.remember(q.Default)
	}
	if f.Title != faceDownCard || f.You == q.Seat {
		q.Card = f.This
	}
	// What a player names with an order is for eir own cards, or for the text that asked.
	// A secret is always asked for in private, as the order may have been public.
	mine := func(h hint) bool {
		return !q.Secret && h.By == q.Seat && (f.You == q.Seat || h.Scope == r.current.Scope)
	}
	hints := keep(r.Pending.Hints, mine)
	values, rest, complete := q.match(hints)
	if complete {
		r.Pending.Hints = append(slices.DeleteFunc(r.Pending.Hints, mine), rest...)
		if !how.forced {
			r.announceAnswer(q, values)
		}
		return r.remember(values)
	}
	ownOrder := r.mayRefuse(f) && q.Seat == r.actor
	misnamed := q.Discard && slices.ContainsFunc(hints, func(h hint) bool { return h.Discard })
	switch {
	case how.forced:
		if ownOrder {
			r.rehearsal.unnamed = &q
		}
		return r.remember(q.Default)
	case ownOrder && (how.needed || misnamed):
		r.rehearsal.refusal = refuse("B11", "Name %s. %s", q.About, q.offer())
		if wrong := first(rest, q.isWrong); wrong != nil {
			r.rehearsal.refusal = q.refuseHint(*wrong)
		}
		r.rehearsal.refusal.unanswered = &q
	default:
		r.Pending.Question = &q
	}
	return nil
}

// isWrong reports whether a hint is meant for this kind of question, and is none of its options.
func (q question) isWrong(h hint) bool {
	return q.isMeantBy(h) && !slices.ContainsFunc(q.Options, func(o option) bool { return o.calledBy(h) })
}

func (q question) isMeantBy(h hint) bool {
	return !h.Used && h.namesPlayer() == (q.Kind == aboutPlayers) && h.Discard == q.Discard
}

func (q question) refuseHint(h hint) *Refusal {
	return refuse("B11", "Name %s. %s", q.About, withStop(strings.TrimSuffix(q.offer(), ".")+", but not "+h.Text))
}

func (r *run) announceQuestion() {
	q := r.Pending.Question
	if was := r.interrupted; was != nil && was.Seat == q.Seat && was.About == q.About {
		return
	}
	r.Waits++
	r.say("%s must choose %s.", r.name(q.Seat), q.About)
}

// announceAnswer tells the public of a choice. Chosen cards are left out, because
// the effect will say what becomes of them.
func (r *run) announceAnswer(q question, values []int) {
	switch name, labels := r.name(q.Seat), q.labels(values); {
	case q.Secret:
		r.say("%s has chosen in secret.", name)
	case q.Kind == aboutPlayers:
		r.say("%s targets %s.", name, labels[0])
	case q.Kind == aboutOptions:
		r.say("%s chooses option %s: %s", name, labels[0], withStop(q.Options[values[0]].Names[0]))
	case q.Kind == aboutWhether && values[0] == no:
		r.say("%s chooses not to.", name)
	case len(values) == 0:
		r.say("%s chooses nothing.", name)
	}
}

func (q question) labels(values []int) []string {
	return each(values, func(value int) string {
		return first(q.Options, func(o option) bool { return o.Value == value }).Label
	})
}

// offer says what the player may answer.
func (q question) offer() string {
	labels := each(q.Options, func(o option) string {
		if q.Kind == aboutOptions {
			return fmt.Sprintf("%s (%s)", o.Label, o.Names[0])
		}
		return o.Label
	})
	switch {
	case q.Kind == aboutNumbers:
		return fmt.Sprintf("You may choose from %s to %s.", labels[0], labels[len(labels)-1])
	case q.Most > 1 && q.Least == 0:
		return withStop(fmt.Sprintf("You may choose nothing, or up to %d of these: %s", q.Most, counted(labels)))
	case q.Most > 1:
		return withStop(fmt.Sprintf("You may choose %d of these: %s", q.Most, counted(labels)))
	case q.Least == 0:
		labels = append(labels, "nothing")
	}
	return withStop("You may choose " + notice.Or(slices.Compact(labels)))
}

// answer takes a player's answer to the awaited choice, or its default.
func (r *run) answer(o Order) *Refusal {
	q := r.Pending.Question
	if q == nil || q.Seat != o.Seat {
		return refuse("B13", "No choice of yours is awaited. %s", r.waitingFor())
	}
	if o.Kind == Default {
		r.takeDefault()
		return nil
	}
	hints := slices.Concat(q.Given, r.hints(o))
	for i := range hints {
		hints[i].Scope = r.paused().Scope
		if q.Kind == aboutCards && !hints[i].namesPlayer() {
			hints[i].Discard = q.Discard // "I choose" will do for "I discard"
		}
	}
	values, rest, complete := q.match(hints)
	rest = keep(rest, func(h hint) bool { return !h.Used })
	switch {
	case !complete && len(rest) == 0 && len(values) > len(q.Given):
		partial := *q
		partial.Given, r.Pending.Question = hints, &partial
		r.tell(o.Seat, "You have chosen %s, and must choose %d more.", counted(q.labels(values)), q.Least-len(values))
	case !complete || slices.ContainsFunc(rest, q.isSurplus):
		return refuse("B13", "Choose %s. %s", q.About, q.offer())
	default:
		r.Pending.Hints = append(r.Pending.Hints, rest...)
		r.resume(values)
	}
	return nil
}

// isSurplus reports whether a hint is one answer too many, and not for a later choice.
func (q question) isSurplus(h hint) bool {
	if q.Kind == aboutCards {
		return !h.namesPlayer()
	}
	_, found, spent := q.matchOne(h)
	return found && spent
}

// paused returns the task that asked the awaited question.
func (r *run) paused() *task { return &r.Pending.Agenda[len(r.Pending.Agenda)-1] }

func (r *run) takeDefault() {
	q := r.Pending.Question
	r.say("%s's choice is made by default.", r.name(q.Seat))
	r.resume(q.Default)
}

// resume gives the paused task its answer.
func (r *run) resume(values []int) {
	r.announceAnswer(*r.Pending.Question, values)
	paused := r.paused()
	paused.Answers = append(slices.Clip(paused.Answers), values)
	r.Pending.Question = nil
	r.Waits++
}
