package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// checkpoint follows every effect. It enforces the limit on Gems, and then,
// unless a larger effect is still under way, eliminates players, looks for a
// winner and runs the waiting triggers (B7).
func (r *run) checkpoint() {
	r.dropAttachments()
	r.announceDepartures()
	r.endLastings(r.lapsed)
	r.markBlanked()
	r.turnHands()
	r.turnTops()
	living := r.living()
	for _, seat := range living {
		if p, limit := &r.Players[seat], r.gemLimit(seat); p.Gems > limit {
			over := p.Gems - limit
			p.Gems = limit
			r.say("%s may own only %s, so %d %s destroyed.", r.name(seat), some(limit, "Gem"), over, agree(over, "is", "are"))
		}
	}
	if slices.ContainsFunc(r.Pending.Agenda, func(t task) bool { return t.Hold }) {
		return
	}
	if doomed := keep(living, r.isDoomed); len(doomed) > 0 {
		eliminations := each(doomed, func(seat int) task { return byRule(effect.Eliminated, seat, 1) })
		r.push(append(eliminations, task{Kind: eliminate, Seats: doomed, Hold: true}, task{Kind: checkpoint})...)
		return
	}
	if !r.decided() {
		r.announceDepartures() // a loan that has just ended may have sent a Thing away
		r.tryStandingTests()
		r.releaseTriggers()
	}
}

func (r *run) isDoomed(seat int) bool {
	p := r.Players[seat]
	return !p.Out && (p.Doomed || p.Gems == 0)
}

// decided ends the Battle if fewer than two players are left (p69.15, B7).
func (r *run) decided() bool {
	switch living := r.living(); len(living) {
	case 0:
		r.say("Nobody is left, so the Battle is drawn.")
	case 1:
		r.say("%s wins the Battle.", r.name(living[0]))
	default:
		return false
	}
	r.Over = true
	for _, p := range slices.Clone(r.Pending.Plays) {
		r.put(p.Card, moves.Discard, r.owner(p.Card))
	}
	return true
}

func (r *run) win(f frame, winners []int) {
	winners = keep(winners, func(seat int) bool {
		return !r.forbidden(event{Kind: effect.Won, Seat: seat, Cause: f.You, Source: f.This})
	})
	if len(winners) == 0 {
		return
	}
	for _, seat := range r.living() {
		if !slices.Contains(winners, seat) {
			r.Players[seat].Doomed = true
		}
	}
}

func (r *run) eliminate(seats []int) {
	doomed, sources := keep(seats, r.isDoomed), r.listeners()
	for _, seat := range doomed {
		r.queueTriggers(sources, event{Kind: effect.Eliminated, Seat: seat, Cause: Nobody})
	}
	for _, seat := range doomed {
		r.say("%s is eliminated.", r.name(seat))
		r.remove(seat)
	}
}

// concede takes a player out at once, whatever is pending (B14). Another
// player's choice is asked again, as its options may have changed.
func (r *run) concede(seat int) {
	r.say("%s concedes.", r.name(seat))
	r.remove(seat)
	p := &r.Pending
	if p.Referral != nil && p.Scopes[p.Referral.Scope].You == seat {
		p.Referral = nil
	}
	if r.Turn.Seat == seat || p.Question != nil && p.Question.Seat == seat {
		r.Waits++
	}
	r.interrupted, p.Question = p.Question, nil
	r.endLastings(r.lapsed)
	// A paused task stays on top of the agenda, and brings its own checkpoint.
	if !r.decided() && len(p.Agenda) == 0 {
		r.push(task{Kind: checkpoint})
	}
}

// remove takes a player's cards out of the Battle, and sends others' cards that
// e held to their owners' discard piles (B8).
func (r *run) remove(seat int) {
	p := &r.Players[seat]
	p.Out, p.Doomed, p.Gems, p.Counters = true, false, 0, nil
	loose := slices.Concat(each(r.Board, func(t thing) cardID { return t.Card }), each(r.Pending.Plays, func(p play) cardID { return p.Card }))
	for _, other := range r.Players {
		loose = append(loose, other.Hand...)
	}
	for _, id := range loose {
		switch holder, owner := r.holder(id), r.owner(id); {
		case owner == seat && holder == seat:
			r.put(id, moves.Out, seat)
		case owner == seat && r.isLiving(holder):
			r.moveAndReport(id, moves.Place{Zone: moves.Out, Seat: seat})
		case holder == seat:
			r.moveAndReport(id, moves.Place{Zone: moves.Discard, Seat: owner})
		}
	}
	r.sweep(seat, moves.Deck, moves.Out)
	r.sweep(seat, moves.Discard, moves.Out)
}
