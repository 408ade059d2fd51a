// Package wording handles the wordings that a house rule declares. They are a part of
// package sentence's notation, small enough that every sentence of one can be listed. So a
// rule's sentences can be checked against the bot's own, and written as well as read.
package wording

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"croupier/internal/game/notice"
	"croupier/internal/language/lex"
	"croupier/internal/language/notation"
)

// Limits on one wording.
const (
	MostBytes = 200
	MostWays  = 200 // in which its alternatives and optional parts can combine
)

// A Type is what a slot reads.
type Type string

// The types of slot.
const (
	Player   Type = "player"
	Number   Type = "number"
	Count    Type = "count"
	Currency Type = "currency"
	Card     Type = "card"
	Span     Type = "span"
	Word     Type = "word"
	Name     Type = "name"
	Text     Type = "text"
	Choice   Type = "choice" // {slot=value}
)

var types = map[Type]struct {
	reads  string // in package sentence's notation
	sample string
	listed bool // it may be a list
	free   bool // it reads words that nobody has listed
}{
	Player:   {"player", SamplePlayer, true, false},
	Number:   {"number", "3", true, false},
	Count:    {"count", "3", true, false},
	Currency: {"<currency>", "Genechips", false, false},
	Card:     {"card", SampleCard, true, false},
	Span:     {"span", "3 ndays", false, false},
	Word:     {"word", "Quux", false, true},
	Name:     {"new", "Quux", false, true},
	Text:     {"rest", "Quux", false, true},
}

// The names that samples use.
const (
	SamplePlayer = "Bob"
	SampleCard   = "Duct Tape"
)

// phrases are those of the bot's own that a rule may use, as they are written out.
var phrases = map[string]string{"a": "a", "the": "the", "genechips": "Genechip(s)", "amplitude": "Amplitude"}

// A Wording is one line of the notation.
type Wording struct {
	Text string
	ways []way
}

// A way is one path through a wording's alternatives and optional parts.
type way []piece

// A piece is a word or a slot.
type piece struct {
	word, plural string
	slot         string
	typ          Type
	list         bool
}

var (
	slotShape = regexp.MustCompile(`\{([^{}:=+*]*)(?::([^{}+*]*))?([+*]*)\}`)
	slotName  = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	wordShape = regexp.MustCompile(`^[\pL\pN][\pL\pN'’-]*[,:]?$|^[,:]$`)
)

// Parse reads a wording. Its error says what is wrong, and the way out.
func Parse(text string) (Wording, error) {
	w := Wording{Text: strings.TrimSuffix(strings.Join(strings.Fields(text), " "), ".")}
	if len(w.Text) > MostBytes {
		return w, fmt.Errorf("it is longer than %d characters; split it into several", MostBytes)
	}
	pattern, err := notation.Parse(w.Text)
	if err != nil {
		return w, err
	}
	if pattern.Op != notation.Sequence || pattern.Parts[0].Op != notation.Subject {
		return w, errors.New(`it must begin with "I" and a verb, and any "|" or "&" must stand within ( )`)
	}
	if w.ways, err = waysOfAll(pattern.Parts[1:]); err != nil {
		return w, err
	}
	for _, way := range w.ways {
		if err := way.check(); err != nil {
			return w, err
		}
	}
	return w, nil
}

func (w way) check() error {
	said := slices.DeleteFunc(slices.Clone(w), func(p piece) bool { return p.typ == Choice })
	if len(said) == 0 || said[0].slot != "" {
		return errors.New(`a verb must follow "I"`)
	}
	if at := slices.IndexFunc(said, func(p piece) bool { return p.typ == Text }); at >= 0 && at < len(said)-1 {
		return errors.New("a slot of text takes the rest of the sentence, so it must come last; a slot of the type name need not")
	}
	seen := map[string]bool{}
	for _, p := range w {
		if p.slot != "" && seen[p.slot] {
			return fmt.Errorf("it fills the slot %q twice; give each slot a name of its own", p.slot)
		}
		seen[p.slot] = true
	}
	return nil
}

var errTooManyWays = fmt.Errorf("its alternatives and optional parts combine in more than %d ways; split it into several", MostWays)

// waysOf lists a pattern's ways, those with an optional part before those without.
func waysOf(p notation.Pattern) (all []way, err error) {
	switch p.Op {
	case notation.Word:
		if !wordShape.MatchString(p.Text) || len(lex.Keys(p.Text)) == 0 {
			return nil, fmt.Errorf("%q is not a plain word", p.Text)
		}
		return []way{{{word: p.Text}}}, nil
	case notation.Possessive:
		return []way{{{word: p.Text}}}, nil
	case notation.Commit:
		return []way{nil}, nil
	case notation.Phrase:
		if phrases[p.Text] == "" {
			return nil, fmt.Errorf("there is no phrase <%s>; the phrases are <%s>", p.Text, strings.Join(slices.Sorted(maps.Keys(phrases)), ">, <"))
		}
		written, _ := notation.Parse(phrases[p.Text])
		return waysOf(written)
	case notation.Slot, notation.Constant:
		slot, err := slotOf(p)
		return []way{{slot}}, err
	case notation.Sequence:
		return waysOfAll(p.Parts)
	case notation.AnyOrder:
		return waysInAnyOrder(p.Parts)
	case notation.Optional:
		ways, err := waysOf(p.Parts[0])
		return append(ways, nil), err
	case notation.Choice:
		if first, last := p.Parts[0], p.Parts[len(p.Parts)-1]; len(p.Parts) == 2 && first.Op == notation.Word && last.Op == notation.Word &&
			wordShape.MatchString(last.Text) && (last.Text == first.Text+"s" || last.Text == first.Text+"es") {
			return []way{{{word: first.Text, plural: last.Text}}}, nil
		}
	default:
		return nil, errors.New(`it must be one sentence, with one "I"`)
	}
	for _, part := range p.Parts {
		ways, err := waysOf(part)
		if err != nil {
			return nil, err
		}
		all = append(all, ways...)
	}
	return all, nil
}

func waysOfAll(parts []notation.Pattern) ([]way, error) {
	all := []way{nil}
	for _, part := range parts {
		ends, err := waysOf(part)
		if err != nil {
			return nil, err
		}
		if len(all)*len(ends) > MostWays {
			return nil, errTooManyWays
		}
		var longer []way
		for _, start := range all {
			for _, end := range ends {
				longer = append(longer, slices.Concat(start, end))
			}
		}
		all = longer
	}
	return all, nil
}

func waysInAnyOrder(parts []notation.Pattern) (all []way, err error) {
	const mostClauses = 3
	if len(parts) == 1 {
		return waysOf(parts[0])
	} else if len(parts) > mostClauses {
		return nil, fmt.Errorf(`"&" may join at most %d clauses`, mostClauses)
	}
	for i, first := range parts {
		rest := notation.Pattern{Op: notation.AnyOrder, Parts: slices.Concat(parts[:i], parts[i+1:])}
		ways, err := waysOfAll([]notation.Pattern{first, rest})
		if err != nil {
			return nil, err
		}
		all = append(all, ways...)
	}
	return all, nil
}

func slotOf(p notation.Pattern) (piece, error) {
	slot := piece{slot: p.Text, typ: Type(p.Arg), list: p.List != 0}
	about, known := types[slot.typ]
	switch {
	case !slotName.MatchString(p.Text):
		return slot, fmt.Errorf("%q cannot name a slot; write one word without spaces, as in {amount:number}", p.Text)
	case p.Op == notation.Constant && p.Arg != "" && !strings.Contains(p.Arg, "{"):
		return piece{slot: p.Text, typ: Choice, word: p.Arg}, nil
	case !known:
		var names []string
		for _, name := range slices.Sorted(maps.Keys(types)) {
			names = append(names, string(name))
		}
		return slot, fmt.Errorf("the slot %q needs one of the types %s, as in {%[1]s:number}", p.Text, notice.Or(names))
	case p.List == '*' || slot.list && !about.listed:
		return slot, errors.New(`only players, numbers, counts and cards can be listed, as in {guests:player+}`)
	}
	return slot, nil
}

// Slots returns the names of the wording's slots, in order.
func (w Wording) Slots() (names []string) {
	for _, way := range w.ways {
		for _, p := range way {
			if p.slot != "" && !slices.Contains(names, p.slot) {
				names = append(names, p.slot)
			}
		}
	}
	return names
}
