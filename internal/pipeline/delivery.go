package pipeline

import (
	"cmp"

	"croupier/internal/store"
)

// trackOurMail notes a post that has come back from the list, or a mail that bounced.
func (s *Step) trackOurMail() {
	if s.in.Own && s.in.OnList {
		if post, ours := s.Tx.Written(s.in.MessageID); ours && !post.Private {
			s.Tx.Move(post.ID, store.Returned, s.queued, "")
		}
	}
	if s.in.Bounce == nil {
		return
	}
	mail, ours := s.Tx.Written(s.in.Bounce.MessageID)
	if !ours && s.in.Bounce.Held {
		mail, ours = s.Tx.SentPost(s.in.Bounce.Subject) // Mailman's hold notice gives only the subject
	}
	if ours && mail.Stage == store.Sent {
		s.Tx.Move(mail.ID, store.Bounced, s.queued, cmp.Or(s.in.Bounce.Reason, "it bounced"))
	}
}
