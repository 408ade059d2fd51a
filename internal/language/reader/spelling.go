package reader

import (
	"fmt"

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
	for i := range ch.clauses {
		ch.clauses[i].doubt = fmt.Sprintf("The bot has had to read %q as %q.", r.Written(m.From, m.To), m.Near[0])
	}
	r.addStatement(l, ch)
	return true
}
