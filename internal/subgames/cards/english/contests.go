package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// contestWords reads what is decided by cards that players have shown.
func contestWords() {
	const rank = "(higher|highest|lower|lowest)"
	const card = "(" + rank + " (<trait> [card]|costing card|card)|(more|most|less|least) expensive [card|one]|(cheaper|cheapest) [card|one])"
	players.on("(whoever|the (player|one) who) (reveal|revealed|show|showed|discard|discarded|have|turned up) the "+card+" | (the (player|one) with the|[the]) "+card+
		" | (whoever 's|the player whose) card cost (more|less|[the] (most|least))", func(m *match) *fx.Players {
		m.require(m.followsOneShowing() && (m.opensClause() || !m.at(m.from).isAny("the higher highest lower lowest")) && !m.at(m.to).isAny("is go"))
		m.require(!anyIs(m.tokens[m.to:], "it them that those")) // those would be everyone's cards
		shown := &fx.Cards{Ref: thatCard, Of: candidate()}
		p := fx.Players{Group: fx.Everyone, Where: atLeastOne(cardCount(shown))}
		p.Fewest = &fx.Amount{Measure: fx.TraitTotal, Trait: either(m.said("trait"), trait.of(m), fx.PrintedAP), Cards: shown}
		if m.said("higher", "highest", "more", "most") {
			p.Most, p.Fewest = p.Fewest, nil
		}
		if m.said("higher", "lower", "more", "less", "cheaper") { // in a tie nobody's is
			p.Where = join(fx.And, p.Where, compare(playerCount(new(p)), fx.Equal, fx.N(1)))
		}
		return &p
	})
	branch.is("nothing happen (on|in) a (tie|draw) | nothing happen if (there is a tie|it is a (tie|draw)|[they is] tied)", do(fx.Effect{Verb: onTie}))
	cards.on("(1|any 1) of (those|the revealed) card", func(m *match) *fx.Cards {
		m.require(m.followsOneShowing() && m.follows("reveal") && m.hasPair("top", "card") && !anyIs(m.sentenceSoFar(), "each every everyone they e"))
		return &fx.Cards{Ref: oneOfAllShown, Pick: some}
	})
	const discarded, kept = "(is|get) discarded", "([is] put back|(stay|remain) [there|on top]|go back)"
	action.on("(decide|<choose>) [for each [one]] (whether|if) (it|that card|each [one]) ("+discarded+" or "+kept+"|"+kept+" or [is] discarded)", func(m *match) effects {
		m.require(m.follows("top") && m.hasPair("top", "card") && !m.hasPair("top", "2 3 4 5"))
		return do(fx.Effect{Verb: fx.May, Do: onCards(m, fx.Discard, &fx.Cards{Ref: thatCard})})
	})
}

// pairWords reads two cards that match each other. It comes before "with the same cost" as another card.
func pairWords() {
	action.on("(reveal|show|discard) 2 card [(from|in) <poss> hand] (with|of|that have) the same <aspect> [(from|in) <poss> hand]", func(m *match) effects {
		// The second pick depends on the first, so the pair can be no cost, and has no one name.
		m.require(!m.thing && !anyIs(m.tokens, "additional extra only") && !anyIs(m.tokens[m.to:], "them they their both those") && !m.follows("pay"))
		verb, hand := either(m.said("discard"), fx.Discard, fx.Reveal), &fx.Cards{Zone: fx.Hand, Of: group(theDoer)}
		like := func(model *fx.Cards) *fx.Cards {
			return &fx.Cards{Pick: some, Filter: fx.Filter{Like: &fx.Likeness{Cards: model, Aspect: aspect.of(m)}}}
		}
		return effects{{Verb: verb, Cards: merge(m, hand, like(hand))}, {Verb: verb, Cards: merge(m, hand, like(&fx.Cards{Ref: thatCard}), &fx.Cards{Without: fx.This})}}
	})
}

// followsOneShowing reports whether several players have each shown cards, and nothing else has been done to any.
func (m *match) followsOneShowing() bool {
	earlier := m.tokens[:m.from]
	at := slices.IndexFunc(earlier, func(t token) bool { return t.isAny("reveal show discard trash mill flip turn") })
	return at > 0 && anyIs(earlier[:at], "each every everyone both all") && anyIs(earlier[at:], "card") &&
		!anyIs(earlier[at+1:], "reveal show discard flip and then draw roll destroy 2 3 4 5")
}

// oneOfAllShown, as the Ref of Cards in a draft, is the cards that several players have each shown one of.
const oneOfAllShown = "?shown"

// comparesCards reports whether effects pick among the cards that several players have shown,
// or rank those players by them, and so need all of them at once.
func (r *resolver) comparesCards(list effects) bool {
	return r.pooled != nil && reads(list)[r.pooled.ref] || len(gather(list, func(p *fx.Players) bool {
		return slices.ContainsFunc([]*fx.Amount{p.Most, p.Fewest}, func(a *fx.Amount) bool { return a != nil && a.Measure == fx.TraitTotal && a.Cards.Ref != "" })
	})) > 0
}

// checkContests returns why not, if the best roll, bid, vote or card "wins", which may be only the contest.
func (p *parser) checkContests(program fx.Program) (reason string) {
	contested := func(a *fx.Amount) bool {
		return a.Measure == fx.Outcome || a.Measure == fx.Votes || a.Measure == fx.TraitTotal
	}
	winsContest := func(e *fx.Effect) bool {
		return e.Verb == fx.Win && e.Who != nil && len(gather([]*fx.Amount{e.Who.Most, e.Who.Fewest}, contested)) > 0
	}
	if len(gather(program, winsContest)) > 0 && !anyIs(p.tokens, "battle game match") {
		return "Say what is won: “wins the Battle”, or “gains a Gem”."
	}
	return ""
}

// checkShare stops where you take "one" of several players' several cards, which may be one in all or one from each.
func (r *resolver) checkShare(shown fx.Effect, sequel effects) {
	if shown.Verb != fx.Reveal || shown.Cards.Pick != fx.Top || isOne(shown.Cards.Count) {
		return
	}
	youTake := func(e *fx.Effect) bool {
		takes := e.To == fx.ToSubjectHand || e.To == fx.ToPlay || e.Verb == fx.Play
		return takes && e.Who == nil && e.Other == nil && e.Cards.Ref == shown.Cards.As && e.Cards.Pick == fx.Chosen
	}
	if len(gather(sequel, youTake)) > 0 {
		r.fail("It is not clear whether that is one in all. For one from each, begin “For each opponent, that player reveals …”.", "1", "a")
	}
}
