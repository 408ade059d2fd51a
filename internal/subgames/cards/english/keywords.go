package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// keywords reads the terms that authors bring from other card games.
func keywords() {
	action.on("(scry|surveil) <number>", scry)
	action.on("trash <cards>", trash)

	power.is("indestructible | unbreakable", fx.Event{Kind: fx.CardDestroyed})
	power.is("hexproof", fx.Event{Kind: fx.Targeted, By: group(fx.Opponents)})
	power.is("shroud | untargetable", fx.Event{Kind: fx.Targeted})
	law.on("[(<cards>|<class>) (have|gain|is|become)] <power> [(and|,) <power>]", func(m *match) effects {
		c := either(m.said("cards"), cards.of(m), class.of(m))
		if c == nil {
			c = thisCard()
			m.require(m.thing && m.at(m.from-1).word == ".")
		}
		var chosen effects
		if c.Pick == fx.Chosen {
			chosen, c = do(fx.Effect{Verb: fx.Choose, Cards: located(c, fx.InPlay, nil)}), again(c)
		}
		bans := []fx.Event{power.of(m), power.nth(m, 1)}
		bans = slices.DeleteFunc(bans, func(e fx.Event) bool { return e.Kind == "" })
		for i := range bans {
			bans[i].Cards = matcher(m, c)
		}
		return append(chosen, by(holder(c), forbid(bans...))...)
	})
	state.on("(have|gain) <power>", func(m *match) effects {
		m.require(power.of(m).Kind == fx.Targeted)
		return forbid(power.of(m))
	})

	definedX.scan = scanDefinedX
	count.on("<defined-x>", definedX.of)
	term.on("<defined-x>", definedX.of)
	guarded.on("<step> [,] where x (is|equal) <amount>", func(m *match) effects {
		uses := slices.DeleteFunc(slices.Clone(m.tokens), func(t token) bool { return t.word != "x" })
		m.requireOrAdvise(len(uses) == 2, "That number could change between its uses. Spell it out each time.")
		return step.of(m)
	})
}

// scanDefinedX reads an X that the rest of its sentence defines.
func scanDefinedX(p *parser, at int) []parse {
	for i := at + 1; p.at(at).word == "x" && p.at(i).word != "."; i++ {
		if p.at(i).word == "where" && p.at(i+1).word == "x" {
			if meanings := p.read(amount.symbol, i+3); len(meanings) > 0 {
				return []parse{{at + 1, meanings[len(meanings)-1].meaning}}
			}
		}
	}
	return nil
}

// scry looks at the top of a deck, sends away any of those cards, and arranges the rest.
func scry(m *match) effects {
	n, away := number.of(m), either(m.said("scry"), fx.ToDeckBottom, fx.ToDiscard)
	look := fx.Effect{Verb: fx.Look, Cards: &fx.Cards{Zone: fx.Deck, Of: group(theDoer), Pick: fx.Top, Count: fx.N(n)}}
	if n == 1 {
		return effects{look, {Verb: fx.May, Do: do(fx.Effect{Verb: fx.Move, To: away, Cards: &fx.Cards{Ref: thatCard}})}}
	}
	return effects{
		look,
		{Verb: fx.Move, To: away, Cards: &fx.Cards{Ref: ofThem, Pick: fx.Chosen, UpTo: true, Count: fx.N(n)}},
		{Verb: fx.Move, To: fx.ToDeckTop, Cards: &fx.Cards{Ref: theRest}, Counter: inAnyOrder},
	}
}

// trash removes cards from the game, as in deck-building games. Other games trash
// a Thing to the discard pile, so there the card must show which kind it is.
func trash(m *match) effects {
	c := cards.of(m)
	if m.contains("card", "cards") {
		c = located(c, fx.Hand, group(theDoer))
	}
	c = located(c, fx.InPlay, nil)
	looked := anyIs(m.tokens[:m.from], "reveal look draw hand")
	maybeInPlay := c.Zone == fx.InPlay || c.Ref == fx.This && m.thing || c.Ref != "" && c.Ref != fx.This && !looked
	hasBonus := slices.ContainsFunc(m.tokens, func(t token) bool { return t.raw == "+" })
	deckBuilding := hasBonus || anyIs(m.tokens, "costing") || m.hasPair("each", "other")
	m.requireOrAdvise(!maybeInPlay || deckBuilding, "To trash a Thing could mean two things. Write “destroy”, or “remove … from the game”.")
	return do(fx.Effect{Verb: fx.Move, Cards: c, To: fx.ToRemoved})
}

// playCards reads an order to play cards. It is free, or it would allow nothing new;
// but a Thing that lets cards be played from a pile may well mean them to be paid for.
func playCards(m *match) effects {
	c := cards.of(m)
	if !m.said("for-free") {
		m.require(c.Ref != fx.This && (c.Ref != "" || c.Zone != "" && c.Zone != fx.InPlay) && !anyIs(m.tokens[m.to:], "paying pay normal"))
		m.requireOrAdvise(c.Ref != "" && !anyIs(m.tokens[:m.from], "revealed") || !m.thing, "Say whether it is played “for free”.")
	}
	if !m.said("times") {
		return onCards(m, fx.Play, c)
	}
	m.require(!anyIs(m.tokens[:m.to], "thing") && anyIs(m.tokens[:m.to], "action"))
	repeated := fx.Effect{Verb: fx.Repeat, Amount: times.of(m), Do: onCards(m, fx.Play, again(c))}
	if c.Ref != "" && c.Pick == fx.All {
		return do(repeated)
	}
	return effects{{Verb: fx.Choose, Cards: located(c, fx.Hand, group(theDoer))}, repeated}
}
