package surroundings

import (
	"strings"

	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
)

// This file tells a title, a caption or a fragment from a whole statement.

// brief is the most words of a fragment, such as "Thought experiment." or "Not for real."
const brief = 4

func (r *Scanner) isOfAnother(start int) bool {
	_, named := r.PlayerAt(start)
	return addressing[r.Key(start)] || others[r.Key(start)] || named != nowhere
}

// isUnreal reports whether a remark asks, supposes, quotes or speaks of another time.
func (r *Scanner) isUnreal(from, to int) bool {
	return r.IsQuestion(to) || r.At(from).Quoted || r.holds(from, to, cue.Modals, cue.Time) || r.HasKey(from, to, "next")
}

// isTitle reports whether a sentence may be a heading with a full stop.
func (r *Scanner) isTitle(from, to int) bool {
	if to-from > brief+1 || r.Key(to-1) == "!" || r.Key(from) == "why" || r.Contains(from, to, cue.Subgames) || r.HasKey(from, to, ",") || r.isOfAnother(from) {
		return false
	}
	if r.Contains(from, to, cue.Commenting) {
		return false
	}
	return !r.Contains(from, to, writer) && !r.Contains(from, to, addressing) && !r.Contains(from, to, cue.Auxiliaries)
}

// isCaption reports whether a remark names something and says nothing of it, as "Bob's playing style." and
// "My usual opening." do. A command after it may be that thing.
func (r *Scanner) isCaption(from, to int) bool {
	const longest = 9
	_, named := r.PlayerAt(from)
	head := from + 1
	switch key := r.Key(from); {
	case named != nowhere && r.Key(named) == "'s":
		head = named + 1
	case !cue.Possessives[key] && key != "her" && key != "the" && key != "a" && key != "an":
		return false
	}
	if to-from > longest || r.Key(to-1) == "!" || head > from+1 && cue.Predicates[r.Key(head)] || r.Contains(head, to, cue.Commenting) {
		return false
	}
	mayBeVerb := func(i int) bool {
		key := r.Key(i)
		inflected := i > head && (strings.HasSuffix(key, "s") && !strings.HasSuffix(key, "ss") || strings.HasSuffix(key, "ed") || cue.PastTenses[key])
		return i >= to || inflected || cue.Auxiliaries[key] || cue.Future[key] || cue.Denying[key] || writer[key] || addressing[key] || key == ","
	}
	return r.Until(head, mayBeVerb) >= min(to, r.Last())
}

// isEchoed reports whether the next sentence opens with words that a remark runs into, as in
// "E ran off howling I deregister! I deregister!"
func (r *Scanner) isEchoed(from, to int) bool {
	runsInto := func(i int) bool {
		return i >= to || r.Key(i) == "i" && r.Key(i+1) == r.Key(to+1) && r.At(i-1).IsWord() && !cue.Subordinating[r.Key(i-1)]
	}
	return r.Key(to) == "i" && r.IsVerb(r.Key(to+1)) && r.Until(from+1, runsInto) < to
}

// continues reports whether a remark may go on with the sentence before it.
func (r *Scanner) continues(from, start int) bool {
	unstopped := r.At(from-1).IsWord() || r.Key(from-1) == ","
	lowerCase := r.LowerCase(from) && r.Key(from) != "i" && start == from && (unstopped || r.OpensLine(from))
	symbol := !r.At(from).IsWord() && !r.isPunctuation(from) || r.Key(from) == "." || r.Key(from) == "…" || r.At(from).Bullet
	return lowerCase || symbol || cue.Joining[r.Key(from)] || cue.Joining[r.Key(start)]
}

// isFragment reports whether a remark is a phrase that may have been cut from the sentence
// before it, such as "On Tuesday." or "Funds allowing."
func (r *Scanner) isFragment(opening, from, to int) bool {
	completes := from > opening && r.At(from-1).IsWord() && !r.HasPhrase("adverb", from-1) // the "to" of "Welcome to the game!"
	opensAsPhrase := cue.Details[r.Key(from)] && !completes || r.HasPhrase("another time", from)
	participle := strings.HasSuffix(r.Key(from), "ing") && r.Key(from) != "bring" || strings.HasSuffix(r.Key(to-2), "ing")
	hasSubject := r.isOfAnother(from) || writer[r.Key(from)]
	participle = participle && !hasSubject && !strings.HasSuffix(r.Key(to-2), "thing")
	return r.HasPhrase("if", from) || opensAsPhrase && !r.Contains(from, to, cue.Auxiliaries) || participle && to-from <= brief+1
}

// givesDetail reports whether a remark may hold a wager or a count of cards that belongs to the command before it.
func (r *Scanner) givesDetail(from, to int) bool {
	counts := func(i int) bool { return i >= to || r.HasPhrase("quantity", i) }
	return r.Until(from, counts) < min(to, r.Last())
}

// hasColon reports whether some tokens hold a colon, other than that of "10:30".
func (r *Scanner) hasColon(from, to int) bool {
	return r.Until(from, func(i int) bool { return i >= to || r.Key(i) == ":" && r.At(i+1).Gap != layout.Glued }) < min(to, r.Last())
}
