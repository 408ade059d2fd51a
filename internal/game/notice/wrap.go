package notice

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Columns is the width of every notice.
const Columns = 72

// Width returns the columns that text takes in a fixed-width font.
func Width(text string) int {
	for i := range len(text) {
		if text[i] >= unicode.MaxASCII {
			return uniseg.StringWidth(text)
		}
	}
	return len(text)
}

// Plain puts text on one line, without control characters or the marks that
// reverse the direction of what follows.
func Plain(text string) string {
	for i := range len(text) {
		between := i > 0 && i < len(text)-1 && text[i-1] != ' '
		if c := text[i]; c < ' ' || c >= unicode.MaxASCII || c == ' ' && !between {
			return strings.Join(words(text), " ")
		}
	}
	return text
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r)
	})
}

func wrap(first, rest, text string) []string {
	lines := fill(text, Columns-max(Width(first), Width(rest)))
	for i, line := range lines {
		prefix := rest
		if i == 0 {
			prefix = first
		}
		lines[i] = prefix + line
	}
	return lines
}

// fill breaks text into lines no wider than room.
func fill(text string, room int) []string {
	var lines []string
	line, used := make([]byte, 0, Columns), 0
	for _, word := range keepTimesWhole(words(text)) {
		if width := Width(word); len(line) > 0 && used+1+width <= room {
			line, used = append(append(line, ' '), word...), used+1+width
			continue
		}
		for word != "" {
			if len(line) > 0 {
				lines = append(lines, string(line))
			}
			head, tail := cut(disarm(word), room)
			line, word, used = append(line[:0], head...), tail, Width(head)
		}
	}
	if len(line) > 0 {
		lines = append(lines, string(line))
	}
	return lines
}

// keepTimesWhole makes one word of each "2027-01-06 14:02 UTC".
func keepTimesWhole(words []string) []string {
	whole := words[:0]
	for i := 0; i < len(words); i++ {
		word := words[i]
		if i+2 < len(words) && strings.HasPrefix(words[i+2], "UTC") && strings.Contains(words[i+1], ":") {
			word, i = strings.Join(words[i:i+3], " "), i+2
		}
		whole = append(whole, word)
	}
	return whole
}

// disarm keeps a word that opens a line from passing for the frame, a
// signature mark or a line that a verifier reads.
func disarm(word string) string {
	if strings.HasPrefix(word, "#") || strings.HasPrefix(word, "--") {
		return "'" + word
	}
	return word
}

// cut splits a word after as many characters as fit, and always after a few.
func cut(word string, room int) (head, tail string) {
	if len(word) <= room {
		return word, ""
	}
	room = max(room, 4)
	tail, state := word, -1
	for used := 0; tail != ""; {
		_, rest, width, next := uniseg.FirstGraphemeClusterInString(tail, state)
		if used += width; used > room {
			break
		}
		tail, state = rest, next
	}
	return word[:len(word)-len(tail)], tail
}
