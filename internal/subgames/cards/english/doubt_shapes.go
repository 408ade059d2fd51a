package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// counting counts the nodes of a program that pass a test.
func counting[T any](test func(*T) bool) func(fx.Program) int {
	return func(p fx.Program) int { return len(gather(p, test)) }
}

// sequences returns every list of effects in a program, without those that only choose or roll.
func sequences(p fx.Program) []effects {
	lists := []effects{p.Do}
	for _, a := range p.Abilities {
		lists = append(lists, a.Do)
	}
	for _, t := range gather(p, every[fx.Trigger]) {
		lists = append(lists, t.Do)
	}
	for _, e := range gather(p, every[fx.Effect]) {
		lists = append(lists, e.Do, e.Else)
	}
	for i, list := range lists {
		lists[i] = slices.DeleteFunc(slices.Clone(list), func(e fx.Effect) bool { return e.Verb == fx.Choose || e.Verb == fx.Roll })
	}
	return lists
}

// neighbouring counts the effects that pass a test with the one before them. The last of a
// table of results is no neighbour, as what follows a table is plainly for every result.
func neighbouring(test func(first, next fx.Effect) bool) func(fx.Program) int {
	return func(p fx.Program) (n int) {
		for _, list := range sequences(p) {
			for i := 1; i < len(list); i++ {
				inTable := i > 1 && list[i-1].Verb == fx.If && list[i-2].Verb == fx.If && list[i].Verb != fx.If
				if !inTable && test(list[i-1], list[i]) {
					n++
				}
			}
		}
		return n
	}
}

func isLoneTest(e fx.Effect) bool { return e.Verb == fx.If && e.Else == nil }

func rewards(e fx.Effect) bool {
	return e.Who == nil && (e.Verb == fx.Draw || e.Verb == fx.GainGems || e.Verb == fx.GainAP)
}

// scalesOnlyLast tells "draw a card and gain a Gem for each Rock".
func scalesOnlyLast(first, next fx.Effect) bool {
	n, fixed := fixedAmount(first)
	return fixed && n > 0 && rewards(first) && rewards(next) && first.Verb != next.Verb &&
		next.Amount != nil && next.Amount.Measure != fx.Number && !reads(next).meets(binds(first))
}

func emptiesEveryHand(e fx.Effect) bool {
	wholeHand := func(e *fx.Effect) bool {
		return (e.Verb == fx.Discard || e.Verb == fx.Move) && e.Cards.Zone == fx.Hand && e.Cards.Pick == fx.All
	}
	return isEveryone(e.Who) && len(gather(e, wholeHand)) > 0
}

func setsAPOutOfTurn(e fx.Effect) bool {
	return e.Until != nil && e.Until.Span == fx.ThisTurn && e.Standing != nil && slices.ContainsFunc(e.Standing.Modifiers, func(m fx.Modifier) bool {
		return m.Rule == fx.TurnAP && !isYou(m.Who) && m.Who.Group != fx.Everyone
	})
}

func drawsBesideDrawRule(p fx.Program) int {
	if !slices.ContainsFunc(p.Standing.Modifiers, func(m fx.Modifier) bool { return m.Rule == fx.TurnDraw && several(m.Who) }) {
		return 0
	}
	return len(gather(p.Do, func(e *fx.Effect) bool { return e.Verb == fx.Draw }))
}

// offersBesideRule counts what a Thing offers as it is played, where it also sets a rule then.
func offersBesideRule(p fx.Program) int {
	if !slices.ContainsFunc(p.Do, func(e fx.Effect) bool { return e.Verb == fx.Lasting && e.Until.Span == fx.WhileInPlay }) {
		return 0
	}
	return len(slices.DeleteFunc(slices.Clone(p.Do), func(e fx.Effect) bool { return e.Verb != fx.May }))
}

// rulesOfGift counts what a Thing does for "you" after it has given itself to another player.
func rulesOfGift(p fx.Program) int {
	if !slices.ContainsFunc(p.Do, func(e fx.Effect) bool { return e.Verb == fx.Control && e.Cards.Ref == fx.This }) {
		return 0
	}
	return len(gather(p.Standing, func(e *fx.Effect) bool {
		return rewards(*e) || e.Who == nil && (e.Verb == fx.Win || e.Verb == fx.StealGems)
	}))
}

var turnEdges = []fx.EventKind{fx.TurnStart, fx.TurnEnd}

func isEveryone(p *fx.Players) bool { return several(p) && p.Group == fx.Everyone && !restricted(p) }

// isPersonal reports whether you do an effect that any player could as well be told to do for emself.
func isPersonal(e fx.Effect) bool {
	verbs := []fx.Verb{fx.Draw, fx.Discard, fx.GainGems, fx.LoseGems, fx.GainAP, fx.LoseAP, fx.SkipTurn, fx.Play, fx.Win}
	return e.Who == nil && (slices.Contains(verbs, e.Verb) || e.To == fx.ToPlay)
}

// resultsForYou counts what you do on the result of another player's roll, or of each player's own step.
func resultsForYou(p fx.Program) (n int) {
	theirs := nameSet{}
	for _, e := range gather(p, func(e *fx.Effect) bool { return e.Verb == fx.Roll && !isYou(e.Who) }) {
		theirs[e.As] = true
	}
	tests := gather(p, func(e *fx.Effect) bool { return e.Verb == fx.If && reads(e.If).meets(theirs) })
	for _, loop := range gather(p, func(e *fx.Effect) bool { return e.Verb == fx.ForEach && isEveryone(e.Who) }) {
		tests = append(tests, gather(loop.Do, func(e *fx.Effect) bool { return e.Verb == fx.If })...)
	}
	for _, test := range tests {
		n += len(gather(test, func(e *fx.Effect) bool { return isPersonal(*e) }))
	}
	return n
}

func inYourHand(c *fx.Cards) bool {
	return c != nil && c.Zone == fx.Hand && c.Ref == "" && c.Of != nil && isYou(c.Of)
}

func showsOtherCards(e fx.Effect) bool { return !inYourHand(e.Cards) && e.Cards.Ref == "" }

// echoesOfSeveral counts what other players do straight after you have done two things.
func echoesOfSeveral(p fx.Program) (n int) {
	for _, list := range sequences(p) {
		for i := 2; i < len(list); i++ {
			n += either(list[i-2].Who == nil && list[i-1].Who == nil && list[i].Who != nil, 1, 0)
		}
	}
	return n
}

// ordersInTheirTurn counts what you do in the turns of one other player, and the rules
// for you on a card that is attached to one. Either may be meant for that player.
func ordersInTheirTurn(p fx.Program) (n int) {
	for _, t := range gather(p, every[fx.Trigger]) {
		if who := t.On.Who; slices.Contains(turnEdges, t.On.Kind) && who != nil && who.Group == fx.Bound && isPersonal(firstDeed(t.Do)) {
			n++
		}
	}
	if slices.ContainsFunc(p.Do, func(e fx.Effect) bool { return e.Verb == fx.Attach && e.Other != nil }) {
		n += len(gather(p.Standing, func(m *fx.Modifier) bool { return isYou(m.Who) }))
	}
	return n
}

// stepsInsideTable counts the untested steps that stand between two results of one roll.
func stepsInsideTable(p fx.Program) (n int) {
	ofRoll := func(e fx.Effect) nameSet {
		names := nameSet{}
		for _, a := range gather(e.If, func(a *fx.Amount) bool { return a.Measure == fx.Outcome }) {
			names[a.Ref] = true
		}
		return names
	}
	for _, list := range sequences(p) {
		for i := 2; i < len(list); i++ {
			n += either(list[i-1].Verb != fx.If && ofRoll(list[i-2]).meets(ofRoll(list[i])), 1, 0)
		}
	}
	return n
}

// facesOfSeveralDice counts the tests for one number on a roll of several dice.
func facesOfSeveralDice(p fx.Program) int {
	totals := nameSet{}
	for _, e := range gather(p, func(e *fx.Effect) bool { return e.Verb == fx.Roll && !isOne(e.Amount) }) {
		totals[e.As] = true
	}
	return len(gather(p, func(c *fx.Condition) bool {
		return c.Is == fx.Equal && c.Left.Measure == fx.Outcome && totals[c.Left.Ref]
	}))
}

// unrelatedEndings counts the tests that win or destroy this card, at the end of a trigger or an
// ability that changes nothing which they ask about.
func unrelatedEndings(p fx.Program) (n int) {
	changers := map[fx.Zone][]fx.Verb{
		fx.Hand:   {fx.Draw, fx.Discard, fx.Move, fx.Play},
		fx.InPlay: {fx.Create, fx.CreateCopy, fx.Control, fx.Play, fx.Destroy, fx.Move},
		"":        {fx.GainGems, fx.LoseGems, fx.StealGems, fx.SwapGems},
	}
	for _, list := range sequences(fx.Program{Abilities: p.Abilities, Standing: p.Standing}) {
		test := lastOf(list)
		if len(list) < 2 || !isLoneTest(test) || !isFinal(test.Do) || test.If.Left == nil || len(reads(test.If)) > 0 {
			continue
		}
		var verbs []fx.Verb
		if left := test.If.Left; left.Measure == fx.CardCount {
			verbs = changers[left.Cards.Zone]
		} else if left.Measure == fx.Gems {
			verbs = changers[""]
		}
		if verbs != nil && len(gather(list[:len(list)-1], func(e *fx.Effect) bool { return slices.Contains(verbs, e.Verb) })) == 0 {
			n++
		}
	}
	return n
}

// unpaidAbilities counts the steps of abilities that take AP, or offer to, without asking that it is there.
func unpaidAbilities(p fx.Program) (n int) {
	takesAP := func(e fx.Effect) bool {
		_, fixed := fixedAmount(e)
		return e.Verb == fx.LoseAP && e.Who == nil && fixed
	}
	for _, a := range p.Abilities {
		for _, e := range a.Do {
			n += either(takesAP(e) || slices.ContainsFunc(e.Options, func(o fx.Option) bool { return takesAP(firstDeed(o.Do)) }), 1, 0)
		}
	}
	return n
}
