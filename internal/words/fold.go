// Package words holds what Croupier knows of single English words: letter case,
// plurals, articles, numbers and misspellings.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var straightQuotes = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`)

// Fold returns the form in which two spellings of one name are equal.
func Fold(name string) string {
	if IsASCII(name) {
		return strings.ToLower(Plain(name))
	}
	return straightQuotes.Replace(strings.ToLower(Plain(norm.NFKC.String(name))))
}

// Plain returns text on one line, with single spaces and no control characters.
func Plain(text string) string {
	for i := range len(text) {
		c := text[i]
		printable := c > ' ' && c < unicode.MaxASCII
		singleSpace := c == ' ' && i > 0 && i < len(text)-1 && text[i-1] != ' '
		if !printable && !singleSpace {
			return strings.Join(Split(text), " ")
		}
	}
	return text
}

// Split splits text at spaces and at control characters, including those that
// would reverse the direction of a line.
func Split(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r)
	})
}

// IsASCII reports whether text has only ASCII characters.
func IsASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// A Set is a set of words.
type Set map[string]bool

// SetOf returns the set of the words that spaces separate in list.
func SetOf(list string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// Letters returns a name in lower case, with nothing but its letters and digits.
func Letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
