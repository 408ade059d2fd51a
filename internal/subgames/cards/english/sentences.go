package english

import (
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
	const play = "([you <can>] (play [<this>] only|only play <this>)|<this> <can> (only be played|be played only)|playable only|only playable) (if|when|while)"
	sentence.on("("+play+"|(you <cannot> play <this>|<this> <cannot> be played) (if|unless|while)) <condition>", func(m *match) statement {
		c := notIf(m.said("cannot") && !m.said("unless"), condition.of(m))
		return func(a *builder) { a.requires(c) }
	})
	sentence.on("(as a (<extra>) cost [(to play|of playing) <this>]|[in order] to play <this>|<extra> cost) [,|:] [you [must]] <price> | [you must] <price> to play <this>", func(m *match) statement {
		cost := price.of(m)
		m.require(cost.AP == 0 && cost.PerTurn == 0)
		return func(a *builder) { a.cost(cost.Cost) }
	})
	sentence.on("[if <condition> ,] <this> <costs> [[,] (for <each>|per) <counted>] [[,] if <condition>] [[,] (to a minimum of|minimum [of]|but (not|never) less than) 1 [<ap>]]", func(m *match) statement {
		c := costs.of(m)
		c.Rule, c.If = fx.CardCost, join(fx.And, condition.of(m), condition.nth(m, 1))
		if m.said("counted") {
			m.require(c.Op == fx.Add)
			c.Amount = *arithmetic(fx.Product, &c.Amount, counted.of(m))
		}
		m.require(c.Who == nil && (!m.said("1") || c.Op == fx.Add))
		return func(a *builder) { a.price(c) }
	})
	const arrives = "(come into play|enter [play]|arrive|is played)"
	sentence.on("((on|after|when) playing <this>|(when|as|after) (you play <this>|<this> "+arrives+"|played|you play it|it "+arrives+")|on play|on entering play) [,|:] <body> | <guarded> when (you play (<this>|it)|(<this>|it) "+arrives+")", func(m *match) statement {
		then := either(m.said("body"), body.of(m), guarded.of(m))
		return func(a *builder) { a.onPlay(then) }
	})
	sentence.on("[<this>|it] (come [into play|in]|enter [play]|start [out|off]|begin|arrive) with <count> <counter> [on it] [(for <each>|per) <counted>]", func(m *match) statement {
		then := do(fx.Effect{Verb: fx.AddCounters, Cards: thisCard(), Counter: counter.of(m), Amount: count.of(m)})
		if m.said("counted") {
			then = scaled(m, then, counted.of(m))
		}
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

func effectSentences() {
	sentence.on("<trigger> (<and>|;) <trigger>", func(m *match) statement {
		first, second := trigger.of(m), trigger.nth(m, 1)
		m.require(len(m.read(occasion.symbol, m.parts[len(m.parts)-1].from)) > 0)
		return func(a *builder) { a.effects(first, false); a.effects(second, false) }
	})
	sentence.on("[then|next|afterward|after that|finally|and|but|now|first|in addition|in (exchange|return)|meanwhile|so|however|and then|lastly] [,] <body>", func(m *match) statement {
		then, follows := body.of(m), m.said("then", "afterward", "after")
		m.requireOrAdvise(!m.said("first") || m.from == 0 || anyIs(m.tokens[m.from:], "then"), "Write the steps in the order in which they happen.")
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
}

// tieSentences reads who picks among cards that tie as "the cheapest".
func tieSentences() {
	const picks = "(you|<e>) (<choose>|decide) [which [one]]"
	sentence.on(tie+" [,] "+picks+" | "+picks+" "+tie+" | (you|<e>) (break|settle|decide) [any] ties | (your|<eir>) choice "+tie, func(m *match) statement {
		m.require(anyIs(m.tokens[:m.from], "cheapest expensive costliest dearest priciest rarest") || m.hasPair("highest lowest", "cost ap printed") || m.hasPair("cost costs", "the"))
		yours := m.said("you", "your")
		return func(a *builder) { a.breakTies(yours) }
	})
}
