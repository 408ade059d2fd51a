package pipeline

import (
	"cmp"
	"strings"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/parse/relay"
	"croupier/internal/pipeline/htmlmail"
	"croupier/internal/store"
	"croupier/internal/words"
)

// routing says when and where an act's notices go.
type routing struct {
	queued time.Time
	author string // the address that answers go to; empty for the admin and deadlines
	// The mails under which the post and the answer are threaded.
	public, private thread
	// confirmation, if not empty, is what the answer asks its reader to confirm.
	confirmation store.Purpose
	answered     bool // the act has queued a mail
}

type thread struct {
	parent     string
	references []string
}

// queue puts what an act has to say in the outbox, and returns it. The admin's
// answers have no address, and are only returned.
func (s *Step) queue(outcome game.Outcome) []compose.Mail {
	mails := append(s.posts(outcome), s.privateMails(outcome)...)
	for _, mail := range mails {
		if len(mail.To) > 0 {
			s.Tx.Queue(mail, s.Mail)
			s.answered = true
		}
	}
	return mails
}

func (s *Step) posts(outcome game.Outcome) (mails []compose.Mail) {
	if outcome.Post == nil {
		return nil
	}
	s.Tx.Progress.Posts++
	parts, footer := outcome.Post.Parts(), outcome.Footer
	root := s.rootOf(outcome.Thread.Matter)
	for i, part := range parts {
		footer.Post, footer.Part, footer.Parts = s.Tx.Progress.Posts, i+1, len(parts)
		mail := s.compose(s.p.Config.List.Address, part, s.public, footer.Lines()...)
		switch {
		case outcome.Thread.Opens && i == 0:
			mail.MessageID = root
		case root != "":
			mail.Join(root)
		}
		mails = append(mails, mail)
	}
	return mails
}

// rootOf returns the Message-ID of the first post in a matter's thread, or "" for no
// matter. It is worked out and not looked up, so that threading costs no query.
func (s *Step) rootOf(matter game.Matter) string {
	if matter == (game.Matter{}) {
		return ""
	}
	return s.messageID(s.ThreadKey(matter))
}

func (s *Step) messageID(key string) string {
	return "croupier." + strings.ToLower(key) + "@" + relay.Domain(s.p.Config.Bot.Address)
}

// privateMails merges the answer into a turn mail to the same player,
// so that e has one mail to read and reply to.
func (s *Step) privateMails(outcome game.Outcome) (mails []compose.Mail) {
	answer, confirming := outcome.Answer, len(s.confirmation.Waiting) > 0
	for _, letter := range outcome.Private {
		addresses := s.Player(letter.To).Addresses
		if len(addresses) == 0 {
			continue
		}
		text, to, under := letter.Notice, addresses[0], thread{}
		if letter.To == s.Sender && s.author != "" {
			to, under = s.author, s.private
			if isTurnMail := letter.Cue != (game.Cue{}); isTurnMail && answer != nil && !confirming {
				answer.Content.Append(&text.Content)
				text.Content, answer = answer.Content, nil
			}
		}
		mails = append(mails, s.composePrivate(letter.To, cmp.Or(letter.Address, to), text, under, store.Purpose{Cue: letter.Cue}))
	}
	if answer != nil {
		mails = append(mails, s.composePrivate(s.Sender, s.author, *answer, s.private, s.confirmation))
	}
	return mails
}

// TellAdmin queues a private mail to the admin, and returns its ID in the outbox.
func (s *Step) TellAdmin(text notice.Notice) int {
	s.Tx.Queue(s.composePrivate(0, s.p.Config.Admin.Address, text, thread{}, store.Purpose{}), 0)
	return s.Tx.LastWritten()
}

func (s *Step) composePrivate(player game.PlayerID, to string, text notice.Notice, under thread, purpose store.Purpose) compose.Mail {
	token, needed := s.mint(player, purpose, &text)
	mail := s.compose(to, text, under)
	mail.Private = true
	if needed && htmlmail.Suits(text) { // only mail that awaits a reply is worth the cost of a page
		if page, err := htmlmail.Page(text, mail.From, mail.Subject); err == nil {
			mail.HTML = page
		} else {
			s.p.Log.Error("sent a mail without its HTML part", "error", err)
		}
	}
	if needed {
		token.Letter = mail.MessageID
		s.Tx.SaveToken(token)
	}
	return mail
}

// compose fixes a mail's Message-ID, so that a second sending is the same mail.
func (s *Step) compose(to string, text notice.Notice, under thread, footer ...string) compose.Mail {
	bot := s.p.Config.Bot.Address
	return compose.Mail{
		From:       bot,
		To:         strings.Fields(to),
		Subject:    "[auto] " + words.Plain(text.Subject),
		Body:       text.Text(bot, footer...),
		MessageID:  s.messageID(s.p.Nonce()),
		InReplyTo:  under.parent,
		References: under.references,
		Date:       s.queued,
	}
}
