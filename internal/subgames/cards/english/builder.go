package english

import (
	"maps"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// A builder puts a card's sentences together. A sentence that merely does
// something continues the ability or trigger before it, if there is one, and
// otherwise happens when the card is played.
type builder struct {
	resolver
	program  fx.Program
	standing []*fx.Standing // a Thing's, one for each clause
	// saidOnPlay is how many of Program.Do the text has tied to the playing of the card.
	saidOnPlay int

	inAbility     *fx.Ability  // what the next sentence continues,
	inTrigger     *fx.Standing // if either is set
	playReferents referents    // what the pronouns of Program.Do meant when it was left

	everyone bool     // the card's "you" is each player
	unpriced bool     // inAbility is limited to once a turn only for want of a cost
	flavour  []string // what was skipped
}

func newBuilder(thing bool) *builder {
	return &builder{resolver: resolver{thing: thing, plural: nameSet{}}}
}

// endBlock ends the current ability or trigger.
func (a *builder) endBlock() {
	if a.inAbility == nil && a.inTrigger == nil {
		return
	}
	a.inAbility, a.inTrigger, a.nested, a.referents = nil, nil, false, a.playReferents
}

// afterLastCounter goes on from a sentence that removes a counter from this card.
func (a *builder) afterLastCounter(named string, then effects) {
	removes := len(a.outcomes) > 0 && a.outcomes[len(a.outcomes)-1].verb == fx.RemoveCounters
	otherKind := named != "" && named != "counter" && named != a.counter
	if !removes || !a.thing || otherKind {
		a.fail("Put this straight after the sentence that removes the counter.", "last")
		return
	}
	removed := atLeastOne(&fx.Amount{Measure: thatMany, Ref: string(fx.RemoveCounters)})
	a.effects(when(join(fx.And, removed, compare(countersOn(thisCard(), a.counter), fx.Equal, fx.N(0))), then), true)
}

// effects adds a sentence that does something. It follows if it began with "then".
func (a *builder) effects(drafts effects, follows bool) {
	if a.everyone && a.inAbility == nil || a.everyone && isStanding(drafts) {
		drafts = a.forEveryone(drafts)
	}
	if a.thing && isStanding(drafts) {
		a.addStanding(drafts)
		return
	}
	extend := func(list effects) effects { return a.block(list, drafts) }
	ifDone := len(drafts) == 1 && drafts[0].Verb == fx.If && drafts[0].If.Test == fx.Done
	switch list := a.program.Do; {
	case a.inAbility != nil && a.inAbility.Do == nil && ifDone:
		a.inAbility.Do = a.block(nil, drafts[0].Do) // "You may pay 2 AP. If you do, …"
	case a.inAbility != nil:
		a.inAbility.Do = extend(a.inAbility.Do)
	case a.inTrigger != nil:
		a.extendTriggers(a.inTrigger, extend)
	case follows && setsTrigger(lastOf(list)) && lastOf(list).Until != nil && lastOf(list).Until.Turns > 1:
		a.afterLastTurn(lastOf(list), drafts)
	case follows && setsTrigger(lastOf(list)):
		a.extendTriggers(list[len(list)-1].Standing, extend)
	case a.thing && !follows && unwrap(drafts).Verb == fx.May && a.onlyPlaced():
		a.fail("Say when: “When you play this, you may …”, or “Once per turn, you may …”.", "may", "can")
	default:
		_, opensWithTest := asStandingTest(lastOf(list))
		if a.program.Do = extend(list); follows && (!opensWithTest || len(list) > 1) {
			a.saidOnPlay = len(a.program.Do)
		}
	}
}

// onlyPlaced reports whether a Thing's text has so far said at most where it goes. A "may" that
// follows could then be offered once, as the Thing is played, or for as long as it is in play.
func (a *builder) onlyPlaced() bool {
	places := func(e fx.Effect) bool { return e.Verb == fx.Attach || e.Verb == fx.Control && e.Cards.Ref == fx.This }
	acts := func(e fx.Effect) bool { return !places(e) && e.Verb != fx.Choose }
	return !slices.ContainsFunc(a.program.Do, acts) && (a.saidOnPlay == 0 || slices.ContainsFunc(a.program.Do, places))
}

func (a *builder) onPlay(drafts effects) {
	a.endBlock()
	a.it = a.antecedent(fx.This)
	a.program.Do = a.block(a.program.Do, drafts)
	a.saidOnPlay = len(a.program.Do)
}

// addStanding adds a Thing's standing text. Whatever it picks is picked on play.
func (a *builder) addStanding(drafts effects) {
	a.endBlock()
	a.playReferents, a.inStanding = a.referents, true
	if a.it != nil && a.it.zone != fx.InPlay && a.it.zone != fx.Aside { // standing text does not refer back to a card that was drawn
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
	a.inStanding, a.nested = false, a.inTrigger != nil
}

func (a *builder) ability(draft fx.Ability) {
	draft = withPayments(draft)
	if draft.Anyone = draft.Anyone || a.everyone; draft.Anyone {
		draft = a.forAnyUser(draft)
	}
	a.endBlock()
	a.unpriced = false
	a.playReferents, a.referents, a.nested = a.referents, referents{}, true
	draft.Cost = a.payment(draft.Cost)
	draft.Do = a.block(nil, draft.Do)
	a.program.Abilities = append(a.program.Abilities, draft)
	a.inAbility = &a.program.Abilities[len(a.program.Abilities)-1]
}

func (a *builder) payment(drafts effects) effects {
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

func (a *builder) limit(to fx.Ability) {
	switch {
	case a.inAbility != nil:
		a.unpriced = false
		a.inAbility.PerTurn, a.inAbility.PerBattle = max(a.inAbility.PerTurn, to.PerTurn), max(a.inAbility.PerBattle, to.PerBattle)
	case a.inTrigger != nil && len(a.inTrigger.Triggers) == 1 && to.PerBattle <= 1:
		t := &a.inTrigger.Triggers[0]
		t.PerTurn, t.Once = max(t.PerTurn, to.PerTurn), t.Once || to.PerBattle == 1
	default:
		a.fail("A limit must come straight after the ability or trigger that it limits.", "once", "twice", "times")
	}
}

// priceAbility gives its AP to an ability that has none yet.
func (a *builder) priceAbility(ap int) {
	if a.inAbility == nil || a.inAbility.AP > 0 {
		a.fail("A cost must come straight after the ability that it is for.", "ap")
		return
	}
	a.inAbility.AP, a.inAbility.PerTurn = ap, either(a.unpriced, 0, a.inAbility.PerTurn)
}

// breakTies says who picks among the cards that tie for a rank: you, or whoever has them.
func (a *builder) breakTies(yours bool) {
	tied := func(c *fx.Cards) bool { return ranked(c) && c.Pick == fx.Chosen }
	picks := append(gather(a.program, tied), gather(a.standing, tied)...)
	if len(picks) != 1 || !yours && (picks[0].Of == nil || several(picks[0].Of)) {
		a.fail("It is not clear who breaks which tie.", "tie", "tied")
		return
	}
	picks[0].By = either(yours, you(), picks[0].Of)
}

// whenNoCountersLeft adds "When it has no Ticks left, …" to the one ability or trigger that removes them.
func (a *builder) whenNoCountersLeft(drafts effects) {
	removes := func(e *fx.Effect) bool { return e.Verb == fx.RemoveCounters }
	here := len(gather(a.inAbility, removes)) + len(gather(a.inTrigger, removes))
	if here == 0 || here < len(gather(a.program, removes))+len(gather(a.standing, removes)) {
		a.fail("Put this straight after the one ability or trigger that removes the counters.", "no", "last", "out")
	}
	a.it, a.that = a.antecedent(fx.This), nil
	a.effects(drafts, false)
}

func (a *builder) usableIf(draft *fx.Condition) {
	if a.inAbility == nil {
		a.fail("This must come straight after an ability. For the card itself, write “Play this only if …”.", "use", "activate")
		return
	}
	a.inAbility.Requires = join(fx.And, a.inAbility.Requires, a.test(draft))
}

func (a *builder) requires(draft *fx.Condition) {
	a.program.Requires = join(fx.And, a.program.Requires, a.test(draft))
}

// test resolves a condition that is tested before anything has been chosen.
func (a *builder) test(draft *fx.Condition) (c *fx.Condition) {
	a.beforePlay(func() { c = a.condition(draft) })
	return c
}

func (a *builder) price(draft fx.Modifier) {
	a.beforePlay(func() { a.program.Price = append(a.program.Price, a.modifier(draft)) })
}

func (a *builder) beforePlay(resolve func()) {
	remembered := a.referents
	a.referents = referents{}
	if chosen := a.withChoices(func() effects { resolve(); return nil }); len(chosen) > 0 {
		a.fail("This is worked out before any target is chosen. Write “an opponent” or “each opponent”.", "target")
	}
	a.referents = remembered
}

func (a *builder) cost(drafts effects) {
	a.endBlock()
	a.program.Cost = append(a.program.Cost, a.payment(drafts)...)
}

func (a *builder) faceDown() {
	if !a.thing {
		a.fail("Only a Thing can lie face down: an Action is discarded once it resolves (B4).", "face", "trap")
	}
	a.program.FaceDown = true
}

// canTurnUp reports whether anything could turn the card face up.
func (a *builder) canTurnUp() bool {
	return len(a.program.Abilities) > 0 || slices.ContainsFunc(a.standing, func(s *fx.Standing) bool { return len(s.Triggers) > 0 })
}

// built returns the program so far, and whether all its names are in scope.
func (a *builder) built() (fx.Program, bool) {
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
