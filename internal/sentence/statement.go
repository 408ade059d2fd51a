package sentence

import (
	"fmt"
	"slices"

	"croupier/internal/rules/game"
)

// farAfter is how many tokens of talk may part a command from an afterthought to it.
const farAfter = 12

// state turns a sentence that was read whole into actions, if it means them.
func (r *reader) state(l *leadIn, ch chain) {
	start := ch.clauses[0].start
	f := r.framing(l, start)
	if i := slices.IndexFunc(ch.clauses, func(c clause) bool { return c.problem != nil }); i >= 0 {
		if !r.asks(ch.end) {
			r.unbuilt(ch, ch.clauses[i])
		}
		return
	}
	enquiry := !slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.command == nil || c.command.Terms().Forum != game.Question })
	switch {
	case enquiry && !l.addressed:
	case r.asks(ch.end) && !ch.clauses[len(ch.clauses)-1].closed:
		return
	case l.speaker:
		r.refuse(ch, "After a name and a colon, this could be what that player said. If it is your own action, send it alone.", restate(f, ch))
		return
	case slices.ContainsFunc(ch.clauses, r.onlyIntends):
		if len(f.conditions) == 0 && !slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.bare() || c.conditions != nil || c.command == nil }) {
			r.refuse(ch, "This could be a plan rather than an action. If you mean to do it now, say so in the present tense.", restate(f, ch))
		}
		return
	}
	if len(f.conditions)+len(r.scope().conditions) > 0 || slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.conditions != nil }) {
		if slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.mood == promising }) {
			return
		}
	}
	shareTrailers(ch.clauses)
	r.prose = nowhere
	r.latest = statement{chain: ch, first: len(r.reading.Actions)}
	source := r.source(start, ch.end)
	for _, c := range ch.clauses {
		r.act(c, f, source, ch.end)
	}
	r.repeat(r.latest.first, f.times)
}

// onlyIntends reports whether a reader could take a clause for a plan. "I'll roll"
// answers something now, but "I'll buy a booster" may mean next nweek.
func (r *reader) onlyIntends(c clause) bool {
	return c.mood == wishing || c.mood == promising && !promptVerbs[c.verb]
}

// shareTrailers lets what follows one command of a chain govern the others too.
// Where a condition's reach is in doubt, it is safer that it reach them all.
func shareTrailers(clauses []clause) {
	last := clauses[len(clauses)-1]
	var shared []*condition
	for i, c := range clauses {
		clauses[i].conditions = slices.DeleteFunc(slices.Clone(c.conditions), func(cond *condition) bool {
			if !cond.ofCommand() {
				shared = append(shared, cond)
			}
			return !cond.ofCommand()
		})
	}
	for i := range clauses {
		clauses[i].frame = clauses[i].within(frame{conditions: shared, behalf: last.behalf, reason: last.reason})
	}
}

func (r *reader) act(c clause, lead frame, source string, end int) {
	f := c.within(lead)
	if c.command == nil {
		r.reading.Preview = r.reading.Preview || c.match.Has("preview")
		r.enter(scope{frame: f, end: r.extent(end), orders: true})
		return
	}
	f = f.within(r.scope().frame)
	first := len(r.reading.Actions)
	commands := []game.Command{c.command}
	if several, ok := c.command.(Several); ok {
		commands = several.Commands()
	}
	for _, command := range commands {
		r.add(Action{Command: command, Source: source, Reason: f.reason, For: f.behalf}, f.conditions)
	}
	r.repeat(first, f.times)
}

func (r *reader) add(action Action, conditions []*condition) {
	action.Guard = guard(conditions)
	r.conditions = append(r.conditions[:len(r.reading.Actions)], conditions)
	r.reading.Actions = append(r.reading.Actions, action)
}

// repeat makes the actions from first on happen so many times in all.
func (r *reader) repeat(first, times int) {
	count := len(r.reading.Actions) - first
	switch times = max(times, 1); {
	case times > maxRepeats:
		r.reading.Excess = fmt.Sprintf("An action may be repeated at most %d times. Ask for fewer.", maxRepeats)
	case first+count*times > maxActions:
		r.reading.Excess = fmt.Sprintf("A mail may hold at most %d actions. Spread them over several mails.", maxActions)
	default:
		for i := range count * (times - 1) {
			r.add(r.reading.Actions[first+i], r.conditions[first+i])
		}
	}
}

// afterthought reads a sentence that qualifies the commands before it, such as
// "Just kidding." It returns its end, or pos if it is not one.
func (r *reader) afterthought(pos int) int {
	if r.at(pos).quoted && r.key(pos) != "[" {
		return pos
	}
	start := r.pastAny(pos, "[", ".", "…")
	if r.sees("disclaimer", start) {
		r.reading.Actions, r.reading.Misses = nil, nil
		return r.last()
	}
	actions := r.reading.Actions[min(r.latest.first, len(r.reading.Actions)):]
	if len(actions) == 0 || r.latest.firm {
		return pos
	}
	end := r.sentenceEnd(start)
	lead := r.past("on reflection", start)
	if after := max(r.past("retraction", lead), r.past("retraction", start)); after > lead && (r.at(after).kind != letters || r.opensLine(after)) || r.sees("disowning", lead) {
		r.reading.Actions = r.reading.Actions[:r.latest.first]
		return max(after, start+1)
	}
	if r.sees("correction", lead) || r.sees("correction", start) || r.postpones(lead, end) {
		r.reading.Actions = r.reading.Actions[:r.latest.first]
		r.miss(Miss{
			Source: r.source(r.latest.clauses[0].start, r.pastStops(end)), Stop: shorten(r.written(start, end)), Order: r.latest.orders(),
			Problem: "The next sentence changes the action, and the bot does not guess at the result. Send it as you finally mean it.",
			Resend:  []string{restate(frame{}, r.latest.chain)},
		})
		return r.pastStops(end)
	}
	if cond := r.lateCondition(lead, end); cond != nil {
		for i := range actions {
			at := r.latest.first + i
			r.conditions[at] = append(slices.Clip(r.conditions[at]), cond)
		}
		r.rearm()
		return r.pastStops(end)
	}
	if after, m, ok := r.phrase("late trailer", start); ok && (m.Has("reason") || after >= end) {
		for i := range actions {
			if m.Has("reason") {
				actions[i].Reason = r.trimmed(after, end)
			}
		}
		r.repeat(r.latest.first, m.Int("times")+m.Int("more")+len(m.Texts("more")))
		return r.pastStops(end)
	}
	return pos
}

// rearm gives every action a new Guard, after conditions were added to some.
func (r *reader) rearm() {
	conditions := r.conditions[:len(r.reading.Actions)]
	for _, c := range slices.Concat(conditions...) {
		c.governs = false
		r.fuel--
	}
	for i := range conditions {
		r.reading.Actions[i].Guard = guard(conditions[i])
	}
}

// postpones reports whether a fragment such as "Tomorrow, that is." lies between two positions.
func (r *reader) postpones(from, to int) bool {
	after := r.past("later", from)
	return after > from && (after >= to || r.sees("takes effect", from))
}

// lateCondition reads a sentence that only sets a condition on the one before.
func (r *reader) lateCondition(pos, end int) *condition {
	if r.sees("conditional on", pos) {
		return &condition{text: r.trimmed(pos, end)}
	}
	start := r.past("but", r.past("this applies", pos))
	if !r.sees("if", start) {
		return nil
	}
	start = r.skip(start)
	cond := r.conditionIn(start, end)
	if start > r.skip(pos) || cond.tests != nil {
		return cond
	}
	// "If Bob agrees." is a fragment, but "If Bob agrees, good." stands alone.
	for at := start + 2; at < end; at++ {
		if key := r.key(at); key == "," || key == ":" || key == "then" || key == "i" || key == "'ll" || key == "will" {
			if r.sees("voiding", at) {
				return cond
			}
			if after := r.past("that is", at); after < end {
				return nil
			}
		}
	}
	if r.opensPassage(pos) || weakConditions[r.key(start)] && end-start > 6 || r.asks(r.pastStops(end)) {
		return nil
	}
	return cond
}
