package english

import fx "croupier/internal/subgames/cards/effect"

// Exchanges in a draft.
const (
	swapAllThings   fx.Verb  = "?swap-things" // you and Other exchange all your Things
	swapPiles       fx.Verb  = "?swap-piles"  // the doer's deck and discard pile change places
	theDispossessed fx.Group = "?dispossessed"
)

// exchangeWords reads Things and cards that change hands wholesale, or go back.
func exchangeWords() {
	const sideways = " [1 (player|seat|place|space)] [to the] <neighbour>"
	rotate := func(m *match) effects {
		c := located(cards.of(m), fx.InPlay, nil)
		m.require(c.Zone == fx.InPlay && c.Pick == fx.All && c.Of == nil && c.Ref == "" && c.Filter.Type == "Thing" && !ranked(c) && !m.follows("player", "everyone"))
		from := &fx.Players{Group: either(neighbour.of(m) == fx.Next, fx.Previous, fx.Next), Of: subject()}
		return by(group(fx.Everyone), do(fx.Effect{Verb: fx.Control, Cards: merge(m, c, &fx.Cards{Of: from})}))
	}
	passive.on("<cards> (move|shift|rotate|slide|is (moved|passed|shifted))"+sideways, rotate)
	passive.on("(move|shift|rotate|slide) <cards>"+sideways, rotate)

	const allYours = "all [of] your things [<in-play>]"
	passive.on("[you] <swap> "+allYours+" ((for|with) [all [of]] <whose> things|(for|with) all [of] <whose>|with <players>) | [you] <swap> all things with <players>"+
		" | you and <players> <swap> all [[of] your] things [<in-play>] | you get all [of] <whose> things [,] and <e> get all [of] yours", func(m *match) effects {
		other := either(m.said("whose"), whose.of(m), players.of(m))
		m.require(!several(other) && !isYou(other))
		return do(fx.Effect{Verb: swapAllThings, Other: other})
	})
	action.is("<swap> <poss> (deck (and|with|for) [<poss>] discard pile|discard pile (and|with|for) [<poss>] deck)", do(fx.Effect{Verb: swapPiles}))

	const toOwner = " [back] (under|to|into) (its|their) [original|rightful] (owner|owners) 's control"
	restore := func(m *match) effects {
		c, it := located(cards.of(m), fx.InPlay, nil), &fx.Cards{Ref: thatCard}
		m.require(c.Zone == fx.InPlay && c.Pick == fx.All && c.Ref == "")
		back := fx.Effect{Verb: fx.Control, Who: &fx.Players{Group: fx.Owner, Cards: it}, Cards: it}
		return do(fx.Effect{Verb: forEvery, Amount: cardCount(c), Do: do(back)})
	}
	passive.on("<cards> (go|return|is returned)"+toOwner, restore)
	action.on("(return|put) <cards>"+toOwner, restore)

	players.is("(its|the|that thing 's) (former|previous|old) controller | (the (player|opponent)|whoever) (you (took|stole) (it|that thing) from|it was (taken|stolen) from)", group(theDispossessed))
	action.on("(give|hand) (<cards> back|back <cards>)", func(m *match) effects {
		c := cards.of(m)
		took := m.follows("hand") && m.follows("take", "steal", "grab", "pull", "snatch") && !m.follows("give", "deck", "draw", "each", "every", "all", "everyone")
		m.require(took && (c.Ref == someOfThem || c.Ref == ofThem || c.Ref == theRest))
		return do(fx.Effect{Verb: fx.Move, Cards: c, To: fx.ToSubjectHand, Other: group(pronounThat)})
	})
	const allElse = " [of <poss> choice] [to keep] (<and>|,|;) [<must>] (discard|destroy|sacrifice) [all [of]] (the (rest|others)|everything else)"
	action.on("(keep [only]|<choose>) <number> ([of <poss>] thing [<in-play>]|card (in|from) <poss> hand)"+allElse, func(m *match) effects {
		m.require((m.said("keep") || m.words("poss") != nil && !m.said("choice")) && !m.follows("draw", "reveal", "look", "top", "take", "search"))
		ordersYou := !m.at(m.from).inflected() && (m.opensClause() || m.at(m.from-1).isAny("and then you"))
		m.require(!ordersYou || m.words("poss") == nil || m.words("poss")[0].word == "your")
		all := either(m.said("thing"), fx.Cards{Zone: fx.InPlay, Filter: fx.Filter{Type: "Thing"}}, fx.Cards{Zone: fx.Hand})
		all.Of = subject()
		return onCards(m, either(m.said("thing"), sacrifice, fx.Discard), &fx.Cards{Pick: some, Filter: all.Filter, Count: arithmetic(fx.Difference, cardCount(&all), fx.N(number.of(m)))})
	})
}

func (r *resolver) swapAllThings(e fx.Effect) effects {
	other := r.players(e.Other)
	theirs := &fx.Cards{Zone: fx.InPlay, Of: other, As: r.newName("c")}
	r.it, r.that, r.batch = nil, nil, nil
	return effects{
		{Verb: fx.Choose, Cards: theirs},
		{Verb: fx.Control, Who: other, Cards: &fx.Cards{Zone: fx.InPlay, Of: you()}},
		{Verb: fx.Control, Cards: &fx.Cards{Ref: theirs.As}},
	}
}

func (r *resolver) swapPiles() effects {
	deck := &fx.Cards{Zone: fx.Deck, Of: r.doerOrYou(), As: r.newName("c")}
	r.it, r.that, r.batch = nil, nil, nil
	return effects{
		{Verb: fx.Choose, Who: r.doer, Cards: deck},
		{Verb: fx.Move, Who: r.doer, Cards: &fx.Cards{Zone: fx.DiscardPile, Of: r.doerOrYou()}, To: fx.ToDeckTop},
		{Verb: fx.Move, Who: r.doer, Cards: &fx.Cards{Ref: deck.As}, To: fx.ToDiscard},
	}
}

// noteDispossessed names whoever loses a Thing, to whom the Thing will no longer lead.
func (r *resolver) noteDispossessed(e *fx.Effect) {
	if e.Verb == fx.Control && !r.isPlural(e.Who) {
		e.As = r.newName("p")
		r.dispossessed = boundTo(e.As)
	}
}
