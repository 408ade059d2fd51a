package surroundings

import (
	"slices"
	"strings"

	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// ChangesMeaning reports whether a remark might take back or put off what it follows.
func (r *Scanner) ChangesMeaning(from, to int) bool {
	return r.Contains(from, to, cue.Joking) || r.Contains(from, to, cue.Supposing) || r.Contains(from, to, cue.Correcting) || r.Contains(from, to, cue.Time)
}

// Limits reports whether a concession might narrow or deny what it follows.
func (r *Scanner) Limits(from, to int) bool {
	return slices.ContainsFunc([]words.Set{cue.Limiting, cue.Denying, cue.Speech, cue.Calendar}, func(set words.Set) bool { return r.Contains(from, to, set) })
}

// Retraction returns the end of words that take back what went before, or nowhere.
func (r *Scanner) Retraction(start, lead, end int) int {
	const brief = 12
	if after := r.PastPhrase("retraction", lead); after > lead && (!r.At(after).IsWord() || r.OpensSentence(after)) {
		return after
	}
	for at := start; at < end && end-start <= brief; at++ { // "Oops, wrong list, ignore that."
		if (at == start || r.Key(at) == ",") && r.PastPhrase("retraction", at) >= end && (at == start || r.HasPhrase("striking", at)) {
			return end
		}
	}
	return nowhere
}

// Postpones reports whether a fragment such as "Tomorrow, that is." lies between two positions.
func (r *Scanner) Postpones(from, to int) bool {
	after := r.PastPhrase("later", from)
	return after > from && (after >= to || r.HasPhrase("takes effect", from))
}

// ContinuesAfter reports whether a condition has a consequence of its own. "If Bob
// agrees." is a fragment, but "If Bob agrees, good." stands alone.
func (r *Scanner) ContinuesAfter(start, end int) bool {
	for at := start + 2; at < end; at++ {
		if key := r.Key(at); key == "," || key == ":" || key == "then" || key == "'ll" || key == "will" || key == "i" && !cue.Dangling[r.Key(at-1)] {
			return !r.HasPhrase("voiding", at) && r.PastPhrase("that is", at) < end
		}
	}
	return false
}

// Qualifies reports whether the word at pos may turn the one before it into a mere
// adjective, as in "I accept the duel rules".
func (r *Scanner) Qualifies(pos int) bool {
	key := r.Key(pos)
	return r.At(pos-1).Kind == lex.Letters && r.LowerCase(pos) && !cue.FunctionWords[key] && !strings.HasSuffix(key, "ing") && len(r.NamesAt(pos)) == 0
}

// TurnsToTalk reports whether the words at which reading stopped show the sentence to be only talk.
func (r *Scanner) TurnsToTalk(stop, end int) bool {
	retracted := r.PastPhrase("retraction", stop) >= end-1 && r.HasPhrase("retraction", stop)
	unserious := r.Contains(stop, end, cue.Joking) || r.Contains(stop, end, cue.Supposing)
	return r.Key(stop) == "'s" || r.HasPhrase("talk", stop) || retracted || unserious
}
