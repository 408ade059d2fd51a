package english

import "slices"

// A symbol is one kind of phrase, with all its wordings.
type symbol struct {
	name        string
	label       string // how a Stop names it; empty for a phrase that is named by its words
	productions []production
	scan        func(p *parser, at int) []parse // instead of productions, for numbers and names
}

type production struct {
	pattern pattern
	build   func(*match) any
}

// Both are filled when the grammar is built, and only read afterwards.
var (
	symbols    = map[string]*symbol{}
	vocabulary = map[string]bool{}
)

// A rule is a symbol whose phrases mean a T. Meanings are shared between rival
// readings, so a wording copies one before it changes it.
type rule[T any] struct{ *symbol }

func define[T any](name, label string) rule[T] {
	symbols[name] = &symbol{name: name, label: label}
	return rule[T]{symbols[name]}
}

// on adds a wording. Where two wordings fit the same words, the earlier wins.
func (r rule[T]) on(source string, build func(*match) T) {
	r.productions = append(r.productions, production{compile(source), func(m *match) any { return build(m) }})
}

// is adds a wording whose meaning is fixed.
func (r rule[T]) is(source string, meaning T) {
	r.on(source, func(*match) T { return meaning })
}

// of returns the meaning of the first such phrase in m, or the zero T.
func (r rule[T]) of(m *match) T { return r.nth(m, 0) }

// in reports whether m has such a phrase, for a wording that also has the rule's name as a word.
func (r rule[T]) in(m *match) bool {
	return slices.ContainsFunc(m.parts, func(p part) bool { return p.symbol == r.symbol })
}

func (r rule[T]) nth(m *match, n int) (meaning T) {
	for _, part := range m.parts {
		if part.symbol == r.symbol {
			if n--; n < 0 {
				return part.meaning.(T)
			}
		}
	}
	return meaning
}

// A match is the words and phrases that fitted one wording.
type match struct {
	*parser
	from, to int
	parts    []part
	refused  bool
}

// A part is a word or phrase of a match.
type part struct {
	name     string // the pattern's word, or the rule's name
	symbol   *symbol
	from, to int
	meaning  any
}

// said reports whether the wording matched any of these words or rules of its own.
func (m *match) said(names ...string) bool {
	return slices.ContainsFunc(m.parts, func(p part) bool { return slices.Contains(names, p.name) })
}

// words returns the tokens of the first phrase of that rule.
func (m *match) words(name string) []token {
	for _, p := range m.parts {
		if p.name == name {
			return m.tokens[p.from:p.to]
		}
	}
	return nil
}

// contains reports whether any of the words occurs in the match, however deep.
func (m *match) contains(words ...string) bool {
	return slices.ContainsFunc(m.tokens[m.from:m.to], func(t token) bool { return slices.Contains(words, t.word) })
}

// opensClause reports whether the match comes first in its sentence, or after a mark.
func (m *match) opensClause() bool {
	return endsClause(m.at(m.from-1).word) || m.at(m.from-1).word == ","
}

// sentenceSoFar returns the tokens before the match, back to the last full stop.
func (m *match) sentenceSoFar() []token {
	from := m.from
	for m.at(from-1).word != "." {
		from--
	}
	return m.tokens[from:m.from]
}

// written returns the match as its author typed it.
func (m *match) written() string { return m.parser.written(m.from, m.to) }

// require refuses the match unless ok.
func (m *match) require(ok bool) { m.refused = m.refused || !ok }

// requireOrAdvise is require with advice, which the author sees if no other reading gets further.
func (m *match) requireOrAdvise(ok bool, advice string) {
	if !ok && !m.refused && m.to >= m.rejection.to {
		m.rejection = rejection{from: m.from, to: m.to, advice: advice}
	}
	m.require(ok)
}
