package pipeline

import (
	"slices"
	"time"

	"croupier/internal/game"
	"croupier/internal/store"
)

// This file deals with a post that reached the bot directly and not through the list.
// Exchange and Gmail keep only the first copy of a Message-ID, and Mailman may skip a
// subscriber who is in Cc. The direct copy never acts: it does not show that the list got it.

// listCopyWithin is how long the list has to deliver its copy before the author is told.
const listCopyWithin = 15 * time.Minute

// overdue replaces directCopy as the reason of an awaited mail, so that its author is told once.
const overdue = "it is a direct copy of a list post, and the list's copy is overdue"

// passTime fires the deadlines up to a time by which all mail has been read, and
// tells the authors whose posts have not come through the list.
func (s *Step) passTime(upTo time.Time) error {
	if err := s.fireDeadlines(upTo); err != nil {
		return err
	}
	for _, mail := range s.Tx.AwaitedFor(directCopy, upTo.Add(-listCopyWithin)) {
		s.Tx.SetReason(mail.Number, overdue)
		if err := s.noteNoListCopy(mail.Number); err != nil {
			return err
		}
	}
	return nil
}

func (s *Step) noteNoListCopy(number int) error {
	s.beginAct(s.Tx.Progress.Reached, s.in.Now)
	mail, _ := s.Tx.Mail(number)
	player, registered := s.PlayerAt(mail.Author)
	if !registered {
		return nil
	}
	spent := s.Tx.Spend(mail.Author, "no list copy", s.queued)
	if spent > notesADay {
		return nil
	}
	letter := s.p.Read(mail.Raw)
	s.Mail, s.author, s.private = number, mail.Author, thread{letter.MessageID, letter.References}
	b := s.Answer("Your post did not reach the bot through the list")
	b.Say("Nothing in your mail of %s was done. It came to the bot directly, as a reply to all does, but only "+
		"the list's copy counts (M1), and that has not come. Some mailboxes drop a second copy of a mail, "+
		"so this can happen even though other players got yours.", game.UTC(mail.At))
	b.Say("Unless the bot has posted their result by now, send your actions again in a new mail to %s alone, "+
		"with the bot in neither To nor Cc.", s.List)
	const most = 10
	if actions := s.p.Judge.Read(s.State, letter.Prose, player.ID).Actions; len(actions) <= most {
		for _, action := range actions {
			b.Send(action.Source)
		}
	}
	if spent == notesADay {
		b.Say(lastAnswer)
	}
	return s.endAct()
}

// mayBeResent reports whether a post comes after its author was told to send it again,
// and after another post of eirs has acted. To act on it could be to act twice.
func (s *Step) mayBeResent(author game.Player) bool {
	direct := s.in.direct
	return direct.Reason == overdue && slices.ContainsFunc(s.Tx.PostsAfter(direct.Number), func(later store.Mail) bool {
		return slices.Contains(author.Addresses, later.Author)
	})
}

func (s *Step) noteLateCopy(author game.Player) error {
	s.setSender(author)
	s.Answer("Your post came through the list late").Say("Your mail of %s has only now come through the list. "+
		"You were asked to send it again, and have posted since, so nothing in it was done. "+
		"If it holds an action that you still want, post that again.", game.UTC(s.in.direct.At))
	return s.endAct()
}
