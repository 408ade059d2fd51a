package english

import (
	"cmp"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// Cards can be alike in name, type, tag or cost.

var (
	aspect   = define[fx.Aspect]("aspect", "")
	nameList = define[[]string]("name-list", "")
)

func aspectWord(a fx.Aspect) string { return cmp.Or(string(a), "name") }

func variety(c *fx.Cards, a fx.Aspect) *fx.Amount {
	return &fx.Amount{Measure: fx.Variety, Cards: c, Aspect: a}
}

func likenessWords() {
	aspect.is("name", fx.ByName)
	aspect.is("[card] type", fx.ByType)
	aspect.is("tag", fx.ByTag)
	aspect.is("[<ap>] cost", fx.ByCost)

	like := func(m *match) *fx.Cards {
		model := either(m.said("cards"), cards.of(m), &fx.Cards{Ref: thatCard})
		if model.Pick == some && model.Count == nil || model.Pick == some && isOne(model.Count) { // "a Thing you control" is any of them
			model = new(*located(model, either(model.Filter.Type == "Thing", fx.InPlay, ""), nil))
			model.Pick, model.Count, model.Without = fx.All, nil, ""
			m.require(model.Zone != "")
		}
		m.require(m.said("cards") || m.follows("target", "choose", "pick", "reveal", "destroy", "discard", "play") && anyIs(m.tokens[:max(0, m.from-3)], "thing card action"))
		return &fx.Cards{Filter: fx.Filter{Like: &fx.Likeness{Cards: model, Aspect: aspect.of(m)}}}
	}
	qualifier.on("(with|of|that have) the same <aspect> [as <cards>] | (that share|sharing) a <aspect> with <cards>", func(m *match) *fx.Cards {
		m.require(m.said("cards") || !m.at(m.from-2).isAny("2 3 4") && !m.at(m.from-1).isAny("hand")) // "two cards with the same name" match each other
		return like(m)
	})
	kind.on("copy of <cards>", func(m *match) *fx.Cards {
		m.require(cards.of(m).Ref == pronounIt || cards.of(m).Ref == thatCard)
		m.require(!m.follows("name", "guess") && m.at(m.from-1).isAny("all each every other any"))
		return like(m)
	})
	fact.on("<cards> (have the same <aspect> as|share a <aspect> with|is [of] the same <aspect> as) <cards>", func(m *match) *fx.Condition {
		model := cards.nth(m, 1)
		m.require(model.Ref != "" && model.Pick == fx.All && model.Ref != cards.of(m).Ref && (model.Ref == fx.This || model.Ref == fx.LastAction || model.Ref == fx.Remembered))
		return anyOf(m, cards.of(m), &fx.Cards{Filter: fx.Filter{Like: &fx.Likeness{Cards: model, Aspect: aspect.of(m)}}})
	})

	shown := &fx.Cards{Ref: ofThem}
	const these = "(they|both [card|of them]|the (revealed|2) card|those card|all of them) [all|both]"
	fact.on(these+" (have|is [all|both] [of]|share) (the same|a) <aspect>", func(m *match) *fx.Condition {
		m.require(aspect.of(m) != fx.ByTag)
		return join(fx.And, compare(cardCount(shown), fx.AtLeast, fx.N(2)), compare(variety(shown, aspect.of(m)), fx.Equal, fx.N(1)))
	})
	fact.on("("+these+" (have|is [all] [of]) [all] different|no 2 [of them|card] (have the same|share a)) <aspect> | there is no duplicate", func(m *match) *fx.Condition {
		m.require(aspect.of(m) != fx.ByTag)
		return compare(variety(shown, aspect.of(m)), fx.Equal, cardCount(shown))
	})
	fact.on("[any] 2 (or more of them|of them|[or more] card) (have the same|share a) <aspect>", func(m *match) *fx.Condition {
		m.require(aspect.of(m) != fx.ByTag)
		return compare(variety(shown, aspect.of(m)), fx.Less, cardCount(shown))
	})
	property.on("(control|have) <bound> <kind> [<in-play>] (with|of) the same <aspect> [<in-play>]", func(m *match) *fx.Players {
		m.require(bound.of(m).to.N == 2 && (bound.of(m).bare || bound.of(m).is == fx.AtLeast) && (m.said("control", "in-play") || kind.of(m).Filter.Type == "Thing"))
		own := merge(m, kind.of(m), &fx.Cards{Zone: fx.InPlay, Of: candidate()})
		return &fx.Players{Where: atLeastOne(cardCount(merge(m, own, &fx.Cards{Filter: fx.Filter{Like: &fx.Likeness{Cards: own, Aspect: aspect.of(m)}}})))}
	})
	counted.on("(differently named|unique|distinct) <counted> | (different|unique|distinct) <aspect> among [the] <counted>", func(m *match) *fx.Amount {
		m.require(counted.of(m).Measure == fx.CardCount)
		return variety(counted.of(m).Cards, aspect.of(m))
	})
	counted.on("[different] <aspect> among (them|the revealed card)", func(m *match) *fx.Amount { return variety(shown, aspect.of(m)) })

	eitherName()
	namedAspects()
}

// eitherName reads "a Ship or a Captain" and "all Robots and Devices".
func eitherName() {
	nameList.on("<name> ([,] (or|and|and / or) [a] <name>|, [a] <name-list>)", func(m *match) []string {
		return slices.Concat([]string{name.of(m)}, either(m.said("name-list"), nameList.of(m), []string{name.nth(m, 1)}))
	})
	kind.on("<name-list> [card|thing]", func(m *match) *fx.Cards {
		before := m.at(m.from - 1)
		// "A Rock and a Stick" are two cards, and "two Rocks or a Stick" are two tests.
		m.require(!m.contains("and") || m.contains("/") || before.isAny("all every each your") || m.at(m.from-2).word == "all")
		m.require(!m.contains("a") || before.word == "a")
		return &fx.Cards{Filter: fx.Filter{Called: nameList.of(m)[0], OrCalled: nameList.of(m)[1:], Type: either(m.said("thing"), "Thing", "")}}
	})
}

// namedAspects reads a type or a tag that a player names, and the cards that have it.
func namedAspects() {
	action.on("(name|guess|call|<choose>) (a <aspect>|[either] (action or thing|thing or action))", func(m *match) effects {
		named := either(m.said("aspect"), aspect.of(m), fx.ByType)
		m.require(named == fx.ByType || named == fx.ByTag)
		return do(fx.Effect{Verb: fx.NameCard, Aspect: named, As: fx.NamedCard})
	})
	named := func(m *match) *fx.Cards {
		m.require(m.hasPair("a card", "type tag") || m.hasPair("action thing", "or"))
		return &fx.Cards{Filter: fx.Filter{Called: fx.NamedCard}}
	}
	const that = "(that|the (named|chosen)) (type|tag)"
	qualifier.on("(with|of) "+that, named)
	cards.on("(those|the ones) (with|of) "+that, func(m *match) *fx.Cards { return merge(m, named(m), &fx.Cards{Ref: ofThem}) })
	fact.on("(it|that card) (have|is [of]) "+that+" | you (guessed|named it) (right|correctly) | you (is|was) (right|correct)", func(m *match) *fx.Condition {
		m.require(!m.said("you") || !m.hasPair("a", "coin die"))
		m.require(m.follows("name", "guess", "call", "choose", "pick"))
		return anyOf(m, &fx.Cards{Ref: thatCard}, &fx.Cards{Filter: fx.Filter{Called: fx.NamedCard}})
	})
}

// liken resolves the cards that c must be like. "Each other Thing with the same name" is other than they.
func (r *resolver) liken(c *fx.Cards) {
	if c.Filter.Like == nil {
		return
	}
	like := fx.Likeness{Cards: r.cards(c.Filter.Like.Cards), Aspect: c.Filter.Like.Aspect}
	if c.Filter.Like = &like; c.Without == fx.This && like.Cards.Ref != "" {
		c.Without = like.Cards.Ref
	}
}
