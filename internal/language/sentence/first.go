package sentence

import (
	"slices"

	"croupier/internal/language/lex"
	"croupier/internal/language/notation"
)

// A firstSet tells cheaply that a pattern cannot begin at a token. It is a small
// Bloom filter of the words with which the pattern can begin.
type firstSet struct {
	words [16]uint64
	empty bool // the pattern can match no text
}

var (
	linking  = new(firstSet)
	anything = &firstSet{words: [16]uint64(slices.Repeat([]uint64{^uint64(0)}, 16))}
	nothing  = &firstSet{empty: true}
)

func hash(key string) (h uint16) {
	for i := range len(key) {
		h = h*31 + uint16(key[i])
	}
	return h % (16 * 64)
}

func (f *firstSet) admits(h uint16) bool { return f.empty || f.words[h/64]&(1<<(h%64)) != 0 }

// singles holds the set of each one word. Most patterns share their set with
// others, to keep the grammar small.
var singles = func() (sets [64 * len(firstSet{}.words)]firstSet) {
	for h := range sets {
		sets[h].words[h/64] = 1 << (h % 64)
	}
	return sets
}()

func firstOf(p *pattern) *firstSet {
	switch p.op {
	case notation.Word:
		if lex.IsSoft(p.text) {
			return anything
		}
		return &singles[hash(p.text)]
	case notation.Commit, notation.Constant, notation.Subject:
		return nothing
	case notation.Possessive, notation.Stop, notation.Slot:
		return anything
	}
	if p.op == notation.Phrase || p.op == notation.Sequence && len(p.parts) > 0 && !p.parts[0].first.empty {
		return p.parts[0].first
	}
	f := &firstSet{empty: p.op != notation.Choice}
	for _, part := range p.parts {
		for i, bits := range part.first.words {
			f.words[i] |= bits
		}
		if p.op == notation.Choice || p.op == notation.Optional {
			f.empty = f.empty || part.first.empty
		} else if f.empty = f.empty && part.first.empty; !f.empty && p.op == notation.Sequence {
			break
		}
	}
	return f
}
