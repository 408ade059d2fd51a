// Package surroundings judges the text around a command (M8). It says whether the words
// before it make it plainly talk, or are all accounted for (leadin.go), how far a heading
// reaches (heading.go), and whether another sentence casts doubt on it (remark.go).
// Package reader acts on its answers.
package surroundings

import (
	"slices"

	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/language/sentence"
	"croupier/internal/words"
)

const nowhere = layout.Nowhere

// A Scanner judges the text around the commands that its matcher finds.
type Scanner struct {
	sentence.Matcher
	harmless [128]struct{ next, after int } // caches pastHarmless, by the position that follows
}

// pastHarmless passes a harmless phrase. A remark is searched for them many times over.
func (r *Scanner) pastHarmless(pos int) int {
	cached := &r.harmless[pos%len(r.harmless)]
	if cached.next != pos+1 {
		cached.next, cached.after = pos+1, r.PastPhrase("harmless", pos)
	}
	return cached.after
}

// TokensMoved drops what is cached by position. Whoever reorders the tokens must call it.
func (r *Scanner) TokensMoved() {
	clear(r.harmless[:])
	r.Matcher.TokensMoved()
}

// A LeadIn is what a sentence has said before the point at which a command might begin.
type LeadIn struct {
	Behalf    string // on whose behalf it speaks
	Times     int    // 0 if it does not say
	Start     int    // of the sentence
	Part      int    // where its present part began, after a comma or the like
	Clause    int    // where its present clause began, after any "so" or "but"
	Condition int    // where an "if" began, or nowhere
	ReasonAt  int    // where a "because" ended, or nowhere
	Detail    int    // where its last part began, if that opens as a command's detail might; or nowhere
	Prose     bool   // it holds more than openers
	Supposes  bool   // it supposes, or gives an example
	Addressed bool   // it opens with a player's name
	Speaker   bool   // it opens with a player's name and a colon, as a transcript does
	Continues bool   // it opens with "then", so that the last sentence's condition goes on
	Business  bool   // it performs something else, as "I vote FOR" does
}

// Note adds the word at pos to the lead-in.
func (r *Scanner) Note(l *LeadIn, pos int) {
	if pos == l.Part {
		r.notePart(l, pos)
	}
	key := r.Key(pos)
	mayBeCondition := cue.Conditions[key] && (pos == l.Part || !cue.WeakConditions[key]) && r.Key(pos-1) != "even"
	if l.Condition == nowhere && mayBeCondition && !r.At(pos).Quoted && r.HasPhrase("if", pos) {
		if known := r.pastHarmless(l.Part) > l.Part || r.Key(pos-1) == "see" || key != "with" && r.HasPhrase("background", pos); !known {
			l.Condition = pos
		}
	}
	l.Business = l.Business && (key != "to" || !r.IsVerb(r.Key(pos+1))) // "I vote to buy a booster and roll."
	l.Prose = true
}

// notePart notes what the first words of a part say it is.
func (r *Scanner) notePart(l *LeadIn, pos int) {
	if l.Detail = nowhere; cue.Details[r.Key(pos)] {
		l.Detail = pos
	}
	l.Supposes = l.Supposes || r.HasPhrase("supposing", pos) && !r.HasPhrase("idiom", pos)
	if l.Prose {
		return
	}
	l.Business = r.HasPhrase("other business", pos)
	if after, m, ok := r.Phrase("because", pos); ok && m.Has("plain") {
		if l.ReasonAt = after; m.Has("keep") {
			l.ReasonAt = pos
		}
	}
}

// Separates reports whether the token at pos divides a sentence, so that a command may follow it.
func (r *Scanner) Separates(l *LeadIn, pos int) bool {
	switch t, next := r.At(pos), r.At(pos+1); {
	case t.Quoted:
		return false
	case t.Key == "-":
		return t.Gap != layout.Glued || next.Gap != layout.Glued || next.Key == "i" || next.Key == "-"
	case t.Key == "so" && next.Key == "-" && next.Gap == layout.Glued: // "so-called"
		return false
	case t.Key == ":":
		return next.Gap != layout.Glued || next.Kind != lex.Digits && next.Key != "/"
	case t.Key == "so" || t.Key == "but" || t.Key == "therefore" || t.Key == ";":
		l.Clause = pos + 1
		return true
	default:
		return t.Key == "and" || t.Key == "then" || t.Key == "&" || r.isPunctuation(pos)
	}
}

// isPunctuation reports whether pos holds a mark that says nothing, such as a comma or part of a smiley.
func (r *Scanner) isPunctuation(pos int) bool {
	t := r.At(pos)
	mouth := t.Gap == layout.Glued && r.Key(pos-1) == "-" && r.Key(pos-2) == ":"
	emoji := t.Key >= "\U0001F000" || t.Key >= "☀" && t.Key < "➀"
	return t.Kind == lex.Mark && !t.Quoted && (lex.IsSoft(t.Key) || lex.OneOf(t.Key, ".!;") || t.Key == "…" || mouth || emoji)
}

// AfterLine reports whether a line that opens at pos, in mid-sentence, begins afresh.
func (r *Scanner) AfterLine(pos int) bool {
	return r.HardBreak(pos) && (r.Capitalised(pos) || r.Key(pos) == "i")
}

// PlainlyTalk reports whether a command at pos is reported, denied, supposed or set at
// another time, so that there is no need even to ask.
func (r *Scanner) PlainlyTalk(l *LeadIn, pos int) bool {
	const memory = 24
	if !l.Prose || l.Supposes {
		return l.Supposes
	}
	last := pos - 1
	for last > max(l.Start, pos-memory) && r.At(last).Kind == lex.Mark && !r.At(last).Quoted {
		last--
	}
	from := last
	for from > max(l.Clause, pos-memory) && !lex.IsSoft(r.Key(from-1)) {
		from--
	}
	runsOn := last == pos-1
	switch {
	case runsOn && (cue.Subordinating[r.Key(last)] && r.Key(last-1) != "this" && (r.Key(last) != "because" || r.Key(last-1) != ",") || l.Condition != nowhere && r.Key(last) == "and"):
		return true
	case last < l.Clause || l.Condition != nowhere || l.Business || r.PastKnown(from, pos) == pos || r.HasPhrase("background", from):
		return false
	case cue.Speech[r.Key(last)] || r.Key(from) == "according" || r.HasPhrase("another time", from) || cue.Time[r.Key(from)] && last-from < 2:
		return true
	}
	embedded := runsOn && !slices.Contains([]string{"and", "then", "nothing"}, r.Key(last))
	return embedded && r.holds(from, pos, cue.Denying, cue.Speech) || r.holds(from, pos, cue.Supposing)
}

// PastKnown passes what is known to be safe beside a command, but not beyond to:
// punctuation, greetings, courtesies and the name of whoever is addressed.
func (r *Scanner) PastKnown(pos, to int) int {
	for pos < to {
		key := r.Key(pos)
		after := pos + 1
		switch {
		case key == "so": // alone, or as in "So long"
			if phrase := r.pastKnownPhrase(pos); phrase <= to {
				after = max(after, phrase)
			}
		case !r.isPunctuation(pos) && r.At(pos).Kind != lex.Braces && key != "and" && key != "but" && key != "&":
			after = r.pastKnownPhrase(pos)
		}
		if after == pos || after > to {
			break
		}
		pos = after
	}
	return pos
}

func (r *Scanner) pastKnownPhrase(pos int) int {
	if r.At(pos).Quoted || r.Key(pos) == "yeah" && r.Key(pos+1) == "right" || r.HasPhrase("another time", pos) {
		return pos
	}
	after := max(r.PastPhrase("opener", pos), r.pastHarmless(pos))
	if _, end := r.PlayerAt(r.PastAny(pos, "@")); end > after && (!r.At(end).IsWord() || r.OpensSentence(end) || r.Key(end+2) == "you" && (r.Key(end) == "i" || r.Key(end) == "im")) {
		after = end
	}
	if after > pos && r.PastPhrase("background", pos) > after {
		return pos // "now that", and not "now"
	}
	return after
}

// Unaccounted returns where the words before a command at pos stop being accounted for, or
// pos. Besides what is known, they may hold background that a comma ends, a reason
// before "so" or a concession before "but". They may also open with a sentence
// of their own, which is to be judged as one: statement is its end.
func (r *Scanner) Unaccounted(l *LeadIn, pos int) (from, statement int) {
	from = r.PastKnown(l.Start, pos)
	if from == pos {
		return pos, nowhere
	}
	chained := r.Key(pos-1) == "and" || r.Key(pos-1) == "then"
	switch {
	case l.Business && chained:
		return pos, nowhere
	case l.Clause > from && l.Clause <= pos && r.Key(l.Clause-1) == ";":
		from, statement = l.Clause, l.Clause-1
	case l.Clause > from && l.Clause <= pos && (!r.unsettles(from, l.Clause) || r.concedes(from, l.Clause)) && !r.hasColon(from, l.Clause):
		from = l.Clause
	case r.Key(pos-1) == "and" && (r.Contains(from, pos, cue.Auxiliaries) || r.HasKey(from, pos, "seems")) && !r.HasKey(from, pos-2, ","):
		return pos, pos - 1
	}
	return r.pastBackground(from, pos), statement
}

// pastBackground passes what is known, and background, but not beyond to.
func (r *Scanner) pastBackground(from, to int) int {
	for from = r.PastKnown(from, to); from < to; {
		opened := r.PastPhrase("background", from)
		if opened == from {
			break
		}
		end := r.backgroundEnd(opened, to)
		manner := r.Key(from) == "with" && cue.Manner[r.Key(end-1)] // which needs no comma
		wished := r.Key(from) == "with" && !r.Contains(from, end, cue.Manner)
		acts := r.HasKey(from, end, "hereby") // "Having hereby accepted, I roll."
		introduces := r.Key(end) == ":" && (!r.HasPhrase("label", from) || r.holds(from, end, cue.Texts, cue.Speech, cue.Pointing))
		if end >= to && !manner || wished || acts || introduces || r.unsettles(opened, end) {
			break
		}
		from = r.PastKnown(end, to)
	}
	return from
}

// backgroundEnd returns the comma, dash or colon that ends background, passing the commas of a
// list such as "my second, my doctor and my mother".
func (r *Scanner) backgroundEnd(pos, to int) int {
	return r.Until(pos, func(i int) bool {
		key := r.Key(i)
		listGoesOn := cue.Possessives[r.Key(i+1)] && (r.Key(i+3) == "and" || r.Key(i+3) == ",") && r.Key(i+4) != "i"
		return i >= to || key == "," && !listGoesOn || key == "-" && r.At(i).Gap != layout.Glued || key == ":" && r.At(i+1).Gap != layout.Glued
	})
}

// PastParenthesis passes background between two commas, as in "and, wasting no time, roll".
func (r *Scanner) PastParenthesis(pos int) int {
	const longest = 12
	if r.Key(pos) != "," {
		return pos
	}
	end := r.Until(pos+1, func(i int) bool { return i > pos+longest || r.At(i).Stop || r.Key(i) == "," })
	background := r.HasPhrase("background", pos+1) && r.pastBackground(pos, end+1) > end
	if r.Key(end) != "," || !background && r.PastKnown(pos+1, end) != end && r.PastPhrase("adverb", r.PastPhrase("adverb", pos+1)) != end {
		return pos
	}
	return end + 1
}

// unsettles reports whether free text within a command's sentence may make a story, a habit or a joke of it.
func (r *Scanner) unsettles(from, to int) bool {
	return r.holds(from, to, cue.Supposing, cue.Joking, cue.Time, cue.Pointers)
}

// concedes reports whether a clause ends in "but", which sets what follows against any "usually" or "probably" in it.
func (r *Scanner) concedes(from, to int) bool {
	return r.Key(to-1) == "but" && !r.holds(from, to, cue.Supposing, cue.Joking, cue.Pointers, cue.Speech)
}

// Limits reports whether a remark after a command, in the same sentence, may narrow it or take it back.
func (r *Scanner) Limits(from, to int) bool {
	return r.unsettles(from, to) || r.holds(from, to, cue.Limiting, cue.Denying, cue.Speech, cue.Texts)
}

// holds reports whether some tokens hold a word of any of the sets, outside a harmless phrase.
func (r *Scanner) holds(from, to int, sets ...words.Set) bool {
	if !slices.ContainsFunc(sets, func(set words.Set) bool { return r.Contains(from, to, set) }) {
		return false
	}
	for pos := from; pos < to; pos++ {
		if after := max(r.pastHarmless(pos), r.PastPhrase("idiom", pos)); after > pos && r.At(pos).IsWord() {
			pos = after - 1
			continue
		}
		if cue.Speech[r.Key(pos)] && r.Key(pos+1) == `"` { // what was said is all within the marks
			pos = r.Until(pos+1, func(i int) bool { return !r.At(i).Quoted }) - 1
			continue
		}
		for _, set := range sets {
			if r.Steps--; set[r.Key(pos)] {
				return true
			}
		}
	}
	return false
}
