package card

import (
	"regexp"
	"slices"
	"strings"

	"croupier/internal/words"
)

var invisibles = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\ufeff", "", "\u200b", "", "\u00ad", "", "\u2060", "")

// cleanLines splits a text into lines, without stray spaces or a reply's quote marks.
func cleanLines(text string) []string {
	lines := strings.Split(invisibles.Replace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimLeft(words.Plain(line), "> ")
	}
	return lines
}

var (
	// labelled matches "Name: x", also with a bullet before it or the label in bold.
	labelled = regexp.MustCompile(`^(?:[-*•+] |\d{1,3}[.)] )?[*_']{0,3}(\pL[\pL _-]{0,20}?)[*_']{0,3} ?[:：](?:[*_]{1,3}|'{2,3})?(.*)$`)
	// runOn matches a later label on a line that a mail client has joined up.
	runOn = regexp.MustCompile(`(?i)[ ,;|/]* (name|set|rarity|type|ap|tags|text|reads as) ?:`)
)

// FieldCalled finds the field that a label or a column's heading stands for.
func FieldCalled(label string) (Field, bool) {
	label = words.Plain(strings.NewReplacer("_", " ", "-", " ").Replace(strings.ToLower(label)))
	for _, field := range append([]Field{remarkField}, Fields...) {
		if slices.Contains(Labels[field], label) {
			return field, true
		}
	}
	return "", false
}

// fieldsIn returns the fields on a line that opens with a label.
func fieldsIn(line string, number int) []Entry {
	match := labelled.FindStringSubmatch(line)
	if match == nil {
		return nil
	}
	field, known := FieldCalled(match[1])
	if !known {
		return nil
	}
	var entries []Entry
	rest := match[2]
	for at := nextLabel(field, rest); at != nil && len(entries) < len(Fields); at = nextLabel(field, rest) {
		entries = append(entries, Entry{field, strings.TrimSpace(rest[:at[0]]), number})
		field, _ = FieldCalled(rest[at[2]:at[3]])
		rest = rest[at[1]:]
	}
	return append(entries, Entry{field, strings.TrimSpace(rest), number})
}

// nextLabel finds where a field's value gives way to another field. A card's
// text can say "AP:" itself, so only "Reads as:" ends it.
func nextLabel(field Field, rest string) []int {
	for _, at := range runOn.FindAllStringSubmatchIndex(rest, MaxText) {
		if next, _ := FieldCalled(rest[at[2]:at[3]]); next != field && (!isProse(field) || next == ReadsAsField) {
			return at
		}
	}
	return nil
}
