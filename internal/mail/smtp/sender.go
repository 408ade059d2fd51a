// Package smtp hands mail to the SMTP server over one reused connection, and
// says whose fault a failure is.
package smtp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/emersion/go-smtp"

	"croupier/internal/mail/compose"
	"croupier/internal/mail/login"
	"croupier/internal/words"
)

// Rejection is a failure of one mail; others may still go. Any other error from
// Send is the server's or the account's, and says nothing against the mail.
type Rejection struct {
	// Permanent means that sending it again would not help.
	Permanent bool
	Err       error
}

func (r *Rejection) Error() string { return r.Err.Error() }
func (r *Rejection) Unwrap() error { return r.Err }

// Sender sends one mail at a time, from one goroutine.
type Sender struct {
	account *login.Account
	client  *smtp.Client // nil between connections
	// unanswered counts, by Message-ID, the sendings that the server never answered.
	unanswered map[string]int
}

const (
	// dataPatience times the account's Patience is how long the server may take to file a mail:
	// the ten minutes of RFC 5321, section 4.5.3.2.6. To give up sooner would send it twice.
	dataPatience = 20
	// maxUnanswered bounds the copies that a server which files mail in silence can cause.
	maxUnanswered = 5
)

var errUnanswered = errors.New("the server did not say whether it took the mail")

// New returns a Sender that connects when it first has to.
func New(a *login.Account) *Sender { return &Sender{account: a, unanswered: map[string]int{}} }

// Connect logs in, unless a connection is open.
func (s *Sender) Connect(ctx context.Context) (err error) {
	if s.client == nil {
		s.client, err = s.account.SMTP(ctx)
	}
	return err
}

// Send returns nil once the server has accepted the mail for every recipient.
func (s *Sender) Send(ctx context.Context, m compose.Mail) error {
	raw, err := m.Bytes()
	if err != nil {
		return &Rejection{Permanent: true, Err: err}
	}
	err = s.SendRaw(ctx, m.From, m.To, raw)
	if errors.Is(err, errUnanswered) {
		if s.unanswered[m.MessageID]++; s.unanswered[m.MessageID] < maxUnanswered {
			return err
		}
		err = &Rejection{Permanent: true, Err: fmt.Errorf("it was sent %d times, and may have been delivered: %w", maxUnanswered, err)}
	} else if err != nil {
		return err
	}
	delete(s.unanswered, m.MessageID)
	return err
}

// SendRaw is Send for a message that is already written.
func (s *Sender) SendRaw(ctx context.Context, from string, to []string, raw []byte) error {
	if err := s.begin(ctx, from, to); err != nil {
		return err
	}
	err := s.transmit(ctx, to, raw)
	if err != nil {
		s.Close()
	}
	if _, replied := errors.AsType[*smtp.SMTPError](err); err != nil && !replied && ctx.Err() == nil {
		// This mail may be what broke the connection, so it must not hold up the others.
		return &Rejection{Err: fmt.Errorf("the connection broke while sending: %w", err)}
	}
	return err
}

// Try asks whether the server would take a mail between these addresses, and sends none.
func (s *Sender) Try(ctx context.Context, from, to string) error {
	if err := s.begin(ctx, from, []string{to}); err != nil {
		return err
	}
	defer s.Close()
	if err := login.Guard(ctx, s.account.Patience, s.client, func() error { return s.client.Rcpt(to, nil) }); err != nil {
		return fmt.Errorf("the SMTP server takes no mail for %s (%w); check the address, and that the bot may relay", to, err)
	}
	return nil
}

// begin opens a transaction. The server may have dropped an idle connection, so
// a failure on an old one is tried again on a new one.
func (s *Sender) begin(ctx context.Context, from string, to []string) error {
	reused := s.client != nil
	if err := s.Connect(ctx); err != nil {
		return err
	}
	options := &smtp.MailOptions{UTF8: !words.IsASCII(from + strings.Join(to, ""))}
	if supported, _ := s.client.Extension("SMTPUTF8"); options.UTF8 && !supported {
		return &Rejection{Permanent: true, Err: errors.New("the server takes only ASCII addresses")}
	}
	err := login.Guard(ctx, s.account.Patience, s.client, func() error { return s.client.Mail(from, options) })
	if err == nil {
		return nil
	}
	_ = s.client.Close()
	s.client = nil
	if reused && ctx.Err() == nil {
		return s.begin(ctx, from, to)
	}
	return fmt.Errorf("the SMTP server takes no mail from %s: %w", from, err)
}

// transmit sends to whoever the server accepts, unless a recipient may be accepted later.
func (s *Sender) transmit(ctx context.Context, to []string, raw []byte) error {
	var refused []error
	for _, address := range to {
		err := login.Guard(ctx, 4*s.account.Patience, s.client, func() error { return s.client.Rcpt(address, nil) })
		if err == nil {
			continue
		}
		err = asRejection(fmt.Errorf("to %s: %w", address, err), beforeData)
		if rejection, ok := errors.AsType[*Rejection](err); !ok || !rejection.Permanent {
			return err
		}
		refused = append(refused, err)
	}
	if len(refused) < len(to) {
		if err := s.data(ctx, raw); err != nil {
			return asRejection(err, afterData)
		}
	}
	if len(refused) > 0 {
		return &Rejection{Permanent: true, Err: errors.Join(refused...)}
	}
	return nil
}

func (s *Sender) data(ctx context.Context, raw []byte) error {
	var body io.WriteCloser
	err := login.Guard(ctx, 4*s.account.Patience, s.client, func() (err error) {
		if body, err = s.client.Data(); err == nil {
			_, err = body.Write(raw)
		}
		return err
	})
	if err != nil {
		return err
	}
	err = login.Guard(ctx, dataPatience*s.account.Patience, s.client, body.Close)
	if _, replied := errors.AsType[*smtp.SMTPError](err); err != nil && !replied {
		return fmt.Errorf("%w: %w", errUnanswered, err)
	}
	return err
}

// Close says goodbye if a connection is open. The Sender can be used again.
func (s *Sender) Close() {
	if s.client == nil {
		return
	}
	_ = login.Guard(context.Background(), time.Second, s.client, s.client.Quit)
	_ = s.client.Close()
	s.client = nil
}
