package sentence

import (
	"iter"
	"math/bits"
)

// openings is an index of the wordings by how they can begin, which spares a clause the scan of them all.
// Each entry has a bit for each wording.
type openings struct {
	byWord  [hashes][]uint64
	bySorts [everySort + 1][]uint64
}

func openingsOf(wordings []wording) (o openings) {
	size := (len(wordings) + 63) / 64
	for h := range o.byWord {
		o.byWord[h] = make([]uint64, size)
	}
	for sorts := range o.bySorts {
		o.bySorts[sorts] = make([]uint64, size)
	}
	for i, w := range wordings {
		first := w.pattern.first
		if first.empty {
			first = anything
		}
		for h := range ones(first.words[:]) {
			o.byWord[h][i/64] |= 1 << (i % 64)
		}
		for sorts := range o.bySorts {
			if first.sorts&sort(sorts) != 0 {
				o.bySorts[sorts][i/64] |= 1 << (i % 64)
			}
		}
	}
	return o
}

// ones yields the position of each bit that is set.
func ones(set []uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, rest := range set {
			for ; rest != 0; rest &= rest - 1 {
				if !yield(64*i + bits.TrailingZeros64(rest)) {
					return
				}
			}
		}
	}
}

// at yields, in order, each wording that can begin with a clause's verb or its first word, and whether the verb fits.
func (o *openings) at(verb, first glance) iter.Seq2[int, bool] {
	return func(yield func(int, bool) bool) {
		for i, byVerb := range o.byWord[verb.hash] {
			byVerb |= o.bySorts[verb.sorts][i]
			for rest := byVerb | o.byWord[first.hash][i] | o.bySorts[first.sorts][i]; rest != 0; rest &= rest - 1 {
				if !yield(64*i+bits.TrailingZeros64(rest), byVerb&rest&-rest != 0) {
					return
				}
			}
		}
	}
}
