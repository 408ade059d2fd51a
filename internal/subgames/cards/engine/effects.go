package engine

import (
	"slices"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
)

// runEffects works out for whom the first effect is, and lays out its tasks.
func (r *run) runEffects(t task) {
	if len(t.Effects) == 0 {
		return
	}
	f, e := r.frame(t), &t.Effects[0]
	if t.Paying && r.mayRefuse(f) && !r.payable(f, e) {
		r.rehearsal.refusal = r.cannotPay(f.This)
	}
	subjects := r.players(f, e.Who)
	if r.stopped() {
		return
	}
	r.Pending.Chain++
	rest := t
	rest.Effects, rest.Answers = t.Effects[1:], nil
	if len(rest.Effects) > 0 {
		r.push(rest)
	}
	finish := task{Kind: finishEffect, Scope: t.Scope, Effects: t.Effects[:1], Short: len(subjects) == 0}
	finish.Hold = len(subjects) > 1 || !slices.Contains(sequencers, e.Verb)
	if e.Verb == effect.If {
		finish.Short = !f.Done // an If leaves Done as it was
	}
	r.push(finish)
	switch e.Verb {
	case effect.Win:
		r.win(subjects)
	case effect.PassHands:
		r.push(task{Kind: applyEffect, Scope: t.Scope, Seat: Nobody, Seats: subjects, Effects: t.Effects[:1]})
	default:
		tally := len(r.Pending.Agenda)
		r.push(each(subjects, func(seat int) task {
			return task{Kind: applyEffect, Scope: t.Scope, Seat: seat, Effects: t.Effects[:1], Tally: tally, Paying: t.Paying, Certain: t.Certain}
		})...)
	}
}

// sequencers are the verbs whose inner effects are each followed by a checkpoint.
var sequencers = []effect.Verb{effect.If, effect.May, effect.OneOf, effect.Repeat, effect.Copy, effect.Play}

// A deed is an effect for one Subject, with its choices made.
type deed struct {
	*effect.Effect
	frame
	task   task
	cards  []cardID
	others []int
	amount int
}

func (r *run) applyEffect(t task) {
	d := deed{Effect: &t.Effects[0], frame: r.frame(t), task: t}
	if d.Verb == effect.PassHands {
		r.passHands(d)
		return
	}
	if r.Players[t.Seat].Out {
		r.fallShort(t)
		return
	}
	if d.Other != nil {
		d.others = r.players(d.frame, d.Other)
	}
	d.cards = r.cards(d.frame, d.Effect.Cards)
	d.amount = r.quantity(d.frame, d.Amount)
	if r.stopped() {
		return
	}
	if c := d.Effect.Cards; c != nil && len(d.cards) < max(1, r.wanted(d.peek(), c)) && d.Verb != effect.If {
		r.fallShort(t)
	}
	if !r.steer(d) && !r.changePlayers(d) {
		r.changeCards(d)
	}
}

// tally returns the finishEffect that counts a task's work. The rules' own
// tasks have none, and get one to throw away.
func (r *run) tally(t task) *task {
	if t.Tally == 0 {
		return &task{}
	}
	return &r.Pending.Agenda[t.Tally-1]
}

func (r *run) fallShort(t task) { r.tally(t).Short = true }

func (r *run) achieve(t task, count int, cards ...cardID) {
	tally := r.tally(t)
	tally.Count += count
	shares := make([]int, len(r.Players))
	copy(shares, tally.Shares)
	shares[t.Seat] += count
	tally.Shares = shares
	tally.Cards = append(slices.Clip(tally.Cards), cards...)
}

func (r *run) finishEffect(t task) {
	s, e := r.scope(t), &t.Effects[0]
	s.Done = !t.Short
	if e.As != "" && e.Verb != effect.ForEach {
		s.Numbers, s.Shares = with(s.Numbers, e.As, t.Count), with(s.Shares, e.As, t.Shares)
		if e.Verb == effect.Draw || e.Verb == effect.Create {
			s.Cards = with(s.Cards, e.As, t.Cards)
		}
	}
	r.checkpoint()
}

// steer does the verbs that run other effects, and reports whether this was one.
func (r *run) steer(d deed) bool {
	switch d.Verb {
	case effect.Choose:
		r.achieve(d.task, len(d.cards))
		if len(d.cards) > 0 && d.Effect.Cards.Pick != effect.All && !slices.ContainsFunc(d.cards, r.isHidden) {
			r.say("%s singles out %s.", d.Title, notice.And(r.shownNames(d.cards)))
		}
	case effect.If:
		r.branch(d, d.If == nil || r.holds(d.frame, *d.If))
	case effect.May:
		accepted := r.askWhether(d)
		if !accepted && !r.stopped() {
			r.fallShort(d.task)
		}
		r.branch(d, accepted)
	case effect.OneOf:
		if chosen := r.askWhich(d); len(chosen) > 0 {
			r.push(d.inner(d.Options[chosen[0]].Do))
		}
	case effect.ForEach:
		r.forEach(d)
	case effect.Repeat:
		r.push(task{Kind: repeat, Scope: d.task.Scope, Seat: d.subject, Effects: d.Do, Count: d.amount})
	case effect.Lasting:
		r.beginLasting(d, lasting{Standing: d.Standing})
	case effect.Copy:
		r.pushForCards(d, copyText)
	case effect.Play:
		r.pushForCards(d, playFree)
	default:
		return false
	}
	return true
}

func (d deed) inner(effects []effect.Effect) task {
	return task{Kind: runEffects, Scope: d.task.Scope, Seat: d.subject, Effects: effects}
}

func (r *run) branch(d deed, yes bool) {
	switch {
	case r.stopped():
	case yes:
		r.push(d.inner(d.Do))
	default:
		r.push(d.inner(d.Else))
	}
}

func (r *run) forEach(d deed) {
	bind := task{Kind: bindEach, Scope: d.task.Scope, Seat: d.subject, Effects: d.task.Effects}
	if d.Effect.Cards == nil {
		r.push(bind)
		return
	}
	r.pushForCards(d, bindEach)
}

func (r *run) pushForCards(d deed, kind taskKind) {
	r.push(each(d.cards, func(id cardID) task {
		return task{Kind: kind, Scope: d.task.Scope, Seat: d.subject, Effects: d.task.Effects, Cards: []cardID{id}, Tally: d.task.Tally}
	})...)
}

func (r *run) bindEach(t task) {
	s, e := r.scope(t), &t.Effects[0]
	if len(t.Cards) > 0 {
		s.Cards = with(s.Cards, e.As, t.Cards)
	} else {
		s.Players = with(s.Players, e.As, []int{t.Seat})
	}
	r.push(task{Kind: runEffects, Scope: t.Scope, Seat: t.Seat, Effects: e.Do})
}

func (r *run) repeat(t task) {
	if t.Count > 0 && len(t.Effects) > 0 {
		t.Count--
		r.push(task{Kind: runEffects, Scope: t.Scope, Seat: t.Seat, Effects: t.Effects}, t)
	}
}

func (r *run) copyText(t task) {
	id, s := t.Cards[0], r.scope(t)
	if r.isFaceDown(id) || r.design(id).Type != card.Action {
		r.fallShort(t)
		return
	}
	r.exposeIfUnknown(id)
	r.achieve(t, 1)
	r.say("%s copies %s.", s.Title, r.trueName(id))
	r.runText(id, r.open(scope{You: t.Seat, This: s.This, Title: r.trueName(id), Ordered: s.Ordered && s.You == t.Seat}))
}

func (r *run) playFree(t task) {
	id := t.Cards[0]
	r.exposeIfUnknown(id)
	if id.isToken() || r.thing(id) != nil || r.playOf(id) != nil || r.isGone(id) || r.Players[t.Seat].Out || r.mayPlay(t.Seat, id) != nil {
		r.fallShort(t)
		return
	}
	r.achieve(t, 1)
	r.playCard(t.Seat, id, 0, false)
}
