package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

// An eventClause is the "when" half of a trigger.
type eventClause struct {
	trigger fx.Trigger
	also    []fx.Event // further events that set it off
	until   *fx.Duration
	whose   *fx.Players
}

// with completes the trigger.
func (c eventClause) with(then effects) effects {
	c.trigger.Do = then
	s := fx.Standing{Triggers: []fx.Trigger{c.trigger}}
	for _, e := range c.also {
		c.trigger.On = e
		s.Triggers = append(s.Triggers, c.trigger)
	}
	return do(fx.Effect{Verb: fx.Lasting, Standing: &s, Until: c.until, Who: c.whose})
}

// eventWords reads things that happen. The rule <doing> is what a player does, and
// serves for "whenever e draws" and for "e can't draw".
func eventWords() {
	const gems = "([a|any|one or more|one of <poss>] <gem>|1 <gems-implied>)"
	of := func(kind fx.EventKind) []fx.Event { return []fx.Event{{Kind: kind}} }
	toCards := func(kind fx.EventKind) func(*match) []fx.Event {
		return func(m *match) []fx.Event {
			c := merge(m, cards.of(m), class.of(m))
			m.require(c.Of == nil)
			return []fx.Event{{Kind: kind, Cards: matcher(m, c)}}
		}
	}
	doing.on("play (<cards>|[any more|any other] <class>|anything [else])", toCards(fx.CardPlayed))
	doing.on("draw [<cards>|<class>]", toCards(fx.CardDrawn))
	doing.on("(discard|be (made|forced) to discard) [<cards>|<class>]", toCards(fx.CardDiscarded))
	doing.is("lose "+gems+" | have "+gems+" destroyed", of(fx.GemLost))
	doing.is("(gain|get|regain) "+gems, of(fx.GemGained))
	doing.is("gain or lose "+gems+" | lose or gain "+gems, append(of(fx.GemGained), of(fx.GemLost)...))
	doing.is("(use|activate) [a|any] [activated] ability", of(fx.AbilityUsed))
	doing.is("roll (a die|dice)", of(fx.DieRolled))
	doing.is("draw from a empty deck | run out of card to draw", of(fx.DeckEmpty))
	doing.is("(is|be) eliminated | lose <battle>", of(fx.Eliminated))

	const aux = "[would [next]|next [would]|is about to|tries to|attempts to]"
	event.on("<players> "+aux+" <doing> [or <doing>]", func(m *match) eventClause {
		events := slices.Concat(doing.of(m), doing.nth(m, 1))
		for i := range events {
			events[i].Who = players.of(m)
		}
		return cueOf(m, events...)
	})
	event.on("<players> "+aux+" lose <poss> last <gem>", func(m *match) eventClause {
		c := cueOf(m, fx.Event{Kind: fx.GemLost, Who: players.of(m)})
		m.requireOrAdvise(c.trigger.Instead, "By then e is eliminated. Write “would lose eir last Gem”.")
		c.trigger.If = compare(&fx.Amount{Measure: fx.Gems, Who: boundTo(fx.EventSubject)}, fx.Equal, fx.N(1))
		return c
	})
	event.on("<players> play (<poss>|a) (first|second|third|fourth) card (in a turn|of (the|a) turn|<each-turn>)", func(m *match) eventClause {
		played := &fx.Amount{Measure: fx.CardsPlayed, Who: boundTo(fx.EventSubject)}
		return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.CardPlayed, Who: players.of(m)}, If: compare(played, fx.Equal, fx.N(ordinal(m)-1))}}
	})
	event.on("<players> roll <faces>", func(m *match) eventClause {
		return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.DieRolled, Who: players.of(m)}, If: faces.of(m)}}
	})
	const anyGem = "((a|any|one) of <whose> <gem>|(a|any) <gem> [of yours|you control])"
	owner := func(m *match) *fx.Players { return either(m.said("yours", "you"), you(), whose.of(m)) }
	event.on(anyGem+" (is|get|would be|is about to be) <destroyed> [by <players>] | <players> "+aux+" <destroy> "+anyGem, func(m *match) eventClause {
		return cueOf(m, fx.Event{Kind: fx.GemLost, Who: owner(m), By: players.of(m)})
	})
	event.on("(<players>|<players> 's card|a (source|card) <players> control) "+aux+" (make you lose|cause you to lose) a <gem>", func(m *match) eventClause {
		return cueOf(m, fx.Event{Kind: fx.GemLost, Who: you(), By: compeller(m)})
	})
	event.on("<players> "+aux+" (make you discard|(cause|force) you to discard) [a card]", func(m *match) eventClause {
		return cueOf(m, fx.Event{Kind: fx.CardDiscarded, Who: you(), By: compeller(m)})
	})
	event.on("<cards> ((is|get|would be) (destroyed [or sacrificed]|sacrificed or destroyed|put into (a|the|your) discard pile from play)|[would] die) [by <players>] | <players> "+aux+" <destroy> <cards>", func(m *match) eventClause {
		return cueOf(m, fx.Event{Kind: fx.CardDestroyed, Who: cards.of(m).Of, By: players.of(m), Cards: matcher(m, cards.of(m))})
	})
	event.on("<cards> (is|get|would be) [next] (played|discarded|drawn) [by <players>]", func(m *match) eventClause {
		kind := either(m.said("played"), fx.CardPlayed, either(m.said("drawn"), fx.CardDrawn, fx.CardDiscarded))
		m.require(cards.of(m).Of == nil)
		return cueOf(m, fx.Event{Kind: kind, Who: players.of(m), Cards: matcher(m, cards.of(m))})
	})
	event.on("<whose> deck (run out|would run out)", func(m *match) eventClause { return cueOf(m, fx.Event{Kind: fx.DeckEmpty, Who: whose.of(m)}) })
	event.on("(<this>|it) (have|reach|get to) <bound> <counter> [on it] | there is <bound> <counter> on (<this>|it)", counterCue)
	event.on("the (second|third|fourth|fifth) <counter> is (added|placed|put) [(on|to) (<this>|it)]", func(m *match) eventClause {
		return reaching(counter.of(m), compare(countersOn(thisCard(), counter.of(m)), fx.Equal, fx.N(ordinal(m))))
	})
	event.on("<whose> turn (start|begin|end|is over|finish)", func(m *match) eventClause {
		return cueOf(m, fx.Event{Kind: either(m.said("end", "over", "finish"), fx.TurnEnd, fx.TurnStart), Who: whose.of(m)})
	})
}

// compeller returns who "makes you" do something. "Someone" who does is never yourself.
func compeller(m *match) *fx.Players {
	who := *players.of(m)
	who.Group = either(who.Group == fx.Everyone, fx.Opponents, who.Group)
	return &who
}

func ordinal(m *match) int {
	return 1 + slices.IndexFunc(words.Ordinals, func(word string) bool { return m.said(word) })
}

func cueOf(m *match, events ...fx.Event) eventClause {
	t := fx.Trigger{On: events[0], Instead: m.said("would", "about"), Once: m.said("next")}
	for _, e := range events {
		own := e.Cards != nil && e.Cards.Ref == fx.This
		m.require(!own || e.Kind == fx.CardDestroyed) // text works only in play
		if e.Kind == fx.CardPlayed {
			t.Instead = false
			m.require(!m.said("would", "about"))
		}
		m.require(!t.Instead || e.Kind != fx.AbilityUsed && e.Kind != fx.DieRolled)
	}
	m.require(!m.said("tries", "attempts") || events[0].Kind == fx.CardPlayed)
	return eventClause{trigger: t, also: events[1:]}
}

// counterCue is this card's reaching a number of counters.
func counterCue(m *match) eventClause {
	test := bound.of(m).test(countersOn(thisCard(), counter.of(m)), true)
	m.requireOrAdvise(test.Is == fx.AtLeast || test.Is == fx.Greater || test.Is == fx.Equal && test.Right.N > 0,
		"Test the counters where they are removed: “… remove a Tick from this. If it has no Ticks, …”.")
	return reaching(counter.of(m), test)
}

func reaching(counter string, test *fx.Condition) eventClause {
	return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.CounterAdded, Cards: thisCard(), Counter: counter}, If: test}}
}

// momentWords reads the starts and ends of turns.
func momentWords() {
	const edge = "(at|on) [the] (<start>|end) of"
	const turn = "(turn|upkeep|end (step|phase))"
	kind := func(m *match) fx.EventKind { return either(m.said("end"), fx.TurnEnd, fx.TurnStart) }
	every := func(m *match, who *fx.Players) eventClause {
		return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: kind(m), Who: who}}}
	}

	moment.on(edge+" [each of] <whose> next [<number>] "+turn, func(m *match) eventClause {
		return turnCue(kind(m), period{span: fx.DuringNextTurn, turns: number.of(m), whose: whose.of(m)})
	})
	moment.on("at [the] end of (this|the|your) turn | at [the] end of turn | at the <start> of the next end step", func(m *match) eventClause {
		if m.thing && !m.said("this") {
			m.requireOrAdvise(m.said("your"), "Say whose turn: “at the end of your turn” or “at the end of each turn”.")
			return every(m, you())
		}
		return turnCue(fx.TurnEnd, period{span: fx.ThisTurn, whose: group(fx.Active)})
	})
	moment.on("(during|on|in|at) <whose> upkeep", func(m *match) eventClause { return every(m, whose.of(m)) })
	moment.on("(<start>|end) of [your] turn | upkeep", func(m *match) eventClause {
		m.require(m.thing && m.opensClause() && m.at(m.to).word == ":")
		return every(m, you())
	})
	moment.on("if you [still] have <this> "+edge+" your turn", func(m *match) eventClause { return every(m, you()) })
	moment.on(edge+" [<each> [one] of] <whose> "+turn, func(m *match) eventClause { return every(m, whose.of(m)) })
	moment.on(edge+" <each> "+turn, func(m *match) eventClause { return every(m, group(fx.Everyone)) })
	moment.on("[on|during] <each> of <whose> turns", func(m *match) eventClause { return every(m, whose.of(m)) })
}

func triggerWords() {
	occasion.on("<moment>", moment.of)
	occasion.on("<when> <event> [(on|during) <whose> turn] [<duration>]", func(m *match) eventClause {
		c := event.of(m)
		if m.said("whose") {
			m.require(whose.of(m).Pick == fx.All || whose.of(m).Pick == some)
			notTheirs := &fx.Players{Group: fx.Active, Except: withPick(whose.of(m), fx.All)}
			c.trigger.If = join(fx.And, c.trigger.If, compare(playerCount(notTheirs), fx.Equal, fx.N(0)))
		}
		return c.lasting(m)
	})
	occasion.on("(if|<when>) <event> (and|<while>) <condition>", func(m *match) eventClause {
		c := event.of(m)
		m.require(m.said("when") || c.trigger.Instead)
		c.trigger.If = join(fx.And, c.trigger.If, condition.of(m))
		return c
	})
	occasion.on("if [ever] <event> [<duration>]", func(m *match) eventClause {
		// "If you draw a Thing" more often tests a draw just made, so only "would" and a trap's "if" are triggers.
		c := event.of(m)
		first := m.at(m.from-1).word == "." && (m.from == 0 || m.trap)
		m.require(c.trigger.Instead || m.thing && (first || c.trigger.On.Kind == fx.CardDestroyed || c.trigger.On.Kind == fx.CardLeft))
		return c.lasting(m)
	})
	occasion.on("the first time you <doing> (on|in|during) (each of your turns|your turn)", func(m *match) eventClause {
		on := doing.of(m)[0]
		on.Who = you()
		m.require(len(doing.of(m)) == 1 && on.Kind == fx.CardPlayed) // cards are played only in one's own turn
		return eventClause{trigger: fx.Trigger{On: on, PerTurn: 1}}
	})
	occasion.on("[the] (next|first) time [<each-turn>] [that] <event> [<each-turn>|in a turn|<duration>]", func(m *match) eventClause {
		c := event.of(m)
		if m.said("each-turn", "in") {
			m.require(m.said("first") && len(m.words("each-turn")) <= 2) // "on your turn" would be a further test
			c.trigger.PerTurn = 1
		} else {
			c.trigger.Once = true
			m.require(len(m.read(symbols["each-turn"], m.to)) == 0)
		}
		m.require(len(c.also) == 0)
		return c.lasting(m)
	})
	occasion.on("(if|<when>) <players> (start|begin|end) (<poss>|a) turn with "+listed, func(m *match) eventClause {
		on := fx.Event{Kind: either(m.said("end"), fx.TurnEnd, fx.TurnStart), Who: players.of(m)}
		return eventClause{trigger: fx.Trigger{On: on, If: holdsOf(m, boundTo(fx.EventSubject), allPossessions(m))}}
	})
	occasion.on("if you (do not play (any|a) card|play no card) (on|in|during) your turn", func(m *match) eventClause {
		none := compare(&fx.Amount{Measure: fx.CardsPlayed, Who: you()}, fx.Equal, fx.N(0))
		return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.TurnEnd, Who: you()}, If: none}}
	})
	occasion.on("<each> turn", func(m *match) eventClause {
		m.require(m.at(m.to+2).word != "may" && m.at(m.to+1).word != "may")
		m.requireOrAdvise(false, "Say whose turns, and when: “at the start of each of your turns”.")
		return eventClause{}
	})
	occasion.on("(at|on reaching) <bound> <counter>", counterCue)

	trigger.on("<occasion> [,|:] [instead [,]] <body> [instead]", func(m *match) effects {
		m.require(m.from > 0 || m.at(4).word != "their" || m.at(3).word != "of") // the subject will say whose turn
		return triggered(m, body.of(m))
	})
	trigger.on("<guarded> [instead] [,] <occasion>", func(m *match) effects {
		// In "each player draws at the start of eir turn", the subject says whose turn.
		c, then := occasion.of(m), guarded.of(m)
		own := func(p *fx.Players) bool { return p != nil && p.Group == pronounOwn }
		switch {
		case !own(c.whose) && !own(c.trigger.On.Who):
			return triggered(m, then)
		case len(then) != 1 || then[0].Verb != clause || c.trigger.Instead || len(c.also) > 0:
			m.require(false)
			return nil
		case isYou(then[0].Who):
			return triggered(m, then)
		case own(c.whose):
			return by(then[0].Who, c.with(then[0].Do))
		}
		c.trigger.On.Who = then[0].Who
		return c.with(by(group(pronounThat), then[0].Do))
	})
	trigger.on("(whoever|(anyone|everyone|(a|any|<each>) <person>) (who|that)) <doing> [<duration>] <predicate>", func(m *match) effects {
		m.require(len(doing.of(m)) == 1 && (m.thing || m.said("duration") || len(m.read(duration.symbol, m.from-len(m.sentenceSoFar()))) > 0))
		on := doing.of(m)[0]
		on.Who = person.of(m)
		return eventClause{trigger: fx.Trigger{On: on}}.lasting(m).with(by(group(pronounThat), predicate.of(m)))
	})
	trigger.on("(whoever|(anyone|everyone|(a|any|<each>) <person>) (who|that)) (start|begin|end) (<eir>|a) turn with "+listed+" <predicate>", func(m *match) effects {
		on := fx.Event{Kind: either(m.said("end"), fx.TurnEnd, fx.TurnStart), Who: either(m.said("person"), person.of(m), group(fx.Everyone))}
		test := holdsOf(m, boundTo(fx.EventSubject), allPossessions(m))
		return eventClause{trigger: fx.Trigger{On: on, If: test}}.with(by(group(pronounThat), predicate.of(m)))
	})
	trigger.on("the (next|first) <person> (to|who|that) <doing> [<duration>] <predicate>", func(m *match) effects {
		m.require(len(doing.of(m)) == 1 && (m.said("next") || m.thing))
		on := doing.of(m)[0]
		on.Who = person.of(m)
		return eventClause{trigger: fx.Trigger{On: on, Once: true}}.lasting(m).with(by(group(pronounThat), predicate.of(m)))
	})
	trigger.on("(at|on) the (<start>|end) of <eir> turn [,] (<each> <person>|everyone) <predicate>", func(m *match) effects {
		on := fx.Event{Kind: either(m.said("end"), fx.TurnEnd, fx.TurnStart), Who: either(m.said("person"), person.of(m), group(fx.Everyone))}
		m.require(m.from == 0 || m.everyone)
		return eventClause{trigger: fx.Trigger{On: on}}.with(by(group(pronounThat), predicate.of(m)))
	})
	trigger.on("now and <moment> [,|:] <body> | <guarded> now and <moment>", func(m *match) effects {
		then := either(m.said("body"), body.of(m), guarded.of(m))
		m.require(moment.of(m).until != nil)
		return slices.Concat(then, moment.of(m).with(then))
	})
	trigger.on("<duration> [,] <trigger>", func(m *match) effects { return during(m, duration.of(m), trigger.of(m)) })

	const nextPlay = "the next <class> ([that] <players> play|[to be|that is] played [by <players>]) [<duration>]"
	passive.on("<cancel> "+nextPlay+" | "+nextPlay+" <fizzles>", func(m *match) effects {
		on := fx.Event{Kind: fx.CardPlayed, Who: players.of(m), Cards: matcher(m, class.of(m))}
		return eventClause{trigger: fx.Trigger{On: on, Once: true}}.lasting(m).with(do(fx.Effect{Verb: fx.Cancel}))
	})
	passive.on("[<this>] (prevent|ignore|absorb|block|stop|protect you from) the next ([<number>] <gem> [that] you would lose|loss of (a|one of your) <gem>|<gem> loss) [<duration>]", func(m *match) effects {
		shield := eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.GemLost, Who: you()}, Instead: true, Once: true}}.lasting(m).with(replacing(nil))
		m.require(number.of(m) <= 5)
		return slices.Repeat(shield, min(max(number.of(m), 1), 5))
	})
	passive.is("prevent (it|that|this|(that|the) loss) | (you|<e>) (do not [lose it]|keep (it|the <gem>) <gems-implied>) | (it|that) (is not [destroyed]|do not happen|is prevented)", do(fx.Effect{Verb: prevent}))
}

// lasting gives the cue the match's duration, if it has one.
func (c eventClause) lasting(m *match) eventClause {
	if p := duration.of(m); m.said("duration") {
		c.until, c.whose = &fx.Duration{Span: p.span, Turns: p.turns}, p.whose
	}
	return c
}

func triggered(m *match, then effects) effects {
	c := occasion.of(m)
	// Each Gem is an Event of its own, so "loses Gems" is read only where that comes to the same.
	cue := m.words("occasion")
	ofSeveral := slices.ContainsFunc(cue, func(t token) bool { return t.word == "gems" }) && !anyIs(cue, "of 's") && c.trigger.If == nil
	proportional := m.contains("many", "much", "same", "so", "them") || c.trigger.Instead && len(gather(then, isPrevent)) > 0 && !m.contains("roll", "flip", "may")
	ofGems := c.trigger.On.Kind == fx.GemLost || c.trigger.On.Kind == fx.GemGained
	m.requireOrAdvise(!ofGems || !ofSeveral || proportional && !c.trigger.Once && c.trigger.PerTurn == 0 || c.trigger.PerTurn > 0 && !proportional && !c.trigger.Instead,
		"A trigger runs once for each Gem. Write “a Gem” if that is meant.")
	prevents := len(gather(then, isPrevent)) > 0
	_, replaceable := eventsAgain[c.trigger.On.Kind]
	if saysSo := unwrap(then).Verb == prevent || m.said("instead") && len(then) == 1 && then[0].Verb == clause; saysSo && replaceable && len(c.also) == 0 {
		c.trigger.Instead = true // as if it had said "would"
	}
	if !c.trigger.Instead {
		m.requireOrAdvise(!m.contains("instead") || m.hasPair("instead", "of") && c.trigger.On.Kind == fx.CardDestroyed || len(gather(then, func(e *fx.Effect) bool { return e.Verb == instead })) > 0, "To replace something, write “would”: “If you would lose a Gem, … instead.”")
		return c.with(then)
	}
	settledLater := unwrap(then).Verb == fx.Roll || unwrap(then).Verb == fx.May
	m.requireOrAdvise(m.contains("instead") || prevents || settledLater && m.at(m.to+1).word != ".", "Say “instead”, or “prevent it”.")
	if m.contains("instead") && !prevents && len(gather(then, func(e *fx.Effect) bool { return e.Verb == instead })) == 0 {
		then = replacing(then)
	}
	return c.with(then)
}

// replacing marks the part of a body that stands in place of its event.
func replacing(drafts effects) effects {
	if verb := unwrap(drafts).Verb; len(drafts) == 1 && (verb == fx.May || verb == fx.If) {
		e := drafts[0]
		e.Do = replacing(e.Do)
		return do(e)
	}
	return slices.Concat(do(fx.Effect{Verb: prevent}), drafts)
}

// unwrap returns the first effect of a draft, inside any clause.
func unwrap(drafts effects) fx.Effect {
	switch {
	case len(drafts) == 0:
		return fx.Effect{}
	case drafts[0].Verb == clause:
		return unwrap(drafts[0].Do)
	}
	return drafts[0]
}
