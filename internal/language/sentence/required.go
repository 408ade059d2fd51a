package sentence

import (
	"slices"

	"croupier/internal/language/lex"
	"croupier/internal/language/notation"
)

// requiredWords returns sets of words, of each of which a sentence must hold one if the
// pattern is to fit it or even reach its "!". Dozens of wordings can begin with "I",
// and this rules out most of them before they are tried.
func (g *Grammar) requiredWords(p *pattern) (sets []*firstSet) {
	switch p.op {
	case notation.Word:
		if p.text != "i" && p.first != anything && !p.runsOn {
			return []*firstSet{p.first}
		}
	case notation.Sequence:
		for _, part := range p.parts {
			if sets = append(sets, part.required...); part.commits || part.runsOn {
				break
			}
		}
	case notation.Phrase:
		return p.parts[0].required
	case notation.Choice:
		// The last word is the likeliest to be rare, as wordings open with much the same ones.
		var first, last firstSet
		for _, part := range p.parts {
			if len(part.required) == 0 {
				return nil
			}
			first.include(part.required[0])
			last.include(part.required[len(part.required)-1])
		}
		return slices.Compact([]*firstSet{g.shared.set(first), g.shared.set(last)})
	default:
	}
	return sets
}

// runsOn reports whether a pattern can read past the end of a sentence, or has no set length.
func runsOn(p *pattern) bool {
	endless := p.op == notation.Slot && (p.list != 0 || slices.Contains([]string{"block", "table", "fields", "wholefields", "rest", "dice", "new"}, p.arg))
	stops := p.op == notation.Stop || p.op == notation.Word && lex.IsTerminal(p.text)
	return endless || stops || slices.ContainsFunc(p.parts, func(part *pattern) bool { return part.runsOn })
}

// wordsAhead holds the words that a clause could read.
type wordsAhead struct {
	firstSet
	until int // the last position from which a pattern could read no others
}

// wordsFrom lists a clause's verb, and the words from pos to the end of its sentence.
func (m *Matcher) wordsFrom(pos int, verb string) wordsAhead {
	const reach = 64 // tokens, far more than a wording reads unless it runs on
	ahead, named := wordsAhead{singles[hash(verb)], pos + reach/4}, pos
	for end := pos + reach; pos < end; pos++ {
		t := m.At(pos)
		if pos >= m.Last() || t.Stop && !t.Quoted && pos >= named {
			ahead.until = pos
			break
		}
		m.Steps--
		g := m.glanceAt(pos, t.Key)
		if ahead.add(g.hash); g.sorts&aName != 0 {
			named = max(named, m.NamesAt(pos)[0].After) // a name may hold a stop
		}
		if m.Lenient && !g.known {
			for _, h := range m.mayMean(t.Key) {
				ahead.add(h)
			}
		}
	}
	return ahead
}

// mayMean returns the hashes of the grammar's words for which a word may be a misspelling.
func (m *Matcher) mayMean(key string) []uint16 {
	if len(key) < shortestMisspelt {
		return nil
	}
	meant, cached := m.meant[key]
	if cached || m.Vocabulary[key] {
		return meant
	}
	if m.meant == nil {
		m.meant = map[string][]uint16{}
	}
	m.Steps -= len(m.byInitial[key[0]])
	for _, word := range m.byInitial[key[0]] {
		if misspelt(key, word) {
			meant = append(meant, hash(word))
		}
	}
	m.meant[key] = meant
	return meant
}

// lacksWordsOf reports whether part of a wording, at pos, needs a word that its clause does
// not hold. Past the "!" every part is tried, as a note must say how far reading got.
func (m *Matcher) lacksWordsOf(p *pattern, pos int) bool {
	listed := m.form != nil && pos <= m.ahead.until
	return listed && !m.Committed && p.op != notation.Word && !m.ahead.meetsAll(p.required)
}

// meetsAll reports whether f shares a word with each of the sets.
func (f *firstSet) meetsAll(sets []*firstSet) bool {
	for _, set := range sets {
		var shared uint64
		for i, bits := range &set.words {
			shared |= bits & f.words[i]
		}
		if shared == 0 {
			return false
		}
	}
	return true
}
