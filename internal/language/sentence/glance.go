package sentence

import (
	"slices"

	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// A glance is as much of a token as tells which patterns cannot begin with it.
type glance struct {
	hash  uint16
	sorts sort
	known bool // it is a word of some wording
}

func (g glance) opens(f *firstSet) bool { return f.sorts&g.sorts != 0 || f.has(g.hash) }

// A glanced is a remembered glance. Hundreds of patterns are tried at each position.
type glanced struct {
	pos int
	key string
	glance
}

// glance looks at the next word.
func (m *Matcher) glance(pos int) glance {
	key, after := m.Word(pos)
	if pos == impliedVerb {
		return m.glanceAt(nowhere, key)
	}
	g := m.glanceAt(after-1, key)
	if after != pos+1 {
		g.sorts |= aBreak
	}
	return g
}

func (m *Matcher) glanceAt(pos int, key string) glance {
	if key == "" {
		return glance{sorts: aBreak}
	}
	seen := &m.names.glances[uint(pos)%uint(len(m.names.glances))]
	if seen.pos == pos && seen.key == key {
		return seen.glance
	}
	g := glance{hash: hash(key), known: m.Vocabulary[key]}
	if t := m.At(pos); pos >= 0 {
		if _, isNumber := words.Number(key); isNumber || t.Kind == lex.Digits || words.Ordinal(key) > 0 {
			g.sorts |= aNumber
		}
		if !t.IsWord() {
			g.sorts |= aMark | aBreak
		} else if m.OpensLine(pos) {
			g.sorts |= aBreak
		}
		if len(m.NamesAt(pos)) > 0 {
			g.sorts |= aName
		}
	}
	*seen = glanced{pos, key, g}
	return g
}

// A nextWord holds the words with which a pattern could begin at a position: the one
// that stands there, and at the start of a clause its verb.
type nextWord struct {
	word, verb glance
	meant      []uint16 // for which the word may be a misspelling
}

func (n *nextWord) begins(p *pattern) bool {
	return p.first.empty || n.word.opens(p.first) || n.verb.opens(p.first) || slices.ContainsFunc(n.meant, p.first.has)
}

func (m *Matcher) nextWord(pos int) nextWord {
	word := m.glance(pos)
	n := nextWord{word: word, verb: word}
	if pos == m.subject.Start && m.subject.Verb != nowhere {
		n.verb = m.glance(m.verb())
	}
	if m.Lenient && m.Literals > 0 { // any words may then be a guess at a name
		n.word.sorts |= aName
	}
	if m.mayMend() && !word.known {
		key, _ := m.Word(pos)
		n.meant = m.mayMean(key)
	}
	return n
}

// mayMend reports whether a word that no wording holds may be read here as a misspelling.
func (m *Matcher) mayMend() bool {
	return m.Lenient && (m.Mistake == nil || !m.Mistake.Unknown) && m.Literals > 0
}

func (m *Matcher) mayBegin(p *pattern, pos int) bool {
	if p.first.empty {
		return true
	}
	word := m.nextWord(pos)
	return word.begins(p)
}
