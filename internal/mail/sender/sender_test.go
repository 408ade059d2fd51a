package sender

import (
	"bytes"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"croupier/internal/mail/account"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/loopback"
)

func start(t *testing.T) (*loopback.Server, *Sender) {
	t.Helper()
	server, dir, c := loopback.ForTest(t, loopback.Options{})
	a, err := account.New(dir, c)
	if err != nil {
		t.Fatal(err)
	}
	s := New(a)
	t.Cleanup(s.Close)
	return server, s
}

func mailTo(to ...string) compose.Mail {
	return compose.Mail{From: loopback.Bot, To: to, Subject: "A Duel", Body: "one\n.\ntwo\n", MessageID: "1@example.test"}
}

func verdict(err error) string {
	rejection, rejected := errors.AsType[*Rejection](err)
	switch {
	case err == nil:
		return "sent"
	case !rejected:
		return "server"
	case rejection.Permanent:
		return "permanent"
	}
	return "temporary"
}

func TestOneConnectionServesUntilItBreaks(t *testing.T) {
	server, s := start(t)
	var logins atomic.Int32
	server.Inject(func(step loopback.Step, _ string) error {
		if step == loopback.SMTPLogin {
			logins.Add(1)
		}
		return nil
	})
	for i := range 6 {
		if i == 3 {
			server.HangUp()
		}
		if err := s.Send(t.Context(), mailTo(loopback.List)); err != nil {
			t.Fatal(err)
		}
	}
	got := server.Mail(loopback.Alice)
	if len(got) != 6 || logins.Load() != 2 {
		t.Fatalf("%d mails over %d logins", len(got), logins.Load())
	}
	for _, want := range []string{"Subject: [s-b] A Duel", "List-Id: <business.lists.example.test>", "one\r\n.\r\ntwo\r\n____"} {
		if !bytes.Contains(got[0], []byte(want)) {
			t.Errorf("no %q in:\n%s", want, got[0])
		}
	}
}

func TestWhoseFault(t *testing.T) {
	reply := func(code int, text string) error { return &smtp.SMTPError{Code: code, Message: text} }
	for _, c := range []struct {
		step      loopback.Step
		fault     error
		want      string
		delivered int
	}{
		{loopback.SMTPHello, loopback.ErrHangUp, "server", 0},
		{loopback.SMTPLogin, smtp.ErrAuthFailed, "server", 0},
		{loopback.SMTPMail, reply(553, "not your address"), "server", 0},
		{loopback.SMTPRcpt, reply(530, "log in"), "server", 0},
		{loopback.SMTPRcpt, reply(421, "closing"), "server", 0},
		{loopback.SMTPRcpt, reply(554, "<x>: Client host rejected: Access denied"), "server", 0},
		{loopback.SMTPRcpt, reply(450, "greylisted"), "temporary", 0},
		{loopback.SMTPRcpt, reply(550, "no such user"), "permanent", 0},
		{loopback.SMTPData, &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 4, 5}, Message: "daily limit"}, "server", 0},
		{loopback.SMTPData, reply(451, "try later"), "temporary", 0},
		{loopback.SMTPData, reply(552, "too big"), "permanent", 0},
		{loopback.SMTPData, loopback.ErrHangUp, "temporary", 0},
		{loopback.SMTPFiled, loopback.ErrHangUp, "temporary", 1},
	} {
		server, s := start(t)
		server.Inject(loopback.Once(c.step, c.fault))
		err := s.Send(t.Context(), mailTo(loopback.Alice))
		if got := len(server.Mail(loopback.Alice)); verdict(err) != c.want || got != c.delivered {
			t.Errorf("%v at %s: %s (%v), %d delivered", c.fault, c.step, verdict(err), err, got)
		}
		if err := s.Send(t.Context(), mailTo(loopback.Bob)); err != nil {
			t.Errorf("after %v at %s: %v", c.fault, c.step, err)
		}
	}
}

func TestASilentServerIsGivenUp(t *testing.T) {
	server, s := start(t)
	if err := s.Connect(t.Context()); err != nil {
		t.Fatal(err)
	}
	s.account.Patience = 100 * time.Millisecond
	server.Inject(func(loopback.Step, string) error { return loopback.ErrStall })
	if err := s.Send(t.Context(), mailTo(loopback.Alice)); verdict(err) != "server" {
		t.Errorf("got %v", err)
	}
}

func TestOneBadRecipientDoesNotCostTheOthers(t *testing.T) {
	server, s := start(t)
	err := s.Send(t.Context(), mailTo("nobody@example.test", loopback.Alice))
	if verdict(err) != "permanent" || len(server.Mail(loopback.Alice)) != 1 {
		t.Errorf("got %v, and %d mails", err, len(server.Mail(loopback.Alice)))
	}
}

func TestAMailThatCannotBeWrittenIsPermanent(t *testing.T) {
	_, s := start(t)
	for _, to := range []string{"no address", "天火狐@example.test"} {
		if err := s.Send(t.Context(), mailTo(to)); verdict(err) != "permanent" {
			t.Errorf("%s: got %v", to, err)
		}
	}
}
