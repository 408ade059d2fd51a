package english

import fx "croupier/internal/subgames/cards/effect"

// Exchanges of cards in a draft.
const (
	swapCards     fx.Verb = "?swap-cards" // Do chooses two lots of the doer's cards, in different zones
	swapTwoThings fx.Verb = "?swap-two"   // you choose two players' Things, which change controllers
)

// placeInZone is where a card goes when it takes the place of one in that zone.
var placeInZone = map[fx.Zone]fx.Place{fx.Hand: fx.ToSubjectHand, fx.DiscardPile: fx.ToDiscard, fx.Deck: fx.ToDeckTop, fx.InPlay: fx.ToPlay}

// pileSwaps reads cards that change places between one player's zones, or go to another's deck.
func pileSwaps() {
	action.on("<swap> <cards> (for|with|and) <cards>", func(m *match) effects {
		a, b := cards.of(m), cards.nth(m, 1)
		own := func(c *fx.Cards) bool {
			whose := c.Of != nil && (isYou(c.Of) != m.at(m.from).inflected() && (isYou(c.Of) || c.Of.Group == pronounOwn) || isDoer(c.Of))
			return whose && c.Ref == "" && !c.UpTo && placeInZone[c.Zone] != "" && (c.Zone != fx.Deck || c.Pick == fx.Top)
		}
		single := func(c *fx.Cards) bool { return c.Pick != fx.All && isOne(c.Count) }
		// Only a Thing can take a place in play.
		fits := func(c, other *fx.Cards) bool { return other.Zone != fx.InPlay || c.Filter.Type == "Thing" && single(c) }
		m.require(own(a) && own(b) && a.Zone != b.Zone && single(a) == single(b) && fits(a, b) && fits(b, a))
		return do(fx.Effect{Verb: swapCards, Do: effects{{Verb: fx.Choose, Cards: a}, {Verb: fx.Choose, Cards: b}}})
	})
	const two = "[any] 2 things (controlled by|belonging to|in front of) [2] different players"
	passive.is("<swap> [control of] "+two+" | <choose> "+two+" (.|,|and) (they (swap|change|trade) (places|controllers|owners|hands)|<swap> them|those players <swap> them)", do(fx.Effect{Verb: swapTwoThings}))

	action.on("(shuffle <cards> into|<put> <cards> on (top|the bottom) of) <whose> deck", func(m *match) (list effects) {
		c, to := cards.of(m), whose.of(m)
		yours := c.Ref == fx.This || c.Zone == fx.Hand && c.Of != nil && isYou(c.Of)
		m.require(yours && !m.at(m.from).inflected() && !several(to) && !isYou(to) && to.Group != pronounOwn && to.Group != fx.Owner)
		if to.Group != pronounThat {
			list = do(fx.Effect{Verb: fx.Choose, Who: to})
		}
		list = append(list, fx.Effect{Verb: fx.Move, Cards: c, To: either(m.said("bottom"), fx.ToDeckBottom, fx.ToDeckTop), Other: group(pronounThat)})
		if m.said("shuffle") {
			list = append(list, fx.Effect{Verb: fx.Shuffle, Who: group(pronounThat)})
		}
		return list
	})
	occasion.on("(when|if) (<e>|that player) [next] draw (it|<this>)", func(m *match) eventClause {
		m.require(!m.thing && m.follows("deck") && m.follows("this") && m.follows("'s") && m.at(m.from-1).word == ".")
		drawn := fx.Event{Kind: fx.CardDrawn, Who: group(pronounThat), Cards: thisCard()}
		return eventClause{trigger: fx.Trigger{On: drawn, Once: true}}
	})
	action.on("draw <count> card from [the top of] <whose> deck", func(m *match) effects {
		of := whose.of(m)
		m.require(!isYou(of) && of.Group != pronounOwn && !several(of) && !m.at(m.from).inflected())
		return do(fx.Effect{Verb: fx.Move, To: fx.ToSubjectHand, Cards: &fx.Cards{Zone: fx.Deck, Of: of, Pick: fx.Top, Count: count.of(m)}})
	})
}

// swapCards moves nothing unless a single card has another to change places with.
func (r *resolver) swapCards(e fx.Effect) effects {
	list := r.block(nil, e.Do[:1])
	a := &fx.Cards{Ref: r.it.ref}
	list = r.block(list, e.Do[1:])
	b := &fx.Cards{Ref: r.it.ref}
	r.it, r.that, r.batch = nil, nil, nil
	moves := effects{
		{Verb: fx.Move, Who: r.doer, Cards: a, To: placeInZone[e.Do[1].Cards.Zone]},
		{Verb: fx.Move, Who: r.doer, Cards: b, To: placeInZone[e.Do[0].Cards.Zone]},
	}
	if first := e.Do[0].Cards; first.Pick != fx.All && isOne(first.Count) {
		moves = when(join(fx.And, atLeastOne(cardCount(a)), atLeastOne(cardCount(b))), moves)
	}
	return append(list, moves...)
}

func (r *resolver) swapTwoThings() effects {
	a, b, loser := r.newName("c"), r.newName("c"), r.newName("p")
	controller := func(ref string) *fx.Players { return &fx.Players{Group: fx.Controller, Cards: &fx.Cards{Ref: ref}} }
	r.it, r.that, r.batch = nil, nil, nil
	return effects{
		{Verb: fx.Choose, Cards: &fx.Cards{Zone: fx.InPlay, Pick: fx.Chosen, As: a}},
		{Verb: fx.Choose, Cards: &fx.Cards{Zone: fx.InPlay, Of: &fx.Players{Group: fx.Everyone, Except: controller(a)}, Pick: fx.Chosen, As: b}},
		{Verb: fx.Control, Who: controller(b), Cards: &fx.Cards{Ref: a}, As: loser},
		{Verb: fx.Control, Who: boundTo(loser), Cards: &fx.Cards{Ref: b}},
	}
}
