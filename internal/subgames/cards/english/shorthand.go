package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// shorthandWords reads "+2 Cards" and "-1 Gem", which have no verb.
func shorthandWords() {
	bonus.on("[another] (plus|minus) (<count> [<extra>] (card|<ap>|<gem>)|(card|<ap>|<gem>) equal to <amount>)", func(m *match) effects {
		e := fx.Effect{Verb: fx.Draw, Amount: either(m.said("amount"), amount.of(m), count.of(m))}
		switch {
		case m.said("ap"):
			e.Verb = either(m.said("plus"), fx.GainAP, fx.LoseAP)
		case m.said("gem"):
			e.Verb = either(m.said("plus"), fx.GainGems, fx.LoseGems)
		default:
			m.requireOrAdvise(m.said("plus"), "Write “discard a card” or “draw one card fewer”.")
			e.Counter = asBonus
		}
		return do(e)
	})
	bonuses.on("<bonus> [<duration>] [[,|and|, and] <bonuses>]", func(m *match) effects {
		return slices.Concat(timed(m, bonus.of(m)), bonuses.of(m))
	})
	bonuses.on("<bonus> [,] (per|for <each>) <counted> [<duration>]", func(m *match) effects {
		endsList := m.at(m.from-1).word == "and" && m.at(m.from-4).word == "plus"
		m.requireOrAdvise(!endsList, "It is not clear how much of this is multiplied. Give each bonus a sentence of its own.")
		return timed(m, scaled(m, bonus.of(m), counted.of(m)))
	})
	step.on("<bonuses> [(for|to) <players>] | <players> [:|each|both] <bonuses>", func(m *match) effects {
		return by(either(m.said("players"), players.of(m), you()), bonuses.of(m))
	})
	verbPhrase.on("(get|gain|receive|take|<can> have) <bonuses>", bonuses.of)
	predicate.on("<can> <deed> [,] for <bonuses>", func(m *match) effects {
		ownSentence := m.thing && m.at(m.from-2).word == "."
		m.requireOrAdvise(!ownSentence, "Say when: “At the start of your turn, you may …”, or write it as an ability with a colon.")
		return do(fx.Effect{Verb: fx.May, Do: slices.Concat(verbPhrase.of(m), when(done(), bonuses.of(m)))})
	})
	predicate.on("<deed> [,] for <bonuses>", func(m *match) effects {
		m.require(payable(verbPhrase.of(m)) && !m.at(m.from-1).isAny("may can"))
		return slices.Concat(verbPhrase.of(m), when(done(), bonuses.of(m)))
	})
	verbPhrase.on("<action> [,] for <bonus> each", func(m *match) effects {
		m.require(payable(action.of(m)))
		return slices.Concat(action.of(m), scaled(m, bonus.of(m), &fx.Amount{Measure: thatMany}))
	})

	state.on("[get|have|gain] (plus|minus) <count> (<ap> <each-turn>|card <each-turn>|[to [<poss>]] <setting>)", func(m *match) effects {
		rule := either(m.said("setting"), setting.of(m), either(m.said("ap"), fx.TurnAP, fx.TurnDraw))
		return modify(rule, moreOrFewer(m))
	})
	law.on("[<whose>] <setting> [:] (plus|minus) <count>", func(m *match) effects {
		return by(either(m.said("whose"), whose.of(m), you()), modify(setting.of(m), moreOrFewer(m)))
	})
}

// tableSentences reads a Thing that is played to another player's side of the table.
func tableSentences() {
	const given = "(play|put|place) [<this>] [down] in front of <players> | (give|hand) [<this>] to <players> | give <players> <this>"
	sentence.on(given+" | <this> (enter|come into) play under <whose> control | (play|put) <this> [into play] under <whose> control", func(m *match) statement {
		to, rest := either(m.said("whose"), whose.of(m), players.of(m)), m.tokens[m.to:]
		m.require(m.thing && m.from == 0 || m.thing && !anyIs(m.tokens[:m.from], "turn when whenever if : ap"))
		m.require(!several(to) && !isYou(to))
		m.requireOrAdvise(!anyIs(rest, "you your") || !anyIs(rest, "they their them e eir"),
			"Once this is given away, “you” is its new controller. Say “you” or “they” of that player, but not both.")
		return func(a *builder) {
			a.onPlay(do(fx.Effect{Verb: fx.Control, Who: to, Cards: thisCard()}))
			a.player = &fx.Players{Group: fx.Controller, Cards: thisCard()}
		}
	})
}

// tableVerbs reads what is said of cards that lie in front of a player.
func tableVerbs() {
	action.on("(put|place|move|slide|set) <cards> [down|over] in front of <players> | take <cards> and (put|place|move) it in front of <players>", func(m *match) effects {
		c, to := cards.of(m), players.of(m)
		m.require(!several(to) && (c.Ref != fx.This || m.thing))
		if c.Zone != "" && c.Zone != fx.InPlay {
			m.require(isYou(to))
			return do(move(m, c, destination{to: fx.ToPlay}))
		}
		c = merge(m, located(c, fx.InPlay, nil))
		if c.Of != nil && c.Of.Pick == some && isYou(to) {
			c.Of = formerController(m, c.Of)
		}
		if c.Pick != fx.All && c.By == nil {
			c.By = group(theDoer)
		}
		return do(fx.Effect{Verb: fx.Control, Who: to, Cards: c})
	})
	passive.on("<cards> (is|become) [now] yours [now] | <cards> [now] belong to you [now]", func(m *match) effects {
		m.require(cards.of(m).Ref == "" || !anyIs(m.tokens[:m.from], "take steal control"))
		return onCards(m, fx.Control, cards.of(m))
	})
	reminder.on("(it|they) is yours [now|to keep|for good]", func(m *match) bool {
		m.require(anyIs(m.tokens[:m.from], "take steal control") && !anyIs(m.tokens[:m.from], "until turn"))
		return true
	})
	action.on("borrow <cards> <duration>", func(m *match) effects { return during(m, duration.of(m), onCards(m, fx.Control, cards.of(m))) })
	action.on("(pull|draw|pluck) <cards> [from <players>]", func(m *match) effects {
		c := merge(m, cards.of(m), &fx.Cards{Of: players.of(m)})
		m.require(c.Of != nil && !isYou(c.Of) && !isDoer(c.Of) && c.Of.Group != pronounOwn || c.Zone == fx.Hand && c.Of != nil && c.Of.Group == pronounOwn)
		m.require(c.Ref == "" && c.Filter.Type == "" && (c.Zone == "" || c.Zone == fx.Hand) && c.Pick != fx.All)
		return do(fx.Effect{Verb: fx.Move, To: fx.ToSubjectHand, Cards: merge(m, located(c, fx.Hand, nil), &fx.Cards{Pick: fx.Random})})
	})
}

// fitControl allows for "put it in front of you", said of a card that is not in play yet.
// So too "pass it on" and "take it" keep a Thing in play.
func fitControl(e *fx.Effect, about *mention) {
	if e.Counter == handedOver {
		if e.Counter = ""; about.zone == fx.InPlay {
			e.Verb, e.To, e.Who, e.Other = fx.Control, "", either(e.Other != nil, e.Other, e.Who), nil
		}
		return
	}
	if e.Verb == fx.Control && e.Until == nil && (about.ref != fx.This || about.drawn) && slices.Contains([]fx.Zone{fx.Hand, fx.Deck, fx.DiscardPile}, about.zone) {
		e.Verb, e.To = fx.Move, fx.ToPlay
	}
}
