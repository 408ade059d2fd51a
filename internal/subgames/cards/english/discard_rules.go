package english

import fx "croupier/internal/subgames/cards/effect"

// binWords reads cards that go to a discard pile, by whatever way, and those that are sent on from there.
func binWords() {
	const pile = "(to|into|in) (a|any|the|<whose>) discard pile"
	binned := func(m *match, c *fx.Cards) eventClause {
		m.require(c.Zone == "" && c.Ref == "" && (c.Of == nil || !m.said("whose") || *c.Of == *whose.of(m)))
		on := fx.Event{Kind: fx.CardBinned, Who: either(m.said("whose"), whose.of(m), c.Of), Cards: matcher(m, c)}
		return eventClause{trigger: fx.Trigger{On: on}}
	}
	event.on("a <kind> (go|is put) "+pile+" [from anywhere]", func(m *match) eventClause {
		m.require(!m.said("the"))
		return binned(m, kind.of(m))
	})
	const elsewhere = "(is (removed from <battle>|exiled|trashed)|(go|is put) (to|on) the bottom of (<poss>|(its|their) (owner|owners) 's) deck)"
	law.on("[all|any|a|your] <kind> (that would (go|be put) "+pile+" "+elsewhere+" instead|"+elsewhere+" instead of [going to|being put in] (the|a|<poss>) discard pile)", func(m *match) effects {
		c := merge(m, kind.of(m), &fx.Cards{Of: either(m.said("your"), you(), nil)})
		m.require(m.said("your") || !m.contains("your") || m.said("whose"))
		away := fx.Effect{Verb: fx.Move, Cards: &fx.Cards{Ref: thatCard, Zone: fx.DiscardPile}, To: either(m.said("bottom"), fx.ToDeckBottom, fx.ToRemoved)}
		return binned(m, c).with(do(away))
	})
}

// discardRules reads rules that take the choice of a discard from the player who must make it.
func discardRules() {
	blind, dictated := modify(fx.BlindDiscard, changed(fx.Set, fx.N(1))), modify(fx.DictatedDiscard, changed(fx.Set, fx.N(1)))
	const must = "<players> [would|<must>] discard [[a] card]"
	state.is("[always] discard <at-random> whenever (you|<e>) discard | always discard <at-random>", blind)
	law.on("<when> "+must+" [,] ((you|<e>) [<must>] (discard|do (so|it))|(it|they|the card) is (chosen|picked)) <at-random>", func(m *match) effects {
		return by(withPick(players.of(m), fx.All), blind)
	})
	law.is("all discard is [made|chosen] (random|<at-random>)", by(group(fx.Everyone), blind))
	const which = "you (<choose>|decide) (which [card]|what|the card)"
	law.on("<when> "+must+" [,] "+which+" [<e> discard] | "+which+" <players> discard", func(m *match) effects {
		who := players.of(m)
		m.require(!isYou(who) && who.Pick != fx.Chosen && (m.said("when") || m.from == 0 && m.thing))
		return by(withPick(who, fx.All), dictated)
	})
}
