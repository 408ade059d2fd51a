package pipeline

import (
	"cmp"

	"croupier/internal/store"
)

// trackOurMail notes a post that has come back from the list, or a mail that bounced.
func (in *incoming) trackOurMail(s *sitting) {
	if in.Own && in.OnList {
		if post, ours := s.tx.Written(in.MessageID); ours && !post.Private {
			s.tx.Move(post.ID, store.Returned, s.queued, "")
		}
	}
	if in.Bounce == nil {
		return
	}
	mail, ours := s.tx.Written(in.Bounce.MessageID)
	if !ours && in.Bounce.Held {
		mail, ours = s.tx.SentPost(in.Bounce.Subject) // a hold notice gives no more
	}
	if ours && mail.Stage == store.Sent {
		s.tx.Move(mail.ID, store.Bounced, s.queued, cmp.Or(in.Bounce.Reason, "it bounced"))
	}
}
