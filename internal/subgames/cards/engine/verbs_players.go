package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// changePlayers does the verbs about Gems, turns and dice, and reports whether this was one.
func (r *run) changePlayers(eff appliedEffect) bool {
	p, name := &r.Players[eff.subject], r.name(eff.subject)
	switch turns := min(eff.amount, AtOnceLimit); eff.Verb {
	case effect.GainGems:
		r.push(eff.causes(effect.GemGained, eff.subject, eff.amount))
	case effect.LoseGems:
		r.push(eff.causes(effect.GemLost, eff.subject, eff.amount))
	case effect.StealGems:
		r.stealGems(eff)
	case effect.SwapGems:
		r.swapGems(eff)
	case effect.Eliminate:
		p.Doomed = true
	case effect.GainAP:
		r.changeAP(eff.subject, eff.amount, "gains")
	case effect.LoseAP:
		r.changeAP(eff.subject, -eff.amount, "loses")
	case effect.SaveAP:
		if p.NextAP = bounded(p.NextAP + eff.amount); eff.amount > 0 {
			r.say("%s keeps %d AP for eir next turn.", name, eff.amount)
		}
	case effect.SkipTurn:
		if eff.subject != eff.You && r.forbidden(eff.causes(effect.TurnSkipped, eff.subject, 1).Event) {
			r.markShort(eff.task)
			break
		}
		p.Skips = min(p.Skips+turns, AtOnceLimit)
		r.say("%s will skip %s.", name, some(turns, "turn"))
	case effect.ExtraTurn:
		r.Extra = append(r.Extra, slices.Repeat([]int{eff.subject}, min(turns, AtOnceLimit-len(r.Extra)))...)
		r.say("%s will take %s.", name, some(turns, "extra turn"))
	case effect.EndTurn:
		r.Turn.Closed = true
		r.say("%s may play and use nothing more in this turn.", r.name(r.Turn.Seat))
	case effect.Reverse:
		r.Reversed = !r.Reversed
		r.say("The order of play is reversed.")
	case effect.SwapSeats:
		r.swapSeats(eff)
	case effect.NameCard, effect.ChooseNumber, effect.Vote:
		r.declare(eff)
	case effect.Roll:
		r.rollDice(eff)
	default:
		return false
	}
	return true
}

// causes returns the task in which the effect makes an event happen count times.
func (eff appliedEffect) causes(kind effect.EventKind, seat, count int) task {
	return task{Kind: happen, Seat: eff.subject, Event: event{Kind: kind, Seat: seat, Cause: eff.You, Source: eff.This}, Count: count, Tally: eff.task.Tally}
}

func (r *run) stealGems(eff appliedEffect) {
	victims := keep(eff.others, func(seat int) bool {
		return seat != eff.subject && !r.forbidden(eff.causes(effect.GemStolen, seat, 1).Event)
	})
	if len(victims) == 0 {
		r.markShort(eff.task)
	}
	losses := each(victims, func(seat int) task {
		return eff.causes(effect.GemLost, seat, r.sized(effect.LossSize, seat, eff.amount))
	})
	r.push(append(losses, task{Kind: gainStolen, Scope: eff.task.Scope, Seat: eff.subject, Tally: eff.task.Tally, Count: r.tally(eff.task).Count})...)
}

func (r *run) gainStolen(t task) {
	gain := event{Kind: effect.GemGained, Seat: t.Seat, Cause: r.scope(t).You, Source: r.scope(t).This}
	r.push(task{Kind: happen, Event: gain, Count: r.sized(effect.GainSize, t.Seat, r.tally(t).Count-t.Count)})
}

func (r *run) swapGems(eff appliedEffect) {
	if len(eff.others) == 0 {
		r.markShort(eff.task)
		return
	}
	richer, poorer := eff.subject, eff.others[0]
	if r.Players[richer].Gems < r.Players[poorer].Gems {
		richer, poorer = poorer, richer
	}
	gap := r.Players[richer].Gems - r.Players[poorer].Gems
	r.push(eff.causes(effect.GemLost, richer, gap), eff.causes(effect.GemGained, poorer, gap))
}

func (r *run) changeGems(seat, by int, verb string) {
	p := &r.Players[seat]
	p.Gems = bounded(p.Gems + by)
	told := r.countRepeat(verb+strconv.Itoa(seat), max(by, -by), "")
	r.sayRepeated("%s %s %s, and has %s.", r.name(seat), verb, some(told.count, "Gem"), orNone(p.Gems))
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

func (r *run) rollDice(eff appliedEffect) {
	count, sides := min(eff.amount, AtOnceLimit), min(max(eff.Sides, 1), effect.Unlimited)
	if count == 0 {
		return
	}
	faces := r.roll(eff.subject, count, sides)
	total := dice.Handful{}.Showing(faces).Total
	if sides == 2 {
		r.say("%s flips %s: %s.", r.name(eff.subject), some(count, "coin"),
			notice.And(each(faces, func(face int) string { return []string{"heads", "tails"}[face-1] })))
		r.countDone(eff.task, total)
		return
	}
	shown := fmt.Sprintf("a d%d: %d", sides, total)
	if count > 1 {
		shown = fmt.Sprintf("%dd%d: %s = %d", count, sides, strings.Join(each(faces, strconv.Itoa), " + "), total)
	}
	if changed := r.number(effect.DieRoll, eff.subject, total, 0); changed != total {
		shown, total = fmt.Sprintf("%s, which counts as %d", shown, changed), changed
	}
	r.say("%s rolls %s.", r.name(eff.subject), shown)
	r.countDone(eff.task, total)
	r.queueTriggers(r.listeners(), event{Kind: effect.DieRolled, Seat: eff.subject, Number: total, Cause: eff.You})
}

// roll records which seats the faces stand for, if the die picks a player.
func (r *run) roll(seat, count, sides int, seats ...int) []int {
	r.unforeseen = true
	faces := r.chance().NextRoll(seat, &r.Players[seat].Chance).Roll(count, sides)
	r.record(moves.Move{Kind: moves.Roll, Seat: seat, Size: sides, Faces: faces, Seats: seats})
	return faces
}

func (r *run) chance() moves.Chance {
	return moves.Chance{Secret: r.setup.Secret, Digest: r.setup.Digest}
}
