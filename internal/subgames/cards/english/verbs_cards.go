package english

import (
	"slices"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

// sacrifice is destroying a card of one's own.
const sacrifice fx.Verb = "?sacrifice"

// onCards applies a verb to cards, in the zone that the verb implies.
func onCards(m *match, verb fx.Verb, c *fx.Cards) effects {
	anyOfSeen := m.contains("any") && c.Pick == fx.All && c.Zone == "" && c.Ref == "" && c.Of == nil && m.follows("reveal", "look", "draw")
	m.requireOrAdvise(verb != fx.Destroy || !m.hasPair("any", "other") || c.Filter.Called == "" || c.Pick == fx.All, "Say how many: “all other …”, or “another …”.")
	switch verb {
	case fx.Discard:
		if anyOfSeen {
			c = merge(m, c, &fx.Cards{Ref: ofThem})
		}
		// "One of your Things", "target Thing" and "another Thing" are on the table.
		onTable := c.Filter.Type != "Action" && !m.contains("card", "cards") && (c.Of != nil || c.Without != "" || m.contains("target"))
		m.requireOrAdvise(!onTable || c.Zone != "" || !m.contains("any") || c.Without == "", "Say where, and how many: “all other Things in play”, or “another Thing in play”.")
		ofHand := m.contains("card", "cards") || anyIs(m.tokens, "hand draw reveal look unless plus") || m.players != nil
		couldBeOut := c.Zone == "" && c.Ref == "" && (c.Filter.Type == "Thing" || c.Filter.Called != "")
		besideCard := m.contains("and") && m.contains("thing", "things") && !anyIs(m.tokens, "hand")
		m.requireOrAdvise(onTable || !couldBeOut || ofHand && !besideCard, "Say where it is: “from your hand”, or “you control”.")
		c = either(onTable, located(c, fx.InPlay, nil), located(c, fx.Hand, group(theDoer)))
	case fx.Play:
		c = located(c, fx.Hand, group(theDoer))
	case fx.Reveal:
		c = either(c.Filter.FaceDown != nil, located(c, fx.InPlay, nil), located(c, fx.Hand, group(theDoer)))
	case fx.Look:
		m.require(c.Zone != "" || c.Ref != "" || c.Of != nil || c.Filter.FaceDown != nil)
		c = located(c, either(c.Filter.FaceDown != nil, fx.InPlay, fx.Hand), nil)
	case sacrifice:
		verb, c = fx.Destroy, merge(m, located(c, fx.InPlay, group(theDoer)))
		if c.Ref == "" && c.Of == nil {
			c.Of = group(theDoer)
		}
	case fx.Destroy, fx.Control:
		c = located(c, fx.InPlay, nil)
		m.require(verb != fx.Control || c.Zone == fx.InPlay || c.Ref != "")
		if verb == fx.Control && c.Of != nil && c.Of.Pick == some {
			c = new(*c)
			c.Of = formerController(m, c.Of)
		}
	}
	m.requireOrAdvise(c.Zone != fx.InPlay || c.Filter.Type != "Action", "An Action never stays in play. To stop one, write “Cancel the next Action that an opponent plays.”")
	return do(fx.Effect{Verb: verb, Cards: c})
}

// afterLooking reports whether the match's cards, which name no zone, are among those that the text has just had someone see.
// A Thing could be one in play, unless the same sentence has the looking.
func (m *match) afterLooking(c *fx.Cards) bool {
	const looks = "look peek reveal through search"
	ownHand := m.hasPair("reveal", "your") && m.follows("hand") && c.Filter.Type == "Thing"
	inSentence := anyIs(m.sentenceSoFar(), looks)
	return c.Zone == "" && c.Ref == "" && c.Of == nil && c.Pick != fx.All && !m.contains("target") && !ownHand &&
		(inSentence || anyIs(m.tokens[:m.from], looks) && c.Filter.Type != "Thing" && m.at(m.from).isAny("take steal keep get"))
}

// formerController is the "someone" from whom a Thing is taken, who is not you. If the
// text speaks of em again e is chosen first, as the Thing will not lead back to em.
func formerController(m *match, someone *fx.Players) *fx.Players {
	p := withPick(someone, either(anyIs(m.tokens[m.to:], "they them their e em eir he she player opponent"), fx.Chosen, some))
	if p.Group == fx.Everyone && !m.at(m.from).inflected() {
		p.Group = fx.Opponents
	}
	return p
}

// cardVerbs reads what can be done to cards without naming a place for them.
func cardVerbs() {
	cardVerb.is("discard | throw (away|out) | ditch | dump | toss | bin | chuck", fx.Discard)
	cardVerb.is("<destroy> | get rid of", fx.Destroy)
	cardVerb.is("sacrifice | give up", sacrifice)
	cardVerb.is("reveal | (turn|flip) (over|up) | flip", fx.Reveal)
	cardVerb.is("(look|peek) at | (look|go|dig|rummage) through | see | view | examine | inspect", fx.Look)
	cardVerb.is("(take|gain|get|seize|assume) control of | take over", fx.Control)
	cardVerb.is("<choose>", fx.Choose)

	action.on("(draw|pick up) <some-cards> [(from|off) [the top of] (<poss>|the) (deck|draw pile)]", func(m *match) effects { return do(fx.Effect{Verb: fx.Draw, Amount: someCards.of(m)}) })
	action.on("(get|receive|is dealt) <count> [<extra>|new] card", func(m *match) effects { return do(fx.Effect{Verb: fx.Draw, Amount: count.of(m)}) })
	action.on("draw [card] until (you|<e>) have (as many|the same number [of]) [card] [in hand] as <players> [do|have]", func(m *match) effects {
		m.require(!several(players.of(m)))
		theirs := either(players.of(m).Group == pronounOwn, group(pronounThat), players.of(m))
		size := func(p *fx.Players) *fx.Amount { return cardCount(&fx.Cards{Zone: fx.Hand, Of: p}) }
		return do(fx.Effect{Verb: fx.Draw, Amount: arithmetic(fx.Difference, size(theirs), size(subject()))})
	})
	action.on("draw [card] until (you|<e>) have as many [card] [in hand] as (whoever have|the player with) the most [card] [in hand]", func(m *match) effects {
		size := func(p *fx.Players) *fx.Amount { return cardCount(&fx.Cards{Zone: fx.Hand, Of: p}) }
		leaders := &fx.Players{Group: fx.Everyone, Most: size(candidate())}
		most := arithmetic(fx.Quotient, size(leaders), playerCount(leaders)) // their hands are added up
		return do(fx.Effect{Verb: fx.Draw, Amount: arithmetic(fx.Difference, most, size(subject()))})
	})
	action.on("deal <players> <some-cards> | deal <some-cards> to <players>", func(m *match) effects {
		return do(fx.Effect{Verb: fx.Draw, Who: players.of(m), Amount: someCards.of(m)})
	})
	action.on("draw a (new|fresh) hand of <number> [card]", func(m *match) effects { return do(fx.Effect{Verb: fx.Draw, Amount: fx.N(number.of(m))}) })
	action.is("draw a (new|fresh) (hand|one) of the same size", do(fx.Effect{Verb: fx.Draw, Amount: &fx.Amount{Measure: thatMany}}))
	hand := &fx.Cards{Zone: fx.Hand, Of: subject()}
	action.on("(draw|keep drawing) [card] (until (you|<e>) (have|hold)|back up to) <number> [card] [in [<poss>] hand] | (refill|fill) <poss> hand [up] to <number> [card]", func(m *match) effects {
		return do(fx.Effect{Verb: fx.Draw, Amount: arithmetic(fx.Difference, fx.N(number.of(m)), cardCount(hand))})
	})
	action.on("draw up to <number> card", func(m *match) effects {
		m.requireOrAdvise(false, "This could be a choice or a refill. Write “You may draw …” or “Draw until you have … cards”.")
		return nil
	})
	action.on("discard [card] (down to|until (you|<e>) (have|hold)|all but) <number> [card] [(in|from) [<poss>] hand|left]", func(m *match) effects {
		excess := arithmetic(fx.Difference, cardCount(hand), fx.N(number.of(m)))
		return onCards(m, fx.Discard, &fx.Cards{Pick: some, Count: excess})
	})
	action.on("discard [card] (until (you|<e>) (have|hold)|down to) (as many|the same number [of]|no more) [card] [in hand] (as|than) you [do|have]", func(m *match) effects {
		m.require(!m.follows("thing"))
		yours := cardCount(&fx.Cards{Zone: fx.Hand, Of: you()})
		return onCards(m, fx.Discard, &fx.Cards{Pick: some, Count: arithmetic(fx.Difference, cardCount(hand), yours)})
	})
	action.on("discard half [of them] [<rounded> (up|down)]", func(m *match) effects {
		m.require(m.follows("hand", "card") && !m.follows("look", "reveal", "draw", "gem", "thing", "deck", "pile"))
		return onCards(m, fx.Discard, &fx.Cards{Pick: some, Count: half(m, cardCount(hand))})
	})
	action.on("(randomly discard|discard <at-random>) <cards>", func(m *match) effects {
		return onCards(m, fx.Discard, merge(m, cards.of(m), &fx.Cards{Pick: fx.Random}))
	})
	action.on("<choose> and <card-verb> <cards> | <card-verb> <cards>", func(m *match) effects { return onCards(m, cardVerb.of(m), cards.of(m)) })
	action.on("<card-verb> and <card-verb> <cards>", func(m *match) effects {
		return slices.Concat(onCards(m, cardVerb.of(m), cards.of(m)), onCards(m, cardVerb.nth(m, 1), again(cards.of(m))))
	})
	action.on("<card-verb> <cards> and <cards>", func(m *match) effects {
		first, second := cards.of(m), cards.nth(m, 1)
		unplaced := first.Zone == "" && first.Of == nil && first.Ref == "" && !isAnyCard(&fx.Cards{Filter: first.Filter})
		placedAfter := second.Zone == fx.InPlay && second.Of != nil && !m.contains("'s", "your", "their", "eir")
		m.requireOrAdvise(!unplaced || !placedAfter, "Say whose the first card is, too.")
		return slices.Concat(onCards(m, cardVerb.of(m), cards.of(m)), onCards(m, cardVerb.of(m), cards.nth(m, 1)))
	})
	action.on("<destroy> <cards> and <gems-of>", func(m *match) effects { return append(onCards(m, fx.Destroy, cards.of(m)), loseGems(gemsOf.of(m))...) })
	action.on("<destroy> <gems-of> and <cards>", func(m *match) effects { return append(loseGems(gemsOf.of(m)), onCards(m, fx.Destroy, cards.of(m))...) })
	action.on("(show|reveal) <cards> <to-all> | show (everyone <cards>|<cards>) | (turn|flip) <cards> (face up|over)", func(m *match) effects {
		return onCards(m, fx.Reveal, cards.of(m))
	})
	action.on("(show|reveal) <cards> to <players> | show <players> <cards>", func(m *match) effects {
		shown := onCards(m, fx.Reveal, cards.of(m))[0].Cards
		if shown.Pick == fx.All {
			return do(fx.Effect{Verb: fx.Look, Who: players.of(m), Cards: shown})
		}
		return effects{{Verb: fx.Choose, Cards: shown}, {Verb: fx.Look, Who: players.of(m), Cards: again(shown)}}
	})
	action.on("(search [through]|(look|go|dig|rummage) (through|in)) <zone> (for|and (find|<choose>)) <cards>", func(m *match) effects {
		return do(fx.Effect{Verb: fx.Choose, Cards: merge(m, cards.of(m), zone.of(m))})
	})
	action.on("(search|(look|go|dig|rummage) through) <zone> and (take|grab|(add|put) <cards> (to|in|into) <poss> hand) [<cards>]", func(m *match) effects {
		m.require(cards.in(m) && cards.nth(m, 1) == nil && !m.contains("it", "them"))
		if m.refused {
			return nil
		}
		found := merge(m, cards.of(m), zone.of(m))
		found.Ref = either(found.Ref == someOfThem, "", found.Ref)
		return do(fx.Effect{Verb: fx.Move, Cards: found, To: fx.ToSubjectHand})
	})
	passive.on("you control <cards> <duration>", func(m *match) effects { return during(m, duration.of(m), onCards(m, fx.Control, cards.of(m))) })
	action.on("find <cards>", func(m *match) effects {
		m.require(cards.of(m).Zone != "")
		return do(fx.Effect{Verb: fx.Choose, Cards: cards.of(m)})
	})
	action.on("(shuffle|reshuffle) [(<whose>|the) deck|it] [afterward|after|again]", func(m *match) effects {
		if m.said("the") {
			ownPile(m)
		}
		otherDeck := !m.said("whose") && !m.at(m.from).inflected() && m.hasPair("'s", "deck")
		m.requireOrAdvise(!otherDeck && (!m.said("it") || !anyIs(m.tokens[:m.from], "'s")), "Say whose deck is shuffled.")
		return do(fx.Effect{Verb: fx.Shuffle, Who: whose.of(m)})
	})
	action.on("([re] play|replay) <cards> [<times>|again] [<for-free>]", playCards)
	action.on("(copy|repeat|duplicate) [the (effect|text) of] <cards> | do (whatever|what) <cards> (did|do|said|say)", copyAction)
	action.is("<cancel> (it|that|its effect|(that|the) (action|card|thing|play))", do(fx.Effect{Verb: fx.Cancel}))
}

// again refers to cards that were just named.
func again(c *fx.Cards) *fx.Cards {
	return either(c.Ref == fx.This, c, &fx.Cards{Ref: thatCard})
}

func copyAction(m *match) effects {
	c := cards.of(m)
	m.require(c.Ref != fx.This && c.Filter.Type != "Thing")
	m.requireOrAdvise(c.Ref != "" || c.Zone != "", "Say which Action, as in “the last Action played” or “an Action in your discard pile”.")
	if c.Ref == "" {
		c = merge(m, c, &fx.Cards{Filter: fx.Filter{Type: "Action"}})
	}
	return do(fx.Effect{Verb: fx.Copy, Cards: c})
}

// handVerbs reads swapping and passing hands, and swapping cards.
func handVerbs() {
	action.on("<swap> (hands|<poss> hand) with <players> | <swap> <poss> hand (for|with) (<whose> [hand]|(that|the hand) of <players>)", func(m *match) effects {
		other := either(m.said("players"), players.of(m), whose.of(m))
		m.require(!several(other))
		return do(fx.Effect{Verb: fx.SwapHands, Other: other})
	})
	action.on("(pass|give|hand) <poss> [entire|whole] hand (to <players>|[1 (seat|place|player)] [to the] <neighbour>)", func(m *match) effects {
		to := either(m.said("players"), players.of(m), group(neighbour.of(m)))
		if (to.Group == fx.Next || to.Group == fx.Previous) && to.Of == nil {
			to = &fx.Players{Group: to.Group, Of: subject()}
		}
		m.require(!several(to))
		return do(fx.Effect{Verb: fx.PassHands, Other: to})
	})
	action.on("<swap> [control of] <cards> (for|with|and) (<cards>|one of <whose>)", func(m *match) effects {
		theirs := cards.nth(m, 1)
		if theirs == nil {
			theirs = &fx.Cards{Pick: some, Of: whose.of(m), Filter: cards.of(m).Filter}
		}
		mine, theirs := located(cards.of(m), fx.InPlay, you()), located(theirs, fx.InPlay, group(fx.Opponents))
		single := func(c *fx.Cards) bool {
			return c.Ref == fx.This || c.Zone == fx.InPlay && c.Pick != fx.All && isOne(c.Count)
		}
		ofControl := m.said("control") || !m.contains("card")
		byYou := isYou(mine.Of) && !m.at(m.from).inflected()
		m.require(single(mine) && single(theirs) && byYou && ofControl)
		return do(fx.Effect{Verb: swapControl, Do: effects{{Verb: fx.Choose, Cards: mine}, {Verb: fx.Choose, Cards: theirs}}})
	})
	action.on("<swap> <cards> (for|with) <cards>", func(m *match) effects {
		mine, other := located(cards.of(m), fx.Hand, you()), cards.nth(m, 1)
		one := func(c *fx.Cards) bool {
			return c.Ref == "" && c.Pick != fx.All && isOne(c.Count) && c.Of != nil && !several(c.Of)
		}
		m.require(one(mine) && one(other) && mine.Zone == fx.Hand && isYou(mine.Of) && m.contains("card") && !m.at(m.from).inflected())
		m.require(other.Zone == fx.Hand && !isYou(other.Of) && !isDoer(other.Of))
		m.requireOrAdvise(other.Pick != some, "Say how the other card is picked: “a random card”, or “a card of their choice”.")
		return do(fx.Effect{Verb: swapControl, To: fx.ToSubjectHand, Do: effects{{Verb: fx.Choose, Cards: mine}, {Verb: fx.Choose, Cards: other}}})
	})
}

// takingVerbs reads taking a card from a player, and giving one.
func takingVerbs() {
	action.on("<steal> <cards> [[away] from <players>] [for yourself]", func(m *match) effects {
		c := merge(m, cards.of(m), &fx.Cards{Of: players.of(m)})
		if m.afterLooking(c) {
			return do(fx.Effect{Verb: fx.Move, Cards: c, To: fx.ToSubjectHand})
		}
		if c.Zone == fx.InPlay || c.Zone == "" && c.Ref == "" && !m.contains("card", "cards") {
			return onCards(m, fx.Control, c)
		}
		m.require(c.Zone != "" || c.Ref != "" || c.Of != nil)
		c = located(c, fx.Hand, nil)
		unseen := c.Zone == fx.Hand && c.Ref == "" && c.Pick == some && !isYou(c.Of) && isAnyCard(&fx.Cards{Filter: c.Filter}) && !ranked(c)
		if unseen && !m.follows("look", "peek", "see", "reveal", "show") && !anyIs(m.words("cards")[:1], "any whichever whatever") { // as at a table, where its back is all that shows
			c = merge(m, c, &fx.Cards{Pick: fx.Random})
		}
		return do(fx.Effect{Verb: fx.Move, Cards: c, To: fx.ToSubjectHand, Counter: handedOver})
	})
	action.on("(give|pass|hand|donate|gift|regift|offload|bequeath|hand over) ([control of] <cards> [over|on] (to <players>|[to the] <neighbour>)|<players> [control of] <cards>)"+
		" | <choose> <cards> and (give|pass|hand) (it|them) [over|on] (to <players>|[to the] <neighbour>)", func(m *match) effects {
		c, to := cards.of(m), either(m.said("neighbour"), &fx.Players{Group: neighbour.of(m), Of: group(theDoer)}, players.of(m))
		m.require(!several(to) && (!m.said("choose") || c.Zone != "" || c.Of != nil && c.Filter.Type == "Thing"))
		m.require(!m.contains("yourself") || m.said("control"))
		itself := c.Ref == fx.This || c.Ref == pronounIt && m.thing && !m.follows("card", "draw")
		m.requireOrAdvise(c.Ref != pronounIt || !m.thing || !anyIs(m.sentenceSoFar(), "discard"), "“It” could be either card. Write “this”.")
		inPlay := c.Zone == fx.InPlay || c.Zone == "" && c.Filter.Type == "Thing"
		if m.said("control") || itself || inPlay {
			given := merge(m, located(c, fx.InPlay, group(theDoer)))
			if given.Pick != fx.All && given.By == nil {
				given.By = group(theDoer)
			}
			return do(fx.Effect{Verb: fx.Control, Who: to, Cards: given})
		}
		return do(fx.Effect{Verb: fx.Move, Cards: located(c, fx.Hand, group(theDoer)), To: fx.ToSubjectHand, Other: to, Counter: handedOver})
	})
}

// counterVerbs reads counters and tokens.
func counterVerbs() {
	action.on("(put|place|add) (<count>|another) [more] <counter> (on|to) (<cards>|<players>)", func(m *match) effects {
		e := fx.Effect{Verb: fx.AddCounters, Counter: counter.of(m), Amount: count.of(m), Who: players.of(m)}
		if m.said("cards") {
			m.require(cards.of(m).Zone == "" || cards.of(m).Zone == fx.InPlay)
			e.Cards = bearer(cards.of(m))
		}
		return do(e)
	})
	action.on("(put|place|add) <count> <counter> here | add <count> <counter>", func(m *match) effects {
		m.require(m.thing)
		return do(fx.Effect{Verb: fx.AddCounters, Counter: counter.of(m), Amount: count.of(m), Cards: thisCard()})
	})
	action.on("remove (all [the]|<count>) <counter> [from] here", func(m *match) effects {
		n := either(m.said("all"), countersOn(thisCard(), counter.of(m)), count.of(m))
		return do(fx.Effect{Verb: fx.RemoveCounters, Counter: counter.of(m), Amount: n, Cards: thisCard()})
	})
	action.on("(remove|take) (<count>|all [the]) <counter> (from|off|off of) <cards>", func(m *match) effects {
		c := bearer(cards.of(m))
		m.require(c.Zone == "" || c.Zone == fx.InPlay)
		n := either(m.said("all"), fx.N(fx.Unlimited), count.of(m))
		if m.said("all") && c.Ref != "" {
			n = countersOn(c, counter.of(m))
		}
		return do(fx.Effect{Verb: fx.RemoveCounters, Counter: counter.of(m), Amount: n, Cards: c})
	})
	action.on("(remove|add|put) (<number>|another) [(from|to|on) (<this>|it)]", func(m *match) effects {
		m.require(m.thing && (!m.said("put") || m.said("on")))
		n := fx.N(either(m.said("number"), number.of(m), 1))
		return do(fx.Effect{Verb: either(m.said("remove"), fx.RemoveCounters, fx.AddCounters), Counter: sameCounter, Amount: n, Cards: thisCard()})
	})
	action.on("remove any number of <counter> [from (<this>|it|here)]", func(m *match) effects {
		m.require(m.thing)
		return do(fx.Effect{Verb: fx.RemoveCounters, Counter: counter.of(m), Amount: &fx.Amount{Measure: theX}, Cards: thisCard()})
	})
	action.on("(remove|spend) <count> <counter>", func(m *match) effects {
		m.require(m.thing)
		return do(fx.Effect{Verb: fx.RemoveCounters, Counter: counter.of(m), Amount: count.of(m), Cards: thisCard()})
	})
	action.on("(<gain>|<lose>) <count> <label> (counter|marker)", func(m *match) effects {
		verb := either(m.said("gain"), fx.AddCounters, fx.RemoveCounters)
		return do(fx.Effect{Verb: verb, Counter: words.Singular(strings.ToLower(label.of(m))), Amount: count.of(m)})
	})

	const named = "((<name>|<label>) [thing] token|(token|thing) (named|called) <name>)"
	const text = "[[,] (with [the text]|that (say|read|have)|which (say|read|have)) [:] <quoted>]"
	action.on("(create|make|<gain>) <count> "+named+" "+text+" | (create|make|get|gain) <count> <name> "+text, createTokens)
	action.on("put <count> "+named+" (into|in) play [under your control] "+text, createTokens)
}

func createTokens(m *match) effects {
	called := name.of(m) + label.of(m)
	if n := count.of(m); !m.said("token", "thing") && (n.Measure != fx.Number || n.N != 1) {
		called = words.Singular(called)
	}
	return do(fx.Effect{Verb: fx.Create, Amount: count.of(m), Token: &fx.Token{Name: called, Text: quoted.of(m)}})
}
