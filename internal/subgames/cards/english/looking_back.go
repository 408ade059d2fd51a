package english

import (
	"slices"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
)

// A text can count what has happened, or speak of the cards and players that it happened to.

var (
	lately  = define[fx.LookBack]("lately", "")
	didVerb = define[fx.EventKind]("did", "")
	doVerb  = define[fx.EventKind]("did-not", "")
	turnCap = define[effects]("turn-cap", "")
)

// bareLastTurn, as a Period in a draft, is "last turn" with no word for whose.
const bareLastTurn fx.Period = "?last"

func happened(past *fx.LookBack) *fx.Amount { return &fx.Amount{Measure: fx.Happened, Past: past} }

func lookingBackWords() {
	ofTurn := func(period fx.Period) func(*match) fx.LookBack {
		return func(m *match) fx.LookBack {
			m.require(!several(whose.of(m)) && whose.of(m).Pick != some)
			return fx.LookBack{Period: period, Whose: either(whose.of(m).Group == pronounOwn, nil, whose.of(m))}
		}
	}
	lately.is("[so far|yet|earlier] [in|during] this turn [so far|yet]", fx.LookBack{Period: fx.InThisTurn})
	lately.is("[on|in|during] the previous turn", fx.LookBack{Period: fx.InPreviousTurn})
	lately.is("last turn", fx.LookBack{Period: bareLastTurn})
	lately.is("[so far] [in|during] this (battle|game) [so far]", fx.LookBack{Period: fx.InBattle})
	lately.on("(on|in|during) <whose> (last|previous|most recent) turn", ofTurn(fx.InLastTurn))
	lately.on("since [the end of] <whose> (last|previous) turn [ended]", ofTurn(fx.SinceLastTurn))

	for _, v := range []struct {
		past, plain string
		kind        fx.EventKind
	}{
		{"played", "play", fx.CardPlayed}, {"drawn | drew", "draw", fx.CardDrawn}, {"discarded", "discard", fx.CardDiscarded},
		{"destroyed", "destroy", fx.CardDestroyed}, {"trashed | exiled", "trash | exile", fx.CardRemoved},
		{"lost", "lose", fx.GemLost}, {"gained", "gain", fx.GemGained},
	} {
		didVerb.is(v.past, v.kind)
		doVerb.is(v.plain, v.kind)
	}
	pastCounts()
	pastCards()

	players.on("the last (player|person|opponent) (who|that|to) (targeted|target) you | whoever last targeted you", func(*match) *fx.Players {
		return &fx.Players{Group: fx.LastCause, Past: &fx.LookBack{Event: fx.Event{Kind: fx.Targeted, Who: you()}, Period: fx.InBattle}}
	})
	players.on("the last (player|person|opponent) (who|that|to) ((made|make) you (lose a <gem>|discard [a card])|(destroyed|destroy) one of your (<gem>|thing))"+
		" | whoever last (made you (lose a <gem>|discard [a card])|destroyed one of your (<gem>|thing))", func(m *match) *fx.Players {
		kind := either(m.said("gem"), fx.GemLost, either(m.said("thing"), fx.CardDestroyed, fx.CardDiscarded))
		return &fx.Players{Group: fx.LastCause, Past: &fx.LookBack{Event: fx.Event{Kind: kind, Who: you()}, Period: fx.InBattle}}
	})
}

// pastCounts reads "if you have played an Action this turn" and "for each Gem you lost on your last turn".
func pastCounts() {
	const what, withThis = " [other] (<class>|<gem>) ", " [[,] ((counting|including) <this> [one]|(not counting|besides|other than|before) <this> [one]) [,]]"
	test := func(m *match, who *fx.Players) *fx.Condition {
		is := either(m.said("another"), comparison{is: fx.AtLeast, to: fx.N(1)}, bound.of(m))
		is.bare = is.bare && !m.said("only")
		// "If you have played an Action" can't be meant to count the Action that asks.
		anyOrNone := is.to.Measure == fx.Number && (is.to.N == 0 || is.to.N == 1 && (is.bare || is.is == fx.AtLeast))
		return notIf(m.said("not") && !m.said("counting"), is.test(pastCount(m, who, anyOrNone), true))
	}
	property.on("([have [not]] [only] <did>|did not <did-not>) (<bound>|another)"+what+"<lately>"+withThis, func(m *match) *fx.Players {
		return &fx.Players{Where: test(m, candidate())}
	})
	fact.on("(<bound>|another)"+what+"(was|have been) <did> <lately>"+withThis, func(m *match) *fx.Condition { return test(m, nil) })
	counted.on(what+"[[that] <players> [have]|that (was|have been)] <did> <lately>"+withThis, func(m *match) *fx.Amount {
		return pastCount(m, players.of(m), false)
	})
	someGems.on("(all|all the|the|any|every) <gem> [that] <players> [have] <did> <lately>", func(m *match) *fx.Amount {
		m.require(m.at(m.from - 1).isAny("back regain recover gain"))
		return pastCount(m, players.of(m), false)
	})
}

// pastOf returns what the match looks back at. Its doer is who, or anyone.
func pastOf(m *match, who *fx.Players, c *fx.Cards) *fx.LookBack {
	past := either(lately.in(m), lately.of(m), fx.LookBack{Period: fx.InBattle})
	on := fx.Event{Kind: didVerb.of(m) + doVerb.of(m), Who: who}
	m.require((c == nil) == (on.Kind == fx.GemLost || on.Kind == fx.GemGained))
	if c != nil {
		f := c.Filter
		m.require(c.Zone == "" && c.Ref == "" && c.Of == nil && f.Counter == "" && f.Like == nil)
		if on.Cards = matcher(m, &fx.Cards{Pick: c.Pick, Most: c.Most, Fewest: c.Fewest, Filter: f}); isAnyCard(on.Cards) {
			on.Cards = nil
		}
		m.requireOrAdvise(on.Cards == nil || on.Kind != fx.CardDrawn && on.Kind != fx.CardRemoved, "Nobody saw what those cards were, so they can only be counted as “cards”.")
	}
	if on.Kind == fx.CardDestroyed {
		on.Who, on.By = nil, who
	}
	if past.Period == bareLastTurn { // a player plays cards only in eir own turn
		m.requireOrAdvise(on.Kind == fx.CardPlayed && who != nil, "Say which turn: “on your last turn”, “on the previous turn” or “since your last turn”.")
		past.Period = fx.InLastTurn
	}
	m.require(on.Who != nil || past.Whose != nil || past.Period != fx.InLastTurn && past.Period != fx.SinceLastTurn)
	past.Event = on
	return &past
}

func isAnyCard(c *fx.Cards) bool {
	named := *c
	named.Ref = fx.This
	return isBare(&named)
}

// pastCount counts the match's events. Unless that is settled, it asks whether an Action counts itself.
func pastCount(m *match, who *fx.Players, settled bool) *fx.Amount {
	past := pastOf(m, who, class.of(m))
	recent := past.Period != fx.InLastTurn && past.Period != fx.InPreviousTurn
	yours := who == nil || who.Group != fx.Opponents
	mayCountItself := !m.thing && past.Event.Kind == fx.CardPlayed && recent && yours && class.of(m) != nil && class.of(m).Filter.Type != "Thing"
	if m.said("counting", "including") && !m.said("not") {
		m.require(mayCountItself && (who == nil || isYou(who) || m.at(m.from-1).word == "you"))
		return arithmetic(fx.Sum, happened(past), fx.N(1))
	}
	settled = settled || m.said("this") || m.contains("other", "another", "earlier")
	m.requireOrAdvise(!mayCountItself || settled, "Say whether this card counts: “other Actions”, or “counting this”.")
	return happened(past)
}

// pastCards reads "the last Action you played" and "a Thing destroyed this turn".
func pastCards() {
	remembered := func(m *match, c *fx.Cards) *fx.Cards {
		past := pastOf(m, players.of(m), c)
		zone := fx.DiscardPile
		if past.Event.Kind == fx.CardPlayed {
			m.require(c.Filter.Type != "")
			zone = either(c.Filter.Type == "Thing", fx.InPlay, "")
		}
		m.require(past.Event.Kind != fx.CardDrawn && past.Event.Kind != fx.CardRemoved)
		return &fx.Cards{Ref: fx.Remembered, Past: past, Zone: zone}
	}
	cards.on("the (last|latest|most recent|previous) <kind> [[that] <players> [have]|[that] was] <did> [<lately>] | the most recently <did> <kind>", func(m *match) *fx.Cards {
		return merge(m, remembered(m, kind.of(m)), &fx.Cards{Pick: fx.Top})
	})
	cards.on("<determiner> <kind> [[that] <players> [have]|that was] <did> <lately>", func(m *match) *fx.Cards {
		c := merge(m, determiner.of(m), remembered(m, kind.of(m)))
		if c.Zone == "" {
			c.Zone = fx.DiscardPile
		}
		return c
	})
}

// turnCaps reads what may happen only so often in a turn, and a turn's first or second play of a kind.
func turnCaps() {
	soFar := func(m *match, kind fx.EventKind, who *fx.Players) (fx.Event, *fx.Amount) {
		on := fx.Event{Kind: kind}
		if m.require(m.said("class") == (kind == fx.CardPlayed || kind == fx.CardDrawn)); m.said("class") && kind == fx.CardPlayed {
			on.Cards = matcher(m, class.of(m))
			m.require(on.Cards.Ref == "" && on.Cards.Without == "" && class.of(m).Of == nil)
		}
		counted := on
		counted.Who = who
		return on, happened(&fx.LookBack{Event: counted, Period: fx.InThisTurn})
	}
	capped := func(m *match) effects {
		kind := doVerb.of(m)
		m.require(kind != fx.CardDiscarded && kind != fx.CardDestroyed && kind != fx.CardRemoved)
		m.require(kind != fx.CardDrawn || m.said("class") && isAnyCard(class.of(m)))
		m.require(kind == fx.CardPlayed || !m.contains("your", "their", "eir")) // "on your turn" would leave the other turns free
		on, count := soFar(m, kind, boundTo(fx.EventSubject))
		on.Who = group(theDoer)
		return lasting(fx.Standing{Bans: []fx.Ban{{On: on, If: compare(count, fx.AtLeast, fx.N(number.of(m)))}}})
	}
	const often = " <number> (<class>|<gem>) <each-turn>"
	turnCap.on("<did-not> more than"+often, capped)
	state.on("<cannot> <turn-cap>", turnCap.of)
	state.on("<can> (only <did-not> [up to]|<did-not> (only|at most|no more than|a maximum of))"+often, capped)
	law.on("(nobody|no one|no <person>) <can> <turn-cap>", func(m *match) effects {
		return by(either(m.said("person"), person.of(m), group(fx.Everyone)), turnCap.of(m))
	})

	law.on("(the|<whose>) first <class> [[that] <players> play] (<each-turn> <costs>|<costs> <each-turn>) [[,] (to a minimum of|minimum [of]) <number> [<ap>]]", func(m *match) effects {
		_, count := soFar(m, fx.CardPlayed, subject())
		change := costs.of(m)
		change.If = compare(count, fx.Equal, fx.N(0))
		m.require(m.said("whose", "players"))
		return costLaw(m, fx.CardCost, merge(m, class.of(m), &fx.Cards{Of: whose.of(m)}), change)
	})
	event.on("<players> play (<poss>|a) (first|second|third|fourth) <class> (in a turn|of (the|a) turn|<each-turn>)", func(m *match) eventClause {
		on, count := soFar(m, fx.CardPlayed, boundTo(fx.EventSubject))
		on.Who = players.of(m)
		return eventClause{trigger: fx.Trigger{On: on, If: compare(count, fx.Equal, fx.N(ordinal(m)-1))}}
	})
}

func (r *resolver) lookBack(draft *fx.LookBack) *fx.LookBack {
	if draft == nil {
		return nil
	}
	return &fx.LookBack{Event: r.event(draft.Event), Period: draft.Period, Whose: r.players(draft.Whose)}
}

// countedPast is lookBack, for a number. A trigger on a play runs before that play is counted.
func (r *resolver) countedPast(draft *fx.LookBack) *fx.LookBack {
	countsPlays := draft != nil && draft.Event.Kind == fx.CardPlayed && draft.Period == fx.InThisTurn
	if countsPlays && r.trigger != nil && r.trigger.On.Kind == fx.CardPlayed && r.nested && !reads(draft)[fx.EventSubject] {
		r.fail("It is not clear whether this play counts. Write “Whenever you play your second Action in a turn”.", "played")
	}
	return r.lookBack(draft)
}

func looksBack(p fx.Program) bool {
	tokenDoes := func(e *fx.Effect) bool { return e.Token != nil && e.Token.Program.LooksBack }
	return len(gather(p, every[fx.LookBack])) > 0 || slices.ContainsFunc(gather(p, every[fx.Effect]), tokenDoes)
}

func (d describer) lookBack(past *fx.LookBack) string {
	whose := either(past.Event.Who != nil && isYou(past.Event.Who), "your", "eir own")
	if past.Whose != nil {
		whose = d.possessive(past.Whose)
	}
	when := map[fx.Period]string{
		fx.InThisTurn: "earlier in this turn", fx.InPreviousTurn: "in the turn before this", fx.InBattle: "earlier in the Battle",
		fx.InLastTurn: "in " + whose + " last turn", fx.SinceLastTurn: "since " + whose + " last turn ended",
	}
	what := d.event(past.Event)
	if rest, cut := strings.CutPrefix(what, "em "); cut {
		what = "e " + rest
	}
	return what + " " + when[past.Period]
}
