package english

import fx "croupier/internal/subgames/cards/effect"

const outside = "(outside [of]|(other than|except) (in|during)) (<poss>|the)"

// drawPhaseWords reads rules on when a player draws, and from where.
func drawPhaseWords() {
	on := changed(fx.Set, fx.N(1))
	skip := func(m *match, turns int) effects {
		return during(m, period{span: fx.DuringNextTurn, turns: turns}, modify(fx.TurnDraw, changed(fx.Set, fx.N(0))))
	}
	action.on("(skip|miss|lose) <poss> next <number> draw (phase|step)", func(m *match) effects {
		m.require(number.of(m) > 0)
		return skip(m, number.of(m))
	})
	const ofThatTurn = "((in|on|during|for|at the <start> of) (it|that turn)|that turn)"
	step.on("[you] (skip (its|that turn 's|the|your) draw (phase|step)|do not [get to] draw [a card]|(have|get) no draw [phase]) ["+ofThatTurn+"]", func(m *match) effects {
		takesOne := m.follows("another", "extra") && m.hasPair("another extra", "turn go") && !m.follows("player", "opponent", "everyone", "card")
		m.require(takesOne && !m.thing && (m.said("its", "it", "that") || m.at(m.from-1).word == "but"))
		return by(you(), skip(m, 1))
	})
	// The rules draw and discard only in those phases, so any other time has a card for its cause.
	doing.on("draw [a card|[any] card] "+outside+" draw (phase|step) | discard [a card|[any] card] "+outside+" discard (phase|step)", func(m *match) []fx.Event {
		return []fx.Event{{Kind: either(m.said("draw"), fx.CardDrawn, fx.CardDiscarded), Source: &fx.Cards{}}}
	})
	state.is("draw [[<poss>] cards] from the bottom of (<poss>|the) deck [instead [of [from] the top]]", modify(fx.BottomDraw, on))
	state.is("draw [<poss> card] at the end of (<poss>|the|each) turn [,] (instead of|rather than|not) [at] the <start> [of it]", modify(fx.LateDraw, on))
	const faceUp = "(face up|revealed|visible)"
	state.is("(keep|play with|leave) the top card of (<poss>|the) deck [turned] "+faceUp, modify(fx.TopShown, on))
	law.on("the top card of (<whose>|<each>|all) deck (is (kept|played|always)|stay|remain|must be kept|is) "+faceUp, func(m *match) effects {
		m.require(m.said("kept", "played", "always", "stay", "remain") || m.thing && m.from == 0 && m.at(m.to).word == ".")
		return by(either(m.said("whose"), whose.of(m), group(fx.Everyone)), modify(fx.TopShown, on))
	})
	sentence.on("you <can> (look|peek) at <cards> (at any time|any time|whenever you (like|want|wish))", func(m *match) statement {
		m.require(m.thing)
		look := fx.Ability{Do: by(you(), onCards(m, fx.Look, cards.of(m)))}
		return func(a *builder) { a.ability(look) }
	})
}
