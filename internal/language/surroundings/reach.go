package surroundings

import (
	"strings"

	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// This file says how far a remark casts doubt on the commands before and after it.

// leads says how far a remark, whose known words end at start, may be an introduction.
func (r *Scanner) leads(remark Remark, start int) Reach {
	to, last := remark.To, r.At(remark.To-1)
	closed := last.Quoted || last.Key == "*" || last.Key == ")" && !r.At(to-2).IsWord()
	finished := last.Stop && r.Key(to-2) != "." || closed || r.Key(to) == ";" || r.Key(to) == "and"
	speech := r.holds(start, to, cue.Speech)
	switch {
	case r.holds(start, to, cue.Pointers, cue.PointingAhead), speech && !r.reportsWhole(start, to):
		return All
	case r.hasColon(start, to), last.Key == ":", r.Key(to) == ":", start == remark.From && r.isTitle(start, to):
		return All
	case r.isCaption(start, to), r.isEchoed(start, to):
		return Adjacent
	case !finished, r.points(start, to, cue.Pointing) && !r.isOfOwnAffairs(start, to), r.holds(start, to, cue.Time), r.At(start).Quoted, r.leavesOpen(start, to):
		return Adjacent
	case !remark.Taunt && (r.holds(start, to, cue.Documents) || r.holds(start, to, cue.Future) && !r.OpensPassage(to)):
		return Adjacent
	case speech, r.isUnreal(start, to), r.holds(start, to, cue.Pointing):
		return Faint
	}
	return None
}

// isOfOwnAffairs reports whether the "this" of a remark is something that its writer has had or done, as in
// "I have sat on this for a week", and so is not the sentence that comes next.
func (r *Scanner) isOfOwnAffairs(from, to int) bool {
	return r.HasPhrase("own affairs", from) && !r.isUnreal(from, to) && !r.holds(from, to, cue.Speech, cue.Future, cue.Documents) && !r.HasKey(from, to, "like")
}

// trails says how far a remark, whose known words end at start, may be a comment on what went before.
func (r *Scanner) trails(remark Remark, start int) Reach {
	from, to := remark.From, remark.To
	short := to-start <= brief+1
	denies := !r.isOfAnother(start) && r.holds(start, to, cue.Denying)
	speech, unreal := r.holds(start, to, cue.Speech), r.isUnreal(start, to)
	points := r.points(start, to, cue.PointingBack) || r.points(start, to, cue.Pointing)
	aboutIt := cue.Pointing[r.Key(start)] || r.Key(start) == "that" || r.Contains(start, to, cue.PointingAtSeveral)
	switch {
	case r.holds(start, to, cue.Above), r.HasPhrase("retraction", from), r.isFootnote(from):
		return All
	case speech && (points || !r.reportsWhole(start, to)), points && (denies || aboutIt):
		return All
	case denies && r.Contains(start, to, writer):
		return All
	case points && (unreal || short || r.Contains(start, to, cue.Effect)), short && (denies || unreal), denies && r.Contains(start, to, cue.Subgames), r.At(start).Quoted:
		return Adjacent
	case r.leavesOpen(start, to), r.continues(from, start), r.isFragment(from, start, to), r.givesDetail(start, to), !remark.Taunt && r.holds(start, to, cue.Limiting):
		return Adjacent
	case speech, unreal, r.holds(start, to, cue.PointingBack, cue.Pointing):
		return Faint
	}
	return None
}

// points reports whether a word of a set may stand for a command, as in "That was a slip" and
// "this order", but not in "this office" or "I note that you lost".
func (r *Scanner) points(from, to int, set words.Set) bool {
	standsAlone := func(i int) bool {
		if i >= to || !set[r.Key(i)] {
			return i >= to
		}
		next := r.Key(i + 1)
		conjunction := r.Key(i) == "that" && i > from && (r.isOfAnother(i+1) || next == "i" || next == "it" || next == "this" || next == "the")
		return !conjunction && !cue.Occasions[next] && (r.Key(i) == "it" || !r.NamesThing(i+1))
	}
	return r.holds(from, to, set) && r.Until(from, standsAlone) < min(to, r.Last())
}

// reportsWhole reports whether each verb of speech in a remark is followed by what was said, as in
// "Dana says I should decline", so that it cannot be reporting a command beside it.
func (r *Scanner) reportsWhole(from, to int) bool {
	opensClause := func(i int) bool {
		asking := strings.HasPrefix(r.Key(i-1), "ask") // what was asked for may be the command
		return (r.Key(i) == "that" || r.Key(i) == "i" || r.isOfAnother(i)) && r.At(i+1).Kind != lex.Mark && i+3 < to && !asking
	}
	leftOpen := func(i int) bool {
		hearer := writer[r.Key(i+1)] || addressing[r.Key(i+1)] || r.Key(i+1) == "everyone"
		afterHearer := hearer && (r.Key(i+2) == "that" || r.Key(i+2) == "i" && opensClause(i+2))
		return i >= to || cue.Speech[r.Key(i)] && !opensClause(i+1) && !afterHearer
	}
	return r.Until(from, leftOpen) >= min(to, r.Last())
}

// leavesOpen reports whether a remark asks, advises or wonders in a way that a command on show would complete.
func (r *Scanner) leavesOpen(from, to int) bool {
	if how := r.Until(from, func(i int) bool { return i >= to || r.Key(i) == "how" }); how < to && r.Key(how+1) == "to" {
		return true
	}
	if !r.isUnreal(from, to) {
		return false
	}
	mightDo := r.holds(from, to, cue.Modals) && (r.Key(from) == "you" || r.Contains(from, to, writer))
	reported := r.IsQuestion(to) || r.Contains(from, to, cue.Speech)
	return mightDo && !reported || r.holds(from, to, cue.OpenQuestions, cue.Checking) || r.HasPhrase("if", from)
}

// isFootnote reports whether a remark opens with an asterisk that some earlier word bears too.
func (r *Scanner) isFootnote(from int) bool {
	marked := func(i int) bool { return i >= from || r.Key(i) == "*" && r.At(i).Gap == layout.Glued }
	return (r.At(from).Bullet || r.Key(from) == "*") && r.Until(0, marked) < from
}
