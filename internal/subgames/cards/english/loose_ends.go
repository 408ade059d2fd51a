package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// checkPurpose returns why not, if a text picks or rolls for nothing. What was to come of it has
// then been lost, or taken for flavour.
func (a *builder) checkPurpose(p fx.Program) (reason string) {
	used := reads(p)
	for _, c := range gather(p, every[fx.Cards]) {
		for _, name := range c.Taken {
			used[name] = true
		}
	}
	for _, e := range gather(p, every[fx.Effect]) {
		switch {
		case e.Verb == fx.Choose && e.Cards != nil && e.Cards.Pick == fx.Chosen && e.Cards.Ref == "" && !used[e.Cards.As]:
			return "A card is chosen, but nothing is done with it. Say what, as in “… and put it into your hand”."
		case e.Verb == fx.Choose && e.Cards == nil && e.Who != nil && e.Who.Pick != fx.All && !used[e.Who.As]:
			return "A player is chosen, but nothing is done with em. Say who does what, as in “That player discards a card.”"
		case e.Verb == fx.Roll && !used[e.As] && len(a.flavour) > 0:
			return "Nothing depends on the roll or flip. Say what does, as in “On a 6, …” or “If heads, …”."
		}
	}
	return ""
}

// checkTiming returns why not, if all that a Thing does is an untimed effect which could as well be a standing rule.
func (a *builder) checkTiming(p *parser, program fx.Program) (reason string) {
	standing := []fx.Verb{fx.GainAP, fx.Reveal, fx.Look, fx.SkipTurn, fx.Reverse}
	if first := unwrap(program.Do); several(first.Who) || !anyIs(p.tokens, "card") {
		standing = append(standing, fx.Draw) // "Draw 3" may be the rule for every turn
	}
	bare := len(program.Abilities) == 0 && len(a.standing) == 0 && len(program.Do) == 1
	if a.thing && bare && a.saidOnPlay == 0 && slices.Contains(standing, program.Do[0].Verb) && !anyIs(p.tokens, "next now") {
		return "On a Thing this could happen once, or all the time. Say “When you play this”, “each turn” or “while this is in play”."
	}
	return ""
}
