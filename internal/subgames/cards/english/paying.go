package english

import (
	"reflect"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// paidPlays reads cards that are played from elsewhere, at their usual cost.
func paidPlays() {
	const cost = "(its|their|the) [normal|usual|full|printed] (<ap>|[<ap>] cost)"
	const paying = "([,] [but] [by] paying (for (it|them)|" + cost + ") [as (normal|usual)|normally]|(at|for) " + cost + "|[,] if you can (afford|pay for) (it|them))"
	paid := func(m *match) effects {
		play := onCards(m, fx.Play, cards.of(m))
		m.require(play[0].Cards.Ref != fx.This && play[0].Cards.Zone != fx.InPlay)
		play[0].Paid = true
		return play
	}
	action.on("play <cards> "+paying, paid)
	sentence.on("you <can> play <class> (as (if|though) (it|they) was in your hand ["+paying+"]|"+paying+")", func(m *match) statement {
		c := class.of(m)
		m.require(m.thing && c.Zone == fx.DiscardPile && c.Pick == fx.All)
		play := fx.Ability{Do: do(fx.Effect{Verb: fx.Play, Paid: true, Cards: merge(m, c, &fx.Cards{Pick: some})})}
		return func(a *builder) { a.ability(play) }
	})
}

// budgetWords reads cards that are limited by what they cost together, and a payment with a limit.
func budgetWords() {
	const total = "(total|combined) ([<ap>] cost|<ap>)"
	cards.on("<determiner> <class> (with [a] "+total+" [of]|whose "+total+" is|costing a total of|totalling|totaling|that (together|between them) cost) <bound> [<ap>] [<qualifiers>]", func(m *match) *fx.Cards {
		m.require(determiner.of(m).UpTo && bound.of(m).is == fx.AtMost && bound.of(m).to.Measure == fx.Number)
		return merge(m, determiner.of(m), class.of(m), qualifiers.of(m), &fx.Cards{Budget: bound.of(m).to})
	})
	action.on("(reveal|(turn|flip) (over|up)) card (from|off) [the top of] <zone> until their "+total+" (is|reach) <bound> [<ap>]", func(m *match) effects {
		reached := bound.of(m).is == fx.AtLeast || bound.of(m).bare && m.said("reach")
		m.require(zone.of(m).Zone == fx.Deck && !several(zone.of(m).Of) && reached && bound.of(m).to.Measure == fx.Number)
		return do(fx.Effect{Verb: fx.Reveal, Cards: merge(m, zone.of(m), &fx.Cards{Pick: fx.Through, Budget: bound.of(m).to})})
	})
	action.on("(<pay>|<lose>) up to <number> [of your] <gem>", func(m *match) effects {
		m.require(!m.at(m.from).inflected() && number.of(m) <= 100 && m.at(m.to).word == "." && !m.follows(":", "may", "can"))
		return effects{{Verb: fx.ChooseNumber, Amount: fx.N(number.of(m))}, {Verb: fx.LoseGems, Amount: &fx.Amount{Measure: thatMany}}}
	})
	counted.on("(1|<gem>) [[that] you] (paid|spent) [this way] | 1", func(m *match) *fx.Amount {
		m.require(m.hasPair("pay spend", "up") && m.at(m.from-1).word == "each" && (m.said("paid", "spent") || m.at(m.to).word == "," || m.at(m.to).word == "."))
		return &fx.Amount{Measure: thatMany, Ref: string(fx.LoseGems)}
	})
}

// paymentMark is asPayment if the match opens with a word for paying.
func paymentMark(m *match) string { return either(m.at(m.from).isAny("pay spend"), asPayment, "") }

// withPayments makes a cost of the AP or Gems that an ability opens by paying. As an
// effect, the payment would be made only as far as it could be (B11).
func withPayments(draft fx.Ability) fx.Ability {
	opening := true
	var unpaid func(steps effects) effects
	unpaid = func(steps effects) (rest effects) {
		justPaid := false
		for _, e := range steps {
			n, fixed := fixedAmount(either(e.Counter == asPayment, e, fx.Effect{}))
			pays := opening && fixed && isYou(e.Who)
			switch {
			case opening && e.Verb == clause && isYou(e.Who):
				if e.Do = unpaid(e.Do); e.Do != nil {
					rest = append(rest, e)
				}
			case pays && e.Verb == fx.LoseAP:
				draft.AP += n
			case pays:
				draft.Cost = append(slices.Clip(draft.Cost), e)
			case justPaid && e.Verb == fx.If && e.If.Test == fx.Done:
				rest, opening = append(rest, e.Do...), false
			default:
				rest, opening = append(rest, e), opening && payable(do(e))
			}
			justPaid = pays
		}
		return rest
	}
	draft.Do = unpaid(draft.Do)
	return draft
}

var ransom = define[fx.Ability]("ransom", "a cost")

// riddanceWords reads what it costs to be rid of a Thing, or to take it, for a player who may not control it.
func riddanceWords() {
	ransom.on("[paying|spending|<pay>] <number> <ap>", func(m *match) fx.Ability { return fx.Ability{AP: number.of(m)} })
	ransom.on("[paying|spending|losing|<pay>|lose] <count> <gem>", func(m *match) fx.Ability {
		return fx.Ability{Cost: do(fx.Effect{Verb: fx.LoseGems, Amount: count.of(m)})}
	})
	ransom.on("(discarding|discard) <count> <kind> [from <poss> hand]", func(m *match) fx.Ability {
		m.require(m.said("hand") || kind.of(m).Filter.Type != "Thing")
		return fx.Ability{Cost: do(fx.Effect{Verb: fx.Discard, Cards: merge(m, kind.of(m), &fx.Cards{Zone: fx.Hand, Of: you(), Pick: some, Count: count.of(m)})})}
	})
	const who, when = "[" + ownTurn + " [,]] (any player|anyone|<e>|that player) <can> ", " [" + ownTurn + "]"
	const rid = "(get rid of|destroy|discard|take|steal|claim|(take|gain) control of) (<this>|it)"
	sentence.on(who+"("+rid+when+" (by|for) <ransom>"+when+"|<ransom>"+when+" to "+rid+when+")", func(m *match) statement {
		spokeOfAnother := slices.ContainsFunc(m.tokens[:m.from], func(t token) bool { return t.word == "thing" || t.word == "token" })
		m.require(m.thing && (m.said("this") || !spokeOfAnother))
		sequel := m.at(m.to+1).isAny("if when then") && m.at(m.to+3).isAny("do did") || m.at(m.to+1).isAny("then")
		m.requireOrAdvise(!sequel, "It is not clear who is meant after this. Write “When this is destroyed, …”.")
		draft := ransom.of(m)
		m.require(draft.AP > 0 || m.said("turn", "phase", "by", "for") || !m.said("any", "anyone"))
		draft.Do = do(fx.Effect{Verb: either(m.said("take", "steal", "claim", "control"), fx.Control, fx.Destroy), Cards: thisCard()})
		anyone := m.said("any", "anyone")
		return func(a *builder) { a.riddance(draft, anyone) }
	})
}

// riddance gives an ability to anyone, or else to the player whom the Thing was given or attached to.
func (a *builder) riddance(draft fx.Ability, anyone bool) {
	a.endBlock()
	onHost := len(gather(a.program, func(e *fx.Effect) bool { return e.Verb == fx.Attach && e.Other != nil })) > 0
	given := reflect.DeepEqual(a.player, &fx.Players{Group: fx.Controller, Cards: thisCard()})
	switch {
	case anyone:
		draft.Anyone = true
	case onHost:
		draft.Anyone, draft.Requires = true, compare(playerCount(&fx.Players{Group: fx.You, Except: boundTo(fx.Host)}), fx.Equal, fx.N(0))
	case !given:
		a.fail("It is not clear who this is. Write “you” or “any player”.", "e", "they", "he", "she", "that")
	}
	a.ability(draft)
	a.endBlock()
}
