package pipeline

import (
	"fmt"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/store"
)

// Rehear judges again a mail that was set aside. It acts at the game's present time.
func (p *Pipeline) Rehear(number int, now time.Time) (Receipt, error) {
	var mail store.Mail
	err := p.Store.View(func(tx *store.Tx) error {
		if mail, _ = tx.Mail(number); mail.Fate != store.Aside {
			return fmt.Errorf("mail %d is not set aside", number)
		}
		return nil
	})
	if err != nil {
		return Receipt{}, err
	}
	arrival := Arrival{Raw: mail.Raw, At: mail.At, Now: now}
	return p.take(&incoming{p: p, Arrival: arrival, Letter: p.Read(mail.Raw), retries: number})
}

// TellAdmin queues a private mail to the admin, and returns its ID in the outbox.
func (p *Pipeline) TellAdmin(tx *store.Tx, text notice.Notice, now time.Time) int {
	s := p.sit(tx, tx.Progress.Reached, now)
	tx.Queue(s.privately(0, p.Config.Admin.Address, text, thread{}, store.Purpose{}), 0)
	return tx.LastWritten()
}

// ActAsBot runs work as an act of the bot's own, at the game's present time, and
// queues its notices.
func (p *Pipeline) ActAsBot(now time.Time, work func(*store.Tx, *game.Act) error) error {
	return p.Store.Update(func(tx *store.Tx) error {
		s := p.sit(tx, tx.Progress.Reached, now)
		if err := work(tx, s.Act); err != nil {
			return err
		}
		_, err := s.adjourn()
		return err
	})
}
