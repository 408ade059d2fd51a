package reader

import (
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/sentence"
	"croupier/internal/language/surroundings"
)

// askAboutMistake adds a sentence whose mistake, in clause c, has just one likely
// correction. Its author is asked, so a yes does instead of a new mail (M8).
func (r *reader) askAboutMistake(l *surroundings.LeadIn, ch chain, c *clause) bool {
	const typingMistakes = 2
	m := c.Mistake
	if r.Key(m.From) != "it" && r.LowerCase(m.From) && len(m.Near[0]) > len(r.Written(m.From, m.To))+typingMistakes {
		return false // "the point" is likelier a plain word than a part of Pointed Remark
	}
	for i := range ch.clauses {
		if each := &ch.clauses[i]; each.command == nil || each.Mistake != nil && len(each.Mistake.Near) != 1 {
			return false
		}
	}
	if len(ch.clauses) == 1 && r.Key(m.From) == "it" && r.isTopic(m.Near[0], l.Start) {
		r.addStatement(l, ch)
		return true
	}
	for i := range ch.clauses {
		ch.clauses[i].doubt = fmt.Sprintf("The bot has had to read %q as %q.", r.Written(m.From, m.To), m.Near[0])
	}
	r.addStatement(l, ch)
	return true
}

// isTopic reports whether the sentence that ends at end opens with a deck's name and names no other business,
// so that the "it" of "Aggro never wins. I dissolve it." can mean nothing else.
func (r *reader) isTopic(name string, end int) bool {
	if len(r.remarks) == 0 {
		return false
	}
	last := r.remarks[len(r.remarks)-1]
	isDeck := func(s sentence.NameMatch) bool { return s.Kind == game.DeckName && sentence.ProperName(s.Name) == name }
	opens := slices.ContainsFunc(r.NamesAt(r.PastAny(last.From, "my", "poor", "old")), isDeck)
	return last.To == end && opens && !r.Contains(last.From, end, cue.Documents) && !r.Contains(last.From, end, cue.OtherMatters)
}
