package english

import fx "croupier/internal/subgames/cards/effect"

var (
	handHarm   = define[fx.EventKind]("hand-harm", "")
	mutualHarm = define[fx.Event]("mutual-harm", "")
)

// guardWords reads truces, shields that work once a turn, and guards for a hand or a turn.
func guardWords() {
	handHarm.is("(look at|peek at|see) your (hand|cards)", fx.HandSeen)
	handHarm.on("(take|steal) [a|any] card (from|out of) (it|your hand)", func(m *match) fx.EventKind {
		m.require(m.said("hand") || m.follows("hand"))
		return fx.HandRobbed
	})
	law.on("((nobody|no one|no <person>) [else] <can>|([your] opponents|other players) <cannot>) <hand-harm> [[,] (or|nor) <hand-harm>]", func(m *match) effects {
		bans := []fx.Event{{Kind: handHarm.of(m)}}
		if second := handHarm.nth(m, 1); second != "" {
			bans = append(bans, fx.Event{Kind: second})
		}
		return by(you(), forbid(bans...))
	})
	law.is("your hand <cannot> be (looked at|seen)", by(you(), forbid(fx.Event{Kind: fx.HandSeen})))
	state.is("<cannot> be ((made|forced) to (skip|miss|lose) [a|<poss>] turn|skipped)", forbid(fx.Event{Kind: fx.TurnSkipped}))

	atMost := func(n int) effects {
		low := compare(&fx.Amount{Measure: fx.Gems, Who: boundTo(fx.EventSubject)}, fx.AtMost, fx.N(n))
		return lasting(fx.Standing{Bans: []fx.Ban{{On: fx.Event{Kind: fx.GemLost, Who: group(theDoer)}, If: low}}})
	}
	const sink = "(go|drop|fall|be (reduced|taken|brought)) (below|under) <number>"
	state.on("<cannot> "+sink+" <gem>", func(m *match) effects { return atMost(number.of(m)) })
	state.is("<cannot> lose <poss> last <gem>", atMost(1))
	law.on("<whose> <gem> [total] <cannot> "+sink+" | (nobody|no one|no player) <can> "+sink+" <gem>", func(m *match) effects {
		return by(either(m.said("whose"), whose.of(m), group(fx.Everyone)), atMost(number.of(m)))
	})
	noWin := func(m *match) effects {
		m.requireOrAdvise(m.said("card"), "The rules leave open what happens if the last player left can't win (p69.15). Write “can't win by a card's text”.")
		return forbid(fx.Event{Kind: fx.Won})
	}
	const win = " win [<battle>] [(by|through|with|from) [a] card ['s (text|effect)|effect]]"
	state.on("<cannot>"+win, noWin)
	law.on("(nobody|no one|no player) <can>"+win, func(m *match) effects { return by(group(fx.Everyone), noWin(m)) })

	const other = "(each other|one another|the other [one]|another player)"
	things := &fx.Cards{Filter: fx.Filter{Type: "Thing"}}
	mutualHarm.is("(make|cause|force) "+other+" [to] lose [a|any] <gem> | <destroy> "+other+" 's <gem>", fx.Event{Kind: fx.GemLost})
	mutualHarm.is("(make|cause|force) "+other+" [to] discard [[a] card]", fx.Event{Kind: fx.CardDiscarded})
	mutualHarm.is("<destroy> "+other+" 's thing", fx.Event{Kind: fx.CardDestroyed, Cards: things})
	mutualHarm.is("target "+other, fx.Event{Kind: fx.Targeted})
	law.on("(neither of you <can>|(you and <players>|you 2|the 2 of you|[all] players) <cannot>|(nobody|no one|no player) <can>) <mutual-harm>", func(m *match) (truce effects) {
		ban, who := mutualHarm.of(m), group(fx.Everyone)
		if m.said("you") {
			ban.By, who = withYou(group(pronounThat)), withYou(group(pronounThat))
			m.require(!several(players.of(m)) && (m.said("and") || !m.follows("each", "every", "all", "everyone")))
		}
		if m.said("and") && players.of(m).Group != pronounThat {
			truce = do(fx.Effect{Verb: fx.Choose, Who: players.of(m)})
		}
		ban.Who, ban.ByAnother = who, true
		return append(truce, forbid(ban)...)
	})

	const often = "(each|every|per|in a) (turn|round)"
	limited := func(m *match, c eventClause) eventClause {
		c.trigger.PerTurn, c.trigger.PerRound = either(m.said("round"), 0, 1), m.said("round")
		return c
	}
	passive.on("[<this>] (prevent|ignore|absorb|block|stop) the first (<gem> [that] you [would] lose|<gem> loss [[that] you [would] (suffer|take)]) "+often, func(m *match) effects {
		return limited(m, eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.GemLost, Who: you()}, Instead: true}}).with(replacing(nil))
	})
	occasion.on("the first time ((each|every|in a) round [that] <event>|[that] <event> (each|every|in a) round)", func(m *match) eventClause {
		m.require(len(event.of(m).also) == 0 && !event.of(m).trigger.Once)
		return limited(m, event.of(m))
	})
}
