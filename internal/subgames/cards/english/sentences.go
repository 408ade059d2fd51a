package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// A statement is what one sentence adds to the card that is being assembled.
type statement func(*builder)

// playSentences reads what a card says about its own playing.
func playSentences() {
	sentence.is("[you (may|must)] (play|set) [<this>] face down [as a trap] | <this> (is played|come into play|enter play) face down | face down | [this is a] trap", (*builder).faceDown)
	sentence.on("(play [<this>] face down [,|;|and]|trap (:|,)) <trigger>", func(m *match) statement {
		then := trigger.of(m)
		return func(a *builder) { a.faceDown(); a.effects(then, false) }
	})
	const play = "([you <can>] (play [<this>] only|only play <this>)|<this> <can> (only be played|be played only)|playable only) (if|when|while)"
	sentence.on("("+play+"|(you <cannot> play <this>|<this> <cannot> be played) (if|unless|while)) <condition>", func(m *match) statement {
		c := notIf(m.said("cannot") && !m.said("unless"), condition.of(m))
		return func(a *builder) { a.requires(c) }
	})
	sentence.on("(as a (<extra>) cost [(to play|of playing) <this>]|[in order] to play <this>|<extra> cost) [,|:] [you [must]] <price> | [you must] <price> to play <this>", func(m *match) statement {
		cost := price.of(m)
		m.require(cost.AP == 0)
		return func(a *builder) { a.cost(cost.Cost) }
	})
	sentence.on("[if <condition> ,] <this> <costs> [[,] for <each> <counted>] [[,] if <condition>] [[,] (to a minimum of|minimum) 1]", func(m *match) statement {
		c := costs.of(m)
		c.Rule, c.If = fx.CardCost, join(fx.And, condition.of(m), condition.nth(m, 1))
		if m.said("counted") {
			m.require(c.Op == fx.Add)
			c.Amount = *arithmetic(fx.Product, &c.Amount, counted.of(m))
		}
		m.require(c.Who == nil && (!m.said("1") || c.Op == fx.Add))
		return func(a *builder) { a.price(c) }
	})
	const arrives = "(come into play|enter play|arrive|is played)"
	sentence.on("((when|as|after) (you play <this>|<this> "+arrives+"|played)|on play) [,|:] <body> | <guarded> when (you play (<this>|it)|(<this>|it) "+arrives+")", func(m *match) statement {
		then := either(m.said("body"), body.of(m), guarded.of(m))
		return func(a *builder) { a.onPlay(then) }
	})
	sentence.on("[<this>] (come into play|enter play|start|begin) with <count> <counter> [on it]", func(m *match) statement {
		then := do(fx.Effect{Verb: fx.AddCounters, Cards: thisCard(), Counter: counter.of(m), Amount: count.of(m)})
		return func(a *builder) { a.onPlay(then) }
	})
}

// deckSentences reads what a card says about the decks that hold it.
func deckSentences() {
	rule := func(r fx.Rule, change func(*match) fx.Modifier) func(*match) statement {
		return func(m *match) statement {
			c := change(m)
			c.Rule = r
			m.require(c.Amount.Measure == fx.Number)
			return func(a *builder) { a.program.Deck = append(a.program.Deck, c) }
		}
	}
	limit := func(m *match) fx.Modifier {
		return changed(fx.Set, fx.N(either(number.in(m), number.of(m), fx.Unlimited)))
	}
	const many = "([up to|at most|only|no more than] <number>|any number [of]|unlimited)"
	const copies = "[copy] [of (<this>|these|them)|[of] card named <own-name>]"
	const deck = "(a|your|any|each|one) deck"
	sentence.on(deck+" <can> [only] (contain|have|hold|include) "+many+" "+copies+" [<rather-than>]", rule(fx.Copies, limit))
	sentence.on("you <can> [only] (have|put|include|run) "+many+" "+copies+" in "+deck+" [<rather-than>]", rule(fx.Copies, limit))
	sentence.on("[limit [:|of]|maximum [of]] "+many+" "+copies+" (per|to a) deck", rule(fx.Copies, limit))
	sentence.on(deck+" <cannot> (contain|have|hold|include) more than <number> "+copies, rule(fx.Copies, limit))

	const included = "(if|<while>) (<this> is in your deck|your deck (contain|include) <this>) [,]"
	const holder = "(" + deck + " (containing|with|that (contain|include)) <this> [in it]|" + included + " (it|your deck))"
	sentence.on(holder+" <can> (contain|have|hold) "+many+" [of] card [<rather-than>]", rule(fx.DeckMaximum, limit))
	sentence.on(holder+" (must (contain|have|hold) at least|<can> (contain|have|hold) as few as) <number> card", rule(fx.DeckMinimum, limit))
	const begin = included + " you (start|begin) [<battle>|(each|a|every) battle] with"
	sentence.on(begin+" <number> <gem> [<rather-than>]", rule(fx.StartingGems, limit))
	sentence.on(begin+" <count> (<extra>|<fewer>) <gem>", rule(fx.StartingGems, moreOrFewer))
	sentence.on("("+begin+"|"+included+" your (opening|starting) hand is) <number> card [in [your] hand] [<rather-than>]", rule(fx.OpeningHand, limit))
	sentence.on(begin+" <count> (<extra>|<fewer>) card [in [your] hand]", rule(fx.OpeningHand, moreOrFewer))
}

// abilitySentences reads a Thing's activated abilities.
func abilitySentences() {
	price.on("[<pay>] <number> <ap> [([,] and|,|plus) <price>]", func(m *match) fx.Ability {
		rest := price.of(m)
		rest.AP += number.of(m)
		return rest
	})
	price.on("<action> [([,] and|,) <price>]", func(m *match) fx.Ability {
		m.require(payable(action.of(m)) || m.at(m.to).word == ":")
		m.requireOrAdvise(payable(action.of(m)), "A cost is AP, or discarding, destroying, moving or revealing cards, or losing Gems or counters.")
		m.require(unwrap(action.of(m)).Verb != fx.LoseAP)
		return fx.Ability{AP: price.of(m).AP, Cost: slices.Concat(action.of(m), price.of(m).Cost)}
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

	const onYourTurn = "([at any (time|point)] (on|during|in) your (turn|main phase))"
	const often, again = "[(<frequency>|" + onYourTurn + ") [,|:]] ", " [[,] [but] <frequency>]"
	sentence.on(often+"<price> [, <frequency>] : <body>"+again, ability)
	sentence.on(often+"[you <can>] <price> ["+onYourTurn+"|<frequency>] [in order] to <body>"+again, ability)
	sentence.on(often+"(for|by (paying|spending)) <price> [,] [you <can>] <body>"+again, ability)
	sentence.on(often+"you <can> <body> (for|by (paying|spending)|at a cost of) <price>"+again, ability)
	sentence.on("you <can> <action> <each> turn", func(m *match) statement {
		draft := fx.Ability{PerTurn: 1, Do: action.of(m)}
		m.require(m.thing && (unwrap(draft.Do).Verb == fx.Draw || unwrap(draft.Do).Verb == fx.Look))
		return func(a *builder) { a.ability(draft) }
	})
	sentence.on("<frequency> [,|:] <trigger> | <trigger> [,] [but] <frequency>", func(m *match) statement {
		then, limit := trigger.of(m), frequency.of(m)
		return func(a *builder) { a.effects(then, false); a.limit(limit) }
	})
	sentence.on(often+"you <can> <price>", func(m *match) statement {
		// "You may pay 2 AP. If you do, …" is an ability too, unless it follows a trigger's own words.
		m.require(m.at(m.to+1).word == "if" && (m.from == 0 && price.of(m).AP > 0 || m.said("frequency", "turn", "phase")))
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
	sentence.on("[you <can>] ((use|activate) [this [ability]|it] only|only (use|activate) (this [ability]|it)) (if|when|while) <condition>", func(m *match) statement {
		c := condition.of(m)
		return func(a *builder) { a.usableIf(c) }
	})
}

func ability(m *match) statement {
	m.requireOrAdvise(m.thing || !m.said(":"), "Only a Thing has abilities: an Action is discarded once it resolves (B4).")
	m.require(m.thing)
	draft, limit := price.of(m), frequency.of(m)
	draft.PerTurn, draft.PerBattle, draft.Do = limit.PerTurn, limit.PerBattle, body.of(m)
	m.requireOrAdvise(draft.AP > 0 || len(draft.Cost) > 0 || m.said("frequency") || m.said("price"), "Give the ability a cost, or a limit such as “Once per turn”.")
	return func(a *builder) { a.ability(draft) }
}

func effectSentences() {
	sentence.on("<trigger> (<and>|;) <trigger>", func(m *match) statement {
		first, second := trigger.of(m), trigger.nth(m, 1)
		m.require(len(m.read(occasion.symbol, m.parts[len(m.parts)-1].from)) > 0)
		return func(a *builder) { a.effects(first, false); a.effects(second, false) }
	})
	sentence.on("[then|next|afterward|after that|finally|and|but|now|first|in addition|in (exchange|return)|meanwhile] [,] <body>", func(m *match) statement {
		then, follows := body.of(m), m.said("then", "afterward", "after")
		return func(a *builder) { a.effects(then, follows) }
	})
	sentence.on("(<when>|if) (the last [1|<counter>] is (removed|gone|taken off)|you remove the last [1|<counter>]) [,] <body>", func(m *match) statement {
		named, then := counter.of(m), body.of(m)
		return func(a *builder) { a.afterLastCounter(named, then) }
	})
	sentence.on("either way [,] <body> | <body> either way", func(m *match) statement {
		then := body.of(m)
		return func(a *builder) { a.effects(then, false) }
	})
	sentence.on("(do this|repeat this) <times> : <body>", func(m *match) statement {
		then := do(fx.Effect{Verb: fx.Repeat, Amount: times.of(m), Do: body.of(m)})
		return func(a *builder) { a.effects(then, false) }
	})
	// These only restate the rules.
	sentence.is("none | no text | [this] <cannot> (take|put|bring) you (above|over|past) 5 [<gem>] | [the] (usual|5 <gem>) limit [still] apply | you make (the|all|any) choices"+
		" | (this [discount]|costs) <cannot> (go|drop|reduce [a|any] (cost|card)) below 1 [<ap>] | [to a] minimum [of] 1 [<ap>]", func(*builder) {})
}
