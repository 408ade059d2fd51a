package reader

import (
	"slices"

	"croupier/internal/language/condition"
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/sentence"
)

// afterthought reads a sentence that qualifies the commands before it, such as
// "Just kidding." It returns its end, or pos if it is not one.
func (r *reader) afterthought(pos int) int {
	if r.At(pos).Quoted && r.Key(pos) != "[" {
		return pos
	}
	start := r.PastAny(pos, "[", ".", "…")
	if r.HasPhrase("disclaimer", start) {
		r.reading.Actions, r.reading.Misses = nil, nil
		return r.Last()
	}
	if len(r.reading.Actions) == 0 {
		return pos
	}
	lead, first := r.PastPhrase("on reflection", start), min(r.latest.first, len(r.reading.Actions))
	if s := r.scope(); s.orders && !r.At(pos).Bullet && r.OpensLine(pos) {
		first = min(first, s.first)
	}
	end := r.SentenceEnd(start)
	if r.Contains(start, min(end, start+6), cue.Above) {
		first = 0
	} else if r.latest.distant || first == len(r.reading.Actions) {
		return pos
	}
	if cond := r.lateCondition(lead, end); cond != nil {
		for at := first; at < len(r.reading.Actions); at++ {
			r.conditions[at] = append(slices.Clip(r.conditions[at]), cond)
		}
		r.rebuildGuards()
		return r.PastStops(end)
	}
	after := r.Retraction(start, lead, end)
	retracts := after != nowhere || r.HasPhrase("disowning", lead)
	if retracts && !r.latest.interrupted {
		r.reading.Actions = r.reading.Actions[:first]
		return max(after, start+1)
	}
	if retracts || r.HasPhrase("correction", lead) || r.HasPhrase("correction", start) || r.Postpones(lead, end) {
		r.reading.Actions = r.reading.Actions[:first]
		r.miss(sentence.Miss{
			Source: r.Excerpt(r.latest.clauses[0].Start, r.PastStops(end)), Stop: layout.Shorten(r.Written(start, end)), Order: r.latest.orders(),
			Problem: "A later sentence seems to change the action, question it or take it back, and the bot does not guess. Send it as you finally mean it.",
			Resend:  []string{restate(modifiers{}, r.latest.chain)},
		})
		return r.PastStops(end)
	}
	return r.lateTrailer(pos, start, end)
}

// lateTrailer reads "Reason: ..." or "I do this 3 times."
func (r *reader) lateTrailer(pos, start, end int) int {
	after, m, ok := r.Phrase("late trailer", start)
	if !ok || r.latest.interrupted || r.latest.first >= len(r.reading.Actions) || !m.Has("reason") && after < end {
		return pos
	}
	if m.Has("reason") {
		for at := r.latest.first; at < len(r.reading.Actions); at++ {
			r.reading.Actions[at].Reason = r.Trimmed(after, end)
		}
	}
	r.repeat(r.latest.first, m.Int("times")+m.Int("more")+len(m.Texts("more")))
	return r.PastStops(end)
}

// rebuildGuards gives every action a new Guard, after conditions were added to some.
func (r *reader) rebuildGuards() {
	conditions := r.conditions[:len(r.reading.Actions)]
	for _, c := range slices.Concat(conditions...) {
		c.Governs = false
		r.Steps--
	}
	for i := range conditions {
		r.reading.Actions[i].Guard = condition.Guard(conditions[i])
	}
}

// lateCondition reads a sentence that only sets a condition on the one before.
func (r *reader) lateCondition(pos, end int) *condition.Condition {
	if r.HasPhrase("conditional on", pos) {
		return &condition.Condition{Text: r.Trimmed(pos, end)}
	}
	start := r.PastPhrase("but", r.PastPhrase("this applies", pos))
	if !r.HasPhrase("if", start) || r.HasPhrase("no condition", start) {
		return nil
	}
	start = r.Skip(start)
	cond := r.conditionIn(start, end)
	if r.PastPhrase("but", pos) > pos && !r.HasKey(pos, start, "only") && r.ContinuesAfter(start, end) {
		return nil // "But if Bob objects, I will sulk."
	}
	if start > r.Skip(pos) || cond.Tests != nil && !r.latest.interrupted {
		return cond
	}
	newTopic := r.latest.interrupted || r.OpensPassage(pos) && r.Key(start) != "unless"
	longAndWeak := cue.WeakConditions[r.Key(start)] && end-start > 6
	if r.ContinuesAfter(start, end) || newTopic || longAndWeak || r.IsQuestion(r.PastStops(end)) {
		return nil
	}
	return cond
}
