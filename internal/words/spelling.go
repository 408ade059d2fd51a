package words

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Distance counts the typing mistakes between two words: a letter added, dropped
// or changed. Words that differ only by two swapped neighbours are one apart.
func Distance(a, b string) int {
	if swapped(a, b) {
		return 1
	}
	return levenshtein.ComputeDistance(a, b)
}

func swapped(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// DidYouMean returns the first known word, in lower case, of which written could
// be a misspelling, or "" if there is none.
func DidYouMean(written string, known []string) string {
	written = strings.ToLower(written)
	for _, word := range known {
		if Distance(written, word) <= min(2, len(word)/2) {
			return word
		}
	}
	return ""
}
