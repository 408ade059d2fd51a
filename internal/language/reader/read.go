// Package reader turns the new text of a mail into actions and near misses. A
// sentence is understood whole or not at all.
//
// [Read] goes through the text a sentence at a time. It finds the sentence's commands
// (clause.go), reads what stands before them (leadin.go, fronted.go, scope.go) and after
// them (tail.go, condition.go), and adds them as actions (statement.go), which the next
// sentence may still take back (afterthought.go). What nearly fits is read again,
// leniently, to tell its writer what went wrong (miss.go).
package reader

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/condition"
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/sentence"
	"croupier/internal/language/surroundings"
)

const nowhere = layout.Nowhere

// Limits on one mail, far above real use.
const (
	maxActions = 500
	maxRepeats = 100
	maxMisses  = 20

	baseSteps     = 2_000_000 // steps of matching
	stepsPerToken = 200
	maxSteps      = 10_000_000
)

// A reader goes through one text, a sentence at a time.
type reader struct {
	surroundings.Scanner
	author     string
	reading    sentence.Reading
	pos        int // of the sentence being read
	scopes     []scope
	latest     statement
	talked     bool            // some sentence has been only talk
	weakMisses []sentence.Miss // orders that name nothing known, which count only beside other orders

	conditions [][]*condition.Condition // of each action

	failed    map[int]bool // positions at which no chain begins
	readSoFar clause       // the longest clause read at the latest start
}

// A statement is the last sentence that gave commands, which the next may yet qualify.
type statement struct {
	chain
	first       int                    // the index of its first action
	conditions  []*condition.Condition // that govern all of it
	interrupted bool                   // talk has come between
	distant     bool                   // a paragraph of talk has come between
}

// Read finds the commands in a mail's new text. The names are all that it may
// refer to, and me is its author's name: "" for the admin or a stranger.
func Read(g *sentence.Grammar, text string, names []game.Name, me string) sentence.Reading {
	if len(text) > sentence.MaxText {
		return sentence.Reading{Excess: fmt.Sprintf("The mail has more than %d KB of new text. Send the actions in a shorter one.", sentence.MaxText>>10)}
	}
	r := &reader{Scanner: surroundings.Scanner{Matcher: g.NewMatcher(text, names, me), LastTalk: nowhere}, author: me}
	r.Steps = min(baseSteps+stepsPerToken*len(r.Tokens), maxSteps)
	for r.pos < r.Last() && r.reading.Excess == "" && r.Steps > 0 {
		r.leave(r.pos)
		r.pos = max(r.sentence(r.pos), r.pos+1)
	}
	r.leave(r.Last())
	if r.Steps <= 0 {
		r.reading.Excess = "The mail's sentences are too long and tangled to read. Send the actions in short sentences."
	}
	if r.reading.Excess != "" {
		return sentence.Reading{Excess: r.reading.Excess}
	}
	if slices.ContainsFunc(r.reading.Actions, func(a sentence.Action) bool { return a.Command.Terms().Forum == game.Order }) {
		for _, miss := range r.weakMisses {
			r.miss(miss)
		}
	}
	return r.reading
}

// sentence reads the sentence at start, and returns where the next one begins.
func (r *reader) sentence(start int) int {
	if after := r.afterthought(start); after > start {
		return after
	}
	l := &surroundings.LeadIn{Start: start, Part: start, Condition: nowhere, Detail: nowhere, ReasonAt: nowhere}
	pos := start
	for ; pos < r.Last() && r.Steps > 0 && (pos == start || !r.OpensPassage(pos)); pos++ {
		if r.IndentedExample(l, pos) {
			r.LastTalk = start
			return r.Until(pos, func(i int) bool { return r.At(i).Indent < r.At(pos).Indent })
		}
		if pos > l.Part && r.AfterLine(l, pos) {
			l.Part = pos
		}
		if r.MayCommand(l, pos) {
			if end := r.commands(l, pos); end != nowhere {
				return end
			}
		}
		if pos == l.Part && !r.At(pos).Quoted {
			if after := r.opener(l, pos); after > pos {
				pos, l.Part = after-1, after
				continue
			}
		}
		switch t := r.At(pos); {
		case t.Stop && !r.WithinSentence(l, pos):
			return r.talk(l, r.PastStops(pos))
		case t.Key == ":" && r.Separates(l, pos):
			if after := r.heading(l, pos+1); after > pos+1 || r.OpensLine(pos+1) {
				return after
			}
			l.Part = pos + 1
		case r.Separates(l, pos):
			l.Part = pos + 1
		default:
			r.Note(l, pos)
		}
	}
	return r.talk(l, pos)
}

// mayDropSubject reports whether "Roll." at pos would be the writer's own act, and
// not advice to someone else.
func (r *reader) mayDropSubject(l *surroundings.LeadIn, pos int) bool {
	switch s := r.scope(); {
	case l.Business:
		return r.Key(pos-1) == "and" || r.Key(pos-1) == "then"
	case l.Addressed, l.Prose && (l.Condition != l.Start || r.conditionIn(l.Start, pos).Tests == nil):
		return false
	case s.orders || s.unknown:
		return s.orders
	case r.LastTalk != nowhere:
		return r.NextParagraph(r.LastTalk) <= l.Start && r.You == "" && !r.IsQuestion(l.Start)
	}
	return r.You == ""
}

// talk ends a sentence that gave no command. It may still govern what follows.
func (r *reader) talk(l *surroundings.LeadIn, end int) int {
	if !l.Prose {
		return end
	}
	r.LastTalk, r.talked, r.latest.interrupted = l.Start, true, true
	r.latest.distant = r.latest.distant || r.OpensPassage(l.Start) || r.At(end).Gap == layout.NewParagraph
	if !slices.ContainsFunc(r.weakMisses[max(len(r.weakMisses)-1, 0):], func(m sentence.Miss) bool { return m.Source == r.Excerpt(l.Start, end) }) {
		r.strayOrder(l.Start, end)
	}
	const brief = 6
	supposes, short := r.HasPhrase("supposing", l.Start), end-l.Start <= brief
	switch {
	case r.AsksOfNext(l, end):
		return r.Extent(end)
	case r.Introduces(l, end):
		return r.heading(l, end)
	case supposes && !r.OpensPassage(end):
		return r.NextParagraph(end)
	case supposes && short, end-l.Start <= 2 && !r.At(end-1).Stop && cue.Documents[r.Key(l.Start)]:
		return r.Extent(end)
	}
	return end
}

// commands reads the commands that begin at pos. It returns the end of their
// sentence, or nowhere if there is neither a command nor a near miss.
func (r *reader) commands(l *surroundings.LeadIn, pos int) int {
	key := r.Key(pos)
	if key != "i" && l.Prose && !r.mayOpenCommand(pos) {
		return nowhere
	}
	dropped := key != "i" && r.mayDropSubject(l, pos)
	if key != "i" && !dropped && (l.Prose || r.scope().unknown) && !r.HasPhrase("subject", pos) {
		return nowhere
	}
	defer func(me string) { r.Me = me }(r.Me)
	if behalf := cmp.Or(l.Behalf, r.scope().behalf); behalf != "" {
		r.Me = behalf
	}
	r.Furthest, r.failed = sentence.Furthest{}, nil
	if ch, ok := r.fronted(l, pos); ok {
		r.addStatement(l, ch)
		return ch.end
	}
	ch, ok := r.chain(pos, dropped, nil, 0)
	if !ok || ch.clauses[0].problem != nil {
		if end := r.longNumber(pos, dropped); end != nowhere {
			return end
		}
	}
	if !ok || r.Furthest.Pos > ch.end {
		return r.nearMiss(l, pos, dropped)
	}
	midSentence := pos != l.Part && l.Condition == nowhere
	if loneVerb := len(ch.clauses) == 1 && ch.clauses[0].Bare(); loneVerb && (l.Arguing || midSentence) {
		return nowhere
	}
	if len(ch.clauses) == 1 && r.AboutElse(l, &ch.clauses[0].Fit, ch.end) {
		return nowhere
	}
	c := &ch.clauses[0]
	needsOffice := c.command != nil && c.command.Terms().Office != ""
	if needsOffice && r.talked && r.imperative(c) && !r.scope().orders {
		return nowhere // "Make Dana the Dealer." is how proposals are worded
	}
	if r.FrontsDetail(l, pos) && !r.IsQuestion(ch.end) {
		r.miss(sentence.Miss{
			Source: r.Excerpt(l.Detail, ch.end), Stop: r.Trimmed(l.Detail, pos), Order: ch.orders(), Resend: []string{ch.clauses[0].Form.Example},
			Problem: "The opening words seem to belong to the action, but the bot could not fit them in.",
		})
		return ch.end
	}
	first := len(r.reading.Actions)
	r.addStatement(l, ch)
	if len(r.reading.Actions) == first+1 {
		r.reading.Actions[first].Vague = r.Vagueness(l, &c.Fit, ch.end)
	}
	return ch.end
}

// mayOpenCommand is a quick test that spares most words of ordinary talk a closer look.
func (r *reader) mayOpenCommand(pos int) bool {
	key := r.Key(pos)
	isVerb := r.Starters[key] || r.PlainVerb(key) != ""
	return isVerb || r.HasPhrase("subject", pos) || r.HasPhrase("adverb", pos) || len(r.NamesAt(pos)) > 0
}
