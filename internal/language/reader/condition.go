package reader

import "croupier/internal/language/condition"

// conditionIn reads the condition that fills some tokens.
func (r *reader) conditionIn(from, to int) *condition.Condition {
	cond, after := r.decidable(from)
	if rest := r.Skip(r.PastPhrase("then", after)); rest != nowhere && rest < to {
		cond.Tests = nil
	}
	cond.Text = r.Trimmed(from, to)
	return cond
}

// conditionAfter reads a condition that follows its command.
func (r *reader) conditionAfter(from int) (*condition.Condition, int) {
	cond, after := r.decidable(from)
	following := r.connective(after)
	next := r.Skip(after)
	newSentence := r.Key(after) == ";" || r.OpensLine(after) && r.Key(after) == "i"
	ends := next == nowhere || r.At(next).Stop || newSentence
	goesOn := func() bool {
		return r.HasPhrase("because", after) || following != nowhere && r.commandAt(following, true)
	}
	if cond.Tests == nil || !ends && !goesOn() {
		cond.Tests, after = nil, r.SentenceEnd(from)
	}
	cond.Text = r.Trimmed(from, after)
	return cond, after
}

// decidable reads as much at pos as the bot can decide.
func (r *reader) decidable(pos int) (*condition.Condition, int) {
	after, m, _ := r.Phrase("decidable", pos)
	return &condition.Condition{Negated: m.Has("unless"), Tests: m.Each("test"), Either: m.Has("or"), Follows: r.actionsJustBefore(pos)}, after
}

// actionsJustBefore returns how many actions the sentence that ends at pos gave.
// "But" or "And" may stand between.
func (r *reader) actionsJustBefore(pos int) int {
	if end := r.latest.end; end == 0 || pos != end && pos != r.PastAny(end, "and", "but", "then") {
		return 0
	}
	return max(len(r.reading.Actions)-r.latest.first, 0)
}
