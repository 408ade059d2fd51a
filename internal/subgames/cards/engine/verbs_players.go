package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// changePlayers does the verbs about Gems, turns and dice, and reports whether this was one.
func (r *run) changePlayers(d deed) bool {
	p, name := &r.Players[d.subject], r.name(d.subject)
	switch turns := min(d.amount, AtOnceLimit); d.Verb {
	case effect.GainGems:
		r.push(d.causes(effect.GemGained, d.subject, d.amount))
	case effect.LoseGems:
		r.push(d.causes(effect.GemLost, d.subject, d.amount))
	case effect.StealGems:
		r.stealGems(d)
	case effect.SwapGems:
		r.swapGems(d)
	case effect.Eliminate:
		p.Doomed = true
	case effect.GainAP:
		r.changeAP(d.subject, d.amount, "gains")
	case effect.LoseAP:
		r.changeAP(d.subject, -d.amount, "loses")
	case effect.SkipTurn:
		p.Skips = min(p.Skips+turns, AtOnceLimit)
		r.say("%s will skip %s.", name, some(turns, "turn"))
	case effect.ExtraTurn:
		r.Extra = append(r.Extra, slices.Repeat([]int{d.subject}, min(turns, AtOnceLimit-len(r.Extra)))...)
		r.say("%s will take %s.", name, some(turns, "extra turn"))
	case effect.EndTurn:
		r.Turn.Closed = true
		r.say("%s may play and use nothing more in this turn.", r.name(r.Turn.Seat))
	case effect.Reverse:
		r.Reversed = !r.Reversed
		r.say("The order of play is reversed.")
	case effect.Roll:
		r.rollDice(d)
	default:
		return false
	}
	return true
}

// causes returns the task in which the deed makes an event happen count times.
func (d deed) causes(kind effect.EventKind, seat, count int) task {
	return task{Kind: happen, Seat: d.subject, Event: event{Kind: kind, Seat: seat, Cause: d.You}, Count: count, Tally: d.task.Tally}
}

func (r *run) stealGems(d deed) {
	victims := keep(d.others, func(seat int) bool { return seat != d.subject })
	if len(victims) == 0 {
		r.fallShort(d.task)
	}
	losses := each(victims, func(seat int) task { return d.causes(effect.GemLost, seat, d.amount) })
	r.push(append(losses, task{Kind: takeSpoils, Scope: d.task.Scope, Seat: d.subject, Tally: d.task.Tally, Count: r.tally(d.task).Count})...)
}

func (r *run) takeSpoils(t task) {
	gain := event{Kind: effect.GemGained, Seat: t.Seat, Cause: r.scope(t).You}
	r.push(task{Kind: happen, Event: gain, Count: r.tally(t).Count - t.Count})
}

func (r *run) swapGems(d deed) {
	if len(d.others) == 0 {
		r.fallShort(d.task)
		return
	}
	richer, poorer := d.subject, d.others[0]
	if r.Players[richer].Gems < r.Players[poorer].Gems {
		richer, poorer = poorer, richer
	}
	gap := r.Players[richer].Gems - r.Players[poorer].Gems
	r.push(d.causes(effect.GemLost, richer, gap), d.causes(effect.GemGained, poorer, gap))
}

func (r *run) changeGems(seat, by int, verb string) {
	p := &r.Players[seat]
	p.Gems = bounded(p.Gems + by)
	run := r.continues(verb+strconv.Itoa(seat), max(by, -by), "")
	r.sayAgain("%s %s %s, and has %s.", r.name(seat), verb, some(run.count, "Gem"), orNone(p.Gems))
}

func (r *run) changeAP(seat, by int, verb string) {
	if seat != r.Turn.Seat {
		r.Players[seat].NextAP = bounded(r.Players[seat].NextAP + by)
		r.say("%s %s %d AP on eir next turn.", r.name(seat), verb, max(by, -by))
		return
	}
	// A loss stops at no AP left, and never gives back what was overspent.
	allowance := r.turnAP()
	r.Turn.Spent = bounded(min(r.Turn.Spent-by, max(allowance, r.Turn.Spent)))
	r.Turn.Seen = bounded(min(r.Turn.Seen-by, max(allowance, r.Turn.Seen)))
	r.say("%s %s %d AP.", r.name(seat), verb, max(by, -by))
}

func (r *run) rollDice(d deed) {
	count, sides := min(d.amount, AtOnceLimit), min(max(d.Sides, 1), effect.Unlimited)
	if count == 0 {
		return
	}
	faces, total := r.roll(d.subject, count, sides), 0
	for _, face := range faces {
		total += face
	}
	if sides == 2 {
		r.say("%s flips %s: %s.", r.name(d.subject), some(count, "coin"),
			notice.And(each(faces, func(face int) string { return []string{"heads", "tails"}[face-1] })))
		r.achieve(d.task, total)
		return
	}
	shown := fmt.Sprintf("a d%d: %d", sides, total)
	if count > 1 {
		shown = fmt.Sprintf("%dd%d: %s = %d", count, sides, strings.Join(each(faces, strconv.Itoa), " + "), total)
	}
	if changed := r.number(effect.DieRoll, d.subject, total, 0); changed != total {
		shown, total = fmt.Sprintf("%s, which counts as %d", shown, changed), changed
	}
	r.say("%s rolls %s.", r.name(d.subject), shown)
	r.achieve(d.task, total)
	r.notice(r.listeners(), event{Kind: effect.DieRolled, Seat: d.subject, Number: total, Cause: d.You})
}

func (r *run) roll(seat, count, sides int) []int {
	r.exposed = true
	faces := r.chance().NextRoll(seat, &r.Players[seat].Chance).Roll(count, sides)
	r.record(moves.Move{Kind: moves.Roll, Seat: seat, Size: sides, Faces: faces})
	return faces
}

func (r *run) chance() moves.Chance {
	return moves.Chance{Secret: r.setup.Secret, Digest: r.setup.Digest}
}
