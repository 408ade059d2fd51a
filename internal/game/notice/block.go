package notice

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"croupier/internal/words"
)

// A Kind says what a Block is.
type Kind string

// The kinds of Block.
const (
	Gap      Kind = "gap"
	Prose    Kind = "prose"
	Item     Kind = "item"     // of a list
	Offer    Kind = "offer"    // a sentence that the reader might send
	Reply    Kind = "reply"    // sentences that are a legal answer to this very mail
	Tabular  Kind = "table"    // its first row has the headings
	Drawn    Kind = "card"     // a Card
	Verbatim Kind = "verbatim" // lines that must not be wrapped again
)

// A Block is one piece of a Body. Beside its lines of plain text it keeps what they
// were made from, so that a page of any width can be made from it too.
type Block struct {
	Kind Kind
	Rows [][]string // of a table; a reply has one, of its sentences
	Card *Card

	text  string
	lines []string
}

// Text returns a block's words on one line, or the lines of a Verbatim one.
func (b Block) Text() string {
	if b.Kind == Verbatim {
		return strings.Join(b.lines, "\n")
	}
	return Unwrapped(b.text)
}

// Unwrapped returns text on one line, which may then be broken anywhere without a
// piece of it passing for the Frame.
func Unwrapped(text string) string {
	all := words.Split(text)
	for i, word := range all {
		if strings.HasPrefix(word, "--") {
			all[i] = disarm(word)
		}
	}
	return strings.Join(all, " ")
}

// A Card is a playing card, as a mail shows it.
type Card struct {
	Name    string
	Copies  int
	Type    string
	Tags    []string
	Notes   []string // its cost first
	Text    string
	ReadsAs string
}

// Card adds a card with its whole text.
func (b *Body) Card(c Card) {
	name, kind := c.Name, c.Type
	if c.Copies > 1 {
		name = fmt.Sprintf("%d x %s", c.Copies, name)
	}
	if len(c.Tags) > 0 {
		kind += ": " + strings.Join(c.Tags, ", ")
	}
	const indent = "      "
	lines := wrap("  ", "    ", fmt.Sprintf("%s (%s)", name, strings.Join(append([]string{kind}, c.Notes...), "; ")))
	lines = append(lines, wrap(indent, indent, c.Text)...)
	if c.ReadsAs != "" {
		lines = append(lines, wrap(indent, indent, "Reads as: "+c.ReadsAs)...)
	}
	b.add(Block{Kind: Drawn, Card: &c, lines: lines})
}

// Reply adds sentences that are together a legal answer to the private mail that holds them.
func (b *Body) Reply(sentences ...string) {
	var lines []string
	for _, sentence := range sentences {
		lines = append(lines, wrap(offerIndent, offerIndent, sentence)...)
	}
	b.add(Block{Kind: Reply, Rows: [][]string{sentences}, lines: lines})
}

// Blocks yields the pieces of the body, in order.
func (b *Body) Blocks() iter.Seq[Block] { return slices.Values(b.blocks) }

// Holds reports whether the body has a block of that kind.
func (b *Body) Holds(kind Kind) bool {
	return slices.ContainsFunc(b.blocks, func(block Block) bool { return block.Kind == kind })
}
