package english

import (
	fx "croupier/internal/subgames/cards/effect"
)

// lasting resolves standing text, and settles how long it lasts.
func (r *resolver) lasting(draft fx.Effect) effects {
	defer func(v roles) { r.roles = v }(r.roles)
	if t := draft.Standing.Triggers; r.nested && draft.Until == nil && len(t) == 1 && t[0].On.Kind == fx.CounterAdded {
		return r.effect(when(t[0].If, t[0].Do)[0]) // "…, and at three Ticks …" inside a trigger is a plain test
	}
	e := fx.Effect{Verb: fx.Lasting, Until: r.until(draft), Standing: &fx.Standing{}}
	r.counted = either(draft.Who == nil, r.doerOrYou(), r.players(draft.Who))
	if countsTurns(e.Until) && !isYou(r.counted) {
		e.Who = r.counted
	}
	for _, m := range draft.Standing.Modifiers {
		e.Standing.Modifiers = append(e.Standing.Modifiers, r.modifier(m))
	}
	for _, b := range draft.Standing.Bans {
		e.Standing.Bans = append(e.Standing.Bans, fx.Ban{On: r.event(b.On), If: r.condition(b.If)})
	}
	before := r.referents
	for i, t := range draft.Standing.Triggers {
		if i == 0 {
			e.Standing.Triggers = append(e.Standing.Triggers, r.triggerOf(t))
			continue
		}
		if len(gather(t.Do, func(e *fx.Effect) bool { return e.Verb == likewise })) > 0 {
			r.fail("Give each event a sentence of its own.", "do")
		}
		after, twin := r.referents, e.Standing.Triggers[0]
		r.referents = before
		twin.On, r.referents = r.event(t.On), after
		e.Standing.Triggers = append(e.Standing.Triggers, twin)
	}
	return do(e)
}

func (r *resolver) until(draft fx.Effect) *fx.Duration {
	s := draft.Standing
	once := len(s.Triggers) > 0 && s.Triggers[0].Once || len(s.Modifiers) > 0 && s.Modifiers[0].Once
	switch {
	case draft.Until != nil && draft.Until.Span == fx.WhileInPlay && !r.thing:
		r.fail("An Action does not stay in play (B4).", "while", "long", "until")
	case draft.Until != nil:
		return draft.Until
	case r.inStanding && !r.nested:
	case once:
		return &fx.Duration{Span: fx.WholeBattle}
	case r.thing && !r.nested:
		return &fx.Duration{Span: fx.WhileInPlay}
	default:
		r.fail("Say how long this lasts, as in “this turn”, “until your next turn” or “for the rest of the Battle”.")
	}
	return nil
}

func (r *resolver) modifier(draft fx.Modifier) fx.Modifier {
	m := draft
	m.Who = r.doer
	if draft.Cards != nil {
		m.Cards = r.cards(draft.Cards)
	}
	m.Amount, m.If = *r.amount(&draft.Amount), r.condition(draft.If)
	return m
}

func (r *resolver) event(draft fx.Event) fx.Event {
	defer func(v roles) { r.roles = v }(r.roles)
	r.matchesAny = true
	return fx.Event{Kind: draft.Kind, Counter: draft.Counter, ByAnother: draft.ByAnother, Who: r.players(draft.Who), By: r.players(draft.By), Cards: r.cards(draft.Cards), Source: r.cards(draft.Source)}
}

var zoneOfEvent = map[fx.EventKind][2]fx.Zone{ // where its card is: before, and after
	fx.CardPlayed: {justPlayed, justPlayed}, fx.CardDrawn: {fx.Deck, fx.Hand}, fx.CardDiscarded: {fx.Hand, fx.DiscardPile},
	fx.CardDestroyed: {fx.InPlay, fx.DiscardPile}, fx.AbilityUsed: {fx.InPlay, fx.InPlay},
	fx.CardReturned: {fx.InPlay, fx.Hand}, fx.ControlTaken: {fx.InPlay, fx.InPlay},
	fx.Aimed: {justPlayed, justPlayed}, fx.CardBinned: {"", fx.DiscardPile},
	fx.CardEntered: {"", fx.InPlay}, fx.CardLeft: {fx.InPlay, ""}, fx.CardRemoved: {"", ""},
}

// triggerOf resolves a trigger, whose pronouns refer first to its event.
func (r *resolver) triggerOf(draft fx.Trigger) fx.Trigger {
	t := draft
	t.On, t.Do = r.event(draft.On), nil
	r.trigger, r.beforeTrigger = &t, []*mention{r.it, r.that, r.batch, r.aside}
	switch on := t.On; {
	case on.By != nil && !isYou(on.By):
		r.player = boundTo(fx.Cause)
	case on.Cards != nil && on.Cards.Ref == fx.This: // its player is you
	case on.Who == nil || !isYou(on.Who):
		r.player = boundTo(fx.EventSubject)
	}
	if zones, ok := zoneOfEvent[t.On.Kind]; ok {
		ref := either(t.On.Cards != nil && t.On.Cards.Ref == fx.This, fx.This, fx.EventSubject)
		drewThis := ref == fx.This && t.On.Kind == fx.CardDrawn
		r.mention(&mention{ref: ref, zone: either(t.Instead, zones[0], zones[1]), holder: boundTo(fx.EventSubject), drawn: drewThis}, false)
		r.eventCard = ref != fx.This
	}
	switch t.On.Kind {
	case fx.DieRolled:
		r.roll, r.rollers = outcome{verb: fx.Roll, total: &fx.Amount{Measure: fx.Outcome, Ref: fx.EventSubject}}, nil
		r.outcomes = []outcome{r.roll}
	case fx.GemLost, fx.GemGained, fx.CardDrawn, fx.CardDiscarded:
		r.outcomes = []outcome{{total: fx.N(1)}} // each is an Event of its own
		r.phrase = phraseOfEvent[t.On.Kind]
	}
	nested := r.nested
	r.nested = true
	if chosen := r.withChoices(func() effects { t.If = r.condition(draft.If); return nil }); len(chosen) > 0 {
		r.fail("The test of a trigger cannot choose anything.")
	}
	t.Do = r.block(nil, draft.Do)
	r.nested = nested
	return t
}

// phraseOfEvent is what "so do you" repeats after "whenever an opponent draws a card".
var phraseOfEvent = map[fx.EventKind]effects{
	fx.GemLost: {{Verb: fx.LoseGems}}, fx.GemGained: {{Verb: fx.GainGems}}, fx.CardDrawn: {{Verb: fx.Draw}},
	fx.CardDiscarded: {{Verb: fx.Discard, Cards: &fx.Cards{Zone: fx.Hand, Of: group(theDoer), Pick: some}}},
}
