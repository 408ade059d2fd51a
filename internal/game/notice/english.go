package notice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"croupier/internal/words"
)

// Count returns "1 card", "3 cards" or "2 dice".
func Count(n int, noun string) string {
	if n != 1 {
		noun = words.Plural(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

// And returns "Alice, Bob and Carol".
func And(items []string) string { return series(items, " and ") }

// Or returns "Alice, Bob or Carol".
func Or(items []string) string { return series(items, " or ") }

func series(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + conjunction + items[len(items)-1]
}

// Stop ends text with a full stop, unless a name such as "G." or "Objection!" has ended it.
func Stop(text string) string {
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "!") {
		return text
	}
	return text + "."
}

// Excerpt returns text on one line, cut short at about that many columns.
func Excerpt(text string, columns int) string {
	// Combining marks take no columns, so a flood of them is cut by its bytes.
	if most := 8 * columns; len(text) > most {
		if text = words.Plain(text); len(text) > most {
			text = strings.ToValidUTF8(text[:most], "") + "..."
		}
	}
	if head, tail := cut(words.Plain(text), columns); tail != "" {
		return head + "..."
	}
	return words.Plain(text)
}

// FirstFew lists the first items, and counts the rest.
func FirstFew(items []string) string {
	const most = 10
	if len(items) > most {
		items = append(items[:most:most], fmt.Sprintf("%d more", len(items)-most))
	}
	return And(items)
}

var addressShape = regexp.MustCompile(`[^\s<(]+@[^\s>),]+`)

// WithoutAddresses makes a player's own words fit for the public display.
func WithoutAddresses(text string) string { return addressShape.ReplaceAllString(text, "(an address)") }
