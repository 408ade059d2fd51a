package english

import fx "croupier/internal/subgames/cards/effect"

// protectionWords reads bans that depend on whose card, or what kind of card, would do the harm.
func protectionWords() {
	source.on("[<whose>|a|any] <kind> [[that] <players> (play|control)|(played|controlled) by <players>] ['s (effect|ability)|effect|ability]", func(m *match) fx.Event {
		c := merge(m, kind.of(m), &fx.Cards{Of: whose.of(m)}, &fx.Cards{Of: players.of(m)})
		m.require(c.Of == nil || c.Of.Pick != fx.Chosen)
		return fx.Event{By: c.Of, Source: matcher(m, c)}
	})
	source.on("[<whose>] ability [of things]", func(m *match) fx.Event {
		return fx.Event{By: whose.of(m), Source: &fx.Cards{Filter: fx.Filter{Type: "Thing"}}}
	})
	source.on("<players>", func(m *match) fx.Event {
		m.require(players.of(m).Pick != fx.Chosen && (!isYou(players.of(m)) || m.at(m.to+1).word == "not"))
		return fx.Event{By: players.of(m)}
	})

	const steal = "(steal|take|(take|gain) control of)"
	harm.on("(<destroy>|target|"+steal+") (<cards>|<class>)", harmToCards)
	harm.on("<destroy> [any of] <whose> <gem> | ((make|cause|force) <players> [to] lose|cost <players>) [a|any] <gem>", func(m *match) fx.Event {
		return fx.Event{Kind: fx.GemLost, Who: either(m.said("whose"), whose.of(m), players.of(m))}
	})
	harm.on("(make|cause|force) <players> [to] discard [[a] card]", func(m *match) fx.Event { return fx.Event{Kind: fx.CardDiscarded, Who: players.of(m)} })
	harm.on("steal [any of] <whose> <gem> | steal [a|any] <gem> from <players>", func(m *match) fx.Event {
		return fx.Event{Kind: fx.GemStolen, Who: either(m.said("whose"), whose.of(m), players.of(m))}
	})
	harm.on("target <players>", func(m *match) fx.Event { return fx.Event{Kind: fx.Targeted, Who: players.of(m)} })

	law.on("<source> <cannot> <harm>", func(m *match) effects { return guard(harm.of(m), source.of(m)) })
	law.on("<source> <cannot> <harm> (or|nor) <harm>", func(m *match) effects {
		return append(guard(harm.of(m), source.of(m)), guard(harm.nth(m, 1), source.of(m))...)
	})
	law.on("(nobody|no one) [else] <can> "+steal+" (<cards>|<class>)", func(m *match) effects { return guard(harmToCards(m), fx.Event{}) })
	law.on("(<cards>|<class>) <cannot> be ((destroyed|targeted) by <source>|(stolen|taken|returned to (hand|<whose> hand)) [by <source>])", func(m *match) effects {
		return guard(harmToCards(m), source.of(m))
	})
	law.on("<whose> <gem> <cannot> be <destroyed> by <source>", func(m *match) effects {
		return guard(fx.Event{Kind: fx.GemLost, Who: whose.of(m)}, source.of(m))
	})
	state.on("<cannot> (be targeted by|lose <gem> (to|from|because of|due to)) <source>", func(m *match) effects {
		banned := source.of(m)
		banned.Kind = either(m.said("targeted"), fx.Targeted, fx.GemLost)
		return forbid(banned)
	})
	law.on("(<cards>|<class>|<players>) (have protection from|is (immune to|protected from|unaffected by|safe from)) <source>", func(m *match) effects {
		m.requireOrAdvise(false, "Say what is prevented, as in “This can't be destroyed by Actions” or “You can't be targeted by Actions”.")
		return nil
	})
}

// harmToCards returns the event that the match's verb does to its cards.
func harmToCards(m *match) fx.Event {
	c, kind := either(m.said("cards"), cards.of(m), class.of(m)), fx.ControlTaken
	switch {
	case m.said("destroy", "destroyed"):
		kind = fx.CardDestroyed
	case m.said("target", "targeted"):
		kind = fx.Targeted
	case m.said("returned"):
		kind = fx.CardReturned
	}
	m.require(c.Zone != fx.Hand && (c.Ref != "" || c.Zone != "" || c.Filter.Type == "Thing" || c.Filter.Called != "" || c.Filter.Token != nil))
	return fx.Event{Kind: kind, Who: holder(c), Cards: matcher(m, c)}
}

func guard(harm, from fx.Event) effects {
	who := harm.Who
	harm.Who, harm.By, harm.Source = nil, from.By, from.Source
	return by(who, forbid(harm))
}

// departureWords reads the other ways in which a player can lose a Thing, as events.
func departureWords() {
	event.on("<source> [would] <harm>", func(m *match) eventClause {
		on := harm.of(m)
		on.By, on.Source = source.of(m).By, source.of(m).Source
		m.require(on.Kind != fx.GemStolen && on.Kind != fx.Targeted && (on.Kind != fx.ControlTaken || !m.said("would")))
		return eventClause{trigger: fx.Trigger{On: on, Instead: m.said("would")}}
	})
	event.on("<players> <harm> or <harm>", func(m *match) eventClause {
		first, second := harm.of(m), harm.nth(m, 1)
		first.By, second.By = players.of(m), players.of(m)
		for _, e := range []fx.Event{first, second} {
			m.require(e.Kind != fx.Targeted && e.Kind != fx.GemStolen)
		}
		return eventClause{trigger: fx.Trigger{On: first}, also: []fx.Event{second}}
	})
	event.on("<cards> ((return|is returned|go back) to (<whose>|its owner 's|a) hand|(is|get) stolen)", func(m *match) eventClause {
		c := cards.of(m)
		m.require(!m.said("whose") || c.Of != nil && *c.Of == *whose.of(m) || c.Ref == fx.This)
		m.require(c.Ref != "" || c.Filter.Type == "Thing" || c.Filter.Called != "")
		kind := either(m.said("stolen"), fx.ControlTaken, fx.CardReturned)
		return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: kind, Who: c.Of, Cards: matcher(m, c)}}}
	})
}
