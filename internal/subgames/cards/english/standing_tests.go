package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// On a Thing, a test or a state stands: it works for as long as the Thing is in play.

// standingTestWords reads "as soon as you have ten cards". It comes after the events,
// so that "when you roll a 6" stays one.
func standingTestWords() {
	cue := func(m *match, test *fx.Condition) eventClause {
		ofEarlierDeed := len(gather(test, func(c *fx.Condition) bool { return c.Test == fx.Done })) > 0
		ofRoll := len(gather(test, func(a *fx.Amount) bool { return a.Measure == theRoll })) > 0
		m.require(!ofEarlierDeed && !ofRoll)
		return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.TestMet, Who: you()}, If: test}}
	}
	const ever = "at any (time|point|moment)"
	occasion.on("(when|whenever|as soon as|once|the (moment|instant)|if (ever|[,] "+ever+" [,])|any time) <condition> | if <condition> "+ever, func(m *match) eventClause {
		test := condition.of(m)
		c := cue(m, test)
		if anyPlayer := test.Is == fx.AtLeast && test.Left.Measure == fx.PlayerCount && isOne(test.Right); anyPlayer && several(test.Left.Who) {
			c.trigger.On.Who, c.trigger.If = test.Left.Who, nil // each player meets it by emself
		}
		return c
	})
	occasion.on("if <players> ever <property>", func(m *match) eventClause { return cue(m, holdsOf(m, players.of(m), property.of(m))) })
	trigger.on("[the] first <person> ((to|who) <property>|with "+listed+") <predicate>", func(m *match) effects {
		test := property.of(m)
		if test == nil {
			test = allPossessions(m)
		}
		first := narrow(m, person.of(m), test)
		c := cue(m, atLeastOne(playerCount(first)))
		c.trigger.Once = true
		return c.with(by(first, predicate.of(m)))
	})
}

// openHandWords reads hands that stay revealed.
func openHandWords() {
	const open = "(face up|revealed|open|visible|public|showing) [on the table|to (all|everyone|all players)]"
	shown := modify(fx.HandShown, changed(fx.Set, fx.N(1)))
	state.is("(keep|play with|leave) <poss> (hand|cards) "+open+" | play with a open hand | play open handed", shown)
	passive.on("(<whose>|all) hand (is [kept|played]|stay|remain|must be [kept]) "+open, func(m *match) effects {
		// Inside a sentence, or on an Action, a hand that "is revealed" is shown once.
		lasts := m.thing && m.at(m.from-1).word == "." || len(m.read(duration.symbol, m.to)) > 0
		m.require(lasts || !m.said("revealed") || m.said("stay", "remain", "kept"))
		return by(either(m.said("all"), group(fx.Everyone), whose.of(m)), shown)
	})
}

// settleTests makes a Thing's bare "If …, you win" a standing test. It returns why, if
// the Thing opens with another bare test, which could as well be meant once.
func (a *builder) settleTests(p *fx.Program) (reason string) {
	if !a.thing {
		return ""
	}
	onPlay, targets := slices.Clone(p.Do[:a.saidOnPlay]), nameSet{}
	for i, e := range p.Do[a.saidOnPlay:] {
		test, stands := asStandingTest(e)
		for _, earlier := range onPlay {
			if earlier.Verb == fx.Choose && earlier.Who != nil {
				targets[earlier.Who.As] = true
			}
		}
		needed := reads(test)
		for name := range targets {
			delete(needed, name)
		}
		standsAlone := !needed.meets(binds(slices.Concat(p.Cost, onPlay))) && !reads(p.Do[a.saidOnPlay+i+1:]).meets(binds(e))
		opens := !slices.ContainsFunc(onPlay, func(e fx.Effect) bool { return e.Verb != fx.Choose && e.Verb != fx.Attach })
		switch {
		case !stands || !standsAlone:
			onPlay = append(onPlay, e)
		case isFinal(test.Do) && reads(test).meets(targets):
			onPlay = append(onPlay, fx.Effect{Verb: fx.Lasting, Until: &fx.Duration{Span: fx.WhileInPlay}, Standing: &fx.Standing{Triggers: []fx.Trigger{test}}})
		case isFinal(test.Do):
			p.Standing.Triggers = append(p.Standing.Triggers, test)
		case opens:
			return "It is not clear when this is tested. Begin “When you play this, if …”, “At the start of your turn, if …” or “As soon as …”."
		default:
			onPlay = append(onPlay, e)
		}
	}
	p.Do = either(len(onPlay) == 0, nil, onPlay)
	return ""
}

// asStandingTest recasts "if you have ten cards, …" and "any player with ten cards …".
func asStandingTest(e fx.Effect) (test fx.Trigger, can bool) {
	test.On = fx.Event{Kind: fx.TestMet, Who: you()}
	switch {
	case e.Verb == fx.If && e.Else == nil && !testsDone(e.If):
		test.If, test.Do = e.If, e.Do
	case e.Who != nil && e.Who.Where != nil && e.Who.Most == nil && e.Who.Fewest == nil:
		who := *e.Who
		who.As, who.Pick = "", fx.All
		test.If, test.Do = atLeastOne(playerCount(&who)), do(e)
	}
	return test, test.If != nil
}

// isFinal reports whether effects put an end to a player or to this card. To test for
// that only as the card is played would leave a Thing with no reason to be one.
func isFinal(list effects) bool {
	return slices.ContainsFunc(list, func(e fx.Effect) bool {
		return e.Verb == fx.Win || e.Verb == fx.Eliminate || e.Verb == fx.Destroy && e.Cards.Ref == fx.This
	})
}
