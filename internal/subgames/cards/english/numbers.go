package english

import fx "croupier/internal/subgames/cards/effect"

// mostCost is the highest cost that a player may name.
const mostCost = 20

// numberWords reads odd and even costs, a cost that a player names, and how many turns e has had.
func numberWords() {
	qualifier.on("(with|of) [a] (odd|even) ([<ap>] cost|<ap>) | whose ([<ap>] cost|<ap>) is (odd|even) | (costing|that cost) a (odd|even) (number|amount) [of <ap>]", func(m *match) *fx.Cards {
		return limited(fx.APParity, comparison{is: fx.Equal, to: fx.N(either(m.said("odd"), 1, 0))})
	})
	action.on("(name|<choose>|say) a (number|[<ap>] cost)", func(m *match) effects {
		m.require(!m.at(m.from).inflected() && m.hasPair("that", "cost ap many much"))
		m.require(anyIs(m.tokens[m.to:], "cost costing") && !anyIs(m.tokens[m.to:], "draw gain lose"))
		return do(fx.Effect{Verb: fx.ChooseNumber, Amount: fx.N(mostCost)})
	})
	qualifier.on("(with|of) that [<ap>] cost | (costing|that cost) [exactly] that (much|many) [<ap>]", func(m *match) *fx.Cards {
		m.require(m.hasPair("a", "number cost ap") && m.follows("name", "choose", "pick", "say"))
		return limited(fx.PrintedAP, comparison{is: fx.Equal, to: &fx.Amount{Measure: thatMany, Ref: string(fx.ChooseNumber)}})
	})
	fact.on("(it|this) is your (second|third|fourth|fifth) turn or later", func(m *match) *fx.Condition {
		return compare(&fx.Amount{Measure: fx.TurnsTaken}, fx.AtLeast, fx.N(ordinal(m)))
	})
}
