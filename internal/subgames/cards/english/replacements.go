package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// The engine drops a replaced event whatever the replacement does. But a text may
// prevent its event only sometimes: on a good roll, or if its player likes. The
// resolver leaves a prevent at each place where the event is stopped, and here the
// other branch is given the event to do again.

// eventsAgain holds the events that an effect can do over.
var eventsAgain = map[fx.EventKind]effects{
	fx.GemLost:       {{Verb: fx.LoseGems, Who: boundTo(fx.EventSubject)}},
	fx.GemGained:     {{Verb: fx.GainGems, Who: boundTo(fx.EventSubject)}},
	fx.CardDrawn:     {{Verb: fx.Draw, Who: boundTo(fx.EventSubject)}},
	fx.DeckEmpty:     {{Verb: fx.LoseGems, Who: boundTo(fx.EventSubject)}},
	fx.CardDestroyed: {{Verb: fx.Destroy, Cards: &fx.Cards{Ref: fx.EventSubject}}},
	fx.Eliminated:    {{Verb: fx.Eliminate, Who: boundTo(fx.EventSubject)}},
}

func isPrevent(e *fx.Effect) bool { return e.Verb == prevent }

// settleReplacements finishes a program's replacements. It reports false if one
// of them does not make plain when its event happens after all.
func settleReplacements(p *fx.Program) bool {
	for _, t := range gather(p, func(t *fx.Trigger) bool { return t.Instead }) {
		again, repeatable := eventsAgain[t.On.Kind]
		again = deepCopy(again)
		if repeatable && t.On.Who != nil && isYou(t.On.Who) {
			again = do(fx.Effect{Verb: again[0].Verb, Cards: again[0].Cards})
		}
		body, ok := withEventAgain(t.Do, again, repeatable)
		if !ok {
			return false
		}
		t.Do = body
	}
	return len(gather(p, isPrevent)) == 0
}

// settleFeedback keeps "whenever you draw a card, draw another" from setting itself off without end.
// It becomes a replacement that begins with its own event, since none applies to what it causes.
func settleFeedback(p *fx.Program) (reason string) {
	for _, t := range gather(p, every[fx.Trigger]) {
		again, ok := eventsAgain[t.On.Kind]
		ofGemOrCard := t.On.Kind == fx.GemGained || t.On.Kind == fx.GemLost || t.On.Kind == fx.CardDrawn
		if !ok || !ofGemOrCard || t.Instead || t.Once || t.PerTurn > 0 || t.If != nil || t.On.By != nil || t.On.Cards != nil && !isAnyCard(t.On.Cards) {
			continue
		}
		forAll := t.On.Who == nil || t.On.Who.Group == fx.Everyone
		feeds := func(e fx.Effect) bool {
			toSame := e.Who != nil && (e.Who.Ref == fx.EventSubject || e.Who.Group == fx.Everyone && e.Who.Pick == fx.All)
			return e.Verb == again[0].Verb && (forAll || toSame || isYou(e.Who) && isYou(t.On.Who))
		}
		if !slices.ContainsFunc(t.Do, feeds) {
			continue
		}
		if len(gather(t.Do, func(c *fx.Cards) bool { return c.Ref == fx.EventSubject })) > 0 {
			return "This would set itself off without end. Add “Once per turn”."
		}
		t.Instead, t.On.Cards, t.Do = true, nil, slices.Concat(deepCopy(again), t.Do)
	}
	return ""
}

// withEventAgain needs exactly one effect of the list to prevent the event.
func withEventAgain(list, again effects, repeatable bool) (effects, bool) {
	prevents := func(e fx.Effect) bool { return len(gather(e, isPrevent)) > 0 }
	i := slices.IndexFunc(list, prevents)
	if i < 0 {
		return nil, false
	}
	if list[i].Verb == prevent {
		return slices.DeleteFunc(slices.Clone(list), func(e fx.Effect) bool { return e.Verb == prevent }), true
	}
	branch := list[i]
	body, ok := withEventAgain(branch.Do, again, repeatable)
	branch.Do, branch.Else = body, slices.Concat(branch.Else, again)
	ok = ok && repeatable && (branch.Verb == fx.If || branch.Verb == fx.May) && !slices.ContainsFunc(list[i+1:], prevents)
	// "Otherwise, you lose it" must not lose it twice.
	ok = ok && !slices.ContainsFunc(slices.Concat(list[i].Else, list[i+1:]), func(e fx.Effect) bool {
		return len(gather(e, func(e *fx.Effect) bool { return e.Verb == again[0].Verb && isYou(e.Who) })) > 0
	})
	return slices.Concat(list[:i], do(branch), list[i+1:]), ok
}
