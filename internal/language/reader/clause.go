package reader

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/condition"
	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
	"croupier/internal/language/sentence"
)

// A clause is one command of a sentence, as one wording read it.
type clause struct {
	sentence.Fit
	phrasing phrasing
	third    bool // as in an opening
	command  game.Command
	problem  error // from the form's builder
	modifiers

	trailersEnd int // the position after the remarks and conditions that follow it
}

// modifiers holds what the words around a command say of it.
type modifiers struct {
	conditions []*condition.Condition
	behalf     string
	reason     string
	doubt      string // why its author must be asked
	times      int    // 0 if the sentence does not say
}

// within adds the modifiers of an enclosing sentence or heading, except its repeats, which it makes itself.
func (f modifiers) within(outer modifiers) modifiers {
	return modifiers{slices.Concat(outer.conditions, f.conditions), cmp.Or(f.behalf, outer.behalf), cmp.Or(f.reason, outer.reason), cmp.Or(f.doubt, outer.doubt), f.times}
}

// clauses returns the readings that begin with an opening, the best first.
func (r *reader) clauses(o opening, only *sentence.Form) (all []clause) {
	for _, f := range r.Fits(o.Subject, only, r.Lenient && o.phrasing == performing) {
		all = append(all, clause{Fit: f, phrasing: o.phrasing, third: o.third})
	}
	// In "I choose to accept." the subject is "I choose to", so "choose" is no order.
	longSubject := o.Verb > o.Start+1 && o.phrasing == performing
	slices.SortStableFunc(all, func(a, b clause) int {
		if a.HasUnknownName() != b.HasUnknownName() {
			return firstIf(b.HasUnknownName())
		}
		if longSubject && a.HasSubject != b.HasSubject {
			return firstIf(a.HasSubject)
		}
		return b.End - a.End
	})
	if longSubject && len(all) > 0 && all[0].HasSubject && !all[0].Bare() {
		all = slices.DeleteFunc(all, func(c clause) bool { return !c.HasSubject && c.Match.Has("words") })
	}
	return all
}

func firstIf(first bool) int {
	if first {
		return -1
	}
	return 1
}

// A chain is the commands of one sentence.
type chain struct {
	clauses []clause
	end     int // the position after the sentence
	unread  int // where words begin that end it and that the bot does not know, or 0
}

// endsInUnknownName reports whether a chain goes on to a command about something unknown.
// That may really be a detail of the one before, like ", using Zebra".
func (ch chain) endsInUnknownName() bool {
	return slices.ContainsFunc(ch.clauses[1:], func(c clause) bool { return c.HasUnknownName() })
}

// chain reads commands from pos to the end of the sentence, or nothing. The
// clause before them, if any, lends its subject and perhaps its verb.
func (r *reader) chain(pos int, dropped bool, before *clause, depth int) (chain, bool) {
	if depth > maxActions {
		r.reading.Excess = tooManyActions
	}
	if r.failed[pos] || r.reading.Excess != "" {
		return chain{}, false
	}
	o := r.opening(pos, dropped)
	if before != nil && o.phrasing == terse {
		o.phrasing, o.behalf, o.third = before.phrasing, before.behalf, before.third
		if o.third && o.Verb != nowhere {
			r.readThirdPerson(&o)
		}
	}
	if o.behalf != "" {
		defer func(me string) { r.Me = me }(r.Me)
		r.Me = o.behalf
	}
	readings := r.clauses(o, nil)
	if before != nil {
		readings = slices.DeleteFunc(readings, func(c clause) bool { return !r.mayFollow(&c, before, o) })
		numbered := r.Key(pos) == "trade" && r.At(pos+1).Kind == lex.Digits
		if o.Verb == pos && (numbered || !r.IsVerb(r.Key(pos))) && r.IsVerb(before.Verb) {
			o.Implied, o.Rest = before.Verb, pos
			readings = append(readings, r.furtherObjects(o, before)...)
		}
	}
	r.fitted = r.fitted || len(readings) > 0
	var doubtful chain
	for _, c := range readings {
		if r.Steps <= 0 {
			return chain{}, false
		}
		c.behalf, c.doubt = o.behalf, o.doubt
		switch rest, ok := r.finish(c, depth); {
		case ok && (before != nil || !rest.endsInUnknownName()):
			return rest, true
		case ok && doubtful.clauses == nil:
			doubtful = rest
		}
	}
	if doubtful.clauses != nil {
		return doubtful, true
	}
	if r.failed == nil {
		r.failed = map[int]bool{}
	}
	r.failed[pos] = true
	return chain{}, false
}

// mayFollow reports whether a clause can be a further command of the sentence. Neither "minus 2" nor "targeting Bob" is a choice.
func (r *reader) mayFollow(c, before *clause, o opening) bool {
	number := c.Literals == 0 && !c.Named
	detail := c.Verb == "target" && r.PlainVerb(r.Key(o.Verb)) != ""
	return !number && !detail && (!r.interjection(c) || before.Form.Order)
}

// furtherObjects returns the readings of a further object of the verb before: another name for the
// same command or, as in "I request my hand and my library", anything else that may be asked for or answered.
func (r *reader) furtherObjects(o opening, before *clause) []clause {
	if before.command != nil && before.command.Terms().Forum == game.Question {
		return r.clauses(o, nil)
	}
	if answers := before.Verb == "accept" || before.Verb == "decline"; answers && r.HasPhrase("answerable", o.Rest) {
		return r.clauses(o, nil)
	}
	return slices.DeleteFunc(r.clauses(o, before.Form), func(c clause) bool { return !c.Named })
}

// interjection reports whether a clause is a mere word such as "No" or "Done",
// which is a command only if it stands alone.
func (r *reader) interjection(c *clause) bool {
	return !c.Named && !c.Committed && c.phrasing == terse && !r.IsVerb(c.Verb)
}

// participle reports whether a clause opens as "Targeting Bob" does.
func (r *reader) participle(c *clause) bool {
	return c.phrasing == terse && r.PlainVerb(r.Key(c.Start)) != ""
}

// imperative reports whether a clause could be telling someone else what to do.
func (r *reader) imperative(c *clause) bool {
	passive := c.End > c.Start+1 && cue.AnsweringVerbs[r.Key(c.End-1)] // "Challenge accepted"
	return c.phrasing == terse && r.IsVerb(c.Verb) && !r.participle(c) && !passive
}

// finish builds a clause's command, and reads the rest of its sentence.
func (r *reader) finish(c clause, depth int) (chain, bool) {
	pos := c.End
	if !c.EndsInBlock {
		pos = r.trailers(&c)
	}
	c.trailersEnd = pos
	purpose := c.Match.Text("purpose")
	rambles := strings.Count(purpose, " ") > 2 && !r.HasKey(c.Start, c.End, "to") && !strings.HasPrefix(purpose, "reasons")
	if purpose != "" && (r.Limits(c.Start, c.End) || rambles) {
		c.doubt = "What it says the dice are for may mean that they are not to be rolled now."
	}
	if c.behalf != "" {
		c.Match.Me = c.behalf
	}
	c.Match.Alone = c.Start == 0 && r.PastStops(pos) == r.Last()
	if c.command, c.problem = c.Form.Build(c.Match); errors.Is(c.problem, game.ErrNotMeant) {
		r.notMeant = true
		return chain{}, false
	} else if errors.Is(c.problem, sentence.ErrOtherForm) {
		return chain{}, false
	}
	if (c.Committed || c.Named && !c.HasUnknownName()) && pos >= r.Furthest.Pos {
		r.Furthest = sentence.Furthest{Pos: pos, Form: c.Form, Progress: c.Progress}
	}
	forget := func() {}
	if giver, ok := c.command.(game.NameGiver); ok && c.problem == nil {
		forget = r.AddNames(giver.NewNames())
	}
	following := r.connective(pos)
	leadsIn := r.participle(&c) && r.Key(following) == "i" // "Targeting Bob, I play Rock."
	if following != nowhere && !c.EndsInBlock && !r.interjection(&c) && !leadsIn {
		if rest, ok := r.chain(following, true, &c, depth+1); ok {
			rest.clauses = slices.Insert(rest.clauses, 0, c)
			return rest, true
		}
	}
	if end := r.ending(&c, pos); end != nowhere {
		return chain{clauses: []clause{c}, end: end}, true
	}
	if r.loose && r.mayBeRemark(&c, pos) {
		return chain{[]clause{c}, r.PastStops(r.unreadEnd(pos)), pos}, true
	}
	forget()
	return chain{}, false
}

// connective returns where another command of the same sentence would begin.
func (r *reader) connective(pos int) int {
	if r.OpensPassage(pos) {
		if r.At(pos).Bullet && len(r.NamesAt(pos)) > 0 {
			return pos // "I play:", and a card a line
		}
		return nowhere
	}
	after := pos
	for lex.OneOf(r.Key(after), ",;-)") {
		after++
	}
	if after = r.PastPhrase("and", after); after == pos || r.OpensPassage(after) {
		return nowhere
	}
	return r.PastParenthesis(after)
}
