package english

import fx "croupier/internal/subgames/cards/effect"

// Some rules reward or punish how a player's whole turn went, or whoever is first to do something.

var conduct = define[*fx.Condition]("conduct", "")

const anyoneWho = "(whoever|(anyone|everyone|(a|any|<each>) <person>) (who|that))"

func personOrAnyone(m *match) *fx.Players {
	return either(m.said("person"), person.of(m), group(fx.Everyone))
}

func conductWords() {
	conduct.on("[only] (play|[have] played) (<bound> <class>|nothing) | ((do|did) not play|have not played|fail to play) ((any|a|at least 1) <class>|anything)", func(m *match) *fx.Condition {
		who := boundTo(fx.EventSubject)
		plays := &fx.Amount{Measure: fx.CardsPlayed, Who: who}
		if m.said("class") && !isAnyCard(class.of(m)) {
			m.require(class.of(m).Zone == "" && class.of(m).Of == nil && class.of(m).Filter.Like == nil)
			plays = happened(&fx.LookBack{Period: fx.InThisTurn, Event: fx.Event{Kind: fx.CardPlayed, Who: who, Cards: matcher(m, class.of(m))}})
		}
		if !m.said("bound") {
			return compare(plays, fx.Equal, fx.N(0))
		}
		m.require(!m.said("only") || bound.of(m).bare)
		return bound.of(m).test(plays, !m.said("only"))
	})
	spent := func(m *match, who *fx.Players) *fx.Condition {
		if m.said("all") {
			return compare(&fx.Amount{Measure: fx.APLeft, Who: who}, fx.Equal, fx.N(0))
		}
		m.require(!bound.of(m).bare) // exactly, or at least?
		return bound.of(m).test(&fx.Amount{Measure: fx.APSpent, Who: who}, false)
	}
	const spending = "(spend|use|[have] (spent|used)) (<bound>|all [of] <poss> [7]) <ap>"
	conduct.on(spending, func(m *match) *fx.Condition { return spent(m, boundTo(fx.EventSubject)) })
	property.on("[have] (spent|used) (<bound>|all [of] <poss>) <ap> [this turn]", func(m *match) *fx.Players {
		m.require(m.thing && m.follows("end"))
		return &fx.Players{Where: spent(m, candidate())}
	})
	event.on("<players> play (the last card (in|from) <poss> hand|<poss> last card [in hand])", func(m *match) eventClause {
		empty := compare(cardCount(&fx.Cards{Zone: fx.Hand, Of: boundTo(fx.EventSubject)}), fx.Equal, fx.N(0))
		return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.CardPlayed, Who: players.of(m)}, If: empty}}
	})
	const played = " [[that] <players> play] [<each-turn>|in a turn]"
	law.on("(<each> card|cards)"+played+" after (the|<poss>) (first|second|third)"+played+" <costs> [<each-turn>]", func(m *match) effects {
		m.require(m.contains("turn"))
		change := costs.of(m)
		change.If = compare(&fx.Amount{Measure: fx.CardsPlayed, Who: subject()}, fx.AtLeast, fx.N(ordinal(m)))
		return costLaw(m, fx.CardCost, &fx.Cards{}, change)
	})
	const inATurn, atItsEnd = " ((on|in|during) (<poss>|a|one) [single] turn|this turn) ", " [at the end of (it|(that|the|<poss>) turn)|when (it|that turn) end]"
	judged := func(m *match, who *fx.Players, then effects) effects {
		// A number that has been reached might as well count at once, so the text must say when.
		reached := conduct.of(m).Is == fx.AtLeast || conduct.of(m).Is == fx.Greater
		m.require(m.thing && (m.said("end") || !reached && !m.said("this")) && !isStanding(then))
		m.require(m.at(m.from-1).word != "," && (m.from == 0 || !m.follows("end", "when", "whenever", ":") || m.everyone))
		return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.TurnEnd, Who: who}, If: conduct.of(m)}}.with(then)
	}
	trigger.on(anyoneWho+" <conduct>"+inATurn+"<predicate>"+atItsEnd, func(m *match) effects {
		return judged(m, personOrAnyone(m), by(group(pronounThat), predicate.of(m)))
	})
	trigger.on("if <players> <conduct>"+inATurn+"[,] <body>"+atItsEnd, func(m *match) effects {
		m.require(isYou(players.of(m)) || players.of(m).Pick == some)
		return judged(m, players.of(m), body.of(m))
	})
	const holding = "(whoever have|(anyone|everyone|(a|any|<each>) <person>) (with|who have)) " + listed + " at the (<start>|end) of <eir> turn"
	trigger.on("("+holding+"|"+anyoneWho+" (start|begin|end) (<eir>|a) turn with "+listed+") <predicate>", func(m *match) effects {
		on := fx.Event{Kind: either(m.said("end"), fx.TurnEnd, fx.TurnStart), Who: personOrAnyone(m)}
		test := holdsOf(m, boundTo(fx.EventSubject), allPossessions(m))
		return eventClause{trigger: fx.Trigger{On: on, If: test}}.with(by(group(pronounThat), predicate.of(m)))
	})
	step.on(anyoneWho+" (discarded|trashed|revealed|milled|discard|trash|reveal) <bound> <class> [in] this way <predicate>", func(m *match) effects {
		m.require(m.followsOneShowing() && class.of(m).Zone == "" && class.of(m).Of == nil && personOrAnyone(m).Group == fx.Everyone)
		test := bound.of(m).test(cardCount(merge(m, class.of(m), &fx.Cards{Ref: thatCard})), true)
		return when(test, by(&fx.Players{Group: pronounThat}, predicate.of(m)))
	})
	guarded.on("<step> [,] for <each> [<person>|one] (who|that) ((do|did) [not] [so]|had to|can not|refuse|decline)", func(m *match) effects {
		// It becomes a sequel, which is tried for each of the players before it.
		aboutAll := m.follows("everyone", "player") && !m.follows("other", "else", "opponent")
		offer := (&match{parser: m.parser, from: max(m.from-1, 0)}).sentenceSoFar()
		m.require(len(offer) > 0 && offer[0].isAny("each every everyone all") && !anyIs(offer, "you"))
		m.require(personOrAnyone(m).Group == fx.Everyone || !aboutAll)
		m.require(m.at(m.from-1).word == "." && len(step.of(m)) == 1 && isYou(step.of(m)[0].Who))
		return when(wasDone(m), step.of(m))
	})
}

// firstComers reads "the next opponent to play an Action …" and "the first player with ten Things …".
func firstComers() {
	trigger.on("the (next|first) <person> (to|who) <doing> [<duration>] <predicate>", func(m *match) effects {
		m.require(len(doing.of(m)) == 1 && !m.contains("each"))
		on := doing.of(m)[0]
		on.Who = person.of(m)
		return eventClause{trigger: fx.Trigger{On: on, Once: true}}.lasting(m).with(by(group(pronounThat), predicate.of(m)))
	})
	restriction.on("whose <pile> is empty", func(m *match) *fx.Players {
		return &fx.Players{Where: compare(cardCount(&fx.Cards{Zone: pile.of(m), Of: candidate()}), fx.Equal, fx.N(0))}
	})
	trigger.on("[the] first <person> <restriction> <predicate>", func(m *match) effects {
		first := narrow(m, person.of(m), restriction.of(m))
		m.require(m.said("the") && m.words("restriction")[0].isAny("with whose holding") && first.Where != nil && first.Most == nil && first.Fewest == nil && first.Except == nil)
		test := fx.Trigger{On: fx.Event{Kind: fx.TestMet, Who: you()}, If: atLeastOne(playerCount(first)), Once: true}
		return eventClause{trigger: test}.with(by(first, predicate.of(m)))
	})
	sentence.on("goal (:|,) <sentence>", func(m *match) statement {
		m.require(m.thing && m.from == 0)
		return sentence.of(m)
	})
}
