package notice

import (
	"strings"

	"github.com/rivo/uniseg"

	"croupier/internal/words"
)

// Columns is the width of every notice.
const Columns = 72

// Width returns the columns that text takes in a fixed-width font.
func Width(text string) int {
	if words.IsASCII(text) {
		return len(text)
	}
	return uniseg.StringWidth(text)
}

// Wrap lays text out as Body.Hang does, but leaves every full stop where it is.
func Wrap(first, rest, text string) []string { return wrap(first, rest, text) }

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
	for _, word := range keepTimesWhole(words.Split(text)) {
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
func keepTimesWhole(fields []string) []string {
	whole := fields[:0]
	for i := 0; i < len(fields); i++ {
		word := fields[i]
		if i+2 < len(fields) && strings.HasPrefix(fields[i+2], "UTC") && strings.Contains(fields[i+1], ":") {
			word, i = strings.Join(fields[i:i+3], " "), i+2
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
