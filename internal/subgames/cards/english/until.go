package english

import (
	"reflect"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// Some instructions go on until something turns up.

var sought = define[*fx.Cards]("sought", "a card")

func untilWords() {
	sought.on("(<count>|another) <class> | 1 [that is] <qualifiers>", func(m *match) *fx.Cards {
		c := merge(m, class.of(m), qualifiers.of(m))
		m.require(c.Zone == "" && c.Ref == "" && c.Of == nil && c.Pick == fx.All && !ranked(c) && !isAnyCard(&fx.Cards{Filter: c.Filter}))
		return &fx.Cards{Filter: c.Filter, Count: count.of(m)}
	})
	sought.on("<cards>", func(m *match) *fx.Cards {
		m.require(cards.of(m).Filter.Called == fx.NamedCard && cards.of(m).Zone == "")
		return &fx.Cards{Filter: cards.of(m).Filter}
	})
	const turnUp = "(reveal|(turn|flip) [over|up]|discard|mill|keep (revealing|(turning|flipping) [over|up]|discarding))"
	const found = " until ((you|<e>) (reveal|find|hit|get|see|reach|discard|mill|draw|turn (up|over)|flip) <sought>|<sought> (is (revealed|found|discarded)|(turn|come|show) up|appear))"
	action.on(turnUp+" card [one (at a time|by one)] [(from|off|off of) [the top of] <zone>] [one (at a time|by one)]"+found, turnUpUntil)
	action.on("(draw|keep drawing) [card] [one (at a time|by one)]"+found, func(m *match) effects {
		m.require(isOne(sought.of(m).Count) && !anyIs(m.tokens[m.to:], "them those rest other others many each way"))
		missed := not(atLeastOne(cardCount(&fx.Cards{Ref: thatCard, Filter: sought.of(m).Filter})))
		draws := looping(fx.Effect{Verb: fx.Draw}, join(fx.And, done(), missed), 0)
		if anyIs(m.tokens[m.to:], "it its that") { // the deck may run out first, and then there is no "it"
			draws = append(draws, fx.Effect{Verb: fx.Choose, Cards: &fx.Cards{Ref: thatCard, Filter: sought.of(m).Filter, Pick: fx.Top}})
		}
		return draws
	})
	action.on("((flip|toss) (a coin|coins)|keep flipping [a coin|coins]) until ((you|<e>) (get|flip|hit)|it (come up|land [on])) [a] (heads|tails)", func(m *match) effects {
		goOn := either(m.said("heads"), 2, 1)
		return looping(fx.Effect{Verb: fx.Roll, Sides: 2, Amount: fx.N(1)}, compare(&fx.Amount{Measure: theRoll, N: 2}, fx.Equal, fx.N(goOn)), goOn)
	})
	action.is("repeat [this [process]|the process] | start (again|over)", do(fx.Effect{Verb: fx.Again}))
	action.is("(roll|flip) [it] again | reroll | re roll", do(fx.Effect{Verb: fx.Again, Counter: fromTheRoll}))
	sentence.is("(reroll|re roll) [any|all|on] ties | ties (is (rerolled|re rolled)|reroll|roll again) | (if there is a tie|if tied|(on|in) a tie) [,] [you both|both] (reroll|re roll|roll again)", (*builder).rerollTies)
	action.on("shuffle <cards> back [in]", func(m *match) effects {
		m.require(cards.of(m).Ref != "" && cards.of(m).Ref != fx.This && m.follows("deck") && !m.follows("'s"))
		return effects{{Verb: fx.Move, Cards: cards.of(m), To: fx.ToDeckTop}, {Verb: fx.Shuffle}}
	})
}

// fromTheRoll, as the Counter of an Again in a draft, says that only the roll and its results are repeated.
const fromTheRoll = "?roll"

// turnUpUntil singles out the cards that were sought, if the text goes on to tell them from the rest.
func turnUpUntil(m *match) effects {
	pile := either(m.said("zone"), zone.of(m), &fx.Cards{Zone: fx.Deck, Of: group(theDoer)})
	m.require(pile.Zone == fx.Deck && !several(pile.Of))
	discards := m.at(m.from).isAny("discard mill") || m.said("discarding")
	m.require(m.said("zone") || !discards || m.said("mill"))
	counted := merge(m, pile, sought.of(m), &fx.Cards{Pick: fx.Through})
	turned := either(discards, fx.Effect{Verb: fx.Move, To: fx.ToDiscard, Cards: counted}, fx.Effect{Verb: fx.Reveal, Cards: counted})

	rest := m.tokens[m.to:]
	if !anyIs(rest, "it its rest other that thing action") {
		return do(turned)
	}
	speaksOfAll := anyIs(rest, "them those these") || slices.ContainsFunc(rest, func(t token) bool { return t.word == "cards" }) && m.hasPair("the", "revealed discarded cards")
	m.requireOrAdvise(!isOne(counted.Count) || !speaksOfAll, "It is not clear which cards are meant next. Write “it” for the one found, and “the rest”.")
	return effects{turned, {Verb: fx.Choose, Cards: &fx.Cards{Ref: ofThem, Filter: counted.Filter, Pick: fx.Top, Count: counted.Count}}}
}

// looping repeats an effect while a test holds. For coins, face is the one that keeps it going.
func looping(e fx.Effect, while *fx.Condition, face int) effects {
	return do(fx.Effect{Verb: fx.Loop, Sides: face, Do: append(do(e), when(while, do(fx.Effect{Verb: fx.Again}))...)})
}

// loop leaves no number for later text but that of its repeats, as the others would be those of the last time round.
func (r *resolver) loop(draft fx.Effect) effects {
	e := fx.Effect{Verb: fx.Loop, Do: r.block(nil, draft.Do), As: r.newName("n")}
	r.outcomes, r.rollers = nil, nil
	r.roll = outcome{verb: fx.Loop, dice: draft.Sides}
	r.repeats = &fx.Amount{Measure: fx.Outcome, Ref: e.As}
	return do(e)
}

// streak resolves "for each heads", after coins were flipped until tails.
func (r *resolver) streak(draft *fx.Amount) *fx.Amount {
	if draft.N != r.roll.dice {
		r.fail("The flipping stops at the first of those, so there is just one.", "head", "tail")
	}
	return new(*r.repeats)
}

// rerollTies has everyone roll again until one player alone has each rank that the text asks for.
func (a *builder) rerollTies() {
	list := &a.program.Do
	if a.inAbility != nil {
		list = &a.inAbility.Do
	}
	at := slices.IndexFunc(*list, func(e fx.Effect) bool { return e.Verb == fx.Roll && e.As != "" && e.Who != nil && e.Who.Pick == fx.All })
	var tied *fx.Condition
	if at >= 0 && a.inTrigger == nil {
		byRoll := func(p *fx.Players) bool {
			return p.Pick == fx.All && reads([]*fx.Amount{p.Most, p.Fewest})[(*list)[at].As]
		}
		for _, rank := range gather((*list)[at+1:], byRoll) {
			if rank.Where == nil {
				leaders := *rank
				leaders.As = ""
				tied = join(fx.Or, tied, compare(playerCount(&leaders), fx.Greater, fx.N(1)))
			}
		}
	}
	if tied == nil {
		a.fail("Put this after a roll by several players, of whom the highest or the lowest is picked out.", "tie", "tied")
		return
	}
	(*list)[at] = fx.Effect{Verb: fx.Loop, Do: append(do((*list)[at]), when(tied, do(fx.Effect{Verb: fx.Again}))...)}
}

// settleLoops puts a Loop round what each "repeat this" or "roll again" repeats. It returns why not, if that is in doubt.
func settleLoops(p *fx.Program) (reason string) {
	lists := []*effects{&p.Do}
	for _, a := range gather(p, every[fx.Ability]) {
		lists = append(lists, &a.Do)
	}
	for _, t := range gather(p, every[fx.Trigger]) {
		lists = append(lists, &t.Do)
	}
	for _, list := range slices.Backward(lists) {
		at := slices.IndexFunc(*list, func(e fx.Effect) bool { return len(looseAgains(&e)) > 0 })
		if at < 0 {
			continue
		}
		if *list = looped(*list, at); *list == nil {
			return "It is not clear what is repeated, or when that stops. Write one step and its test, as in “Flip a coin. On heads, draw a card and flip again.”"
		}
	}
	for _, e := range gather(p, func(e *fx.Effect) bool { return e.Verb == fx.Again }) {
		e.Counter = ""
	}
	return ""
}

// looseAgains returns each Again of an effect that is in no Loop, and in no trigger.
func looseAgains(e *fx.Effect) (found []*fx.Effect) {
	switch e.Verb {
	case fx.Again:
		return []*fx.Effect{e}
	case fx.Loop:
		return nil
	}
	inner := slices.Concat(e.Do, e.Else)
	for _, o := range e.Options {
		inner = append(inner, o.Do...)
	}
	for i := range inner {
		found = append(found, looseAgains(&inner[i])...)
	}
	return found
}

// looped wraps the one step before list[at] and the tests that follow it, or returns nil.
func looped(list effects, at int) effects {
	isTest := func(e fx.Effect) bool { return e.Verb == fx.If }
	from, to := at, at+1
	for from > 0 && isTest(list[from]) {
		from--
	}
	for ; to < len(list) && isTest(list[to]); to++ {
		if reflect.DeepEqual(list[to].If, list[at].If) { // "If heads, flip again. If heads, …" is about a second flip
			return nil
		}
	}
	ofRoll := looseAgains(&list[at])[0].Counter == fromTheRoll
	plain := either(ofRoll, list[from].Verb == fx.Roll, from == 0)
	endsTest := isTest(list[at]) && (lastOf(list[at].Do).Verb == fx.Again || lastOf(list[at].Do).Verb == fx.May || lastOf(list[at].Else).Verb == fx.Again)
	if !plain || !endsTest || from == at || slices.ContainsFunc(list[to:], func(e fx.Effect) bool { return len(looseAgains(&e)) > 0 }) {
		return nil
	}
	return slices.Concat(list[:from], do(fx.Effect{Verb: fx.Loop, Do: slices.Clone(list[from:to])}), list[to:])
}
