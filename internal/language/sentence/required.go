package sentence

import "croupier/internal/language/notation"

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

// wordsFrom returns the words that a clause could read: its verb, and those from pos on.
func (m *Matcher) wordsFrom(pos int, verb string) firstSet {
	const worthListing = 256 // tokens; a longer text holds most common words anyway
	if m.Lenient || m.Last()-pos > worthListing {
		return *anything
	}
	set := singles[hash(verb)]
	for ; pos < m.Last(); pos++ {
		h := hash(m.Key(pos))
		set.words[h/64] |= 1 << (h % 64)
	}
	return set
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
