package reader

import (
	"slices"

	"croupier/internal/language/layout"
	"croupier/internal/language/sentence"
	"croupier/internal/language/surroundings"
)

// maxFronted is how many tokens a detail before its command may have.
const maxFronted = 16

// fronted reads "Using Main, I accept the Battle." by moving the detail to the
// end of the sentence, where the wordings expect it.
func (r *reader) fronted(l *surroundings.LeadIn, pos int) (chain, bool) {
	from := l.Detail
	if from == nowhere || pos-from > maxFronted || r.Key(pos) != "i" {
		return chain{}, false
	}
	end := r.SentenceEnd(pos)
	written := slices.Clone(r.Tokens[from:end])
	moved := from + end - pos
	copy(r.Tokens[from:], written[pos-from:])
	copy(r.Tokens[moved:], written[:pos-from])
	r.Tokens[moved].Gap, r.Tokens[moved].Bullet = layout.Space, false
	r.TokensMoved()
	restoreNames := r.SaveNames()
	ch, ok := r.chain(from, false, nil, 0)
	copy(r.Tokens[from:], written)
	r.Furthest, r.failed = sentence.Furthest{}, nil
	r.TokensMoved()
	if ok = ok && ch.clauses[len(ch.clauses)-1].End > moved && ch.end >= end; !ok {
		restoreNames()
	}
	return ch, ok
}
