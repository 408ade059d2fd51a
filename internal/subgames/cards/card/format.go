package card

import (
	"slices"
	"strings"

	"croupier/internal/game/notice"
)

// Print adds the card's block of fields to a notice, after a blank line.
func (c Card) Print(b *notice.Body) {
	var draft Draft
	for _, field := range Fields {
		if value := c.Value(field); value != "" || slices.Contains(Required, field) {
			draft = append(draft, Entry{Field: field, Value: value})
		}
	}
	draft.Print(b)
}

// Print adds the draft's block of fields to a notice, after a blank line.
func (d Draft) Print(b *notice.Body) {
	b.Gap()
	for _, entry := range d {
		b.Line("%s: %s", entry.Field, entry.Value)
	}
}

// Format returns cards as blocks of fields in 72 columns, which Parse reads back.
func Format(cards ...Card) string {
	var b notice.Body
	for _, c := range cards {
		c.Print(&b)
	}
	return b.String()
}

// Summary returns a card's properties in a few words, as in "Thing, 3 AP, Rare".
func (c Card) Summary() string {
	kind := string(c.Type)
	if len(c.Tags) > 0 {
		kind += " (" + strings.Join(c.Tags, ", ") + ")"
	}
	return kind + ", " + c.Value(APField) + " AP, " + RarityName(c.Rarity)
}
