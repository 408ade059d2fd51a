package pipeline

import (
	"encoding/base32"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/store"
)

// How long a token lasts. An order that answers an older turn mail is not lost:
// it is confirmed like any other.
const (
	confirmWithin = 48 * time.Hour
	orderWithin   = 30 * 24 * time.Hour
)

// A token is 80 unguessable bits, in a shape that no mail client wraps or alters.
var tokenShape = regexp.MustCompile(`cr-[a-z2-7]{16}`)

// mint puts a new token into a private mail, if its purpose needs one.
func (s *Step) mint(player game.PlayerID, purpose store.Purpose, text *notice.Notice) (store.Token, bool) {
	token := store.Token{Player: player, Purpose: purpose, Expires: s.queued.Add(orderWithin)}
	if len(purpose.Waiting) > 0 {
		token.Expires, text.Subject = s.queued.Add(confirmWithin), "Please confirm your action"
	} else if purpose.Cue == (game.Cue{}) {
		return token, false
	}
	// Tokens derive from the master key, so that a step which runs again mints the same ones.
	for n, taken := 0, true; taken; n++ {
		secret := s.TokenSecret(fmt.Sprint(s.Digest, " ", player, " ", n))
		token.Text = "cr-" + strings.ToLower(base32.StdEncoding.EncodeToString(secret[:10]))
		_, taken = s.Tx.Token(token.Text)
	}
	text.Subject = notice.Excerpt(text.Subject, 100) + " [" + token.Text + "]"
	text.Content.Say("Token %s shows that a reply is yours. It works once. Keep it in the subject or the quote, and off the list.", token.Text)
	return token, true
}

// repeatToken lets a player answer a note in place of the mail that it is about. The token
// stays out of the subject, which is all that a vacation responder sends back.
func (s *Step) repeatToken(b *notice.Body, token store.Token) {
	if s.whyDead(token) == "" {
		b.Say("You may answer this mail instead, if you quote its token, %s.", token.Text)
	}
}

// tokens returns the tokens of ours that a mail carries, the subject's first.
func (s *Step) tokens() (found []store.Token) {
	const most = 100
	texts := tokenShape.FindAllString(strings.ToLower(s.in.Subject+"\n"+s.in.All), most)
	for _, text := range slices.Compact(texts) {
		if token, ours := s.Tx.Token(text); ours {
			found = append(found, token)
		}
	}
	return found
}

// token finds the token of the mail that the Sender is answering, and reports
// whether the answer carries it in private. If not, it only says which turn is meant.
func (s *Step) token() (token store.Token, carried bool) {
	for _, token := range s.tokens() {
		if token.Player == s.Sender {
			return token, !s.in.OnList
		}
	}
	for _, id := range s.in.InReplyTo {
		if token, found := s.Tx.TokenIn(id); found && token.Player == s.Sender {
			return token, false
		}
	}
	return token, false
}

// whyDead says why a token no longer counts, or returns "".
func (s *Step) whyDead(token store.Token) string {
	if token.Dead == "" && !s.Wall().Before(token.Expires) {
		return "expired at " + game.UTC(token.Expires)
	}
	return token.Dead
}

// exposure is why a token that the list has seen is dead.
const exposure = "has appeared on the list"

const exposedNote = "Your post carried a private token, which anyone could now use, so it no longer counts (M7). " +
	"If it was to confirm an action, send that action again, and answer the new request in private. " +
	"If it came with your turn, answer a newer turn mail, or ask for your hand to get one."

// killExposedTokens ends the tokens that the whole list has now seen, and
// reports whether one was its author's own.
func (s *Step) killExposedTokens() (own bool) {
	if public := s.in.OnList || s.in.OtherList != "" || s.in.AlsoToList; !public {
		return false
	}
	author, _ := s.PlayerAt(s.in.Author)
	for _, token := range s.tokens() {
		s.Tx.KillToken(token.Text, exposure)
		if token.Player == author.ID && s.whyDead(token) == "" {
			own = true
		}
	}
	return own
}
