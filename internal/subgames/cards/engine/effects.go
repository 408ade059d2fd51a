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
	if t.Paying && r.mayRefuse(f) && !r.payable(f, e) && !r.unforeseen {
		r.rehearsal.refusal = r.cannotPay(f.This)
	}
	subjects := r.players(f, e.Who)
	if r.stopped() || r.pauseForAim() {
		return
	}
	if needsNobody(e) {
		subjects = []int{f.You}
	}
	if e.Verb != effect.Win && e.Verb != effect.ForEach && e.Verb != effect.Choose {
		subjects = keep(subjects, func(seat int) bool { return r.affects(f.scope, seat) })
	}
	r.Pending.Chain++
	rest := t
	rest.Effects, rest.Answers, rest.Aiming = t.Effects[1:], nil, false
	if len(rest.Effects) > 0 {
		r.push(rest)
	}
	finish := task{Kind: finishEffect, Scope: t.Scope, Effects: t.Effects[:1], Short: len(subjects) == 0}
	if e.Verb == effect.Vote {
		f.Votes = nil
	}
	finish.Hold = len(subjects) > 1 || !slices.Contains(sequencers, e.Verb)
	if e.Verb == effect.If {
		finish.Short = !f.Done // an If leaves Done as it was
	}
	r.push(finish)
	switch e.Verb {
	case effect.Win:
		r.win(f, subjects)
	case effect.PassHands:
		r.push(task{Kind: applyEffect, Scope: t.Scope, Seat: Nobody, Seats: subjects, Effects: t.Effects[:1]})
	default:
		tally, kind := len(r.Pending.Agenda), applyEffect
		if len(subjects) > 1 && !runsOthers(e.Verb) {
			kind = choosePart
			r.push(task{Kind: applyParts, Scope: t.Scope, Effects: t.Effects[:1], Tally: tally})
		}
		r.push(each(subjects, func(seat int) task {
			return task{Kind: kind, Scope: t.Scope, Seat: seat, Effects: t.Effects[:1], Tally: tally, Paying: t.Paying, Certain: t.Certain}
		})...)
	}
}

// sequencers are the verbs whose inner effects are each followed by a checkpoint.
var sequencers = []effect.Verb{effect.If, effect.May, effect.OneOf, effect.Repeat, effect.Loop, effect.Copy, effect.Play}

func runsOthers(verb effect.Verb) bool {
	return verb == effect.ForEach || slices.Contains(sequencers, verb)
}

// needsNobody reports whether an effect of "yours" is done even when you are out,
// because it gives you nothing and takes nothing from you (B19).
func needsNobody(e *effect.Effect) bool {
	switch e.Verb {
	case effect.If, effect.Repeat, effect.Loop, effect.Again, effect.ForEach, effect.Choose, effect.Roll, effect.Lasting,
		effect.Destroy, effect.Reveal, effect.Cancel, effect.Reverse, effect.EndTurn:
		return e.Who == nil
	case effect.Move, effect.AddCounters, effect.RemoveCounters:
		return e.Who == nil && e.Cards != nil && e.To != effect.ToSubjectHand && e.To != effect.ToPlay
	}
	return false
}

// An appliedEffect is an effect for one Subject, with its choices made.
type appliedEffect struct {
	*effect.Effect
	frame
	task   task
	cards  []cardID
	others []int
	amount int
}

func (r *run) applyEffect(t task) {
	if e := &t.Effects[0]; e.Verb == effect.PassHands {
		r.passHands(appliedEffect{Effect: e, frame: r.frame(t), task: t})
		return
	}
	eff, ready := r.workOut(t)
	if ready && !r.putOffPass(eff) && !r.runFlowVerb(eff) && !r.changePlayers(eff) {
		r.changeCards(eff)
	}
}

// sizeRules holds the rules by which one card can change how much another's effect does.
var sizeRules = map[effect.Verb]effect.Rule{effect.Draw: effect.DrawSize, effect.LoseGems: effect.LossSize, effect.GainGems: effect.GainSize}

func (r *run) sized(rule effect.Rule, seat, n int) int {
	if n == 0 {
		return 0
	}
	return r.number(rule, seat, n, 0)
}

// workOut makes the choices of a task's effect for its Seat, and reports whether it can be done now.
func (r *run) workOut(t task) (eff appliedEffect, ready bool) {
	eff = appliedEffect{Effect: &t.Effects[0], frame: r.frame(t), task: t}
	if r.Players[t.Seat].Out && !needsNobody(eff.Effect) {
		r.markShort(t)
		return eff, false
	}
	if len(t.Parts) > 0 {
		known := t.Parts[0]
		eff.cards, eff.others, eff.amount = known.Cards, keep(known.Others, r.isLiving), known.Amount
		return eff, true
	}
	if eff.Other != nil {
		eff.others = r.players(eff.frame, eff.Other)
	}
	eff.cards = r.cardsInReach(eff)
	eff.amount = r.quantity(eff.frame, eff.Amount)
	if rule, sized := sizeRules[eff.Verb]; sized && !t.Paying {
		eff.amount = r.sized(rule, t.Seat, eff.amount)
	}
	if !runsOthers(eff.Verb) && eff.Verb != effect.Choose && eff.Verb != effect.Vote && !r.stopped() {
		eff.others = keep(eff.others, func(seat int) bool { return r.affects(eff.scope, seat) })
		eff.cards = keep(eff.cards, func(id cardID) bool { return r.affects(eff.scope, r.holder(id)) })
	}
	r.askDeclaration(&eff)
	if r.stopped() {
		return eff, false
	}
	tooFew := eff.Effect.Cards != nil && len(eff.cards) < max(1, r.wanted(eff.peek(), eff.Effect.Cards))
	if tooFew && eff.Verb != effect.If {
		r.markShort(t)
	}
	return eff, true
}

// tally returns the finishEffect that counts a task's work. The rules' own
// tasks have none, and get one to throw away.
func (r *run) tally(t task) *task {
	if t.Tally == 0 {
		return &task{}
	}
	return &r.Pending.Agenda[t.Tally-1]
}

func (r *run) markShort(t task) { r.tally(t).Short = true }

func (r *run) countDone(t task, count int, cards ...cardID) {
	tally := r.tally(t)
	tally.Count += count
	shares := make([]int, len(r.Players))
	copy(shares, tally.Shares)
	shares[t.Seat] += count
	tally.Shares = shares
	tally.Cards = append(slices.Clip(tally.Cards), cards...)
}

func (r *run) finishEffect(t task) {
	if passes := t.Passes; len(passes) > 0 {
		t.Passes = nil
		r.push(append(slices.Clip(passes), t)...)
		return
	}
	s, e := r.scope(t), &t.Effects[0]
	s.Done = !t.Short
	if e.As != "" && e.Verb != effect.ForEach {
		s.Numbers, s.Shares = with(s.Numbers, e.As, t.Count), with(s.Shares, e.As, t.Shares)
		if len(t.Cards) > 0 || s.Cards[e.As] != nil {
			s.Cards = with(s.Cards, e.As, t.Cards)
		}
	}
	r.checkpoint()
}

// runFlowVerb does the verbs that run other effects, and reports whether this was one.
func (r *run) runFlowVerb(eff appliedEffect) bool {
	switch eff.Verb {
	case effect.Choose:
		r.countDone(eff.task, len(eff.cards))
		if len(eff.cards) > 0 && eff.Effect.Cards.Pick != effect.All && !slices.ContainsFunc(eff.cards, r.isHidden) {
			r.say("%s singles out %s.", eff.Title, notice.And(r.shownNames(eff.cards)))
		}
	case effect.If:
		r.branch(eff, eff.If == nil || r.holds(eff.frame, *eff.If))
	case effect.May:
		accepted := r.askWhether(eff)
		if !accepted && !r.stopped() {
			r.markShort(eff.task)
		}
		r.branch(eff, accepted)
	case effect.OneOf:
		if chosen := r.askWhich(eff); len(chosen) > 0 {
			r.push(eff.inner(eff.Options[chosen[0]].Do))
		}
	case effect.ForEach:
		r.forEach(eff)
	case effect.Repeat:
		r.push(task{Kind: repeat, Scope: eff.task.Scope, Seat: eff.subject, Effects: eff.Do, Count: eff.amount})
	case effect.Loop:
		r.push(task{Kind: loop, Scope: eff.task.Scope, Seat: eff.subject, Effects: eff.Do, Count: 1, Tally: eff.task.Tally})
	case effect.Again:
		r.goAgain(eff)
	case effect.Lasting:
		r.beginLasting(eff, lasting{Standing: eff.Standing})
	case effect.Copy:
		r.pushForCards(eff, copyText)
	case effect.Play:
		r.pushForCards(eff, playFree)
	default:
		return false
	}
	return true
}

func (eff appliedEffect) inner(effects []effect.Effect) task {
	return task{Kind: runEffects, Scope: eff.task.Scope, Seat: eff.subject, Effects: effects}
}

func (r *run) branch(eff appliedEffect, yes bool) {
	switch {
	case r.stopped():
	case yes:
		r.push(eff.inner(eff.Do))
	default:
		r.push(eff.inner(eff.Else))
	}
}

func (r *run) forEach(eff appliedEffect) {
	if eff.Effect.Cards == nil {
		r.push(task{Kind: bindEach, Scope: eff.task.Scope, Seat: eff.subject, Effects: eff.task.Effects})
		return
	}
	eff.cards = r.byWeight(eff.Effect.Cards, eff.cards)
	r.pushForCards(eff, bindEach)
}

func (r *run) pushForCards(eff appliedEffect, kind taskKind) {
	r.push(each(eff.cards, func(id cardID) task {
		return task{Kind: kind, Scope: eff.task.Scope, Seat: eff.subject, Effects: eff.task.Effects, Cards: []cardID{id}, Tally: eff.task.Tally}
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

func (r *run) loop(t task) {
	if t.Count > 0 {
		t.Count = 0
		r.push(task{Kind: runEffects, Scope: t.Scope, Seat: t.Seat, Effects: t.Effects}, t)
	}
}

// goAgain makes the innermost loop of the running text due once more.
func (r *run) goAgain(eff appliedEffect) {
	for i, t := range slices.Backward(r.Pending.Agenda) {
		if t.Kind == loop && t.Scope == eff.task.Scope {
			r.countDone(t, 1-t.Count)
			r.Pending.Agenda[i].Count = 1
			return
		}
	}
}

func (r *run) copyText(t task) {
	id, s := t.Cards[0], r.scope(t)
	if r.isFaceDown(id) || r.design(id).Type != card.Action {
		r.markShort(t)
		return
	}
	r.noteIfUnseen(id)
	r.countDone(t, 1)
	r.say("%s copies %s.", s.Title, r.trueName(id))
	r.runText(id, r.open(scope{You: t.Seat, This: s.This, Title: r.trueName(id), Ordered: s.Ordered && s.You == t.Seat}))
}

func (r *run) playFree(t task) {
	id := t.Cards[0]
	r.noteIfUnseen(id)
	inPlay := r.thing(id) != nil || r.playOf(id) != nil
	available := !id.isToken() && !inPlay && !r.isGone(id)
	if !available || r.Players[t.Seat].Out || r.mayPlay(t.Seat, id) != nil {
		r.markShort(t)
		return
	}
	cost := 0
	if t.Effects[0].Paid {
		if cost = r.cardCost(t.Seat, id); t.Seat != r.Turn.Seat || r.Turn.Closed || r.mayAfford(t.Seat, id, cost) != nil {
			r.say("%s cannot pay to play that card.", r.name(t.Seat))
			r.markShort(t)
			return
		}
		r.payFor(id, cost)
	}
	r.countDone(t, 1)
	r.playCard(t.Seat, id, cost, false)
}
