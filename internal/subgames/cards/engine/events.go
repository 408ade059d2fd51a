package engine

import (
	"cmp"
	"slices"
	"strconv"

	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// An event is something that cards can forbid, replace or respond to.
type event struct {
	Kind    effect.EventKind `json:"kind"`
	Seat    int              `json:"seat"`
	Cause   int              `json:"cause"` // Nobody when the rules cause it
	Card    cardID           `json:"card,omitempty"`
	Source  cardID           `json:"source,omitempty"` // whose text causes it
	Number  int              `json:"number,omitempty"`
	Counter string           `json:"counter,omitempty"`
}

// byRule returns the task in which the rules make an event happen count times.
func byRule(kind effect.EventKind, seat, count int) task {
	return task{Kind: happen, Event: event{Kind: kind, Seat: seat, Cause: Nobody}, Count: count}
}

// happen makes one event happen, unless it is forbidden or replaced, and leaves
// the rest of its Count on the agenda.
func (r *run) happen(t task) {
	ev := t.Event
	if t.Count <= 0 {
		return
	}
	if ev.Kind == effect.CardDrawn {
		ev.Card = r.nextDraw(ev.Seat)
	}
	if !r.canHappen(ev) || r.forbidden(ev) {
		r.markShort(t)
		return
	}
	if ev.Cause != Nobody {
		r.Pending.Chain++
	}
	rest := t
	rest.Count--
	sources := r.listeners()
	switch instead := r.replacement(sources, ev); {
	case instead != nil:
		r.markShort(t)
		if ev.Kind == effect.Eliminated {
			r.Players[ev.Seat].Doomed = false
		}
		r.push(*instead, task{Kind: replacing, Slot: instead.Slot, Hold: true}, rest)
	case ev.Kind == effect.Eliminated:
		r.Players[ev.Seat].Doomed = true
	case ev.Kind == effect.CardDrawn && ev.Card == 0:
		r.say("%s must draw from an empty deck.", r.name(ev.Seat))
		t.Kind = refillDeck
		r.push(byRule(effect.DeckEmpty, ev.Seat, 1), t)
	case ev.Kind == effect.GemGained && !hasTrigger(sources, ev.Kind) && !r.keepsPast():
		// No text needs each Gem apart, so they are gained in one step of the chain.
		r.changeGems(ev.Seat, t.Count, "gains")
		r.countDone(t, t.Count)
	default:
		r.push(rest)
		r.occur(ev)
		r.countDone(t, 1, keep([]cardID{ev.Card}, func(id cardID) bool { return id != 0 })...)
		r.queueTriggers(sources, ev)
	}
}

func (r *run) canHappen(ev event) bool {
	switch p := r.Players[ev.Seat]; {
	case p.Out:
		return false
	case ev.Kind == effect.GemLost:
		return p.Gems > 0
	case ev.Kind == effect.CardDiscarded:
		return slices.Contains(p.Hand, ev.Card)
	case ev.Kind == effect.CardDestroyed:
		return r.thing(ev.Card) != nil
	}
	return true
}

// forbidden reports, and says, that a ban stops the event: "can't" beats "can" (B10).
func (r *run) forbidden(ev event) bool {
	inDiscardPhase := ev.Kind == effect.CardDiscarded && ev.Cause == Nobody
	if inDiscardPhase || ev.Kind == effect.AbilityUsed {
		return false // no ban stops the Discard Phase, and a use was checked when it was ordered
	}
	by := r.bannedBy(ev)
	if by != "" {
		r.countRepeat("ban "+by+r.describe(ev), 1, "")
		r.sayRepeated("%s prevents %s.", by, r.describe(ev))
	}
	return by != ""
}

func (r *run) describe(ev event) string {
	name := r.name(ev.Seat)
	switch ev.Kind {
	case effect.GemLost:
		return name + "'s loss of a Gem"
	case effect.GemStolen:
		return "the theft of " + name + "'s Gems"
	case effect.GemGained:
		return name + "'s gain of a Gem"
	case effect.CardDrawn:
		return name + "'s draw"
	case effect.CardDiscarded:
		return name + "'s discard"
	case effect.CardDestroyed:
		return "the destruction of " + r.shownNames([]cardID{ev.Card})[0]
	case effect.CardReturned:
		return "the return of " + r.shownNames([]cardID{ev.Card})[0]
	case effect.ControlTaken:
		return "the taking of " + r.shownNames([]cardID{ev.Card})[0]
	case effect.Won:
		return name + "'s win"
	case effect.TurnSkipped:
		return name + "'s loss of a turn"
	case effect.DeckEmpty:
		return name + "'s loss for an empty deck"
	default:
		return name + "'s elimination"
	}
}

func (r *run) occur(ev event) {
	name, key := r.name(ev.Seat), string(ev.Kind)+strconv.Itoa(ev.Seat)
	switch ev.Kind {
	case effect.GemLost:
		r.changeGems(ev.Seat, -1, "loses")
	case effect.GemGained:
		r.changeGems(ev.Seat, 1, "gains")
	case effect.DeckEmpty:
		r.push(byRule(effect.GemLost, ev.Seat, r.sized(effect.LossSize, ev.Seat, r.number(effect.EmptyDeckLoss, ev.Seat, 1, 0))))
	case effect.CardDrawn:
		r.draw(ev.Seat, ev.Card)
		told := r.countRepeat(key, 1, r.trueName(ev.Card))
		if r.Players[ev.Seat].OpenHand {
			r.sayRepeated("%s draws %s, face up.", name, counted(told.names))
			return
		}
		r.sayRepeated("%s draws %s.", name, some(told.count, "card"))
		r.tell(ev.Seat, "You draw %s.", counted(told.names))
	case effect.CardDiscarded:
		r.noteIfUnseen(ev.Card)
		r.put(ev.Card, moves.Discard, r.owner(ev.Card))
		told := r.countRepeat(key, 1, r.trueName(ev.Card))
		r.sayRepeated("%s discards %s.", name, counted(told.names))
	case effect.CardDestroyed:
		r.noteIfUnseen(ev.Card)
		r.put(ev.Card, moves.Discard, r.owner(ev.Card))
		told := r.countRepeat(key, 1, r.trueName(ev.Card))
		what := counted(told.names)
		if ev.Card.isToken() && len(slices.Compact(slices.Clone(told.names))) == 1 {
			what += agree(told.count, " token", " tokens")
		}
		r.sayRepeated("%s's %s %s destroyed.", name, what, agree(told.count, "is", "are"))
	}
}

// refillDeck goes on with draws that met an empty deck, now that the Gem is lost (B6).
func (r *run) refillDeck(t task) {
	seat := t.Event.Seat
	p := &r.Players[seat]
	if p.Out || p.Gems == 0 {
		r.markShort(t)
		return
	}
	if len(p.Deck)+len(p.Discard) == 0 {
		r.markShort(t)
		r.say("%s has no discard pile to shuffle in, and draws no more.", r.name(seat))
		return
	}
	r.say("%s's discard pile (%s) is shuffled into eir deck.", r.name(seat), some(len(p.Discard), "card"))
	r.sweep(seat, moves.Discard, moves.Deck)
	r.shuffle(seat)
	r.queueTriggers(r.listeners(), event{Kind: effect.DeckShuffled, Seat: seat, Cause: Nobody})
	t.Kind = happen
	r.push(t)
}

// matches reports whether an event fits a source's pattern and passes its condition.
func (r *run) matches(s source, on effect.Event, when *effect.Condition, ev event) bool {
	if on.Kind != ev.Kind || on.Counter != "" && on.Counter != ev.Counter {
		return false
	}
	if ev.Kind == effect.Targeted && (on.Cards != nil) != (ev.Card != 0) {
		return false
	}
	if on.ByAnother && (ev.Cause == Nobody || ev.Cause == ev.Seat) {
		return false
	}
	f := s.frame(ev)
	among := func(p *effect.Players, seat int) bool { return p == nil || slices.Contains(r.players(f, p), seat) }
	fitsPattern := among(on.Who, ev.Seat) && among(on.By, ev.Cause) && r.fits(f, on.Cards, ev.Card)
	return fitsPattern && r.fits(f, on.Source, ev.Source) && (when == nil || r.holds(f, *when))
}

// bannedBy returns the name of a text that forbids the event, if there is one.
func (r *run) bannedBy(ev event) string {
	for _, s := range r.sourcesWith(func(s *effect.Standing) bool { return len(s.Bans) > 0 }) {
		for _, ban := range s.bans() {
			if r.matches(s, ban.On, ban.If, ev) && (ev.Kind == effect.Affected || r.shield(&s.scope, ev.Seat) == "") {
				return r.whose(s.scope)
			}
		}
	}
	return ""
}

// shield returns the name of what keeps another player's text from affecting a seat, if anything does.
func (r *run) shield(text *scope, seat int) string {
	if seat == text.You {
		return ""
	}
	return r.bannedBy(event{Kind: effect.Affected, Seat: seat, Cause: text.You, Source: text.This})
}

// affects reports whether an effect of a text can reach a seat, and says so if not.
func (r *run) affects(text *scope, seat int) bool {
	by := r.shield(text, seat)
	if by != "" {
		r.countRepeat("shield "+by+r.name(seat), 1, "")
		r.sayRepeated("%s keeps %s from affecting %s.", by, text.Title, r.name(seat))
	}
	return by == ""
}

func (r *run) whose(s scope) string { return r.name(s.You) + "'s " + s.Title }

func hasTrigger(sources []source, kind effect.EventKind) bool {
	return slices.ContainsFunc(sources, func(s source) bool {
		return slices.ContainsFunc(s.Triggers, func(t effect.Trigger) bool { return t.On.Kind == kind })
	})
}

// fireTrigger uses a trigger if the event sets it off, and returns the task that runs it.
func (r *run) fireTrigger(s source, index int, ev event) *task {
	trigger, which := s.Triggers[index], slot{Since: s.since, Index: index}
	if !r.matches(s, trigger.On, trigger.If, ev) {
		return nil
	}
	used := r.usesOf(which)
	spent, spentThisTurn := trigger.Once && used.Total > 0, trigger.PerTurn > 0 && used.InTurn >= trigger.PerTurn
	if spent || spentThisTurn || trigger.PerRound && used.Total > 0 && used.Round == r.roundOf(which) {
		return nil
	}
	r.countUse(which)
	own := *s.frame(ev).scope
	own.RunsWhenOut = own.RunsWhenOut || ev.Kind == effect.Eliminated
	t := task{Kind: runTrigger, Scope: r.open(own), Seat: s.subject, Slot: which, Effects: trigger.Do}
	if trigger.Instead {
		t.Event = ev
	}
	return &t
}

// replacement fires the newest replacement for an event that is not already running (B10).
func (r *run) replacement(sources []source, ev event) *task {
	for _, s := range slices.Backward(sources) {
		for index, trigger := range s.Triggers {
			running := func(t task) bool { return t.Kind == replacing && t.Slot == slot{Since: s.since, Index: index} }
			if !trigger.Instead || trigger.On.Kind != ev.Kind || slices.ContainsFunc(r.Pending.Agenda, running) {
				continue
			}
			if t := r.fireTrigger(s, index, ev); t != nil {
				return t
			}
		}
	}
	return nil
}

// queueTriggers fires the triggers that an event sets off. They run at the next checkpoint.
func (r *run) queueTriggers(sources []source, ev event) {
	if ev.Kind != effect.CardPlayed && ev.Kind != effect.CardBinned {
		r.notePast(ev)
	}
	r.Pending.Triggered = append(r.Pending.Triggered, r.fireTriggers(slices.Concat(sources, r.listenerInHand(ev)), ev)...)
}

// fireTriggers returns the tasks of the triggers that an event sets off, oldest first.
func (r *run) fireTriggers(sources []source, ev event) (tasks []task) {
	for _, s := range sources {
		for index, trigger := range s.Triggers {
			if trigger.Instead {
				continue
			}
			if t := r.fireTrigger(s, index, ev); t != nil {
				tasks = append(tasks, *t)
			}
		}
	}
	return tasks
}

// listenerInHand returns the text by which a card sees itself drawn, discarded or removed.
func (r *run) listenerInHand(ev event) []source {
	triggers := r.program(ev.Card).InHand
	if len(triggers) == 0 || r.Turn.Number == 0 {
		return nil
	}
	you := ev.Seat
	if ev.Kind == effect.CardRemoved {
		you = r.owner(ev.Card)
	}
	return []source{{Standing: &effect.Standing{Triggers: triggers}, scope: scope{You: you, This: ev.Card, Title: r.trueName(ev.Card)}, subject: you}}
}

// releaseTriggers runs the waiting triggers: the active player's first, and each
// player's oldest first (B10).
func (r *run) releaseTriggers() {
	if len(r.Pending.Triggered) == 0 {
		return
	}
	order := r.seating()
	rank := func(t task) int { return slices.Index(order, r.scope(t).You) }
	slices.SortStableFunc(r.Pending.Triggered, func(a, b task) int {
		return cmp.Or(rank(a)-rank(b), a.Slot.Since-b.Slot.Since)
	})
	r.push(r.Pending.Triggered...)
	r.Pending.Triggered = nil
}

func (r *run) runTrigger(t task) {
	r.Pending.Chain++
	s := r.scope(t)
	if trap := r.thingSince(t.Slot.Since); trap != nil {
		r.turnFaceUp(trap.Card)
	}
	if t.Slot.Since == 0 && r.isConcealed(s.This) {
		r.recordShown(s.This)
		r.say("Revealed from %s: %s.", r.placeName(r.locate(s.This)), s.Title)
	}
	if s.Title == faceDownCard {
		s.Title = r.trueName(s.This)
	}
	switch {
	case t.Event.Kind == "":
		r.say("%s takes effect.", r.whose(*s))
	case len(t.Effects) == 0:
		r.say("%s prevents %s.", r.whose(*s), r.describe(t.Event))
	default:
		r.say("%s replaces %s.", r.whose(*s), r.describe(t.Event))
	}
	r.push(task{Kind: runEffects, Scope: t.Scope, Seat: t.Seat, Effects: t.Effects})
}
