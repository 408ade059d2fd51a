package pipeline

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"croupier/internal/mail/parse"
	"croupier/internal/store"
)

// An Arrival is a mail as it reaches the bot.
type Arrival struct {
	Raw []byte
	// Truncated says that Raw is only the start of a mail too large to fetch.
	Truncated bool
	At        time.Time      // the receiving server's stamp (T3)
	Now       time.Time      // when it is read, if that is later (T5)
	Position  store.Position // in the IMAP mailbox; zero for mail from a file
}

// A Receipt says what became of a mail.
type Receipt struct {
	Number int // 0 if it was not kept: a duplicate, or older than the game
	Author string
	Fate   store.Fate
	Reason string
}

// Receive judges one mail, once. It fails only if the database does, and then
// nothing has happened. A mail that the bot cannot judge is set aside.
func (p *Pipeline) Receive(arrival Arrival) (Receipt, error) {
	in := &incoming{p: p, Arrival: arrival, Letter: p.Read(arrival.Raw)}
	if in.Truncated && in.Unreadable == "" {
		in.Unreadable = "it is too large"
	}
	return p.take(in)
}

// Ingest is Receive for a mail from a file. It arrives at the time given, else at
// its top Received stamp, else now.
func (p *Pipeline) Ingest(raw []byte, at, now time.Time) (Receipt, error) {
	in := &incoming{p: p, Arrival: Arrival{Raw: raw}, Letter: p.Read(raw), fromShell: true}
	if in.At = cmp.Or(at, in.Received); in.At.IsZero() {
		in.At, in.undated = now, true
	}
	if p.Config.Online() {
		in.Now = now
	}
	return p.take(in)
}

func (p *Pipeline) take(in *incoming) (Receipt, error) {
	err := p.Store.Update(in.receive)
	var failure *store.Failure
	if err != nil && !errors.As(err, &failure) {
		p.Log.Error("could not judge a mail", "message_id", in.MessageID, "error", err)
		in.Unreadable = "the bot met a fault of its own in judging it"
		in.fault = err
		err = p.Store.Update(in.receive)
	}
	return in.receipt, err
}

// An incoming is a mail on its way through the pipeline.
type incoming struct {
	Arrival
	parse.Letter
	p         *Pipeline
	fromShell bool
	retries   int // the number of the mail, set aside, that this is again
	undated   bool
	fault     error // what spoilt the first attempt at it
	receipt   Receipt
}

// key is what makes two mails one.
func (in *incoming) key() string {
	if in.MessageID != "" {
		return in.MessageID
	}
	return fmt.Sprintf("sha256:%x", sha256.Sum256(in.Raw))
}

func (in *incoming) receive(tx *store.Tx) (err error) {
	defer func() {
		if panicked := recover(); panicked != nil {
			err = fmt.Errorf("panic: %v", panicked)
		}
	}()
	if in.Position != (store.Position{}) {
		tx.Progress.Position = in.Position
	}
	in.receipt = Receipt{Author: in.Author, Fate: store.Ignored, Reason: in.stale(tx)}
	if in.receipt.Reason != "" {
		return nil
	}
	if in.fromShell {
		in.At = in.p.shellTime(tx.Progress, in.At)
	} else if !in.Now.IsZero() && in.At.After(in.Now) {
		// A server's wild clock must not expire everything, nor may ours make a mail stale.
		in.At = later(in.Now, tx.Progress.Created)
	}
	if err := in.p.fireDeadlines(tx, in.At, in.Now); err != nil {
		return err
	}
	s := in.p.sit(tx, in.At, in.Now)
	s.Mail = tx.NextMail()
	in.receipt.Number = s.Mail
	if in.receipt.Fate, in.receipt.Reason, err = in.judge(s); err != nil {
		return err
	}
	tx.SaveMail(store.Mail{
		Number: s.Mail, MessageID: in.key(), OnList: in.OnList, At: s.Wall(), Author: in.Author,
		Subject: in.Subject, Fate: in.receipt.Fate, Reason: in.receipt.Reason, Raw: in.Raw,
	})
	return nil
}

// stale says why a mail is no news, if it is none.
func (in *incoming) stale(tx *store.Tx) string {
	// Moving a mailbox can renew its dates, but not the stamps inside its mail.
	const skew = time.Hour
	moved := in.Position != (store.Position{}) && !in.Received.IsZero() && in.Received.Add(skew).Before(tx.Progress.Created)
	if moved || !in.undated && in.At.Before(tx.Progress.Created) {
		return "it arrived before the game was created"
	}
	// A direct copy that did nothing must not suppress the list's copy.
	for _, seen := range tx.Copies(in.key()) {
		switch {
		case seen.Number == in.retries, seen.Fate == store.Awaited && in.OnList:
			tx.SetFate(seen.Number, store.Dropped)
		case in.retries != 0 && seen.Fate == store.Dropped: // an earlier try
		case seen.OnList || !in.OnList || seen.Fate == store.Acted:
			return "its Message-ID has been read before"
		}
	}
	return ""
}

func (in *incoming) judge(s *sitting) (store.Fate, string, error) {
	in.trackOurMail(s)
	exposed := in.killExposedTokens(s)
	if in.OtherList != "" {
		return store.Ignored, in.Ignored, in.redirect(s)
	}
	if reason := in.ignored(); reason == directCopy && in.mightAct(s) {
		return store.Awaited, reason, nil
	} else if reason != "" {
		return store.Ignored, reason, nil
	}
	if in.OnList && !in.p.Proof.Passage(in.Raw) {
		return store.Aside, "it lacks the list's own signature", nil
	}
	player, registered := s.PlayerAt(in.Author)
	if !registered {
		return store.Ignored, stranger, in.greetStranger(s)
	}
	in.seat(s, player)
	if in.Unreadable != "" {
		return store.Aside, errors.Join(errors.New(in.Unreadable), in.fault).Error(), in.apologise(s)
	}
	head := s.Head()
	err := in.hear(s, exposed)
	if s.Head() == head {
		return store.Read, "", err
	}
	return store.Acted, "", err
}

const (
	stranger   = "its author is not a registered player"
	directCopy = "it is a direct copy of a list post, and the list's copy counts"
)

// mightAct reports whether a mail holds a sentence for the bot, whatever the game makes of it.
func (in *incoming) mightAct(s *sitting) bool {
	author, _ := s.PlayerAt(in.Author)
	reading := in.p.Judge.Read(s.State, in.Prose, author.ID)
	return len(reading.Actions)+len(reading.Misses) > 0 || reading.ToPublicForum
}

// ignored says why a mail must never act or be answered, if it must not.
func (in *incoming) ignored() string {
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
