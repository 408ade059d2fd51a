package sentence

import (
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/layout"
)

// NewMatcher returns a matcher for a text, which may refer to names and was written by me.
func (g *Grammar) NewMatcher(text string, names []game.Name, me string) Matcher {
	m := Matcher{Text: layout.New(text), Grammar: g, names: nameIndex{known: names}, Me: me, subject: noSubject}
	m.expandShorthand()
	return m
}

// A Fit is one way in which a wording reads some tokens.
type Fit struct {
	Form       *Form
	Match      Match
	Start, End int
	Verb       string
	Progress
}

// Bare reports whether the fit is a verb alone, which ordinary talk may hold too.
func (f *Fit) Bare() bool { return f.Literals <= 1 && !f.Named && !f.Committed }

// HasUnknownName reports whether the fit took for a name something that resembles none.
func (f *Fit) HasUnknownName() bool { return f.Mistake != nil && f.Mistake.Unknown }

const stepsAClause = 16 // before any wording is tried

// Fits returns every way in which the wordings, or only those of one form, read
// a clause with that subject. With mendVerb, the verb may be misspelt.
func (m *Matcher) Fits(s Subject, only *Form, mendVerb bool) (all []Fit) {
	m.subject, m.Progress, m.failed = s, progressAt(s.Start), m.failed[:0]
	key, rest := m.Word(m.verb())
	if mendVerb && s.Verb != nowhere && s.Implied == "" {
		if verb := m.NearVerb(key); verb != "" {
			key, m.subject.Implied, m.subject.Rest = verb, verb, rest
			m.Mistake = &Mistake{From: rest - 1, To: rest, Near: []string{verb}}
		}
	}
	if m.adverbAfterVerb(rest) && m.IsVerb(key) {
		m.subject.Implied, m.subject.Rest = key, rest+1
	}
	m.Steps -= stepsAClause
	verb, first := m.glance(m.verb()), m.glance(s.Start)
	m.ahead = m.wordsFrom(s.Start, key)
	keep := func(end int) {
		if end > s.Start && !m.needsPossessive {
			all = append(all, Fit{m.form, Match{Me: m.Me, slots: m.copyOf(m.slots)}, s.Start, end, key, m.Progress})
		}
	}
	for i, verbFits := range m.openings.at(verb, first) {
		w := &m.wordings[i]
		mayBegin := !w.needsSubject || verbFits && s.Verb != nowhere
		if wanted := only == nil || w.Form == only; wanted && mayBegin && m.ahead.meetsAll(w.pattern.required) {
			m.form = w.Form
			m.match(w.pattern, s.Start, keep)
		}
	}
	m.form, m.subject, m.Progress = nil, noSubject, progressAt(nowhere)
	return all
}

// adverbAfterVerb reports whether pos holds the "now" of "I roll now 3d6.", which English puts before the verb.
func (m *Matcher) adverbAfterVerb(pos int) bool {
	switch m.Key(pos) {
	case "now", "hereby", "herewith", "also", "additionally", "therefore":
		return m.At(pos+1).IsWord() && !m.HardBreak(pos) && !m.HardBreak(pos+1) && m.Key(pos+1) != "and" && len(m.NamesAt(pos)) == 0
	}
	return false
}

// maxCopies bounds the memory of one text's reading. A list can end at any of its
// items, and each way to end it takes a copy of all the slots before.
const maxCopies = 250_000

// copiesAnItem is charged for each item of a list, whose steps are the slowest.
const copiesAnItem = 8

// spendCopies uses up the steps once maxCopies is passed, which ends the reading.
func (m *Matcher) spendCopies(n int) {
	if m.copies += n; m.copies > maxCopies {
		m.Steps = -1
	}
}

func (m *Matcher) copyOf(slots []slot) []slot {
	const few = 8 // as any sentence may have, and the steps bound
	if m.Steps -= len(slots); len(slots) > few {
		m.spendCopies(len(slots))
	}
	return slices.Clone(slots)
}
