package layout

import (
	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
)

func (x *Text) markStops(from, to int) {
	for pos := from; pos < to; pos++ {
		t, next := x.At(pos), x.At(pos+1)
		switch {
		case t.Kind != lex.Mark:
		case t.Quoted: // its closing mark is the stop
			closes := !next.Quoted && (lex.IsTerminal(x.Key(pos-1)) || next.Gap >= NewLine && t.Key != `"`)
			newSentence := !x.LowerCase(pos+1) || next.Key == "i"
			t.Stop = closes && newSentence && (next.Gap != Glued || next.Key == ")")
		case t.Key == "…" || t.Key == "." && x.Key(pos-1) == ".":
			t.Stop = next.Kind == lex.End || next.Gap >= Space && !x.LowerCase(pos+1)
		case t.Key == "." && (next.Key == "." || x.abbreviation(pos)):
		case lex.IsTerminal(t.Key):
			missingSpace := next.Key == "i" && x.At(pos+2).Gap != Glued // "I accept.I roll."
			t.Stop = t.Key != "." || next.Gap != Glued || next.Kind == lex.Mark || missingSpace
		}
	}
}

// abbreviation reports whether the full stop at pos belongs to "e.g." or the like.
func (x *Text) abbreviation(pos int) bool {
	word := x.Key(pos - 1)
	if x.Key(pos-2) == "." && x.At(pos-1).Gap == Glued {
		word = x.Key(pos-3) + word
	}
	beforeNumber := x.At(pos+1).Kind == lex.Digits && !x.OpensPassage(pos+1)
	return cue.Abbreviations[word] || word == "no" && beforeNumber
}

func (x *Text) IsInitial(pos int) bool { return len(x.Key(pos)) == 1 && x.Capitalised(pos) }

// BeforeStop steps back onto a closing quotation mark that ends the sentence.
func (x *Text) BeforeStop(after int) int {
	if x.At(after - 1).Stop {
		return after - 1
	}
	return after
}

// EndsSentence reports whether a new sentence could begin at pos, after a name
// that ends in a stop.
func (x *Text) EndsSentence(pos int) bool {
	return x.At(pos-1).Stop && (!x.LowerCase(pos) || x.Key(pos) == "i" || x.OpensPassage(pos))
}

// SentenceEnd returns the position of the stop that ends a sentence, or of the next passage.
func (x *Text) SentenceEnd(pos int) int {
	return x.Until(pos, func(i int) bool {
		afterInitial := x.Key(i) == "." && x.IsInitial(i-1) && x.At(i-2).Kind != lex.Digits
		inName := afterInitial && x.Key(i+1) != "i" && !x.OpensLine(i+1)
		return x.At(i).Stop && !inName || i > pos && x.OpensPassage(i)
	})
}

// PastStops passes the stops at pos, and any brackets or emphasis that close with them.
func (x *Text) PastStops(pos int) int {
	for t := x.At(pos); t.Stop || t.Gap == Glued && lex.OneOf(t.Key, ")*_"); t = x.At(pos) {
		pos++
	}
	return pos
}

// IsQuestion reports whether the sentence that ends before pos is a question. One that
// has a full stop after a quoted name such as "Who?" is not.
func (x *Text) IsQuestion(pos int) bool {
	stopped := false
	for pos--; pos >= 0 && x.At(pos).Kind == lex.Mark; pos-- {
		if x.Steps--; x.Key(pos) == "?" {
			return !stopped || !x.At(pos).Quoted
		}
		stopped = stopped || x.Key(pos) == "."
	}
	return false
}
