package autoplay

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/engine"
)

// This file answers choices. What a seat knows of a Battle does not hold the work
// that follows a choice, so the answers cannot be tried. They are judged by the
// text of the card that asks.

// verbWorth is what each verb is worth, once, to the player to whom it is done.
var verbWorth = map[effect.Verb]int{
	effect.GainGems: gemWorth, effect.LoseGems: -gemWorth, effect.StealGems: 2 * gemWorth,
	effect.Win: winWorth, effect.Eliminate: -winWorth,
	effect.Draw: cardWorth, effect.Discard: -cardWorth, effect.Create: thingWorth, effect.CreateCopy: 2 * thingWorth, effect.Destroy: -2 * thingWorth,
	effect.GainAP: apWorth, effect.LoseAP: -apWorth, effect.ExtraTurn: turnWorth, effect.SkipTurn: -turnWorth,
}

func answer(known engine.Battle, seat int, choice engine.Choice, legal []engine.Order) engine.Order {
	if len(legal) == 0 {
		return choice.Default
	}
	worths := optionWorths(known, seat, choice)
	me := known.Setup.Seats[seat].Name
	worth := func(o engine.Order) int {
		if o.Kind == engine.Discard {
			return -printedAP(known, o.Discards)
		}
		isMine := func(name string) bool { return name == me || strings.HasPrefix(name, me+"'s ") }
		// A choice of players or Things is more often harmful, so it falls on others.
		return worths[o.Choices[0]] + printedAP(known, o.Choices) - gemWorth*lo.CountBy(o.Choices, isMine)
	}
	return lo.MaxBy(legal, func(a, b engine.Order) bool { return worth(a) > worth(b) })
}

// printedAP stands in for the worth of cards that cannot be tried.
func printedAP(known engine.Battle, names []string) int {
	return lo.SumBy(known.Setup.Cards, func(d engine.Design) int { return d.AP * lo.Count(names, d.Name) })
}

// optionWorths returns the worth of "yes" and "no", or of each numbered option.
func optionWorths(known engine.Battle, seat int, choice engine.Choice) map[string]int {
	worths := map[string]int{}
	design, _ := lo.Find(known.Setup.Cards, func(d engine.Design) bool { return d.Name == choice.Card.Name })
	if design.Program == nil {
		return worths
	}
	view := known.View()
	inPlay := slices.ContainsFunc(view.Players[seat].Things, func(t engine.ThingView) bool { return t.Face != nil && t.Face.Name == design.Name })
	mine := inPlay || view.Active == seat && slices.Contains(view.Resolving, design.Name)
	for _, e := range allEffects(design.Program) {
		asked := asking{mine: mine, named: e.Who != nil && e.Who.Group != effect.You}
		if e.Verb == effect.May {
			worths["yes"], worths["no"] = asked.worth(e.Do), asked.worth(e.Else)
		}
		for i, option := range e.Options {
			worths[strconv.Itoa(i+1)] = asked.worth(option.Do)
		}
	}
	return worths
}

// An asking says who the chooser is in a card's text.
type asking struct {
	mine  bool // e is "you"
	named bool // e is "that player"
}

func (a asking) worth(effects []effect.Effect) (sum int) {
	for _, e := range effects {
		times := 1
		if e.Amount != nil && e.Amount.Measure == effect.Number {
			times = e.Amount.N
		} else if e.Cards != nil && e.Cards.Count != nil {
			times = max(1, e.Cards.Count.N)
		}
		worth := times * verbWorth[e.Verb]
		if !a.fallsOnChooser(e) {
			worth = -worth
		}
		sum += worth + a.worth(e.Do)
	}
	return sum
}

func (a asking) fallsOnChooser(e effect.Effect) bool {
	who := e.Who
	if e.Verb == effect.Destroy && e.Cards != nil {
		if who = e.Cards.Of; who == nil {
			return !a.mine
		}
	}
	switch {
	case who == nil, who.Group == effect.You:
		return a.mine
	case who.Group == effect.Bound:
		return a.named
	}
	return !a.mine
}

// allEffects lists a card's effects at every depth.
func allEffects(p *effect.Program) []effect.Effect {
	all := slices.Clone(p.Do)
	for _, ability := range p.Abilities {
		all = append(all, ability.Do...)
	}
	for _, trigger := range slices.Concat(p.Standing.Triggers, p.InHand) {
		all = append(all, trigger.Do...)
	}
	for i := 0; i < len(all); i++ {
		all = append(append(all, all[i].Do...), all[i].Else...)
	}
	return all
}
