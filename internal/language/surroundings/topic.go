package surroundings

import (
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/language/sentence"
	"croupier/internal/words"
)

// nearby is how many tokens on either side of a sentence can say what it is about.
const nearby = 60

// AboutElse reports whether a lone "I accept." or "I concede." answers something
// that the talk around it names, and that is none of the bot's business.
func (r *Scanner) AboutElse(l *LeadIn, c *sentence.Fit, end int) bool {
	yields := cue.YieldingVerbs[c.Verb]
	if c.Named || c.Committed || !yields && !cue.AnsweringVerbs[c.Verb] {
		return false
	}
	from, to := r.neighbourhood(l, end)
	return !r.Contains(from, to, cue.Subgames) && (r.Contains(from, to, cue.OtherMatters) || yields && r.Contains(from, to, cue.Debating))
}

// neighbourhood returns the tokens that can say what a sentence is about.
func (r *Scanner) neighbourhood(l *LeadIn, end int) (from, to int) {
	from, to = l.Start, min(r.NextParagraph(end-1), end+nearby)
	for from > max(l.Start-nearby, 0) && r.At(from).Gap != layout.NewParagraph {
		from--
	}
	if r.LastTalk != nowhere && r.LastTalk >= l.Start-nearby && r.LastTalk < from && r.HasKey(r.LastTalk, from, "me") {
		from = r.LastTalk // "Carol has nominated me.", and a blank line
	}
	return from, to
}

// isBargain reports whether the "and" at pos makes a condition of what goes before
// it, as in "One more hit and I concede". With no comma, anything but a statement
// does; with one, only a demand such as "Vote FOR p71, and I accept".
func (r *Scanner) isBargain(l *LeadIn, pos int) bool {
	switch first := r.Key(l.firstWord); {
	case !l.Prose || l.Business || l.Condition != nowhere || r.Key(r.PastAny(pos+1, "then")) != "i":
		return false
	case r.HasPhrase("demand", l.firstWord):
		return true
	case lex.IsSoft(r.Key(pos - 1)), cue.Explaining[first], r.HasPhrase("statement", l.firstWord):
		return false
	}
	return !r.Contains(l.firstWord, min(pos, l.firstWord+nearby), cue.Stating)
}

// Addresses reports whether "Bob: I challenge you" is said to Bob. In a transcript
// it would be said by em, but there other lines open with names too.
func (r *Scanner) Addresses(l *LeadIn, end int) bool {
	next := r.NextLine(l.Start)
	_, after := r.PlayerAt(next)
	return l.Start == 0 && r.Key(after) != ":" && r.Contains(l.Start, end, words.Set{"you": true, "your": true})
}

// Vagueness says how little a command, in a sentence that runs to end, tells of what it answers.
func (r *Scanner) Vagueness(l *LeadIn, c *sentence.Fit, end int) sentence.Vagueness {
	idiom := r.Key(c.Start) == "challenge"
	if c.Named || c.Committed || !idiom && !cue.AnsweringVerbs[c.Verb] && !cue.YieldingVerbs[c.Verb] {
		return sentence.Definite
	}
	from, to := r.neighbourhood(l, end)
	hinted := false
	for pos := from; pos < to; pos++ {
		key := r.Key(pos)
		if cue.Subgames[key] && (key != "challenge" || pos < c.Start || pos >= c.End) {
			return sentence.Definite
		}
		hinted = hinted || cue.Chores[key] || pos < c.Start && r.HasPhrase("other request", pos)
	}
	switch {
	case hinted && !r.Contains(c.Start, c.End, cue.Subgames):
		return sentence.OtherBusiness
	case idiom:
		return sentence.Idiomatic
	}
	return sentence.Unstated
}
