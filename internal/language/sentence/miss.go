package sentence

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game"
)

// nearMiss looks again, leniently, at a clause that could not be read. It returns
// the end of the sentence if that was nearly a command, and otherwise nowhere.
func (r *reader) nearMiss(l *leadIn, pos int, dropped bool) int {
	o := r.opening(pos, dropped)
	if o.mood == promising || o.mood == wishing || o.mood == ongoing || o.mood == terse && o.implied != "" {
		return nowhere
	}
	if verb := r.key(o.verb); o.verb == nowhere && !r.starters[r.key(pos)] || o.verb != nowhere && !r.starters[verb] && (o.mood == terse || r.nearVerb(verb) == "") && r.best.form == nil {
		return nowhere
	}
	strict, known := r.best, r.names.known
	if r.key(strict.pos) == "'s" {
		strict = progress{}
	}
	r.lenient, r.failed = true, nil
	ch, whole := r.chain(pos, dropped, nil, 0)
	r.lenient, r.failed = false, nil
	r.names.known, r.names.at = known, nil
	if whole {
		if i := slices.IndexFunc(ch.clauses, func(c clause) bool { return c.flaw != nil }); i >= 0 && ch.end >= strict.pos {
			return r.flawed(l, ch, &ch.clauses[i], strict)
		}
	}
	best := strict
	if r.best.flaw != nil && (best.form == nil || !r.best.flaw.unknown) {
		best = r.best
	}
	if best.form == nil {
		return nowhere
	}
	return r.stopped(pos, best, o.mood == terse)
}

// longNumber reports a sentence that would be a command if its number were shorter.
// It returns the end of that sentence, or nowhere.
func (r *reader) longNumber(pos int, dropped bool) int {
	const within = 24
	long := func(i int) bool { return r.at(i).kind == digits && len(r.key(i)) > maxDigits }
	at := r.until(pos, func(i int) bool { return long(i) || r.at(i).stop || i == pos+within })
	if !long(at) {
		return nowhere
	}
	key, best, known := r.key(at), r.best, r.names.known
	r.at(at).key, r.failed = "2", nil
	ch, ok := r.chain(pos, dropped, nil, 0)
	r.at(at).key, r.failed, r.best, r.readSoFar = key, nil, best, clause{}
	r.names.known, r.names.at = known, nil
	if !ok || ch.end <= at || r.asks(ch.end) {
		return nowhere
	}
	r.miss(Miss{
		Source: r.source(pos, ch.end), Stop: shorten(key), Order: ch.orders(), Resend: []string{ch.clauses[0].form.example},
		Problem: fmt.Sprintf("A number may have at most %d digits.", maxDigits),
	})
	return ch.end
}

// flawed reports a sentence that was whole but for a name or a slip of the pen.
func (r *reader) flawed(l *leadIn, ch chain, c *clause, strict progress) int {
	if r.asks(ch.end) || strict.form != nil && r.sees("talk", strict.pos) {
		return nowhere
	}
	start := ch.clauses[0].start
	miss := Miss{Source: r.source(start, ch.end), Stop: r.written(c.flaw.from, c.flaw.to), Problem: r.describe(c.flaw), Order: ch.orders()}
	if slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.doubt() > 0 || c.problem != nil }) {
		miss.Resend = []string{c.form.example}
		proper := !r.lowerCase(c.flaw.from)
		// The sentence is not lost in silence if it opens with a command that is sound.
		meant := c.sure || ch.clauses[0].sure && !ch.clauses[0].form.order || strict.form != nil && (strict.thing || !c.form.order) || c.thing && (proper || c.form.order) ||
			proper && (c.telling >= 2 && !c.form.order || c.form.order && c.named && c.literals >= 2)
		if !meant || r.imperative(c) && !c.form.order && !r.scope().orders {
			if c.form.order && (proper || c.named || len(ch.clauses) > 1 || c.flaw.short()) {
				r.faint = append(r.faint, miss)
			}
			return nowhere
		}
	} else {
		if c.flaw.kind == "" && c.literals < 2 && !c.named && len(c.verb) < 6 {
			return nowhere
		}
		miss.Resend = r.corrections(r.framing(l, start), ch, c)
	}
	r.miss(miss)
	return ch.end
}

// short reports whether an unknown name is short enough to be meant for one.
func (f *flaw) short() bool { return f.to-f.from <= 3 }

// corrections returns the sentence as it would be with each likely name.
func (r *reader) corrections(f frame, ch chain, c *clause) []string {
	lines := []string{restate(f, ch)}
	for _, other := range c.flaw.near[1:] {
		lines = append(lines, strings.Replace(lines[0], c.flaw.near[0], other, 1))
	}
	return slices.Compact(lines)
}

// restate gives a chain in canonical sentences, with what was said around them.
func restate(f frame, ch chain) string {
	var sentences []string
	for _, c := range ch.clauses {
		if c.command == nil {
			continue
		}
		c.frame = c.within(f)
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
			tail += ", " + cond.text
		}
		if tail != "" {
			text = strings.TrimSuffix(text, ".") + tail + "."
		}
		sentences = append(sentences, text)
	}
	return strings.Join(sentences, " ")
}

func (r *reader) describe(f *flaw) string {
	written := r.written(f.from, f.to)
	problem := fmt.Sprintf("No %s is named %q.", f.kind, written)
	switch {
	case f.kind == "":
		problem = fmt.Sprintf("The bot does not know the word %q.", written)
	case pronouns[r.key(f.from)]:
		problem = fmt.Sprintf("The bot cannot tell which %s %q means.", f.kind, written)
	}
	if len(f.near) > 0 {
		problem += " Did you mean " + strings.Join(f.near, " or ") + "?"
	}
	return problem
}

// stopped reports a sentence that was surely meant for the bot, but went astray.
func (r *reader) stopped(start int, best progress, terse bool) int {
	r.open = best.pos
	stop := r.skip(best.pos)
	if stop == nowhere || r.opensPassage(best.pos) && r.key(best.pos-1) != ":" && !r.at(best.pos).bullet {
		stop = best.pos
	}
	end := stop
	if !r.opensPassage(stop) || r.at(stop).bullet || r.key(stop-1) == ":" {
		end = r.sentenceEnd(stop)
	}
	after := r.pastStops(end)
	if r.asks(after) || r.key(stop) == "'s" || r.sees("talk", stop) || r.past("retraction", stop) >= end-1 && r.sees("retraction", stop) || r.holds(stop, end, jokingWords) || r.holds(stop, end, supposingWords) ||
		!best.named && best.flaw == nil && r.qualifies(stop) || terse && !best.form.order && !r.scope().orders {
		return nowhere
	}
	miss := Miss{Source: r.source(start, after), Stop: shorten(r.written(stop, end)), Resend: []string{best.form.example}, Order: best.form.order}
	switch {
	case best.flaw != nil:
		miss.Stop, miss.Problem = r.written(best.flaw.from, best.flaw.to), r.describe(best.flaw)
	case stop == end:
		miss.Problem = "The sentence ends before it has said all that the bot needs."
	default:
		miss.Problem = "The bot could not read the sentence from there on, and does not act on half of one."
		if c := r.readSoFar; c.end > start && c.command != nil && c.form == best.form && c.start == start {
			miss.Resend = []string{c.command.Sentence()}
		}
	}
	if best.form.order && !best.thing && !best.sure && best.flaw == nil { // "I choose Bob as judge."
		r.faint = append(r.faint, miss)
		return nowhere
	}
	r.miss(miss)
	return after
}

// qualifies reports whether the word at pos may turn the one before it into a mere
// adjective, as in "I accept the duel rules".
func (r *reader) qualifies(pos int) bool {
	key := r.key(pos)
	return r.at(pos-1).kind == letters && r.lowerCase(pos) && !functionWords[key] && !strings.HasSuffix(key, "ing") && len(r.sightings(pos)) == 0
}

// strayOrder notes a sentence that does something with a card in words that the
// bot does not know. Beside other orders, it must stop the turn (B12).
func (r *reader) strayOrder(start, end int) {
	verb := r.key(start + 1)
	if r.key(start) != "i" || statingVerbs[verb] || verb == "" || verb[0] == '\'' || strings.HasSuffix(verb, "ed") || pastTenses[verb] || r.asks(end) {
		return
	}
	at := r.pastAny(start+2, "a", "an", "my", "another")
	if slices.ContainsFunc(r.sightings(at), func(s sighting) bool { return s.Kind == game.CardName }) {
		r.faint = append(r.faint, Miss{
			Source: r.source(start, end), Stop: r.written(start+1, start+2), Order: true,
			Problem: "The sentence names a card, but the bot does not know what it asks. No order was run, in case it was one.",
			Resend:  []string{"I play " + proper(r.sightings(at)[0].Name) + "."},
		})
	}
}

// refuse reports a sentence that was read whole, but cannot be taken as it stands.
func (r *reader) refuse(ch chain, problem string, resend string) {
	r.miss(Miss{Source: r.source(ch.clauses[0].start, ch.end), Problem: problem, Resend: []string{resend}, Order: ch.orders()})
}

// unbuilt reports a sentence whose builder found fault with it.
func (r *reader) unbuilt(ch chain, c clause) {
	problem, resend := c.problem.Error(), []string{c.form.example}
	if refusal, ok := errors.AsType[*game.Refusal](c.problem); ok {
		if problem = refusal.Reason; len(refusal.Try) > 0 {
			resend = refusal.Try
		}
	}
	r.miss(Miss{Source: r.source(ch.clauses[0].start, ch.end), Problem: problem, Resend: resend, Order: ch.orders()})
}

// miss adds a near miss. Past the limit it keeps only one that stops a turn's orders.
func (r *reader) miss(m Miss) {
	if m.Stop != "" && slices.Equal(m.Resend, []string{m.Source}) {
		m.Resend = []string{"I request help."} // the form's own example has just failed
	}
	if len(r.reading.Misses) < maxMisses {
		r.reading.Misses = append(r.reading.Misses, m)
	} else if m.Order {
		r.reading.Misses[maxMisses-1] = m
	}
}

func (ch chain) orders() bool {
	return slices.ContainsFunc(ch.clauses, func(c clause) bool { return c.form.order })
}

// asks reports whether the sentence that ends before pos is a question.
func (p *page) asks(pos int) bool {
	for pos--; pos >= 0 && p.at(pos).kind == mark; pos-- {
		if p.fuel--; p.key(pos) == "?" {
			return true
		}
	}
	return false
}

// source returns a sentence as written, or its beginning if it is very long.
func (p *page) source(from, to int) string {
	const most = 150
	if to > from+most {
		return p.written(from, from+most) + " ..."
	}
	return p.written(from, to)
}

func shorten(text string) string {
	const most = 80
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return text
}
