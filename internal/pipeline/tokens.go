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
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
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
func (s *sitting) mint(player game.PlayerID, purpose store.Purpose, text *notice.Notice) (store.Token, bool) {
	token := store.Token{Player: player, Purpose: purpose, Expires: s.queued.Add(orderWithin)}
	if len(purpose.Waiting) > 0 {
		token.Expires, text.Subject = s.queued.Add(confirmWithin), "Please confirm your action"
	} else if purpose.Cue == (game.Cue{}) {
		return token, false
	}
	// A restore reads the same mail again, and must mint the tokens that players hold.
	for n, taken := 0, true; taken; n++ {
		secret := s.TokenSecret(fmt.Sprint(s.Digest, " ", player, " ", n))
		token.Text = "cr-" + strings.ToLower(base32.StdEncoding.EncodeToString(secret[:10]))
		_, taken = s.tx.Token(token.Text)
	}
	text.Subject = notice.Excerpt(text.Subject, 100) + " [" + token.Text + "]"
	text.Content.Say("Token %s shows that a reply is yours. It works once. Keep it in the subject or the quote, and off the list.", token.Text)
	return token, true
}

// tokens returns the tokens of ours that a mail carries, the subject's first.
func (in *incoming) tokens(s *sitting) (found []store.Token) {
	const most = 100
	texts := tokenShape.FindAllString(strings.ToLower(in.Subject+"\n"+in.All), most)
	for _, text := range slices.Compact(texts) {
		if token, ours := s.tx.Token(text); ours {
			found = append(found, token)
		}
	}
	return found
}

// token finds the token of the mail that the Sender is answering, and reports
// whether the answer carries it in private. If not, it only says which turn is meant.
func (in *incoming) token(s *sitting) (token store.Token, carried bool) {
	for _, token := range in.tokens(s) {
		if token.Player == s.Sender {
			return token, !in.OnList
		}
	}
	for _, id := range in.InReplyTo {
		if token, found := s.tx.TokenIn(id); found && token.Player == s.Sender {
			return token, false
		}
	}
	return token, false
}

// spoilt says why a token no longer counts, if it does not.
func (s *sitting) spoilt(token store.Token) string {
	if token.Dead == "" && !s.Wall().Before(token.Expires) {
		return "expired at " + game.UTC(token.Expires)
	}
	return token.Dead
}

const exposedNote = "Your post carried a private token, which anyone could now use, so it no longer counts (M7). " +
	"If it was to confirm an action, send that action again, and answer the new request in private. " +
	"If it came with your turn, answer a newer turn mail, or ask for your hand to get one."

// killExposedTokens ends the tokens that the whole list has now seen, and
// reports whether one was its author's own.
func (in *incoming) killExposedTokens(s *sitting) (own bool) {
	if !in.OnList && in.OtherList == "" && !in.AlsoToList {
		return false
	}
	author, _ := s.PlayerAt(in.Author)
	for _, token := range in.tokens(s) {
		s.tx.KillToken(token.Text, "has appeared on the list")
		own = own || token.Player == author.ID && s.spoilt(token) == ""
	}
	return own
}

// askForProof has the answer carry a token that confirms the waiting actions.
func (in *incoming) askForProof(s *sitting, text string, waiting []judge.Waiting) {
	s.confirmation = store.Purpose{Cue: s.Cue, Waiting: waiting, Text: text, MessageID: in.MessageID, OnList: in.OnList}
	expires := s.queued.Add(confirmWithin)
	b := s.Answer("Please confirm your action")
	b.Say("Anyone can forge a From line, so this waits for your confirmation (M7):")
	for _, w := range waiting {
		for line := range strings.Lines(w.Sentence) {
			b.Send(line)
		}
		if w.Reason != "" {
			b.Line("with the reason: %s", notice.Stop(w.Reason))
		}
	}
	b.Say(`To confirm, reply to this mail by %s. A plain "Yes" is enough. It takes effect when your reply arrives.`, game.UTC(expires))
	b.Say("If you did not send it, do nothing, and nothing will happen.")
	s.p.Judge.HoldDeadlines(s.Act, waiting, s.Queued.Add(game.Span(confirmWithin.Seconds())))
}

// confirm runs the actions that a token is bound to, if the reply assents. It
// returns a test for those actions.
func (in *incoming) confirm(s *sitting, token store.Token) (func(sentence.Action) bool, error) {
	held := token.Purpose
	reading := judge.Confirmed(in.p.Judge.Read(s.State, held.Text, s.Sender), held.Waiting)
	isHeld := func(action sentence.Action) bool {
		said := action.Command.Sentence()
		return slices.ContainsFunc(reading.Actions, func(a sentence.Action) bool { return a.Command.Sentence() == said }) ||
			slices.ContainsFunc(held.Waiting, func(w judge.Waiting) bool { return w.Sentence == said })
	}
	if why := s.spoilt(token); why != "" {
		s.Answer("Nothing was confirmed").Say("Nothing was done, as that token %s (M7). To do the action anew, send it again.", why)
		return isHeld, nil
	}
	switch respond(in.Text, held.Waiting) {
	case saysNo:
		s.tx.KillToken(token.Text, "was cancelled by your earlier reply")
		b := s.Answer("The action is cancelled")
		b.Say("You said no, so nothing was done, and this request can no longer be confirmed. " +
			"If someone else is sending mail in your name, you can have all your actions wait for proof, by posting")
		b.Send("I require proof for all my actions.")
		return isHeld, nil
	case unclear:
		s.Answer("Nothing was confirmed").Say(`Your reply did not read as a plain yes, so nothing was done. `+
			`If you do want the action, answer the request again with just "Yes", by %s.`, game.UTC(token.Expires))
		return isHeld, nil
	}
	s.tx.KillToken(token.Text, "has been used")
	standing := judge.Trusted
	if standing.OnList = held.OnList; held.OnList {
		s.public = thread{parent: held.MessageID}
	}
	_, err := judge.Run(s.Act, reading, standing)
	return isHeld, err
}
