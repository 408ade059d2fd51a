package layout

import (
	"strings"

	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// markQuotations marks what stands in quotation marks, in single brackets or
// braces, in a code fence, or on a line that opens as a quotation or a comment.
func (x *Text) markQuotations(from, end int) {
	unclosed := words.Set{}
	for pos := from; pos < end; pos++ {
		if x.At(pos).Kind != lex.Mark {
			continue
		}
		for to := x.quotation(pos, unclosed); pos < to; pos++ {
			if x.Tokens[pos].Quoted = true; pos == to-1 {
				break
			}
		}
	}
}

// quotation returns the end of the quotation that opens at pos, or else pos.
// It notes the marks that are never closed, so as not to search twice.
func (x *Text) quotation(pos int, unclosed words.Set) int {
	t := x.At(pos)
	opens := t.Gap != Glued || x.At(pos-1).Kind == lex.Mark
	switch {
	case x.fence(pos):
		return min(x.Until(pos+3, x.fence)+3, x.Last())
	case t.Key == "#" && t.Gap == NewLine && x.At(pos-1).IsWord() && x.At(pos+1).Kind == lex.Digits && x.At(pos+1).Gap == Glued:
		return pos // "Duel #1", wrapped
	case t.Gap >= NewLine && (lex.OneOf(t.Key, ">|#") || t.Key == "/" && x.Key(pos+1) == "/"):
		return x.NextLine(pos)
	case t.Key == "{" && (t.Gap != Glued || x.Key(pos-1) != "-"):
		return x.PastBracket(pos, "{", "}")
	case t.Key == "[" && !unclosed["["]:
		if to := x.PastBracket(pos, "[", "]"); x.Key(to-1) == "]" {
			return to
		}
		unclosed["["] = true
	case t.Key == `"` && opens && unclosed[`"`]:
		return x.NextParagraph(pos)
	case t.Key == `"` && opens:
		to := x.Until(pos+1, func(i int) bool { return x.Key(i) == `"` && (x.At(i).Gap != NewParagraph || x.At(i+1).Gap != Glued) })
		reopens := x.At(to).Gap != Glued && x.At(to+1).Gap == Glued && x.At(to+1).IsWord()
		if unclosed[`"`] = to == x.Last(); reopens || to == x.Last() {
			return x.Until(pos+1, func(i int) bool { return i == to || x.At(i).Gap == NewParagraph })
		}
		return min(to+1, x.Last())
	case lex.OneOf(t.Key, "'`") && opens && !x.isApostrophe(pos):
		to := x.Until(pos+1, func(i int) bool { return x.Key(i) == t.Key || x.Key(i) == "'" || x.At(i).Gap == NewParagraph })
		if x.At(to).Gap == NewParagraph {
			return to
		}
		return to + 1
	}
	return pos
}

// isApostrophe reports whether the single quote at pos opens nothing, as in "'tis" and "'99".
func (x *Text) isApostrophe(pos int) bool {
	next := x.At(pos + 1)
	return next.Gap != Glued || next.Kind == lex.Digits || cue.Elisions[next.Key]
}

func (x *Text) fence(pos int) bool { return strings.HasPrefix(x.Source[x.At(pos).Start:], "```") }

// PastBracket returns the position after the bracket that closes the one at pos.
func (x *Text) PastBracket(pos int, opener, closer string) int {
	depth := 0
	to := x.Until(pos, func(i int) bool {
		switch x.Key(i) {
		case opener:
			depth++
		case closer:
			depth--
		}
		return depth == 0
	})
	return min(to+1, x.Last())
}

// InQuotes returns the tokens within the quotation marks at pos, and the position
// after them. A stop within the marks may end the sentence too, as in "Main."
func (x *Text) InQuotes(pos, longest int) (from, to, after int) {
	if key := x.Key(pos); !x.At(pos).Quoted || !lex.OneOf(key, "\"'`") {
		return 0, 0, Nowhere
	}
	to = x.Until(pos+1, func(i int) bool { return x.Key(i) == x.Key(pos) || i > pos+longest })
	if x.Key(to) != x.Key(pos) || to == pos+1 {
		return 0, 0, Nowhere
	}
	return pos + 1, to, to + 1
}

// Unquote makes plain text of what stands in the single braces at pos.
func (x *Text) Unquote(pos int) {
	end := x.PastBracket(pos, "{", "}")
	if x.Key(pos) != "{" || x.Key(end-1) != "}" {
		return
	}
	x.At(pos).Key, x.At(end-1).Key = "*", "*"
	for i := pos; i < end; i++ {
		x.At(i).Quoted, x.At(i).Stop = false, false
	}
	x.markQuotations(pos, end)
	x.markStops(pos, end)
}
