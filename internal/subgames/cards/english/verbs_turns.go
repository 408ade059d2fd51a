package english

import fx "croupier/internal/subgames/cards/effect"

// turnVerbs reads AP, turns, dice and choosing a player.
func turnVerbs() {
	action.on("(<gain>|add) <some-ap> [back|to spend] [now]", func(m *match) effects { return do(fx.Effect{Verb: fx.GainAP, Amount: someAP.of(m)}) })
	action.on("(<lose>|<pay>) <some-ap>", func(m *match) effects {
		m.requireOrAdvise(!m.said("pay") || !m.at(m.from).inflected(), "Only the player whose turn it is has AP to pay (B5).")
		m.require(!m.said("pay") || !m.contains("more", "extra", "additional")) // that allows more, and takes nothing
		loss := do(fx.Effect{Verb: fx.LoseAP, Amount: someAP.of(m), Counter: paymentMark(m)})
		if refusable := m.said("pay") && m.at(m.to).word == "." && m.at(m.to+4).word == "not" && m.at(m.from-1).word != "may"; refusable {
			return do(fx.Effect{Verb: fx.May, Do: loss})
		}
		return loss
	})
	action.is("double your (remaining|unspent|current|leftover) <ap> | double the <ap> you have left", do(fx.Effect{Verb: fx.GainAP, Amount: &fx.Amount{Measure: fx.APLeft}}))
	action.is("(lose|spend|forfeit|use up) (all [of]|the rest of|any of) <poss> [remaining|unspent] <ap> [left]", do(fx.Effect{Verb: fx.LoseAP, Amount: fx.N(fx.Unlimited)}))
	action.on("(refill|restore|top up) your <ap> [back] [up] to <number>", func(m *match) effects {
		return do(fx.Effect{Verb: fx.GainAP, Amount: arithmetic(fx.Difference, fx.N(number.of(m)), &fx.Amount{Measure: fx.APLeft})})
	})

	action.on("(skip|miss|lose|forfeit) (<poss> [next] [<number>]|<count>|the next) turn", func(m *match) effects {
		return do(fx.Effect{Verb: fx.SkipTurn, Amount: either(m.said("number"), fx.N(number.of(m)), count.of(m))})
	})
	action.on("skip <whose> [next] turn", func(m *match) effects { return do(fx.Effect{Verb: fx.SkipTurn, Who: whose.of(m)}) })
	action.on("skip <players>", func(m *match) effects { return do(fx.Effect{Verb: fx.SkipTurn, Who: players.of(m)}) })
	action.on("(take|get|gain|have) (another|<count> <extra>|a second) turn [[right|straight] after this [one|turn]] | (go|play) again", func(m *match) effects {
		return do(fx.Effect{Verb: fx.ExtraTurn, Amount: count.of(m)})
	})
	action.is("end (your|the|this) turn", do(fx.Effect{Verb: fx.EndTurn}))
	const order = "[the] ((order|direction) of (play|turns)|(turn|play) order)"
	action.is("reverse "+order, do(fx.Effect{Verb: fx.Reverse}))
	passive.is("("+order+"|play) (is [now] reversed|reverse [direction]|[now] (go|run|proceed|pass) (the other way [round|around]|backward|in the (opposite|other) direction|in reverse [order]))", do(fx.Effect{Verb: fx.Reverse}))
	passive.is("(your|the|this) turn (end|is over) [now]", do(fx.Effect{Verb: fx.EndTurn}))

	action.on("(roll|throw) <dice>", func(m *match) effects {
		return do(fx.Effect{Verb: fx.Roll, Sides: dice.of(m).N, Amount: &dice.of(m).Terms[0]})
	})
	action.on("(flip|toss) (a|<number>) coin", func(m *match) effects {
		return do(fx.Effect{Verb: fx.Roll, Sides: 2, Amount: &diceOf(m, either(m.said("a"), 1, number.of(m)), 2).Terms[0]})
	})
	action.on("(<choose>|name|target|nominate|point (at|to)|find) <players>", func(m *match) effects {
		p := players.of(m)
		m.require(p.Pick != fx.All || restricted(p))
		m.requireOrAdvise(!m.at(m.from).inflected(), "Only the card's player can choose a player.")
		return do(fx.Effect{Verb: fx.Choose, Who: either(p.Pick == fx.All, withPick(p, fx.Chosen), p)})
	})
	action.is("do nothing | get nothing", effects{})
}

// passives reads clauses whose subject is not a player.
func passives() {
	const is = "(is|get|will be)"
	passive.is("nothing [else] happen | nothing | no effect | <this> (do nothing|have no (effect|text|ability)) [by itself|on its own|alone|at all]", effects{})
	passive.is("(it|that|(that|the) (action|card|thing)) <fizzles>", do(fx.Effect{Verb: fx.Cancel}))
	passive.on("<gems-of> ("+is+" <destroyed>|shatter|break|explode)", func(m *match) effects { return loseGems(gemsOf.of(m)) })
	passive.on("<cards> ("+is+" (destroyed|sacrificed)|destroyed|die|explode|blow up|break|self destruct|destroy itself|go off|shatter|expire)", func(m *match) effects {
		return onCards(m, fx.Destroy, sufferers(m))
	})
	passive.on("<cards> "+is+" (discarded|revealed|thrown (away|out))", func(m *match) effects {
		if c := sufferers(m); c.Pick == fx.All && c.Filter.Type != "Action" && !m.contains("card", "cards") && c.Zone == "" && c.Ref == "" && !m.said("revealed") {
			return onCards(m, fx.Destroy, c) // "all Things are discarded"
		}
		m.require(sufferers(m).Zone != "" || sufferers(m).Ref != "")
		return onCards(m, either(m.said("revealed"), fx.Reveal, fx.Discard), sufferers(m))
	})
	passive.on("<cards> ("+is+" (returned|put|moved|sent|placed)|return|go) <place> [<not-discarded>]", func(m *match) effects {
		return do(move(m, sufferers(m), place.of(m)))
	})
	passive.on("<cards> "+is+" ((removed from|out of) <battle> [forever]|exiled)", func(m *match) effects {
		return do(move(m, sufferers(m), destination{to: fx.ToRemoved}))
	})
	passive.on("<cards> "+is+" shuffled [back] into (<whose>|(its|their) (owner|owners) 's) deck", shuffleIn)
	passive.on("<whose> deck "+is+" shuffled", func(m *match) effects { return do(fx.Effect{Verb: fx.Shuffle, Who: whose.of(m)}) })
	passive.on("<players> "+is+" skipped", func(m *match) effects { return do(fx.Effect{Verb: fx.SkipTurn, Who: players.of(m)}) })
	passive.on("<whose> [next] turn "+is+" skipped", func(m *match) effects { return do(fx.Effect{Verb: fx.SkipTurn, Who: whose.of(m)}) })
	passive.on("<cards> (get|gain) (<count>|another) <counter>", func(m *match) effects {
		return do(fx.Effect{Verb: fx.AddCounters, Cards: bearer(cards.of(m)), Counter: counter.of(m), Amount: count.of(m)})
	})
	passive.on("(<this> (do (whatever|what)|copy|repeat|(is|become|act as) a copy of|have the same (effect|text) as) | (copy|repeat) [the (effect|text) of]) <cards> [did|do] [[,] with you (making (the|all|any) [new] choices|choosing [the] [new] targets)|, as (if|though) you had played it]", copyAction)
	passive.on("<whose> (<gem> [total|count]|number of <gem>) (become|is (set|reset) [back] to|become equal to|is now) <amount> | (set|reset|change) <whose> <gem> [total|count] [back] (to|equal to) <amount>", func(m *match) effects {
		n := amount.of(m) // it must not change as the players are taken in turn
		m.require(n.Measure == fx.Number || n.Measure == theRoll || n.Measure == fx.Gems && isYou(n.Who) || !several(whose.of(m)))
		if n.Who != nil && n.Who.Pick != fx.All {
			m.require(n.Measure == fx.Gems && isYou(whose.of(m)))
			return append(do(fx.Effect{Verb: fx.Choose, Who: n.Who}), setGems(you(), &fx.Amount{Measure: fx.Gems, Who: group(pronounThat)})...)
		}
		return setGems(whose.of(m), amount.of(m))
	})
	passive.on("you and <players> <swap> (hands|<gem> [total|count])", func(m *match) effects {
		m.require(!several(players.of(m)))
		return do(fx.Effect{Verb: either(m.said("hands"), fx.SwapHands, fx.SwapGems), Other: players.of(m)})
	})
}

// sufferers returns the subject of a passive. There "any Thing with a counter" is every such Thing, as nobody chooses.
func sufferers(m *match) *fx.Cards {
	c, said := cards.of(m), m.words("cards")
	if said[0].word == "any" && len(said) > 2 && said[1].word != "1" && c.Pick == some && c.Count == nil {
		c = new(*c)
		c.Pick = fx.All
	}
	return c
}
