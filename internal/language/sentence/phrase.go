package sentence

import (
	"slices"

	"croupier/internal/language/lex"
)

// A phraseRead is what a phrase read at a position, while "me" and "you" meant those players.
type phraseRead struct {
	phrase     *pattern
	pos, after int
	me, you    string
	slots      []slot
}

// Phrase reads the longest text at pos that one of the reader's own phrases fits. It
// remembers the latest, as each word of ordinary talk is looked at several times.
func (m *Matcher) Phrase(name string, pos int) (after int, found Match, ok bool) {
	p := m.phrases[name]
	if t := m.At(pos); (t.Kind != lex.Mark || t.Stop) && !m.glanceAt(pos, t.Key).opens(p.first) {
		return pos, found, false
	}
	seen := &m.names.phrases[uint(pos)%uint(len(m.names.phrases))][len(name)%len(m.names.phrases[0])]
	if seen.phrase != p || seen.pos != pos || seen.me != m.Me || seen.you != m.You {
		*seen = m.longest(p, pos)
	}
	if m.Steps--; seen.after == pos {
		return pos, found, false
	}
	return seen.after, Match{Me: m.Me, slots: seen.slots, facts: m.facts}, true
}

func (m *Matcher) longest(p *pattern, pos int) phraseRead {
	trail, subject, form, lenient, base := m.Progress, m.subject, m.form, m.Lenient, len(m.slots)
	m.Progress, m.subject, m.form, m.Lenient = progressAt(pos), noSubject, nil, false
	after, slots := pos, []slot(nil)
	m.match(p, pos, func(end int) {
		if end > after && !m.needsPossessive {
			after, slots = end, slices.Clone(m.slots[base:])
		}
	})
	m.Progress, m.subject, m.form, m.Lenient = trail, subject, form, lenient
	return phraseRead{p, pos, after, m.Me, m.You, slots}
}

// PastPhrase returns the position after a phrase at pos, or pos if it is not there.
func (m *Matcher) PastPhrase(name string, pos int) int {
	after, _, _ := m.Phrase(name, pos)
	return after
}

// HasPhrase reports whether a phrase stands at pos.
func (m *Matcher) HasPhrase(name string, pos int) bool { return m.PastPhrase(name, pos) > pos }
