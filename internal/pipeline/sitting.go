package pipeline

import (
	"strings"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/parse/relay"
	"croupier/internal/store"
)

// A sitting is one act of the rules, and where its notices go.
type sitting struct {
	*game.Act
	p      *Pipeline
	tx     *store.Tx
	queued time.Time
	author string // the address that answers go to; empty for the admin and deadlines
	// The mails under which the post and the answer are threaded.
	public, private thread
	// confirmation, if not empty, is what the answer asks its reader to confirm.
	confirmation store.Purpose
}

type thread struct {
	parent     string
	references []string
}

// sit opens an act at a time, which is moved up so as never to run backwards (T3).
func (p *Pipeline) sit(tx *store.Tx, at, now time.Time) *sitting {
	tx.Progress.Reached = later(tx.Progress.Reached, at.Truncate(time.Second))
	tx.State.SetTime(tx.Progress.Reached)
	now = later(now, tx.Progress.Reached)
	return &sitting{p: p, tx: tx, queued: now, Act: &game.Act{
		State:    tx.State,
		Subgames: p.Judge.Subgames,
		List:     strings.ToLower(p.Config.List.Address),
		Bot:      strings.ToLower(p.Config.Bot.Address),
		Display:  p.Config.Web.URL,
		Queued:   tx.State.TimeAt(now),
		Digest:   dice.JournalDigest(tx.State.Head() + 1),
	}}
}

// adjourn closes the act and queues all that it has to say.
func (s *sitting) adjourn() ([]compose.Mail, error) {
	outcome, err := s.Close()
	if err != nil {
		return nil, err
	}
	return s.publish(outcome), nil
}

func (s *sitting) publish(outcome game.Outcome) []compose.Mail {
	mails := append(s.posts(outcome), s.letters(outcome)...)
	for _, mail := range mails {
		if len(mail.To) > 0 {
			s.tx.Queue(mail, s.Mail)
		}
	}
	return mails
}

func (s *sitting) posts(outcome game.Outcome) (mails []compose.Mail) {
	if outcome.Post == nil {
		return nil
	}
	s.tx.Progress.Posts++
	parts, footer := outcome.Post.Parts(), outcome.Footer
	for i, part := range parts {
		footer.Post, footer.Part, footer.Parts = s.tx.Progress.Posts, i+1, len(parts)
		mails = append(mails, s.compose(s.p.Config.List.Address, part, s.public, footer.Lines()...))
	}
	return mails
}

// letters returns the private mail. An answer rides on a turn mail to the same
// player, so that e has one mail to read and reply to.
func (s *sitting) letters(outcome game.Outcome) (mails []compose.Mail) {
	answer, confirming := outcome.Answer, len(s.confirmation.Waiting) > 0
	for _, letter := range outcome.Private {
		addresses := s.Player(letter.To).Addresses
		if len(addresses) == 0 {
			continue
		}
		text, to, under := letter.Notice, addresses[0], thread{}
		if letter.To == s.Sender && s.author != "" {
			to, under = s.author, s.private
			if answer != nil && !confirming && letter.Cue != (game.Cue{}) {
				answer.Content.Append(&text.Content)
				text.Content, answer = answer.Content, nil
			}
		}
		mails = append(mails, s.privately(letter.To, to, text, under, store.Purpose{Cue: letter.Cue}))
	}
	if answer != nil {
		mails = append(mails, s.privately(s.Sender, s.author, *answer, s.private, s.confirmation))
	}
	return mails
}

func (s *sitting) privately(player game.PlayerID, to string, text notice.Notice, under thread, purpose store.Purpose) compose.Mail {
	token, needed := s.mint(player, purpose, &text)
	mail := s.compose(to, text, under)
	mail.Private = true
	if needed {
		token.Letter = mail.MessageID
		s.tx.SaveToken(token)
	}
	return mail
}

// compose fixes a mail's Message-ID, so that a second sending is the same mail.
func (s *sitting) compose(to string, text notice.Notice, under thread, footer ...string) compose.Mail {
	bot := s.p.Config.Bot.Address
	return compose.Mail{
		From:       bot,
		To:         strings.Fields(to),
		Subject:    "[auto] " + notice.Plain(text.Subject),
		Body:       text.Text(bot, footer...),
		MessageID:  "croupier." + strings.ToLower(s.p.Nonce()) + "@" + relay.Domain(bot),
		InReplyTo:  under.parent,
		References: under.references,
		Date:       s.queued,
	}
}
