package sentence

import (
	"maps"
	"slices"
	"strings"

	"croupier/internal/language/lex"
	"croupier/internal/language/notation"
)

// A firstSet tells cheaply that a pattern cannot begin at a token. It is a small
// Bloom filter of the words with which the pattern can begin.
type firstSet struct {
	words [hashes / 64]uint64
	sorts sort // of token with which it can begin, whatever the word
	empty bool // the pattern can match no text
}

// A sort is a set of kinds of token, with which slots begin.
type sort uint8

const (
	aName   sort = 1 << iota
	aNumber      // in digits or words, or an ordinal
	aMark
	aBreak    // punctuation or a new line, which may end a sentence
	everySort = aName | aNumber | aMark | aBreak
)

var (
	linking  = new(firstSet)
	anything = &firstSet{words: [hashes / 64]uint64(slices.Repeat([]uint64{^uint64(0)}, hashes/64))}
	nothing  = &firstSet{empty: true}
)

const hashes = 64 * 16

func hash(key string) (h uint16) {
	for i := range len(key) {
		h = h*31 + uint16(key[i])
	}
	return h % hashes
}

func (f *firstSet) has(h uint16) bool { return f.words[h/64]&(1<<(h%64)) != 0 }
func (f *firstSet) add(h uint16)      { f.words[h/64] |= 1 << (h % 64) }

// include adds all with which another pattern can begin.
func (f *firstSet) include(other *firstSet) {
	f.sorts |= other.sorts
	for i, bits := range &other.words {
		f.words[i] |= bits
	}
}

// singles holds the set of each one word. Most patterns share their set with
// others, to keep the grammar small.
var singles = func() (sets [hashes]firstSet) {
	for h := range sets {
		sets[h].words[h/64] = 1 << (h % 64)
	}
	return sets
}()

func (g *Grammar) firstOf(p *pattern) *firstSet {
	switch p.op {
	case notation.Word:
		if lex.IsSoft(p.text) {
			return anything
		}
		return &singles[hash(p.text)]
	case notation.Commit, notation.Constant, notation.Subject:
		return nothing
	case notation.Possessive:
		return anything
	case notation.Stop:
		return g.shared.set(firstSet{sorts: aBreak})
	case notation.Slot:
		return g.firstOfSlot(p)
	}
	if p.op == notation.Phrase || p.op == notation.Sequence && len(p.parts) > 0 && !p.parts[0].first.empty {
		return p.parts[0].first
	}
	f := firstSet{empty: p.op != notation.Choice}
	for _, part := range p.parts {
		f.include(part.first)
		if p.op == notation.Choice || p.op == notation.Optional {
			f.empty = f.empty || part.first.empty
		} else if f.empty = f.empty && part.first.empty; !f.empty && p.op == notation.Sequence {
			break
		}
	}
	return g.shared.set(f)
}

// The phrases that may stand before an item of a list with counts.
var beforeItem = []string{"count before", "every copy"}

// beforeNumber holds the other words with which a number, a count, a span or dice can begin.
var beforeNumber = strings.Fields("a an another half plus minus negative d die dice percentile")

func (g *Grammar) firstOfSlot(p *pattern) *firstSet {
	var f firstSet
	var opening []string
	switch {
	case p.parts != nil && !p.parts[0].first.empty:
		f.include(p.parts[0].first)
	case slices.Contains([]string{"number", "count", "ordinal", "span", "dice"}, p.arg):
		f.sorts, opening = aNumber|aMark, beforeNumber
	case p.parts == nil && readsName(p.arg):
		f.sorts, opening = aName|aMark, append(slices.Collect(maps.Keys(beforeName)), p.arg)
	default:
		return anything
	}
	for _, word := range opening {
		f.add(hash(word))
	}
	if p.list == '*' {
		for _, name := range beforeItem {
			f.include(g.phrases[name].first)
		}
	}
	return g.shared.set(f)
}
