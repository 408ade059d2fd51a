package sentence

import (
	"errors"
	"fmt"
	"strings"
)

// A pattern is a wording, or a part of one.
type pattern struct {
	op    op
	text  string     // the word, the phrase's name, or the slot's name
	arg   string     // the slot's type or constant
	parts []*pattern // for a slot, its phrase if it has one
	list  byte       // of a slot: '+', '*' or 0
	first *firstSet  // set by Compile
}

type op uint8

const (
	opWord op = iota
	opSequence
	opChoice
	opOptional
	opAnyOrder
	opPhrase
	opSubject
	opPossessive
	opStop
	opCommit
	opConstant
	opSlot
)

// notation is what remains to be parsed of one wording.
type notation struct {
	rest string
	err  error
}

func parseWording(line string) (*pattern, error) {
	n := notation{rest: line}
	p := n.choice()
	if n.rest != "" {
		n.fail(fmt.Errorf("nothing opens the %q", n.rest[:1]))
	}
	return p, n.err
}

func (n *notation) fail(err error) {
	if n.err == nil {
		n.err = err
	}
	n.rest = ""
}

func (n *notation) take(prefix string) (found bool) {
	n.rest, found = strings.CutPrefix(strings.TrimLeft(n.rest, " \t"), prefix)
	return found
}

func (n *notation) until(closer string) string {
	inside, rest, found := strings.Cut(n.rest, closer)
	if n.rest = rest; !found {
		n.fail(fmt.Errorf("a %q is missing", closer))
	}
	return inside
}

func (n *notation) choice() *pattern   { return n.joined(opChoice, "|", n.anyOrder) }
func (n *notation) anyOrder() *pattern { return n.joined(opAnyOrder, "&", n.sequence) }

func (n *notation) joined(op op, by string, part func() *pattern) *pattern {
	parts := []*pattern{part()}
	for n.take(by) {
		parts = append(parts, part())
	}
	return group(op, parts)
}

func group(op op, parts []*pattern) *pattern {
	if len(parts) == 1 {
		return parts[0]
	}
	return &pattern{op: op, parts: parts}
}

func (n *notation) sequence() *pattern {
	var parts []*pattern
	for n.take(""); n.rest != "" && !oneOf(n.rest[:1], "|&)]"); n.take("") {
		parts = append(parts, n.element())
	}
	if len(parts) == 0 {
		n.fail(errors.New("an alternative is empty; write [ ] around what is optional"))
	}
	return group(opSequence, parts)
}

func (n *notation) closed(closer string) *pattern {
	p := n.choice()
	if !n.take(closer) {
		n.fail(fmt.Errorf("a %q is missing", closer))
	}
	return p
}

func (n *notation) element() *pattern {
	switch {
	case n.take("("):
		return n.closed(")")
	case n.take("["):
		return &pattern{op: opOptional, parts: []*pattern{n.closed("]")}}
	case n.take("<"):
		return &pattern{op: opPhrase, text: n.until(">")}
	case n.take("{"):
		return slotPattern(n.until("}"))
	case n.take("."):
		return &pattern{op: opStop}
	case len(n.rest) > 1 && n.take(`\`):
		mark := n.rest[:1]
		n.rest = n.rest[1:]
		return &pattern{op: opWord, text: mark}
	case n.take("!"):
		return &pattern{op: opCommit}
	}
	size := run(n.rest, func(r rune) bool { return !strings.ContainsRune(" \t|&()[]<{!", r) })
	word := n.rest[:size]
	n.rest = n.rest[size:]
	for _, ending := range []string{"s", "es"} {
		if rest, plural := strings.CutPrefix(n.rest, "("+ending+")"); plural {
			n.rest = rest
			return group(opChoice, []*pattern{wordPattern(word), wordPattern(word + ending)})
		}
	}
	return wordPattern(word)
}

func wordPattern(word string) *pattern {
	switch word {
	case "I":
		return &pattern{op: opSubject}
	case "'s":
		return &pattern{op: opPossessive}
	}
	if word[0] == '\'' || run(word, isLetter) == len(word) {
		return &pattern{op: opWord, text: fold(word)}
	}
	var parts []*pattern
	for _, key := range keys(word) {
		if !soft(key) || len(word) == 1 {
			parts = append(parts, &pattern{op: opWord, text: key})
		}
	}
	return group(opSequence, parts)
}

func slotPattern(inside string) *pattern {
	if name, constant, found := strings.Cut(inside, "="); found {
		return &pattern{op: opConstant, text: name, arg: constant}
	}
	p := &pattern{op: opSlot}
	if bare := strings.TrimRight(inside, "+*"); bare != inside {
		p.list, inside = inside[len(bare)], bare
	}
	var typed bool
	if p.text, p.arg, typed = strings.Cut(inside, ":"); !typed {
		p.arg = p.text
	}
	if strings.HasPrefix(p.arg, "<") {
		p.parts = []*pattern{{op: opPhrase, text: strings.Trim(p.arg, "<>")}}
	}
	return p
}

// soft reports whether a key is punctuation that may stand between any two words.
func soft(key string) bool { return oneOf(key, ",:-()*_") }
