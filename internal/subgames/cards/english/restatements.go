package english

import (
	"reflect"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// A restatement gives a player one amount of something and then, as a special case, another:
// "Everyone draws a card. You draw three." That may be three cards, or four.

func restatedRules(p fx.Program) (n int) {
	for _, s := range gather(p, every[fx.Standing]) {
		for i, m := range s.Modifiers {
			if slices.ContainsFunc(s.Modifiers[:i], func(first fx.Modifier) bool { return restatesRule(first, m) }) {
				n++
			}
		}
	}
	return n
}

func restates(first, next fx.Effect) bool {
	if first.Verb == fx.ForEach && first.Cards == nil {
		return slices.ContainsFunc(first.Do, func(step fx.Effect) bool {
			theirs := step.Who != nil && step.Who.Ref == first.As
			step.Who = first.Who
			return theirs && restates(step, next)
		})
	}
	if isLoneTest(first) && (!isLoneTest(next) || !overlap(first.If, next.If)) {
		return false
	}
	tested := isLoneTest(next)
	if tested && (testsDone(next.If) || reads(next.If).meets(binds(first))) && !asksOnlyOfPlayer(first, next.If) {
		return false // the first has been done by the time that it is asked about
	}
	if isLoneTest(first) {
		first = firstDeed(first.Do)
	}
	if tested {
		next = firstDeed(next.Do)
	}
	a, fixed := statedAmount(first)
	b, alsoFixed := statedAmount(next)
	if !fixed || !alsoFixed || first.Verb != next.Verb || a == b {
		return false
	}
	return includes(first.Who, next.Who) || tested && samePlayer(first.Who, next.Who)
}

// firstDeed returns the first effect that does more than choose.
func firstDeed(list effects) fx.Effect {
	return unwrap(slices.DeleteFunc(slices.Clone(list), func(e fx.Effect) bool { return e.Verb == fx.Choose }))
}

// statedAmount is fixedAmount, for which all of a hand or of the Things in play is a number too.
func statedAmount(e fx.Effect) (n int, stated bool) {
	if (e.Verb == fx.Discard || e.Verb == fx.Destroy) && e.Cards.Pick == fx.All && e.Cards.Ref == "" && e.Cards.Filter.Called == "" {
		return fx.Unlimited, true
	}
	if e.Verb == fx.Move && e.Cards.Pick == fx.Top && e.To == fx.ToDiscard {
		e.Verb = fx.Discard
	}
	return fixedAmount(e)
}

// asksOnlyOfPlayer reports whether a test refers to the player of an effect, and not to its result.
func asksOnlyOfPlayer(e fx.Effect, test *fx.Condition) bool {
	used := reads(test)
	return e.Who != nil && used[e.Who.As] && !used[e.As] && (e.Cards == nil || !used[e.Cards.As])
}

func restatesRule(first, next fx.Modifier) bool {
	alike := first.Rule == next.Rule && first.Op == fx.Add && next.Op == fx.Add && reflect.DeepEqual(first.Cards, next.Cards)
	fixed := first.Amount.Measure == fx.Number && next.Amount.Measure == fx.Number
	grows := first.Amount.N*next.Amount.N > 0 && first.Amount.N != next.Amount.N
	return alike && fixed && grows && (includes(first.Who, next.Who) || next.If != nil && first.If == nil && samePlayer(first.Who, next.Who))
}

// restatesEvent tells "when you gain a Gem, gain two".
func restatesEvent(t *fx.Trigger) bool {
	n, fixed := fixedAmount(unwrap(t.Do))
	return fixed && n > 1 && !t.Instead && unwrap(phraseOfEvent[t.On.Kind]).Verb == t.Do[0].Verb && t.On.Who != nil && isYou(t.On.Who) && isYou(t.Do[0].Who)
}

// fixedAmount returns how many Gems, cards or AP an effect gives or takes, if that is a plain number.
func fixedAmount(e fx.Effect) (n int, fixed bool) {
	amount := orOne(e.Amount)
	switch e.Verb {
	case fx.GainGems, fx.LoseGems, fx.StealGems, fx.Draw, fx.GainAP, fx.LoseAP, fx.SkipTurn:
		fixed = true
	case fx.Discard, fx.Destroy:
		amount, fixed = orOne(e.Cards.Count), e.Cards.Pick != fx.All && !e.Cards.UpTo
	}
	return amount.N, fixed && amount.Measure == fx.Number
}

// includes reports whether a whole group may have the players of part among it.
func includes(whole, part *fx.Players) bool {
	if !several(whole) || restricted(whole) || whole.Except != nil {
		return false
	}
	return whole.Group == fx.Everyone || !isYou(part)
}

func samePlayer(first, next *fx.Players) bool {
	if isYou(first) || isYou(next) {
		return isYou(first) && isYou(next)
	}
	return next.Group == fx.Bound && (next.Ref == first.As || next.Ref == first.Ref) || reflect.DeepEqual(first, next)
}

// overlap reports whether two tests of one number can both hold, as "4 or more" and "6" can.
func overlap(a, b *fx.Condition) bool {
	plain := func(c *fx.Condition) bool { return c.Test == fx.Compare && c.Right.Measure == fx.Number }
	if !plain(a) || !plain(b) || !reflect.DeepEqual(a.Left, b.Left) {
		return false
	}
	edges := []int{a.Right.N - 1, a.Right.N, a.Right.N + 1, b.Right.N - 1, b.Right.N, b.Right.N + 1}
	return slices.ContainsFunc(edges, func(n int) bool { return a.Is.Holds(n, a.Right.N) && b.Is.Holds(n, b.Right.N) })
}
