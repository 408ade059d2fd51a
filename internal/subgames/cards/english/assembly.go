package english

import (
	"maps"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// An assembly puts a card's sentences together. A sentence that merely does
// something continues the ability or trigger before it, if there is one, and
// otherwise happens when the card is played.
type assembly struct {
	resolver
	program  fx.Program
	standing []*fx.Standing // a Thing's, one for each clause

	inAbility  *fx.Ability  // what the next sentence continues,
	inTrigger  *fx.Standing // if either is set
	playMemory memory       // what the pronouns of Program.Do meant when it was left
}

func newAssembly(thing bool) *assembly {
	return &assembly{resolver: resolver{thing: thing, plural: nameSet{}}}
}

// leave ends the current ability or trigger.
func (a *assembly) leave() {
	if a.inAbility == nil && a.inTrigger == nil {
		return
	}
	a.inAbility, a.inTrigger, a.nested, a.memory = nil, nil, false, a.playMemory
}

// afterLastCounter goes on from a sentence that removes a counter from this card.
func (a *assembly) afterLastCounter(named string, then effects) {
	removes := len(a.outcomes) > 0 && a.outcomes[len(a.outcomes)-1].verb == fx.RemoveCounters
	if !removes || !a.thing || named != "" && named != "counter" && named != a.counter {
		a.fail("Put this straight after the sentence that removes the counter.", "last")
		return
	}
	removed := atLeastOne(&fx.Amount{Measure: thatMany, Ref: string(fx.RemoveCounters)})
	a.effects(when(join(fx.And, removed, compare(countersOn(thisCard(), a.counter), fx.Equal, fx.N(0))), then), true)
}

// effects adds a sentence that does something. It follows if it began with "then".
func (a *assembly) effects(drafts effects, follows bool) {
	if a.thing && isStanding(drafts) {
		a.stand(drafts)
		return
	}
	extend := func(list effects) effects { return a.block(list, drafts) }
	switch list := a.program.Do; {
	case a.inAbility != nil && a.inAbility.Do == nil && len(drafts) == 1 && drafts[0].Verb == fx.If && drafts[0].If.Test == fx.Done:
		a.inAbility.Do = a.block(nil, drafts[0].Do) // "You may pay 2 AP. If you do, …"
	case a.inAbility != nil:
		a.inAbility.Do = extend(a.inAbility.Do)
	case a.inTrigger != nil:
		a.extendTriggers(a.inTrigger, extend)
	case follows && len(list) > 0 && list[len(list)-1].Verb == fx.Lasting && len(list[len(list)-1].Standing.Triggers) > 0:
		a.extendTriggers(list[len(list)-1].Standing, extend)
	default:
		a.program.Do = extend(list)
	}
}

func (a *assembly) onPlay(drafts effects) {
	a.leave()
	a.it = a.antecedent(fx.This)
	a.program.Do = a.block(a.program.Do, drafts)
}

// stand adds a Thing's standing text. Whatever it picks is picked on play.
func (a *assembly) stand(drafts effects) {
	a.leave()
	a.playMemory, a.open = a.memory, true
	if a.it != nil && a.it.zone != fx.InPlay { // standing text does not hark back to a card that was drawn
		a.it, a.that = nil, nil
	}
	for _, e := range a.block(nil, drafts) {
		if e.Verb != fx.Lasting {
			a.program.Do = append(a.program.Do, e)
			continue
		}
		a.standing = append(a.standing, e.Standing)
		if len(e.Standing.Triggers) > 0 {
			a.inTrigger = e.Standing
		}
	}
	a.open, a.nested = false, a.inTrigger != nil
}

func (a *assembly) ability(draft fx.Ability) {
	a.leave()
	a.playMemory, a.memory, a.nested = a.memory, memory{}, true
	draft.Cost = a.payment(draft.Cost)
	draft.Do = a.block(nil, draft.Do)
	a.program.Abilities = append(a.program.Abilities, draft)
	a.inAbility = &a.program.Abilities[len(a.program.Abilities)-1]
}

func (a *assembly) payment(drafts effects) effects {
	cost := a.block(nil, drafts)
	if len(cost) > 0 && !payable(cost) {
		a.fail("A cost must be something of your own, with no target.")
	}
	for _, e := range cost {
		if e.Verb == fx.Destroy && e.Cards.Ref == "" && e.Cards.Of == nil {
			e.Cards.Of = you() // nobody pays with another's Thing
		}
	}
	return cost
}

func (a *assembly) limit(to fx.Ability) {
	switch {
	case a.inAbility != nil:
		a.inAbility.PerTurn, a.inAbility.PerBattle = max(a.inAbility.PerTurn, to.PerTurn), max(a.inAbility.PerBattle, to.PerBattle)
	case a.inTrigger != nil && len(a.inTrigger.Triggers) == 1 && to.PerBattle <= 1:
		t := &a.inTrigger.Triggers[0]
		t.PerTurn, t.Once = max(t.PerTurn, to.PerTurn), t.Once || to.PerBattle == 1
	default:
		a.fail("A limit must come straight after the ability or trigger that it limits.", "once", "twice", "times")
	}
}

// whenSpent adds "When it has no Ticks left, …" to the one ability or trigger that removes them.
func (a *assembly) whenSpent(drafts effects) {
	removes := func(e *fx.Effect) bool { return e.Verb == fx.RemoveCounters }
	here := len(gather(a.inAbility, removes)) + len(gather(a.inTrigger, removes))
	if here == 0 || here < len(gather(a.program, removes))+len(gather(a.standing, removes)) {
		a.fail("Put this straight after the one ability or trigger that removes the counters.", "no", "last", "out")
	}
	a.it, a.that = a.antecedent(fx.This), nil
	a.effects(drafts, false)
}

func (a *assembly) usableIf(draft *fx.Condition) {
	if a.inAbility == nil {
		a.fail("This must come straight after an ability. For the card itself, write “Play this only if …”.", "use", "activate")
		return
	}
	a.inAbility.Requires = join(fx.And, a.inAbility.Requires, a.test(draft))
}

func (a *assembly) requires(draft *fx.Condition) {
	a.program.Requires = join(fx.And, a.program.Requires, a.test(draft))
}

// test resolves a condition that is tested before anything has been chosen.
func (a *assembly) test(draft *fx.Condition) (c *fx.Condition) {
	a.beforePlay(func() { c = a.condition(draft) })
	return c
}

func (a *assembly) price(draft fx.Modifier) {
	a.beforePlay(func() { a.program.Price = append(a.program.Price, a.modifier(draft)) })
}

func (a *assembly) beforePlay(resolve func()) {
	remembered := a.memory
	a.memory = memory{}
	if chosen := a.withChoices(func() effects { resolve(); return nil }); len(chosen) > 0 {
		a.fail("This is worked out before any target is chosen. Write “an opponent” or “each opponent”.", "target")
	}
	a.memory = remembered
}

func (a *assembly) cost(drafts effects) {
	a.leave()
	a.program.Cost = append(a.program.Cost, a.payment(drafts)...)
}

func (a *assembly) faceDown() {
	if !a.thing {
		a.fail("Only a Thing can lie face down: an Action is discarded once it resolves (B4).", "face", "trap")
	}
	a.program.FaceDown = true
}

// springs reports whether anything could turn the card face up.
func (a *assembly) springs() bool {
	return len(a.program.Abilities) > 0 || slices.ContainsFunc(a.standing, func(s *fx.Standing) bool { return len(s.Triggers) > 0 })
}

// assembled returns the program so far, and whether all its names are in scope.
func (a *assembly) assembled() (fx.Program, bool) {
	p := a.program
	p.Do = slices.Clone(p.Do)
	chosenOnPlay := binds(slices.Concat(p.Cost, p.Do))
	for _, s := range a.standing {
		if reads(s).meets(chosenOnPlay) {
			p.Do = append(p.Do, fx.Effect{Verb: fx.Lasting, Standing: s, Until: &fx.Duration{Span: fx.WhileInPlay}})
			continue
		}
		p.Standing.Triggers = append(p.Standing.Triggers, s.Triggers...)
		p.Standing.Modifiers = append(p.Standing.Modifiers, s.Modifiers...)
		p.Standing.Bans = append(p.Standing.Bans, s.Bans...)
	}
	known := engineNames()
	ok := inScope(slices.Concat(p.Cost, p.Do), maps.Clone(known)) && standingInScope(p.Standing, known)
	for _, ability := range p.Abilities {
		ok = ok && inScope(slices.Concat(ability.Cost, ability.Do), maps.Clone(known))
	}
	return p, ok
}
