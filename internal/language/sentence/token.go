package sentence

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"croupier/internal/game"
)

// A token is a run of letters, a run of digits, or one other character. An
// apostrophe within a word starts a token of its own: "Bob", "'s".
type token struct {
	key        string // folded, for comparing
	start, end int32  // in the text
	kind       kind
	gap        gap   // what parts it from the token before
	bullet     bool  // it follows the number or bullet of a list item
	quoted     bool  // it lies within quotation marks
	stop       bool  // it is punctuation that can end a sentence
	indent     uint8 // of its line
	column     uint8 // in bytes, as far as that can count
}

type kind uint8

const (
	letters kind = iota
	digits
	mark
	braces // all of a {{ }}
	end    // follows the last token
)

type gap uint8

const (
	glued gap = iota
	space
	newLine
	newParagraph
)

// lex splits text into tokens, of which the last is an end. Comments are dropped.
func lex(text string) []token {
	tokens := make([]token, 0, min(len(text)/4+2, 1<<12))
	before, breaks := newParagraph, 0
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case r == '\n':
			breaks++
			before = max(before, space+gap(min(breaks, 2)))
		case unicode.IsSpace(r):
			before = max(before, space)
		case r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		case strings.HasPrefix(text[at:], "[["):
			size, before, breaks = nested(text[at:], "[[", "]]"), max(before, space), 0
		case strings.HasPrefix(text[at:], "<!--"):
			size, before, breaks = nested(text[at:], "<!--", "-->"), max(before, space), 0
		case strings.HasPrefix(text[at:], "/*") && (before != glued || !wildcard(text[at+2:])):
			size, before, breaks = nested(text[at:], "/*", "*/"), max(before, space), 0
		default:
			inWord := before == glued && tokens[len(tokens)-1].kind <= digits
			t := scan(text[at:], inWord)
			size = int(t.end)
			t.start, t.end, t.gap = int32(at), int32(at+size), before
			tokens = append(tokens, t)
			before, breaks = glued, 0
		}
		at += size
	}
	return append(tokens, token{kind: end, gap: newParagraph, start: int32(len(text)), end: int32(len(text))})
}

// wildcard reports whether what follows a "/*" makes it part of a path, as in "a/*/b".
func wildcard(rest string) bool { return strings.HasPrefix(rest, "/") || strings.HasPrefix(rest, ".") }

// scan reads the token with which text begins.
func scan(text string, inWord bool) token {
	r, size := utf8.DecodeRuneInString(text)
	t := token{kind: mark}
	switch {
	case strings.HasPrefix(text, "{{"):
		return token{kind: braces, key: "{{", end: int32(nested(text, "{{", "}}"))}
	case unicode.IsDigit(r):
		t.kind, size = digits, run(text, unicode.IsDigit)
	case isLetter(r):
		t.kind, size = letters, run(text, isLetter)
	case inWord && (r == '\'' || r == '’' || r == '`' || r == '´'):
		if n := run(text[size:], isLetter); n > 0 {
			return token{kind: letters, key: "'" + fold(text[size:size+n]), end: int32(size + n)}
		}
	}
	t.key, t.end = fold(text[:size]), int32(size)
	return t
}

func isLetter(r rune) bool {
	return unicode.IsLetter(r) || r >= utf8.RuneSelf && unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

func run(text string, of func(rune) bool) int {
	for i, r := range text {
		if !of(r) {
			return i
		}
	}
	return len(text)
}

// nested returns the length of the bracketed text with which text begins. What
// is never closed runs to the end.
func nested(text, opener, closer string) int {
	depth := 0
	for at := 0; at < len(text); {
		switch {
		case strings.HasPrefix(text[at:], opener):
			depth, at = depth+1, at+len(opener)
		case strings.HasPrefix(text[at:], closer):
			if depth, at = depth-1, at+len(closer); depth == 0 {
				return at
			}
		default:
			at++
		}
	}
	return len(text)
}

// fold is game.Fold for one token, with one spelling for each kind of punctuation.
func fold(word string) string {
	if isASCII(word) {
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
	return cmp.Or(game.Fold(word), word) // a control character folds to nothing, and no key is empty
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// keys returns the keys of a text's tokens.
func keys(text string) []string {
	tokens := lex(text)
	all := make([]string, len(tokens)-1)
	for i := range all {
		all[i] = tokens[i].key
	}
	return all
}

// oneOf reports whether a key is one of some characters.
func oneOf(key, characters string) bool { return len(key) == 1 && strings.Contains(characters, key) }

// A wordSet is a set of keys.
type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
