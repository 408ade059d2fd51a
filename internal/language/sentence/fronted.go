package sentence

import (
	"slices"

	"croupier/internal/game"
)

// maxFronted is how many tokens a detail before its command may have.
const maxFronted = 16

// fronted reads "Using Main, I accept the Battle." by moving the detail to the
// end of the sentence, where the wordings expect it.
func (r *reader) fronted(l *leadIn, pos int) (chain, bool) {
	from := l.detail
	if from == nowhere || pos-from > maxFronted || r.key(pos) != "i" {
		return chain{}, false
	}
	end := r.sentenceEnd(pos)
	written := slices.Clone(r.tokens[from:end])
	moved := from + end - pos
	copy(r.tokens[from:], written[pos-from:])
	copy(r.tokens[moved:], written[:pos-from])
	r.tokens[moved].gap, r.tokens[moved].bullet, r.names.at = space, false, nil
	known := r.names.known
	ch, ok := r.chain(from, false, nil, 0)
	copy(r.tokens[from:], written)
	r.best, r.failed, r.readSoFar, r.names.at = progress{}, nil, clause{}, nil
	if ok = ok && ch.clauses[len(ch.clauses)-1].end > moved && ch.end >= end; !ok {
		r.names.known = known
	}
	return ch, ok
}

// frontsDetail reports whether the lead-in names a card, a deck or a numbered
// matter in a way that the command after it could not safely ignore.
func (r *reader) frontsDetail(l *leadIn, pos int) bool {
	if l.detail == nowhere || pos-l.detail > maxFronted || l.condition != nowhere {
		return false
	}
	if r.sees("fronted detail", l.detail) {
		return true
	}
	after := r.pastAny(l.detail+1, "my", "the")
	return r.capital(after) && slices.ContainsFunc(r.sightings(after), func(s sighting) bool {
		return s.Kind != game.PlayerName && s.Kind != game.SettingName && r.skip(s.after) >= pos
	})
}
