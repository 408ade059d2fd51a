package words

import (
	"slices"
	"strings"
)

var cardinals = func() map[string]int {
	values := map[string]int{}
	for n, word := range strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`) {
		values[word] = n
	}
	for i, word := range strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety") {
		values[word] = 20 + 10*i
	}
	return values
}()

// Number returns the value of a number that is one word in lower case, from
// "zero" to "ninety".
func Number(word string) (n int, ok bool) {
	n, ok = cardinals[word]
	return n, ok
}

// Ordinals holds "first" to "twelfth", in order.
var Ordinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth")

// Ordinal returns 1 for "first" and so on, or 0 for a word that is not in Ordinals.
func Ordinal(word string) int { return 1 + slices.Index(Ordinals, word) }
