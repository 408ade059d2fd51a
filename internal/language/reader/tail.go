package reader

import (
	"cmp"
	"slices"

	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/language/sentence"
)

// trailers reads what may follow any command, and returns the position after it.
func (r *reader) trailers(c *clause) int {
	const most = 12
	pos := c.End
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
	if r.OpensPassage(pos) || r.At(pos).Stop {
		return pos
	}
	parted := r.Skip(pos) != pos || r.OpensLine(pos)
	if after, m, ok := r.Phrase("trailer", pos); ok && (!m.Has("last") || !r.At(after).IsWord() || r.Key(after) == "and") && !r.opensAside(c, pos, after) {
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
	if start := r.PastPhrase("but", pos); r.HasPhrase("if", start) && !r.HasPhrase("in time", start) {
		cond, after := r.conditionAfter(r.Skip(start))
		c.conditions = append(c.conditions, cond)
		return after
	}
	if end := r.reason(c, pos, parted); end > pos {
		return end
	}
	if start := r.Skip(pos); start != nowhere && parted && !r.imperative(c) {
		_, after := r.PlayerAt(start)
		lastWord := after != nowhere && (r.At(r.BeforeStop(after)).Stop || r.OpensLine(after))
		if after != nowhere && r.Key(after) == "," && r.Key(after+1) == "and" { // "I accept, Bob, and I roll."
			lastWord = lastWord || r.commandAt(after+2, true)
		}
		if lastWord && !c.Form.Order && !r.At(start).Bullet && !c.namesPlayer(r) {
			return r.BeforeStop(after) // "I accept, Alice."
		}
	}
	return r.aside(c, pos, parted)
}

// reason reads "because ..." or the like at pos, and returns its end, or pos.
func (r *reader) reason(c *clause, pos int, parted bool) int {
	start, m, ok := r.Phrase("because", pos)
	if !ok || (c.Bare() || c.Form.Order) && !m.Has("plain") || !parted && r.interjection(c) { // "No reason" gives none
		return pos
	}
	if m.Has("keep") {
		start = r.Skip(pos)
	}
	end := r.remarkEnd(start)
	if end == start || r.Contains(start, end, cue.Joking) {
		return pos
	}
	c.reason = r.Trimmed(start, end)
	return end
}

// opensAside reports whether a trailer that ends at after is only the start of an aside, as in "with thanks for asking".
func (r *reader) opensAside(c *clause, pos, after int) bool {
	return r.Key(after) == "for" && r.PastPhrase("aside", pos) > after && r.aside(c, pos, true) > after
}

// aside passes a remark that adds nothing to a command and takes nothing from it.
func (r *reader) aside(c *clause, pos int, parted bool) int {
	if key, _ := r.Word(pos); key == "you" && r.imperative(c) {
		return pos
	}
	start, end := r.PastPhrase("aside", pos), pos
	if start == pos && parted && !c.Bare() && (!r.HardBreak(pos) || r.Key(pos) == "(") {
		start = r.PastPhrase("remark", pos)
	}
	if r.isBanter(c, pos) {
		return r.Until(pos+1, func(i int) bool { return !r.At(i).Quoted })
	}
	if r.Key(pos) == "[" && r.HasPhrase("remark", pos+1) {
		start, end = r.PastPhrase("remark", pos+1), r.BeforeStop(r.PastBracket(pos, "[", "]"))
	} else if start > pos {
		end = r.remarkEnd(start)
	}
	if r.Limits(start, end) {
		return pos
	}
	return end
}

// isBanter reports whether pos opens the words that go with a card, as in: I play Rock: "Catch!"
func (r *reader) isBanter(c *clause, pos int) bool {
	if !c.Form.Order || !c.NamedThing || r.Key(pos) != ":" || r.Key(pos+1) != `"` {
		return false
	}
	end := r.Until(pos+1, func(i int) bool { return !r.At(i).Quoted })
	return r.OpensPassage(end) && r.At(end-2).Kind == lex.Mark && r.orderWord(pos, end) >= end && !r.Contains(pos, end, cue.Joking)
}

// mayBeRemark reports whether the unknown words at pos, after a whole command, are set off from it. Its
// author can then be asked. What holds a number or names a thing is likelier a detail that was misread.
func (r *reader) mayBeRemark(c *clause, pos int) bool {
	start := r.Skip(pos)
	if start == nowhere || r.interjection(c) || r.imperative(c) && !c.Form.Order || c.problem != nil || r.turnsToTalk(start, r.SentenceEnd(start)) {
		return false
	}
	setOff := start > pos || r.Key(c.End) == "," || r.Key(pos) == "[" || r.HasPhrase("aside", pos) || r.HasPhrase("joint", pos) || r.Key(pos) == "with" && !c.Bare()
	setOff = setOff && (r.Key(start) != "that" || !c.Bare()) // "I accept, of course, that ..."
	end := r.unreadEnd(start)
	detail := func(i int) bool {
		return i >= end || r.At(i).Kind == lex.Digits && !r.At(i-1).IsWord() || r.NamesThing(i)
	}
	return setOff && r.At(start).Kind != lex.Digits && r.Until(start, detail) >= end
}

// unreadEnd returns the end of unknown words: that of their sentence, unless another command follows them.
func (r *reader) unreadEnd(pos int) int {
	if end := r.remarkEnd(r.Skip(pos)); end > pos && r.connective(end) != nowhere {
		return end
	}
	return r.SentenceEnd(pos)
}

// namesPlayer reports whether a name after the clause could be one more of a list.
func (c *clause) namesPlayer(r *reader) bool {
	_, after := r.PlayerAt(c.End - 1)
	return after != nowhere
}

// remarkEnd returns the end of free text within a sentence. It stops before a
// condition, and before a further command.
func (r *reader) remarkEnd(start int) int {
	if r.OpensPassage(start) {
		return start
	}
	pos := start
	for end := r.SentenceEnd(start); pos < end; pos++ {
		key := r.Key(pos)
		switch {
		case r.At(pos).Quoted:
		case cue.Conditions[key] && !cue.WeakConditions[key], key == "but" && r.HasPhrase("if", r.PastPhrase("but", pos)):
			return pos
		case key == ")" && !r.HasKey(start, pos, "(") && r.At(pos).Gap == layout.Glued && r.At(pos-1).Kind != lex.Mark:
			return pos
		case key == ";" && (r.Key(pos-2) == "&" || r.Key(pos-3) == "&") && r.At(pos-1).Gap == layout.Glued: // "&amp;"
		case key == ";", key == "?", pos > start && r.HardBreak(pos) && r.Capitalised(pos) && !cue.FunctionWords[r.Key(pos-1)]:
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
	best, lenient := r.Furthest, r.Lenient
	r.Lenient = false
	found := slices.ContainsFunc(r.clauses(r.opening(pos, dropped), nil), func(c clause) bool {
		return !r.interjection(&c) || r.At(c.End).Stop || r.OpensLine(c.End)
	})
	r.Furthest, r.Lenient = best, lenient
	return found
}

// ending returns the position after a sentence that may end at pos, or nowhere.
func (r *reader) ending(c *clause, pos int) int {
	if c.EndsInBlock {
		return r.PastStops(pos)
	}
	for ; !r.OpensPassage(pos) || r.Key(pos-1) == ":"; pos++ {
		t := r.At(pos)
		switch {
		case t.Stop:
			return r.PastStops(pos)
		case t.Key == ";":
			return pos + 1
		case r.OpensLine(pos) && r.Key(pos-1) != ":" && r.lineEndsSentence(c, pos):
			return pos
		case t.Key == ":" && c.Form.Name == sentence.ListForm:
			return pos + 1
		case t.Kind == lex.Mark && t.Key != "?" && (!t.Quoted || t.Key == "[" || t.Key == "]"):
			pos = r.pastSmiley(pos)
		default:
			return nowhere
		}
	}
	return pos
}

// pastSmiley returns the last position of ":D" or ":-P" at pos, or else pos.
func (r *reader) pastSmiley(pos int) int {
	if mouth := r.PastAny(pos+1, "-"); r.Key(pos) == ":" && r.At(mouth).Gap == layout.Glued && (r.Key(mouth) == "d" || r.Key(mouth) == "p") {
		return mouth
	}
	return pos
}

// lineEndsSentence tells a sentence without a full stop from one that is wrapped.
func (r *reader) lineEndsSentence(c *clause, pos int) bool {
	midSentence := !r.HardBreak(pos) && r.LowerCase(pos) && !r.IsVerb(r.Key(pos)) && r.Key(pos) != "i"
	if midSentence && !r.HasPhrase("pleasantry", pos) && !r.HasPhrase("retraction", pos) {
		return false // "I concede", wrapped, and "nothing."
	}
	if !r.HardBreak(pos) && lex.OneOf(r.Key(pos), "+-*/") && r.At(pos+1).Kind == lex.Digits {
		return false // the rest of a sum
	}
	if r.At(pos).Kind >= lex.Mark || r.commandAt(pos, true) || r.HasPhrase("pleasantry", pos) || r.HasPhrase("other business", pos) || r.HasPhrase("retraction", pos) {
		return r.Key(pos) != `"` && r.Key(pos) != "("
	}
	if _, after := r.PlayerAt(pos); after != nowhere && r.OpensLine(after) {
		return true // a signature
	}
	if r.Key(pos) == "i" && r.IsVerb(r.Key(pos+1)) {
		return true
	}
	newStart := r.Capitalised(pos) && r.HardBreak(pos)
	couldGoOn := len(r.NamesAt(pos)) > 0 || cue.Time[r.Key(pos)] || r.Vocabulary[r.Key(pos)]
	return !c.Bare() && r.Key(pos-1) != "," && (r.Key(pos) == "i" || newStart && !couldGoOn)
}
