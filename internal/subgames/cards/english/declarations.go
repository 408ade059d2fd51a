package english

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	fx "croupier/internal/subgames/cards/effect"
)

// Players declare a card's name, an X, a bid or a vote, and the rest of the text uses it.

// What was declared, in a draft.
const (
	theX       fx.Measure = "?x"
	theBid     fx.Measure = "?bid" // Who's
	theBidders fx.Group   = "?bidders"
)

func namingWords() {
	action.is("(name|guess) a card | (<choose>|say) (a card name|the name of a card)", do(fx.Effect{Verb: fx.NameCard, As: fx.NamedCard}))
	named := func(m *match) *fx.Cards {
		// "It" is the name only while no other card has been spoken of since.
		at := slices.IndexFunc(m.tokens[:m.from], func(t token) bool { return t.fits("name") || t.fits("guess") })
		since := m.tokens[min(at+3, m.from):m.from]
		otherCard := slices.ContainsFunc(since, func(t token) bool { return t.fits("card") || t.fits("thing") || t.fits("action") })
		m.require(at >= 0 && (m.said("named", "name") || !otherCard))
		return &fx.Cards{Filter: fx.Filter{Called: fx.NamedCard}}
	}
	const theNamed = "(the (named card|card [that] you named)|that card)"
	kind.on("copy of (it|"+theNamed+") | named card", named)
	qualifier.on("(with|of) (that|the chosen) name", named)
	cards.on(theNamed, func(m *match) *fx.Cards { return merge(m, named(m), &fx.Cards{Pick: some}) })
	counted.on("copy of (it|"+theNamed+") (there|revealed)", func(m *match) *fx.Amount {
		return cardCount(merge(m, named(m), &fx.Cards{Ref: ofThem}))
	})
	property.on("[do not] (have|hold) (it|"+theNamed+") [in [<poss>] hand]", func(m *match) *fx.Players {
		held := merge(m, named(m), &fx.Cards{Zone: fx.Hand, Of: candidate()})
		return &fx.Players{Where: notIf(m.said("not"), atLeastOne(cardCount(held)))}
	})
	fact.on("(it|that card) is [not] the (named card|card [that] you named)", func(m *match) *fx.Condition {
		return notIf(m.said("not"), anyOf(m, &fx.Cards{Ref: thatCard}, named(m)))
	})
}

func xWords() {
	x := &fx.Amount{Measure: theX}
	undefined := func(m *match) *fx.Amount {
		m.require(!slices.ContainsFunc(m.tokens, func(t token) bool { return t.word == "where" }))
		return x
	}
	count.on("x", undefined)
	term.on("x", undefined)
	const anyAmount = "(any (amount|number) of (<ap>|<gem>)|as (much|many) (<ap>|<gem>) as you (like|want|wish))"
	pay := func(m *match) effects {
		return do(fx.Effect{Verb: either(m.said("gem"), fx.LoseGems, fx.LoseAP), Amount: x})
	}
	action.on("(<pay>|<lose>) "+anyAmount, pay)
	price.on("([<pay>] x <ap>|<pay> any (amount|number) of <ap>) [([,] and|,|plus) <price>]", func(m *match) fx.Ability {
		return fx.Ability{AP: price.of(m).AP, Cost: slices.Concat(pay(m), price.of(m).Cost)}
	})
	sentence.on("[<this>] cost [:] x [<extra>] <ap>", func(m *match) statement {
		cost := pay(m)
		return func(a *builder) { a.cost(cost) }
	})
	counted.on("(<ap>|<gem>) [[that] you] (spent|paid) [[in] this way]", func(m *match) *fx.Amount {
		m.require(m.follows("x", "any", "like", "want", "wish"))
		return x
	})
}

// chooseX has you choose X, up to all that you have, if a draft is the first to give up X of something.
func (r *resolver) chooseX(draft fx.Effect) {
	isX := func(a *fx.Amount) bool { return a != nil && a.Measure == theX }
	if r.x != nil || r.doer != nil || !isYou(draft.Who) {
		return
	}
	var most *fx.Amount
	switch c := draft.Cards; {
	case isX(draft.Amount) && draft.Verb == fx.LoseAP:
		most = &fx.Amount{Measure: fx.APLeft}
	case isX(draft.Amount) && draft.Verb == fx.LoseGems:
		most = &fx.Amount{Measure: fx.Gems}
	case isX(draft.Amount) && draft.Verb == fx.RemoveCounters && c != nil && c.Ref != "":
		most = countersOn(c, draft.Counter)
	case c != nil && isX(c.Count) && c.Of != nil && (isYou(c.Of) || isDoer(c.Of)) && (draft.Verb == fx.Discard || draft.Verb == fx.Destroy):
		most = cardCount(&fx.Cards{Zone: c.Zone, Of: you(), Filter: c.Filter})
	default:
		return
	}
	choice := fx.Effect{Verb: fx.ChooseNumber, Amount: r.amount(most), As: r.newName("n")}
	r.x, r.choices = &fx.Amount{Measure: fx.Outcome, Ref: choice.As}, append(r.choices, choice)
	r.outcomes = append(slices.Clip(r.outcomes), outcome{verb: fx.ChooseNumber, total: r.x})
}

// declared resolves an X or a bid.
func (r *resolver) declared(draft *fx.Amount) *fx.Amount {
	switch {
	case draft.Measure == theX && r.x != nil:
		return new(*r.x)
	case draft.Measure == theX:
		r.fail("Say first what X is, as in “Pay X AP.”", "x")
	case r.bid == nil:
		r.fail("Say first who bids, as in “Each player secretly bids any number of Gems.”", "bid", "bidder")
	default:
		return &fx.Amount{Measure: fx.Outcome, Ref: r.bid.Ref, Who: r.players(draft.Who)}
	}
	return fx.N(0)
}

func bidWords() {
	bidOf := func(p *fx.Players) *fx.Amount { return &fx.Amount{Measure: theBid, Who: p} }
	const secret = " [in secret|secretly]"
	action.is("[secretly] bid [(any|a) (number|amount) of|some] [<poss>] <gem>"+secret, do(fx.Effect{Verb: fx.ChooseNumber, Amount: &fx.Amount{Measure: fx.Gems, Who: subject()}}))
	action.on("[secretly] (bid|<choose> a number) ([from] 0 to|between 0 and) <number>"+secret, func(m *match) effects {
		m.require(number.of(m) <= 100)
		return do(fx.Effect{Verb: fx.ChooseNumber, Amount: fx.N(number.of(m))})
	})
	ranked := func(m *match) *fx.Players {
		if m.said("lowest", "low", "least", "fewest") {
			return &fx.Players{Group: theBidders, Fewest: bidOf(candidate())}
		}
		return &fx.Players{Group: theBidders, Most: bidOf(candidate()), Where: atLeastOne(bidOf(candidate()))}
	}
	players.on("[the] (highest|high|top|lowest|low) bidder | (whoever|the player who) bid [the] (most|highest|least|lowest|fewest) | the player with the (highest|lowest) bid", ranked)
	players.on("the winner | (the player with|whoever (chose|picked)) the (highest|lowest) number", func(m *match) *fx.Players {
		m.require(m.follows("bid", "secretly") && !m.follows("vote", "roll"))
		return ranked(m)
	})
	term.on("<whose> bid", func(m *match) *fx.Amount { return bidOf(whose.of(m)) })
	action.on("(<pay>|<lose>) (<poss> bid|(what|the <gem>|that many <gem>) [that] (you|<e>) bid)", func(m *match) effects {
		m.require(m.follows("gem"))
		return do(fx.Effect{Verb: fx.LoseGems, Amount: bidOf(group(theDoer))})
	})
	counted.on("<gem> [that] <players> bid", func(m *match) *fx.Amount { return bidOf(players.of(m)) })
}

// checkBids returns why not, if Gems are bid and the text leaves open who pays.
func checkBids(p fx.Program) (reason string) {
	bidsGems := gather(p, func(e *fx.Effect) bool {
		return e.Verb == fx.ChooseNumber && e.Who != nil && e.Amount.Measure == fx.Gems
	})
	for _, bid := range bidsGems {
		pays := func(e *fx.Effect) bool {
			return (e.Verb == fx.LoseGems || e.Verb == fx.StealGems) && reads(e.Amount)[bid.As]
		}
		if len(gather(p, pays)) == 0 {
			return "Say who pays, as in “The highest bidder pays eir bid and …” or “Each player pays eir bid.”"
		}
	}
	return ""
}

func voteWords() {
	const votes, secret = "[secretly] vote", " [in secret|secretly]"
	action.on(votes+secret+" for (a|one|any|another) (player|person)"+secret, func(m *match) effects {
		return do(fx.Effect{Verb: fx.Vote, Other: &fx.Players{Group: fx.Everyone, Except: either(m.said("another"), subject(), nil)}})
	})
	action.on(votes+secret+" for (a|one|any) <class>"+secret, func(m *match) effects {
		c := located(class.of(m), fx.InPlay, nil)
		m.require(c.Zone == fx.InPlay && c.Pick == fx.All)
		return do(fx.Effect{Verb: fx.Vote, Cards: c})
	})
	ballot.scan = func(p *parser, at int) []parse {
		t := p.at(at)
		return only(t.word == quotation || t.word == "no" || !isReserved(t), at+1, strings.ToLower(strings.Trim(t.raw, ".,")))
	}
	action.on(votes+secret+" [for] [either] <ballot> [, <ballot> [,]] or <ballot>"+secret, func(m *match) effects {
		e := fx.Effect{Verb: fx.Vote}
		for i := 0; ballot.nth(m, i) != ""; i++ {
			e.Options = append(e.Options, fx.Option{Label: ballot.nth(m, i)})
		}
		return do(e)
	})

	votesFor := func(m *match, p *fx.Players) *fx.Amount {
		m.require(voteBefore(m).Other != nil)
		return &fx.Amount{Measure: fx.Votes, Who: p}
	}
	elected := func(m *match) *fx.Players {
		if m.said("fewest", "least") {
			return &fx.Players{Fewest: votesFor(m, candidate())}
		}
		return &fx.Players{Most: votesFor(m, candidate()), Where: atLeastOne(votesFor(m, candidate()))}
	}
	possession.on("[the] (most|fewest|least) vote", elected)
	property.on("(get|got|receive|received) [the] (most|fewest|least) vote", elected)
	players.on("the winner [of the vote]", func(m *match) *fx.Players { return narrow(m, group(fx.Everyone), elected(m)) })
	counted.on("vote ([that] <players> (get|got|receive|received)|[cast] (for|against) <players>)", func(m *match) *fx.Amount {
		return votesFor(m, players.of(m))
	})
	qualifier.on("(with|that (get|got|have)) [the] most vote", func(m *match) *fx.Cards {
		m.require(voteBefore(m).Cards != nil)
		return merge(m, &fx.Cards{Zone: fx.InPlay, Most: fx.VotesFor}, limited(fx.VotesFor, comparison{is: fx.AtLeast, to: fx.N(1)}))
	})
	fact.on("<ballot> (win|(get|got|have) (more|[the] most) vote) [or (the vote|it) is tied|or tie]", winsVote)
	counted.on("<ballot> vote | vote for <ballot>", func(m *match) *fx.Amount {
		m.require(slices.Contains(ballotsBefore(m), ballot.of(m)))
		return &fx.Amount{Measure: fx.Votes, Counter: ballot.of(m)}
	})
}

// voteBefore returns the vote that the text has called for by now, or an empty effect.
func voteBefore(m *match) (vote fx.Effect) {
	for at, t := range m.tokens[:m.from] {
		if !t.fits("vote") {
			continue
		}
		for _, reading := range m.read(action.symbol, at) {
			vote = unwrap(reading.meaning.(effects))
		}
	}
	return vote
}

func ballotsBefore(m *match) []string {
	return lo.Map(voteBefore(m).Options, func(o fx.Option, _ int) string { return o.Label })
}

// winsVote is the condition that an option has more votes than each of the others.
func winsVote(m *match) (wins *fx.Condition) {
	labels, is := ballotsBefore(m), either(m.said("tied", "tie"), fx.AtLeast, fx.Greater)
	m.require(slices.Contains(labels, ballot.of(m)))
	for _, rival := range lo.Without(labels, ballot.of(m)) {
		wins = join(fx.And, wins, compare(&fx.Amount{Measure: fx.Votes, Counter: ballot.of(m)}, is, &fx.Amount{Measure: fx.Votes, Counter: rival}))
	}
	m.require(wins != nil)
	return wins
}
