// Package notation parses the patterns in which both grammars are written, that
// of commands and that of cards:
//
//	word          that word; deck(s) is deck or decks
//	(a | b c)     alternatives
//	[a | b]       an optional part
//	<phrase>      whatever the phrase of that name reads
//	's            a possessive
//	.             the end of a sentence
//	\& \(         a character that would otherwise be notation
//
// Only commands use the rest, which package sentence explains:
//
//	I  !  (a & b)  {slot=value}  {slot:type}  {slot:type+}  {slot:type*}
package notation

import (
	"errors"
	"fmt"
	"strings"
)

// A Pattern is a wording, or a part of one.
type Pattern struct {
	Op    Op
	Text  string    // the word as written, the phrase's name, or the slot's name
	Arg   string    // the slot's type or constant
	Parts []Pattern // for a slot, its phrase if it has one
	List  byte      // of a slot: '+', '*' or 0
}

// An Op is a kind of pattern.
type Op uint8

// The kinds of pattern.
const (
	Word Op = iota
	Sequence
	Choice
	Optional
	AnyOrder
	Phrase
	Subject
	Possessive
	Stop
	Commit
	Constant
	Slot
)

// A parser holds what remains to be parsed of one wording.
type parser struct {
	rest string
	err  error
}

// Parse parses one wording.
func Parse(line string) (Pattern, error) {
	n := parser{rest: line}
	p := n.choice()
	if n.rest != "" {
		n.fail(fmt.Errorf("nothing opens the %q", n.rest[:1]))
	}
	return p, n.err
}

func (n *parser) fail(err error) {
	if n.err == nil {
		n.err = err
	}
	n.rest = ""
}

func (n *parser) take(prefix string) (found bool) {
	n.rest, found = strings.CutPrefix(strings.TrimLeft(n.rest, " \t"), prefix)
	return found
}

func (n *parser) until(closer string) string {
	inside, rest, found := strings.Cut(n.rest, closer)
	if n.rest = rest; !found {
		n.fail(fmt.Errorf("a %q is missing", closer))
	}
	return inside
}

func (n *parser) choice() Pattern   { return n.joined(Choice, "|", n.anyOrder) }
func (n *parser) anyOrder() Pattern { return n.joined(AnyOrder, "&", n.sequence) }

func (n *parser) joined(op Op, by string, part func() Pattern) Pattern {
	parts := []Pattern{part()}
	for n.take(by) {
		parts = append(parts, part())
	}
	return group(op, parts)
}

func group(op Op, parts []Pattern) Pattern {
	if len(parts) == 1 {
		return parts[0]
	}
	return Pattern{Op: op, Parts: parts}
}

func (n *parser) sequence() Pattern {
	var parts []Pattern
	for n.take(""); n.rest != "" && !strings.ContainsAny(n.rest[:1], "|&)]"); n.take("") {
		parts = append(parts, n.element())
	}
	if len(parts) == 0 {
		n.fail(errors.New("an alternative is empty; write [ ] around what is optional"))
	}
	return group(Sequence, parts)
}

func (n *parser) closed(closer string) Pattern {
	p := n.choice()
	if !n.take(closer) {
		n.fail(fmt.Errorf("a %q is missing", closer))
	}
	return p
}

func (n *parser) element() Pattern {
	switch {
	case n.take("("):
		return n.closed(")")
	case n.take("["):
		return Pattern{Op: Optional, Parts: []Pattern{n.closed("]")}}
	case n.take("<"):
		return Pattern{Op: Phrase, Text: n.until(">")}
	case n.take("{"):
		return slotPattern(n.until("}"))
	case n.take("."):
		return Pattern{Op: Stop, Text: "."}
	case len(n.rest) > 1 && n.take(`\`):
		mark := n.rest[:1]
		n.rest = n.rest[1:]
		return Pattern{Op: Word, Text: mark}
	case n.take("!"):
		return Pattern{Op: Commit}
	}
	size := strings.IndexAny(n.rest, " \t|&()[]<{!")
	if size < 0 {
		size = len(n.rest)
	}
	word := n.rest[:size]
	n.rest = n.rest[size:]
	for _, ending := range []string{"s", "es"} {
		if rest, plural := strings.CutPrefix(n.rest, "("+ending+")"); plural {
			n.rest = rest
			return group(Choice, []Pattern{wordPattern(word), wordPattern(word + ending)})
		}
	}
	return wordPattern(word)
}

func wordPattern(word string) Pattern {
	switch word {
	case "I":
		return Pattern{Op: Subject}
	case "'s":
		return Pattern{Op: Possessive, Text: word}
	}
	return Pattern{Op: Word, Text: word}
}

func slotPattern(inside string) Pattern {
	if name, constant, found := strings.Cut(inside, "="); found {
		return Pattern{Op: Constant, Text: name, Arg: constant}
	}
	p := Pattern{Op: Slot}
	if bare := strings.TrimRight(inside, "+*"); bare != inside {
		p.List, inside = inside[len(bare)], bare
	}
	var typed bool
	if p.Text, p.Arg, typed = strings.Cut(inside, ":"); !typed {
		p.Arg = p.Text
	}
	if strings.HasPrefix(p.Arg, "<") {
		p.Parts = []Pattern{{Op: Phrase, Text: strings.Trim(p.Arg, "<>")}}
	}
	return p
}
