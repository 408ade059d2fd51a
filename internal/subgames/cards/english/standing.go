package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// Standing text is drafted as a Lasting effect with no Until. A duration may then
// supply one; failing that, it must be on a Thing, and lasts while that is in play.

func lasting(s fx.Standing) effects { return do(fx.Effect{Verb: fx.Lasting, Standing: &s}) }

func modify(rule fx.Rule, change fx.Modifier) effects {
	change.Rule = rule
	return lasting(fx.Standing{Modifiers: []fx.Modifier{change}})
}

func changed(op fx.Op, a *fx.Amount) fx.Modifier { return fx.Modifier{Op: op, Amount: *orOne(a)} }

// moreOrFewer adds the match's count, or subtracts it if the match said "fewer".
func moreOrFewer(m *match) fx.Modifier {
	n := either(m.said("number"), fx.N(number.of(m)), count.of(m))
	return changed(fx.Add, either(m.said("fewer", "minus"), negative(n), n))
}

func forbid(events ...fx.Event) effects {
	var s fx.Standing
	for _, e := range events {
		if e.Who == nil {
			e.Who = group(theDoer)
		}
		s.Bans = append(s.Bans, fx.Ban{On: e})
	}
	return lasting(s)
}

// changeWords reads the numbers of the game by name, and what may happen to them.
func changeWords() {
	setting.is("[maximum|max] hand (limit|size)", fx.HandLimit)
	setting.is("<ap> (limit|allowance|budget|per turn|each turn) | (maximum|max) <ap>", fx.TurnAP)
	setting.is("<gem> (limit|cap|maximum) | (maximum|max) [number of] <gem>", fx.GemLimit)

	setting.on("<ap>", func(m *match) fx.Rule {
		// A Thing's "your AP is increased by 1" is said of every turn.
		m.require(m.thing && m.at(m.from-1).isAny("your 's their eir") && !anyIs(m.tokens[:m.from], "when whenever time : start beginning end may if to"))
		return fx.TurnAP
	})
	change.on("(is|become) [now|only] <number> [<ap>|card] [<rather-than>] | (is (raised|increased|reduced|lowered|decreased|set|changed)|rise|drop|go (up|down)|increase|decrease) to <number>", func(m *match) fx.Modifier {
		return changed(fx.Set, fx.N(number.of(m)))
	})
	change.on("(is (raised|increased)|go up|increase|rise) by <count> | is <count> (higher|greater|larger|more)", moreOrFewer)
	change.on("(is (reduced|lowered|decreased)|go down|decrease|drop) by <count> | is <count> (lower|smaller|less)", func(m *match) fx.Modifier {
		return changed(fx.Add, negative(count.of(m)))
	})
	change.is("is doubled", changed(fx.Multiply, fx.N(2)))
	change.is("is unlimited", changed(fx.Set, fx.N(fx.Unlimited)))
}

// allowances reads verb phrases that change a player's numbers: "may keep seven cards".
func allowances() {
	const most = "[up to|at most|only|no more than|a maximum of]"
	const discardPhase = "[in [<poss>] hand] [(in|during|at|after) (<poss>|the|each) discard phase|at [the] end of [<poss>|each|the] turn] [without (discarding|having to discard)]"
	const drawPhase = "(<each-turn>|<each> draw phase|(in|during) (<poss>|the|each|each of <poss>) draw (phase|step))"
	setTo := func(rule fx.Rule) func(*match) effects {
		return func(m *match) effects { return modify(rule, changed(fx.Set, fx.N(number.of(m)))) }
	}
	adjust := func(rule fx.Rule) func(*match) effects {
		return func(m *match) effects { return modify(rule, moreOrFewer(m)) }
	}

	state.on("[only] <can> [only] (keep|hold) "+most+" <number> card [<rather-than>] "+discardPhase+" [<rather-than>]", setTo(fx.HandLimit))
	state.on("(<can> have "+most+"|keep [only]) <number> card (in [<poss>] hand|(in|during) <poss> discard phase) "+discardPhase+" [<rather-than>]", setTo(fx.HandLimit))
	state.on("[<must>] discard down to <number> [card] (<rather-than> "+discardPhase+"|at the end of (<poss>|each) turn <rather-than>|(in|during) (<poss>|the) discard phase [<rather-than>])", setTo(fx.HandLimit))
	state.on("discard down to <number> [card]", func(m *match) effects {
		m.require(m.isTimeless() && m.at(m.from-1).isAny("must to") && !m.follows("thing", "limit", "more"))
		return setTo(fx.HandLimit)(m)
	})
	state.on("<can> (keep|hold) <count> ((<extra>|<fewer>) card|card (more|<fewer>)) [<than-usual>] "+discardPhase, adjust(fx.HandLimit))
	state.on("have a <setting> of <number> [<rather-than>]", func(m *match) effects { return setTo(setting.of(m))(m) })
	state.on("have no <setting>", func(m *match) effects { return modify(setting.of(m), changed(fx.Set, fx.N(fx.Unlimited))) })
	state.is("(skip|ignore) (<poss>|the) discard phase | ((do not|never) (have|need)|is not required) to discard [down [to (5|the [hand] limit|<poss> hand limit)]] "+discardPhase+" | <can> (keep|hold) (any number of card|as many card as (you|<e>) (want|like)) "+discardPhase,
		modify(fx.HandLimit, changed(fx.Set, fx.N(fx.Unlimited))))

	state.on("(have|<can> (spend|use)) (<count> (<extra>|<fewer>) <ap>|<count> <ap> (more|<fewer>)|(a <extra>|plus|minus) <count> <ap>) [to spend] [<than-usual>] [<each-turn>]", adjust(fx.TurnAP))
	state.on("(get|gain|receive) (<count> <fewer> <ap>|<count> <ap> <fewer>|minus <count> <ap>) [<each-turn>]", adjust(fx.TurnAP))
	state.on("(get|gain|receive) (<count> <extra> <ap>|<count> <ap> more|(a <extra>|plus) <count> <ap>) [to spend] <each-turn> | gain <count> <ap> <each-turn>", adjust(fx.TurnAP))
	state.on("(get|gain|receive) (<count> <extra> <ap>|(a <extra>|plus) <count> <ap>) | draw <count> <extra> card", func(m *match) effects {
		// With no word of when, a Thing's "you get 1 extra AP" is said of every turn.
		m.require(m.isTimeless() && (!isAmong(m.at(m.from-1).word, ". , and") || m.from == 0 && m.said("card")))
		return adjust(either(m.said("ap"), fx.TurnAP, fx.TurnDraw))(m)
	})
	state.on("([only] have|[only] get|<can> [only] (spend|use)) "+most+" <number> <ap> [<rather-than>] [to spend|total|in total] [<each-turn>] [<rather-than>]", func(m *match) effects {
		m.require(m.said("only", "most", "more", "maximum", "rather-than", "each-turn", "have", "up") || number.of(m) > 7)
		m.requireOrAdvise(!m.said("get") || m.said("only", "rather-than") || number.of(m) > 7, "Say whether this is extra AP: “1 extra AP each turn” or “only 5 AP each turn”.")
		return setTo(fx.TurnAP)(m)
	})

	state.on("draw <count> ((<extra>|<fewer>) card|card (more|<fewer>)) [<than-usual>] "+drawPhase, adjust(fx.TurnDraw))
	state.on("draw <count> (<fewer> card|card <fewer>)", adjust(fx.TurnDraw))
	state.on("draw <number> [card] (<rather-than> [,] ["+drawPhase+"]|"+drawPhase+" <rather-than>|(in|during) (<poss>|the|each) draw phase)", setTo(fx.TurnDraw))
	state.on("draw <number> [card] (at the <start> of (<poss>|each) turn|<each-turn>)", func(m *match) effects {
		// "Everyone now draws four" and "you draw two cards per turn" give the whole draw.
		isRate := m.said("each-turn") && number.of(m) > 1 && m.at(m.from-1).isAny("you player everyone opponent they") && m.thing
		isNewRule := m.thing && number.of(m) > 1 && (m.everyone || m.hasPair("now", "on")) && m.at(m.to).word == "."
		m.require(m.at(m.from-1).word == "now" || isRate || isNewRule)
		return setTo(fx.TurnDraw)(m)
	})
	law.on("(in|during) ([each of] <whose>|the|each) draw phase [,] [you|<e>] draw (<count> (<extra>|<fewer>) card|<number> [card] <rather-than>)", func(m *match) effects {
		change := either(m.said("rather-than"), changed(fx.Set, fx.N(number.of(m))), moreOrFewer(m))
		m.require(m.said("e") != isYou(whose.of(m)))
		return by(either(m.said("whose"), whose.of(m), you()), modify(fx.TurnDraw, change))
	})
	noDraw := modify(fx.TurnDraw, changed(fx.Set, fx.N(0)))
	state.is("skip (<poss>|the) draw (phase|step) | do not get to draw [a card] | (do not|no longer) draw [a card] "+drawPhase, noDraw)
	action.on("skip <whose> [next] draw (phase|step)", func(m *match) effects {
		m.require(!m.thing && !isYou(whose.of(m)))
		return by(whose.of(m), during(m, period{span: fx.DuringNextTurn}, noDraw))
	})
	action.on("(skip|miss|lose) <poss> next [<number>] draw [phase|step] | (do not [get to]|<cannot>) draw [a card] (in|during) <poss> next [<number>] draw phase", func(m *match) effects {
		return during(m, period{span: fx.DuringNextTurn, turns: number.of(m)}, noDraw)
	})

	state.on("<can> (have|own|hold|control) "+most+" <number> <gem> [<rather-than>]", setTo(fx.GemLimit))
	law.on("(nobody|no one|no player) <can> ((have|own|hold) more than <number> <gem>|(keep|hold) more than <number> card [in hand]|play more than <number> card <each-turn>)", func(m *match) effects {
		rule := either(m.said("gem"), fx.GemLimit, either(m.said("play"), fx.PlaysPerTurn, fx.HandLimit))
		return by(group(fx.Everyone), modify(rule, changed(fx.Ceiling, fx.N(number.of(m)))))
	})
	state.on("<cannot> (have|own|hold) more than <number> <gem>", func(m *match) effects { return modify(fx.GemLimit, changed(fx.Ceiling, fx.N(number.of(m)))) })
	state.is("<can> (have|own) (any number of|more than 5) <gem>", modify(fx.GemLimit, changed(fx.Set, fx.N(fx.Unlimited))))
	state.on("(<can> (only play|play (only|at most|no more than))|<cannot> play more than) <number> card [<each-turn>]", func(m *match) effects {
		return modify(fx.PlaysPerTurn, changed(fx.Ceiling, fx.N(number.of(m))))
	})
	const emptyDeck = "((for|from|by|when) (drawing from a empty deck|running out of (card|deck)|having a empty deck|a empty deck|decking [out])|(when|if) (you|<e>) (draw from a empty deck|run out of card|can not draw)|when <poss> deck (run out|is empty))"
	state.is("(do not lose (a|any) <gem>|do not lose <gem>|lose no <gem>) "+emptyDeck, modify(fx.EmptyDeckLoss, changed(fx.Set, fx.N(0))))
	state.on("lose <number> <gem> <rather-than> "+emptyDeck, setTo(fx.EmptyDeckLoss))
	state.on("(add|get plus) <count> (to|on) [all|each of|all of] <poss> [die|dice] roll", adjust(fx.DieRoll))
	state.on("subtract <count> from [all|each of|all of] <poss> [die|dice] roll", func(m *match) effects {
		return modify(fx.DieRoll, changed(fx.Add, negative(count.of(m))))
	})
	state.on("pay (<count> [<ap>] (<extra>|<fewer>)|a <extra> <count>) [<ap>] (for|to play) [<each>|a|<poss>|all <poss>] <class> [(you|<e>) play]", func(m *match) effects {
		change := moreOrFewer(m)
		change.Cards = matcher(m, class.of(m))
		return modify(fx.CardCost, change)
	})
}

// isTimeless reports whether the match ends a sentence of a Thing that has no word of when.
func (m *match) isTimeless() bool {
	offers := m.hasPair("ap card gem this", "to")
	return m.thing && m.at(m.to).word == "." && !offers && !anyIs(m.tokens[:m.from], "when whenever time : start beginning end may if roll flip then plus")
}

// prohibitions reads "can't".
func prohibitions() {
	state.on("<cannot> <doing> [(or|nor) <doing>]", func(m *match) effects { return banned(m, slices.Concat(doing.of(m), doing.nth(m, 1))) })
	const targeted = "<cannot> be (targeted|chosen|the target of (cards|anything))"
	state.is(targeted+" [by cards]", forbid(fx.Event{Kind: fx.Targeted}))
	state.is(targeted+" by [your|a] (opponent|other player) ['s cards]", forbid(fx.Event{Kind: fx.Targeted, By: group(fx.Opponents)}))
	law.is("([your] opponents|other players) <cannot> target you", by(you(), forbid(fx.Event{Kind: fx.Targeted, By: group(fx.Opponents)})))
	law.on("(nobody|no one|no <person>) [else] <can> <doing>", func(m *match) effects {
		who := either(m.said("person"), person.of(m), group(either(m.said("else"), fx.Opponents, fx.Everyone)))
		return by(who, banned(m, doing.of(m)))
	})
	law.on("[<whose>] <gem> <cannot> be (<destroyed> [or stolen]|gained) | no <gem> <can> be (<destroyed>|gained)", func(m *match) effects {
		who := either(m.said("whose"), whose.of(m), group(fx.Everyone))
		return by(who, forbid(fx.Event{Kind: either(m.said("gained"), fx.GemGained, fx.GemLost)}))
	})
	law.on("[<whose>] <gem> <cannot> be (gained (or|nor) lost|lost (or|nor) gained) [by anyone]", func(m *match) effects {
		return by(either(m.said("whose"), whose.of(m), group(fx.Everyone)), forbid(fx.Event{Kind: fx.GemGained}, fx.Event{Kind: fx.GemLost}))
	})
	law.on("(nothing|nobody|no one) <can> (<destroy> (<whose> <gem>|<cards>)|touch <whose> <gem>)", func(m *match) effects {
		if m.said("gem") {
			return by(whose.of(m), forbid(fx.Event{Kind: fx.GemLost}))
		}
		return by(holder(cards.of(m)), forbid(fx.Event{Kind: fx.CardDestroyed, Cards: matcher(m, cards.of(m))}))
	})
	law.on("(<cards>|<class>) <cannot> be (destroyed|played|targeted|discarded) [[,] except [for] <this> [one]] | no <class> <can> be (destroyed|played)", func(m *match) effects {
		kind := fx.CardDestroyed
		switch {
		case m.said("played"):
			kind = fx.CardPlayed
		case m.said("targeted"):
			kind = fx.Targeted
		case m.said("discarded"):
			kind = fx.CardDiscarded
		}
		c := either(m.said("cards"), cards.of(m), class.of(m))
		if m.said("this") {
			c = merge(m, c, &fx.Cards{Without: fx.This})
		}
		return by(holder(c), forbid(fx.Event{Kind: kind, Cards: matcher(m, c)}))
	})
}

func banned(m *match, events []fx.Event) effects {
	for _, e := range events {
		m.require(e.Kind != fx.DieRolled && e.Kind != fx.DeckEmpty && e.Kind != fx.Eliminated && e.Kind != fx.CounterAdded)
	}
	return forbid(events...)
}

// holder returns whose cards c are, which is anyone's unless it says.
func holder(c *fx.Cards) *fx.Players { return either(c.Of != nil, c.Of, group(fx.Everyone)) }

// matcher turns "an Action" or "your Things" into a test of any one card.
func matcher(m *match, c *fx.Cards) *fx.Cards {
	m.require((c.Pick == fx.All || c.Pick == some) && !ranked(c) && c.Zone != fx.Deck && c.Zone != fx.DiscardPile)
	m.require(c.Count == nil || c.Count.Measure == fx.Number && c.Count.N == 1)
	m.require(c.Ref != someOfThem && c.Ref != fx.LastAction)
	return &fx.Cards{Ref: c.Ref, Without: c.Without, Filter: c.Filter}
}

// laws reads whole clauses that change a number: "Your hand limit is seven".
func laws() {
	law.on("(<whose>|the) <setting> <change>", func(m *match) effects {
		return by(either(m.said("whose"), whose.of(m), group(fx.Everyone)), modify(setting.of(m), change.of(m)))
	})
	law.on("[the] <setting> (<change>|[:|of] <number>) [for <players>] | no <setting> [for <players>]", func(m *match) effects {
		c := either(m.said("change"), change.of(m), changed(fx.Set, fx.N(either(m.said("no"), fx.Unlimited, number.of(m)))))
		m.requireOrAdvise(m.said("players") || m.everyone || m.contains("limit") && !m.said("no"), "Say whose: “your hand limit”, or “everyone's hand limit”.")
		return by(either(m.said("players"), players.of(m), group(fx.Everyone)), modify(setting.of(m), c))
	})
	law.is("you <cannot> be (made|forced) to discard [card]", by(you(), forbid(fx.Event{Kind: fx.CardDiscarded, By: group(fx.Opponents)})))
	law.on("<players> <cannot> (make|force) you [to] (discard [card]|lose <gem>)", func(m *match) effects {
		m.require(several(players.of(m)))
		return by(you(), forbid(fx.Event{Kind: either(m.said("gem"), fx.GemLost, fx.CardDiscarded), By: players.of(m)}))
	})
	law.on("[activated] ability [of <class>] <cannot> be (activated|used)", func(m *match) effects {
		c := merge(m, class.of(m))
		return by(holder(c), forbid(fx.Event{Kind: fx.AbilityUsed, Cards: matcher(m, c)}))
	})
	law.on("(add <count>|(plus|minus) <count>|subtract <count>) (to|from) (<each>|all|any) (die|dice|roll) [that] <players> (roll|make)", func(m *match) effects {
		n := either(m.said("minus", "subtract"), negative(count.of(m)), count.of(m))
		return by(players.of(m), modify(fx.DieRoll, changed(fx.Add, n)))
	})
	law.on("(increase|raise|reduce|lower|decrease) <whose> <setting> (by|to) <number> [<each-turn>]", func(m *match) effects {
		n := fx.N(number.of(m))
		c := changed(fx.Add, either(m.said("increase", "raise"), n, negative(n)))
		return by(whose.of(m), modify(setting.of(m), either(m.said("to"), changed(fx.Set, n), c)))
	})
	law.on("double <whose> (<setting>|<ap>)", func(m *match) effects {
		return by(whose.of(m), modify(either(m.said("ap"), fx.TurnAP, setting.of(m)), changed(fx.Multiply, fx.N(2))))
	})
	law.on("there is no <setting>", func(m *match) effects {
		return by(group(fx.Everyone), modify(setting.of(m), changed(fx.Set, fx.N(fx.Unlimited))))
	})
	law.is("the [5] <gem> (limit|cap) do not apply to you", modify(fx.GemLimit, changed(fx.Set, fx.N(fx.Unlimited))))
	law.on("<whose> [die|dice] roll (get (plus|minus) <count>|<change>)", func(m *match) effects {
		if m.said("change") {
			return by(whose.of(m), modify(fx.DieRoll, change.of(m)))
		}
		return by(whose.of(m), modify(fx.DieRoll, moreOrFewer(m)))
	})
}

// costLaws reads "Your Actions cost 1 less".
func costLaws() {
	const tail = " [to (play|use|activate)] [<than-usual>]"
	costs.on("cost [<players>] (<count> [<ap>] (<extra>|<fewer>) [<ap>]|a <extra> <count> [<ap>]|(plus|minus) <count> [<ap>])"+tail, func(m *match) fx.Modifier {
		c := moreOrFewer(m)
		c.Who = players.of(m)
		return c
	})
	costs.on("cost [only|just|exactly|a flat] <number> [<ap>] [each]"+tail, func(m *match) fx.Modifier { return changed(fx.Set, fx.N(number.of(m))) })
	costs.is("(cost (nothing|no <ap>)|is free)"+tail, changed(fx.Set, fx.N(0)))
	costs.is("cost (double|twice as much)"+tail, changed(fx.Multiply, fx.N(2)))

	const minimum = " [[,] ([down] to a minimum of|minimum [cost] [of]|[but] (never|not|no) [cost|go] (less than|below|lower than|under)|down to) <number> [<ap>]]"
	const played = " [[that] <players> play|played by <players>]"
	law.on("(<cards>|<class>)"+played+" <costs>"+minimum, func(m *match) effects {
		c := either(m.said("cards"), cards.of(m), class.of(m))
		m.require(c.Ref == "")
		return costLaw(m, fx.CardCost, c, costs.of(m))
	})
	law.on("[<whose>|the] [activated] ability [of (<cards>|<class>)] <costs>"+minimum, func(m *match) effects {
		return costLaw(m, fx.AbilityCost, merge(m, cards.of(m), class.of(m), &fx.Cards{Of: whose.of(m)}), costs.of(m))
	})
	law.on("(the|<whose>) next <kind>"+played+" [<duration>] <costs>"+minimum, func(m *match) effects {
		change := costs.of(m)
		change.Once = true
		m.require(m.said("whose", "players"))
		discount := costLaw(m, fx.CardCost, merge(m, kind.of(m), &fx.Cards{Of: whose.of(m)}), change)
		if m.said("duration") {
			return during(m, duration.of(m), discount)
		}
		return discount
	})
	law.on("(the|<whose>) first card"+played+" (<each-turn> <costs>|<costs> <each-turn>)"+minimum, func(m *match) effects {
		change := costs.of(m)
		change.If = compare(&fx.Amount{Measure: fx.CardsPlayed, Who: subject()}, fx.Equal, fx.N(0))
		return costLaw(m, fx.CardCost, &fx.Cards{Of: whose.of(m)}, change)
	})
}

func costLaw(m *match, rule fx.Rule, c *fx.Cards, change fx.Modifier) effects {
	who := c.Of
	sameAsYou := who != nil && isYou(who) && isYou(change.Who) // "your Things cost you less"
	m.require(set(&who, players.of(m)) && (sameAsYou || set(&who, change.Who)))
	change.Rule, change.Who, change.Cards = rule, nil, matcher(m, c)
	s := fx.Standing{Modifiers: []fx.Modifier{change}}
	if m.said("number") && number.of(m) != 1 { // discounts stop at 1 anyway (B5)
		m.requireOrAdvise(number.of(m) == 0, "A discount can stop at 1 AP, as usual, or at 0.")
		change.Op, change.Amount = fx.Floor, fx.Amount{}
		s.Modifiers = append(s.Modifiers, change)
	}
	return by(holder(&fx.Cards{Of: who}), lasting(s))
}
