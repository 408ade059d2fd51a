package sentence

// A scope is a stretch of text under a heading such as "I do the following:".
type scope struct {
	frame
	end     int
	orders  bool // its items may leave out their subject
	unknown bool // its heading is prose, so that its items may be advice
	first   int  // how many actions came before it
}

// extent returns the end of what a heading governs, if that begins at pos.
func (r *reader) extent(pos int) int {
	t := r.at(pos)
	switch {
	case t.kind == braces:
		return pos + 1
	case t.quoted:
		return r.until(pos, func(i int) bool { return !r.at(i).quoted })
	case r.ruled(pos):
		return r.nextLine(r.until(r.nextLine(pos), r.ruled))
	}
	margin := r.at(pos - 1).indent
	if r.opensLine(pos) && t.indent > margin {
		return r.until(pos, func(i int) bool { return r.at(i).indent <= margin })
	}
	end := r.nextParagraph(pos)
	for r.at(end).bullet {
		end = r.nextParagraph(end)
	}
	return end
}

// ruled reports whether a line of dashes or the like begins at pos.
func (p *page) ruled(pos int) bool {
	key := p.key(pos)
	return p.opensLine(pos) && oneOf(key, "-=_*~") && p.key(pos+1) == key && p.key(pos+2) == key
}

// documentEnd returns the end of a proposal or the like that begins at pos. If
// nothing sets it off, it runs until the writer plainly changes the subject.
func (r *reader) documentEnd(pos int) int {
	t := r.at(pos)
	if !r.opensLine(pos) {
		if line := r.nextLine(pos); t.kind == braces || t.quoted || r.at(r.sentenceEnd(pos)).stop && r.sentenceEnd(pos) < r.nextParagraph(pos) && r.at(line-1).stop {
			return r.extent(pos)
		}
		pos = r.nextLine(pos) // past its title
		t = r.at(pos)
	}
	if t.kind == braces || t.quoted || r.ruled(pos) || t.indent > r.at(pos-1).indent {
		return r.extent(pos)
	}
	return r.until(pos+1, func(i int) bool {
		return r.at(i-1).kind == braces && r.opensLine(i) || r.at(i).gap == newParagraph && r.sees("new subject", i)
	})
}

// introduces reports whether a sentence with a full stop is a heading all the same.
func (r *reader) introduces(l *leadIn, end int) bool {
	switch {
	case r.asks(end):
		return false
	case r.key(l.start) == "here":
		return !r.holds(l.start, end, votingWords) && r.sees("here is", l.start)
	case r.key(end-2) == "this" && speechWords[r.key(end-3)]:
		return true
	}
	return r.holds(l.start+1, end, pointers)
}

// asksOfNext reports whether a sentence is a question about the words that follow it.
func (r *reader) asksOfNext(l *leadIn, end int) bool {
	return r.asks(end) && (r.sees("asks of next", l.start) || r.opensLine(end) && r.sees("offers next", l.start))
}

// lodges reports whether a heading hands text to someone else, as "I refer the
// following to the Oracle:" and "A question for the judge:" do.
func (r *reader) lodges(l *leadIn, pos int) bool {
	if r.holds(l.start, pos, votingWords) || !r.opensLine(pos) && r.key(pos) != "i" {
		return false
	}
	return r.holds(l.part, pos, lodgingVerbs) && r.holds(l.part, pos, pointers) ||
		r.opensLine(pos) && r.holds(l.part, pos, wordSet{"question": true})
}

// heading reads the prose from start to pos as a heading over what follows. It
// returns where reading goes on, which is past whatever is only being shown.
func (r *reader) heading(l *leadIn, pos int) int {
	from := l.start
	if pos == r.last() {
		return pos
	}
	inline := !r.opensLine(pos)
	switch {
	case !l.prose && !l.speaker:
		if !inline {
			r.enter(scope{frame: l.frame, end: r.extent(pos), orders: !l.addressed})
		}
	case r.holds(from, pos, documentWords) && !r.holds(from, pos, votingWords) && !r.sees("remark on a document", from) && !ballots[r.key(pos)]:
		return r.documentEnd(pos)
	case l.mutes() || l.speaker && !inline || r.holds(l.part, pos, speechWords) || r.holds(from, pos, showingWords) || headerWords[r.key(from)] ||
		r.holds(l.part, pos, denyingWords) && (!inline || r.holds(from, pos, pointers)) || danglingWords[r.key(pos-2)] && l.condition == nowhere:
		return r.extent(pos)
	case r.lodges(l, pos):
		return r.extent(pos)
	case l.condition != nowhere:
		r.enter(scope{frame: r.framing(l, pos), end: r.extent(pos), orders: true})
		l.condition = nowhere
	case !inline:
		r.enter(scope{frame: l.frame, end: r.extent(pos), unknown: true})
	}
	return pos
}

// maxScopes is how deeply headings may nest.
const maxScopes = 20

func (r *reader) enter(s scope) {
	if len(r.scopes) == maxScopes {
		r.reading.Excess = "The mail nests its lists too deeply. Write the actions one after another."
		return
	}
	if len(r.scopes) > 0 {
		outer := r.scope()
		s.frame, s.end = s.within(outer.frame), min(s.end, outer.end)
	}
	s.first = len(r.reading.Actions)
	r.scopes = append(r.scopes, s)
}

func (r *reader) scope() scope {
	if len(r.scopes) == 0 {
		return scope{}
	}
	return r.scopes[len(r.scopes)-1]
}

// leave closes the scopes that end by pos, and repeats those that say "3 times".
func (r *reader) leave(pos int) {
	for len(r.scopes) > 0 && r.scope().end <= pos {
		s := r.scope()
		r.scopes = r.scopes[:len(r.scopes)-1]
		r.repeat(min(s.first, len(r.reading.Actions)), s.times)
		r.latest.first = min(r.latest.first, s.first)
	}
}
