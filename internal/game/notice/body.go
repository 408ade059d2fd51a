// Package notice lays out the bot's mail: plain text in 72 columns, in the
// manner of a wiki automailer.
package notice

import (
	"fmt"
	"regexp"
	"strings"
)

// A Body is text being laid out. Its zero value is empty and ready for use.
type Body struct {
	blocks []Block
}

// Say adds a wrapped paragraph, set off by a blank line.
func (b *Body) Say(format string, args ...any) {
	b.Gap()
	b.Line(format, args...)
}

// Line adds wrapped text straight under what came before.
func (b *Body) Line(format string, args ...any) {
	b.Hang("", "", fmt.Sprintf(format, args...))
}

// Item adds an indented entry of a list.
func (b *Body) Item(format string, args ...any) {
	b.Hang("  ", "    ", fmt.Sprintf(format, args...))
}

// Hang wraps text with one prefix on its first line and another on the rest.
func (b *Body) Hang(first, rest, text string) {
	if strings.Contains(text, "..") {
		text = doubledStop.ReplaceAllString(text, "$1.$2")
	}
	kind := Item
	switch first {
	case "":
		kind = Prose
	case offerIndent:
		kind = Offer
	}
	b.add(Block{Kind: kind, text: text, lines: wrap(first, rest, text)})
}

// offerIndent sets off a sentence that the reader might send.
const offerIndent = "    "

func (b *Body) add(block Block) {
	if len(block.lines) > 0 {
		b.blocks = append(b.blocks, block)
	}
}

// doubledStop is what a name such as "G." leaves at the end of a sentence.
var doubledStop = regexp.MustCompile(`([^.])\.\.( |$)`)

// Sentence formats a sentence, and adds its full stop unless a name has brought one.
func Sentence(format string, args ...any) string { return Stop(fmt.Sprintf(format, args...)) }

// Send adds sentences of which the reader may send one.
func (b *Body) Send(sentences ...string) {
	for i, sentence := range sentences {
		if i > 0 {
			b.Line("or")
		}
		b.Hang(offerIndent, offerIndent, sentence)
	}
}

// Verbatim adds lines that the caller has laid out. It is the only way to
// start a line with "#", the mark of what a verifier reads, so it must never
// be given a line that starts with a user's text.
func (b *Body) Verbatim(lines ...string) {
	b.add(Block{Kind: Verbatim, lines: lines})
}

// Gap adds a blank line, unless there is one already or nothing above it.
func (b *Body) Gap() {
	if b.Empty() {
		return
	}
	if above := b.blocks[len(b.blocks)-1].lines; above[len(above)-1] != "" {
		b.add(Block{Kind: Gap, lines: blankLine})
	}
}

var blankLine = []string{""}

// Append adds another body after a blank line.
func (b *Body) Append(other *Body) {
	if !other.Empty() {
		b.Gap()
		b.blocks = append(b.blocks, other.blocks...)
	}
}

// Empty reports whether nothing has been added.
func (b *Body) Empty() bool { return len(b.blocks) == 0 }

func (b *Body) lines(yield func(string) bool) {
	for i := range b.blocks {
		for _, line := range b.blocks[i].lines {
			if !yield(line) {
				return
			}
		}
	}
}

// Size returns the length of the text in bytes.
func (b *Body) Size() (size int) {
	for line := range b.lines {
		size += len(line) + 1
	}
	return size
}

// String returns the text, with a newline after each line.
func (b *Body) String() string {
	if b.Empty() {
		return ""
	}
	var text strings.Builder
	text.Grow(b.Size())
	for line := range b.lines {
		text.WriteString(line)
		text.WriteByte('\n')
	}
	whole := text.String()
	return whole[:len(strings.TrimRight(whole, "\n"))+1]
}
