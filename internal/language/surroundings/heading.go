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

// Introduces reports whether a sentence with a full stop is a heading all the same.
func (r *Scanner) Introduces(l *LeadIn, end int) bool {
	switch {
	case r.IsQuestion(end):
		return false
	case r.Key(l.Start) == "here":
		return !r.Contains(l.Start, end, cue.Voting) && r.HasPhrase("here is", l.Start)
	case r.Key(end-2) == "this" && cue.Speech[r.Key(end-3)]:
		return true
	}
	return r.Contains(l.Start+1, end, cue.Pointers)
}

// AsksOfNext reports whether a sentence is a question about the words that follow it.
func (r *Scanner) AsksOfNext(l *LeadIn, end int) bool {
	return r.IsQuestion(end) && (r.HasPhrase("asks of next", l.Start) || r.OpensLine(end) && r.HasPhrase("offers next", l.Start))
}

// handsOver reports whether a heading hands text to someone else, as "I refer the
// following to the Oracle:" and "A question for the judge:" do.
func (r *Scanner) handsOver(l *LeadIn, pos int) bool {
	if r.Contains(l.Start, pos, cue.Voting) || !r.OpensLine(pos) && r.Key(pos) != "i" {
		return false
	}
	return r.Contains(l.Part, pos, cue.LodgingVerbs) && r.Contains(l.Part, pos, cue.Pointers) ||
		r.OpensLine(pos) && r.HasKey(l.Part, pos, "question")
}

// HeadsDocument reports whether the heading that ends at pos introduces a proposal or the like.
func (r *Scanner) HeadsDocument(l *LeadIn, pos int) bool {
	from := l.Start
	return r.Contains(from, pos, cue.Documents) && !r.Contains(from, pos, cue.Voting) && !r.HasPhrase("remark on a document", from) && !cue.Ballots[r.Key(pos)]
}

// OnlyShows reports whether the heading that ends at pos introduces text that is not to be performed.
func (r *Scanner) OnlyShows(l *LeadIn, pos int) bool {
	from, inline := l.Start, !r.OpensLine(pos)
	quotes := l.Speaker && !inline || r.Contains(l.Part, pos, cue.Speech)
	shows := r.Contains(from, pos, cue.Showing) || cue.Headers[r.Key(from)]
	denies := r.Contains(l.Part, pos, cue.Denying) && (!inline || r.Contains(from, pos, cue.Pointers))
	unfinished := cue.Dangling[r.Key(pos-2)] && l.Condition == nowhere
	return l.OnlyTalk() || quotes || shows || denies || unfinished || r.handsOver(l, pos)
}
