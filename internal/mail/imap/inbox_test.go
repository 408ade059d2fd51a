package imap

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"

	"croupier/internal/mail/login"
	"croupier/internal/testkit/mailserver"
)

const maxSize = 20_000

// reader is an Inbox, and a caller that keeps its place.
type reader struct {
	*Inbox
	t      *testing.T
	server *mailserver.Server
	place  Position
	got    []Message
	sent   int
}

func start(t *testing.T, options mailserver.Options) *reader {
	t.Helper()
	server, dir, c := mailserver.ForTest(t, options)
	a, err := login.New(dir, c)
	if err != nil {
		t.Fatal(err)
	}
	in := New(a, Options{Mailbox: "INBOX", MaxSize: maxSize})
	t.Cleanup(in.Close)
	return &reader{Inbox: in, t: t, server: server}
}

func (r *reader) deliver(count, size int) {
	for range count {
		raw := fmt.Sprintf("Subject: %d\r\n\r\n%s\r\nend\r\n", r.sent, strings.Repeat("x", size))
		r.sent++
		if err := r.server.Deliver(mailserver.Alice, mailserver.Bot, []byte(raw)); err != nil {
			r.t.Error(err)
		}
	}
}

func (r *reader) drain() error {
	return r.Drain(r.t.Context(), r.place, func(m Message) error {
		r.place, r.got = m.Position, append(r.got, m)
		return nil
	})
}

func (r *reader) mustDrain() {
	r.t.Helper()
	if err := r.drain(); err != nil {
		r.t.Fatal(err)
	}
}

// mustHave checks that exactly these mails were read, whole and in order.
func (r *reader) mustHave(want [][]byte) {
	r.t.Helper()
	if !slices.EqualFunc(r.got, want, func(m Message, raw []byte) bool { return bytes.Equal(m.Raw, raw) && !m.Truncated }) {
		r.t.Errorf("read %d mails, which are not the %d wanted", len(r.got), len(want))
	}
}

func TestEachMailIsReadOnceAndLeftUntouched(t *testing.T) {
	stamp := time.Date(2027, 1, 6, 14, 2, 0, 0, time.UTC)
	r := start(t, mailserver.Options{Now: func() time.Time { return stamp }})
	r.mustDrain()
	r.deliver(2*batchMails+5, 500)
	r.mustDrain()
	r.mustDrain()
	r.deliver(1, 0)
	r.mustDrain()
	r.mustHave(r.server.Mail(mailserver.Bot))
	if !r.got[0].At.Equal(stamp) {
		t.Errorf("stamped %v", r.got[0].At)
	}
	status, err := r.client.Status("INBOX", &imap.StatusOptions{NumUnseen: true}).Wait()
	if err != nil || int(*status.NumUnseen) != r.sent {
		t.Errorf("got %+v, %v", status, err)
	}
	if end, err := r.End(t.Context()); err != nil || end != r.place {
		t.Errorf("the end is %v, %v", end, err)
	}
}

func TestOnlyTheStartOfAHugeMailIsFetched(t *testing.T) {
	r := start(t, mailserver.Options{})
	r.deliver(1, 10)
	r.deliver(1, 50*maxSize)
	r.deliver(1, 10)
	r.mustDrain()
	if len(r.got) != 3 || !r.got[1].Truncated || len(r.got[1].Raw) != maxSize || r.got[0].Truncated || r.got[2].Truncated {
		t.Errorf("read %d mails", len(r.got))
	}
}

func TestAFetchCutShortNeverYieldsHalfAMail(t *testing.T) {
	for size := 100; size < maxSize; size *= 3 {
		r := start(t, mailserver.Options{})
		r.deliver(5, size)
		r.server.Inject(mailserver.Once(mailserver.IMAPFetch, mailserver.ErrHangUp))
		if err := r.drain(); err == nil {
			t.Error("the drain claims to be complete")
		}
		r.mustDrain()
		r.mustHave(r.server.Mail(mailserver.Bot))
	}
}

func TestAMailThatTheCallerCouldNotTakeComesAgain(t *testing.T) {
	r := start(t, mailserver.Options{})
	r.deliver(3, 10)
	full := errors.New("disk full")
	if err := r.Drain(t.Context(), r.place, func(Message) error { return full }); !errors.Is(err, full) {
		t.Fatalf("got %v", err)
	}
	r.mustDrain()
	r.mustHave(r.server.Mail(mailserver.Bot))
}

func TestARenumberedMailboxIsReadFromItsStart(t *testing.T) {
	r := start(t, mailserver.Options{})
	r.deliver(3, 10)
	r.mustDrain()
	r.deliver(1, 10)
	r.server.Renumber(mailserver.Bot, 2)
	r.got = nil
	if err := r.drain(); err == nil {
		t.Error("the old connection still works")
	}
	r.mustDrain()
	r.mustHave(r.server.Mail(mailserver.Bot)[2:])
}

func TestOldMailIsNotFetched(t *testing.T) {
	var year atomic.Int32
	r := start(t, mailserver.Options{Now: func() time.Time { return time.Date(int(year.Load()), 1, 1, 0, 0, 0, 0, time.UTC) }})
	r.options.Since = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	year.Store(2026)
	r.deliver(3, 10)
	year.Store(2027)
	r.deliver(1, 10)
	r.mustDrain()
	r.mustHave(r.server.Mail(mailserver.Bot)[3:])
}

func TestIdleHearsOfNewMail(t *testing.T) {
	r := start(t, mailserver.Options{})
	r.mustDrain()
	r.server.Inject(func(step mailserver.Step, _ string) error {
		if step == mailserver.IMAPIdle {
			r.deliver(1, 10)
		}
		return nil
	})
	if err := r.Wait(t.Context(), time.Hour, nil); err != nil {
		t.Fatal(err)
	}
	r.mustDrain()
	if len(r.got) != 1 {
		t.Errorf("read %d mails", len(r.got))
	}
}

func TestPollingFindsWhatIdleDoesNotAnnounce(t *testing.T) {
	r := start(t, mailserver.Options{NoIdle: true})
	r.mustDrain()
	time.AfterFunc(10*time.Millisecond, func() { r.deliver(1, 10) })
	for len(r.got) == 0 {
		if err := r.Wait(t.Context(), 20*time.Millisecond, nil); err != nil {
			t.Fatal(err)
		}
		r.mustDrain()
	}
}

func TestADeadIdleIsFoundOut(t *testing.T) {
	r := start(t, mailserver.Options{})
	r.mustDrain()
	r.server.Inject(mailserver.Once(mailserver.IMAPIdle, mailserver.ErrStall))
	r.account.Patience = 100 * time.Millisecond
	if err := r.Wait(t.Context(), 20*time.Millisecond, nil); err == nil || !strings.Contains(err.Error(), "did not answer") {
		t.Fatalf("got %v", err)
	}
	r.account.Patience = time.Minute
	r.deliver(1, 10)
	r.mustDrain()
	r.mustHave(r.server.Mail(mailserver.Bot))
}

func TestASearchThatTheServerCutsShortSkipsNothing(t *testing.T) {
	r := start(t, mailserver.Options{Quirks: mailserver.Quirks{SearchLimit: 4}})
	for _, backlog := range []int{11, 8, 1} {
		r.deliver(backlog, 10)
		r.mustDrain()
		r.mustHave(r.server.Mail(mailserver.Bot))
	}
}
