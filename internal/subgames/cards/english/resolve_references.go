package english

import (
	"slices"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
)

// affected returns the cards of "destroyed this way", given what follows thisWay.
func (r *resolver) affected(verb string) *mention {
	for _, o := range slices.Backward(r.outcomes) {
		if (string(o.verb) == verb || string(o.written) == verb) && o.cards != nil {
			return o.cards
		}
	}
	return nil
}

// eachAffected resolves "For each Thing destroyed this way, …", whose body may speak of
// each in turn. It reports false if the count is of something else.
func (r *resolver) eachAffected(e fx.Effect, n *fx.Amount) (effects, bool) {
	all := r.affected(e.Amount.Ref)
	if e.Amount.Measure != thatMany || all == nil {
		return nil, false
	}
	one := &mention{ref: r.newName("c"), zone: all.zone, holder: all.holder}
	r.mention(one, false)
	loop := fx.Effect{Verb: fx.ForEach, Cards: &fx.Cards{Ref: all.ref}, As: one.ref, Do: r.block(nil, e.Do)}
	switch {
	case !reads(loop.Do)[one.ref]:
		loop = fx.Effect{Verb: fx.Repeat, Amount: n, Do: loop.Do}
	case n.Who != nil:
		r.fail("It is not clear whose cards these are. Write “For each card discarded this way”.", "each", "every")
	}
	return do(loop), true
}

// thenOfFound resolves what follows a test. After "if e has a Rock", "it" is one such
// Rock. If some one card was being spoken of already, it could be either.
func (r *resolver) thenOfFound(test *fx.Condition, drafts effects) effects {
	findsOne := test.Is == fx.AtLeast && test.Left.Measure == fx.CardCount && isOne(test.Right)
	speaksOfOne := r.that != nil && !r.that.several && !r.that.faint
	if !findsOne || speaksOfOne || test.Left.Cards.Ref == fx.This || test.Left.Cards.Pick != fx.All {
		if named := gather(drafts, every[fx.Cards]); len(named) > 0 && named[0].Ref == pronounIt && findsNewCard(test) {
			r.fail("“It” could be the card that the “if” speaks of, or another. Name it again, as in “this” or “a Rock you control”.", "it")
		}
		return r.block(nil, drafts)
	}
	one := *test.Left.Cards
	one.Pick, one.As = fx.Chosen, r.newName("c")
	found := &mention{ref: one.As, zone: one.Zone, holder: one.Of, filter: one.Filter}
	if r.batch != nil && one.Ref == r.batch.ref {
		found.zone, found.holder = r.batch.zone, r.batch.holder
		r.taken = append(slices.Clip(r.taken), one.As)
	}
	before := r.it
	r.it, r.found = found, found
	then := r.block(nil, drafts)
	if r.found = nil; r.it == found {
		r.it = before
	}
	if !reads(then)[found.ref] {
		r.taken = slices.DeleteFunc(slices.Clone(r.taken), func(name string) bool { return name == one.As })
		for _, c := range gather(then, every[fx.Cards]) {
			c.Taken = slices.DeleteFunc(slices.Clone(c.Taken), func(name string) bool { return name == one.As })
		}
		return then
	}
	if used := reads(one); used[fx.Subject] || used[fx.Candidate] {
		r.fail("It is not clear which card this is. Name it again.", "it", "that")
	}
	return append(do(fx.Effect{Verb: fx.Choose, Who: r.doer, Cards: &one}), then...)
}

// findsNewCard reports whether a test asks for a card that the text has not spoken of, as "if an opponent has a Rock" does.
func findsNewCard(test *fx.Condition) bool {
	asksForOne := func(c *fx.Condition) bool {
		if c.Is != fx.AtLeast || c.Left.Measure != fx.CardCount || !isOne(c.Right) {
			return false
		}
		sought := c.Left.Cards
		return sought.Ref == "" && sought.Filter.Like == nil && sought.Filter.Called != fx.NamedCard
	}
	return test.Test != fx.Not && len(gather(test, asksForOne)) > 0
}

// antecedent returns the cards that a Ref of a draft stands for.
func (r *resolver) antecedent(ref string) *mention {
	this := &mention{ref: fx.This, zone: either(r.thing, fx.InPlay, "")}
	var meant *mention
	switch verb, saysThisWay := strings.CutPrefix(ref, thisWay); {
	case ref == fx.This:
		if r.trigger != nil && worksInHand(*r.trigger) {
			this.zone, this.drawn = zoneOfEvent[r.trigger.On.Kind][1], r.trigger.On.Kind == fx.CardDrawn
		}
		return this
	case ref == oneOfAllShown:
		meant, r.batch, r.pooled = r.that, r.that, r.that
	case ref == setAside:
		meant = r.aside
	case ref == fx.Host:
		return &mention{ref: fx.Host, zone: fx.InPlay}
	case ref == pronounSpent: // a card that was drawn is not about to be discarded
		if r.it != nil && r.it.ref != fx.This && !r.it.drawn || r.nested {
			return r.antecedent(pronounIt)
		}
		return this
	case ref == pronounIt, ref == pronounBearer:
		if r.thing && r.it != nil && r.it.drawn && r.it.several { // two cards are not "it"
			return this
		}
		meant = either(r.it == nil && r.thing, this, r.it)
		if ref == pronounIt && r.that != nil && meant.ref == fx.This {
			r.fail("“It” could be either card. Write “this” or “that card”.", "it", "its")
		}
		if ref == pronounIt && meant != nil && meant.discarded && r.eventCard {
			r.fail("“It” could be either card. Write “… discard a card to …”, or “the discarded card”.", "it", "its")
		}
	case ref == thatOne && r.found != nil && r.found == r.it:
		meant = r.found
	case ref == theCard:
		meant = either(r.that != nil && r.that.wholePile, nil, r.that)
	case ref == thatCard, ref == thatOne:
		meant = r.that
	case ref == ofThem, ref == someOfThem:
		meant = r.batch
	case ref == theRest:
		meant = either(len(r.taken) == 0, nil, r.batch)
	case saysThisWay:
		meant = r.affected(verb)
	default:
		return &mention{ref: ref}
	}
	if meant == nil {
		r.fail("It is not clear which card this is. Name it first, as in “target Thing”.", "it", "its", "them", "that", "those", "rest", "other", "1", "way")
		return this
	}
	return meant
}

// speakOfThis makes this card what "it" means. Any other that has been named is still a rival to it.
func (r *resolver) speakOfThis() {
	r.it = r.antecedent(fx.This)
	if r.that != nil && r.that.faint {
		r.that = nil
	}
}

// requireOne stops at "its controller" when "it" could be any of several Things.
func (r *resolver) requireOne(draft *fx.Cards) {
	if draft == nil || draft.Ref != pronounIt && draft.Ref != thatOne {
		return
	}
	if about := r.antecedent(draft.Ref); about.several && !about.wholePile {
		r.fail("Several cards were spoken of. Take them one at a time: “For each Thing destroyed this way, its controller …”.", "its", "that")
	}
}

// gathersRound reports whether several players, each doing these things in order, give
// each other cards. Then all must do one thing before any does the next (B19).
func gathersRound(drafts effects) bool {
	passes := func(e fx.Effect) bool { return e.Verb == fx.Move && e.To == fx.ToSubjectHand && e.Other != nil }
	refersBack := len(gather(drafts, func(c *fx.Cards) bool { return c.Ref != "" })) > 0
	return slices.ContainsFunc(drafts, passes) && !refersBack && !slices.ContainsFunc(drafts, func(e fx.Effect) bool { return !isSimple(e) })
}

// allTogether resolves simple effects that are each done by all of several players, who are named.
func (r *resolver) allTogether(who, named *fx.Players, drafts effects) (list effects) {
	for _, draft := range drafts {
		r.holder, r.oneOfMany = named, true
		list, who = append(list, r.simple(draft, who)...), named
	}
	return list
}
