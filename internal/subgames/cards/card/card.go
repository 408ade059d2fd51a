// Package card defines a card's printed properties (p69.3), and reads and writes
// the block of fields in which proposals carry them.
package card

// A Type says what becomes of a card when it is played (B4).
type Type string

// The two types of card.
const (
	Action Type = "Action" // resolves and is discarded
	Thing  Type = "Thing"  // stays in play
)

// A Card is what is printed on every copy of one card.
type Card struct {
	Name   string   `json:"name"`
	Set    string   `json:"set"`
	Rarity int      `json:"rarity"`
	Type   Type     `json:"type"`
	AP     int      `json:"ap"`
	Tags   []string `json:"tags,omitempty"`
	Text   string   `json:"text"`
	// ReadsAs is the Dealer's rewording, for a Text that the bot cannot read.
	ReadsAs string `json:"reads_as,omitempty"`
}

// Wording returns the text that the bot runs.
func (c Card) Wording() string {
	if c.ReadsAs != "" {
		return c.ReadsAs
	}
	return c.Text
}
