package sentence

import "slices"

// afterthought reads a sentence that qualifies the commands before it, such as
// "Just kidding." It returns its end, or pos if it is not one.
func (r *reader) afterthought(pos int) int {
	if r.at(pos).quoted && r.key(pos) != "[" {
		return pos
	}
	start := r.pastAny(pos, "[", ".", "…")
	if r.sees("disclaimer", start) {
		r.reading.Actions, r.reading.Misses = nil, nil
		return r.last()
	}
	if len(r.reading.Actions) == 0 {
		return pos
	}
	lead, first := r.past("on reflection", start), min(r.latest.first, len(r.reading.Actions))
	if s := r.scope(); s.orders && !r.at(pos).bullet && r.opensLine(pos) {
		first = min(first, s.first)
	}
	end := r.sentenceEnd(start)
	if r.holds(start, min(end, start+6), aboveWords) {
		first = 0
	} else if r.latest.firm || first == len(r.reading.Actions) {
		return pos
	}
	if cond := r.lateCondition(lead, end); cond != nil {
		for at := first; at < len(r.reading.Actions); at++ {
			r.conditions[at] = append(slices.Clip(r.conditions[at]), cond)
		}
		r.rearm()
		return r.pastStops(end)
	}
	after := r.retraction(start, lead, end)
	retracts := after != nowhere || r.sees("disowning", lead)
	if retracts && !r.latest.interrupted {
		r.reading.Actions = r.reading.Actions[:first]
		return max(after, start+1)
	}
	if retracts || r.sees("correction", lead) || r.sees("correction", start) || r.postpones(lead, end) {
		r.reading.Actions = r.reading.Actions[:first]
		r.miss(Miss{
			Source: r.source(r.latest.clauses[0].start, r.pastStops(end)), Stop: shorten(r.written(start, end)), Order: r.latest.orders(),
			Problem: "A later sentence seems to change the action, question it or take it back, and the bot does not guess. Send it as you finally mean it.",
			Resend:  []string{restate(frame{}, r.latest.chain)},
		})
		return r.pastStops(end)
	}
	return r.lateTrailer(pos, start, end)
}

// retraction returns the end of words that take back what went before, or nowhere.
func (r *reader) retraction(start, lead, end int) int {
	const brief = 12
	if after := r.past("retraction", lead); after > lead && (r.at(after).kind > digits || r.fresh(after)) {
		return after
	}
	for at := start; at < end && end-start <= brief; at++ { // "Oops, wrong list, ignore that."
		if (at == start || r.key(at) == ",") && r.past("retraction", at) >= end && (at == start || r.sees("striking", at)) {
			return end
		}
	}
	return nowhere
}

// lateTrailer reads "Reason: ..." or "I do this 3 times."
func (r *reader) lateTrailer(pos, start, end int) int {
	after, m, ok := r.phrase("late trailer", start)
	if !ok || r.latest.interrupted || r.latest.first >= len(r.reading.Actions) || !m.Has("reason") && after < end {
		return pos
	}
	if m.Has("reason") {
		for at := r.latest.first; at < len(r.reading.Actions); at++ {
			r.reading.Actions[at].Reason = r.trimmed(after, end)
		}
	}
	r.repeat(r.latest.first, m.Int("times")+m.Int("more")+len(m.Texts("more")))
	return r.pastStops(end)
}

// rearm gives every action a new Guard, after conditions were added to some.
func (r *reader) rearm() {
	conditions := r.conditions[:len(r.reading.Actions)]
	for _, c := range slices.Concat(conditions...) {
		c.governs = false
		r.fuel--
	}
	for i := range conditions {
		r.reading.Actions[i].Guard = guard(conditions[i])
	}
}

// postpones reports whether a fragment such as "Tomorrow, that is." lies between two positions.
func (r *reader) postpones(from, to int) bool {
	after := r.past("later", from)
	return after > from && (after >= to || r.sees("takes effect", from))
}

// lateCondition reads a sentence that only sets a condition on the one before.
func (r *reader) lateCondition(pos, end int) *condition {
	if r.sees("conditional on", pos) {
		return &condition{text: r.trimmed(pos, end)}
	}
	start := r.past("but", r.past("this applies", pos))
	if !r.sees("if", start) || r.sees("no condition", start) {
		return nil
	}
	start = r.skip(start)
	cond := r.conditionIn(start, end)
	if r.past("but", pos) > pos && !r.holds(pos, start, wordSet{"only": true}) && r.continuesAfter(start, end) {
		return nil // "But if Bob objects, I will sulk."
	}
	if start > r.skip(pos) || cond.tests != nil && !r.latest.interrupted {
		return cond
	}
	if r.continuesAfter(start, end) || r.latest.interrupted || r.opensPassage(pos) && r.key(start) != "unless" || weakConditions[r.key(start)] && end-start > 6 || r.asks(r.pastStops(end)) {
		return nil
	}
	return cond
}

// continuesAfter reports whether a condition has a consequence of its own. "If Bob
// agrees." is a fragment, but "If Bob agrees, good." stands alone.
func (r *reader) continuesAfter(start, end int) bool {
	for at := start + 2; at < end; at++ {
		if key := r.key(at); key == "," || key == ":" || key == "then" || key == "'ll" || key == "will" || key == "i" && !danglingWords[r.key(at-1)] {
			return !r.sees("voiding", at) && r.past("that is", at) < end
		}
	}
	return false
}
