package reader

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/language/sentence"
	"croupier/internal/language/surroundings"
)

// nearMiss looks again, leniently, at a clause that could not be read. It returns
// the end of the sentence if that was nearly a command, and otherwise nowhere.
func (r *reader) nearMiss(l *surroundings.LeadIn, pos int, dropped bool) int {
	o := r.opening(pos, dropped)
	answersNow := o.phrasing == promising && cue.AnsweringVerbs[r.Key(o.Verb)]
	if o.phrasing > ongoing && !answersNow || !r.mayHaveVerb(o) {
		return nowhere
	}
	direct := (o.phrasing == performing || o.phrasing == ongoing && r.Key(o.Rest) == "it" || o.phrasing == terse && o.Implied == "") && (pos == l.Part || l.Condition != nowhere)
	if !direct && !r.fitted {
		return nowhere
	}
	strict, fitted, restoreNames := r.Furthest, r.fitted, r.SaveNames()
	if r.Key(strict.Pos) == "'s" {
		strict = sentence.Furthest{}
	}
	r.Lenient, r.failed = true, nil
	ch, whole := r.chain(pos, dropped, nil, 0)
	r.Lenient, r.failed = false, nil
	restoreNames()
	best := strict
	if r.Furthest.Mistake != nil && (best.Form == nil || !r.Furthest.Mistake.Unknown) {
		best = r.Furthest
	}
	end := nowhere
	if i := slices.IndexFunc(ch.clauses, func(c clause) bool { return c.Mistake != nil }); whole && direct && i >= 0 && ch.end >= strict.Pos {
		if !ch.clauses[i].HasUnknownName() || i == 0 || ch.clauses[i].Committed {
			end = r.reportMistake(l, ch, &ch.clauses[i], strict)
			best.Form = nil
		}
	}
	if end == nowhere && fitted && (o.phrasing != terse || o.Implied == "") {
		r.loose = true
		ch, whole = r.chain(pos, dropped, nil, 0)
		r.loose, r.failed = false, nil
		// A wording that went on only through "and the" has not come near the remark.
		content := r.Until(ch.unread, func(i int) bool { return r.At(i).IsWord() && !cue.FunctionWords[r.Key(i)] })
		if whole && ch.unread > 0 && content >= best.Pos {
			return r.accept(l, ch)
		}
		restoreNames()
	}
	if end == nowhere && direct && best.Form != nil {
		end = r.reportStop(pos, best, o.phrasing == terse)
	}
	if end != nowhere {
		r.leadDoubt(l, pos)
	}
	return end
}

// mayHaveVerb reports whether a clause opens with a word that a wording could begin with.
func (r *reader) mayHaveVerb(o opening) bool {
	if o.Verb == nowhere {
		return r.Starters[r.Key(o.Start)]
	}
	verb := r.Key(o.Verb)
	return r.Starters[verb] || o.phrasing != terse && r.NearVerb(verb) != "" || r.Furthest.Form != nil
}

// longNumber reports a sentence that would be a command if its number were shorter.
// It returns the end of that sentence, or nowhere.
func (r *reader) longNumber(pos int, dropped bool) int {
	const within = 24
	long := func(i int) bool { return r.At(i).Kind == lex.Digits && len(r.Key(i)) > sentence.MaxDigits }
	at := r.Until(pos, func(i int) bool { return long(i) || r.At(i).Stop || i == pos+within })
	if !long(at) {
		return nowhere
	}
	key, best, restoreNames := r.Key(at), r.Furthest, r.SaveNames()
	r.At(at).Key, r.failed = "2", nil
	r.TokensMoved()
	ch, ok := r.chain(pos, dropped, nil, 0)
	r.At(at).Key, r.failed, r.Furthest = key, nil, best
	r.TokensMoved()
	restoreNames()
	if !ok || ch.end <= at || r.IsQuestion(ch.end) {
		return nowhere
	}
	r.miss(sentence.Miss{
		Source: r.Excerpt(pos, ch.end), Stop: layout.Shorten(key), Order: ch.orders(),
		Problem: fmt.Sprintf("A number may have at most %d digits.", sentence.MaxDigits),
	})
	return ch.end
}

// reportMistake reports a sentence that was whole but for a name or a misspelling.
func (r *reader) reportMistake(l *surroundings.LeadIn, ch chain, c *clause, strict sentence.Furthest) int {
	misspeltEnquiry := ch.enquires() && c.Mistake.Kind != "" && !c.HasUnknownName() // "Who has Gavle?"
	if r.asks(ch.clauses[0].Start, ch.end) && !misspeltEnquiry || strict.Form != nil && r.HasPhrase("talk", strict.Pos) {
		r.notMeant = true
		return nowhere
	}
	start := ch.clauses[0].Start
	miss := sentence.Miss{Source: r.Excerpt(start, ch.end), Stop: r.Written(c.Mistake.From, c.Mistake.To), Problem: r.describe(c.Mistake), Order: ch.orders()}
	if slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.HasUnknownName() || c.problem != nil }) {
		advice := r.imperative(c) && !c.Form.Order && !r.scope().orders
		if advice || !r.meantForBot(ch, c, strict) {
			short := c.Mistake.To-c.Mistake.From <= 3
			plausible := !r.LowerCase(c.Mistake.From) || c.Named || len(ch.clauses) > 1 || short
			if c.Form.Order && plausible {
				r.weakMisses = append(r.weakMisses, miss)
			}
			return nowhere
		}
	} else {
		if c.Mistake.Kind == "" && c.Literals < 2 && !c.Named && len(c.Verb) < 6 {
			return nowhere
		}
		if r.askAboutMistake(l, ch, c) {
			return ch.end
		}
		miss.Resend = r.corrections(r.leadModifiers(l, start), ch, c)
	}
	r.miss(miss)
	return ch.end
}

// meantForBot reports whether a sentence with an unknown name in clause c is a command all
// the same. Strict is how far it was read without guessing.
func (r *reader) meantForBot(ch chain, c *clause, strict sentence.Furthest) bool {
	first, capitalised := &ch.clauses[0], !r.LowerCase(c.Mistake.From)
	switch {
	case c.Committed, first.Committed && !first.Form.Order:
		return true
	case c.Form.Order:
		return strict.Form != nil && strict.NamedThing || c.NamedThing || capitalised && c.Named && c.Literals >= 2
	}
	return strict.Form != nil || capitalised && (c.NamedThing || c.ContentWords >= 2)
}

// corrections returns the sentence as it would be with each likely name.
func (r *reader) corrections(f modifiers, ch chain, c *clause) []string {
	lines := []string{restate(f, ch)}
	for _, other := range c.Mistake.Near[1:] {
		lines = append(lines, strings.Replace(lines[0], c.Mistake.Near[0], other, 1))
	}
	return slices.Compact(lines)
}

// restate gives a chain in canonical sentences, with what was said around them.
func restate(f modifiers, ch chain) string {
	var sentences []string
	for _, c := range ch.clauses {
		if c.command == nil {
			continue
		}
		c.modifiers = c.within(f)
		text := c.command.Sentence()
		if c.behalf != "" {
			text = "On behalf of " + c.behalf + ", " + text
		}
		var tail string
		if c.times > 1 {
			tail = fmt.Sprintf(", %d times", c.times)
		}
		if c.reason != "" {
			tail += ", reason: " + c.reason
		}
		for _, cond := range c.conditions {
			tail += ", " + cond.Text
		}
		if tail != "" {
			text = strings.TrimSuffix(text, ".") + tail + "."
		}
		sentences = append(sentences, text)
	}
	return strings.Join(sentences, " ")
}

func (r *reader) describe(f *sentence.Mistake) string {
	written := r.Written(f.From, f.To)
	problem := fmt.Sprintf("No %s is named %q.", f.Kind, written)
	switch {
	case f.Kind == "":
		problem = fmt.Sprintf("The bot does not know the word %q.", written)
	case cue.Pronouns[r.Key(f.From)], r.Key(f.From) == "it":
		problem = fmt.Sprintf("The bot cannot tell which %s %q means.", f.Kind, written)
	}
	if len(f.Near) > 0 {
		problem += " Did you mean " + strings.Join(f.Near, " or ") + "?"
	}
	return problem
}

// reportStop reports a sentence that was surely meant for the bot, but could not be read to its end.
func (r *reader) reportStop(start int, best sentence.Furthest, terse bool) int {
	r.PassageAt = best.Pos
	stop := r.Skip(best.Pos)
	if stop == nowhere || r.OpensPassage(best.Pos) && r.Key(best.Pos-1) != ":" && !r.At(best.Pos).Bullet {
		stop = best.Pos
	}
	end := stop
	if !r.OpensPassage(stop) || r.At(stop).Bullet || r.Key(stop-1) == ":" {
		end = r.SentenceEnd(stop)
	}
	after := r.PastStops(end)
	advice := terse && !best.Form.Order && !r.scope().orders
	if r.asks(start, after) || r.turnsToTalk(stop, end) || advice {
		r.notMeant = !advice
		return nowhere
	}
	miss := sentence.Miss{Source: r.Excerpt(start, after), Stop: layout.Shorten(r.Written(stop, end)), Order: best.Form.Order}
	switch {
	case best.Mistake != nil:
		miss.Stop, miss.Problem = r.Written(best.Mistake.From, best.Mistake.To), r.describe(best.Mistake)
	case stop == end:
		miss.Problem = withOutline("The sentence ends before it has said all that the bot needs.", best.Form)
	default:
		miss.Problem = withOutline("The bot could not read the sentence from there on, and does not act on half of one.", best.Form)
	}
	if best.Form.Order && !best.NamedThing && !best.Committed && best.Mistake == nil { // "I choose Bob as judge."
		r.weakMisses = append(r.weakMisses, miss)
		return nowhere
	}
	r.miss(miss)
	return after
}

// turnsToTalk reports whether the words at which reading stopped show the sentence to be only talk.
func (r *reader) turnsToTalk(stop, end int) bool {
	retracted := r.PastPhrase("retraction", stop) >= end-1 && r.HasPhrase("retraction", stop)
	return r.Key(stop) == "'s" || r.HasPhrase("talk", stop) || retracted || r.Contains(stop, end, cue.Joking)
}

// reportInvalid reports a sentence whose builder found fault with it.
func (r *reader) reportInvalid(ch chain, c clause) {
	miss := sentence.Miss{Source: r.Excerpt(ch.clauses[0].Start, ch.end), Problem: c.problem.Error(), Order: ch.orders()}
	if refusal, ok := errors.AsType[*game.Refusal](c.problem); ok {
		miss.Problem, miss.Resend = refusal.Reason, refusal.Try
	}
	r.miss(miss)
}

// miss adds a near miss. Past the limit it keeps only one that stops a turn's orders.
func (r *reader) miss(m sentence.Miss) {
	if r.section.found && !r.section.open() {
		return
	}
	if len(r.reading.Misses) < maxMisses {
		r.reading.Misses = append(r.reading.Misses, m)
	} else if m.Order {
		r.reading.Misses[maxMisses-1] = m
	}
}

// enquires reports whether a chain holds only questions for the bot.
func (ch chain) enquires() bool {
	return !slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.command == nil || c.command.Terms().Forum != game.Question })
}

func (ch chain) orders() bool {
	return slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.Form.Order })
}
