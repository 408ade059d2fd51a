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
	enquiry := ch.enquires()
	asks := r.asks(start, ch.end) && !ch.clauses[len(ch.clauses)-1].EndsInBlock
	wishes := enquiry && len(r.reading.Actions) > 0 && cue.StatingVerbs[ch.clauses[0].Verb] // "I decline. I want my Amplitude."
	wishes = wishes || enquiry && r.HasPhrase("musing", start)
	conditional := len(f.conditions)+len(r.scope().conditions) > 0 || slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.conditions != nil })
	invalid := slices.IndexFunc(ch.clauses, func(c clause) bool { return c.problem != nil })
	switch {
	case enquiry && !wishes && !l.Addressed && invalid < 0:
	case conditional && len(f.conditions) == 0 && ch.clauses[0].phrasing == performing && ch.clauses[len(ch.clauses)-1].phrasing >= promising && !asks && invalid < 0:
		ch.clauses = slices.DeleteFunc(ch.clauses, func(c clause) bool { return c.phrasing >= promising })
		f.doubt = "The rest of its sentence is only a promise, which may hold for all of it."
	case asks, wishes, conditional && slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.phrasing >= promising }):
		r.talk(l, ch.end)
		return
	case invalid >= 0:
		r.leadDoubt(l, start)
		r.reportInvalid(ch, ch.clauses[invalid])
		return
	case l.Speaker && (l.Start > 0 || !r.HasKey(start, ch.end, "you") && !r.HasKey(start, ch.end, "your")):
		f.doubt = "After a name and a colon, it could be what that player said."
	case r.interjection(&ch.clauses[0]) && ch.orders() && len(r.remarks) > 0 && len(r.reading.Actions) == 0 && r.HasPhrase("misgiving", start):
		f.doubt = "It may only be a part of the talk before it."
	case slices.ContainsFunc(ch.clauses, r.onlyIntends) && !r.asksPolitely(ch):
		f.doubt = "It could be a plan rather than an action."
	}
	f.doubt = cmp.Or(r.leadDoubt(l, start), f.doubt, r.strayPlay(l.Start, ch))
	if ch.unread > 0 {
		end := r.unreadEnd(ch.unread)
		if r.Trimmed(ch.unread, end) == "" { // only a comma stands before a further command that was not read
			end = r.SentenceEnd(ch.unread)
		}
		f.doubt = fmt.Sprintf("The bot cannot tell what %s does to it.", r.quoted(ch.unread, end))
		if ch.end >= r.SentenceEnd(ch.unread) {
			r.remark(ch.unread, ch.end)
		} else { // the sentence goes on, and is no surer for that
			r.remarks = append(r.remarks, surroundings.Remark{From: ch.unread, To: ch.end, Leads: surroundings.All})
		}
	}
	r.leadsWithProse = r.leadsWithProse || l.Prose && l.Clause == l.Start && l.Condition == nowhere && r.PastKnown(l.Start, start) < start
	ch.clauses = withoutEcho(ch.clauses)
	shareTrailers(ch.clauses)
	r.lastTalk = nowhere
	r.latest = statement{chain: ch, first: len(r.reading.Actions)}
	r.latest.conditions = slices.DeleteFunc(ch.clauses[0].within(f).conditions, (*condition.Condition).OfCommand)
	source := r.Excerpt(start, ch.end)
	if f.doubt != "" {
		source = r.Excerpt(l.Start, ch.end)
	}
	for _, c := range ch.clauses {
		r.addClause(c, f, source, ch.end)
	}
	r.repeat(r.latest.first, f.times)
}

// onlyIntends reports whether a reader could take a clause for a plan. "I'll roll"
// answers something now, but "I'll buy a booster" may mean next nweek.
func (r *reader) onlyIntends(c clause) bool {
	wants := c.Verb == "want" && c.command != nil && c.command.Terms().Forum != game.Question
	return wants || c.phrasing == wishing || c.phrasing == promising && !cue.PromptVerbs[c.Verb]
}

// asksPolitely reports whether a wish is a request, as in "I'd like to buy a booster, please."
func (r *reader) asksPolitely(ch chain) bool {
	return len(ch.clauses) == 1 && r.HasKey(ch.clauses[0].Start, ch.end, "please")
}

// shareTrailers lets what follows one command of a chain govern the others too.
// Where a condition's reach is in doubt, it is safer that it reach them all.
func shareTrailers(clauses []clause) {
	last := clauses[len(clauses)-1]
	var shared []*condition.Condition
	for i, c := range clauses {
		last.doubt = cmp.Or(last.doubt, c.doubt)
		clauses[i].conditions = slices.DeleteFunc(slices.Clone(c.conditions), func(cond *condition.Condition) bool {
			if !cond.OfCommand() {
				shared = append(shared, cond)
			}
			return !cond.OfCommand()
		})
	}
	for i := range clauses {
		clauses[i].modifiers = clauses[i].within(modifiers{conditions: shared, behalf: last.behalf, reason: last.reason, doubt: last.doubt})
	}
}

func (r *reader) addClause(c clause, lead modifiers, source string, end int) {
	f := c.within(lead)
	if c.command == nil {
		r.reading.Preview = r.reading.Preview || c.Match.Has("preview")
		r.enter(scope{modifiers: f, end: r.Extent(end), orders: true})
		r.Unquote(end)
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
	action := sentence.Action{Source: source, Reason: f.reason, For: f.behalf, Doubt: cmp.Or(f.doubt, r.strayDetail(&c), r.commonNoun(&c))}
	r.answeredTo = c.End
	if r.vague(&c) {
		action.Vague = sentence.Unstated
	}
	if r.echoesLast(&c) {
		return
	}
	for _, action.Command = range commands {
		r.add(action, place{c.Start, r.since, f.conditions})
	}
	r.repeat(first, f.times)
}

func (r *reader) add(action sentence.Action, at place) {
	r.places = append(r.places[:len(r.reading.Actions)], at)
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
			r.add(r.reading.Actions[first+i], r.places[first+i])
		}
	}
}
