// Package reader turns the new text of a mail into actions and near misses. A command
// acts when every word of its sentence is accounted for and nothing around it casts doubt.
// Otherwise it carries a Doubt, and its author is asked (M8).
//
// [Read] goes through the text a sentence at a time. It finds the sentence's commands
// (clause.go), reads what stands before them (leadin.go, fronted.go, scope.go) and after
// them (tail.go, condition.go), and adds them as actions (statement.go), which the next
// sentence may still take back (afterthought.go). Every other sentence is a remark, and
// the remarks are weighed at the end (doubt.go). What nearly fits is read again, leniently,
// to tell its writer what went wrong (miss.go, nearly.go).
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
	"croupier/internal/words"
)

const nowhere = layout.Nowhere

// Limits on one mail, far above real use.
const (
	maxActions = 500
	maxRepeats = 100
	maxMisses  = 20

	baseSteps     = 2_000_000 // steps of matching
	stepsPerToken = 400
	maxSteps      = 24_000_000
	stepsAhead    = 5_000_000 // how far a text may overspend its share, before it is given up
)

// A reader goes through one text, a sentence at a time.
type reader struct {
	surroundings.Scanner
	author     string
	reading    sentence.Reading
	places     []place // of each action
	scopes     []scope
	section    section
	latest     statement
	weakMisses []sentence.Miss // orders that name nothing known, which count only beside other orders

	remarks        []surroundings.Remark
	since          int  // the index of the first remark since the subject was changed
	lastTalk       int  // the start of the last remark, unless a command has come since; or nowhere
	leadsWithProse bool // some command's sentence opens with words of the writer's own
	answeredTo     int  // the end of the last command
	withdrawn      bool // the writer has taken something back, or disclaimed it

	// Of the sentence being read:
	failed   map[int]bool // positions at which no chain begins
	fitted   bool         // some wording fits at the latest start, if not to the sentence's end
	loose    bool         // a chain may end in words that the bot does not know
	notMeant bool         // it has turned out to be talk, or the wider nomic's business
}

// A statement is the last sentence that gave commands, which the next may yet qualify.
type statement struct {
	chain
	first       int                    // the index of its first action
	conditions  []*condition.Condition // that govern all of it
	interrupted bool                   // talk has come between
}

// Read finds the commands in a mail's new text. The names are all that it may
// refer to, and me is its author's name: "" for the admin or a stranger.
func Read(g *sentence.Grammar, text string, names []game.Name, me string) sentence.Reading {
	if len(text) > sentence.MaxText {
		return sentence.Reading{Excess: fmt.Sprintf("The mail has more than %d KB of new text. Send the actions in a shorter one.", sentence.MaxText>>10)}
	}
	r := &reader{Scanner: surroundings.Scanner{Matcher: g.NewMatcher(text, names, me)}, author: me, lastTalk: nowhere}
	budget := min(baseSteps+stepsPerToken*len(r.Tokens), maxSteps)
	r.Steps = budget
	for pos := 0; pos < r.Last() && r.reading.Excess == "" && r.Steps > 0; {
		r.leave(pos)
		pos = max(r.sentence(pos), pos+1)
		if share := budget / len(r.Tokens) * pos; budget-r.Steps > share+stepsAhead {
			r.Steps = -1
		}
	}
	r.leave(r.Last())
	r.settle()
	r.markVague()
	if slices.ContainsFunc(r.reading.Actions, func(a sentence.Action) bool { return a.Command.Terms().Forum == game.Order }) {
		r.strayOrders()
	}
	r.lastLook()
	if r.Steps <= 0 {
		r.reading.Excess = "The mail's sentences are too long and tangled to read. Send the actions in short sentences."
	}
	if r.reading.Excess != "" {
		return sentence.Reading{Excess: r.reading.Excess}
	}
	return r.reading
}

// sentence reads the sentence at start, and returns where the next one begins.
func (r *reader) sentence(start int) int {
	if after := r.afterthought(start); after > start {
		r.withdrawn = true
		return after
	}
	if r.since < len(r.remarks) && r.ChangesSubject(start) {
		r.changeSubject()
	}
	r.notMeant = false
	l := &surroundings.LeadIn{Start: start, Part: start, Clause: start, Condition: nowhere, Detail: nowhere, ReasonAt: nowhere}
	pos := start
	for ; pos < r.Last() && r.Steps > 0 && (pos == start || !r.OpensPassage(pos)); pos++ {
		if pos > l.Part && r.AfterLine(pos) {
			l.Part = pos
		}
		if t := r.At(pos); t.IsWord() && !t.Quoted && (pos == l.Part || t.Key == "i") {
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
		case t.Stop:
			return r.endTalk(l, r.PastStops(pos))
		case !r.Separates(l, pos):
			r.Note(l, pos)
			continue
		case t.Key == ":":
			if after := r.heading(l, pos+1); after > pos+1 || r.headsLines(pos+1) {
				return after
			}
		}
		l.Part = pos + 1
	}
	return r.endTalk(l, pos)
}

// mayDropSubject reports whether "Roll." at pos would be the writer's own act, and
// not advice to someone else.
func (r *reader) mayDropSubject(l *surroundings.LeadIn, pos int) bool {
	switch {
	case l.Business:
		return r.Key(pos-1) == "and" || r.Key(pos-1) == "then"
	case r.PlainVerb(r.Key(pos)) != "" && l.Condition == nowhere:
		return true // "Rolling." is never advice
	case l.Addressed, l.Prose && (l.Condition != l.Start || r.conditionIn(l.Start, pos).Tests == nil):
		return false
	case r.scope().orders || r.section.open():
		return true
	case r.lastTalk != nowhere:
		return r.NextParagraph(r.lastTalk) <= l.Start && r.You == "" && !r.IsQuestion(l.Start)
	}
	return r.You == ""
}

// talk notes a sentence or a heading that gave no command.
func (r *reader) talk(l *surroundings.LeadIn, end int) {
	if r.Steps > 0 && r.remark(l.Start, end) {
		r.lastTalk, r.latest.interrupted = l.Start, true
		r.closeSection(l.Start)
	}
}

// endTalk ends a sentence that gave no command, and passes what it plainly introduces.
func (r *reader) endTalk(l *surroundings.LeadIn, end int) int {
	r.talk(l, end)
	switch {
	case !l.Prose:
	case l.Supposes && !r.OpensPassage(end):
		return r.NextParagraph(end)
	case r.Contains(l.Start, end, cue.Pointers) && l.Business && r.HeadsDocument(l, end) && end < r.Last():
		return r.DocumentEnd(end)
	case !r.section.found || r.section.open():
		r.unread(l, end)
	}
	return end
}

// cardQuestions show that a clause which opens with "what" or "how" may ask for a card's text.
var cardQuestions = words.SetOf(`do work`)

// commands reads the commands that begin at pos. It returns the end of their
// sentence, or nowhere if there is neither a command nor a near miss.
func (r *reader) commands(l *surroundings.LeadIn, pos int) int {
	key := r.Key(pos)
	if key != "i" && l.Prose && !r.mayOpenCommand(pos) {
		return nowhere
	}
	dropped := key != "i" && r.mayDropSubject(l, pos)
	enquires := (key == "what" || key == "how") && r.Contains(pos, r.SentenceEnd(pos), cardQuestions)
	if key != "i" && !dropped && !enquires && l.Prose && !r.HasPhrase("subject", pos) && r.PastKnown(l.Start, pos) < pos || r.PlainlyTalk(l, pos) {
		return nowhere
	}
	defer func(me string) { r.Me = me }(r.Me)
	if behalf := cmp.Or(l.Behalf, r.scope().behalf); behalf != "" {
		r.Me = behalf
	}
	r.Furthest, r.failed, r.fitted = sentence.Furthest{}, nil, false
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
	return r.accept(l, ch)
}

// accept adds a chain's commands and returns its end, unless they are plainly other business.
func (r *reader) accept(l *surroundings.LeadIn, ch chain) int {
	c := &ch.clauses[0]
	loneVerb := len(ch.clauses) == 1 && c.Bare() && c.Start != l.Part && l.Condition == nowhere
	needsOffice := c.command != nil && c.command.Terms().Office != ""
	proposes := needsOffice && len(r.remarks) > 0 && r.imperative(c) && !r.scope().orders                          // "Make Dana the Dealer."
	advises := l.Addressed && c.phrasing == terse && r.IsVerb(r.Key(c.Start)) && c.Form.Order && !r.scope().orders // "Carol, play Rock."
	if loneVerb || proposes || advises || r.leadsToBusiness(c, ch.end) || r.answersOtherMatter(l, ch) {
		return nowhere
	}
	r.addStatement(l, ch)
	return ch.end
}

// leadsToBusiness reports whether a clause is a yes or a no beside a command which is no Battle
// order, as in "No thanks. Declined.", and so answers no card's choice.
func (r *reader) leadsToBusiness(c *clause, end int) bool {
	if yesOrNo := r.interjection(c) && (r.Key(c.Start) == "yes" || r.Key(c.Start) == "no"); !yesOrNo {
		return false
	}
	if n := len(r.reading.Actions); n > 0 && r.reading.Actions[n-1].Command.Terms().Forum != game.Order {
		return true
	}
	if r.Contains(end, min(end+3, r.Last()), cue.AnsweringVerbs) {
		return true
	}
	next := r.clauses(r.opening(end, false), nil)
	apologises := c.trailersEnd > c.End // "Yes, sorry. I end my turn."
	return !r.OpensPassage(end) && len(next) > 0 && (!next[0].Form.Order || apologises)
}

// mayOpenCommand is a quick test that spares most words of ordinary talk a closer look.
func (r *reader) mayOpenCommand(pos int) bool {
	key := r.Key(pos)
	isVerb := r.Starters[key] || r.PlainVerb(key) != ""
	return isVerb || r.HasPhrase("subject", pos) || r.HasPhrase("adverb", pos) || len(r.NamesAt(pos)) > 0
}
