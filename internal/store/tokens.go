package store

import (
	"encoding/json"
	"time"

	"croupier/internal/game"
	"croupier/internal/judge"
)

// A Token proves, once, that a reply comes from whoever reads a player's mail (M7).
type Token struct {
	Text    string
	Letter  string // the Message-ID of the mail that carried it
	Player  game.PlayerID
	Expires time.Time
	Dead    string // why it no longer counts; empty while it does
	Purpose Purpose
}

// A Purpose is what a token is bound to: a turn, or actions that await proof.
type Purpose struct {
	Cue     game.Cue        `json:"cue,omitzero"`
	Waiting []judge.Waiting `json:"waiting,omitempty"`
	Holds   []int           `json:"holds,omitempty"` // of the deadlines that wait for them
	// Of the mail that held the waiting actions:
	Text      string   `json:"text,omitempty"`
	Files     []string `json:"files,omitempty"`
	MessageID string   `json:"message_id,omitempty"`
	OnList    bool     `json:"on_list,omitempty"`
}

// SaveToken records a new token.
func (tx *Tx) SaveToken(t Token) {
	purpose, err := json.Marshal(t.Purpose)
	tx.store.fail(err)
	tx.store.exec(`INSERT INTO tokens VALUES (?, ?, ?, ?, '', ?)`, t.Text, t.Letter, int(t.Player), unix(t.Expires), string(purpose))
}

// Token finds a token, given in lower case.
func (tx *Tx) Token(text string) (Token, bool) { return tx.token(`token`, text) }

// TokenIn finds the token that a mail of ours carried.
func (tx *Tx) TokenIn(messageID string) (Token, bool) { return tx.token(`letter`, messageID) }

// KillToken ends a token's use, for a reason that its owner may be told.
func (tx *Tx) KillToken(text, why string) {
	tx.store.exec(`UPDATE tokens SET dead = ? WHERE token = ? AND dead = ''`, why, text)
}

// KillTokens ends the use of every token.
func (tx *Tx) KillTokens(why string) {
	tx.store.exec(`UPDATE tokens SET dead = ? WHERE dead = ''`, why)
}

func (tx *Tx) token(column, value string) (t Token, found bool) {
	query := `SELECT token, letter, player, expires, dead, purpose FROM tokens WHERE ` + column + ` = ?`
	tx.store.each(query, []any{value}, func(scan scan) {
		var purpose []byte
		scan(&t.Text, &t.Letter, &t.Player, (*unixTime)(&t.Expires), &t.Dead, &purpose)
		tx.store.fail(json.Unmarshal(purpose, &t.Purpose))
		found = true
	})
	return t, found
}
