package sentence

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"croupier/internal/game"
	"croupier/internal/language/notation"
)

// A Supplement is a book that one game adds to the grammar.
type Supplement struct {
	Key  string // two with the same key have the same book
	Book func() Book
	// Near returns the outlines of the forms that share most words with a sentence, and how many they share.
	Near func(written string) (outlines []string, shared int)
}

// A Supplementer is a Command that brings wordings and names, which the rest of its mail may use.
type Supplementer interface {
	// Supplement returns a zero one if the command brings only names, or nothing.
	Supplement() (Supplement, []game.Name)
}

// terms is the one phrase that a supplement may add to: the words by which an unread sentence seems to be about the subgames.
const terms = "term"

// With returns a grammar that also reads the books of some supplements. It shares
// the patterns of this one, whose wordings win a tie.
func (g *Grammar) With(books ...Book) (*Grammar, error) {
	more := &Grammar{
		wordings: slices.Clip(g.wordings), phrases: maps.Clone(g.phrases), facts: maps.Clone(g.facts),
		Vocabulary: maps.Clone(g.Vocabulary), Starters: maps.Clone(g.Starters), verbs: g.verbs,
	}
	more.phrases[terms] = &pattern{op: notation.Choice, parts: slices.Clip(g.phrases[terms].parts)}
	for _, book := range books {
		if err := more.add(book); err != nil {
			return nil, err
		}
	}
	if err := more.link(more.phrases[terms]); err != nil {
		return nil, err
	}
	return more.learn(more.wordings[len(g.wordings):])
}

// Preferring returns the same grammar, except that the wordings which it has added to another win a tie.
func (g *Grammar) Preferring(over *Grammar) *Grammar {
	turned := *g
	turned.wordings = slices.Concat(g.wordings[len(over.wordings):], over.wordings)
	turned.openings = openingsOf(turned.wordings)
	return &turned
}

// Extensions remembers the latest grammars that were made from one grammar and some
// supplements. It is safe for concurrent use.
type Extensions struct {
	lock  sync.Mutex
	byKey map[string]*Grammar
}

// Of returns a grammar with supplements, which win a tie only if they are preferred. Their
// books compiled when they were adopted, so it panics if one does not.
func (e *Extensions) Of(g *Grammar, supplements []Supplement, preferred bool) *Grammar {
	if len(supplements) == 0 {
		return g
	}
	var key strings.Builder
	key.WriteString(strconv.FormatBool(preferred))
	for _, supplement := range supplements {
		key.WriteString(supplement.Key)
	}
	e.lock.Lock()
	defer e.lock.Unlock()
	if known := e.byKey[key.String()]; known != nil {
		return known
	}
	var books []Book
	for _, supplement := range supplements {
		books = append(books, supplement.Book())
	}
	more, err := g.With(books...)
	if err != nil {
		panic(err)
	}
	if preferred {
		more = more.Preferring(g)
	}
	const mostKept = 4
	if e.byKey == nil || len(e.byKey) == mostKept {
		e.byKey = map[string]*Grammar{}
	}
	e.byKey[key.String()] = more
	return more
}

// FormOpening returns a form of which some sentence begins with all of a text, or nil.
// The text opens with "I".
func (g *Grammar) FormOpening(text string, names []game.Name) *Form {
	const steps = 200_000
	m := g.NewMatcher(text, names, "")
	m.subject, m.Steps = Subject{Start: 0, Verb: 1}, steps
	for _, w := range g.wordings {
		// Once it is committed, the matcher notes how far it gets.
		m.form, m.Progress = w.Form, Progress{Committed: true}
		if m.match(w.pattern, 0, func(int) {}); m.Furthest.Pos >= m.Last() {
			return w.Form
		}
	}
	return nil
}
