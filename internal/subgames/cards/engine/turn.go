package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
)

func (r *run) name(seat int) string { return r.setup.Seats[seat].Name }

func (r *run) isLiving(seat int) bool { return seat >= 0 && !r.Players[seat].Out }

// beside returns the seat that comes after another in the order of play, or before it.
func (r *run) beside(seat int, after bool) int {
	n, step := len(r.Players), 1
	if after == r.Reversed {
		step = n - 1
	}
	if r.Seating == nil {
		return (seat + step) % n
	}
	return r.Seating[(slices.Index(r.Seating, seat)+step)%n]
}

// neighbour is like beside, but passes over players who are out.
func (r *run) neighbour(seat int, after bool) int {
	for range r.Players {
		if seat = r.beside(seat, after); r.isLiving(seat) {
			break
		}
	}
	return seat
}

// seating returns every seat in the order of play, from the active player.
func (r *run) seating() []int {
	seats := make([]int, len(r.Players))
	seats[0] = r.Turn.Seat
	for i := 1; i < len(seats); i++ {
		seats[i] = r.beside(seats[i-1], true)
	}
	return seats
}

func (r *run) living() []int {
	return slices.DeleteFunc(r.seating(), func(seat int) bool { return r.Players[seat].Out })
}

// nextPlayer uses up extra and skipped turns, and returns who plays next.
func (r *run) nextPlayer() int {
	for {
		var seat int
		if len(r.Extra) > 0 {
			seat, r.Extra = r.Extra[0], r.Extra[1:]
		} else {
			seat = r.beside(r.Turn.Regular, true)
			if r.Turn.Regular = seat; !r.isLiving(seat) {
				r.countMissedTurn(seat)
			}
		}
		switch p := &r.Players[seat]; {
		case p.Out:
		case p.Skips > 0:
			p.Skips--
			r.say("%s skips a turn.", r.name(seat))
		default:
			return seat
		}
	}
}

func (r *run) beginTurn() {
	seat := r.nextPlayer()
	p := &r.Players[seat]
	r.Turn = turn{Number: r.Turn.Number + 1, Seat: seat, Regular: r.Turn.Regular, Spent: -p.NextAP, Seen: -p.NextAP}
	p.NextAP = 0
	p.Turns++
	r.Waits++
	r.Pending.Chain = 0
	if r.rehearsal == nil {
		r.Pending.Hints = nil
	}
	for i := range r.Players {
		r.Players[i].Played = 0
	}
	r.renewUses()
	r.foldPast()
	r.say("Turn %d: %s.", r.Turn.Number, r.name(seat))
	r.countTurn(seat)
	r.queueTriggers(r.listeners(), event{Kind: effect.TurnStart, Seat: seat, Cause: Nobody})
	r.push(task{Kind: checkpoint}, task{Kind: drawPhase})
}

// renewUses starts the turn's count afresh, and forgets texts that have gone.
func (r *run) renewUses() {
	r.Uses = keep(r.Uses, func(u use) bool {
		return r.thingSince(u.Slot.Since) != nil || slices.ContainsFunc(r.Lastings, func(l lasting) bool { return l.Since == u.Slot.Since })
	})
	for i := range r.Uses {
		r.Uses[i].InTurn = 0
	}
}

// drawPhase is p69.10. The first player draws too (B3).
func (r *run) drawPhase() {
	seat := r.Turn.Seat
	if r.Turn.DrawsLate = !r.Turn.DrawsLate && r.number(effect.LateDraw, seat, 0, 0) > 0; r.Turn.DrawsLate {
		return
	}
	r.push(byRule(effect.CardDrawn, seat, r.number(effect.TurnDraw, seat, r.setup.Settings.Draw, 0)), task{Kind: checkpoint})
}

func (r *run) endTurn() {
	if r.Turn.DrawsLate {
		r.push(task{Kind: drawPhase}, task{Kind: endTurn})
		return
	}
	if seat := r.Turn.Seat; r.isLiving(seat) {
		r.say("%s ends eir turn.", r.name(seat))
		r.queueTriggers(r.listeners(), event{Kind: effect.TurnEnd, Seat: seat, Cause: Nobody})
	}
	r.push(task{Kind: checkpoint}, task{Kind: leaveTurn})
}

func (r *run) leaveTurn() {
	r.endLastings(lasting.endsWithTurn)
	r.push(task{Kind: checkpoint}, task{Kind: beginTurn})
}
