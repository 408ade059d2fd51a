package card

import "croupier/internal/game/notice"

// Shown returns some copies of the card as a mail shows them. Notes follow its type.
func (c Card) Shown(copies int, notes ...string) notice.Card {
	return notice.Card{Name: c.Name, Copies: copies, Type: string(c.Type), Tags: c.Tags, Notes: notes, Text: c.Text, ReadsAs: c.ReadsAs}
}
