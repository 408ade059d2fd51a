// Package lex splits text into words, numbers, marks and comments. The grammar of
// commands and the grammar of cards both begin here.
package lex

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"croupier/internal/words"
)

// A Kind says what a piece of text is.
type Kind uint8

// The kinds of piece. Those from Space on carry no meaning.
const (
	Letters Kind = iota // an apostrophe within a word starts a new piece: "Bob", "'s"
	Digits
	Mark   // any one other character
	Braces // all of a {{ }}
	End    // there is no more text
	Space
	Invisible       // a character that does not show, such as a zero-width space
	Comment         // in [[ ]], /* */ or <!-- -->, which may nest
	UnclosedComment // runs to the end of the text
)

// Next returns the kind and the size in bytes of the piece with which text
// begins. Previous is the kind of the last piece that was not Invisible, or Space.
func Next(text string, previous Kind) (Kind, int) {
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case text == "":
		return End, 0
	case isLetter(r):
		return Letters, span(text, isLetter)
	case unicode.IsSpace(r):
		return Space, size
	case unicode.IsDigit(r):
		return Digits, span(text, unicode.IsDigit)
	case r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return Invisible, size
	case strings.HasPrefix(text, "[["):
		return comment(text, "[[", "]]")
	case strings.HasPrefix(text, "<!--"):
		return comment(text, "<!--", "-->")
	case strings.HasPrefix(text, "/*") && !inPath(text, previous):
		return comment(text, "/*", "*/")
	case strings.HasPrefix(text, "{{"):
		return Braces, braces(text)
	case previous <= Digits && isApostrophe(r):
		if n := span(text[size:], isLetter); n > 0 {
			return Letters, size + n
		}
	}
	return Mark, size
}

// LeadingWord returns the letters that begin text, with any apostrophes among them.
func LeadingWord(text string) string {
	end := 0
	for kind, size := Next(text, Space); kind == Letters; kind, size = Next(text[end:], Letters) {
		end += size
	}
	return text[:end]
}

func isLetter(r rune) bool {
	return unicode.IsLetter(r) || r >= utf8.RuneSelf && unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '`' || r == '´' }

// span returns how many bytes at the start of text pass a test.
func span(text string, test func(rune) bool) int {
	for i, r := range text {
		if !test(r) {
			return i
		}
	}
	return len(text)
}

// inPath reports whether the "/*" that begins text is part of a path, as in "a/*/b".
func inPath(text string, previous Kind) bool {
	return previous < Space && (strings.HasPrefix(text, "/*/") || strings.HasPrefix(text, "/*."))
}

func comment(text, opener, closer string) (Kind, int) {
	size, closed := bracketed(text, opener, closer)
	if !closed {
		return UnclosedComment, size
	}
	return Comment, size
}

// bracketed returns the length of the bracketed text with which text begins.
// What is never closed runs to the end.
func bracketed(text, opener, closer string) (size int, closed bool) {
	depth := 0
	for at := 0; at < len(text); {
		switch {
		case strings.HasPrefix(text[at:], opener):
			depth, at = depth+1, at+len(opener)
		case strings.HasPrefix(text[at:], closer):
			if depth, at = depth-1, at+len(closer); depth == 0 {
				return at, true
			}
		default:
			at++
		}
	}
	return len(text), false
}

// braces returns the length of the {{ }} with which text begins. The "}}" that ends
// {"a": {"b": 1}} in a house rule closes those two braces, and not the block.
func braces(text string) int {
	doubles, singles := 0, 0
	for at := 0; at < len(text); at++ {
		switch rest := text[at:]; {
		case strings.HasPrefix(rest, "{{"):
			doubles, at = doubles+1, at+1
		case rest[0] == '{':
			singles++
		case strings.HasPrefix(rest, "}}") && (singles == 0 || singles == 1 && !strings.HasPrefix(rest, "}}}")):
			if doubles, at = doubles-1, at+1; doubles == 0 {
				return at + 1
			}
		case rest[0] == '}':
			singles = max(singles-1, 0)
		}
	}
	return len(text)
}

// Key returns the form in which a piece is compared.
func Key(kind Kind, piece string) string {
	switch r, size := utf8.DecodeRuneInString(piece); {
	case kind == Braces:
		return "{{"
	case kind == Letters && isApostrophe(r):
		return "'" + Fold(piece[size:])
	}
	return Fold(piece)
}

// Keys returns the keys of the pieces of a text that carry meaning.
func Keys(text string) (keys []string) {
	for previous := Space; text != ""; {
		kind, size := Next(text, previous)
		if kind < End {
			keys = append(keys, Key(kind, text[:size]))
		}
		if text = text[size:]; kind != Invisible {
			previous = kind
		}
	}
	return keys
}

// Fold is words.Fold with one spelling for each kind of punctuation.
func Fold(word string) string {
	if words.IsASCII(word) {
		return strings.ToLower(word)
	}
	switch word {
	case "−", "‐", "‑", "–", "—", "―":
		return "-"
	case "„", "«", "»", "「", "」":
		return `"`
	case "。":
		return "."
	case "…":
		return word
	case "×":
		return "x"
	}
	return cmp.Or(words.Fold(word), word) // a control character folds to nothing, and no key is empty
}

// OneOf reports whether a key is one of some ASCII characters.
func OneOf(key, characters string) bool { return len(key) == 1 && strings.Contains(characters, key) }

// IsSoft reports whether a key is punctuation that may stand between any two words.
func IsSoft(key string) bool { return OneOf(key, ",:-()*_") }

// IsTerminal reports whether a key is punctuation that can end a sentence.
func IsTerminal(key string) bool { return OneOf(key, ".!?") }
