package sentence

// nearby is how many tokens on either side of a sentence can say what it is about.
const nearby = 60

// aboutElse reports whether a lone "I accept." or "I concede." answers something
// that the talk around it names, and that is none of the bot's business.
func (r *reader) aboutElse(l *leadIn, ch chain) bool {
	c := &ch.clauses[0]
	yields := yieldingVerbs[c.verb]
	if len(ch.clauses) > 1 || c.named || c.sure || !yields && !answeringVerbs[c.verb] {
		return false
	}
	from, to := r.surroundings(l, ch)
	return !r.holds(from, to, subgameWords) && (r.holds(from, to, otherMatters) || yields && r.holds(from, to, debatingWords))
}

// surroundings returns the tokens that can say what a sentence is about.
func (r *reader) surroundings(l *leadIn, ch chain) (from, to int) {
	from, to = l.start, min(r.nextParagraph(ch.end-1), ch.end+nearby)
	for from > max(l.start-nearby, 0) && r.at(from).gap != newParagraph {
		from--
	}
	if r.prose != nowhere && r.prose >= l.start-nearby && r.prose < from && r.holds(r.prose, from, wordSet{"me": true}) {
		from = r.prose // "Carol has nominated me.", and a blank line
	}
	return from, to
}

// bargains reports whether the "and" at pos makes a condition of what goes before
// it, as in "One more hit and I concede". With no comma, anything but a statement
// does; with one, only a demand such as "Vote FOR p71, and I accept".
func (r *reader) bargains(l *leadIn, pos int) bool {
	switch first := r.key(l.words); {
	case !l.prose || l.business || l.condition != nowhere || r.key(r.pastAny(pos+1, "then")) != "i":
		return false
	case r.sees("demand", l.words):
		return true
	case soft(r.key(pos - 1)), explainingWords[first], r.sees("statement", l.words):
		return false
	}
	return !r.holds(l.words, min(pos, l.words+nearby), statingWords)
}

// addresses reports whether "Bob: I challenge you" is said to Bob. In a transcript
// it would be said by em, but there other lines open with names too.
func (r *reader) addresses(l *leadIn, ch chain) bool {
	next := r.nextLine(l.start)
	_, after := r.playerAt(next)
	return l.start == 0 && r.key(after) != ":" && r.holds(l.start, ch.end, wordSet{"you": true, "your": true})
}
