package pipeline

import (
	"time"

	"croupier/internal/mail/compose"
	"croupier/internal/store"
)

// A Vet decides whether a step of a replay stands, from the list posts that it
// would send. An error undoes the step.
type Vet func(posts []compose.Mail) error

// Replay is Receive for a restored game: the mail's results stand only if vet
// allows, and nothing is sent, as the lost game has sent it all.
func (p *Pipeline) Replay(arrival Arrival, vet Vet) error {
	in := &incoming{p: p, Arrival: arrival, Letter: p.Read(arrival.Raw)}
	return p.vetted(vet, in.receive)
}

// ReplayDeadline does the same for the next deadline, if it is due by a time.
func (p *Pipeline) ReplayDeadline(upTo, now time.Time, vet Vet) (fired bool, err error) {
	err = p.vetted(vet, func(tx *store.Tx) (err error) {
		fired, err = p.fireNext(tx, later(upTo, tx.Progress.Reached), now)
		return err
	})
	return fired, err
}

func (p *Pipeline) vetted(vet Vet, step func(*store.Tx) error) error {
	return p.Store.Update(func(tx *store.Tx) error {
		last := tx.LastWritten()
		if err := step(tx); err != nil {
			return err
		}
		var posts []compose.Mail
		for _, mail := range tx.WrittenAfter(last) {
			tx.Move(mail.ID, store.Abandoned, mail.Date, "it was sent before the restore")
			if !mail.Private {
				posts = append(posts, mail.Mail)
			}
		}
		return vet(posts)
	})
}

// Shelve passes over a mail without judging it. If it might have done something,
// it is set aside for the admin under a reason.
func (p *Pipeline) Shelve(arrival Arrival, reason string) (shelved store.Mail, err error) {
	in := &incoming{p: p, Arrival: arrival, Letter: p.Read(arrival.Raw)}
	err = p.Store.Update(func(tx *store.Tx) error {
		if in.Position != (store.Position{}) {
			tx.Progress.Position = in.Position
		}
		s := p.sit(tx, tx.Progress.Reached, tx.Progress.Reached)
		in.trackOurMail(s)
		if in.stale(tx) != "" || in.ignored() != "" || in.OnList && !in.mightAct(s) {
			return nil
		}
		shelved = store.Mail{
			Number: tx.NextMail(), MessageID: in.key(), OnList: in.OnList, At: in.At, Author: in.Author,
			Subject: in.Subject, Fate: store.Aside, Reason: reason, Raw: in.Raw,
		}
		tx.SaveMail(shelved)
		return nil
	})
	return shelved, err
}
