package english

import (
	"slices"
	"strings"
)

// maxSteps bounds the work on one text. A card that is read as it stands takes under a hundredth of it.
const maxSteps = 15_000_000

// A parser finds every way in which a rule can read the tokens from a given
// place. It keeps one meaning for each rule and stretch of tokens, and works
// each out once, so that trying every reading takes polynomial time.
type parser struct {
	cardText
	tokens   []token
	trap     bool // the card has said that it is played face down
	everyone bool // its "you" is each player
	memo     map[memoKey][]parse
	steps    int

	furthest  int      // the first token that no wording got past
	expected  []string // what would have fitted there
	rejection rejection
}

type memoKey struct {
	symbol *symbol
	at     int
}

// A parse is a phrase that ends before token to.
type parse struct {
	to      int
	meaning any
}

// A rejection is why words that fit a wording were refused all the same.
type rejection struct {
	from, to int
	advice   string
}

func newParser(s cardText, tokens []token) *parser {
	built.Do(buildGrammar)
	return &parser{cardText: s, tokens: tokens, memo: map[memoKey][]parse{}}
}

// read returns the readings of s that begin at a token, shortest first.
func (p *parser) read(s *symbol, at int) []parse {
	if found, ok := p.memo[memoKey{s, at}]; ok {
		return found
	}
	p.memo[memoKey{s, at}] = nil // a rule that begins with itself reads nothing
	mark := 0
	if p.furthest == at {
		mark = len(p.expected)
	}
	var found []parse
	if s.scan != nil {
		found = s.scan(p, at)
	}
	m := &match{parser: p, from: at}
	for _, prod := range s.productions {
		m.fit(prod.pattern, at, func(to int) {
			if slices.ContainsFunc(found, func(r parse) bool { return r.to == to }) {
				return
			}
			m.to, m.refused = to, false
			if meaning := prod.build(m); !m.refused {
				found = append(found, parse{to, meaning})
			}
		})
	}
	if len(found) == 0 && s.label != "" && p.furthest <= at {
		p.expected = p.expected[:min(mark, len(p.expected))]
		p.expect(at, s.label)
	}
	slices.SortFunc(found, func(a, b parse) int { return a.to - b.to })
	p.memo[memoKey{s, at}] = found
	return found
}

// fit calls then for each way in which the pattern fits from a token on.
func (m *match) fit(p pattern, at int, then func(to int)) {
	for _, sequence := range p {
		m.fitSequence(sequence, at, then)
	}
}

func (m *match) fitSequence(sequence []element, at int, then func(to int)) {
	if m.steps++; m.steps > maxSteps {
		return
	}
	if len(sequence) == 0 {
		then(at)
		return
	}
	first, rest := sequence[0], sequence[1:]
	take := func(p part) {
		m.parts = append(m.parts, p)
		m.fitSequence(rest, p.to, then)
		m.parts = m.parts[:len(m.parts)-1]
	}
	switch {
	case first.group != nil:
		m.fit(first.group, at, func(to int) { m.fitSequence(rest, to, then) })
	case first.symbol != nil:
		for _, r := range m.read(first.symbol, at) {
			take(part{name: first.symbol.name, symbol: first.symbol, from: at, to: r.to, meaning: r.meaning})
		}
	case m.at(at).fits(first.word):
		take(part{name: first.word, from: at, to: at + 1})
	default:
		m.expect(at, first.word)
	}
}

// expect notes what would have fitted at a token.
func (p *parser) expect(at int, what string) {
	if at > p.furthest {
		p.furthest, p.expected = at, nil
	}
	if at == p.furthest {
		p.expected = append(p.expected, what)
	}
}

// at returns a token. Outside the text there are only full stops.
func (p *parser) at(i int) token {
	if i < 0 || i >= len(p.tokens) {
		return token{word: ".", from: len(p.text), to: len(p.text)}
	}
	return p.tokens[i]
}

// hasPair reports whether a word of one list is followed, anywhere in the text, by a word of another.
func (p *parser) hasPair(first, second string) bool {
	for i, t := range p.tokens {
		if t.isAny(first) && p.at(i+1).isAny(second) {
			return true
		}
	}
	return false
}

// written returns a stretch of tokens as it was typed, on one line.
func (p *parser) written(from, to int) string {
	if to = min(to, len(p.tokens)); from >= to {
		return ""
	}
	first, last := len(p.text), 0
	for _, t := range p.tokens[from:to] { // a paraphrase may have changed their order
		first, last = min(first, t.from), max(last, t.to)
	}
	return strings.Join(strings.Fields(p.text[first:last]), " ")
}
