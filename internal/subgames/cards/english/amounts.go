package english

import (
	"slices"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

// A holding is something of which a player has a number, such as Gems or cards in hand.
type holding struct {
	of func(*fx.Players) *fx.Amount
	// piledUp is set where "you have three" is still true when you have four.
	piledUp bool
}

// countWords reads how many Gems, cards or AP an effect is about.
func countWords() {
	count.is("a | a single", fx.N(1))
	count.is("a (couple|pair) of", fx.N(2))
	count.on("<number>", func(m *match) *fx.Amount { return fx.N(number.of(m)) })
	count.is("that (many|much) | the same (number|amount) of | a equal (number|amount) of | that number of", &fx.Amount{Measure: thatMany})
	count.on("twice (that|as) (many|much)", func(*match) *fx.Amount { return arithmetic(fx.Product, fx.N(2), &fx.Amount{Measure: thatMany}) })
	count.on("<dice>", func(m *match) *fx.Amount {
		m.require(m.contains("d"))
		return dice.of(m)
	})

	for _, q := range []struct {
		rule rule[*fx.Amount]
		noun string
	}{{someGems, "<gem>"}, {someCards, "[new|fresh] card"}, {someAP, "<ap>"}} {
		q.rule.on("[plus|a <extra>|another] <count> [<extra>] "+q.noun+" [more]", count.of)
		q.rule.on("half (that|as) (many|much) "+q.noun+" [<rounded> (up|down)]", func(m *match) *fx.Amount { return half(m, &fx.Amount{Measure: thatMany}) })
		q.rule.on("(that|as) (many|much) ["+q.noun+"] [,] (plus|minus) <number>", func(m *match) *fx.Amount {
			m.require(m.said("gem", "card", "ap") || q.rule == someCards)
			return arithmetic(either(m.said("plus"), fx.Sum, fx.Difference), &fx.Amount{Measure: thatMany}, fx.N(number.of(m)))
		})
		q.rule.on("twice as (many|much) "+q.noun+" as <amount>", func(m *match) *fx.Amount { return arithmetic(fx.Product, fx.N(2), amount.of(m)) })
		q.rule.is("another "+q.noun, fx.N(1))
		q.rule.on("[a (number|amount) of] [<extra>] "+q.noun+" equal to <amount>", amount.of)
		q.rule.on("as (many|much) "+q.noun+" as <amount>", amount.of)
	}
	someGems.on("<number> [more] <gems-implied> | that many <gems-implied> | (another [one]|a <extra> 1) <gems-implied>", bareCount)
	someGems.on("[half] the difference [<rounded> (up|down)] <gems-in-mind>", func(m *match) *fx.Amount {
		if m.said("half") {
			return half(m, difference(m))
		}
		return difference(m)
	})
	someCards.is("a replacement [card] | a new one | a (second|third|fourth) [card|one]", fx.N(1))
	someCards.is("[that many] replacements", &fx.Amount{Measure: thatMany})
	someCards.on("<number> (new ones|<extra>) | a <extra> <number>", bareCount)
	someCards.on("<number> [more] | that many | [just] as many | the same number | another [one] | a <extra> 1", bareCount)

	dice.on("[<number>|a] d <number>", func(m *match) *fx.Amount {
		if m.parts[0].name == "number" {
			return diceOf(m, number.nth(m, 0), number.nth(m, 1))
		}
		return diceOf(m, 1, number.of(m))
	})
	dice.on("a [<number> sided] (die|dice)", func(m *match) *fx.Amount { return diceOf(m, 1, sides(m, 0)) })
	dice.on("<number> [<number> sided] (die|dice)", func(m *match) *fx.Amount { return diceOf(m, number.of(m), sides(m, 1)) })

	times.is("twice", fx.N(2))
	times.is("thrice", fx.N(3))
	times.on("<count> times", count.of)
}

func bareCount(m *match) *fx.Amount {
	switch {
	case number.in(m):
		return fx.N(number.of(m))
	case m.said("another", "extra"):
		return fx.N(1)
	}
	return &fx.Amount{Measure: thatMany}
}

// difference reads "the difference" after "if e has more Gems than you".
func difference(m *match) *fx.Amount {
	test := m.sentenceSoFar()
	than := slices.IndexFunc(test, func(t token) bool { return t.word == "than" })
	m.require(than > 0 && than+1 < len(test) && test[than+1].word == "you" && anyIs(test, "more") && anyIs(test, "target that"))
	of := func(p *fx.Players) *fx.Amount {
		return either(anyIs(test, "gem"), &fx.Amount{Measure: fx.Gems, Who: p}, cardCount(&fx.Cards{Zone: fx.Hand, Of: p}))
	}
	m.require(anyIs(test, "gem") != anyIs(test, "hand"))
	return arithmetic(fx.Difference, of(group(pronounThat)), of(you()))
}

func sides(m *match, nth int) int {
	if m.said("sided") {
		return number.nth(m, nth)
	}
	return 6
}

func diceOf(m *match, n, sides int) *fx.Amount {
	m.requireOrAdvise(n >= 1 && n <= 100 && sides >= 2 && sides <= 1000, "Roll 1 to 100 dice, of 2 to 1000 sides.")
	return &fx.Amount{Measure: rolled, N: sides, Terms: []fx.Amount{{N: n}}}
}

// half halves an amount, rounding as the match says.
func half(m *match, a *fx.Amount) *fx.Amount {
	m.requireOrAdvise(m.said("up", "down"), "Say how to round: add “rounded down” or “rounded up”.")
	if m.said("up") {
		a = arithmetic(fx.Sum, a, fx.N(1))
	}
	return arithmetic(fx.Quotient, a, fx.N(2))
}

// amountWords reads a number that stands by itself: "the number of Things you control".
func amountWords() {
	amount.on("<term>", term.of)
	amount.on("<term> [,] plus <term>", func(m *match) *fx.Amount { return arithmetic(fx.Sum, term.nth(m, 0), term.nth(m, 1)) })
	amount.on("<term> [,] minus <term>", func(m *match) *fx.Amount { return arithmetic(fx.Difference, term.nth(m, 0), term.nth(m, 1)) })
	amount.on("(twice|double) <term>", func(m *match) *fx.Amount { return arithmetic(fx.Product, fx.N(2), term.of(m)) })
	amount.on("<number> times <term>", func(m *match) *fx.Amount { return arithmetic(fx.Product, fx.N(number.of(m)), term.of(m)) })
	amount.on("half [of] <term> [<rounded> (up|down)]", func(m *match) *fx.Amount {
		return half(m, term.of(m))
	})

	term.on("<number>", func(m *match) *fx.Amount { return fx.N(number.of(m)) })
	term.is("(the|your) (result|roll|total|number rolled|die roll) [of the (roll|die)] | [what] you rolled", &fx.Amount{Measure: theRoll})
	term.on("the difference", difference)
	term.on("the (total|combined) <trait> of (<cards>|<class>)", func(m *match) *fx.Amount {
		return &fx.Amount{Measure: fx.TraitTotal, Trait: trait.of(m), Cards: located(merge(m, cards.of(m), class.of(m)), fx.InPlay, nil)}
	})
	term.on("the (highest|greatest) <trait> among <class>", func(m *match) *fx.Amount {
		dearest := merge(m, located(class.of(m), fx.InPlay, nil), &fx.Cards{Most: trait.of(m), Pick: some})
		return &fx.Amount{Measure: fx.TraitTotal, Trait: trait.of(m), Cards: dearest}
	})
	term.on("(you|<e>) have in [<poss>] hand", func(m *match) *fx.Amount {
		return cardCount(&fx.Cards{Zone: fx.Hand, Of: either(m.said("you"), you(), group(pronounOwn))})
	})
	term.on("(yours|<players> 's) <gems-in-mind>", func(m *match) *fx.Amount {
		m.require(m.at(m.to).word == "." || m.at(m.to).word == ",")
		return &fx.Amount{Measure: fx.Gems, Who: players.of(m)}
	})
	term.is("that number", &fx.Amount{Measure: thatMany})
	term.on("the [total] (number|amount) of <counted> | how many <counted>", counted.of)
	term.on("<whose> [number of] <stock> [count|total]", func(m *match) *fx.Amount { return stock.of(m).of(whose.of(m)) })
	term.on("<whose> hand size | the size of <whose> hand", func(m *match) *fx.Amount { return cardCount(&fx.Cards{Zone: fx.Hand, Of: whose.of(m)}) })
	term.on("<players> (have|control) <stock>", func(m *match) *fx.Amount { return stock.of(m).of(players.of(m)) })
	term.on("there is <counted>", counted.of)
	term.is("(you|<e>) (discarded|had)", &fx.Amount{Measure: thatMany, Ref: string(fx.Discard)})
	term.on("(its|their total) <trait> | <cards> 's <trait> | the <trait> of <cards>", func(m *match) *fx.Amount {
		c := cards.of(m)
		if c == nil {
			c = &fx.Cards{Ref: pronounIt}
		}
		return &fx.Amount{Measure: fx.TraitTotal, Trait: trait.of(m), Cards: c}
	})
}

// countedWords reads what follows "for each" and "the number of".
func countedWords() {
	for _, past := range []struct {
		words string
		verb  fx.Verb
	}{
		{"(you|<e>) discarded", fx.Discard},
		{"(you|<e>) (destroyed|sacrificed)", fx.Destroy},
		{"card (removed|moved|shuffled [in]|put back)", fx.Move},
		{"(card|one) [[that] (you|<e>)] discarded", fx.Discard},
		{"(card|one) (drawn|(you|<e>) drew)", fx.Draw},
		{"(card|thing|one) [[that] (you|<e>)] destroyed", fx.Destroy},
		{"(card|thing|one) [[that] (you|<e>)] (returned|trashed|exiled|milled)", fx.Move},
		{"(thing|one) [[that] (you|<e>)] sacrificed", fx.Destroy},
		{"<gem> [[that] (you|<e>)] (lost|destroyed)", fx.LoseGems},
		{"<counter> [[that] (you|<e>)] removed", fx.RemoveCounters},
	} {
		counted.is(past.words+" [[in] this way]", &fx.Amount{Measure: thatMany, Ref: string(past.verb)})
	}
	counted.on("(thing|action) [card] [[that] you] (discarded|drawn|drew) [[in] this way]", func(m *match) *fx.Amount {
		verb := either(m.said("discarded"), fx.Discard, fx.Draw)
		return cardCount(&fx.Cards{Ref: thisWay + string(verb), Filter: fx.Filter{Type: either(m.said("thing"), "Thing", "Action")}})
	})
	counted.on("[other] card [that] <players> [have] played this turn", func(m *match) *fx.Amount {
		return &fx.Amount{Measure: fx.CardsPlayed, Who: players.of(m)}
	})
	counted.on("[of them|one]", func(m *match) *fx.Amount {
		m.require(m.at(m.from-1).word == "each" && (m.at(m.to).word == "." || m.at(m.to).word == ",") && anyIs(m.tokens[:m.from], "destroy discard sacrifice return trash exile reveal"))
		return cardCount(&fx.Cards{Ref: thatCard})
	})
	counted.on("<ap> ([that] <cards> cost|(in|of) its cost)", func(m *match) *fx.Amount {
		c := either(m.said("cards"), cards.of(m), &fx.Cards{Ref: pronounIt})
		m.require(c.Ref != "" && c.Pick == fx.All)
		return &fx.Amount{Measure: fx.TraitTotal, Trait: fx.PrintedAP, Cards: c}
	})
	counted.is("head [[that] you (flip|flipped|get)|flipped]", &fx.Amount{Measure: coinsShowing, N: 1})
	counted.is("tail [[that] you (flip|flipped|get)|flipped]", &fx.Amount{Measure: coinsShowing, N: 2})
	counted.on("<counter> [here|it had [on it]|that was on it]", func(m *match) *fx.Amount {
		m.require(m.said("here") || m.thing && m.hasPair("on to from", "this it") && (m.follows("counter", "token", "marker") || m.follows(counter.of(m))) && !m.follows("remove") && !m.at(m.from).capitalised())
		return countersOn(thisCard(), counter.of(m))
	})
	counted.on("<counter> on <cards>", func(m *match) *fx.Amount { return countersOn(cards.of(m), counter.of(m)) })
	counted.on("<stock> [that] <players> [still] (have|hold|own|control|have got) [left [over]|unspent|remaining]", func(m *match) *fx.Amount {
		m.require(!m.said("control") || !m.contains("card", "cards"))
		return stock.of(m).of(players.of(m))
	})
	counted.on("of <whose> <stock>", func(m *match) *fx.Amount { return stock.of(m).of(whose.of(m)) })
	counted.is("opponent you have", playerCount(group(fx.Opponents)))
	counted.on("[of your] <people>", func(m *match) *fx.Amount { return playerCount(people.of(m)) })
	counted.on("<class>", func(m *match) *fx.Amount {
		c := class.of(m)
		m.requireOrAdvise(c.Zone != "" || c.Ref != "" || c.Of != nil, "Say where they are, as in “each Thing you control” or “each Tick on this”.")
		m.require(c.Pick == fx.All)
		return cardCount(located(c, fx.InPlay, nil))
	})
	counted.on("<stock> [(you|<e>) (have|hold|control)] (beyond|over|above|past|after|in excess of|more than) (<number>|the (first|second|third|fourth|fifth))", func(m *match) *fx.Amount {
		m.require(m.said("you", "e") || m.contains("your"))
		return arithmetic(fx.Difference, stock.of(m).of(either(m.said("e"), group(pronounOwn), you())), fx.N(either(m.said("number"), number.of(m), ordinal(m))))
	})
	counted.on("<stock> [(you|<e>) (have|hold|control|is)] (below|under|short of|<fewer> than) <number> | <gem> (you|<e>) (is missing|is down|lack)", func(m *match) *fx.Amount {
		m.require(m.said("you", "e"))
		who := either(m.said("e"), group(pronounOwn), you())
		if m.said("gem") { // of the five that a player starts with
			return arithmetic(fx.Difference, fx.N(5), &fx.Amount{Measure: fx.Gems, Who: who})
		}
		return arithmetic(fx.Difference, fx.N(number.of(m)), stock.of(m).of(who))
	})
	counted.on("[full] <number> <counted> [<rounded> down]", func(m *match) *fx.Amount { return arithmetic(fx.Quotient, counted.of(m), fx.N(number.of(m))) })

	counter.on("counter | marker", plainCounter)
	counter.scan = scanKnownCounter
	counter.on("[<label>] token", func(m *match) string {
		// A token is a Thing here, unless the card speaks of tokens on something.
		m.require(m.thing && m.hasPair("token", "on here from"))
		return either(m.said("label"), words.Singular(strings.ToLower(label.of(m))), plainCounter(m))
	})
	counter.on("<label> (counter|marker) | <name>", func(m *match) string {
		return words.Singular(strings.ToLower(label.of(m) + name.of(m)))
	})
}

// plainCounter is the kind that a bare "counter" means: the last that the text has named, if any.
func plainCounter(m *match) string {
	for i, t := range slices.Backward(m.tokens[:m.from]) {
		if (m.at(i+1).isAny("counter marker token") && m.at(i+2).word != "it" || m.isPiledUp(i)) && isCounterKind(t) && !isCounterKind(m.at(m.from-1)) {
			return words.Singular(t.word)
		}
	}
	return "counter"
}

// isCounterKind reports whether a word before "counter" could name its kind.
func isCounterKind(t token) bool {
	return !isReserved(t) && !isAmong(t.word, "many last more those these add remove put fewer less second third fourth fifth per x 's")
}

// isPiledUp reports whether a token is the "ducks" of "put three ducks on this".
func (p *parser) isPiledUp(at int) bool {
	onThis := p.thing && p.at(at+1).word == "on" && isAmong(p.at(at+2).word, "it this")
	atFirst := p.thing && p.at(at-2).word == "with" && p.at(at-3).isAny("start begin come arrive enter play") && p.at(at+1).word == "."
	return (onThis && p.at(at-2).isAny("put place add with have") || atFirst) && !p.at(at).isFormOf(gameWords) && !isReserved(p.at(at))
}

// scanKnownCounter reads "ducks", once the text has spoken of a "duck counter" or of "three ducks on this".
func scanKnownCounter(p *parser, at int) []parse {
	for i, t := range p.tokens[:min(at+1, len(p.tokens))] {
		named := i < at && p.at(i+1).isAny("counter marker token")
		if (named || p.isPiledUp(i)) && isCounterKind(t) && (p.at(at).fits(t.word) || t.fits(p.at(at).word)) {
			return []parse{{at + 1, words.Singular(t.word)}}
		}
	}
	return nil
}

// bearer marks an "it" that is said to have counters.
func bearer(c *fx.Cards) *fx.Cards {
	if c.Ref == pronounIt {
		return &fx.Cards{Ref: pronounBearer}
	}
	return located(c, fx.InPlay, nil)
}

func countersOn(c *fx.Cards, counter string) *fx.Amount {
	return &fx.Amount{Measure: fx.Counters, Cards: bearer(c), Counter: counter}
}

// located returns c in the zone that its verb implies, unless it names one itself.
func located(c *fx.Cards, zone fx.Zone, of *fx.Players) *fx.Cards {
	if c.Zone != "" || c.Ref != "" {
		return c
	}
	placed := *c
	placed.Zone = zone
	if placed.Of == nil {
		placed.Of = of
	}
	return &placed
}

func stockWords() {
	measured := func(measure fx.Measure) holding {
		return holding{of: func(p *fx.Players) *fx.Amount { return &fx.Amount{Measure: measure, Who: p} }}
	}
	stock.is("<gem> [left|remaining]", measured(fx.Gems))
	stock.is("[unspent|unused] <ap> [left [over]|remaining|unspent|unused]", measured(fx.APLeft))
	stock.is("amplitude", measured(fx.Amplitude))
	stock.is("genechip | gc", measured(fx.Genechips))
	stock.is("[viktor] vine", measured(fx.Vines))
	stock.on("<label> (counter|marker)", func(m *match) holding {
		called := words.Singular(strings.ToLower(label.of(m)))
		return holding{piledUp: true, of: func(p *fx.Players) *fx.Amount { return &fx.Amount{Measure: fx.Counters, Who: p, Counter: called} }}
	})
	stock.on("<kind> [left] [in [<poss>] <pile>|<in-play>|in front of (you|them|em|him|her)]", func(m *match) holding {
		c := *kind.of(m)
		switch {
		case m.said("pile"):
			c.Zone = pile.of(m)
		case m.said("in-play", "front") || c.Filter.Type != "Action" && !m.contains("card", "cards"):
			c.Zone = fx.InPlay
		default:
			c.Zone = fx.Hand
		}
		m.require(c.Pick == fx.All && c.Of == nil)
		return holding{piledUp: c.Zone == fx.InPlay, of: func(p *fx.Players) *fx.Amount {
			theirs := c
			theirs.Of = p
			return cardCount(&theirs)
		}}
	})
}
