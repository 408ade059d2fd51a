package english

import (
	"strconv"

	fx "croupier/internal/subgames/cards/effect"
)

// A comparison is "at least three", waiting for something to compare.
type comparison struct {
	is   fx.Relation
	to   *fx.Amount
	bare bool // just a number, with no word for the relation
}

// test applies the comparison. Of things that pile up, a bare number means at least that many.
func (c comparison) test(a *fx.Amount, piledUp bool) *fx.Condition {
	if c.bare && piledUp && c.to.N > 0 {
		return compare(a, fx.AtLeast, c.to)
	}
	return compare(a, c.is, c.to)
}

func boundWords() {
	for _, b := range []struct {
		words string
		is    fx.Relation
	}{
		{"<number> [<ap>] or (more|higher|greater|above|over|better) | <number> (plus|and up) | (at least|no (fewer|less) than|(greater|more|higher) than or equal to|equal to or (greater|more|higher) than) <term>", fx.AtLeast},
		{"<number> [<ap>] or (less|fewer|lower|below|under) | (at most|no more than|up to|(less|lower|fewer) than or equal to|equal to or (less|lower|fewer) than|no (higher|greater) than|not more than) <term>", fx.AtMost},
		{"((more|greater|higher) than|over|above) <term>", fx.Greater},
		{"((less|fewer|lower) than|under|below) <term>", fx.Less},
		{"(exactly|only|just|equal to) <term>", fx.Equal},
	} {
		bound.on(b.words, func(m *match) comparison {
			if m.said("number") {
				return comparison{is: b.is, to: fx.N(number.of(m))}
			}
			return comparison{is: b.is, to: term.of(m)}
		})
	}
	bound.on("<number>", func(m *match) comparison { return comparison{is: fx.Equal, to: fx.N(number.of(m)), bare: true} })
	bound.is("no", comparison{is: fx.Equal, to: fx.N(0)})
	bound.is("a | any", comparison{is: fx.AtLeast, to: fx.N(1)})
}

// propertyWords reads what may be true of a player, as a test of the Candidate.
func propertyWords() {
	where := func(c *fx.Condition) *fx.Players { return &fx.Players{Where: c} }
	own := func(m *match) *fx.Amount { return stock.of(m).of(candidate()) }

	possession.on("[the] (most|highest|greatest|largest number of) <stock>", func(m *match) *fx.Players { return &fx.Players{Most: own(m)} })
	possession.on("[the] (fewest|least|lowest|smallest number of) <stock>", func(m *match) *fx.Players { return &fx.Players{Fewest: own(m)} })
	hand := cardCount(&fx.Cards{Zone: fx.Hand, Of: candidate()})
	possession.is("the (largest|biggest) hand", &fx.Players{Most: hand})
	possession.is("the smallest hand", &fx.Players{Fewest: hand})
	possession.is("a empty hand", where(compare(hand, fx.Equal, fx.N(0))))
	possession.on("a (odd|even) number of <stock>", func(m *match) *fx.Players { return where(parity(m, own(m))) })
	possession.on("the (highest|higher|lowest|lower) (roll|result|number)", rankedRoll)
	possession.on("<bound> <stock>", func(m *match) *fx.Players {
		isGoal := bound.of(m).to.N >= 5 && anyIs(m.tokens, "win") // more will do as well
		return where(bound.of(m).test(own(m), stock.of(m).piledUp || isGoal))
	})
	gems := &fx.Amount{Measure: fx.Gems, Who: candidate()}
	possession.on("(the (most|fewest|least)|<bound>|(more|<fewer>) than you [do|have]) [left] <gems-in-mind>", func(m *match) *fx.Players {
		switch {
		case m.said("most"):
			return &fx.Players{Most: gems}
		case m.said("the"):
			return &fx.Players{Fewest: gems}
		case m.said("you"):
			return where(compare(gems, either(m.said("more"), fx.Greater, fx.Less), &fx.Amount{Measure: fx.Gems}))
		}
		m.require(m.said("bound") && !m.contains("a", "no"))
		return where(bound.of(m).test(gems, false))
	})
	possession.on("<bound> [left] in [<poss>] hand", func(m *match) *fx.Players { return where(bound.of(m).test(hand, false)) })
	possession.on("<number> <stock> or (more|fewer|less)", func(m *match) *fx.Players {
		return where(compare(own(m), either(m.said("more"), fx.AtLeast, fx.AtMost), fx.N(number.of(m))))
	})
	possession.on("(more|<fewer>) <stock> than ((everyone|anyone) else|(any|every|each) other player|all [the] other players)", func(m *match) *fx.Players {
		m.require(m.at(m.from-2).word != "you")
		leaders := either(m.said("more"), fx.Players{Most: own(m)}, fx.Players{Fewest: own(m)})
		alone := leaders
		leaders.Group = fx.Everyone
		alone.Where = compare(playerCount(&leaders), fx.Equal, fx.N(1))
		return &alone
	})
	possession.on("((more|<fewer>) <stock> than|([at least|exactly] as (many|much)|the same number of) <stock> as) <players> [do|have]", func(m *match) *fx.Players {
		return where(rivalry(m))
	})

	property.on("[still|then|now|only] (have|hold|is holding|own|is down to|is at|is on) "+listed+" [, ties (count|included) [,]]", func(m *match) *fx.Players {
		m.require(!m.said("hold", "holding") || !m.contains("thing", "things")) // in the hand, or in play?
		return allPossessions(m)
	})
	property.on("control "+listed, func(m *match) *fx.Players {
		m.require(!m.contains("card", "cards") || m.contains("play"))
		return allPossessions(m)
	})
	property.on("[do not] (control|have) <bound> <class>", func(m *match) *fx.Players {
		m.require(m.said("control") || class.of(m).Zone != "")
		c := merge(m, located(class.of(m), fx.InPlay, nil))
		c.Of = candidate()
		return where(notIf(m.said("not"), bound.of(m).test(cardCount(c), true)))
	})
	property.on("do not (have|hold) <possession>", func(m *match) *fx.Players {
		if test := possession.of(m).Where; test != nil {
			return where(not(test))
		}
		m.require(false)
		return nil
	})
	property.on("[have] played <bound> card this turn [,] (counting|including) <this> [one] [,]", func(m *match) *fx.Players {
		m.require(!m.thing)
		return where(bound.of(m).test(arithmetic(fx.Sum, &fx.Amount{Measure: fx.CardsPlayed, Who: candidate()}, fx.N(1)), true))
	})
	property.on("[have] [not] played <bound> [other] card [this turn]", func(m *match) *fx.Players {
		m.require(m.said("turn") || m.thing && !m.said("have"))
		return where(notIf(m.said("not"), bound.of(m).test(&fx.Amount{Measure: fx.CardsPlayed, Who: candidate()}, true)))
	})
	property.on("(roll|rolled) [the] (highest|higher|lowest|lower) [number]", rankedRoll)
	property.on("(roll|rolled|get|got|flip|flipped) <faces>", func(m *match) *fx.Players {
		return &fx.Players{Group: theRollers, Where: faces.of(m)}
	})
}

const listed = "<possession> [[, <possession>] [,] and <possession>]"

// allPossessions reads "a Ship, a Map and three Gems".
func allPossessions(m *match) *fx.Players {
	all := possession.of(m)
	for i := 1; possession.nth(m, i) != nil; i++ {
		all = narrow(m, all, possession.nth(m, i))
	}
	return all
}

// rivalry reads "more Gems than you". Against several players it must hold of
// them all, unless they are "an opponent", when one will do.
func rivalry(m *match) *fx.Condition {
	is := fx.Equal
	switch {
	case m.said("more"):
		is = fx.Greater
	case m.said("fewer"):
		is = fx.Less
	case m.said("many", "much") && !m.said("exactly"):
		is = fx.AtLeast
	}
	rival, of := players.of(m), stock.of(m).of
	if rival.Group == pronounOwn {
		rival = group(pronounThat)
	}
	if !several(rival) && rival.Pick != some {
		return compare(of(candidate()), is, of(rival))
	}
	// Two players are compared here and only one can be the Candidate, so the other must be you.
	m.require(m.at(m.from-2).word == "you" && !restricted(rival))
	beaten := compare(of(you()), is, of(candidate()))
	if rival.Pick == some && !m.contains("any", "anyone") {
		return atLeastOne(playerCount(&fx.Players{Group: rival.Group, Where: beaten}))
	}
	return compare(playerCount(&fx.Players{Group: fx.Opponents, Where: not(beaten)}), fx.Equal, fx.N(0))
}

// several reports whether p may be more than one player.
func several(p *fx.Players) bool {
	return p != nil && p.Pick == fx.All && (p.Group == fx.Everyone || p.Group == fx.Opponents || p.Group == theRollers)
}

// holdsOf is the condition that a player has a property. Of "each opponent" it
// must hold for all, and of "an opponent" for any.
func holdsOf(m *match, p, test *fx.Players) *fx.Condition {
	if test.Most != nil || test.Fewest != nil {
		// The most of anyone: p, less everyone who is not among the leaders.
		leaders := narrow(m, group(fx.Everyone), test)
		test = &fx.Players{Except: &fx.Players{Group: fx.Everyone, Except: leaders}}
		m.require(!several(p))
	} else if several(p) {
		return compare(playerCount(narrow(m, p, &fx.Players{Where: not(test.Where)})), fx.Equal, fx.N(0))
	}
	if p.Pick == some {
		return atLeastOne(playerCount(narrow(m, withPick(p, fx.All), test)))
	}
	// Who is settled first and tested afterwards, so the test must not narrow a choice.
	return atLeastOne(playerCount(&fx.Players{Group: settled, Of: p, Where: test.Where, Except: test.Except}))
}

func factWords() {
	condition.on("<fact>", fact.of)
	condition.on("<fact> and <condition>", func(m *match) *fx.Condition { return join(fx.And, fact.of(m), condition.of(m)) })
	condition.on("<fact> or [if] <condition>", func(m *match) *fx.Condition { return join(fx.Or, fact.of(m), condition.of(m)) })

	fact.on("(you|<e>|that player) ((do|did) [not] [so]|can not [do so]|refuse|decline|will not)", wasDone)
	for _, past := range []struct {
		words string
		verb  fx.Verb
	}{{"discarded", fx.Discard}, {"drew", fx.Draw}, {"(destroyed|sacrificed)", fx.Destroy}, {"(trashed|exiled|returned)", fx.Move}} {
		fact.on("(you|<e>) "+past.words+" (<bound> [card|thing]|<number> card or more) [this way]", func(m *match) *fx.Condition {
			m.require(!m.said("thing") || past.verb == fx.Destroy)
			test := either(m.said("bound"), bound.of(m), comparison{is: fx.AtLeast, to: fx.N(number.of(m))})
			return test.test(&fx.Amount{Measure: thatMany, Ref: string(past.verb)}, true)
		})
	}
	fact.on("<players> <property>", func(m *match) *fx.Condition { return holdsOf(m, players.of(m), property.of(m)) })
	fact.on("(nobody|no one|no <person>) [else] <property>", func(m *match) *fx.Condition {
		p := group(fx.Everyone)
		if m.said("else") {
			p = group(fx.Opponents)
		} else if m.said("person") {
			p = person.of(m)
		}
		return compare(playerCount(narrow(m, p, property.of(m))), fx.Equal, fx.N(0))
	})
	fact.on("<zone> is [not] empty", func(m *match) *fx.Condition {
		return notIf(m.said("not"), compare(cardCount(zone.of(m)), fx.Equal, fx.N(0)))
	})
	fact.on("<zone> (have|contain|hold) <bound> <class> [in it]", func(m *match) *fx.Condition {
		return bound.of(m).test(cardCount(merge(m, zone.of(m), class.of(m))), true)
	})
	fact.on("it (have|contain|hold|include) <bound> <kind> [in it] | (you|<e>) (see|find) <bound> <kind> [in it|there]", func(m *match) *fx.Condition {
		m.require(m.follows("look", "reveal", "show", "peek") && m.follows("hand", "pile", "top"))
		return bound.of(m).test(cardCount(merge(m, kind.of(m), &fx.Cards{Ref: ofThem})), true)
	})
	fact.on("<zone> (is (bigger|larger|smaller)|have (more|<fewer>) card) than <zone>", func(m *match) *fx.Condition {
		return compare(cardCount(zone.of(m)), either(m.said("smaller", "fewer"), fx.Less, fx.Greater), cardCount(zone.nth(m, 1)))
	})
	fact.on("<zone> (have|contain|hold) <number> card or (more|<fewer>)", func(m *match) *fx.Condition {
		return compare(cardCount(zone.of(m)), either(m.said("more"), fx.AtLeast, fx.AtMost), fx.N(number.of(m)))
	})
	fact.on("(they (is|was) (all|both)|(both|all) [of them] (is|was)|it is all) <kind>", func(m *match) *fx.Condition {
		all := &fx.Cards{Ref: ofThem}
		return join(fx.And, atLeastOne(cardCount(all)), compare(cardCount(merge(m, all, kind.of(m))), fx.Equal, cardCount(all)))
	})
	fact.on("(either|any|at least one) [of them] is [a] <kind>", func(m *match) *fx.Condition { return anyOf(m, &fx.Cards{Ref: ofThem}, kind.of(m)) })
	fact.on("<bound> of (them|those) [card] (is|was) [a] <kind>", func(m *match) *fx.Condition {
		return bound.of(m).test(cardCount(merge(m, kind.of(m), &fx.Cards{Ref: ofThem})), true)
	})
	fact.on("they cost <bound> [<ap>] (in total|together|combined)", func(m *match) *fx.Condition {
		return bound.of(m).test(&fx.Amount{Measure: fx.TraitTotal, Trait: fx.PrintedAP, Cards: &fx.Cards{Ref: ofThem}}, false)
	})
	fact.is("<this> is (the only thing (you (control|have [<in-play>])|in front of you)|your only thing [<in-play>])",
		saidOfThis(compare(cardCount(&fx.Cards{Zone: fx.InPlay, Of: you(), Without: fx.This}), fx.Equal, fx.N(0))))
	fact.on("there is <bound> <counted> [left]", func(m *match) *fx.Condition {
		return bound.of(m).test(counted.of(m), counted.of(m).Measure != fx.PlayerCount)
	})
	fact.on("<bound> <people> (remain|is left)", func(m *match) *fx.Condition { return bound.of(m).test(playerCount(people.of(m)), false) })
	fact.on("<cards> [then] have <bound> <counter> [on it|left]", func(m *match) *fx.Condition {
		return bound.of(m).test(countersOn(cards.of(m), counter.of(m)), true)
	})
	fact.on("<cards> (is|was) [not] (a <class>|in play)", func(m *match) *fx.Condition {
		c := cards.of(m)
		if m.said("play") {
			c = merge(m, c, &fx.Cards{Zone: fx.InPlay})
		}
		return notIf(m.said("not"), anyOf(m, c, class.of(m)))
	})
	fact.on("(it|that thing) (is|was) [not] (yours|one of yours|your own)", func(m *match) *fx.Condition {
		m.require(m.follows("thing"))
		others := &fx.Players{Group: fx.Controller, Cards: &fx.Cards{Ref: thatCard}, Except: you()}
		held := atLeastOne(cardCount(&fx.Cards{Ref: thatCard}))
		return join(fx.And, held, compare(playerCount(others), either(m.said("not"), fx.Greater, fx.Equal), fx.N(0)))
	})
	fact.on("<cards> cost <bound> [<ap>]", func(m *match) *fx.Condition {
		twoCards := cards.of(m).Ref == pronounIt && !m.at(m.from+1).inflected() && m.follows("draw") && m.follows("destroy", "trash")
		m.requireOrAdvise(!twoCards, "“It” could be either card. Put this test before the draw.")
		return anyOf(m, cards.of(m), limited(fx.PrintedAP, bound.of(m)))
	})
	fact.on("(<this>|it) (is|was) (the (only|last) card in your hand|your (only|last) card)", func(m *match) *fx.Condition {
		m.require(m.said("this") || anyIs(m.sentenceSoFar(), "only"))
		drewSince := m.follows("draw", "plus") && !anyIs(m.sentenceSoFar(), "only cost") && !anyIs(m.sentenceSoFar(), "draw plus")
		m.requireOrAdvise(!drewSince, "Your hand has changed by then. Put this test first.")
		return saidOfThis(compare(cardCount(&fx.Cards{Zone: fx.Hand, Of: you(), Without: fx.This}), fx.Equal, fx.N(0)))
	})
	fact.is("<this> is the first card you (play|[have] played) this turn", saidOfThis(compare(&fx.Amount{Measure: fx.CardsPlayed}, fx.Equal, fx.N(0))))
	fact.on("it is [not] your turn", func(m *match) *fx.Condition {
		return notIf(!m.said("not"), atLeastOne(playerCount(&fx.Players{Group: fx.Active, Except: you()})))
	})
	fact.on("(it|this) is [not] your first turn", func(m *match) *fx.Condition {
		return notIf(m.said("not"), compare(&fx.Amount{Measure: fx.TurnsTaken}, fx.Equal, fx.N(1)))
	})
	fact.on("<amount> (is|was) (<bound>|even|odd)", func(m *match) *fx.Condition {
		if m.said("bound") {
			return bound.of(m).test(amount.of(m), false)
		}
		return parity(m, amount.of(m))
	})
}

// wasDone reads "if you do", "if e doesn't" and "if e can't".
func wasDone(m *match) *fx.Condition {
	c := notIf(m.said("not", "refuse", "decline"), done())
	if m.said("can") {
		c.Is = cannot
	}
	return c
}

// anyOf is the condition that some of c are of a class.
func anyOf(m *match, c, class *fx.Cards) *fx.Condition {
	m.require(c.Ref != "" || c.Zone != "")
	if c.Pick == fx.Top || c.Pick == fx.Bottom {
		m.requireOrAdvise(class == nil, "Reveal the card first, and then test “it”.")
	}
	tested := merge(m, c, class)
	if tested.Pick == some {
		m.require(tested.Count == nil || tested.Count.N == 1)
		tested.Pick, tested.Count = fx.All, nil
	}
	return atLeastOne(cardCount(tested))
}

func parity(m *match, a *fx.Amount) *fx.Condition {
	return compare(arithmetic(fx.Remainder, a, fx.N(2)), either(m.said("even"), fx.Equal, fx.Unequal), fx.N(0))
}

// diceFacts reads how a die or a coin fell.
func diceFacts() {
	roll, coin := &fx.Amount{Measure: theRoll}, &fx.Amount{Measure: theRoll, N: 2}
	heads, tails := compare(coin, fx.Equal, fx.N(1)), compare(coin, fx.Equal, fx.N(2))

	face.is("heads", heads)
	face.is("tails", tails)
	face.on("[a] (even|odd) [number|roll|result]", func(m *match) *fx.Condition { return parity(m, roll) })
	face.on("[a] <number> (to|through) <number> | between <number> and <number>", func(m *match) *fx.Condition {
		return join(fx.And, compare(roll, fx.AtLeast, fx.N(number.nth(m, 0))), compare(roll, fx.AtMost, fx.N(number.nth(m, 1))))
	})
	face.on("[a] [natural] <bound>", func(m *match) *fx.Condition {
		m.require(m.words("bound")[0].word != "a" && !m.contains("any", "no", "ap"))
		return bound.of(m).test(roll, false)
	})
	faces.on("<face> [(,|or|, or|/) <faces>]", func(m *match) *fx.Condition { return join(fx.Or, face.of(m), faces.of(m)) })
	faces.on("[a] <number> <faces>", func(m *match) *fx.Condition { // "on 4 5 or 6"
		m.require(m.contains("or") && m.words("faces")[0].word == strconv.Itoa(number.of(m)+1))
		return join(fx.Or, compare(roll, fx.Equal, fx.N(number.of(m))), faces.of(m))
	})

	fact.on("(it|the (result|roll|die|coin|total|number)) (is|was|come up|land [on]|show) [not] <faces>", func(m *match) *fx.Condition {
		return notIf(m.said("not"), faces.of(m))
	})
	fact.on("(both|all [<number>]|they all|they both) [coin|of them] (is|come up|land [on]) (heads|tails) | they is (both|all) (heads|tails) | you (get|flip) all (heads|tails)", func(m *match) *fx.Condition {
		return compare(&fx.Amount{Measure: coinsShowing, N: either(m.said("heads"), 2, 1)}, fx.Equal, fx.N(0))
	})
	fact.on("you (get|flip) <bound> (head|tail) | <bound> [coin|of them] (is|come up|land [on]) (head|tail) | there is <bound> (head|tail)", func(m *match) *fx.Condition {
		m.require(!m.contains("a"))
		return bound.of(m).test(&fx.Amount{Measure: coinsShowing, N: either(m.said("head"), 1, 2)}, false)
	})
	fact.on("even | odd", func(m *match) *fx.Condition { return parity(m, roll) })
	fact.is("heads | you win the (flip|toss)", heads)
	fact.is("tails | you lose the (flip|toss)", tails)
}
