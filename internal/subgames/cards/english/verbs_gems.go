package english

import fx "croupier/internal/subgames/cards/effect"

// gemVerbs reads gaining, losing and stealing Gems, and winning.
func gemVerbs() {
	allOf := func(p *fx.Players) *fx.Amount { return &fx.Amount{Measure: fx.Gems, Who: p} }

	// In a gemsOf, Who is whose Gems they are, and nil if the phrase does not say.
	gemsOf.on("<count> of <whose> (<gem>|<gems-implied>) | <count> <gem> of <whose>", func(m *match) fx.Effect {
		return fx.Effect{Who: whose.of(m), Amount: count.of(m)}
	})
	gemsOf.on("<count> of (yours|eirs|theirs) <gems-implied> | <count> <gem> of (yours|eirs|theirs)", func(m *match) fx.Effect {
		return fx.Effect{Who: either(m.said("yours"), you(), group(pronounOwn)), Amount: count.of(m)}
	})
	gemsOf.on("all [of] <whose> <gem>", func(m *match) fx.Effect { return fx.Effect{Who: whose.of(m), Amount: allOf(subject())} })
	gemsOf.on("half [of] <whose> <gem> [<rounded> (up|down)]", func(m *match) fx.Effect {
		return fx.Effect{Who: whose.of(m), Amount: half(m, allOf(subject()))}
	})
	gemsOf.on("<gems> ((belonging to|from|of|controlled by|owned by) <players>|[that] <players> (control|own))", func(m *match) fx.Effect {
		return fx.Effect{Who: players.of(m), Amount: someGems.of(m)}
	})
	gemsOf.on("<whose> <gem>", func(m *match) fx.Effect {
		m.require(!m.tokens[m.to-1].inflected())
		return fx.Effect{Who: whose.of(m)}
	})
	gemsOf.is("(any [one]|[a|one] target) <gem> | (a|one|any) <gem> of your choice", fx.Effect{Who: withPick(group(fx.Everyone), fx.Chosen)})

	action.on("<gain> [back] <gems> [back] [[,] (up to|to a (maximum|limit) of) (the [usual|normal] (limit|maximum) [of 5]|5)]", func(m *match) effects {
		return do(fx.Effect{Verb: fx.GainGems, Amount: someGems.of(m)})
	})
	action.is("<gain> (it|that <gem>) [back] <gems-in-mind>", do(fx.Effect{Verb: fx.GainGems}))
	action.on("<destroy> <gems-of> and <gems-of>", func(m *match) effects { return append(loseGems(gemsOf.of(m)), loseGems(gemsOf.nth(m, 1))...) })
	action.on("(restore|repair|mend|rebuild) <gems> | (restore|repair|mend|rebuild|<gain>) <count> of <poss> [lost|destroyed] <gem> [back]", func(m *match) effects {
		m.require(!m.said("gain") || m.contains("your", "back", "regain", "recover")) // else they are another player's
		return do(fx.Effect{Verb: fx.GainGems, Amount: either(m.said("gems"), someGems.of(m), count.of(m))})
	})
	action.on("(<lose>|<pay>) <gems> | have <gems> destroyed", func(m *match) effects {
		return do(fx.Effect{Verb: fx.LoseGems, Amount: someGems.of(m), Counter: paymentMark(m)})
	})
	action.on("<lose> (half [of them] [<rounded> (up|down)]|them all|all of them) <gems-in-mind>", func(m *match) effects {
		if m.said("half") {
			return loseGems(fx.Effect{Amount: half(m, allOf(subject()))})
		}
		return loseGems(fx.Effect{Amount: allOf(subject())})
	})
	action.on("(<destroy>|<lose>|remove) <gems-of> | have <gems-of> destroyed", func(m *match) effects { return loseGems(gemsOf.of(m)) })
	action.on("<destroy> <gems>", func(m *match) effects {
		n := someGems.of(m)
		m.require(m.contains("gem", "gems", "another"))
		m.requireOrAdvise(n.Measure == fx.Number && n.N == 1 && !m.at(m.from).inflected() && !m.contains("another"), "Say whose Gems, as in “two of target opponent's Gems”.")
		return loseGems(fx.Effect{Who: withPick(group(fx.Everyone), some)})
	})
	action.on("<steal> (<gems-of>|<gems>)", func(m *match) effects {
		from := gemsOf.of(m)
		if m.said("gems") {
			m.require(!m.at(m.from).fits("take"))
			from = fx.Effect{Who: withPick(group(fx.Opponents), some), Amount: someGems.of(m)}
		}
		m.require(from.Amount == nil || !reads(from.Amount)[fx.Subject])
		return do(fx.Effect{Verb: fx.StealGems, Other: from.Who, Amount: from.Amount})
	})
	const own = "<count> of (<poss> <gem>|(yours|eirs|theirs) <gems-in-mind>)"
	action.on("give (<players> "+own+" | "+own+" to <players>)", func(m *match) effects {
		return giveGems(players.of(m), count.of(m))
	})
	action.on("(give|hand|pay) (<players> <gems> | <gems> to <players>)", func(m *match) effects {
		m.require(!m.contains("yourself")) // that is a gain
		m.requireOrAdvise(isYou(players.of(m)), "Say where the Gem comes from: “Give one of your Gems to …”, or “… gains a Gem”.")
		return giveGems(players.of(m), someGems.of(m))
	})
	action.on("<swap> [<poss>] (<gem> [total|count]|number of <gem>) with <players>", func(m *match) effects {
		m.require(!several(players.of(m)))
		return do(fx.Effect{Verb: fx.SwapGems, Other: players.of(m)})
	})
	action.on("(gain|lose) <gem> until (you|<e>) have <number> | (go|drop|fall) [back] (up|down) to <number> (<gem>|<gems-in-mind>)", func(m *match) effects {
		target, own := fx.N(number.of(m)), allOf(subject())
		if m.said("gain", "up") {
			return do(fx.Effect{Verb: fx.GainGems, Amount: arithmetic(fx.Difference, target, own)})
		}
		return do(fx.Effect{Verb: fx.LoseGems, Amount: arithmetic(fx.Difference, own, target)})
	})

	action.on("(double|triple) <poss> (<gem> [total|count]|number of <gem>)", func(m *match) effects {
		m.require(m.at(m.from).inflected() || m.words("poss")[0].word == "your")
		return do(fx.Effect{Verb: fx.GainGems, Amount: arithmetic(fx.Product, fx.N(either(m.said("double"), 1, 2)), allOf(subject()))})
	})
	action.on("(go|reset|is (set|reset)) [back] to <number> <gem>", func(m *match) effects { return setGems(nil, fx.N(number.of(m)))[0].Do })
	action.on("now have the same number of <gem> as <players>", func(m *match) effects {
		m.require(players.of(m).Pick != fx.All)
		return append(do(fx.Effect{Verb: fx.Choose, Who: players.of(m)}), setGems(nil, allOf(group(pronounThat)))[0].Do...)
	})
	action.is("win [<battle>]", do(fx.Effect{Verb: fx.Win}))
	action.is("lose <battle> | is (eliminated|out) [(from|of) <battle>]", do(fx.Effect{Verb: fx.Eliminate}))
	action.on("eliminate <players>", func(m *match) effects { return do(fx.Effect{Verb: fx.Eliminate, Who: players.of(m)}) })
}

func loseGems(gems fx.Effect) effects {
	gems.Verb = fx.LoseGems
	return do(gems)
}

func giveGems(to *fx.Players, n *fx.Amount) effects {
	return do(fx.Effect{Verb: fx.StealGems, Who: to, Other: group(theDoer), Amount: n})
}

// setGems has each of p gain or lose Gems to reach a number.
func setGems(p *fx.Players, n *fx.Amount) effects {
	own := &fx.Amount{Measure: fx.Gems, Who: subject()}
	return by(p, effects{
		{Verb: fx.GainGems, Amount: arithmetic(fx.Difference, n, own)},
		{Verb: fx.LoseGems, Amount: arithmetic(fx.Difference, own, n)},
	})
}
