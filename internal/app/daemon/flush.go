package daemon

import (
	"context"
	"errors"
	"fmt"
	"time"

	"croupier/internal/mail/smtp"
	"croupier/internal/store"
)

const (
	// grace is how long a stop waits for a mail in flight, which would otherwise go twice.
	grace = 5 * time.Second
	// A mail that the server puts off waits firstRetry, then twice as long each time.
	firstRetry = time.Second
	lastRetry  = 15 * time.Minute
)

// Flush sends every mail that is due, and list posts in their order. It puts off or
// sets aside a mail that the server rejects. An error is never one mail's fault,
// and leaves the outbox as it is.
func (d *Daemon) Flush(ctx context.Context) error {
	if d.config.Shadow {
		return nil
	}
	for {
		d.sending.expect(gameStep)
		if err := d.record(); err != nil {
			return err
		}
		due, err := d.Game.Store.Due(d.now())
		if err != nil {
			return fmt.Errorf("read the outbox: %w", err)
		}
		if len(due) == 0 {
			return nil
		}
		if err := d.sendInTurn(ctx, due); err != nil {
			return err
		}
	}
}

// sendInTurn stops at a rejection, after which the outbox decides afresh what is due.
func (d *Daemon) sendInTurn(ctx context.Context, due []store.Outgoing) error {
	sendCtx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })()
	for _, mail := range due {
		if err := ctx.Err(); err != nil {
			return err
		}
		d.sending.expect(serverStep)
		if err := d.sender.Connect(ctx); err != nil {
			return err
		}
		err := d.sender.Send(sendCtx, mail.Mail)
		d.sending.expect(gameStep)
		d.lastSend = time.Now()
		if rejection, ok := errors.AsType[*smtp.Rejection](err); ok {
			return d.reject(mail, rejection)
		} else if err != nil {
			return err
		}
		d.log.Info("sent", "outbox", mail.ID, "private", mail.Private)
		d.unrecorded = mail.ID
		if err := d.record(); err != nil {
			return err
		}
	}
	return nil
}

// record marks the last mail as sent. Nothing else goes out until it has, so a
// full disk cannot make the bot repeat itself.
func (d *Daemon) record() error {
	if d.unrecorded == 0 {
		return nil
	}
	if err := d.Game.Store.MarkSent(d.unrecorded, d.now()); err != nil {
		return fmt.Errorf("mark a mail as sent: %w", err)
	}
	d.unrecorded = 0
	return nil
}

func (d *Daemon) reject(mail store.Outgoing, why *smtp.Rejection) error {
	if why.Permanent {
		d.log.Error("set aside", "outbox", mail.ID, "error", why)
		return d.Game.Store.SetAside(mail.ID, why.Error())
	}
	wait := min(firstRetry<<min(mail.Attempts, 20), lastRetry)
	d.log.Warn("put off", "outbox", mail.ID, "for", wait, "error", why)
	return d.Game.Store.Defer(mail.ID, d.now().Add(wait), why.Error())
}
