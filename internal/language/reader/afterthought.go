package reader

import (
	"cmp"
	"slices"

	"croupier/internal/language/cue"
)

// afterthought reads a sentence that plainly qualifies the commands before it, such as
// "Just kidding." It returns its end, or pos if it is not one. Any other is a remark.
func (r *reader) afterthought(pos int) int {
	if r.At(pos).Quoted && r.Key(pos) != "[" {
		return pos
	}
	start := r.PastAny(pos, "[", ".", "…")
	if r.HasPhrase("disclaimer", start) {
		r.reading.Actions, r.reading.Misses, r.weakMisses = nil, nil, nil
		return r.Last()
	}
	if r.latest.interrupted || r.latest.first >= len(r.reading.Actions) {
		return pos
	}
	lead, end := r.PastPhrase("on reflection", start), r.SentenceEnd(start)
	if last := r.latest.clauses[len(r.latest.clauses)-1]; last.Form.Order && last.NamedThing && r.PastPhrase("turn goes on", start) >= end {
		return r.PastStops(end) // "I play Rock. I'm not ending my turn yet."
	}
	after := r.PastPhrase("retraction", lead)
	if after == lead && r.PastPhrase("retraction", start) < lead {
		after = start // "Wait." takes nothing back, but "Wait, no." does
	}
	if after > start && (!r.At(after).IsWord() || r.OpensSentence(after)) {
		r.reading.Actions = r.reading.Actions[:r.latest.first]
		for i, earlier := range r.reading.Actions {
			r.reading.Actions[i].Doubt = cmp.Or(earlier.Doubt, "The bot cannot tell how much "+r.quoted(start, after)+" takes back.")
		}
		return after
	}
	if r.lateCondition(lead, end) || r.lateTrailer(start, end) {
		return r.PastStops(end)
	}
	return pos
}

// lateTrailer reads "Reason: ..." or "I do this 3 times."
func (r *reader) lateTrailer(start, end int) bool {
	after, m, ok := r.Phrase("late trailer", start)
	if !ok || !m.Has("reason") && after < end {
		return false
	}
	if m.Has("reason") {
		for at := r.latest.first; at < len(r.reading.Actions); at++ {
			r.reading.Actions[at].Reason = r.Trimmed(after, end)
		}
	}
	r.repeat(r.latest.first, m.Int("times")+m.Int("more")+len(m.Texts("more")))
	return true
}

// lateCondition reads a sentence that only sets a decidable condition on the one before,
// or on all of "the above".
func (r *reader) lateCondition(pos, end int) bool {
	start := r.PastPhrase("but", r.PastPhrase("this applies", pos))
	if !r.HasPhrase("if", start) {
		return false
	}
	cond := r.conditionIn(r.Skip(start), end)
	if cond.Tests == nil {
		return false
	}
	first := r.latest.first
	if s := r.scope(); r.Contains(pos, start, cue.Above) {
		first = 0
	} else if s.orders && !r.At(pos).Bullet && r.OpensLine(pos) {
		first = min(first, s.first)
	}
	for at := first; at < len(r.reading.Actions); at++ {
		r.places[at].conditions = append(slices.Clip(r.places[at].conditions), cond)
		r.Steps -= len(r.places[at].conditions)
	}
	return true
}
