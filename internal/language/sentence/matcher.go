package sentence

import (
	"slices"
	"strconv"
)

// A matcher finds every way in which patterns fit a page. Each method calls its
// continuation once for each way, and leaves the trail as it found it.
type matcher struct {
	page
	*Grammar
	names nameIndex
	me    string // whom "me" and "my" mean
	you   string // whom the mail last addressed by name

	subject subject
	lenient bool // misspellings fit too, so as to describe a near miss
	slots   []slot
	trail
	best progress // the furthest that a wording got once it was sure
	form *form    // the one being tried
}

// A trail is what one way through a wording has gathered, besides its slots.
type trail struct {
	open     int  // a position at which a new passage may begin
	literals int  // how many of the wording's own words were read
	telling  int  // how many of those were more than grammar; counted only when lenient
	named    bool // a name or dice were read
	thing    bool // a name was read that is not a player's
	sure     bool // it passed the wording's "!"
	subject  bool // it read the clause's subject as "I"
	owing    bool // it read "my" as a player, so that a possessive must follow
	closed   bool // it ended in a block, which ends the sentence
	flaw     *flaw
}

type progress struct {
	pos  int
	form *form
	trail
}

// A subject says how the "I" of a wording fits the clause being read.
type subject struct {
	start int // of the clause
	verb  int // where the verb stands; nowhere if "I" does not fit
	// implied, if not empty, is read in place of the text from verb to rest: "roll"
	// for "rolling", or the verb that "I play Rock and Gem" leaves out.
	implied string
	rest    int
}

// Positions that are not in the text.
const (
	nowhere     = -1
	impliedVerb = -2
)

type next func(pos int)

// skip passes the soft punctuation at pos. It returns nowhere at the end of a
// passage, unless a colon leads on.
func (m *matcher) skip(pos int) int {
	for ; pos >= 0 && pos < m.last(); pos++ {
		if m.opensPassage(pos) && pos != m.open && m.key(pos-1) != ":" {
			break
		}
		m.fuel--
		if t := m.at(pos); t.kind != mark || !soft(t.key) && (t.stop || t.key != "." && t.key != "…" || m.at(pos+1).kind == digits && m.at(pos+1).gap == glued) {
			return pos
		}
	}
	return nowhere
}

// word returns the key of the next word, and the position after it.
func (m *matcher) word(pos int) (key string, after int) {
	if pos == impliedVerb {
		return m.subject.implied, m.subject.rest
	}
	if pos = m.skip(pos); pos == nowhere {
		return "", nowhere
	}
	return m.key(pos), pos + 1
}

func (m *matcher) mayBegin(p *pattern, pos int) bool {
	if p.first.empty || m.lenient && m.literals > 0 {
		return true
	}
	key, _ := m.word(pos)
	if pos == m.subject.start && m.subject.verb != nowhere {
		if verb, _ := m.word(m.verb()); p.first.admits(hash(verb)) {
			return true
		}
	}
	return p.first.admits(hash(key))
}

func (m *matcher) verb() int {
	if m.subject.implied != "" {
		return impliedVerb
	}
	return m.subject.verb
}

func (m *matcher) match(p *pattern, pos int, then next) {
	if m.fuel--; m.fuel < 0 {
		return
	}
	if m.owing && (p.op == opWord || p.op == opSlot && p.parts == nil || p.op == opStop) {
		return
	}
	switch p.op {
	case opWord:
		m.literal(p.text, pos, then)
	case opSequence:
		m.sequence(p.parts, pos, then)
	case opChoice, opPhrase:
		m.choice(p.parts, pos, then)
	case opOptional:
		m.choice(p.parts, pos, then)
		then(pos)
	case opAnyOrder:
		m.anyOrder(p.parts, 0, pos, then)
	case opSubject:
		if pos == m.subject.start && m.subject.verb != nowhere {
			t := m.trail
			t.subject = true
			m.advance(t, m.verb(), then)
		}
	case opPossessive:
		m.possessive(pos, then)
	case opStop:
		m.sentenceBreak(pos, then)
	case opCommit:
		t := m.trail
		t.sure = t.sure || t.flaw == nil || !t.flaw.unknown || t.literals > t.flaw.literals
		m.advance(t, pos, then)
	case opConstant:
		number, _ := strconv.Atoi(p.arg)
		m.fill(p.text, value{text: p.arg, number: number}, pos, then)
	case opSlot:
		m.slot(p, pos, then)
	}
}

// advance goes on along a changed trail.
func (m *matcher) advance(t trail, pos int, then next) {
	if t.sure && m.form != nil && pos > m.best.pos {
		m.best = progress{pos, m.form, t}
	}
	t, m.trail = m.trail, t
	then(pos)
	m.trail = t
}

func (m *matcher) fill(name string, v value, pos int, then next) {
	m.slots = append(m.slots, slot{name, v})
	m.advance(m.trail, pos, then)
	m.slots = m.slots[:len(m.slots)-1]
}

func (m *matcher) literal(word string, pos int, then next) {
	t := m.trail
	key, after := m.word(pos)
	switch {
	case key == word:
	case soft(word) && m.key(pos) == word:
		after = pos + 1
	case m.lenient && t.flaw == nil && t.literals > 0 && !m.words[key] && misspelt(key, word):
		t.flaw = &flaw{from: after - 1, to: after, near: []string{word}}
	default:
		return
	}
	if word != "i" {
		t.literals++
	}
	if m.lenient && !functionWords[word] && !pointers[word] {
		t.telling++
	}
	m.advance(t, after, then)
}

func (m *matcher) sequence(parts []*pattern, pos int, then next) {
	if len(parts) == 1 {
		m.match(parts[0], pos, then)
		return
	}
	first := parts[0]
	switch {
	case first.op == opOptional && !m.mayBegin(first.parts[0], pos):
		m.sequence(parts[1:], pos, then)
	case m.mayBegin(first, pos):
		m.match(first, pos, func(pos int) { m.sequence(parts[1:], pos, then) })
	}
}

func (m *matcher) choice(parts []*pattern, pos int, then next) {
	key, _ := m.word(pos)
	h, plain := hash(key), pos != m.subject.start && !m.lenient
	for _, part := range parts {
		if plain && part.first.admits(h) || !plain && m.mayBegin(part, pos) {
			m.match(part, pos, then)
		}
	}
}

// anyOrder reads the clauses whose bits are not yet in done.
func (m *matcher) anyOrder(parts []*pattern, done uint64, pos int, then next) {
	complete := true
	for i, part := range parts {
		if done&(1<<i) != 0 {
			continue
		}
		complete = complete && part.first.empty
		if m.mayBegin(part, pos) {
			m.match(part, pos, func(after int) {
				if after != pos {
					m.anyOrder(parts, done|1<<i, after, then)
				}
			})
		}
	}
	if complete {
		then(pos)
	}
}

func (m *matcher) possessive(pos int, then next) {
	t := m.trail
	t.owing = false
	switch {
	case m.key(pos) == "'s":
		pos++
	case m.key(pos) == "'" && m.at(pos).gap == glued: // "James'", "G.'s"
		if pos++; m.key(pos) == "s" && m.at(pos).gap == glued {
			pos++
		}
	case !m.owing && m.key(pos-1) != "her":
		return
	}
	m.advance(t, pos, then)
}

// sentenceBreak reads the end of a sentence, before a detail in the next one.
func (m *matcher) sentenceBreak(pos int, then next) {
	after := pos
	for after >= 0 && (m.at(after).stop && m.key(after) != "?" || m.key(after) == ";" || m.key(after) == ")") {
		after++
	}
	if pos >= 0 && (after > pos || m.opensLine(pos) || m.key(pos) == "," || m.key(pos) == "-" || m.key(pos) == "(") {
		t := m.trail
		t.open, t.sure = after, false
		m.advance(t, after, then)
		if aside := m.past("pleasantry", after); aside > after && m.at(aside).stop {
			t.open = m.pastStops(aside)
			m.advance(t, t.open, then)
		}
	}
}

// phrase reads the longest text at pos that one of the reader's own phrases fits.
func (m *matcher) phrase(name string, pos int) (after int, found Match, ok bool) {
	p := m.phrases[name]
	if t := m.at(pos); (t.kind != mark || t.stop) && !p.first.admits(hash(t.key)) {
		return pos, found, false
	}
	return m.longest(p, pos)
}

func (m *matcher) longest(p *pattern, pos int) (after int, found Match, ok bool) {
	trail, subject, form, lenient, base := m.trail, m.subject, m.form, m.lenient, len(m.slots)
	m.trail, m.subject, m.form, m.lenient = noTrail(pos), noSubject, nil, false
	after = pos
	m.match(p, pos, func(end int) {
		if end > after && !m.owing {
			after, found = end, Match{Me: m.me, slots: slices.Clone(m.slots[base:])}
		}
	})
	m.trail, m.subject, m.form, m.lenient = trail, subject, form, lenient
	return after, found, after > pos
}

// past returns the position after a phrase at pos, or pos if it is not there.
func (m *matcher) past(name string, pos int) int {
	after, _, _ := m.phrase(name, pos)
	return after
}

func (m *matcher) sees(name string, pos int) bool { return m.past(name, pos) > pos }

func noTrail(start int) trail { return trail{open: start} }

var noSubject = subject{start: nowhere, verb: nowhere}
