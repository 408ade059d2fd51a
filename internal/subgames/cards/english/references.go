package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// Cards in a draft that refer back, as their Ref.
const (
	thatOne = "?that-one" // thatCard, said of a single card
	thisWay = "?way:"     // with a Verb after it: the cards that the Verb was last done to
)

// follows reports whether any of the words comes before the match.
func (m *match) follows(words ...string) bool {
	return slices.ContainsFunc(m.tokens[:m.from], func(t token) bool { return slices.ContainsFunc(words, t.fits) })
}

// referenceWords reads phrases that pick out some of the cards that were spoken of.
func referenceWords() {
	cards.on("that (card|thing|action|one)", func(m *match) *fx.Cards {
		m.require(m.follows("if"))
		return &fx.Cards{Ref: thatOne}
	})
	for word, verb := range map[string]fx.Verb{"discarded": fx.Discard, "destroyed": fx.Destroy, "drawn": fx.Draw, "returned": fx.Move, "trashed": fx.Move, "exiled": fx.Move, "milled": fx.Move} {
		qualifier.is("[that (was|is)] "+word+" [in] this way", &fx.Cards{Ref: thisWay + string(verb)})
	}
	cards.on("<determiner> of the <class>", func(m *match) *fx.Cards {
		m.require(m.contains("way") && class.of(m).Ref != "")
		return merge(m, determiner.of(m), class.of(m))
	})
	counted.on("(card|thing|one) [that] you (discarded|destroyed|drew) [[in] this way]", func(m *match) *fx.Amount {
		verb := either(m.said("drew"), fx.Draw, either(m.said("destroyed"), fx.Destroy, fx.Discard))
		return &fx.Amount{Measure: thatMany, Ref: string(verb), Who: you()}
	})
	players.on("(each|both) of you", func(m *match) *fx.Players {
		m.require(m.follows("target", "with") && !m.follows("each", "every", "all", "everyone"))
		return withYou(group(pronounThat))
	})
	fact.on("(<name>|a <class>) is [not] (there|in it|among them)", func(m *match) *fx.Condition {
		sought := merge(m, class.of(m), &fx.Cards{Ref: ofThem, Filter: fx.Filter{Called: name.of(m)}})
		return notIf(m.said("not"), atLeastOne(cardCount(sought)))
	})
}
