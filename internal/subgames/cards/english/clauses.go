package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// From the inside out: an action or state is a verb with its objects; a deed adds
// how often and how long; a predicate is deeds joined by "and"; a step gives them
// a subject; a guarded step adds "if" or "unless"; a body is steps in order.

func deedWords() {
	verbPhrase.on("<state> [now|<duration> [<rather-than>]]", func(m *match) effects { return timed(m, state.of(m)) })
	verbPhrase.on("<action> [<if-able>] [<duration>] [too|as well|now]", func(m *match) effects { return timed(m, action.of(m)) })
	verbPhrase.on("(<action>|<state>) [,] (for <each>|per) <counted> [<duration>]", func(m *match) effects {
		return timed(m, scaled(m, slices.Concat(action.of(m), state.of(m)), counted.of(m)))
	})
	verbPhrase.on("<action> [[,] (for <each>|per) <counted>] [,] ([up] to a (maximum|limit) of|up to|maximum [of]|but (no|not) more than|at most) <number> [card|<ap>|<gem>]", capped)
	verbPhrase.on("<action> <times>", func(m *match) effects {
		m.require(unwrap(action.of(m)).Verb != fx.Play)
		return do(fx.Effect{Verb: fx.Repeat, Amount: times.of(m), Do: action.of(m)})
	})
	verbPhrase.on("(make|have|force) <players> [to] <deed>", func(m *match) effects {
		m.require(m.at(m.from - 1).isAny("may can"))
		return by(players.of(m), verbPhrase.of(m))
	})
	verbPhrase.is("do (the same|likewise|so|too|as well) [too] | do", do(fx.Effect{Verb: likewise}))

	predicate.on("<deed>", verbPhrase.of)
	predicate.on("<must> <deed> [,] or [else] <deed> | <deed> [,] or else <deed>", func(m *match) effects {
		return do(fx.Effect{Verb: fx.May, Do: verbPhrase.of(m), Else: verbPhrase.nth(m, 1)})
	})
	predicate.on("<must> <predicate>", predicate.of)
	predicate.on("<can> [choose to] <deed> [in order] to <predicate>", func(m *match) effects {
		return do(fx.Effect{Verb: fx.May, Do: slices.Concat(verbPhrase.of(m), when(done(), predicate.of(m)))})
	})
	predicate.on("<can> [choose to|then] <predicate>", func(m *match) effects {
		if unwrap(predicate.of(m)).Verb == fx.Look && len(predicate.of(m)) == 1 {
			return predicate.of(m) // nobody minds a free look, and asking would cost a mail
		}
		m.require(unwrap(predicate.of(m)).Verb != fx.Lasting)
		return do(fx.Effect{Verb: fx.May, Do: predicate.of(m)})
	})
	predicate.on("<deed> [,] if you (like|want [to]|wish)", func(m *match) effects { return do(fx.Effect{Verb: fx.May, Do: verbPhrase.of(m)}) })
	predicate.on("<deed> [in order] to <predicate>", func(m *match) effects {
		m.require(payable(verbPhrase.of(m)))
		return slices.Concat(verbPhrase.of(m), when(done(), predicate.of(m)))
	})
	predicate.on("<deed> <and> [,] (on <faces>|if <condition>) [,] <predicate>", func(m *match) effects {
		m.require(m.words("predicate")[0].inflected())
		return slices.Concat(verbPhrase.of(m), when(either(m.said("faces"), faces.of(m), condition.of(m)), predicate.of(m)))
	})
	predicate.on("<deed> <and> <predicate> [,] (if|unless) <condition>", func(m *match) effects {
		// After a plain "and" the test may well be for both, unless it is about what the first one did.
		apart := len(m.words("and")) > 1 || m.words("and")[0].word != "and" || anyIs(m.words("condition"), "it can")
		m.require(apart && !isStanding(verbPhrase.of(m)) && m.words("predicate")[0].inflected() == m.words("deed")[0].inflected())
		return slices.Concat(verbPhrase.of(m), when(notIf(m.said("unless"), condition.of(m)), predicate.of(m)))
	})
	predicate.on("<deed> (<and>|,) <predicate>", func(m *match) effects {
		// In "e discards a card, then draw a card", the second verb is yours.
		first, next := m.words("deed")[0], m.words("predicate")[0]
		modal := slices.Contains([]string{"may", "can", "must", "will", "shall"}, next.word)
		m.require(modal || next.inflected() || !first.inflected())
		m.require(isStanding(verbPhrase.of(m)) || !isStanding(predicate.of(m)) || !m.thing)
		m.require(unwrap(predicate.of(m)).Verb != fx.OneOf || m.contains("either", "choose", "chooses", "then"))
		return slices.Concat(verbPhrase.of(m), predicate.of(m))
	})
}

func timed(m *match, drafts effects) effects {
	if m.said("duration") {
		return during(m, duration.of(m), drafts)
	}
	return drafts
}

// capped reads "draw a card for each Thing you control, up to three". It leaves out
// gaining Gems, where the number could as well be the most that a player ends up with.
func capped(m *match) effects {
	whole, most := action.of(m), fx.N(number.of(m))
	if m.said("counted") {
		whole = scaled(m, whole, counted.of(m))
	}
	e := unwrap(whole)
	countable := len(whole) == 1 && !isOne(e.Amount) && e.Amount.Measure != fx.Number && e.Cards == nil && e.Who == nil && e.Other == nil
	plainGain := e.Verb == fx.GainGems && (!m.contains("maximum") || m.said("to") || number.of(m) > 4)
	if m.require(countable && !plainGain && e.Verb != fx.Repeat && !m.contains("target", "d")); m.refused {
		return nil
	}
	atMost := e
	atMost.Amount = most
	return append(when(compare(e.Amount, fx.Greater, most), do(atMost)), fx.Effect{Verb: otherwise, Do: whole})
}

// scaled does an effect once for each of something: by multiplying its number
// where it has one, so that it stays one effect with one target.
func scaled(m *match, drafts effects, n *fx.Amount) effects {
	if len(drafts) != 1 {
		return do(fx.Effect{Verb: fx.Repeat, Amount: n, Do: drafts})
	}
	e := drafts[0]
	switch {
	case e.Verb == clause:
		e.Do = scaled(m, e.Do, n)
	case e.Verb == fx.Lasting:
		changes := slices.Clone(e.Standing.Modifiers)
		m.require(len(changes) > 0 && changes[0].Op == fx.Add)
		if len(changes) > 0 {
			changes[0].Amount = *arithmetic(fx.Product, &changes[0].Amount, n)
		}
		e.Standing = &fx.Standing{Modifiers: changes}
	case e.Amount != nil && e.Verb != fx.Roll || e.Verb == fx.LoseGems:
		e.Amount = arithmetic(fx.Product, e.Amount, n)
	case e.Cards != nil && e.Cards.Pick != fx.All:
		e.Cards = new(*e.Cards)
		e.Cards.Count = arithmetic(fx.Product, e.Cards.Count, n)
	default:
		return do(fx.Effect{Verb: fx.Repeat, Amount: n, Do: drafts})
	}
	return do(e)
}

// payable reports whether effects can be a cost: things that you give up.
func payable(drafts effects) bool {
	costly := []fx.Verb{fx.Discard, fx.Destroy, fx.Move, fx.Reveal, fx.LoseGems, fx.RemoveCounters, fx.LoseAP, fx.ChooseNumber}
	return len(drafts) > 0 && !slices.ContainsFunc(drafts, func(e fx.Effect) bool {
		return !slices.Contains(costly, e.Verb) || !isYou(e.Who)
	})
}

// choiceWords reads "this or that".
func choiceWords() {
	labelled := func(m *match, then effects) fx.Option { return fx.Option{Label: m.written(), Do: then} }
	option.on("<predicate>", func(m *match) fx.Option { return labelled(m, predicate.of(m)) })
	option.on("<step>", func(m *match) fx.Option { return labelled(m, step.of(m)) })
	option.on("<step> <and> <step>", func(m *match) fx.Option { return labelled(m, slices.Concat(step.of(m), step.nth(m, 1))) })
	options.on("<option> [,|;] or [to] <options> | <option> (,|;) <options>", func(m *match) []fx.Option {
		return append([]fx.Option{option.of(m)}, options.of(m)...)
	})
	options.on("<option> [,|;] or [to] <option> | <option> ; <option>", func(m *match) []fx.Option { return []fx.Option{option.of(m), option.nth(m, 1)} })

	const intro = "((<choose>|decide) [one [of (these|the following)]] (:|,) [either]|(<choose>|decide) (whether|either) [to]|<choose> to [either]|do one of (these|the following) :|either)"
	predicate.on(intro+" <options> [, <poss> choice]", oneOf)
	predicate.on("<choose> 2 [different] [of (these|the following)] (:|,) <options>", twoOf)
	predicate.on("<deed> (, <deed> [,]|[,]) or <deed> [, [at] <poss> (choice|option)|, (as|whichever) (you|<e>) (choose|prefer|like)]", func(m *match) effects {
		e := fx.Effect{Verb: fx.OneOf, Who: either(m.contains("choice", "option", "choose", "prefer", "like") && choosesYou(m), you(), nil)}
		for _, p := range m.parts {
			if p.name == "deed" {
				e.Options = append(e.Options, fx.Option{Label: m.parser.written(p.from, p.to), Do: verbPhrase.nth(m, len(e.Options))})
			}
		}
		return do(e)
	})
}

// choosesYou reports whether the match ends by giving you the choice.
func choosesYou(m *match) bool {
	return m.said("you") || m.said("poss") && m.words("poss")[0].word == "your"
}

func oneOf(m *match) effects {
	return do(fx.Effect{Verb: fx.OneOf, Who: either(choosesYou(m), you(), nil), Options: options.of(m)})
}

// twoOf has a player choose one option, and then one of the others.
func twoOf(m *match) effects {
	all := options.of(m)
	m.require(len(all) > 2 && len(all) <= 5 && !anyIs(m.tokens, "same"))
	first := fx.Effect{Verb: fx.OneOf}
	for i, o := range all {
		second := fx.Effect{Verb: fx.OneOf, Options: slices.Delete(slices.Clone(all), i, i+1)}
		first.Options = append(first.Options, fx.Option{Label: o.Label, Do: slices.Concat(o.Do, do(second))})
	}
	return do(first)
}

func stepWords() {
	step.on("<passive> [too|as well|<duration>]", func(m *match) effects { return timed(m, passive.of(m)) })
	step.on("<law> [[,] for <each> <counted>] [<duration>]", func(m *match) effects {
		if m.said("counted") {
			return timed(m, scaled(m, law.of(m), counted.of(m)))
		}
		return timed(m, law.of(m))
	})
	step.on("<predicate>", func(m *match) effects {
		m.require(!m.at(m.from).inflected() && !slices.Contains([]string{"do", "is", "can", "may"}, m.at(m.from).word) || m.contains("nothing", "whatever", "what", "following", "same"))
		return by(you(), predicate.of(m))
	})
	step.on("<players> [each|all|both|:] [then|now|instead] <predicate> [each]", withSubject)
	step.on("<players> <predicate> [,] (<and-you>|(starting|beginning) with you|(except [for]|but not|other than|apart from) <players>)", func(m *match) effects {
		m.require(several(players.of(m)) && (!m.said("and-you") || players.of(m).Group == fx.Everyone))
		return by(narrow(m, players.of(m), &fx.Players{Except: players.nth(m, 1)}), predicate.of(m))
	})
	step.on("<choose> <players> [,] (who|to) <predicate>", func(m *match) effects {
		m.require(players.of(m).Pick != fx.All)
		return by(players.of(m), predicate.of(m))
	})
	step.on("<this> (let you|(allow|permit|enable) you to) (<state> [<duration>]|<predicate>)", func(m *match) effects {
		return by(you(), either(m.said("state"), timed(m, state.of(m)), predicate.of(m)))
	})
	step.on("<this> (make|force|cause) <players> [to] <predicate>", func(m *match) effects { return by(players.of(m), predicate.of(m)) })
	step.on("<this> <action>", func(m *match) effects {
		m.require(slices.Contains([]string{"destroys", "steals", "returns", "creates", "reverses", "removes"}, m.words("action")[0].word))
		return by(you(), action.of(m))
	})
	step.on("<player-name> and <player-name> [each|both] <predicate>", func(m *match) effects {
		named := func(i int) *fx.Players { return &fx.Players{Group: fx.Named, Ref: playerName.nth(m, i)} }
		return append(by(named(0), predicate.of(m)), by(named(1), predicate.of(m))...)
	})
	step.on("(make|have|force|cause) <players> [to] <predicate>", func(m *match) effects {
		m.requireOrAdvise(!m.hasPair("then", "draw gain") || m.contains("their", "eir"), toWhom)
		return by(players.of(m), predicate.of(m))
	})
	step.on("<when> (this|your|the) turn (is over|end) [,] [you] (go again|(take|have) (another|a <extra>) (turn|one)|take (one more|another) [turn])", func(m *match) effects {
		m.require(!m.thing)
		return by(you(), do(fx.Effect{Verb: fx.ExtraTurn}))
	})
	step.on("so do <players>", func(m *match) effects { return by(players.of(m), do(fx.Effect{Verb: likewise})) })
	step.on("(anyone|whoever|everyone|those|(any|each|every|a) (player|opponent)|players|opponents) [who|that] ((do|did) [not] [so]|can not|refuse|decline) [,] <predicate> [instead]", func(m *match) effects {
		return when(wasDone(m), by(&fx.Players{Group: pronounThat, Ref: anyOfThem}, predicate.of(m)))
	})
	step.on("<duration> [,] <step>", func(m *match) effects { return during(m, duration.of(m), step.of(m)) })
	step.on("for <each> <counted> [,] <step>", func(m *match) effects {
		each := step.of(m)
		if isStanding(each) && counted.of(m).Measure != fx.PlayerCount {
			return scaled(m, each, counted.of(m))
		}
		if len(each) == 1 && each[0].Verb == clause && m.words("step")[0].word == "target" && counted.of(m).Measure != fx.PlayerCount {
			return by(each[0].Who, do(fx.Effect{Verb: forEvery, Amount: counted.of(m), Do: each[0].Do})) // there is one target
		}
		return do(fx.Effect{Verb: forEvery, Amount: counted.of(m), Do: each})
	})

	guarded.on("<step>", step.of)
	guarded.on("<step> [,] ((including|even) (yours|your own)|(yours|your own) (included|too))", func(m *match) effects {
		all := unwrap(step.of(m)).Cards
		allThings := all != nil && all.Zone == fx.InPlay && all.Pick == fx.All && all.Of == nil
		m.requireOrAdvise(len(step.of(m)) == 1 && allThings, "Only “all Things” can include yours.")
		return step.of(m)
	})
	guarded.on("<step> [,] unless <players> [<choose> to] <predicate>", func(m *match) effects {
		m.require(!anyIs(m.words("step"), "then")) // only what follows that can be avoided
		m.require(payable(predicate.of(m)) || unwrap(predicate.of(m)).Verb == fx.StealGems || unwrap(predicate.of(m)).Verb == fx.SkipTurn)
		return do(fx.Effect{Verb: unless, Do: step.of(m), Who: players.of(m), Else: predicate.of(m)})
	})
	guarded.on("<step> [,] (if|unless|only if|but only if|provided [that]|<while>) <condition>", func(m *match) effects {
		m.require(!m.said("while") || isStanding(step.of(m)))
		// The test is resolved first, and would give its own card to an "it" that came before it.
		testsOtherCard := anyIs(m.words("condition"), "thing card action") && !anyIs(m.words("condition"), "it its that")
		m.requireOrAdvise(!testsOtherCard || !anyIs(m.words("step"), "it"), "“It” could be either card. Write “this”, or put the “if” first.")
		return afterSubject(step.of(m), notIf(m.said("unless"), condition.of(m)))
	})
	guarded.on("<step> on [a (roll|result) of] <faces>", func(m *match) effects { return when(faces.of(m), step.of(m)) })
	guarded.on("<step> [,] or <step> [instead] if <condition> | <step> [,] or [,] if <condition> , <step> [instead]", func(m *match) effects {
		return append(slices.Clone(step.of(m)), fx.Effect{Verb: instead, If: condition.of(m), Do: step.nth(m, 1)})
	})
	guarded.on("<step> [,] or <number> [card|<gem>|<ap>] [instead] if <condition>", func(m *match) effects {
		return append(slices.Clone(step.of(m)), fx.Effect{Verb: instead, If: condition.of(m), Amount: fx.N(number.of(m))})
	})
}

// withSubject gives a predicate to its players. Where several are addressed, "your" is each one's own.
func withSubject(m *match) effects {
	m.requireOrAdvise(players.of(m).Pick != some || !m.contains("may", "can") || m.at(m.from).word != "any" && m.at(m.from).word != "anyone",
		"Say “each player may” or “target player may”.")
	if isYou(players.of(m)) && m.said("each", "all", "both") {
		return by(either(m.said("all"), group(fx.Everyone), withYou(group(pronounThat))), sharedByAll(predicate.of(m)))
	}
	if several(players.of(m)) && (m.at(m.from).word == "you" || m.at(m.from+1).word == "of" && m.at(m.from+2).word == "you") {
		return by(players.of(m), sharedByAll(predicate.of(m)))
	}
	if said := m.words("predicate"); isEveryone(players.of(m)) && !said[0].inflected() && anyIs(said, "your") && !anyIs(said, "you must may can choice") && !isStanding(predicate.of(m)) {
		return by(players.of(m), sharedByAll(predicate.of(m))) // "everybody discard your hand"
	}
	return by(players.of(m), predicate.of(m))
}

// afterSubject tests a condition that follows its clause. It goes inside the
// clause, so that in "each opponent draws if e has no cards" each is tested alone.
func afterSubject(drafts effects, c *fx.Condition) effects {
	if len(drafts) != 1 {
		return when(c, drafts)
	}
	e := drafts[0]
	inner := unwrap(drafts)
	actsOnPlayer := inner.Who != nil && inner.Other == nil && inner.Verb != fx.Lasting && inner.Verb != fx.Choose
	if isYou(e.Who) && len(e.Do) == 1 && actsOnPlayer {
		// "Destroy one of target opponent's Gems if e …" names its player in the object.
		who := inner.Who
		inner.Who = nil
		return by(who, when(c, do(inner)))
	}
	if e.Verb == clause {
		return by(e.Who, when(c, e.Do))
	}
	return when(c, drafts)
}

const tie = "(if there is (a tie|ties)|if (it|that) is (a tie|tied)|if [they is|players is|either is|any is] tied|(in|on) [the] (case|event) of (a tie|ties)|(on|in|for) (a tie|ties)|ties :" +
	"|if (several|two or more|multiple|more than one|two) [player|thing|card] (tie|is tied|qualify|qualifies)) [,]"

func bodyWords() {
	const theyAll = "((they|those players|all [the] tied players|the tied players) [all|both|each]|all of them|each of them|each tied player|everyone tied|both [player]|you both)"
	branch.is(tie+" "+theyAll+" do | ties (all count|count|is included)", do(fx.Effect{Verb: onTie, Who: &fx.Players{}}))
	branch.on(tie+" "+theyAll+" <deed>", func(m *match) effects { return do(fx.Effect{Verb: onTie, Who: &fx.Players{}, Do: verbPhrase.of(m)}) })
	branch.is(tie+" (nobody|no one|neither [player]) do | "+tie+" nothing happen | ties do nothing", do(fx.Effect{Verb: onTie}))
	branch.is(tie+" [you] (<choose>|decide) [one [of them]|among them|between them|which] | you (break|settle|decide|resolve) [any|all] ties | break [any] ties (as|however) you (like|wish|want) | (you (<choose>|decide)|your choice) "+tie, do(fx.Effect{Verb: onTie, Who: &fx.Players{Pick: fx.Chosen}}))
	branch.is(tie+" <choose> [one [of them]] <at-random> | (break ties|ties is broken) <at-random>", do(fx.Effect{Verb: onTie, Who: &fx.Players{Pick: fx.Random}}))

	branch.on("(otherwise|else|if not|failing that|[on] (anything else|any other (roll|result|number))) [,|:] <body> [instead]", func(m *match) effects {
		m.require(!m.said("else") || !slices.Contains([]string{"anyone", "everyone", "someone", "nobody", "anything", "everything"}, m.at(m.from-1).word))
		return do(fx.Effect{Verb: otherwise, Do: body.of(m)})
	})
	branch.on("<step> otherwise", func(m *match) effects { return do(fx.Effect{Verb: otherwise, Do: step.of(m)}) })
	const test = "(if <condition> [,|:] [then]|(on [a (roll|result) of]|if) <faces> [,|:]|<faces> (:|,))"
	tested := func(m *match) *fx.Condition { return either(m.said("faces"), faces.of(m), condition.of(m)) }
	branch.on(test+" (instead [,] <body>|<body> instead) | <step> instead if <condition>", func(m *match) effects {
		then := either(m.said("body"), body.of(m), step.of(m))
		if testsDone(tested(m)) { // "if e can't, e loses a Gem instead": there is nothing to replace
			return when(tested(m), then)
		}
		return do(fx.Effect{Verb: instead, If: tested(m), Do: then})
	})
	branch.on(test+" <body>", func(m *match) effects {
		// After the effects, "if you have no Things, this does nothing" would come too late.
		undoes := len(body.of(m)) == 0 && m.from > 0 && !m.follows("roll", "flip", "toss") && !testsDone(tested(m)) && !m.at(m.to+1).isAny("otherwise if")
		m.requireOrAdvise(!undoes, "Put the test first: “If you control a Thing, …”.")
		return when(tested(m), body.of(m))
	})
	branch.on("(heads|tails) <body>", func(m *match) effects {
		return when(compare(&fx.Amount{Measure: theRoll, N: 2}, fx.Equal, fx.N(either(m.said("heads"), 1, 2))), body.of(m))
	})
	branch.on("unless <condition> , <body>", func(m *match) effects { return when(not(condition.of(m)), body.of(m)) })
	branch.on("(<while>|provided [that]|providing) <condition> [,] <body>", func(m *match) effects {
		m.require(isStanding(body.of(m)) && len(m.read(duration.symbol, m.from)) == 0)
		return when(condition.of(m), body.of(m))
	})

	body.on("<branch> (<and>|,|;) <body>", func(m *match) effects {
		// Only another branch ends a branch: in "if A, B and C", C depends on A.
		m.require(m.startsBranch(m.parts[len(m.parts)-1].from))
		return slices.Concat(branch.of(m), body.of(m))
	})
	body.on("<branch>", branch.of)
	body.on("<guarded>", guarded.of)
	body.on("<guarded> (<and>|,|;|; then|[,] so|:) <body>", func(m *match) effects {
		// On a Thing, "draw a card and discard one at the start of your turn" is all one trigger.
		m.require(!m.thing || isStanding(guarded.of(m)) || !isStanding(body.of(m)) || len(m.read(occasion.symbol, m.parts[len(m.parts)-1].from)) > 0)
		m.require(!m.said(":") || unwrap(guarded.of(m)).Verb == fx.Roll || unwrap(guarded.of(m)).Verb == fx.Reveal && m.trap)
		m.require(!m.said(",") || unwrap(body.of(m)).Verb != fx.OneOf || m.contains("either", "choose", "chooses"))
		return joined(m, guarded.of(m), body.of(m))
	})
	body.on("<trigger>", trigger.of)
}

// joined puts one clause after another, unless an "or" or a time in one of them could cover both.
func joined(m *match, first, next effects) effects {
	rest := m.words("body")
	plainAnd := len(m.words("and")) == 1 && m.words("and")[0].word == "and"
	choice := unwrap(first).Verb == fx.OneOf || unwrap(next).Verb == fx.OneOf && !anyIs(rest, "either choose it them :")
	m.requireOrAdvise(!plainAnd || !choice || len(m.read(players.symbol, m.to-len(rest))) > 0, "It is not clear what the “or” joins. Write two sentences, or “Choose one: …; …”.")
	m.requireOrAdvise(!m.at(m.from).isAny("make force have") || !anyIs(m.words("and"), "then") || !rest[0].isAny("draw gain"), toWhom)
	later := slices.ContainsFunc(m.read(duration.symbol, m.from), func(r parse) bool { return r.meaning.(period).span == fx.DuringNextTurn })
	m.requireOrAdvise(!later || m.said(";") || anyIs(rest, "turn now"), "It is not clear when the second part happens. Give each part its own sentence and time.")
	return slices.Concat(first, next)
}

func (p *parser) startsBranch(at int) bool {
	word := p.at(at).word
	return len(p.read(branch.symbol, at)) > 0 && (len(p.read(step.symbol, at)) == 0 || word == "if" || word == "on")
}

func testsDone(c *fx.Condition) bool {
	return c != nil && (c.Test == fx.Done || c.Test == fx.Not && testsDone(&c.Terms[0]))
}

// isStanding reports whether drafts are nothing but standing text with no duration.
func isStanding(drafts effects) bool {
	return len(drafts) > 0 && !slices.ContainsFunc(drafts, func(e fx.Effect) bool {
		if e.Verb == clause || e.Verb == fx.If {
			return !isStanding(e.Do)
		}
		return e.Verb != fx.Lasting || e.Until != nil
	})
}
