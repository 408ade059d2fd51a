package reader

import "croupier/internal/language/surroundings"

// A scope is a stretch of text under a heading such as "I do the following:".
type scope struct {
	modifiers
	end     int
	orders  bool // its items may leave out their subject
	unknown bool // its heading is prose, so that its items may be advice
	first   int  // how many actions came before it
}

// heading reads the prose from start to pos as a heading over what follows. It
// returns where reading goes on, which is past whatever is only being shown.
func (r *reader) heading(l *surroundings.LeadIn, pos int) int {
	if pos == r.Last() {
		return pos
	}
	inline := !r.OpensLine(pos)
	switch {
	case !l.Prose && !l.Speaker:
		if !inline {
			r.enter(scope{modifiers: statedIn(l), end: r.Extent(pos), orders: !l.Addressed})
		}
	case r.HeadsDocument(l, pos):
		return r.DocumentEnd(pos)
	case r.OnlyShows(l, pos):
		return r.Extent(pos)
	case l.Condition != nowhere:
		r.enter(scope{modifiers: r.leadModifiers(l, pos), end: r.Extent(pos), orders: true})
		l.Condition = nowhere
	case !inline:
		r.enter(scope{modifiers: statedIn(l), end: r.Extent(pos), unknown: true})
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
		s.modifiers, s.end = s.within(outer.modifiers), min(s.end, outer.end)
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
