package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// A run is the engine at work on its own copy of a State.
type run struct {
	State
	setup      *Setup
	report     Report
	repetition repetition

	actor      int  // whose order this is
	unforeseen bool // something has happened that the actor could not foresee
	rehearsal  *rehearsal
	// interrupted is the choice that was awaited when a player conceded.
	interrupted *question

	current     task          // the task being done
	targets     []target      // those that it has chosen
	answersUsed int           // how many of its Answers have been used
	blanking    bool          // blankedThings is at work, and must not ask itself
	working     []effect.Rule // the numbers being worked out, so that none depends on itself
}

// start returns a run that may change its State.
func (b Battle) start(actor int) *run {
	r := b.read()
	r.State, r.actor = b.State.clone(), actor
	r.report.Private = make([][]string, len(r.Players))
	return r
}

// read returns a run for looking only.
func (b Battle) read() *run { return &run{State: b.State, setup: &b.Setup, actor: Nobody} }

func (r *run) battle() Battle { return Battle{*r.setup, r.State} }

// A taskKind says what a task does. The names are stored.
type taskKind string

// Tasks that run card text. They are dropped when a chain runs away.
const (
	runEffects   taskKind = "effects" // run the first of Effects, then the rest
	applyEffect  taskKind = "apply"   // do Effects[0] for Seat
	choosePart   taskKind = "part"    // work out Seat's part in Effects[0]
	applyParts   taskKind = "parts"   // do Effects[0], now that all its parts are known
	finishEffect taskKind = "finish"  // Effects[0] is complete; holds its tally
	repeat       taskKind = "repeat"  // run Effects Count times
	loop         taskKind = "loop"    // run Effects, if Count says that they are due
	bindEach     taskKind = "bind"    // bind a ForEach's name to Seat, or to Cards
	happen       taskKind = "happen"  // Event happens Count times, if nothing stops it
	refillDeck   taskKind = "refill"  // go on with Count draws that met an empty deck
	gainStolen   taskKind = "spoils"  // Seat gains the stolen Gems: the effect's tally, less Count
	runTrigger   taskKind = "trigger" // announce Slot's trigger, and run Effects
	replacing    taskKind = "instead" // marks that Slot's replacement is running
	copyText     taskKind = "copy"    // run the text of Cards[0]
	playFree     taskKind = "free"    // Seat plays Cards[0] for no AP
	eliminate    taskKind = "bury"    // eliminate those of Seats who are still doomed
	resolvePlay  taskKind = "resolve"
	announcePlay taskKind = "announce"
)

// Tasks of the rules themselves, which are never dropped.
const (
	checkpoint  taskKind = "checkpoint" // eliminate players, then run triggers
	finishPlay  taskKind = "played"
	beginTurn   taskKind = "begin_turn"
	drawPhase   taskKind = "draw_phase"
	discardDown taskKind = "discard_down"
	endTurn     taskKind = "end_turn"
	leaveTurn   taskKind = "leave_turn"
)

func (k taskKind) isOfRules() bool {
	return slices.Contains([]taskKind{checkpoint, finishPlay, beginTurn, drawPhase, discardDown, endTurn, leaveTurn}, k)
}

// A task is one step that is still to be taken.
//
// A task makes all its choices before it changes anything. If one must be
// asked, the task goes back on the agenda, and later starts again with the
// Answers that it has so far.
type task struct {
	Kind    taskKind        `json:"kind"`
	Scope   int             `json:"scope,omitempty"` // in pending.Scopes; 0 for a task of the rules themselves
	Seat    int             `json:"seat,omitempty"`  // the Subject
	Effects []effect.Effect `json:"effects,omitempty"`
	Event   event           `json:"event,omitzero"`
	Count   int             `json:"count,omitempty"`
	Cards   []cardID        `json:"cards,omitempty"`
	Seats   []int           `json:"seats,omitempty"`
	Shares  []int           `json:"shares,omitempty"` // each seat's part of a finishEffect's Count
	Slot    slot            `json:"slot,omitzero"`
	Answers [][]int         `json:"answers,omitempty"`
	// Parts are what has been worked out already: each player's in a finishEffect, and Seat's in an applyEffect.
	Parts []part `json:"parts,omitempty"`
	// Passes are what the finishEffect of a ForEach has still to do.
	Passes []task `json:"passes,omitempty"`

	// Tally is the place on the agenda, from 1, of the finishEffect that counts this work.
	Tally   int  `json:"tally,omitempty"`
	Short   bool `json:"short,omitempty"`   // the effect was not done in full
	Hold    bool `json:"hold,omitempty"`    // checkpoints wait until this task is done (B7)
	Paying  bool `json:"paying,omitempty"`  // the effects are a cost
	Aiming  bool `json:"aiming,omitempty"`  // it has chosen a player, and waits for the triggers on that
	Certain bool `json:"certain,omitempty"` // the effects are inside no condition or option
}

// push puts tasks on the agenda, to be done in the order given and before all others.
func (r *run) push(tasks ...task) {
	for _, t := range slices.Backward(tasks) {
		r.Pending.Agenda = append(r.Pending.Agenda, t)
	}
}

// stopped reports whether work must wait, or is at an end.
func (r *run) stopped() bool {
	waiting := r.Pending.Question != nil || r.Pending.Referral != nil
	rehearsalOver := r.rehearsal != nil && (r.unforeseen || r.rehearsal.refusal != nil)
	return r.Over || waiting || rehearsalOver
}

// work does tasks until somebody is awaited.
func (r *run) work() {
	p := &r.Pending
	for !r.stopped() {
		switch {
		case len(p.Agenda) > 0:
			r.step()
		case r.Players[r.Turn.Seat].Out:
			r.push(task{Kind: leaveTurn})
		case r.rehearsal != nil:
			return
		default:
			*p = pending{}
			return
		}
	}
	if r.Over && r.rehearsal == nil {
		*p = pending{}
	}
}

func (r *run) step() {
	p := &r.Pending
	last := len(p.Agenda) - 1
	r.current, r.answersUsed, p.Agenda = p.Agenda[last], 0, p.Agenda[:last]
	if r.abandoned(r.current) {
		return
	}
	r.targets = nil
	r.perform(r.current)
	r.announceTargets()
	switch {
	case p.Question != nil:
		r.push(r.current)
		r.announceQuestion()
	case p.Chain > ChainLimit && !r.stopped():
		r.stopChain()
	}
}

// abandoned reports whether a task runs a cancelled text, or that of a player who is out (p69.15).
func (r *run) abandoned(t task) bool {
	if t.Scope == 0 || t.Kind.isOfRules() || t.Kind == finishEffect {
		return false
	}
	s := r.scope(t)
	return s.Cancelled || r.Players[s.You].Out && !s.RunsWhenOut
}

func (r *run) perform(t task) {
	switch t.Kind {
	case runEffects:
		r.runEffects(t)
	case applyEffect:
		r.applyEffect(t)
	case choosePart:
		r.choosePart(t)
	case applyParts:
		r.applyParts(t)
	case finishEffect:
		r.finishEffect(t)
	case repeat:
		r.repeat(t)
	case loop:
		r.loop(t)
	case bindEach:
		r.bindEach(t)
	case happen:
		r.happen(t)
	case refillDeck:
		r.refillDeck(t)
	case gainStolen:
		r.gainStolen(t)
	case runTrigger:
		r.runTrigger(t)
	case copyText:
		r.copyText(t)
	case playFree:
		r.playFree(t)
	case eliminate:
		r.eliminate(t.Seats)
	case checkpoint:
		r.checkpoint()
	case announcePlay:
		r.announcePlay(r.scope(t))
	case resolvePlay:
		r.resolvePlay(t)
	case finishPlay:
		r.finishPlay(r.scope(t))
	case beginTurn:
		r.beginTurn()
	case drawPhase:
		r.drawPhase()
	case discardDown:
		r.discardDown(t)
	case endTurn:
		r.endTurn()
	case leaveTurn:
		r.leaveTurn()
	case replacing:
	}
}

// A scope is one resolution of one text, with the names that it has bound.
type scope struct {
	You       int                 `json:"you"`
	This      cardID              `json:"this,omitempty"`
	Title     string              `json:"title,omitempty"` // what the public calls the text
	Players   map[string][]int    `json:"players,omitempty"`
	Cards     map[string][]cardID `json:"cards,omitempty"`
	Numbers   map[string]int      `json:"numbers,omitempty"`
	Shares    map[string][]int    `json:"shares,omitempty"` // each seat's part of those Numbers
	Named     string              `json:"named,omitempty"`  // see effect.NamedCard
	NamedAs   effect.Aspect       `json:"named_as,omitempty"`
	Votes     map[string]int      `json:"votes,omitempty"`     // by seatBallot, cardBallot or option
	Done      bool                `json:"done,omitempty"`      // see effect.Done
	Ordered   bool                `json:"ordered,omitempty"`   // the text of the card that an order named
	Aimed     []int               `json:"aimed,omitempty"`     // the seats that it has chosen as targets, if any text watches for that
	Cancelled bool                `json:"cancelled,omitempty"` // in the middle of its resolution
	// RunsWhenOut marks text that outlives its player: a lasting's, or a trigger on eir elimination.
	RunsWhenOut bool `json:"last_words,omitempty"`
}

// open stores a scope and returns its number. Pointers to other scopes go stale.
func (r *run) open(s scope) int {
	if len(r.Pending.Scopes) == 0 {
		r.Pending.Scopes = []scope{{You: Nobody}}
	}
	r.Pending.Scopes = append(r.Pending.Scopes, s)
	return len(r.Pending.Scopes) - 1
}

func (r *run) scope(t task) *scope { return &r.Pending.Scopes[t.Scope] }

// A frame is the standpoint from which selectors and amounts are worked out.
type frame struct {
	*scope
	subject, candidate int
	verb               effect.Verb // what a choice is for
	paying, certain    bool
	// peeking makes a chosen or random pick yield all its candidates, and ask nobody.
	peeking  bool
	withheld []cardID // cards that no selector can find
}

func (r *run) frame(t task) frame {
	f := frame{scope: r.scope(t), subject: t.Seat, candidate: Nobody, paying: t.Paying, certain: t.Certain}
	if len(t.Effects) > 0 {
		f.verb = t.Effects[0].Verb
	}
	return f
}

func (f frame) about(subject int) frame {
	f.subject = subject
	return f
}

// peek returns a frame in which nothing is asked, and no name stays bound.
func (f frame) peek() frame {
	own := *f.scope
	f.scope, f.peeking = &own, true
	return f
}
