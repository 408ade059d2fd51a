package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// A sequel is a sentence that belongs with the effect before it: "If e can't, …",
// "Otherwise, …", "If there's a tie, …".

// attach adds effects to a list. They go inside its last effect if they speak of
// something that exists only there, such as the one opponent of "each opponent".
func (r *resolver) attach(list, sequel effects, inTrigger bool) effects {
	if len(list) == 0 || len(sequel) == 0 {
		return append(list, sequel...)
	}
	before, next := lastOf(list), lastOf(sequel)
	twoBranches := before.Verb == fx.If && next.Verb == fx.If && !testsDone(next.If)
	if twoBranches && !reads(next.If).meets(binds(before.Do)) {
		list = sharePicks(list, reads(sequel))
	}
	last := &list[len(list)-1]
	if r.isPerPlayer(*last, sequel) {
		r.checkShare(*last, sequel)
		*last = r.distribute(*last)
	}
	if !belongsInside(*last, sequel, inTrigger) {
		return append(list, sequel...)
	}
	if last.Verb == fx.ForEach && slices.ContainsFunc(sequel, func(e fx.Effect) bool { return several(e.Who) }) {
		r.fail("It is not clear which player's cards or number this means.")
	}
	if last.Verb != fx.Lasting {
		last.Do = r.attach(last.Do, sequel, inTrigger)
		return list
	}
	r.extendTriggers(last.Standing, func(do effects) effects { return r.attach(do, sequel, true) })
	return list
}

// deniesTest tells the "If you don't" of "If you control a Rock, …. If you don't, …"
// from the one that asks whether something was done.
func deniesTest(list effects, draft fx.Effect) bool {
	if len(list) == 0 || draft.Verb != fx.If || draft.If.Test != fx.Not || !testsDone(draft.If) {
		return false
	}
	last := list[len(list)-1]
	offers := slices.ContainsFunc(last.Do, func(e fx.Effect) bool { return e.Verb == fx.May })
	return last.Verb == fx.If && !testsDone(last.If) && !offers && draft.If.Is != cannot
}

// sharePicks moves the picks that another branch needs out of the list's last
// effect: "On 1, target opponent discards a card. On 2, e loses a Gem."
func sharePicks(list effects, used nameSet) effects {
	branch := list[len(list)-1]
	var shared, kept effects
	for _, e := range branch.Do {
		if e.Verb == fx.Choose && binds(e).meets(used) {
			shared = append(shared, e)
			continue
		}
		choices, rest := lift(e, used)
		shared, kept = append(shared, choices...), append(kept, rest)
	}
	branch.Do = kept
	return slices.Concat(list[:len(list)-1], shared, do(branch))
}

// extendTriggers changes the body that the triggers of one sentence share.
func (r *resolver) extendTriggers(s *fx.Standing, extend func(effects) effects) {
	body := extend(s.Triggers[0].Do)
	for i := range s.Triggers {
		s.Triggers[i].Do = body
	}
}

// isPerPlayer reports whether a sequel is about each of last's several players by emself.
func (r *resolver) isPerPlayer(last fx.Effect, sequel effects) bool {
	undivided := []fx.Verb{fx.ForEach, fx.Lasting, fx.PassHands, fx.ChooseNumber, fx.Vote}
	if !r.isPlural(last.Who) || slices.Contains(undivided, last.Verb) || r.comparesCards(sequel) {
		return false
	}
	player := either(last.Who.As != "", last.Who.As, last.Who.Ref)
	total := func(a *fx.Amount) bool { return a.Ref != "" && a.Ref == last.As && a.Who == nil }
	theirDraws := last.Verb == fx.Draw && len(gather(sequel, func(c *fx.Cards) bool { return c.Ref == last.As })) > 0
	theirCards := theirDraws || last.Cards != nil && reads(sequel)[last.Cards.As]
	next := sequel[len(sequel)-1]
	if next.Verb == fx.If {
		alone := func(a *fx.Amount) bool {
			ofPlayer := a.Who != nil && a.Who.Ref == player
			ofPlayersCards := a.Cards != nil && a.Cards.Of != nil && a.Cards.Of.Ref == player
			return total(a) || a.Measure != fx.PlayerCount && (ofPlayer || ofPlayersCards)
		}
		return testsDone(next.If) || theirCards || len(gather(next.If, alone)) > 0
	}
	return theirCards || reads(sequel)[player] && len(gather(sequel, total)) > 0
}

// distribute turns an effect on several players into a loop over them.
func (r *resolver) distribute(e fx.Effect) fx.Effect {
	who := *e.Who
	loop := fx.Effect{Verb: fx.ForEach, Who: &who, As: either(who.As != "", who.As, who.Ref)}
	who.As, e.Who = "", boundTo(loop.As)
	r.plural[loop.As], r.rollers = false, nil
	loop.Do = do(e)
	return loop
}

func belongsInside(last fx.Effect, sequel effects, inTrigger bool) bool {
	used, next := reads(sequel), sequel[len(sequel)-1]
	asksIfDone := next.Verb == fx.If && testsDone(next.If)
	switch last.Verb {
	case fx.ForEach:
		return asksIfDone || used[last.As] || used.meets(binds(last.Do))
	case fx.Repeat:
		return next.Verb == fx.If && (asksIfDone || used.meets(binds(last.Do)))
	case fx.If:
		offers := lastOf(last.Do).Verb == fx.May
		return last.Else == nil && (asksIfDone && (offers || !testsDone(last.If)) || used.meets(binds(last.Do)))
	case fx.May:
		return !asksIfDone && used.meets(binds(last.Do))
	case fx.Lasting:
		ofEvent := !inTrigger && (used[fx.EventSubject] || used[fx.Cause])
		return len(last.Standing.Triggers) > 0 && (asksIfDone || ofEvent || used.meets(binds(last.Standing)))
	}
	return false
}

// innermost applies a sequel to the list that holds the effect it is about,
// looking inside loops and triggers.
func (r *resolver) innermost(list effects, apply func(effects) effects) effects {
	if len(list) > 0 {
		switch last := &list[len(list)-1]; {
		case last.Verb == fx.ForEach || last.Verb == fx.Repeat:
			last.Do = r.innermost(last.Do, apply)
			return list
		case setsTrigger(*last):
			r.extendTriggers(last.Standing, func(do effects) effects { return r.innermost(do, apply) })
			return list
		}
	}
	return apply(list)
}

func (r *resolver) otherwise(list effects, draft fx.Effect) effects {
	return r.innermost(list, func(list effects) effects {
		if r.it != nil && r.it.ref == fx.This {
			r.it = r.antecedent(fx.This) // wherever the other branch would have sent it
		}
		then := r.block(nil, draft.Do)
		if last := lastOf(list); last.Verb != fx.If && last.Verb != fx.May || last.Else != nil {
			r.fail("“Otherwise” must come straight after an “if” or a “may”.", "otherwise", "else", "not")
			return list
		}
		if inner := list[len(list)-1].Do; slices.ContainsFunc(inner, func(e fx.Effect) bool { return e.Verb == fx.If && !testsDone(e.If) }) {
			r.fail("It is not clear which “if” this belongs to. Spell the test out.", "otherwise", "else", "not")
		}
		if r.thing && !r.nested && slices.ContainsFunc(lastOf(list).Do, func(e fx.Effect) bool { return e.Until != nil && e.Until.Span == fx.WhileInPlay }) {
			r.fail("Put the time first: “At the start of your turn, if …. Otherwise, ….”", "otherwise", "else", "not")
		}
		tests := slices.Clone(list)
		list = sharePicks(list, reads(then))
		last := &list[len(list)-1]
		// After a table of results, it means none of them.
		earlier := false
		test := last.If
		for _, e := range slices.Backward(tests[:len(tests)-1]) {
			if test == nil || e.Verb != fx.Choose && (e.Verb != fx.If || !reads(e.If).meets(reads(last.If))) {
				break
			}
			test, earlier = join(fx.Or, e.If, test), earlier || e.Verb == fx.If
		}
		if earlier {
			return append(list, when(not(test), then)...)
		}
		last.Else = then
		return list
	})
}

// lift takes an effect's picks out into effects before it, so that other branches can refer to them.
func lift(e fx.Effect, used nameSet) (choices effects, lifted fx.Effect) {
	if e.Who != nil && used[e.Who.As] {
		choices = append(choices, fx.Effect{Verb: fx.Choose, Who: e.Who})
		e.Who = boundTo(e.Who.As)
	}
	if e.Cards != nil && used[e.Cards.As] {
		choices = append(choices, fx.Effect{Verb: fx.Choose, Who: e.Who, Cards: e.Cards})
		e.Cards = &fx.Cards{Ref: e.Cards.As}
	}
	return choices, e
}

func (r *resolver) instead(list effects, draft fx.Effect) effects {
	return r.innermost(list, func(list effects) effects {
		const unclear = "It is not clear what this replaces. Write “If …, …. Otherwise, ….”"
		if len(list) == 0 {
			r.fail(unclear, "instead")
			return list
		}
		last, earlier := list[len(list)-1], list[:len(list)-1]
		if last.Verb == fx.Roll && r.trigger != nil && r.trigger.Instead { // what it replaces is the event
			return r.block(list, when(draft.If, replacing(draft.Do)))
		}
		if r.it != nil && last.Cards != nil && r.it.ref == last.Cards.As { // the cards have not moved after all
			r.mention(&mention{ref: r.it.ref, zone: last.Cards.Zone, holder: last.Cards.Of}, false)
		}
		swap := fx.Effect{Verb: fx.If}
		chosen := r.withChoices(func() effects { swap.If = r.condition(draft.If); return nil })
		swap.Do = r.block(nil, draft.Do)
		used := reads(swap)
		if draft.Amount != nil && last.Who != nil && last.Who.Pick != fx.All {
			used[last.Who.As] = true
		}
		choices, usual := lift(last, used)
		if draft.Amount != nil {
			swap.Do = do(r.renumbered(usual, draft.Amount))
		}
		alone := !slices.ContainsFunc(earlier, func(e fx.Effect) bool { return e.Verb != fx.Choose && e.Verb != fx.Roll })
		alike := len(swap.Do) > 0 && swap.Do[len(swap.Do)-1].Verb == last.Verb
		perPlayer := r.isPlural(usual.Who) && reads(swap.If)[usual.Who.Ref]
		needsResult := last.Verb == fx.Roll || used[last.As]
		if !alone && !alike || needsResult || perPlayer {
			r.fail(unclear, "instead")
		}
		swap.Else = do(usual)
		return slices.Concat(earlier, choices, chosen, do(swap))
	})
}

// renumbered is the same effect with another number: "draw a card, or two if …".
func (r *resolver) renumbered(e fx.Effect, n *fx.Amount) fx.Effect {
	switch {
	case e.Cards != nil && e.Cards.Pick != fx.All:
		e.Cards = new(*e.Cards)
		e.Cards.Count = n
	case e.Cards == nil && e.As != "" || e.Verb == fx.GainAP || e.Verb == fx.LoseAP:
		e.Amount = n
	default:
		r.fail("Spell out what happens in each case.", "or")
	}
	return e
}

func (r *resolver) unless(draft fx.Effect) effects {
	threat := r.block(nil, draft.Do)
	if len(threat) == 1 && threat[0].Verb != fx.ForEach && r.isPlural(threat[0].Who) && !isYou(draft.Who) {
		threat[0] = r.distribute(threat[0])
	}
	offer := func(threat effects) effects {
		first := slices.IndexFunc(threat, func(e fx.Effect) bool { return e.Verb != fx.Choose })
		way := r.clause(draft.Who, do(fx.Effect{Verb: fx.May, Do: draft.Else}))
		if first < 0 || way[len(way)-1].Verb != fx.May {
			r.fail("“Unless” needs one player who can avoid it.", "unless")
			return threat
		}
		choices, head := lift(threat[first], reads(way))
		way[len(way)-1].Else = append(do(head), threat[first+1:]...)
		return slices.Concat(threat[:first], choices, way)
	}
	if len(threat) == 1 && threat[0].Verb == fx.ForEach && !isYou(draft.Who) {
		threat[0].Do = offer(threat[0].Do)
		return threat
	}
	return offer(threat)
}

func (r *resolver) tie(list effects, draft fx.Effect) effects {
	if who := lastOf(list).Who; who == nil || who.Most == nil && who.Fewest == nil {
		r.fail("A tie must come straight after “the most” or “the fewest”.", "tie", "ties", "tied")
		return list
	}
	last := &list[len(list)-1]
	tied := *last.Who
	if rank := either(tied.Most != nil, tied.Most, tied.Fewest); rank.Measure == fx.Outcome {
		tied.Where = nil // "rolls lower" alone leaves out a tie
	}
	last.Who = &tied
	if draft.Who == nil {
		contenders := tied
		contenders.As, contenders.Pick = "", fx.All
		*last = when(compare(playerCount(&contenders), fx.Equal, fx.N(1)), do(*last))[0]
		return list
	}
	tied.Pick = draft.Who.Pick
	for _, inner := range gather(last.Do, func(p *fx.Players) bool { return p.Most != nil || p.Fewest != nil }) {
		if inner != lastOf(last.Do).Who {
			r.fail("It is not clear which tie this settles.", "tie", "ties", "tied")
		}
		inner.Pick = draft.Who.Pick
	}
	if earlier := lastOf(list[:len(list)-1]); earlier.Verb == fx.Choose && earlier.Who != nil && restricted(earlier.Who) && reads(last.Do)[earlier.Who.As] {
		earlier.Who.Pick = draft.Who.Pick // rankFirst took it out of the loop
	}
	same := draft.Do
	repeatsLast := len(same) == 1 && same[0].Verb == last.Verb && isOne(same[0].Amount) && isOne(last.Amount)
	if same != nil && !repeatsLast {
		r.fail("Tied players can all do the same thing: write “If there's a tie, they all do.”", "tie", "tied")
	}
	return list
}
