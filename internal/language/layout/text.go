// Package layout finds the shape of a mail's text: its tokens, lines, paragraphs,
// lists, quotations and the ends of its sentences. A position is the index of a token.
package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// ShortLine is a width below which a line was ended by its writer, not by wrapping.
const ShortLine = 50

// Nowhere is a position that is not in the text.
const Nowhere = -1

// A Text is a text and its tokens, with its lists, quotations and stops marked.
type Text struct {
	Source    string
	Tokens    []Token
	Steps     int    // steps left to whoever reads it, which keeps time linear in the text
	paragraph [2]int // caches nextParagraph: a position, and the end of its paragraph
}

// New tokenizes a text, and marks its layout.
func New(text string) Text {
	x := Text{Source: text, Tokens: tokenize(text)}
	x.measure()
	x.dropBullets()
	x.plainSpellings()
	x.markQuotations(0, x.Last())
	x.markStops(0, x.Last())
	x.paragraph = [2]int{}
	return x
}

// At returns a token, or the end for a position outside the text.
func (x *Text) At(pos int) *Token {
	if pos < 0 || pos >= len(x.Tokens) {
		pos = x.Last()
	}
	return &x.Tokens[pos]
}

func (x *Text) Key(pos int) string { return x.At(pos).Key }
func (x *Text) Last() int          { return len(x.Tokens) - 1 }

// OpensLine reports whether a token is the first on its line, or of a list item.
func (x *Text) OpensLine(pos int) bool { return x.At(pos).Gap >= NewLine || x.At(pos).Bullet }

// OpensPassage reports whether a token begins a paragraph or a list item.
func (x *Text) OpensPassage(pos int) bool { return x.At(pos).Gap == NewParagraph || x.At(pos).Bullet }

// HardBreak reports whether the writer, and not a mail client, began a line at pos.
func (x *Text) HardBreak(pos int) bool {
	return x.OpensPassage(pos) || x.At(pos).Gap == NewLine && x.At(pos-1).Column < ShortLine
}

// OpensSentence reports whether a line that opens at pos looks like a new sentence.
func (x *Text) OpensSentence(pos int) bool {
	return x.OpensPassage(pos) || x.OpensLine(pos) && (!x.LowerCase(pos) || x.Key(pos) == "i")
}

func (x *Text) firstRune(pos int) rune {
	r, _ := utf8.DecodeRuneInString(x.Source[x.At(pos).Start:])
	return r
}

func (x *Text) Capitalised(pos int) bool { return unicode.IsUpper(x.firstRune(pos)) }
func (x *Text) LowerCase(pos int) bool   { return unicode.IsLower(x.firstRune(pos)) }

// Raw returns the text of some tokens as it was written.
func (x *Text) Raw(from, to int) string {
	if to <= from {
		return ""
	}
	return x.Source[x.At(from).Start:x.At(to-1).End]
}

// Written returns the text of some tokens on one line, without comments.
func (x *Text) Written(from, to int) string {
	var b strings.Builder
	x.Steps -= max(to-from, 0)
	for pos := from; pos < min(to, x.Last()); pos++ {
		if pos > from && x.At(pos).Gap != Glued {
			b.WriteByte(' ')
		}
		if x.At(pos).Kind == lex.Braces {
			b.WriteString("{{...}}")
		} else {
			b.WriteString(x.Raw(pos, pos+1))
		}
	}
	return b.String()
}

// Until returns the first position from pos on that passes a test, or the end.
func (x *Text) Until(pos int, test func(int) bool) int {
	for pos < x.Last() && !test(pos) {
		pos++
		x.Steps--
	}
	return min(pos, x.Last())
}

func (x *Text) NextLine(pos int) int { return x.Until(pos+1, x.OpensLine) }

func (x *Text) NextParagraph(pos int) int {
	if pos < x.paragraph[0] || pos >= x.paragraph[1] {
		x.paragraph = [2]int{pos, x.Until(pos+1, func(i int) bool { return x.At(i).Gap == NewParagraph })}
	}
	return x.paragraph[1]
}

// Contains reports whether any of some tokens is in a set.
func (x *Text) Contains(from, to int, set words.Set) bool {
	for pos := from; pos < to; pos++ {
		if x.Steps--; set[x.Key(pos)] {
			return true
		}
	}
	return false
}

func (x *Text) measure() {
	lineStart, indent := 0, 0
	for i := range x.Last() {
		t := &x.Tokens[i]
		if t.Gap >= NewLine {
			lineStart = strings.LastIndexByte(x.Source[:t.Start], '\n') + 1
			margin := x.Source[lineStart:t.Start]
			margin = margin[:len(margin)-len(strings.TrimLeftFunc(margin, unicode.IsSpace))]
			indent = utf8.RuneCountInString(margin) + 7*strings.Count(margin, "\t")
		}
		t.Indent, t.Column = uint8(min(indent, 255)), uint8(min(int(t.Start)-lineStart, 255))
	}
}

// PastAny passes one token if it has any of the keys.
func (x *Text) PastAny(pos int, keys ...string) int {
	for _, key := range keys {
		if x.Key(pos) == key {
			return pos + 1
		}
	}
	return pos
}

// Excerpt returns a sentence as written, or its beginning if it is very long.
func (x *Text) Excerpt(from, to int) string {
	const most = 150
	if to > from+most {
		return x.Written(from, from+most) + " ..."
	}
	return x.Written(from, to)
}

// Shorten cuts a text to the length that a reply quotes.
func Shorten(text string) string {
	const most = 80
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return text
}

// Trimmed returns some tokens' text without the punctuation around it.
func (x *Text) Trimmed(from, to int) string {
	for from < to && lex.IsSoft(x.Key(from)) {
		from++
	}
	for to > from && lex.IsSoft(x.Key(to-1)) && (x.Key(to-1) != ")" || !x.HasKey(from, to, "(")) {
		to--
	}
	if x.At(to).Stop && x.At(to).Quoted {
		to++
	}
	return x.Written(from, to)
}

// HasKey reports whether any of some tokens has a key.
func (x *Text) HasKey(from, to int, key string) bool {
	return x.Until(from, func(i int) bool { return i >= to || x.Key(i) == key }) < min(to, x.Last())
}
