package engine

import "croupier/internal/subgames/cards/effect"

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
