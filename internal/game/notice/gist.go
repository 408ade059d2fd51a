package notice

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var entity = regexp.MustCompile(`&#?\w{2,8};`)

// Unescape undoes one round of HTML's escaping.
func Unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return entity.ReplaceAllStringFunc(text, html.UnescapeString)
}

// Gist returns what is left of text whatever the layout or an archive has done to it.
// Wrapping moves spaces, merges full stops and adds apostrophes, and nobody can tell how
// often a name such as "R&amp;D" has been escaped.
func Gist(text string) string {
	const mostRounds = 16 // more than fit in a name
	for range mostRounds {
		text = Unescape(text)
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r <= ' ' || r == '.' || r == '\'' || r > '~' && unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Cf) {
			return -1
		}
		return r
	}, text))
}

// Garbled reports whether text may have been through an archive that knows only ASCII.
func Garbled(text string) bool { return strings.ContainsAny(text, "?\ufffd") }

// ASCIIGist returns what is left of the Gist after such an archive.
func ASCIIGist(text string) string {
	return strings.Map(func(r rune) rune {
		if r > '~' || r == '?' {
			return -1
		}
		return r
	}, Gist(text))
}

// Alike reports whether two texts could be copies of the same words.
func Alike(a, b string) bool {
	return Gist(a) == Gist(b) || (Garbled(a) || Garbled(b)) && ASCIIGist(a) == ASCIIGist(b)
}
