package pipeline

import (
	"time"

	"github.com/samber/lo"

	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/store"
)

// This file decides what becomes of a mail.

// Reasons for ignoring a mail.
const (
	stranger   = "its author is not a registered player"
	directCopy = "it is a direct copy of a list post, and the list's copy counts"
)

// receive fires the deadlines that fell before a mail, then judges and records it.
func (s *Step) receive() (err error) {
	in, result := s.in, &s.result
	if result.Disposition, result.Reason = store.Ignored, s.whyStale(); result.Reason != "" {
		return nil
	}
	at := in.At
	if in.FromFile || in.Ahead {
		at = s.shellTime()
	} else if !in.Now.IsZero() && at.After(in.Now) {
		// A server's wild clock must not expire everything, nor may ours make a mail stale.
		at = lo.Latest(in.Now, s.Tx.Progress.Created)
	}
	// Anyone can write a stamp, so only a player's mail moves the game's time.
	reached := s.Tx.Progress.Reached
	if _, registered := s.Tx.State.PlayerAt(in.Author); registered && in.ignored() == "" && !in.Unsigned {
		if err := s.fireDeadlines(at); err != nil {
			return err
		}
		reached = at
	}
	s.beginAct(reached, in.Now)
	s.p.watch.Take(in.hash)
	defer s.p.watch.Release()
	s.Mail = s.Tx.NextMail()
	result.Number = s.Mail
	if result.Disposition, result.Reason, err = s.dispose(); err == nil {
		s.saveMail(lo.Latest(s.Wall(), at.Truncate(time.Second)))
	}
	return err
}

func (s *Step) skip() {
	s.beginAct(s.Tx.Progress.Reached, s.Tx.Progress.Reached)
	s.trackOurMail()
	if s.whyStale() != "" || s.in.ignored() != "" {
		return
	}
	if !s.in.OnList || s.mightAct() {
		s.result = Result{Number: s.Tx.NextMail(), Disposition: store.Aside, Reason: s.in.Fault}
		s.saveMail(s.in.At)
	}
}

func (s *Step) saveMail(at time.Time) {
	s.Tx.SaveMail(store.Mail{
		Number: s.result.Number, MessageID: s.in.filedAs(), Hashes: s.in.hashes(), OnList: s.in.OnList, At: at, Author: s.in.Author,
		Subject: s.in.Subject, Disposition: s.result.Disposition, Reason: s.result.Reason, Raw: s.bytesToKeep(),
	})
}

// whyStale says why a mail is too old or a duplicate, or returns "".
func (s *Step) whyStale() string {
	in, created := s.in, s.Tx.Progress.Created
	// Moving a mailbox can renew its dates, but not the stamps inside its mail.
	const skew = time.Hour
	stampedEarlier := !in.Received.IsZero() && in.Received.Add(skew).Before(created)
	moved := stampedEarlier && in.Position != (store.Position{})
	arrivedEarlier := !in.Undated && in.At.Before(created)
	if arrivedEarlier || moved {
		return "it arrived before the game was created"
	}
	if s.readBefore() {
		return "its Message-ID has been read before"
	}
	return ""
}

// dispose judges a mail if it is a player's, and otherwise says why not.
func (s *Step) dispose() (_ store.Disposition, reason string, _ error) {
	in := s.in
	s.trackOurMail()
	exposed := s.killExposedTokens()
	player, registered := s.PlayerAt(in.Author)
	switch ignored := in.ignored(); {
	case in.Fault != "":
		const why = "the bot met a fault of its own in judging it"
		if ignored != "" || in.Unsigned || !registered {
			return store.Aside, why + "\n" + in.Fault, nil
		}
		return store.Aside, why + "\n" + in.Fault, s.noteUnreadable(player, why)
	case in.LongHeader && !in.Machine && in.Bounce == nil:
		why := mimepart.ErrLongHeader.Error()
		if !registered || in.Ignored != "" {
			return store.Aside, why, nil
		}
		return store.Aside, why, s.noteUnreadable(player, why)
	case s.isDisputed():
		return s.disputed()
	case in.OtherList != "":
		return store.Ignored, in.Ignored, s.noteOtherList()
	case ignored == directCopy && s.mightAct():
		return store.Awaited, ignored, nil
	case ignored != "":
		return store.Ignored, ignored, nil
	case in.Unsigned:
		return store.Aside, "it lacks the list's own signature", nil
	case !registered:
		return store.Ignored, stranger, s.noteStranger()
	case in.Unreadable != "":
		return store.Aside, in.Unreadable, s.noteUnreadable(player, in.Unreadable)
	case in.reusesID && s.mightAct():
		const why = "an earlier mail from the same address has acted under its Message-ID"
		return store.Aside, why, s.noteUnreadable(player, why)
	case s.mayBeResent(player):
		return store.Read, "it came late, and its author may have sent it again", s.noteLateCopy(player)
	}
	head := s.Head()
	s.setSender(player)
	err := s.runActions(exposed)
	return s.dispositionSince(head), "", err
}

func (s *Step) dispositionSince(head int) store.Disposition {
	if s.Head() > head {
		return store.Acted
	}
	return store.Read
}

// mightAct reports whether a mail holds a sentence for the bot, whatever the game makes of it.
func (s *Step) mightAct() bool {
	author, _ := s.PlayerAt(s.in.Author)
	reading := s.p.Judge.Read(s.State, s.in.Prose, author.ID)
	return len(reading.Actions)+len(reading.Misses) > 0 || reading.ToPublicForum
}

// ignored says why a mail must never act or be answered, or returns "".
func (in *Input) ignored() string {
	switch {
	case in.Ignored != "":
		return in.Ignored
	case in.Author == "":
		return "it has no author"
	case in.AlsoToList && !in.OnList:
		return directCopy
	}
	return ""
}
