package reader

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/condition"
	"croupier/internal/language/cue"
	"croupier/internal/language/sentence"
	"croupier/internal/language/surroundings"
)

// addStatement turns a sentence that was read whole into actions, if it means them.
func (r *reader) addStatement(l *surroundings.LeadIn, ch chain) {
	start := ch.clauses[0].Start
	f := r.leadModifiers(l, start)
	if i := slices.IndexFunc(ch.clauses, func(c clause) bool { return c.problem != nil }); i >= 0 {
		if !r.IsQuestion(ch.end) {
			r.reportInvalid(ch, ch.clauses[i])
		}
		return
	}
	enquiry := !slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.command == nil || c.command.Terms().Forum != game.Question })
	switch {
	case enquiry && !l.Addressed:
	case r.IsQuestion(ch.end) && !ch.clauses[len(ch.clauses)-1].EndsInBlock:
		return
	case l.Speaker && !r.Addresses(l, ch.end):
		r.refuse(ch, "After a name and a colon, this could be what that player said. If it is your own action, send it alone.", restate(f, ch))
		return
	case slices.ContainsFunc(ch.clauses, r.onlyIntends):
		mayBeTalk := func(c clause) bool { return c.Bare() || c.conditions != nil || c.command == nil }
		if len(f.conditions) == 0 && !slices.ContainsFunc(ch.clauses, mayBeTalk) {
			r.refuse(ch, "This could be a plan rather than an action. If you mean to do it now, say so in the present tense.", restate(f, ch))
		}
		return
	}
	if len(f.conditions)+len(r.scope().conditions) > 0 || slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.conditions != nil }) {
		if slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.phrasing == promising }) {
			return
		}
	}
	shareTrailers(ch.clauses)
	r.LastTalk = nowhere
	r.latest = statement{chain: ch, first: len(r.reading.Actions)}
	r.latest.conditions = slices.DeleteFunc(ch.clauses[0].within(f).conditions, (*condition.Condition).OfCommand)
	source := r.Excerpt(start, ch.end)
	for _, c := range ch.clauses {
		r.addClause(c, f, source, ch.end)
	}
	r.repeat(r.latest.first, f.times)
}

// onlyIntends reports whether a reader could take a clause for a plan. "I'll roll"
// answers something now, but "I'll buy a booster" may mean next nweek.
func (r *reader) onlyIntends(c clause) bool {
	return c.phrasing == wishing || c.phrasing == promising && !cue.PromptVerbs[c.Verb]
}

// shareTrailers lets what follows one command of a chain govern the others too.
// Where a condition's reach is in doubt, it is safer that it reach them all.
func shareTrailers(clauses []clause) {
	last := clauses[len(clauses)-1]
	var shared []*condition.Condition
	for i, c := range clauses {
		clauses[i].conditions = slices.DeleteFunc(slices.Clone(c.conditions), func(cond *condition.Condition) bool {
			if !cond.OfCommand() {
				shared = append(shared, cond)
			}
			return !cond.OfCommand()
		})
	}
	for i := range clauses {
		clauses[i].modifiers = clauses[i].within(modifiers{conditions: shared, behalf: last.behalf, reason: last.reason})
	}
}

func (r *reader) addClause(c clause, lead modifiers, source string, end int) {
	f := c.within(lead)
	if c.command == nil {
		r.reading.Preview = r.reading.Preview || c.Match.Has("preview")
		r.enter(scope{modifiers: f, end: r.Extent(end), orders: true})
		return
	}
	f = f.within(r.scope().modifiers)
	if f.reason = cmp.Or(c.Match.Text("reason"), f.reason); f.behalf == r.author {
		f.behalf = ""
	}
	first := len(r.reading.Actions)
	commands := []game.Command{c.command}
	if several, ok := c.command.(sentence.Several); ok {
		commands = several.Commands()
	}
	for _, command := range commands {
		r.add(sentence.Action{Command: command, Source: source, Reason: f.reason, For: f.behalf}, f.conditions)
	}
	r.repeat(first, f.times)
}

func (r *reader) add(action sentence.Action, conditions []*condition.Condition) {
	action.Guard = condition.Guard(conditions)
	r.conditions = append(r.conditions[:len(r.reading.Actions)], conditions)
	r.reading.Actions = append(r.reading.Actions, action)
}

var tooManyActions = fmt.Sprintf("A mail may hold at most %d actions. Spread them over several mails.", maxActions)

// repeat makes the actions from first on happen so many times in all.
func (r *reader) repeat(first, times int) {
	count := len(r.reading.Actions) - first
	switch times = max(times, 1); {
	case times > maxRepeats:
		r.reading.Excess = fmt.Sprintf("An action may be repeated at most %d times. Ask for fewer.", maxRepeats)
	case first+count*times > maxActions:
		r.reading.Excess = tooManyActions
	default:
		for i := range count * (times - 1) {
			r.add(r.reading.Actions[first+i], r.conditions[first+i])
		}
	}
}
