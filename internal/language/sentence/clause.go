package sentence

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"croupier/internal/game"
)

// A clause is one command of a sentence, as one wording read it.
type clause struct {
	form       *form
	match      Match
	start, end int
	verb       string
	trail
	mood    mood
	command game.Command
	problem error // from the form's builder
	frame
}

// bare reports whether the clause is a verb alone, which ordinary talk may hold too.
func (c *clause) bare() bool { return c.literals <= 1 && !c.named && !c.sure }

// A frame is what the words around a command say of it.
type frame struct {
	conditions []*condition
	behalf     string
	reason     string
	times      int // 0 if the sentence does not say
}

// within adds what a wider frame says. Repeats are the wider frame's own affair.
func (f frame) within(outer frame) frame {
	return frame{slices.Concat(outer.conditions, f.conditions), cmp.Or(f.behalf, outer.behalf), cmp.Or(f.reason, outer.reason), f.times}
}

// A mood says how firmly a clause's subject and verb commit the writer.
type mood int

const (
	performing mood = iota // "I roll", "I hereby roll"
	terse                  // "Roll", "Rolling"
	ongoing                // "I am rolling"
	promising              // "I'll roll"
	wishing                // "I would like to roll"
)

// An opening is a way to read a clause's subject.
type opening struct {
	subject
	mood   mood
	behalf string
}

const maxAdverbs = 6

// opening reads the subject at pos. It may be left out if dropped is true.
func (r *reader) opening(pos int, dropped bool) opening {
	o := opening{subject: subject{start: pos, verb: nowhere}, mood: terse}
	if after, m, ok := r.phrase("subject", pos); ok && (!m.Has("self") || m.Text("self") == r.me) {
		o.verb, o.behalf = after, m.Text("behalf")
		o.mood = map[string]mood{"ongoing": ongoing, "promising": promising, "wishing": wishing}[m.Text("mood")]
	} else if dropped {
		o.verb = pos
	} else {
		return o
	}
	for range maxAdverbs {
		after := r.past("adverb", o.verb)
		if after == o.verb || r.isVerb(r.key(o.verb)) && !r.isVerb(r.key(after)) && !r.sees("adverb", after) {
			break
		}
		o.verb = after
	}
	r.open = pos
	key, rest := r.word(o.verb)
	if verb := r.plainVerb(key); verb != "" && (o.mood == ongoing || o.mood == terse) {
		o.implied, o.rest = verb, rest
	} else if o.mood == ongoing {
		o.verb = nowhere
	}
	return o
}

func (g *Grammar) isVerb(key string) bool {
	_, found := slices.BinarySearch(g.verbs, key)
	return found
}

// plainVerb returns "roll" for "rolling", and "" for what is no verb's participle.
func (g *Grammar) plainVerb(key string) string {
	if stem, found := strings.CutSuffix(key, "ing"); found && len(stem) > 1 {
		for _, verb := range []string{stem, stem + "e", stem[:len(stem)-1]} {
			if g.isVerb(verb) {
				return verb
			}
		}
	}
	return ""
}

// clauses returns the readings that begin with an opening, the best first.
func (r *reader) clauses(o opening, only *form) []clause {
	var all []clause
	r.subject, r.trail = o.subject, noTrail(o.start)
	key, rest := r.word(r.verb())
	if r.lenient && o.mood == performing && o.verb != nowhere && o.implied == "" {
		if verb := r.nearVerb(key); verb != "" {
			key, r.subject.implied, r.subject.rest = verb, verb, rest
			r.flaw = &flaw{from: rest - 1, to: rest, near: []string{verb}}
		}
	}
	first, _ := r.word(o.start)
	r.fuel -= len(r.wordings) / 16
	verbHash, firstHash := hash(key), hash(first)
	keep := func(end int) {
		if end > o.start && !r.owing {
			r.fuel -= len(r.slots)
			all = append(all, clause{form: r.form, match: Match{Me: r.me, slots: slices.Clone(r.slots)}, start: o.start, end: end, trail: r.trail, mood: o.mood, verb: key})
		}
	}
	for _, w := range r.wordings {
		if only != nil && w.form != only || w.needsSubject && (o.verb == nowhere || !w.pattern.first.admits(verbHash)) || !w.pattern.first.admits(verbHash) && !w.pattern.first.admits(firstHash) {
			continue
		}
		r.form = w.form
		r.match(w.pattern, o.start, keep)
	}
	r.form, r.subject, r.trail = nil, noSubject, noTrail(nowhere)
	slices.SortStableFunc(all, func(a, b clause) int {
		if a.doubt() != b.doubt() {
			return a.doubt() - b.doubt()
		}
		if a.subject != b.subject && o.verb > o.start+1 && o.mood == performing { // "I choose to accept."
			return map[bool]int{true: -1, false: 1}[a.subject]
		}
		return b.end - a.end
	})
	return all
}

func (c *clause) doubt() int {
	if c.flaw != nil && c.flaw.unknown {
		return 1
	}
	return 0
}

// A chain is the commands of one sentence.
type chain struct {
	clauses []clause
	end     int // the position after the sentence
}

// endsInDoubt reports whether a chain goes on to a command about something unknown.
// That may really be a detail of the one before, like ", using Zebra".
func (ch chain) endsInDoubt() bool {
	return slices.ContainsFunc(ch.clauses[1:], func(c clause) bool { return c.doubt() > 0 })
}

// chain reads commands from pos to the end of the sentence, or nothing. The
// clause before them, if any, lends its subject and perhaps its verb.
func (r *reader) chain(pos int, dropped bool, before *clause, depth int) (chain, bool) {
	if depth > maxActions {
		r.reading.Excess = tooManyActions
	}
	if r.failed[pos] || r.reading.Excess != "" {
		return chain{}, false
	}
	o := r.opening(pos, dropped)
	if before != nil && o.mood == terse {
		o.mood, o.behalf = before.mood, before.behalf
	}
	if o.behalf != "" {
		defer func(me string) { r.me = me }(r.me)
		r.me = o.behalf
	}
	readings := r.clauses(o, nil)
	if before != nil {
		readings = slices.DeleteFunc(readings, func(c clause) bool { return r.interjection(&c) && (!before.form.order || c.literals == 0) })
		if o.verb == pos && !r.isVerb(r.key(pos)) && r.isVerb(before.verb) {
			o.implied, o.rest = before.verb, pos
			readings = append(readings, slices.DeleteFunc(r.clauses(o, before.form), func(c clause) bool { return !c.named })...)
		}
	}
	var strained chain
	for _, c := range readings {
		c.behalf = o.behalf
		switch rest, ok := r.finish(c, depth); {
		case ok && (before != nil || !rest.endsInDoubt()):
			return rest, true
		case ok && strained.clauses == nil:
			strained = rest
		}
	}
	if strained.clauses != nil {
		return strained, true
	}
	if r.failed == nil {
		r.failed = map[int]bool{}
	}
	r.failed[pos] = true
	return chain{}, false
}

// interjection reports whether a clause is a mere word such as "No" or "Done",
// which is a command only if it stands alone.
func (r *reader) interjection(c *clause) bool {
	return !c.named && !c.sure && c.mood == terse && !r.isVerb(c.verb)
}

// participle reports whether a clause opens as "Targeting Bob" does.
func (r *reader) participle(c *clause) bool {
	return c.mood == terse && r.plainVerb(r.key(c.start)) != ""
}

// imperative reports whether a clause could be telling someone else what to do.
func (r *reader) imperative(c *clause) bool {
	return c.mood == terse && r.isVerb(c.verb) && !r.participle(c)
}

// finish builds a clause's command, and reads the rest of its sentence.
func (r *reader) finish(c clause, depth int) (chain, bool) {
	pos := c.end
	if !c.closed {
		pos = r.trailers(&c)
	}
	if c.behalf != "" {
		c.match.Me = c.behalf
	}
	c.match.Alone = c.start == 0 && r.pastStops(pos) == r.last()
	if c.command, c.problem = c.form.build(c.match); errors.Is(c.problem, game.ErrNotMeant) {
		return chain{}, false
	}
	if (c.sure || c.named && c.doubt() == 0) && pos >= r.best.pos {
		r.best = progress{pos, c.form, c.trail}
	}
	if !r.lenient && c.problem == nil && (c.start != r.readSoFar.start || c.end > r.readSoFar.end) {
		r.readSoFar = c
	}
	forget := func() {}
	if christening, ok := c.command.(game.NameGiver); ok && c.problem == nil {
		forget = r.names.christen(christening.NewNames())
	}
	if following := r.connective(pos); following != nowhere && !c.closed && !r.interjection(&c) && (!r.participle(&c) || r.key(following) != "i") {
		if rest, ok := r.chain(following, true, &c, depth+1); ok {
			rest.clauses = slices.Insert(rest.clauses, 0, c)
			return rest, true
		}
	}
	if end := r.ending(&c, pos); end != nowhere {
		return chain{[]clause{c}, end}, true
	}
	forget()
	return chain{}, false
}

// connective returns where another command of the same sentence would begin.
func (r *reader) connective(pos int) int {
	if r.opensPassage(pos) {
		if r.at(pos).bullet && len(r.sightings(pos)) > 0 {
			return pos // "I play:", and a card a line
		}
		return nowhere
	}
	after := pos
	for key := r.key(after); key == "," || key == ";" || key == "-" || key == ")"; key = r.key(after) {
		after++
	}
	if after = r.past("and", after); after == pos || r.opensPassage(after) {
		return nowhere
	}
	return after
}
