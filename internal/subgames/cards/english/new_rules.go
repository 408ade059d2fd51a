package english

import (
	"encoding/json"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// A card that is headed "New Rule", or says that it applies to everyone, uses
// "you" for each player in turn.

func newRuleSentences() {
	const all = "(everyone|all players|every player|each player|all of you|all)"
	forAll.is("[this [rule]|it] (apply to|go for|affect|count for) "+all+" [equally|[,] <and-you>] [, at the end of <eir> turn] | everyone do this | same for everyone | yes [,] all of you", true)
	heading.is("[new|house|global] rule [:|,] | rule change [:|,]", true)
	sentence.is("<for-all> | <heading>", func(*builder) {})
	sentence.on("<heading> <sentence> | <heading> <sentence> , <for-all>", sentence.of)
	law.on("draw <number> [card] [<each-turn>]", func(m *match) effects {
		m.require(m.thing && m.everyone && m.at(m.from-2).word == "rule" && m.at(m.to).word == ".")
		return modify(fx.TurnDraw, changed(fx.Set, fx.N(number.of(m))))
	})
}

// speaksToEveryone reports whether any sentence makes the card a rule for all.
func (p *parser) speaksToEveryone() bool {
	for at := range p.tokens {
		starts := p.at(at-1).word == "." || p.at(at-1).word == ","
		if starts && len(p.read(forAll.symbol, at))+len(p.read(heading.symbol, at)) > 0 {
			return true
		}
	}
	return false
}

// forEveryone rewrites drafts so that their "you" is each player.
func (a *builder) forEveryone(drafts effects) effects {
	own := deepCopy(drafts)
	yours := gather(own, func(p *fx.Players) bool { return p.Group == fx.You })
	become := func(who *fx.Players) {
		for _, p := range yours {
			*p = *who
		}
	}
	triggers := gather(own, every[fx.Trigger])
	unowned := func(n *fx.Amount) bool { return n.Who == nil && (n.Measure == fx.Gems || n.Measure == fx.CardsPlayed) }
	oneSided := len(gather(own, func(p *fx.Players) bool { return p.Group == fx.Opponents })) > 0 || len(gather(own, unowned)) > 0
	switch {
	case len(yours) == 0 && !oneSided && (isStanding(own) || a.inTrigger != nil || !a.thing):
		if len(own) == 1 && own[0].Verb == fx.Lasting && len(triggers) == 0 {
			return by(group(fx.Everyone), own)
		}
	case oneSided:
		a.fail(everyoneAdvice)
	case !isStanding(own) && a.inTrigger != nil:
		become(boundTo(fx.EventSubject))
	case isStanding(own) && len(triggers) == 1 && slices.Contains(yours, triggers[0].On.Who):
		become(boundTo(fx.EventSubject))
		triggers[0].On.Who = group(fx.Everyone)
	case isStanding(own) && len(triggers) == 0 && len(own) == 1 && slices.Contains(yours, own[0].Who):
		become(group(pronounOwn))
		own[0].Who = group(fx.Everyone)
	default:
		a.fail(everyoneAdvice)
	}
	return own
}

// deepCopy lets drafts be changed, though they share their nodes with rival readings.
func deepCopy(drafts effects) (own effects) {
	stored, _ := json.Marshal(drafts) // plain data, which always encodes
	_ = json.Unmarshal(stored, &own)
	return own
}

const everyoneAdvice = "This rule is for everyone, so it is not clear who is meant. Write “each player” and “that player”."
