package sentence

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/language/notation"
)

// requiredWords returns sets of words, of each of which a text must hold one if the
// pattern is to fit it or even reach its "!". Dozens of wordings can begin with "I",
// and this rules out most of them before they are tried.
func requiredWords(p *pattern) (sets []*firstSet) {
	switch p.op {
	case notation.Word:
		if p.text != "i" && p.first != anything {
			return []*firstSet{p.first}
		}
	case notation.Sequence:
		for _, part := range p.parts {
			if sets = append(sets, part.required...); part.commits {
				break
			}
		}
	case notation.Phrase:
		return p.parts[0].required
	case notation.Choice:
		union := new(firstSet)
		for _, part := range p.parts {
			if len(part.required) == 0 {
				return nil
			}
			for i, bits := range &part.required[0].words {
				union.words[i] |= bits
			}
		}
		return []*firstSet{union}
	default:
	}
	return sets
}

// runsOn reports whether a pattern holds a list, a sum or free text, which have no set length.
func runsOn(p *pattern) bool {
	endless := p.op == notation.Slot && (p.list != 0 || slices.Contains([]string{"block", "fields", "wholefields", "rest", "dice"}, p.arg))
	return endless || slices.ContainsFunc(p.parts, func(part *pattern) bool { return part.runsOn })
}

// earlyWords counts the required sets that must be met before the pattern can run on.
func earlyWords(p *pattern) (n uint8) {
	switch p.op {
	case notation.Word:
		return uint8(len(requiredWords(p)))
	case notation.Sequence:
		for _, part := range p.parts {
			if n += part.early; part.commits || part.runsOn {
				break
			}
		}
	case notation.Phrase:
		return p.parts[0].early
	case notation.Choice:
		if !slices.ContainsFunc(p.parts, func(part *pattern) bool { return part.early == 0 }) {
			return 1
		}
	default:
	}
	return n
}

// wordsAhead holds the words that a clause could read.
type wordsAhead struct {
	firstSet
	partial bool // a list or the like may run on past those that are listed
}

// wordsFrom lists a clause's verb, and the words from pos on.
func (m *Matcher) wordsFrom(pos int, verb string) wordsAhead {
	const (
		worthListing = 256 // tokens; a longer text holds most common words anyway
		reach        = 64  // tokens, far more than a wording reads unless it runs on
	)
	ahead, end := wordsAhead{singles[hash(verb)], m.Last()-pos > worthListing}, m.Last()
	if ahead.partial {
		end = pos + reach
		m.Steps -= reach / 2
	} else if m.Lenient {
		return wordsAhead{firstSet: *anything}
	}
	for ; pos < end; pos++ {
		key := m.Key(pos)
		if ahead.add(hash(key)); m.Lenient {
			for _, h := range m.mayMean(key) {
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
	hashes, cached := m.meant[key]
	if cached || m.Vocabulary[key] {
		return hashes
	}
	if m.meant == nil {
		m.meant, m.byInitial = map[string][]uint16{}, lo.GroupBy(lo.Keys(m.Vocabulary), func(word string) byte { return word[0] })
	}
	m.Steps -= len(m.byInitial[key[0]])
	for _, word := range m.byInitial[key[0]] {
		if misspelt(key, word) {
			hashes = append(hashes, hash(word))
		}
	}
	m.meant[key] = hashes
	return hashes
}

// allow reports whether the words that a pattern requires may all be there.
func (w *wordsAhead) allow(p *pattern) bool {
	if w.partial {
		return w.meetsAll(p.required[:p.early])
	}
	return w.meetsAll(p.required)
}

// lacksWordsOf reports whether part of a wording needs a word that its clause does not
// hold. Past the "!" every part is tried, as a note must say how far reading got.
func (m *Matcher) lacksWordsOf(p *pattern) bool {
	listed := m.form != nil && !m.Lenient && !m.ahead.partial
	return listed && !m.Committed && p.op != notation.Word && !m.ahead.meetsAll(p.required)
}

func (f *firstSet) add(h uint16) { f.words[h/64] |= 1 << (h % 64) }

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
