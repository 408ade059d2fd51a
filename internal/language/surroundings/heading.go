package surroundings

import (
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
)

// Extent returns the end of what a heading governs, if that begins at pos.
func (r *Scanner) Extent(pos int) int {
	t := r.At(pos)
	switch {
	case t.Kind == lex.Braces:
		return pos + 1
	case t.Quoted:
		return r.Until(pos, func(i int) bool { return !r.At(i).Quoted })
	case r.ruled(pos):
		return r.NextLine(r.Until(r.NextLine(pos), r.ruled))
	}
	margin := r.At(pos - 1).Indent
	if r.OpensLine(pos) && t.Indent > margin {
		return r.Until(pos, func(i int) bool { return r.At(i).Indent <= margin })
	}
	end := r.NextParagraph(pos)
	for r.At(end).Bullet {
		end = r.NextParagraph(end)
	}
	return end
}

// ruled reports whether a line of dashes or the like begins at pos.
func (r *Scanner) ruled(pos int) bool {
	key := r.Key(pos)
	return r.OpensLine(pos) && lex.OneOf(key, "-=_*~") && r.Key(pos+1) == key && r.Key(pos+2) == key
}

// DocumentEnd returns the end of a proposal or the like that begins at pos. If
// nothing sets it off, it runs until the writer plainly changes the subject.
func (r *Scanner) DocumentEnd(pos int) int {
	t := r.At(pos)
	if !r.OpensLine(pos) {
		if line := r.NextLine(pos); t.Kind == lex.Braces || t.Quoted || r.At(r.SentenceEnd(pos)).Stop && r.SentenceEnd(pos) < r.NextParagraph(pos) && r.At(line-1).Stop {
			return r.Extent(pos)
		}
		pos = r.NextLine(pos) // past its title
		t = r.At(pos)
	}
	if t.Kind == lex.Braces || t.Quoted || r.ruled(pos) || t.Indent > r.At(pos-1).Indent {
		return r.Extent(pos)
	}
	return r.Until(pos+1, func(i int) bool {
		return r.At(i-1).Kind == lex.Braces && r.OpensLine(i) || r.At(i).Gap == layout.NewParagraph && r.HasPhrase("new subject", i)
	})
}

// HeadsDocument reports whether the heading that ends at pos introduces a proposal or the like.
func (r *Scanner) HeadsDocument(l *LeadIn, pos int) bool {
	const title = 4
	if r.Key(pos) == "i" && !r.HardBreak(pos) && r.Key(l.Start) != "i" && pos-l.Start > title {
		return false // "To cheer myself up after that judgement: I buy a booster."
	}
	return r.holds(l.Start, pos, cue.Documents) && !r.HasPhrase("voting", r.PastKnown(l.Start, pos))
}

// Quotes reports whether the heading that ends at pos says that what follows is someone's words, or an example.
func (r *Scanner) Quotes(l *LeadIn, pos int) bool {
	reports := cue.Speech[r.Key(pos-2)] || r.Key(pos-2) == "was" || r.Key(pos-2) == "were"
	denied := r.Contains(l.Part, pos, cue.Pointers) && r.Contains(l.Part, pos, cue.Denying)
	return l.Supposes || denied || reports || r.holds(l.Part, pos, cue.Supposing) || l.Speaker && !l.Prose && r.HardBreak(pos)
}
