// Package surroundings judges whether the text around a command makes it only talk.
// It looks at the words before it (leadin.go), the headings over it (heading.go), the
// remarks after it (remark.go) and what its paragraph is about (topic.go), going by
// the lists in package cue. Package reader acts on its answers.
package surroundings

import (
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/language/sentence"
)

const nowhere = layout.Nowhere

// A Scanner judges the text around the commands that its matcher finds.
type Scanner struct {
	sentence.Matcher
	LastTalk int // the start of the last sentence that was only talk, or nowhere
}

// A LeadIn is what a sentence has said before the point at which a command might begin.
type LeadIn struct {
	Behalf    string // on whose behalf it speaks
	Times     int    // 0 if it does not say
	Start     int    // of the sentence
	firstWord int    // where it began after any openers, such as "Well"
	Part      int    // where its present part began, after a comma or the like
	Condition int    // where an "if" began, or nowhere
	ReasonAt  int    // where a "because" ended, or nowhere
	Detail    int    // where its last part began, if that opens as a command's detail might; or nowhere
	Prose     bool   // it holds more than openers
	supposed  bool   // it supposes, or gives an example
	reported  bool   // it reports speech, or speaks of another time
	embedded  bool   // a "that" or "whether" is open
	Addressed bool   // it opens with a player's name
	clausal   bool   // its present part has a verb that an "I" could depend on
	Speaker   bool   // it opens with a player's name and a colon, as a transcript does
	Arguing   bool   // it grants a point, after which "I concede" is only talk
	Continues bool   // it opens with "then", so that the last sentence's condition goes on
	Business  bool   // it performs something else, as "I vote FOR" does
}

// OnlyTalk reports whether the rest of the sentence is only talk.
func (l *LeadIn) OnlyTalk() bool { return l.supposed || l.reported }

// Note adds the word at pos to the lead-in.
func (r *Scanner) Note(l *LeadIn, pos int) {
	key, first := r.Key(pos), r.Key(l.Part)
	if pos == l.Part {
		r.notePart(l, pos)
	}
	l.Prose = true
	if r.At(pos).Quoted {
		return
	}
	explains := cue.Explaining[first]
	switch {
	case cue.Conditions[key] && (pos == l.Part || !cue.WeakConditions[key] && !explains) && r.HasPhrase("if", pos):
		if l.Condition == nowhere && r.Key(pos-1) != "even" {
			l.Condition = pos
		}
	case cue.Supposing[key] && !cue.OwnersAndI[r.Key(pos-1)], pos == l.Part && r.HasPhrase("supposing", pos):
		l.supposed = true
	case key == "it" && (r.Key(pos-1) == "put" || r.Key(pos-1) == "puts"), key == "like" && r.Key(pos+1) == ",":
		l.reported = true
	case cue.OtherWorlds[key] && (first == "in" || first == "under"), key == "proposal" && first == "under" && r.At(pos+1).Kind != lex.Digits:
		l.supposed = true
	case explains, cue.MessageNouns[key] && (cue.FunctionWords[r.Key(pos-1)] && r.Key(pos-1) != "to" && r.Key(pos-1) != "you" || r.Key(pos-2) == "the"):
	case cue.Speech[key], cue.Time[key], cue.Calendar[key] && cue.TimePrepositions[first]:
		l.reported = l.reported || l.Condition == nowhere
	case cue.Embedding[key] && pos > l.Part:
		l.embedded = true
	}
	l.Business = l.Business && (key != "to" || !r.IsVerb(r.Key(pos+1)))
	l.clausal = pos > l.Part && l.clausal || key == "i" || cue.Speech[key] || cue.Asserting[key] || cue.Embedding[key] && pos > l.Part+1
	l.Arguing = l.Arguing || cue.Arguing[key] || key == "right" && pos > l.Part
}

// notePart notes what the first words of a part say it is.
func (r *Scanner) notePart(l *LeadIn, pos int) {
	if l.Detail = nowhere; cue.Details[r.Key(pos)] {
		l.Detail = pos
	}
	if !l.Prose || r.Key(pos-1) == ";" {
		l.firstWord = pos
	}
	l.reported = l.reported || l.Condition == nowhere && r.HasPhrase("unreal", pos)
	l.Business = l.Business || !l.Prose && r.HasPhrase("other business", pos)
	if after, m, ok := r.Phrase("because", pos); ok && !l.Prose && m.Has("plain") {
		if l.ReasonAt = after; m.Has("keep") {
			l.ReasonAt = pos
		}
	}
}

// Separates reports whether the token at pos divides a sentence, so that a command may follow it.
func (r *Scanner) Separates(l *LeadIn, pos int) bool {
	t := r.At(pos)
	switch {
	case t.Quoted:
		return false
	case t.Key == "-":
		return t.Gap != layout.Glued || r.At(pos+1).Gap != layout.Glued || r.Key(pos+1) == "i" || r.Key(pos+1) == "-"
	case t.Key == "so" || t.Key == "but" || t.Key == "therefore":
		if lex.IsSoft(r.Key(pos-1)) || r.Key(pos-1) == "and" {
			l.reported, l.embedded = false, false
		}
		return !l.embedded
	case t.Key == "and" || t.Key == "then" || t.Key == "&":
		l.reported = l.reported || t.Key != "then" && r.isBargain(l, pos)
		return !l.embedded
	case t.Key == ":" && r.At(pos+1).Gap == layout.Glued && r.At(pos+1).Kind == lex.Digits:
		return false
	case t.Key == ";":
		l.reported, l.embedded = false, false
		return true
	case t.Kind == lex.Mark && t.Gap == layout.Glued && r.Key(pos-1) == "-" && r.Key(pos-2) == ":": // a smiley's mouth
		return true
	case t.Kind == lex.Mark && (lex.IsSoft(t.Key) || t.Key == "…" || t.Key == "." || t.Key[0] >= 0xE2):
		l.supposed = l.supposed || r.Key(pos-1) == "whether" || r.Key(pos-1) == "that" && cue.Asserting[r.Key(pos-2)]
		l.embedded = l.embedded && t.Key != "," && t.Key != "-" && t.Key != ":"
		return !l.embedded
	}
	return false
}

// AfterLine reports whether a line that opens at pos, in mid-sentence, begins afresh.
func (r *Scanner) AfterLine(l *LeadIn, pos int) bool {
	before := r.At(pos - 1)
	return r.OpensLine(pos) && !l.embedded && before.Column < layout.ShortLine && !cue.Dangling[before.Key] && (r.Capitalised(pos) || r.Key(pos) == "i")
}

// WithinSentence tells the stop of "Bob told G. I concede" from one that ends a sentence.
func (r *Scanner) WithinSentence(l *LeadIn, pos int) bool {
	return r.Key(pos) == "." && r.IsInitial(pos-1) && !r.OpensPassage(pos+1) && (l.OnlyTalk() || l.Condition != nowhere)
}

// IndentedExample reports whether a line is indented in mid-sentence, as a line to copy is.
func (r *Scanner) IndentedExample(l *LeadIn, pos int) bool {
	const indent, brief = 4, 4
	return l.Prose && l.Condition == nowhere && r.At(pos).Gap == layout.NewLine && int(r.At(pos).Indent) >= int(r.At(pos-1).Indent)+indent &&
		(pos-l.Start > brief && !lex.IsSoft(r.Key(pos-1)) || l.OnlyTalk() || cue.Dangling[r.Key(pos-1)])
}

func (r *Scanner) MayCommand(l *LeadIn, pos int) bool {
	if t := r.At(pos); t.Quoted || !t.IsWord() || l.OnlyTalk() {
		return false
	}
	if l.Condition != nowhere && r.Key(pos) == "i" { // "If able I roll"
		return pos > l.Condition+1 && !cue.Dangling[r.Key(pos-1)] || pos == l.Part && r.Key(pos-1) != "and"
	}
	if pos > l.Part+1 && r.Key(pos) == "i" { // "With that I roll"
		return cue.Introducing[r.Key(l.Part)] && !l.clausal && (!cue.Dangling[r.Key(pos-1)] || pos == l.Part+2)
	}
	return pos == l.Part
}

// FrontsDetail reports whether the lead-in names a card, a deck or a numbered
// matter in a way that the command after it could not safely ignore.
func (r *Scanner) FrontsDetail(l *LeadIn, pos int) bool {
	if l.Detail == nowhere || pos-l.Detail > MaxFronted || l.Condition != nowhere {
		return false
	}
	if r.HasPhrase("fronted detail", l.Detail) {
		return true
	}
	after := r.PastAny(l.Detail+1, "my", "the")
	return r.Capitalised(after) && slices.ContainsFunc(r.NamesAt(after), func(s sentence.NameMatch) bool {
		return s.Kind != game.PlayerName && s.Kind != game.SettingName && r.Skip(s.After) >= pos
	})
}

// MaxFronted is how many tokens a detail before its command may have.
const MaxFronted = 16
