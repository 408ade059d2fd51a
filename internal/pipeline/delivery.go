package pipeline

import (
	"cmp"
	"fmt"
	"time"

	"croupier/internal/mail/parse"
	"croupier/internal/store"
)

// trackOurMail notes a post that has come back from the list, or a mail that bounced.
func (s *Step) trackOurMail() {
	if s.in.Own && s.in.OnList {
		s.trackReturnedPost()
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

func (s *Step) trackReturnedPost() {
	post, ours := s.Tx.Written(s.in.MessageID)
	if !ours {
		post, ours = s.Tx.Written(parse.SubmittedID(s.in.Raw))
		if expected := post.Stage != store.Returned && !s.p.Config.List.HidesOwnPosts; ours && !post.Private && expected {
			s.Tx.KnownAs(post.ID, s.in.MessageID) // which is the id that replies will name
		}
	}
	if ours && !post.Private {
		s.Tx.Move(post.ID, store.Returned, s.queued, "")
	}
}

// keyWithin is how long after its arrival a post may hold up the mailbox while DNS is down.
const keyWithin = time.Hour

// checkPassage looks for the list's signature on a post, if the admin requires it.
func (p *Pipeline) checkPassage(in *Input) {
	if !in.OnList {
		return
	}
	signed, err := p.Proof.Passage(in.Raw)
	in.Unsigned = !signed
	if err != nil && in.Now.Sub(in.At) < keyWithin {
		in.Wait = fmt.Errorf("check the list's signature: %w", err)
	}
}
