package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// A destination is where a phrase sends cards.
type destination struct {
	to    fx.Place
	whose *fx.Players // nil for each card's owner
}

// moveVerbs reads putting cards somewhere.
func moveVerbs() {
	const owner = "(its|their|eir|the) [respective] (owner|owners) 's"
	to := func(p fx.Place) func(*match) destination {
		return func(m *match) destination { return destination{p, whose.of(m)} }
	}
	place.on("[back] (to|into|in) ("+owner+"|<whose>) hand | [back] to hand", to(fx.ToHand))
	place.on("[back] (on|to) [the] top [of ("+owner+"|<whose>|the|that) (deck|draw pile)] | [back] on ("+owner+"|<whose>|the) deck | back [where (it|they) (was|came from)|as (it|they) was]", to(fx.ToDeckTop))
	place.on("[back] (on|to|at) [the] bottom [of ("+owner+"|<whose>|the|that) (deck|draw pile)] | (under|underneath|beneath) ("+owner+"|<whose>|the) deck", to(fx.ToDeckBottom))
	place.on("[down] (to|into|in|on) ("+owner+"|<whose>|the) (discard [pile]|graveyard|bin)", to(fx.ToDiscard))
	place.on("[back] ((to|into|in) play|on the table) [under <poss> control|in front of you|on your side [of the table]] [<for-free>]", to(fx.ToPlay))

	moves.on("<cards> <place> [[,] in (any|the same) order [you (like|want|choose)]|<not-discarded>] [([,] and|,) <moves>]", func(m *match) effects {
		// A bare "back" is the top of the deck only for cards that came from there.
		fromDeck := m.follows("top", "draw", "deck") && !m.at(m.from-1).isAny("take get")
		m.require(fromDeck || anyIs(m.words("place"), "hand top bottom deck pile discard graveyard bin play table"))
		// "Take a card in your discard pile" says where it is, and not where it goes.
		verb, link := m.at(m.from-1), m.words("place")[0].word
		locates := verb.isAny("take draw") && isAmong(link, "in on at") || verb.isAny("return") && link == "in"
		m.require(!locates || cards.of(m).Ref != "" || cards.of(m).Zone != "")
		e := move(m, cards.of(m), place.of(m))
		if m.said("any") && (e.To == fx.ToDeckTop || e.To == fx.ToDeckBottom) {
			e.Counter = inAnyOrder
		}
		return append(do(e), moves.of(m)...)
	})
	action.on("(<put>|take|draw) <moves>", moves.of)
	action.on("(<put>|take) <cards> and <cards> <place>", func(m *match) effects {
		return effects{move(m, cards.of(m), place.of(m)), move(m, cards.nth(m, 1), place.of(m))}
	})
	action.on("(rearrange|reorder) <cards> [as you (like|wish|want|please)|in any order [you (like|want|choose)]]", func(m *match) effects {
		m.require(cards.of(m).Pick == fx.Top || cards.of(m).Ref == thatCard)
		return do(fx.Effect{Verb: fx.Move, Cards: cards.of(m), To: fx.ToDeckTop, Counter: inAnyOrder})
	})
	action.on("(keep|draw|retrieve|recover|get back|take back|pick up|fetch|salvage|get) <cards> | (get|take) <cards> back [from <zone>]", func(m *match) effects {
		c := merge(m, cards.of(m), zone.of(m))
		seen := m.afterLooking(c) && !m.said("draw", "pick", "get")
		if seen {
			c.Ref = ofThem
		}
		keepsMentioned := seen || c.Ref != "" && c.Ref != fx.This && (m.said("keep", "draw") || m.said("back") && m.follows("discard") && !m.follows("steal", "control"))
		m.require(keepsMentioned || c.Zone == fx.DiscardPile || c.Pick == fx.Bottom || c.Pick == fx.Top && !isYou(c.Of) && !isDoer(c.Of) && c.Of.Group != pronounOwn)
		leavesSome := m.said("keep") && c.Pick != fx.All && m.follows("draw")
		m.requireOrAdvise(!leavesSome || anyIs(m.tokens, "rest other remaining discard put"), "Say what becomes of the others: “… and discard the rest”.")
		if c.Ref == someOfThem {
			c = &fx.Cards{Ref: ofThem, Pick: c.Pick, Count: c.Count}
		}
		return do(fx.Effect{Verb: fx.Move, Cards: c, To: fx.ToSubjectHand})
	})
	action.on("mill <some-cards>", func(m *match) effects { return mill(nil, someCards.of(m)) })
	action.on("mill <cards>", func(m *match) effects {
		m.require(cards.of(m).Zone == fx.Deck)
		return do(fx.Effect{Verb: fx.Move, Cards: cards.of(m), To: fx.ToDiscard})
	})
	action.on("mill <players> [for] <some-cards>", func(m *match) effects { return mill(players.of(m), someCards.of(m)) })
	action.on("(remove <cards> from <battle>|(exile|banish) <cards>) [forever|for good|permanently|<not-discarded>]", func(m *match) effects {
		return do(move(m, cards.of(m), destination{to: fx.ToRemoved}))
	})
	action.on("(shuffle|reshuffle) <cards> [and <cards>|and <pile>] [back] (into|in to) ("+owner+"|<whose>|the) deck", shuffleIn)
}

func mill(who *fx.Players, n *fx.Amount) effects {
	return do(fx.Effect{Verb: fx.Move, Who: who, To: fx.ToDiscard, Cards: &fx.Cards{Zone: fx.Deck, Of: subject(), Pick: fx.Top, Count: n}})
}

// move sends cards to a destination, from the zone that the wording implies.
func move(m *match, c *fx.Cards, d destination) fx.Effect {
	if c.Ref == pronounIt && m.said("not-discarded") && !m.thing {
		c = new(*c)
		c.Ref = pronounSpent
	}
	if m.afterLooking(c) {
		c = merge(m, c, &fx.Cards{Ref: ofThem})
	}
	if c.Zone == "" && c.Ref == "" {
		toDeck := d.to == fx.ToDeckTop || d.to == fx.ToDeckBottom
		switch {
		case m.contains("card", "cards") && (toDeck || d.to == fx.ToDiscard) && d.whose != nil:
			c = located(c, fx.Hand, group(theDoer))
		case d.to != fx.ToPlay && c.Filter.Type != "Action" && !m.contains("card", "cards") && (d.whose == nil || c.Of != nil):
			c = located(c, fx.InPlay, nil)
		default:
			m.requireOrAdvise(false, "Say where the card is now, as in “from your discard pile” or “you control”.")
		}
	}
	e := fx.Effect{Verb: fx.Move, Cards: c, To: d.to}
	if c.Zone == fx.Hand && d.to == fx.ToDiscard {
		e.Verb, e.To = fx.Discard, ""
	}
	if d.to == fx.ToPlay && c.Ref == "" {
		e.Cards = merge(m, c, &fx.Cards{Filter: fx.Filter{Type: "Thing"}})
	}
	switch {
	case d.whose == nil || d.whose.Group == pronounOwn && !isYou(c.Of):
	case d.to == fx.ToHand && (!isYou(d.whose) || c.Of == nil || !isYou(c.Of) || c.Zone == fx.InPlay):
		e.To, e.Other = fx.ToSubjectHand, d.whose
		m.require(!several(d.whose))
	case d.to != fx.ToHand:
		if c.Ref != "" && c.Ref != fx.This && isYou(d.whose) && e.Verb == fx.Move {
			e.Other = d.whose // it may be another's card
		}
		foreign := c.Ref == "" && (c.Of == nil || c.Of.Group != theDoer && isYou(c.Of) != isYou(d.whose))
		m.requireOrAdvise(!foreign && (c.Ref == "" || d.whose.Pick == fx.All), "A card can only go to its owner's deck or discard pile (p69.9).")
	}
	return e
}

func shuffleIn(m *match) effects {
	first, d := cards.of(m), destination{fx.ToDeckTop, whose.of(m)}
	moved := do(move(m, first, d))
	if second := cards.nth(m, 1); second != nil {
		moved = append(moved, move(m, second, d))
	} else if m.said("pile") {
		m.require(first.Of != nil && first.Of.Pick == fx.All)
		moved = append(moved, move(m, &fx.Cards{Zone: pile.of(m), Of: first.Of}, d))
	}
	owner := d.whose
	switch {
	case owner == nil && first.Zone != fx.InPlay && first.Of != nil && first.Of.Pick == fx.All:
		owner = first.Of
	case owner == nil:
		owner = &fx.Players{Group: fx.Owner, Cards: again(first)}
	}
	return slices.Concat(moved, do(fx.Effect{Verb: fx.Shuffle, Who: owner}))
}
