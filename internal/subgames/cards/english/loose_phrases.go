package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// spokenOfLater reads phrases whose meaning depends on what the rest of the text refers to.
// They come before the wordings that would otherwise fit the same words.
func spokenOfLater() {
	cards.on("[one of] a opponent 's <class>", func(m *match) *fx.Cards {
		// The opponent is chosen first, so that "they" still means em once the Thing has moved.
		rest := m.tokens[m.to:]
		m.require(anyIs(rest, "they e opponent player") && !anyIs(m.sentenceSoFar(), "when whenever if"))
		m.require(class.of(m).Filter.Type == "Thing" && m.said("1") == isPluralNoun(m.words("class")))
		return merge(m, &fx.Cards{Pick: some, Of: withPick(group(fx.Opponents), fx.Chosen)}, class.of(m))
	})
	players.on("that player | they", func(m *match) *fx.Players {
		earlier := m.tokens[:m.from]
		m.require(anyIs(earlier, "owner") && !anyIs(earlier, "player opponent everyone someone anyone controller all each their"))
		return &fx.Players{Group: fx.Owner, Cards: &fx.Cards{Ref: thatCard}}
	})
	sentence.on("count [up] [how many|the number of|the|all the] <counted> | count [up] <term>", func(m *match) statement {
		// The number is worked out when it is used, so nothing may come between.
		n, rest := either(m.said("term"), term.of(m), counted.of(m)), m.tokens[m.to:]
		use := slices.IndexFunc(rest, func(t token) bool { return t.word == "many" })
		m.require(use >= 0 && use <= 5 && !anyIs(rest[use+1:], "many") && !anyIs(rest[:use], "and then"))
		return func(a *builder) { a.outcomes = append(a.outcomes, outcome{total: a.amount(n)}) }
	})
}

// loosePhrases reads roundabout ways to say what has a plain wording too.
func loosePhrases() {
	action.on("(take|suffer) <count> damage", func(m *match) effects { return do(fx.Effect{Verb: fx.LoseGems, Amount: count.of(m)}) })
	step.on("[<this>] deal <count> damage to <players>", func(m *match) effects {
		return by(players.of(m), do(fx.Effect{Verb: fx.LoseGems, Amount: count.of(m)}))
	})
	action.on("lose <cards>", func(m *match) effects {
		c := cards.of(m)
		m.require(c.Ref == "" && c.Filter.Called == "" && c.Zone != fx.Deck && c.Zone != fx.DiscardPile)
		return onCards(m, either(c.Filter.Type == "Thing" && c.Zone != fx.Hand, sacrifice, fx.Discard), c)
	})
	action.on("(<destroy>|sacrifice) [things [of <poss> choice]] (until (you|<e>) (have|control) [only]|down to|all but) <number> [thing] [left]", func(m *match) effects {
		m.require(m.said("things", "thing") && (!m.said("all") || m.said("sacrifice")))
		things := fx.Cards{Zone: fx.InPlay, Of: subject(), Filter: fx.Filter{Type: "Thing"}}
		return onCards(m, sacrifice, &fx.Cards{Pick: some, Filter: things.Filter, Count: arithmetic(fx.Difference, cardCount(&things), fx.N(number.of(m)))})
	})
	action.on("(<destroy>|sacrifice|discard) things [of <poss> choice] until <e> (have|control) (as many as|no more than) you [do|have]", func(m *match) effects {
		things := func(of *fx.Players) *fx.Amount {
			return cardCount(&fx.Cards{Zone: fx.InPlay, Of: of, Filter: fx.Filter{Type: "Thing"}})
		}
		return onCards(m, sacrifice, &fx.Cards{Pick: some, Filter: fx.Filter{Type: "Thing"}, Count: arithmetic(fx.Difference, things(subject()), things(you()))})
	})
	action.on("have exactly <number> <gem>", func(m *match) effects {
		m.require(m.at(m.from-1).word == "now" && !m.thing)
		return setGems(nil, fx.N(number.of(m)))[0].Do
	})
	predicate.on("<deed> [,] or (reveal|show) (a hand with (no (<kind>|such card)|none)|<poss> hand [if (you|<e>) (have none|can not)]) [,]", func(m *match) effects {
		m.require(m.said("with", "if"))
		shown := onCards(m, fx.Reveal, &fx.Cards{Zone: fx.Hand, Of: group(theDoer)})
		return slices.Concat(verbPhrase.of(m), when(&fx.Condition{Test: fx.Not, Is: cannot, Terms: []fx.Condition{*done()}}, shown))
	})
	state.on("draw <number> [card] at the <start> of (<poss>|each) turn <rather-than>", func(m *match) effects {
		return modify(fx.TurnDraw, changed(fx.Set, fx.N(number.of(m))))
	})
	term.on("the <counted>", func(m *match) *fx.Amount {
		m.require(m.contains("way"))
		return counted.of(m)
	})
	someCards.on("the same (amount|number) [of card] [[,] (plus|minus) <number>]", func(m *match) *fx.Amount {
		same := &fx.Amount{Measure: thatMany}
		return either(number.in(m), arithmetic(either(m.said("plus"), fx.Sum, fx.Difference), same, fx.N(number.of(m))), same)
	})
	fact.on("<bound> <kind> (is|was) revealed [this way]", func(m *match) *fx.Condition {
		return bound.of(m).test(cardCount(merge(m, kind.of(m), &fx.Cards{Ref: ofThem})), true)
	})

	action.on("take <gems> from the (bank|supply)", func(m *match) effects { return do(fx.Effect{Verb: fx.GainGems, Amount: someGems.of(m)}) })
	action.on("(restore|refill) <poss> <gem> to <number>", func(m *match) effects {
		return do(fx.Effect{Verb: fx.GainGems, Amount: arithmetic(fx.Difference, fx.N(number.of(m)), &fx.Amount{Measure: fx.Gems, Who: subject()})})
	})
	someCards.is("the same number of (replacements|new ones)", &fx.Amount{Measure: thatMany})
	qualifier.on("(costing|(that|which) cost) <number> or <number> [<ap>]", func(m *match) *fx.Cards {
		m.require(number.nth(m, 1) == number.of(m)+1)
		least, most := comparison{is: fx.AtLeast, to: fx.N(number.of(m))}, comparison{is: fx.AtMost, to: fx.N(number.nth(m, 1))}
		return merge(m, limited(fx.PrintedAP, least), limited(fx.PrintedAP, most))
	})
	fact.on("<bound> <kind> is in <zone>", func(m *match) *fx.Condition {
		return bound.of(m).test(cardCount(merge(m, kind.of(m), zone.of(m))), true)
	})

	reminder.is("(whatever|no matter what) it say [on it]", true)
	reminder.on("it (do not count (against|toward) your <ap>|cost no <ap>|is free)", func(m *match) bool {
		m.require(m.hasPair("play", "it that") && !m.thing)
		return true
	})
	reminder.is("(no matter how much|however much|regardless of [how much]) <ap> [(you|<e>) have [left]]", true)
	reminder.on("<e> [get to] <choose> [which [one]] | <eir> choice", func(m *match) bool {
		earlier := m.tokens[:m.from]
		m.require(anyIs(earlier, "give discard sacrifice") && anyIs(earlier, "player opponent everyone") && !anyIs(earlier, "random or take steal destroy look"))
		m.require(!m.at(0).isAny("discard give"))
		return true
	})
	reminder.on("[yes [,]] ((including|even) (yours|your own)|(yours|your own) (included|too)) | [it] could be (anyone 's|yours)", func(m *match) bool {
		earlier := m.tokens[:m.from]
		m.require(anyIs(earlier, "thing everything") && anyIs(earlier, "all every everything random") && !anyIs(earlier, "opponent player control"))
		return true
	})
}

// sharedByAll makes "your" each player's own, in "you both discard your hands".
func sharedByAll(drafts effects) effects {
	own := deepCopy(drafts)
	for _, c := range gather(own, func(c *fx.Cards) bool { return c.Of != nil && isYou(c.Of) }) {
		c.Of = group(theDoer)
	}
	for _, p := range gather(own, isYou) {
		*p = *group(pronounOwn)
	}
	return own
}
