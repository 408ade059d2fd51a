package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// A target is a player or a Thing that has been chosen, with the texts that saw it happen.
type target struct {
	event   event
	sources []source
}

// noteTarget keeps a target until its task is done. A task that must wait for an answer starts afresh.
func (r *run) noteTarget(f frame, seat int, id cardID) {
	ev := event{Kind: effect.Targeted, Seat: seat, Card: id, Cause: f.You, Source: f.This}
	r.targets = append(r.targets, target{ev, r.listeners()})
}

func (r *run) announceTargets() {
	if r.stopped() {
		return
	}
	for _, t := range r.targets {
		r.queueTriggers(t.sources, t.event)
	}
}

// pauseForAim puts the current task back behind the triggers on its choice of a player, if
// there are any. It then starts again with the same Answers, unless a trigger changes those.
func (r *run) pauseForAim() bool {
	var triggered []task
	for _, t := range r.targets {
		ev, text := t.event, r.scope(r.current)
		if ev.Card != 0 || ev.Seat == text.You || slices.Contains(text.Aimed, ev.Seat) || !hasTrigger(t.sources, effect.Aimed) {
			continue
		}
		text.Aimed = append(slices.Clip(text.Aimed), ev.Seat)
		ev.Kind, ev.Card = effect.Aimed, text.This
		triggered = append(triggered, r.fireTriggers(t.sources, ev)...)
	}
	if len(triggered) > 0 {
		r.targets, r.current.Aiming = nil, true
		r.push(append(triggered, r.current)...)
	}
	return len(triggered) > 0
}

// aimingAt returns the task that waits for a trigger's text, if that was set off by its aim.
func (r *run) aimingAt(eff appliedEffect) *task {
	for i, t := range slices.Backward(r.Pending.Agenda) {
		if t.Aiming && slices.Contains(eff.scope.Cards[effect.EventSubject], r.scope(t).This) {
			return &r.Pending.Agenda[i]
		}
	}
	return nil
}

func (r *run) redirect(eff appliedEffect) {
	aiming, was := r.aimingAt(eff), eff.scope.Players[effect.EventSubject]
	if aiming == nil || len(eff.others) == 0 || !slices.ContainsFunc(aiming.Answers, func(a []int) bool { return slices.Equal(a, was) }) {
		r.markShort(eff.task)
		return
	}
	aiming.Answers = each(aiming.Answers, func(answer []int) []int {
		if slices.Equal(answer, was) {
			return eff.others[:1]
		}
		return answer
	})
	r.say("%s now targets %s.", r.scope(*aiming).Title, r.name(eff.others[0]))
}
