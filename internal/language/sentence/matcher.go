package sentence

import (
	"slices"
	"strconv"

	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/language/notation"
	"croupier/internal/words"
)

// A Matcher finds every way in which patterns fit a text. Each method calls its
// continuation once for each way, and leaves its Progress as it found it.
type Matcher struct {
	layout.Text
	*Grammar
	names nameIndex
	Me    string // whom "me" and "my" mean
	You   string // whom the mail last addressed by name

	subject Subject
	Lenient bool // misspellings fit too, so as to describe a near miss
	slots   []slot
	copies  int                 // of slots, so far
	meant   map[string][]uint16 // what mayMean has found
	Progress
	Furthest Furthest   // the furthest that any wording got after its "!"
	form     *Form      // the one being tried
	ahead    wordsAhead // of the clause in which it is tried
	failed   []attempt  // in the present clause
}

// A Progress is what has been read so far of one wording, besides its slots.
type Progress struct {
	PassageAt       int  // a position at which a new passage may begin
	Literals        int  // how many of the wording's own words were read
	ContentWords    int  // how many of those were not words like "the"; counted only when lenient
	Named           bool // a name or dice were read
	NamedThing      bool // a name was read that is not a player's
	Committed       bool // it passed the wording's "!"
	HasSubject      bool // it read the clause's subject as "I"
	needsPossessive bool // "my" filled a player's slot, so the wording must go on with 's
	EndsInBlock     bool // it ended in a block, which ends the sentence
	Mistake         *Mistake
}

// A Furthest says how far a wording got in the text.
type Furthest struct {
	Pos  int
	Form *Form
	Progress
}

// A Subject says how the "I" of a wording fits the clause being read.
type Subject struct {
	Start int // of the clause
	Verb  int // where the verb stands; nowhere if "I" does not fit
	// Implied, if not empty, is read in place of the text from Verb to Rest: "roll"
	// for "rolling", or the verb that "I play Rock and Gem" leaves out.
	Implied string
	Rest    int
}

// Positions that are not in the text.
const (
	nowhere     = layout.Nowhere
	impliedVerb = -2
)

type next func(pos int)

// Skip passes the soft punctuation at pos. It returns nowhere at the end of a
// passage, unless a colon leads on.
func (m *Matcher) Skip(pos int) int {
	for ; pos >= 0 && pos < m.Last(); pos++ {
		if m.OpensPassage(pos) && pos != m.PassageAt && m.Key(pos-1) != ":" {
			break
		}
		m.Steps--
		if t := m.At(pos); t.Kind != lex.Mark || !lex.IsSoft(t.Key) && !m.strayDot(pos) {
			return pos
		}
	}
	return nowhere
}

// strayDot reports whether pos holds a dot that neither ends a sentence nor begins a decimal.
func (m *Matcher) strayDot(pos int) bool {
	t, next := m.At(pos), m.At(pos+1)
	decimal := next.Kind == lex.Digits && next.Gap == layout.Glued
	return (t.Key == "." || t.Key == "…") && !t.Stop && !decimal
}

// Word returns the key of the next word, and the position after it.
func (m *Matcher) Word(pos int) (key string, after int) {
	if pos == impliedVerb {
		return m.subject.Implied, m.subject.Rest
	}
	if pos = m.Skip(pos); pos == nowhere {
		return "", nowhere
	}
	return m.Key(pos), pos + 1
}

// verb returns the position of the present clause's verb.
func (m *Matcher) verb() int {
	if m.subject.Implied != "" {
		return impliedVerb
	}
	return m.subject.Verb
}

func (m *Matcher) match(p *pattern, pos int, then next) {
	if m.Steps--; m.Steps < 0 {
		return
	}
	if m.needsPossessive && (p.op == notation.Word || p.op == notation.Slot && p.parts == nil || p.op == notation.Stop) {
		return
	}
	switch p.op {
	case notation.Word:
		old := m.Progress
		if after := m.literal(p.text, pos); after != nowhere {
			then(after)
		}
		m.Progress = old
	case notation.Sequence:
		m.sequence(p.parts, pos, then)
	case notation.Choice:
		m.choice(p.parts, pos, then)
	case notation.Phrase:
		m.sharedPhrase(p.parts[0], pos, then)
	case notation.Optional:
		m.choice(p.parts, pos, then)
		then(pos)
	case notation.AnyOrder:
		m.anyOrder(p.parts, 0, pos, then)
	case notation.Subject:
		if pos == m.subject.Start && m.subject.Verb != nowhere {
			t := m.Progress
			t.HasSubject = true
			m.advance(t, m.verb(), then)
		}
	case notation.Possessive:
		m.possessive(pos, then)
	case notation.Stop:
		m.sentenceBreak(pos, then)
	case notation.Commit:
		t := m.Progress
		t.Committed = t.Committed || m.commits()
		m.advance(t, pos, then)
	case notation.Constant:
		number, _ := strconv.Atoi(p.arg)
		m.fill(p.text, value{text: p.arg, number: number}, pos, then)
	case notation.Slot:
		m.slot(p, pos, then)
	}
}

// advance goes on with new progress, and puts the old back afterwards.
func (m *Matcher) advance(t Progress, pos int, then next) {
	old := m.Progress
	m.reach(t, pos)
	then(pos)
	m.Progress = old
}

func (m *Matcher) reach(t Progress, pos int) {
	if t.Committed && m.form != nil && pos > m.Furthest.Pos {
		m.Furthest = Furthest{pos, m.form, t}
	}
	m.Progress = t
}

func (m *Matcher) fill(name string, v value, pos int, then next) {
	m.slots = append(m.slots, slot{name, v})
	m.advance(m.Progress, pos, then)
	m.slots = m.slots[:len(m.slots)-1]
}

// literal reads a word, and returns the position after it or nowhere. The caller puts the old progress back.
func (m *Matcher) literal(word string, pos int) int {
	t := m.Progress
	key, after := m.Word(pos)
	switch {
	case key == word:
	case lex.IsSoft(word) && m.Key(pos) == word:
		after = pos + 1
	case m.mayMend() && misspelt(key, word) && !m.Vocabulary[key]:
		if t.Mistake == nil { // the first is reported, with the whole sentence as it was read
			t.Mistake = &Mistake{From: after - 1, To: after, Near: []string{word}}
		}
	default:
		return nowhere
	}
	if word != "i" {
		t.Literals++
	}
	if m.Lenient && !cue.FunctionWords[word] && !cue.Pointers[word] {
		t.ContentWords++
	}
	m.reach(t, after)
	return after
}

func (m *Matcher) sequence(parts []*pattern, pos int, then next) {
	if len(parts) == 1 {
		m.match(parts[0], pos, then)
		return
	}
	first := parts[0]
	switch {
	case first.op == notation.Word: // the commonest case, which needs no continuation on the heap
		if old := m.Progress; !m.needsPossessive {
			if after := m.literal(first.text, pos); after != nowhere {
				m.sequence(parts[1:], after, then)
			}
			m.Progress = old
		}
	case first.op == notation.Optional && !m.mayBegin(first.parts[0], pos):
		m.sequence(parts[1:], pos, then)
	case m.mayBegin(first, pos):
		m.match(first, pos, func(pos int) { m.sequence(parts[1:], pos, then) })
	}
}

func (m *Matcher) choice(parts []*pattern, pos int, then next) {
	word := m.nextWord(pos)
	for _, part := range parts {
		if word.begins(part) && !m.lacksWordsOf(part, pos) {
			m.match(part, pos, then)
		}
	}
}

// An attempt is a phrase, tried at the start of a clause or at its verb.
type attempt struct {
	phrase *pattern
	pos    int
	Progress
}

// sharedPhrase reads a phrase, unless it has just failed there. Dozens of wordings open with the same one.
func (m *Matcher) sharedPhrase(p *pattern, pos int, then next) {
	if opens := pos == m.subject.Start || pos == m.verb(); !opens || m.form == nil {
		m.choice(p.parts, pos, then)
		return
	}
	try, fits := attempt{p, pos, m.Progress}, false
	if slices.Contains(m.failed, try) {
		return
	}
	m.choice(p.parts, pos, func(after int) {
		fits = true
		then(after)
	})
	if !fits {
		m.failed = append(m.failed, try)
	}
}

// anyOrder reads the clauses whose bits are not yet in done.
func (m *Matcher) anyOrder(parts []*pattern, done uint64, pos int, then next) {
	complete := true
	for i, part := range parts {
		if done&(1<<i) != 0 {
			continue
		}
		complete = complete && part.first.empty
		if m.mayBegin(part, pos) && !m.lacksWordsOf(part, pos) {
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

func (m *Matcher) possessive(pos int, then next) {
	t := m.Progress
	t.needsPossessive = false
	switch {
	case m.Key(pos) == "'s":
		pos++
	case m.Key(pos) == "'" && m.At(pos).Gap == layout.Glued: // "James'", "G.'s"
		if pos++; m.Key(pos) == "s" && m.At(pos).Gap == layout.Glued {
			pos++
		}
	case !m.needsPossessive && m.Key(pos-1) != "her":
		return
	}
	m.advance(t, pos, then)
}

// prepositions, at the start of a line, go on with the sentence above.
var prepositions = words.SetOf(`as of in over to`)

// sentenceBreak reads the end of a sentence, before a detail in the next one.
func (m *Matcher) sentenceBreak(pos int, then next) {
	after := pos
	for after >= 0 && (m.At(after).Stop && m.Key(after) != "?" || lex.OneOf(m.Key(after), ";)")) {
		after++
	}
	wrapped := pos >= 0 && prepositions[m.Key(pos)] && !m.Capitalised(pos)
	if pos >= 0 && (after > pos || m.OpensLine(pos) && !wrapped || lex.OneOf(m.Key(pos), ",-(")) {
		t := m.Progress
		t.PassageAt, t.Committed = after, false
		m.advance(t, after, then)
		if aside := m.PastPhrase("pleasantry", after); aside > after && m.At(aside).Stop {
			t.PassageAt = m.PastStops(aside)
			m.advance(t, t.PassageAt, then)
		}
	}
}

func progressAt(start int) Progress { return Progress{PassageAt: start} }

var noSubject = Subject{Start: nowhere, Verb: nowhere}
