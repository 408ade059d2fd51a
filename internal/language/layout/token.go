package layout

import (
	"slices"

	"croupier/internal/language/lex"
)

// A Token is a piece of text that carries meaning, with its place in the layout.
type Token struct {
	Key        string // folded, for comparing
	Start, End int32  // in the text
	Kind       lex.Kind
	Gap        Gap   // what separates it from the token before
	Bullet     bool  // it follows the number or bullet of a list item
	Quoted     bool  // it lies within quotation marks
	Stop       bool  // it is punctuation that can end a sentence
	Indent     uint8 // of its line
	Column     uint8 // in bytes, up to 255
}

// IsWord reports whether the token is letters or digits.
func (t *Token) IsWord() bool { return t.Kind <= lex.Digits }

// A Gap is the white space between two tokens.
type Gap uint8

// The gaps, from none to the widest.
const (
	Glued Gap = iota
	Space
	NewLine
	NewParagraph
)

// tokenize splits text into tokens, of which the last is a lex.End. Comments are dropped.
func tokenize(text string) []Token {
	tokens := make([]Token, 0, min(len(text)/4+2, 1<<12))
	before, breaks, previous := NewParagraph, 0, lex.Space
	for at := 0; at < len(text); {
		kind, size := lex.Next(text[at:], previous)
		switch kind {
		case lex.Invisible:
			kind = previous
		case lex.Space:
			if before = max(before, Space); text[at] == '\n' {
				breaks++
				before = max(before, Space+Gap(min(breaks, 2)))
			}
		case lex.Comment, lex.UnclosedComment:
			before, breaks = max(before, Space), 0
		default:
			if len(tokens) == cap(tokens) { // room for the rest at this rate, as many small growths would leave much garbage
				tokens = slices.Grow(tokens, len(tokens)*(len(text)-at)/at+16)
			}
			tokens = append(tokens, Token{Key: lex.Key(kind, text[at:at+size]), Start: int32(at), End: int32(at + size), Kind: kind, Gap: before})
			before, breaks = Glued, 0
		}
		at, previous = at+size, kind
	}
	return append(tokens, Token{Kind: lex.End, Gap: NewParagraph, Start: int32(len(text)), End: int32(len(text))})
}
