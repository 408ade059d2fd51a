package english

import fx "croupier/internal/subgames/cards/effect"

// swapEnds, in a draft, has the top and bottom cards of the deck in Cards change places.
const swapEnds fx.Verb = "?swap-ends"

// swapWords reads exchanges of decks and of seats, and pairs of players.
func swapWords() {
	const seats = "(seat|place) [at the table|in [the] (turn order|order of play)]"
	swap := func(m *match) effects {
		other := either(m.said("whose"), whose.of(m), players.of(m))
		m.require(!several(other))
		return do(fx.Effect{Verb: either(m.said("deck"), fx.SwapDecks, fx.SwapSeats), Other: other})
	}
	action.on("(<swap>|change) [<poss>] (deck|"+seats+") with <players> | <swap> <poss> deck (for|with) <whose> [deck]", swap)
	passive.on("you and <players> (<swap>|change) (deck|"+seats+")", swap)

	const ends = "the (top and [the] bottom|first and [the] last) card of <zone>"
	ofDeck := func(m *match) effects {
		m.require(zone.of(m).Zone == fx.Deck && !several(zone.of(m).Of))
		return do(fx.Effect{Verb: swapEnds, Cards: zone.of(m)})
	}
	action.on("<swap> "+ends, ofDeck)
	passive.on(ends+" ((<swap>|change) places|is swapped)", ofDeck)

	action.on("<choose> <number> [target|different] <people>", func(m *match) effects {
		chosen := withPick(people.of(m), fx.Chosen)
		chosen.Count = number.of(m)
		m.require(chosen.Count > 1 && chosen.Count <= mostChosen && !m.at(m.from).inflected())
		return do(fx.Effect{Verb: fx.Choose, Who: chosen})
	})
	players.on("the other [one] | each other", func(m *match) *fx.Players {
		m.require(m.follows("2") && m.follows("player", "opponent") && !m.at(m.to).inflected() && m.follows("them"))
		return &fx.Players{Group: pronounThat, Except: group(theDoer)}
	})
}

// mostChosen is how many players one choice may take.
const mostChosen = 10

func (r *resolver) swapEnds(e fx.Effect) effects {
	top := fx.Cards{Zone: fx.Deck, Of: r.players(e.Cards.Of), Pick: fx.Top}
	bottom := top
	bottom.Pick, bottom.As = fx.Bottom, r.newName("c")
	return effects{
		{Verb: fx.Choose, Cards: &bottom},
		{Verb: fx.Move, Cards: &top, To: fx.ToDeckBottom},
		{Verb: fx.Move, Cards: &fx.Cards{Ref: bottom.As}, To: fx.ToDeckTop},
	}
}
