package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// A delay ends at the start or the end of one of your later turns.
type delay struct {
	turns int
	edge  fx.EventKind
}

var timer = define[delay]("timer", "")

// turnCounter is what a Thing counts its turns with. So the count is on the board, and goes when the Thing does.
const turnCounter = "turn"

// timerWords reads "after three of your turns, …".
func timerWords() {
	timer.on("after <number> [more] of your [own] turns", func(m *match) delay { return delay{number.of(m), fx.TurnEnd} })
	timer.on("(after|in) (a|<number>) [more] [full|whole|complete] round ['s time|time]", func(m *match) delay {
		return delay{either(m.said("a"), 1, number.of(m)), fx.TurnStart}
	})
	timer.on("(on|at the (<start>|end) of) your (second|third|fourth|fifth) turn (from now|after (this [one]|playing <this>)|with <this> [<in-play>])", func(m *match) delay {
		return delay{ordinal(m), either(m.said("end"), fx.TurnEnd, fx.TurnStart)}
	})
	timer.on("after the (second|third|fourth) [one|time|turn]", func(m *match) delay {
		m.require(m.hasPair("next", []string{"", "", "2", "3", "4"}[ordinal(m)]) && m.follows("your") && m.follows("start", "beginning"))
		return delay{ordinal(m), fx.TurnStart}
	})
	timer.on("(after|in) <number> [more] turns ['s time|time]", func(m *match) delay {
		m.requireOrAdvise(false, "Say whose turns are counted: “after two of your turns”, or “in two rounds”.")
		return delay{}
	})
	const inPlay = "(in play|here|around|on the table|in front of you)"
	timer.on("if (<this>|it) is still "+inPlay+" (at the (<start>|end) of your next turn|<timer>)", func(m *match) delay {
		m.require(m.thing && (m.said("this") || m.from == 0))
		return either(m.said("timer"), timer.of(m), delay{1, either(m.said("end"), fx.TurnEnd, fx.TurnStart)})
	})
	const span = " [for] (<number> of your turns|(a|<number>) [full|whole] round)"
	spanned := func(m *match) delay {
		return delay{either(m.said("a"), 1, number.of(m)), either(m.said("round"), fx.TurnStart, fx.TurnEnd)}
	}
	timer.on("if <this> (survive|last|(stay|remain) "+inPlay+")"+span, func(m *match) delay {
		m.require(m.thing)
		return spanned(m)
	})
	sentence.on("[<this>|it] [only] last [only|for] <number> turns", func(m *match) statement {
		m.requireOrAdvise(false, "Say whose turns are counted: “lasts for two of your turns”, or “lasts two rounds”.")
		return nil
	})
	sentence.on("[<this>|it] [only] last [only] ("+span+"|until [the <start> of] your next turn)", func(m *match) statement {
		d := either(m.said("until"), delay{1, fx.TurnStart}, spanned(m))
		m.require(m.thing && d.turns > 0)
		return func(a *builder) {
			a.countTurns(d, do(fx.Effect{Verb: fx.Destroy, Cards: thisCard()}))
			a.endBlock()
		}
	})
	sentence.on("<timer> [,|:] <body> | <guarded> <timer>", func(m *match) statement {
		d, then := timer.of(m), either(m.said("body"), body.of(m), guarded.of(m))
		m.require(m.said("body") || !anyIs(m.words("guarded"), "and then now ,")) // only the last verb might wait
		drewOne := m.thing && m.hasPair("draw", "a 1") && m.follows("draw") && !m.contains("this")
		m.requireOrAdvise(!drewOne || !m.contains("it"), "“It” could be either card. Write “this”.")
		m.require(d.turns > 0 && !isStanding(then) && (!m.everyone || !m.contains("you", "your")))
		if !m.thing {
			later := turnCue(d.edge, period{span: fx.OnLaterTurn, turns: d.turns, whose: you()}).with(then)
			return func(a *builder) { a.effects(later, false) }
		}
		return func(a *builder) { a.countTurns(d, then) }
	})
}

// afterLastTurn adds the "Then discard this." of a Thing that does something in each of several turns.
func (a *builder) afterLastTurn(repeated fx.Effect, then effects) {
	edge := repeated.Standing.Triggers[0].On.Kind
	if !a.thing || repeated.Who != nil || unwrap(then).Cards == nil || unwrap(then).Cards.Ref != fx.This || edge != fx.TurnStart && edge != fx.TurnEnd {
		a.fail("It is not clear whether this happens each time, or once. Join it to the sentence before, or write “After two of your turns, …”.", "then", "after", "afterward")
		return
	}
	a.countTurns(delay{repeated.Until.Turns, edge}, then)
}

func (a *builder) countTurns(d delay, then effects) {
	ofAnEvent := a.inTrigger != nil && !slices.Contains([]fx.EventKind{fx.TurnStart, fx.TurnEnd}, a.inTrigger.Triggers[0].On.Kind)
	counting := len(gather(a.standing, func(e *fx.Effect) bool { return e.Counter == turnCounter })) > 0
	if a.inAbility != nil || ofAnEvent || counting {
		a.fail("It is not clear from when these turns are counted. If from the playing of this card, put the sentence first.", "after", "in", "on", "at")
	}
	tick := eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.TurnStart, Who: you()}}}
	due := reaching(turnCounter, compare(countersOn(thisCard(), turnCounter), fx.Equal, fx.N(d.turns)))
	if d.edge == fx.TurnEnd {
		due.trigger.On = fx.Event{Kind: fx.TurnEnd, Who: you()}
	}
	a.addStanding(tick.with(do(fx.Effect{Verb: fx.AddCounters, Cards: thisCard(), Counter: turnCounter})))
	a.addStanding(due.with(then))
}
