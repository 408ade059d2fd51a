// Package imap reads the bot's mailbox over IMAP, in order of arrival.
// It opens the mailbox read-only, so it can neither delete nor flag a mail.
package imap

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"croupier/internal/mail/login"
)

// Position is a place in the mailbox. A UID means something only under its UIDVALIDITY.
type Position struct{ Validity, UID uint32 }

// Message is one mail, as the server holds it.
type Message struct {
	Position
	// At is the server's stamp of arrival.
	At time.Time
	// Raw is the mail, or only its beginning if Truncated.
	Raw       []byte
	Truncated bool
}

// Options say what to read.
type Options struct {
	Mailbox string
	// MaxSize is the most that is fetched of one mail.
	MaxSize int64
	// Since spares fetching years of old mail. IMAP searches by the day, so some earlier mail still comes.
	Since time.Time
}

// Inbox is a mailbox, used from one goroutine. After an error it connects afresh.
type Inbox struct {
	account *login.Account
	options Options
	newMail chan struct{} // the server has announced mail

	client   *imapclient.Client // nil between connections
	validity uint32
	next     uint32
	canIdle  bool
	// idleRefused outlives the connection: this server offers IDLE but will not do it.
	idleRefused bool
}

// New returns an Inbox that connects when it first has to.
func New(a *login.Account, options Options) *Inbox {
	return &Inbox{account: a, options: options, newMail: make(chan struct{}, 1)}
}

// End connects anew and returns the position of the last mail that has arrived.
func (in *Inbox) End(ctx context.Context) (Position, error) {
	in.Close()
	if err := in.connect(ctx); err != nil {
		return Position{}, err
	}
	return Position{in.validity, max(in.next, 1) - 1}, nil
}

func (in *Inbox) connect(ctx context.Context) (err error) {
	if in.client != nil {
		return nil
	}
	in.client, err = in.account.IMAP(ctx, &imapclient.UnilateralDataHandler{Mailbox: in.onMailboxUpdate})
	if err != nil {
		return err
	}
	return in.exchange(ctx, in.account.Patience, func() error {
		caps, err := in.client.Capability().Wait()
		if err != nil {
			return err
		}
		mailbox, err := in.client.Select(in.options.Mailbox, &imap.SelectOptions{ReadOnly: true}).Wait()
		if err != nil {
			return fmt.Errorf("open the mailbox %q (imap.mailbox): %w", in.options.Mailbox, err)
		}
		in.validity, in.next, in.canIdle = mailbox.UIDValidity, uint32(mailbox.UIDNext), caps.Has(imap.CapIdle)
		return nil
	})
}

func (in *Inbox) onMailboxUpdate(change *imapclient.UnilateralDataMailbox) {
	if change.NumMessages == nil {
		return
	}
	select {
	case in.newMail <- struct{}{}:
	default:
	}
}

// exchange drops the connection if the commands fail or outlast the limit.
func (in *Inbox) exchange(ctx context.Context, limit time.Duration, commands func() error) error {
	err := login.Guard(ctx, limit, in.client, commands)
	if err != nil {
		_ = in.client.Close()
		in.client = nil
	}
	return err
}

// Drain gives handle every mail after the position, oldest first. If it returns
// nil, that includes all that had arrived when it was called. If the server has
// renumbered the mailbox it starts over, and the caller must know a mail again
// by its Message-ID.
func (in *Inbox) Drain(ctx context.Context, after Position, handle func(Message) error) error {
	uids, err := in.unread(ctx, after)
	if err != nil {
		return err
	}
	for page := range slices.Chunk(uids, batchMails) {
		if err := in.read(ctx, page, handle); err != nil {
			return err
		}
	}
	return nil
}

func (in *Inbox) unread(ctx context.Context, after Position) (uids []imap.UID, err error) {
	if err := in.connect(ctx); err != nil {
		return nil, err
	}
	if after.Validity != in.validity {
		after.UID = 0
	}
	var since time.Time
	if after.UID == 0 && !in.options.Since.IsZero() {
		since = in.options.Since.AddDate(0, 0, -2) // whatever the server's time zone
	}
	err = in.exchange(ctx, in.account.Patience, func() error {
		// Some servers show a session its new mail only after a NOOP.
		if err := in.client.Noop().Wait(); err != nil {
			return err
		}
		select {
		case <-in.newMail: // the search finds whatever has been announced so far
		default:
		}
		return nil
	})
	if err == nil {
		uids, err = in.search(ctx, imap.UID(after.UID+1), since)
	}
	if err != nil {
		return nil, fmt.Errorf("look for new mail: %w", err)
	}
	return uids, nil
}

// search returns the UIDs from first upwards, in order. A server with MESSAGELIMIT (RFC 9738)
// answers for only the newest mail, so this asks again about whatever lies below each answer.
func (in *Inbox) search(ctx context.Context, first imap.UID, since time.Time) (uids []imap.UID, err error) {
	for span := (imap.UIDRange{Start: first}); ; span.Stop = uids[0] - 1 {
		var found *imap.SearchData
		err := in.exchange(ctx, in.account.Patience, func() (err error) {
			found, err = in.client.UIDSearch(&imap.SearchCriteria{UID: []imap.UIDSet{{span}}, Since: since}, nil).Wait()
			return err
		})
		if err != nil {
			return nil, err
		}
		// "n:*" matches the last mail even when its UID is below n.
		older := slices.DeleteFunc(found.AllUIDs(), func(uid imap.UID) bool { return uid < first || span.Stop != 0 && uid > span.Stop })
		slices.Sort(older)
		if uids = append(older, uids...); len(older) == 0 || uids[0] == first {
			return uids, nil
		}
	}
}

// Wait returns when the server announces mail, wake fires, or the poll interval
// has passed. IDLE can die in silence; ending it at each poll finds that out.
func (in *Inbox) Wait(ctx context.Context, poll time.Duration, wake <-chan struct{}) error {
	if in.client == nil {
		return nil
	}
	pause := func() {
		select {
		case <-in.newMail:
		case <-wake:
		case <-time.After(poll):
		case <-in.client.Closed():
		case <-ctx.Done():
		}
	}
	if !in.canIdle || in.idleRefused || len(in.newMail) > 0 {
		pause()
		return ctx.Err()
	}
	var idle *imapclient.IdleCommand
	err := in.exchange(ctx, in.account.Patience, func() (err error) {
		idle, err = in.client.Idle()
		return err
	})
	if reply, refused := errors.AsType[*imap.Error](err); refused && reply.Type != imap.StatusResponseTypeBye {
		in.idleRefused = true
	}
	if err == nil {
		pause()
		err = in.exchange(ctx, in.account.Patience, func() error {
			if err := idle.Close(); err != nil {
				return err
			}
			return idle.Wait()
		})
	}
	if err != nil {
		return fmt.Errorf("wait for mail: %w", err)
	}
	return ctx.Err()
}

// Close logs out if a connection is open. The Inbox can be used again.
func (in *Inbox) Close() {
	if in.client == nil {
		return
	}
	_ = login.Guard(context.Background(), time.Second, in.client, func() error { return in.client.Logout().Wait() })
	_ = in.client.Close()
	in.client = nil
}
