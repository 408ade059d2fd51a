package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// abilitySentences reads a Thing's activated abilities.
func abilitySentences() {
	price.on("[<pay>] <number> <ap> [([,] and|,|plus) <price>]", func(m *match) fx.Ability {
		rest := price.of(m)
		rest.AP += number.of(m)
		return rest
	})
	price.on("[pay|spend] <number> [, <price>]", func(m *match) fx.Ability {
		m.require(m.at(m.from-1).word == "." && m.at(m.to).word == ":" && !anyIs(m.tokens[:m.from], "roll die dice d"))
		rest := price.of(m)
		rest.AP += number.of(m)
		return rest
	})
	price.on("(tap|exhaust|t) [<this>] [([,] and|,|plus) <price>]", func(m *match) fx.Ability {
		rest := price.of(m)
		rest.PerTurn = 1
		return rest
	})
	price.on("<action> [([,] and|,) <price>]", func(m *match) fx.Ability {
		m.require(payable(action.of(m)) || m.at(m.to).word == ":")
		m.requireOrAdvise(payable(action.of(m)), "A cost is AP, or discarding, destroying, moving or revealing cards, or losing Gems or counters.")
		paid := unwrap(action.of(m))
		takes := paid.To == fx.ToSubjectHand && paid.Other == nil
		m.require(paid.Verb != fx.LoseAP && (!takes || m.at(m.to).word == ":"))
		return fx.Ability{AP: price.of(m).AP, PerTurn: price.of(m).PerTurn, Cost: slices.Concat(action.of(m), price.of(m).Cost)}
	})
	frequency.on("[only|at most|up to|no more than] (once|twice|<number> times) (<each-turn>|(per|a|each|in a) (battle|game))", func(m *match) fx.Ability {
		n := either(m.said("number"), number.of(m), either(m.said("twice"), 2, 1))
		m.require(n > 0)
		return either(m.said("each-turn"), fx.Ability{PerTurn: n}, fx.Ability{PerBattle: n})
	})

	frequency.on("<each> turn", func(m *match) fx.Ability {
		youMay := func(at int) bool { return m.at(at).word == "you" && m.at(at+1).word == "may" }
		m.require(youMay(m.to) || youMay(m.to+1))
		return fx.Ability{PerTurn: 1}
	})

	const onYourTurn = "([[at] any (time|point)] (on|during|in) your (turn|main phase) [whenever you (want|like)])"
	const often, again = "[(<frequency>|" + onYourTurn + ") [,|:]] ", " [[,] [but] <frequency>]"
	sentence.on(often+"<price> [, <frequency>] : <body>"+again, ability)
	sentence.on(often+"[you <can>] <price> ["+onYourTurn+"|<frequency>] [in order] to <body>"+again, ability)
	sentence.on(often+"(for|by (paying|spending)) <price> [,] [you <can>] <body>"+again, ability)
	sentence.on(often+"you <can> <body> (for|by (paying|spending)|at a cost of) <price>"+again, func(m *match) statement {
		given := unwrap(body.of(m))
		ownCards := given.Cards != nil && (given.Verb == fx.Discard || given.Verb == fx.Destroy && (given.Cards.Ref == fx.This || given.Cards.Of != nil && !several(given.Cards.Of)))
		sells := m.said("for") && price.of(m).AP > 0 && ownCards && len(body.of(m)[0].Do) == 1 && !m.hasPair("in", "front") && !m.contains("opponent", "target")
		m.requireOrAdvise(!sells, "Say whether the AP is paid or gained: “pay 1 AP to …”, or “… to gain 1 AP”.")
		return ability(m)
	})
	sentence.on("you <can> <action> <each> turn", func(m *match) statement {
		draft := fx.Ability{PerTurn: 1, Do: action.of(m)}
		m.require(m.thing && (unwrap(draft.Do).Verb == fx.Draw || unwrap(draft.Do).Verb == fx.Look))
		return func(a *builder) { a.ability(draft) }
	})
	const anyTime = "[[at] any time|whenever you (want|like|wish)|at will|at all times]"
	sentence.on(anyTime+" [,] you <can> <action> "+anyTime, func(m *match) statement {
		draft := fx.Ability{Do: action.of(m)}
		unbidden := !anyIs(m.tokens[:m.from], "when whenever : start beginning end")
		timeless := m.said("time", "whenever", "will") && (unwrap(draft.Do).Verb == fx.Destroy || unwrap(draft.Do).Verb == fx.Move) && unwrap(draft.Do).Cards.Ref == fx.This
		m.require(m.thing && len(draft.Do) == 1 && (unwrap(draft.Do).Verb == fx.Look && unbidden || timeless))
		return func(a *builder) { a.ability(draft) }
	})
	sentence.on("(<e>|that player|its controller|(whoever|the player who) (have|control|hold) (<this>|it)) <can> <price> [(on|during) <eir> turn] to <body>", func(m *match) statement {
		givenAway := m.hasPair("in", "front") || m.at(0).isAny("give hand") || m.said("whoever", "who", "controller")
		m.require(m.thing && givenAway && m.at(m.from-1).word == "." && !m.contains("you", "your") && !m.follows("when", "whenever", "start", "end") || m.thing && givenAway && price.of(m).AP > 0)
		draft := price.of(m)
		draft.Cost, draft.Do = asYours(draft.Cost), asYours(body.of(m))
		return func(a *builder) { a.ability(draft) }
	})
	sentence.on("<frequency> [,|:] <trigger> | <trigger> [,] [but] <frequency>", func(m *match) statement {
		then, limit := trigger.of(m), frequency.of(m)
		return func(a *builder) { a.effects(then, false); a.limit(limit) }
	})
	sentence.on(often+"you <can> <price>", func(m *match) statement {
		// "You may pay 2 AP. If you do, …" is an ability too, unless it follows a trigger's own words.
		m.require(m.at(m.to+1).word == "if" && (m.from == 0 && price.of(m).AP > 0 || m.said("frequency", "turn", "phase")))
		m.require(!slices.ContainsFunc(price.of(m).Cost, func(e fx.Effect) bool { return e.Other != nil }))
		return ability(m)
	})
	sentence.on("(<frequency>|"+onYourTurn+") [,|:] you <can> <body> | <frequency> [,|:] <body> | you <can> <body> [,] <frequency>", ability)
	sentence.on("[[you <can>] [only] (use|activate|do) [this [ability]|it]|(this [ability]|it) (<can> [only] be used|[only] (work|trigger|happen))|usable|limit [:]] <frequency>", func(m *match) statement {
		limit := frequency.of(m)
		return func(a *builder) { a.limit(limit) }
	})
	sentence.on("<when> ((<this>|it) (have no|run out of) <counter> [left] [on it]|there is no <counter> [left] [on (<this>|it)]|the last <counter> is (removed|gone)|you remove the last <counter>) [,] <body>", func(m *match) statement {
		then := when(compare(countersOn(thisCard(), counter.of(m)), fx.Equal, fx.N(0)), body.of(m))
		return func(a *builder) { a.whenNoCountersLeft(then) }
	})
	sentence.on("([you <can>] ((use|activate) [this [ability]|it] only|only (use|activate) (this [ability]|it))|[this [ability]|it] (only work|<can> only be used)) (if|when|while) <condition>", func(m *match) statement {
		c := condition.of(m)
		return func(a *builder) { a.usableIf(c) }
	})
}

func ability(m *match) statement {
	m.requireOrAdvise(m.thing || !m.said(":"), "Only a Thing has abilities: an Action is discarded once it resolves (B4).")
	m.require(m.thing)
	offered := body.of(m)
	forEachPlayer := !price.in(m) && len(offered) > 0 && several(offered[0].Who) && unwrap(offered).Verb == fx.May
	m.requireOrAdvise(!forEachPlayer, "Only a Thing's controller can use its abilities. Write “At the start of each player's turn, that player may …”.")
	draft, limit := price.of(m), frequency.of(m)
	draft.PerTurn, draft.PerBattle, draft.Do = max(draft.PerTurn, limit.PerTurn), limit.PerBattle, body.of(m)
	m.requireOrAdvise(draft.AP > 0 || len(draft.Cost) > 0 || m.said("frequency") || m.said("price"), "Give the ability a cost, or a limit such as “Once per turn”.")
	return func(a *builder) { a.ability(draft) }
}

// labelledAbilities reads "Action: …". With no cost, such an ability works once a turn.
func labelledAbilities() {
	const label = "([free] action|ability|activate|use)"
	sentence.on(label+" [,] [cost] [<price>|<frequency>] : <body> [, <price>]", func(m *match) statement {
		m.require(m.thing && (!price.in(m) || price.nth(m, 1).AP == 0) && !m.hasPair("thing", ":")) // there it labels a result
		m.require(m.parts[len(m.parts)-1].symbol != price.symbol || price.of(m).Cost == nil && !m.contains("pay", "spend"))
		draft, limit := price.of(m), frequency.of(m)
		draft.Do, draft.PerTurn, draft.PerBattle = body.of(m), max(draft.PerTurn, limit.PerTurn), limit.PerBattle
		draft = withPayments(draft)
		if steps := draft.Do; len(steps) == 1 && isYou(steps[0].Who) && len(steps[0].Do) == 2 && testsDone(steps[0].Do[1].If) && payable(steps[0].Do[:1]) {
			draft.Cost, draft.Do = slices.Concat(draft.Cost, steps[0].Do[:1]), by(you(), steps[0].Do[1].Do) // "discard a card to …"
		}
		unpriced := !price.in(m) && !frequency.in(m) && draft.Cost == nil && draft.AP == 0
		draft.PerTurn = either(unpriced, 1, draft.PerTurn)
		return func(a *builder) { a.ability(draft); a.unpriced = unpriced }
	})
	sentence.on(label+" : <sentence>", func(m *match) statement {
		m.require(m.thing && len(m.read(frequency.symbol, m.parts[len(m.parts)-1].from))+len(m.read(price.symbol, m.parts[len(m.parts)-1].from)) > 0)
		m.require(m.contains("once", "twice", "to", "ap"))
		return sentence.of(m)
	})
	sentence.on("[you <can>] [only] (use|activate) [this [ability]|it] [only] (on|during) your [own] turn", func(m *match) statement {
		m.require(m.thing && m.follows(":", "to")) // no ability can be used at another time (B13)
		return func(*builder) {}
	})
	sentence.on("[[this [ability]|it] cost [:]] <number> <ap> [to (use|activate)|per use|each time]", func(m *match) statement {
		n := number.of(m)
		m.require(m.thing && anyIs(m.tokens[:m.from], ":"))
		return func(a *builder) { a.priceAbility(n) }
	})
}
