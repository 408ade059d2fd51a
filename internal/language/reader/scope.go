package reader

import (
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/language/surroundings"
)

// A scope is a stretch of text under a heading such as "I do the following:".
type scope struct {
	modifiers
	end    int
	orders bool // its items may leave out their subject
	first  int  // how many actions came before it
}

// A section is what stands under "Actions:". A mail that has one has its actions there and nowhere else (M8).
type section struct {
	found  bool
	starts []int
	ends   []int // the last is missing while the section is open
}

func (s *section) open() bool { return len(s.ends) < len(s.starts) }

func (s *section) holds(pos int) bool {
	for i, start := range s.starts {
		if pos >= start && (i == len(s.ends) || pos < s.ends[i]) {
			return true
		}
	}
	return false
}

// closeSection ends the section, if talk opens a paragraph at pos.
func (r *reader) closeSection(pos int) {
	s := &r.section
	if s.open() && r.At(pos).Gap == layout.NewParagraph && !r.At(pos).Bullet && pos > s.starts[len(s.starts)-1] {
		s.ends = append(s.ends, pos)
	}
}

// opensSection reports whether the heading that ends at pos is "Actions:", at the
// margin of a line, and is not itself on show.
func (r *reader) opensSection(l *surroundings.LeadIn, pos int) bool {
	from := max(l.Start, pos-4)
	from = r.Until(from, func(i int) bool {
		return i >= pos || i < pos-1 && r.OpensLine(i) && r.PastPhrase("actions", i) == pos-1
	})
	if from >= pos || r.PastKnown(l.Start, from) < from || len(r.section.starts) == maxScopes {
		return false
	}
	if len(r.remarks) == 0 {
		return true
	}
	last := r.remarks[len(r.remarks)-1]
	introduced := last.To == l.Start && r.Key(last.To-1) == ":"
	return !introduced && !r.SetOff(from, last)
}

// heading reads the prose before pos as a heading over what follows. It returns
// where reading goes on, which is past whatever is only being shown.
func (r *reader) heading(l *surroundings.LeadIn, pos int) int {
	if pos == r.Last() {
		return pos
	}
	known := r.PastKnown(l.Start, pos) == pos
	switch {
	case r.opensSection(l, pos):
		if !r.section.found {
			r.reading.Misses, r.weakMisses = nil, nil
		}
		if r.section.found = true; !r.section.open() {
			r.section.starts = append(r.section.starts, pos)
		}
	case r.Key(pos) == ">": // it introduces a quote, and nothing more
		return r.Extent(pos)
	case r.Quotes(l, pos):
		r.talk(l, pos)
		return r.Extent(pos)
	case known && !l.Speaker:
	case r.HeadsDocument(l, pos):
		if !l.Business && r.At(pos).Kind != lex.Braces {
			r.talk(l, pos)
		}
		return r.DocumentEnd(pos)
	case l.Condition != nowhere:
		f := r.leadModifiers(l, pos)
		f.doubt = r.leadDoubt(l, pos)
		r.enter(scope{modifiers: f, end: r.Extent(pos), orders: true})
		l.Start, l.Clause, l.Condition = pos, pos, nowhere
		return pos
	case r.headsLines(pos):
		r.talk(l, pos)
	}
	if r.headsLines(pos) {
		r.enter(scope{modifiers: statedIn(l), end: r.Extent(pos), orders: !l.Addressed})
	}
	return pos
}

// headsLines reports whether the colon before pos ends a heading, and is not merely where a line was wrapped.
func (r *reader) headsLines(pos int) bool {
	return r.HardBreak(pos) || r.OpensLine(pos) && !r.LowerCase(pos) && r.Key(pos) != "i"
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
