package sentence

import (
	"embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/language/notation"
	"croupier/internal/words"
)

// A Book is the wordings of some commands, and how to build each.
type Book struct {
	Wordings string // in the notation of the package comment
	// Build has a function for each form. Its error makes the sentence a near miss
	// with that problem, unless it is game.ErrNotMeant, which makes it nothing.
	Build map[string]func(Match) (game.Command, error)
	// Facts has a function for each value that the book's <test> phrases give the slot "fact".
	Facts map[string]Fact
}

// ErrOtherForm is a builder's way to pass over a sentence that belongs to another form.
var ErrOtherForm = errors.New("another form reads this")

// A Fact decides a condition from public state alone, or says that it cannot (M4).
type Fact func(a *game.Act, test Match) (holds, decided bool)

// A Grammar reads the sentences of several books. It is safe for concurrent use.
type Grammar struct {
	wordings   []wording
	openings   openings
	phrases    map[string]*pattern
	facts      map[string]Fact
	Vocabulary words.Set         // all that the books' wordings hold
	byInitial  map[byte][]string // the same words
	Starters   words.Set         // the words with which a wording can begin, after any "I"
	verbs      []string          // the words that can follow "I", in order
	shared     sharedParts       // only while it is being compiled
}

// A Form is one kind of command.
type Form struct {
	Name, Example string
	Order         bool
	Build         func(Match) (game.Command, error)
}

// A wording is one way to say a form.
type wording struct {
	*Form
	pattern      *pattern
	needsSubject bool // it opens with "I"
}

//go:embed common.txt
var common string

//go:embed frame/*.txt
var frameFiles embed.FS

// ListForm is "I do the following:", which is read like a command but is a heading.
const ListForm = "list"

// frameBook holds what may stand around any command.
func frameBook() Book {
	book := Book{Build: map[string]func(Match) (game.Command, error){
		ListForm: func(Match) (game.Command, error) { return nil, nil },
	}}
	for _, file := range lo.Must(frameFiles.ReadDir("frame")) {
		book.Wordings += string(lo.Must(frameFiles.ReadFile("frame/" + file.Name())))
	}
	return book
}

// Compile joins books into a grammar. An error quotes the line at fault.
func Compile(books ...Book) (*Grammar, error) {
	g := &Grammar{phrases: map[string]*pattern{}, facts: map[string]Fact{}, Vocabulary: words.Set{}, Starters: words.Set{}}
	for _, book := range append([]Book{{Wordings: common}, frameBook()}, books...) {
		if err := g.add(book); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g.phrases)) {
		if err := g.link(g.phrases[name]); err != nil {
			return nil, fmt.Errorf("phrase <%s>: %w", name, err)
		}
	}
	return g.learn(g.wordings)
}

// learn makes new wordings ready to be read.
func (g *Grammar) learn(fresh []wording) (*Grammar, error) {
	verbs, seen := words.SetOf(strings.Join(g.verbs, " ")), map[*pattern]bool{}
	for _, w := range fresh {
		if err := g.link(w.pattern); err != nil {
			return nil, fmt.Errorf("form %s: %w", w.Name, err)
		}
		g.learnWords(w.pattern, seen)
		g.learnStart(w.pattern, verbs, false)
	}
	g.verbs, g.openings = slices.Sorted(maps.Keys(verbs)), openingsOf(g.wordings)
	g.byInitial = lo.GroupBy(lo.Keys(g.Vocabulary), func(word string) byte { return word[0] })
	g.shared = sharedParts{}
	return g, nil
}

func (g *Grammar) add(book Book) error {
	var current *Form
	maps.Copy(g.facts, book.Facts)
	unused := maps.Clone(book.Build)
	for line := range strings.Lines(book.Wordings) {
		var err error
		text := strings.TrimSpace(line)
		keyword, header, _ := strings.Cut(text, " ")
		switch indented := line[0] == ' ' || line[0] == '\t'; {
		case text == "" || text[0] == '#':
		case indented && current != nil:
			w := wording{Form: current, needsSubject: strings.HasPrefix(text, "I ")}
			w.pattern, err = g.parseWording(text)
			g.wordings = append(g.wordings, w)
		case text[0] == '<':
			current, err = nil, g.define(text)
		case keyword == "form" || keyword == "order":
			name, example, _ := strings.Cut(header, ": ")
			current = &Form{name, example, keyword == "order", book.Build[name]}
			if delete(unused, name); current.Build == nil || example == "" {
				err = errors.New("a form needs an example, and a function in Build")
			}
			current.Build = checkingFlaws(current.Build)
		default:
			err = errors.New("expected a phrase, a form, or an indented wording under a form")
		}
		if err != nil {
			return fmt.Errorf("wording %q: %w", text, err)
		}
	}
	if len(unused) > 0 {
		return fmt.Errorf("Build has functions for %v, which have no form", slices.Sorted(maps.Keys(unused)))
	}
	return nil
}

func (g *Grammar) define(line string) error {
	name, body, found := strings.Cut(line[1:], ">")
	body, equals := strings.CutPrefix(strings.TrimSpace(body), "=")
	if !found || !equals {
		return errors.New("expected <name> = wording")
	}
	p, err := g.parseWording(body)
	if g.phrases[name] == nil {
		g.phrases[name] = &pattern{op: notation.Choice}
	}
	g.phrases[name].parts = append(g.phrases[name].parts, p)
	return err
}

// link ties each phrase in a pattern to its definition.
func (g *Grammar) link(p *pattern) error {
	if p.first == linking {
		return errors.New("a phrase contains itself")
	}
	if p.first != nil {
		return nil
	}
	p.first = linking
	if p.op == notation.Phrase {
		if g.phrases[p.text] == nil {
			return fmt.Errorf("no book defines <%s>", p.text)
		}
		p.parts = []*pattern{g.phrases[p.text]}
	}
	needed := p.parts
	if p.list == '*' {
		needed = slices.Concat(needed, lo.Map(beforeItem, func(name string, _ int) *pattern { return g.phrases[name] }))
	}
	for _, part := range needed {
		if err := g.link(part); err != nil {
			return err
		}
	}
	p.first = g.firstOf(p)
	p.runsOn = runsOn(p)
	p.required = g.requiredWords(p)
	p.commits = p.op == notation.Commit || slices.ContainsFunc(p.parts, func(part *pattern) bool { return part.commits })
	return nil
}

func (g *Grammar) learnWords(p *pattern, seen map[*pattern]bool) {
	switch p.op {
	case notation.Word:
		g.Vocabulary[p.text] = true
	case notation.Phrase:
		if seen[p.parts[0]] {
			return
		}
		seen[p.parts[0]] = true
	}
	for _, part := range p.parts {
		g.learnWords(part, seen)
	}
}

// learnStart collects the words with which a pattern can begin. It reports whether
// the pattern can be "I" alone, after which a verb comes.
func (g *Grammar) learnStart(p *pattern, verbs words.Set, afterSubject bool) (subject bool) {
	if p.op == notation.Word {
		if g.Starters[p.text] = true; afterSubject {
			verbs[p.text] = true
		}
	}
	for _, part := range p.parts {
		afterSubject = g.learnStart(part, verbs, afterSubject) || afterSubject
		if p.op == notation.Sequence && !part.first.empty {
			break
		}
	}
	return p.op == notation.Subject
}

func (g *Grammar) IsVerb(key string) bool {
	_, found := slices.BinarySearch(g.verbs, key)
	return found
}

// PlainVerb returns "roll" for "rolling", and "" for what is no verb's participle.
func (g *Grammar) PlainVerb(key string) string {
	if stem, found := strings.CutSuffix(key, "ing"); found && len(stem) > 1 {
		for _, verb := range []string{stem, stem + "e", stem[:len(stem)-1]} {
			if g.IsVerb(verb) {
				return verb
			}
		}
	}
	return ""
}
