package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// Some cards run the whole table: they deal everything out again, lend everyone an ability, or limit what each may keep.

var (
	pooled = define[*fx.Cards]("pooled", "a card")
	pieces = define[[]string]("pieces", "")
)

func dealingWords() {
	hands := &fx.Cards{Zone: fx.Hand}
	pooled.is("(everyone 's|all players 's|each player 's|all [the]) (hand|card in hand) | all [the] card in (everyone 's|all players 's|all) hand | all [the] hand", hands)
	pooled.on("<cards>", func(m *match) *fx.Cards {
		c := located(cards.of(m), fx.InPlay, nil)
		m.require(c.Zone == fx.InPlay && c.Pick == fx.All && c.Of == nil && c.Ref == "" && (cards.of(m).Zone != "" || !m.contains("card", "cards")))
		return c
	})
	const (
		gather   = "((gather|collect|take|pool) [up|in] <pooled> [up|together] [,|and|, and] (shuffle|mix) them [up|together]|(shuffle|mix) [up|together] <pooled> [up|together])"
		evenly   = "[,] [evenly|equally|one (at a time|by one)|at random|randomly|as evenly as possible]"
		starting = "[[,] (starting|beginning) with <players>]"
	)
	action.on("("+gather+" (<and>|, and|,) (deal|redeal) them|(redeal|redistribute) <pooled>) [back] [out] [again] "+evenly+" [(to|among) (all players|everyone|the players)] "+evenly+" "+starting, func(m *match) effects {
		m.requireOrAdvise(m.said("starting", "beginning"), "Say who is dealt the first: “starting with you”.")
		m.require(!several(players.of(m)))
		return do(fx.Effect{Verb: fx.Deal, Cards: pooled.of(m), Who: players.of(m)})
	})
	action.on(gather+" (<and>|,) (deal|give) (each player|everyone) [back] (as many [card|thing] as|the same number [of (card|thing)] [that|as]) <e> had [before]", func(m *match) effects {
		return do(fx.Effect{Verb: fx.Redeal, Cards: pooled.of(m)})
	})
}

const ownTurn = "((on|during|in) <eir> [own] (turn|main phase))"

// sharedAbilities reads abilities that any player may use in eir own turn.
func sharedAbilities() {
	const anyone = "(any player|anyone|each player|every player|players|everyone)"
	sentence.on(anyone+" <can> (use|activate|do) this [rule|ability|card] ["+ownTurn+"]", func(m *match) statement {
		return func(a *builder) {
			if a.inAbility == nil {
				a.fail("Put this straight after the ability that anyone may use.", "use", "activate", "do")
				return
			}
			*a.inAbility = a.forAnyUser(*a.inAbility)
		}
	})
	const opening = "[[free] action :] [<frequency> [,|:]] [" + ownTurn + " [,]] " + anyone + " <can> "
	sentence.on(opening+"<price> ["+ownTurn+"|<frequency>] [in order] to <body> ["+ownTurn+"|[,] <frequency>|[,] as (many times|often) as <e> (like|want|wish)] | "+opening+"<predicate> ["+ownTurn+"|[,] <frequency>]", func(m *match) statement {
		// With no word of turns, "each player may discard a card to …" could happen once, as the card is played.
		m.require(m.thing && (frequency.in(m) || m.said("turn", "phase") || price.of(m).AP > 0))
		m.require(price.in(m) || frequency.in(m))
		m.require(!m.contains("you", "your", "opponent", "opponents", "another", "target"))
		draft := price.of(m)
		draft.Anyone, draft.PerTurn, draft.PerBattle = true, max(draft.PerTurn, frequency.of(m).PerTurn), frequency.of(m).PerBattle
		draft.Cost, draft.Do = asYours(draft.Cost), asYours(either(m.said("body"), body.of(m), by(you(), predicate.of(m))))
		m.requireOrAdvise(!anyIs(m.tokens[m.to:], "you your opponent"), "It is not clear who is meant after this. Write the ability for “you”, and add “Any player may use this.”")
		return func(a *builder) { a.ability(draft); a.player = you() }
	})
}

// asYours makes "they" and "their" mean whoever uses the ability.
func asYours(drafts effects) effects {
	own := deepCopy(drafts)
	for _, p := range gather(own, func(p *fx.Players) bool { return p.Group == pronounOwn || p.Group == pronounThat }) {
		p.Group = fx.You
	}
	return own
}

func (a *builder) forAnyUser(ability fx.Ability) fx.Ability {
	if ability.PerBattle > 0 || a.program.FaceDown {
		a.fail("An ability for anyone can be limited only by the turn, and can't lie face down.")
	}
	ability.Anyone = true
	return ability
}

// limitWords reads a limit on each player's Things, with the words that say when it bites.
func limitWords() {
	const things = " thing [<in-play>|in front of them]"
	const limit = "([the] (thing|keeper) limit [is [now]|:|of] <number>|(players|each player|everyone) <can> (only (have|control|keep)|(have|control|keep) (only|at most|no more than)) <number>" + things +
		"|(nobody|no one|no player) <can> (have|control|keep) more than <number>" + things + "|[maximum [of]|at most|only] <number> thing (each|per player) [at most|maximum])"
	const offender = "(anyone|everyone|players|(a|any|each) player) (with more|who have more|[who is] over [the limit|that]|with too many) [than that] [<must>]"
	const extras = "(discard|destroy|sacrifice) ([any|the] (extra|excess) [thing]|[thing] [of <poss> choice] (down to|until (you|<e>) is at) (the limit|<number>))"
	sentence.on(limit+" [(.|;|,) [at the end of (<poss>|each) turn [,] [if (you|<e>) have more [than <number>"+things+"] ,]|"+offender+"] "+extras+" [now] [. you <choose> which [ones] [to keep]]]", func(m *match) statement {
		most := number.of(m)
		m.require(m.thing && !slices.ContainsFunc(m.parts, func(p part) bool { return p.symbol == number.symbol && p.meaning != most }))
		m.requireOrAdvise(m.said("discard", "destroy", "sacrifice") || m.said("limit") && m.to >= len(m.tokens)-1,
			"Say what becomes of the excess, as in “Discard any extras.” or “At the end of your turn, discard down to the limit.”")
		own := func(p *fx.Players) *fx.Amount {
			return cardCount(&fx.Cards{Zone: fx.InPlay, Of: p, Filter: fx.Filter{Type: "Thing"}})
		}
		over := boundTo(fx.EventSubject)
		cue := fx.Trigger{On: fx.Event{Kind: either(m.said("end"), fx.TurnEnd, fx.TestMet), Who: group(fx.Everyone)}, If: compare(own(over), fx.Greater, fx.N(most))}
		excess := &fx.Cards{Pick: some, Filter: fx.Filter{Type: "Thing"}, Count: arithmetic(fx.Difference, own(subject()), fx.N(most))}
		then := eventClause{trigger: cue}.with(by(over, onCards(m, sacrifice, excess)))
		return func(a *builder) { a.addStanding(then) }
	})
}

// ruleCardWords reads what a card that changes the rules says of other such cards, and of its own arrival.
func ruleCardWords() {
	action.on("(discard|destroy) ((any|all) (other|older|old|previous|earlier|existing)|the (current|old|previous|existing)) (goal|[new] rule) [card] [<in-play>|from play]", func(m *match) effects {
		m.require(m.said("goal") || !m.said("the")) // there may be many Rules
		called := either(m.said("goal"), "Goal", "Rule")
		m.require(!m.at(m.to).isAny("from in"))
		return do(fx.Effect{Verb: fx.Destroy, Cards: &fx.Cards{Zone: fx.InPlay, Without: either(m.thing, fx.This, ""), Filter: fx.Filter{Called: called}}})
	})
	sentence.on("if you have (only drawn|drawn only) <number> card this turn [,] <action> [now]", func(m *match) statement {
		m.require(m.thing && m.from > 0 && unwrap(action.of(m)).Verb == fx.Draw && m.follows("draw") && !m.follows(":", "when", "whenever", "end"))
		drawn := happened(&fx.LookBack{Event: fx.Event{Kind: fx.CardDrawn, Who: you()}, Period: fx.InThisTurn})
		then := when(compare(drawn, fx.Equal, fx.N(number.of(m))), action.of(m))
		return func(a *builder) { a.onPlay(then) }
	})
	sentence.on("[there <can> be] only 1 (<own-name>|copy of <this>) [<can> be] <in-play> [at a time]", func(m *match) statement {
		m.require(m.thing && m.name != "")
		none := compare(cardCount(&fx.Cards{Zone: fx.InPlay, Filter: fx.Filter{Called: m.name}}), fx.Equal, fx.N(0))
		return func(a *builder) { a.requires(none) }
	})
	sentence.on("you <can> (only (control|have)|(control|have) only) 1 (<own-name>|copy of <this>|of these) [<in-play>] [at a time]", func(m *match) statement {
		m.require(m.thing && m.name != "")
		none := compare(cardCount(&fx.Cards{Zone: fx.InPlay, Of: you(), Filter: fx.Filter{Called: m.name}}), fx.Equal, fx.N(0))
		return func(a *builder) { a.requires(none) }
	})
	law.on("[up to <number> [of]] [<whose>|any|all] (unspent|unused|leftover) <ap> (carry over|is (carried over|kept|saved)|roll over) [(to|into|for) <poss> next turn]"+
		" | [you] [<can>] (carry over|keep|save) [up to <number> [of]] [your|any|all] (unspent|unused|leftover) <ap> (to|into|for|until) your next turn", func(m *match) effects {
		m.require(m.said("whose") || m.contains("your") || m.everyone)
		user := boundTo(fx.EventSubject)
		left := &fx.Amount{Measure: fx.APLeft, Who: user}
		save := func(n *fx.Amount) effects { return do(fx.Effect{Verb: fx.SaveAP, Who: user, Amount: n}) }
		then := save(left)
		if most := fx.N(number.of(m)); number.in(m) {
			then = append(when(compare(left, fx.Greater, most), save(most)), fx.Effect{Verb: otherwise, Do: then})
		}
		return eventClause{trigger: fx.Trigger{On: fx.Event{Kind: fx.TurnEnd, Who: either(m.said("whose"), whose.of(m), you())}}}.with(then)
	})
	sentence.on("(if|when|while) it is not your turn [,] you <can> (only (have|hold|keep)|(have|hold|keep) (only|at most|no more than)) <number> card [in [your] hand]"+
		" [(.|;|,) discard [any|the] (extra|excess) [card]]", func(m *match) statement {
		m.requireOrAdvise(m.everyone || m.rule, "Say whether this is for everyone: begin “New Rule:”.")
		m.require(m.thing)
		hand := func(p *fx.Players) *fx.Amount { return cardCount(&fx.Cards{Zone: fx.Hand, Of: p}) }
		over, most := boundTo(fx.EventSubject), fx.N(number.of(m))
		cue := fx.Trigger{On: fx.Event{Kind: fx.TestMet, Who: &fx.Players{Group: fx.Everyone, Except: group(fx.Active)}}, If: compare(hand(over), fx.Greater, most)}
		then := eventClause{trigger: cue}.with(by(over, onCards(m, fx.Discard, &fx.Cards{Pick: some, Count: arithmetic(fx.Difference, hand(subject()), most)})))
		return func(a *builder) { a.addStanding(then) }
	})
}

// goalWords reads the Things that a goal asks for by name: "both the Kettle and a Biscuit".
func goalWords() {
	pieces.on("[a|the] <name> [(,|and|, and|plus) <pieces>]", func(m *match) []string { return append([]string{name.of(m)}, pieces.of(m)...) })
	inPlay := func(m *match, of *fx.Players) (all *fx.Condition) {
		for _, piece := range pieces.of(m) {
			all = join(fx.And, all, atLeastOne(cardCount(&fx.Cards{Zone: fx.InPlay, Of: of, Filter: fx.Filter{Called: piece}})))
		}
		m.require(len(pieces.of(m)) == 1 || m.contains("and", "plus"))
		return all
	}
	const before = "[<in-play>] [in front of (you|them|em)]"
	property.on("(have|control) [both|all of] <pieces> "+before+" [together]", func(m *match) *fx.Players {
		m.require(m.said("control", "in-play", "front") || m.thing && !anyIs(m.tokens, "hand counter"))
		return &fx.Players{Where: inPlay(m, candidate())}
	})
	fact.on("[both] <pieces> is [both|all] <in-play>", func(m *match) *fx.Condition { return inPlay(m, nil) })
}

// settleGoal makes "Whoever has … gains a Gem. Then discard this." wait until somebody has.
// Done at once, it would leave a Thing with no reason to be one.
func (p *parser) settleGoal(program *fx.Program) {
	list := program.Do
	if !p.thing || len(list) != 2 || list[0].Who == nil || !isFinal(list[1:]) || p.hasPair("you when on", "play played") {
		return
	}
	if test, stands := asStandingTest(list[0]); stands {
		test.Do = list
		program.Do, program.Standing.Triggers = nil, append(program.Standing.Triggers, test)
	}
}

// cutKind takes from a Thing's text the word that says what kind of Thing it is, as in "Vehicle. …".
func cutKind(tokens []token) (kind string, rest []token) {
	first := tokenAt(tokens, 0)
	ofStory := !inVocabulary(first) && !isAmong(first.word, exclamations) && isFlavour([]token{first}, false)
	if len(tokens) > 2 && tokens[1].raw == "." && first.capitalised() && !first.shouted() && (ofStory || first.word == "person") {
		return first.raw, tokens[2:]
	}
	return "", tokens
}

// headingTags returns the tag by which other cards find one that is headed "New Rule" or "Goal".
func (p *parser) headingTags() []string {
	if p.thing && p.at(0).word == "goal" {
		return []string{"Goal"}
	}
	return either(len(p.read(heading.symbol, 0)) > 0, []string{"New Rule"}, nil)
}
