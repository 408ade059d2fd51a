package sentence

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"croupier/internal/game"
)

// A Supplement is a book that one game adds to the grammar. It defines no phrases.
type Supplement struct {
	Key  string // two with the same key have the same book
	Book func() Book
}

// A Supplementer is a Command that brings wordings and names, which the rest of its mail may use.
type Supplementer interface {
	Supplement() (_ Supplement, brings bool)
}

// With returns a grammar that also reads more books, which define no phrases. It shares
// the patterns of this one, whose wordings win a tie.
func (g *Grammar) With(books ...Book) (*Grammar, error) {
	more := &Grammar{
		wordings: slices.Clip(g.wordings), phrases: g.phrases, facts: maps.Clone(g.facts),
		Vocabulary: maps.Clone(g.Vocabulary), Starters: maps.Clone(g.Starters), verbs: g.verbs,
	}
	for _, book := range books {
		if err := more.add(book); err != nil {
			return nil, err
		}
	}
	return more.learn(more.wordings[len(g.wordings):])
}

// Blank returns a grammar that has this one's phrases, and reads no command.
func (g *Grammar) Blank() *Grammar {
	return &Grammar{phrases: g.phrases, facts: g.facts, Vocabulary: g.Vocabulary, Starters: g.Starters, verbs: g.verbs}
}

// Extensions remembers the latest grammars that were made from one grammar and some
// supplements. It is safe for concurrent use.
type Extensions struct {
	lock  sync.Mutex
	byKey map[string]*Grammar
}

// Of returns a grammar with supplements. Their books compiled when they were adopted,
// so it panics if one does not.
func (e *Extensions) Of(g *Grammar, supplements []Supplement) *Grammar {
	if len(supplements) == 0 {
		return g
	}
	var key strings.Builder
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
