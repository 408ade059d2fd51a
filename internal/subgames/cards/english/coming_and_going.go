package english

import (
	"cmp"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// comingAndGoing reads the events in which a card changes zone, other than by being played or destroyed.
func comingAndGoing() {
	on := func(e fx.Event) eventClause { return eventClause{trigger: fx.Trigger{On: e}} }
	event.on("<cards> (leave play|is removed from play) [for any reason] | <this> leave", func(m *match) eventClause {
		c := either(m.said("cards"), cards.of(m), thisCard())
		m.require(c.Filter.Type != "Action" && c.Zone != fx.Hand && (m.thing || c.Ref != fx.This))
		return on(fx.Event{Kind: fx.CardLeft, Who: c.Of, Cards: matcher(m, c)})
	})
	event.on("<cards> (come into play|enter [play]|is put into play) [under <whose> control|in front of <players>]", func(m *match) eventClause {
		c := merge(m, cards.of(m), &fx.Cards{Of: whose.of(m)}, &fx.Cards{Of: players.of(m), Without: either(m.thing, fx.This, "")})
		m.require(c.Ref == "" && c.Filter.Type != "Action" && c.Zone != fx.Hand)
		return on(fx.Event{Kind: fx.CardEntered, Who: c.Of, Cards: matcher(m, c)})
	})
	event.on("<cards> would (go|be (put|sent)) (to|into|in) (a|the|<whose>) discard pile from play", func(m *match) eventClause {
		return cueOf(m, fx.Event{Kind: fx.CardDestroyed, Who: cards.of(m).Of, Cards: matcher(m, cards.of(m))})
	})
	event.on("<players> ((trash|exile) a card|remove a card from <battle>)", func(m *match) eventClause {
		return on(fx.Event{Kind: fx.CardRemoved, Who: players.of(m)})
	})
	event.on("<players> (shuffle|reshuffle) [<poss> deck] | <whose> deck is (shuffled|reshuffled)", func(m *match) eventClause {
		return on(fx.Event{Kind: fx.DeckShuffled, Who: either(m.said("players"), players.of(m), whose.of(m))})
	})

	const fromHand = " [from your hand] [[,] other than by playing it|[,] " + outside + " discard phase]"
	sentence.on("(<when>|if) (you (draw|discard|trash|exile) <this>|<this> is (drawn|discarded|trashed|exiled)|<players> ['s card] (make|force) you [to] discard <this>)"+fromHand+" [,|:] <body>", func(m *match) statement {
		e := fx.Event{Kind: fx.CardDiscarded, Cards: thisCard(), By: players.of(m), Who: either(m.said("trashed", "exiled"), nil, you())}
		switch {
		case m.said("draw", "drawn"):
			e.Kind = fx.CardDrawn
		case m.said("trash", "trashed", "exile", "exiled"):
			e.Kind = fx.CardRemoved
		default:
			m.requireOrAdvise(!m.thing || m.said("hand"), "Of a Thing, say “discard this from your hand” or “is destroyed”.")
		}
		if m.said("phase") {
			e.Source = &fx.Cards{}
		}
		m.require(!m.everyone)
		m.requireOrAdvise(m.thing || m.to >= len(m.tokens)-1, "Put this sentence last, so that what follows can't be taken for a part of it.")
		then := on(e).with(body.of(m))
		return func(a *builder) {
			a.endBlock()
			remembered := a.referents
			a.referents = referents{}
			a.addStanding(then)
			a.playReferents = remembered
		}
	})
}

// targetEvents reads a player's or a Thing's being chosen as a target.
func targetEvents() {
	const victim = "(<cards>|<players>)"
	event.on("<source> target "+victim+" | "+victim+" ((is|get) targeted [by <source>]|(is|become) the target of <source>)", func(m *match) eventClause {
		on := source.of(m)
		on.Kind, on.Who = fx.Targeted, players.of(m)
		if c := cards.of(m); c != nil {
			m.require(c.Ref != "" || c.Filter.Type == "Thing" || c.Filter.Called != "")
			on.Who, on.Cards = c.Of, matcher(m, c)
		}
		if on.By == nil { // so that "its player" and "whoever did it" are somebody
			on.By = group(fx.Everyone)
		}
		m.require(on.Cards != nil || isYou(on.Who))
		m.requireOrAdvise(!anyIs(m.tokens[m.to:], "it its instead"), "This runs only once that card has had its effect. Name each card, or write “If … would be destroyed, … instead.”")
		return eventClause{trigger: fx.Trigger{On: on}}
	})
}

// worksInHand reports whether a trigger is on something that befalls its own card outside play.
func worksInHand(t fx.Trigger) bool {
	own := t.On.Cards != nil && t.On.Cards.Ref == fx.This
	return own && (t.On.Kind == fx.CardDrawn || t.On.Kind == fx.CardDiscarded || t.On.Kind == fx.CardRemoved)
}

func settleHandTriggers(p *fx.Program) {
	for _, t := range p.Standing.Triggers {
		if worksInHand(t) {
			p.InHand = append(p.InHand, t)
		}
	}
	if p.Standing.Triggers = slices.DeleteFunc(p.Standing.Triggers, worksInHand); len(p.Standing.Triggers) == 0 {
		p.Standing.Triggers = nil
	}
}

// setAside, as the Ref of Cards in a draft, is the cards that the text last set aside.
const setAside = "?aside"

// asideWords reads cards that are put out of the way, and fetched back.
func asideWords() {
	aside := func(m *match) fx.Effect {
		c := cards.of(m)
		c = located(c, either(m.contains("card", "cards") || c.Filter.Type == "Action", fx.Hand, fx.InPlay), nil)
		if c.Zone == fx.Hand && c.Of == nil {
			c = merge(m, c, &fx.Cards{Of: group(theDoer)})
		}
		if c.Zone == fx.InPlay && c.Ref == "" && m.thing && c.Without == "" {
			c = merge(m, c, &fx.Cards{Without: fx.This})
		}
		rest := m.tokens[m.to:]
		comesBack := slices.ContainsFunc(rest, func(t token) bool { return t.isAny("return back") }) || m.hasPair("into", "play")
		m.requireOrAdvise(c.Zone != fx.InPlay || isYou(c.Of) && c.Of != nil || !comesBack || anyIs(rest, "hand control until"),
			"Say who gets it back: “return it to its owner's hand”, or “exile … until this leaves play”.")
		return fx.Effect{Verb: fx.Move, Cards: c, To: fx.ToAside}
	}
	action.on("(set|put) (aside <cards>|<cards> aside) [face down]", func(m *match) effects { return do(aside(m)) })
	action.on("(<put>|tuck|hide) <cards> [face down] (under|underneath|beneath) (<this>|it) [face down]", func(m *match) effects {
		m.require(m.thing && cards.of(m).Ref != fx.This && (m.said("this") || !m.follows("thing", "deck")))
		return do(aside(m))
	})
	const putAway = "((exile|banish|set aside) <cards>|remove <cards> from (<battle>|play)|set <cards> aside)"
	const whileThis = " (until <this> (leave [play]|is destroyed)|<while> <this> (is|remain) in play|. it (return|come back) (to|into) play when <this> (leave [play]|is destroyed))"
	back := fx.Effect{Verb: fx.Move, To: fx.ToPlay, Who: &fx.Players{Group: fx.Owner, Cards: &fx.Cards{Ref: setAside}}, Cards: &fx.Cards{Ref: setAside}}
	forAWhile := func(m *match) effects {
		e, p, eachOwn := aside(m), duration.of(m), back
		m.require(e.Cards.Zone == fx.InPlay && !anyIs(m.tokens[m.to:], "return back") && !several(p.whose))
		eachOwn.Cards = &fx.Cards{Ref: setAside, Zone: fx.Aside, Of: subject()}
		due := turnCue(fx.TurnEnd, period{span: fx.ThisTurn, whose: group(fx.Active)})
		if p.span != fx.ThisTurn {
			m.require((p.span == fx.UntilNextTurn || p.span == fx.ThroughNextTurn) && p.turns <= 1)
			due = turnCue(either(p.span == fx.UntilNextTurn, fx.TurnStart, fx.TurnEnd), period{span: fx.DuringNextTurn, whose: p.whose})
		}
		return append(do(e), due.with(do(eachOwn))...)
	}
	action.on(putAway+" <duration>", forAWhile)
	passive.on("<cards> (vanish|disappear|phase out|is (exiled|set aside|removed from (play|<battle>))) <duration>", forAWhile)
	action.on(putAway+whileThis, func(m *match) effects {
		e := aside(m)
		m.require(m.thing && e.Cards.Zone == fx.InPlay && e.Cards.Pick != fx.All && isOne(e.Cards.Count))
		gone := fx.Trigger{On: fx.Event{Kind: either(m.said("destroyed"), fx.CardDestroyed, fx.CardLeft), Cards: thisCard()}}
		return append(do(e), eventClause{trigger: gone, until: &fx.Duration{Span: fx.WhileInPlay}}.with(do(back))...)
	})

	kept := func(m *match) *fx.Cards { return either(m.thing, &fx.Cards{Zone: fx.Aside}, &fx.Cards{Ref: setAside}) }
	qualifier.on("[from] (under|underneath|beneath) (<this>|it) | [you] set aside [(with|by) <this>|this way]", func(m *match) *fx.Cards {
		m.require(m.follows("aside", "under", "underneath", "beneath") && (m.thing || m.said("aside")))
		return kept(m)
	})
	cards.on("(the|your) (set aside (card|hand)|card [you] set aside|card (under|underneath|beneath) (<this>|it))", func(m *match) *fx.Cards {
		m.require(m.follows("aside", "under", "underneath", "beneath") && (m.thing || m.said("aside")))
		return kept(m)
	})
	action.on("pick <poss> [old|original] hand back up | (take|get) (back <poss> [old|original] hand|<poss> [old|original] hand back)", func(m *match) effects {
		m.require(m.follows("aside"))
		return do(fx.Effect{Verb: fx.Move, Cards: &fx.Cards{Ref: setAside}, To: fx.ToSubjectHand})
	})
}

// checkAside returns why not, if cards are set aside and the text never comes back to them.
func checkAside(p fx.Program) (reason string) {
	looksThere := len(gather(p, func(c *fx.Cards) bool { return c.Zone == fx.Aside && c.Ref == "" })) > 0
	for _, e := range gather(p, func(e *fx.Effect) bool { return e.To == fx.ToAside }) {
		name := cmp.Or(e.Cards.As, e.Cards.Ref)
		fetches := func(other *fx.Effect) bool {
			return other != e && other.To != fx.ToAside && other.Cards != nil && other.Cards.Ref == name
		}
		if !looksThere && len(gather(p, fetches)) == 0 {
			return "Say what becomes of what is set aside, as in “At the start of your next turn, put the set-aside card into your hand.”"
		}
	}
	return ""
}

// noteWhereabouts remembers where an effect leaves the cards that it found, set aside or played.
func (r *resolver) noteWhereabouts(e fx.Effect) {
	switch {
	case e.To == fx.ToAside:
		r.aside = r.it
	case e.Verb == fx.Choose && e.Cards != nil && e.Cards.Ref != "" && e.Cards.Pick == fx.Top && isOne(e.Cards.Count):
		r.sought = r.it
	case r.sought != nil && r.it != nil && r.it.ref == r.sought.ref:
		r.sought = r.it
	case r.sought != nil && e.Cards != nil && e.Cards.Pick == fx.All && slices.Contains(e.Cards.Taken, r.sought.ref):
		r.mention(r.sought, false) // "it" is never the rest
	case e.Verb == fx.Play && e.Cards.Filter.Type == "Thing":
		r.mention(&mention{ref: r.it.ref, zone: fx.InPlay, several: r.it.several}, false)
	}
}

// findStillThere has a later trigger move a card only from where the text left it. By the
// end of the turn, the Thing that is to be returned may have been destroyed.
func (r *resolver) findStillThere(verb fx.Verb, c *fx.Cards, about *mention) {
	moves := verb == fx.Move || verb == fx.Play
	leftThere := about.zone == fx.InPlay || about.zone == fx.Aside
	if moves && leftThere && r.trigger != nil && slices.Contains(r.beforeTrigger, about) && !engineNames()[c.Ref] {
		c.Zone = about.zone
	}
}
