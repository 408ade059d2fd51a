package sentence

import (
	"cmp"
	"slices"
)

// trailers reads what may follow any command, and returns the position after it.
func (r *reader) trailers(c *clause) int {
	const most = 12
	pos := c.end
	for range most {
		after := r.trailer(c, pos)
		if after == pos {
			break
		}
		pos = after
	}
	return pos
}

func (r *reader) trailer(c *clause, pos int) int {
	if r.opensPassage(pos) || r.at(pos).stop {
		return pos
	}
	parted := r.skip(pos) != pos || r.opensLine(pos)
	if after, m, ok := r.phrase("trailer", pos); ok && (!m.Has("last") || r.at(after).kind > digits || r.key(after) == "and") {
		r.reading.ToPublicForum = r.reading.ToPublicForum || m.Has("public")
		if m.Has("times") {
			c.times = min(max(c.times, 1)*m.Int("times"), maxRepeats+1)
			if c.times == 0 {
				return pos
			}
		}
		c.behalf = cmp.Or(m.Text("behalf"), c.behalf)
		return after
	}
	if start := r.past("but", pos); r.sees("if", start) {
		cond, after := r.conditionAfter(r.skip(start))
		c.conditions = append(c.conditions, cond)
		return after
	}
	if start, m, ok := r.phrase("because", pos); ok && (!c.bare() && !c.form.order || m.Has("plain")) {
		if m.Has("keep") {
			start = r.skip(pos)
		}
		if end := r.remarkEnd(start); end > start && !r.holds(start, end, jokingWords) {
			c.reason = r.trimmed(start, end)
			return end
		}
	}
	if start := r.skip(pos); start != nowhere && parted && !r.imperative(c) {
		if _, after := r.playerAt(start); after != nowhere && !c.form.order && (r.at(r.beforeStop(after)).stop || r.opensLine(after)) && !r.at(start).bullet && !c.namesPlayer(r) {
			return r.beforeStop(after) // "I accept, Alice."
		}
	}
	return r.aside(c, pos, parted)
}

// aside passes a remark that adds nothing to a command and takes nothing from it.
func (r *reader) aside(c *clause, pos int, parted bool) int {
	if key, _ := r.word(pos); key == "you" && r.imperative(c) {
		return pos
	}
	start := r.past("aside", pos)
	end := start
	switch {
	case r.key(pos) == "[" && r.at(pos).quoted:
		start, end = pos, r.closing(pos, "[", "]")
		if r.sees("if", r.past("but", pos+1)) || r.sees("retraction", pos+1) {
			return pos
		}
		if r.at(end - 1).stop {
			end--
		}
	case start > pos:
		end = r.remarkEnd(start)
	case r.sees("concession", pos):
		if start, end = r.past("concession", pos), r.remarkEnd(r.skip(pos)); end < start || r.limits(start, end) {
			return pos
		}
	case parted && !c.bare() && (!r.opensLine(pos) || r.key(pos) == "(") && r.sees("remark", pos) && !r.sees("disowning", pos):
		if start, end = pos, r.remarkEnd(r.skip(pos)); r.holds(start, end, speechWords) || r.holds(start, end, denyingWords) {
			return pos
		}
	}
	if r.changesMeaning(start, end) {
		return pos
	}
	return end
}

// namesPlayer reports whether a name after the clause could be one more of a list.
func (c *clause) namesPlayer(r *reader) bool {
	_, after := r.playerAt(c.end - 1)
	return after != nowhere
}

// remarkEnd returns the end of free text within a sentence. It stops before a
// condition, and before a further command.
func (r *reader) remarkEnd(start int) int {
	if r.opensPassage(start) {
		return start
	}
	pos := start
	for end := r.sentenceEnd(start); pos < end; pos++ {
		key := r.key(pos)
		switch {
		case r.at(pos).quoted:
		case conditionWords[key] && !weakConditions[key], key == "but" && r.sees("if", r.past("but", pos)):
			return pos
		case key == ")" && !r.holds(start, pos, wordSet{"(": true}) && r.at(pos).gap == glued && r.at(pos-1).kind != mark:
			return pos
		case key == ";", key == "?", pos > start && r.broken(pos) && r.capital(pos) && !functionWords[r.key(pos-1)]:
			return pos
		case key == "," || key == "and":
			if following := r.connective(pos); following != nowhere && r.commandAt(following, key == ",") {
				return pos
			}
		}
	}
	return pos
}

// commandAt reports whether some wording fits at pos, whatever follows it.
func (r *reader) commandAt(pos int, dropped bool) bool {
	best, lenient := r.best, r.lenient
	r.lenient = false
	found := slices.ContainsFunc(r.clauses(r.opening(pos, dropped), nil), func(c clause) bool {
		return !r.interjection(&c) || r.at(c.end).stop || r.opensLine(c.end)
	})
	r.best, r.lenient = best, lenient
	return found
}

// changesMeaning reports whether a remark might take back or put off what it follows.
func (r *reader) changesMeaning(from, to int) bool {
	return r.holds(from, to, jokingWords) || r.holds(from, to, supposingWords) || r.holds(from, to, correctingWords) || r.holds(from, to, timeWords)
}

// limits reports whether a concession might narrow or deny what it follows.
func (r *reader) limits(from, to int) bool {
	return slices.ContainsFunc([]wordSet{limitingWords, denyingWords, speechWords, calendarWords}, func(set wordSet) bool { return r.holds(from, to, set) })
}

// trimmed returns some tokens' text without the punctuation around it.
func (r *reader) trimmed(from, to int) string {
	for from < to && soft(r.key(from)) {
		from++
	}
	for to > from && soft(r.key(to-1)) && (r.key(to-1) != ")" || !r.holds(from, to, wordSet{"(": true})) {
		to--
	}
	if r.at(to).stop && r.at(to).quoted {
		to++
	}
	return r.written(from, to)
}

// ending returns the position after a sentence that may end at pos, or nowhere.
func (r *reader) ending(c *clause, pos int) int {
	if c.closed {
		return r.pastStops(pos)
	}
	for ; !r.opensPassage(pos) || r.key(pos-1) == ":"; pos++ {
		t := r.at(pos)
		switch {
		case t.stop:
			return r.pastStops(pos)
		case t.key == ";":
			return pos + 1
		case r.opensLine(pos) && r.key(pos-1) != ":" && r.lineEndsSentence(c, pos):
			return pos
		case t.key == ":" && c.form.name == listForm:
			return pos + 1
		case t.kind == mark && t.key != "?" && (!t.quoted || t.key == "[" || t.key == "]"):
			pos = r.pastSmiley(pos)
		default:
			return nowhere
		}
	}
	return pos
}

// pastSmiley returns the last position of ":D" or ":-P" at pos, or else pos.
func (r *reader) pastSmiley(pos int) int {
	if mouth := r.pastAny(pos+1, "-"); r.key(pos) == ":" && r.at(mouth).gap == glued && (r.key(mouth) == "d" || r.key(mouth) == "p") {
		return mouth
	}
	return pos
}

func (p *page) pastStops(pos int) int {
	for t := p.at(pos); t.stop || t.gap == glued && (t.key == ")" || t.key == "*" || t.key == "_"); t = p.at(pos) {
		pos++
	}
	return pos
}

// lineEndsSentence tells a sentence without a full stop from one that is wrapped.
func (r *reader) lineEndsSentence(c *clause, pos int) bool {
	if !r.broken(pos) && r.lowerCase(pos) && !r.isVerb(r.key(pos)) && r.key(pos) != "i" && !r.sees("pleasantry", pos) && !r.sees("retraction", pos) {
		return false // "I concede", wrapped, and "nothing."
	}
	if r.at(pos).kind >= mark || r.commandAt(pos, true) || r.sees("pleasantry", pos) || r.sees("other business", pos) || r.sees("retraction", pos) {
		return r.key(pos) != `"` && r.key(pos) != "("
	}
	if _, after := r.playerAt(pos); after != nowhere && r.opensLine(after) {
		return true // a signature
	}
	if r.key(pos) == "i" && r.isVerb(r.key(pos+1)) {
		return true
	}
	return !c.bare() && r.capital(pos) && r.broken(pos) && r.key(pos-1) != "," &&
		len(r.sightings(pos)) == 0 && !timeWords[r.key(pos)] && !r.words[r.key(pos)] || r.key(pos) == "i" && !c.bare()
}
