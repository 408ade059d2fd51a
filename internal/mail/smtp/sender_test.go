package smtp

import (
	"bytes"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"croupier/internal/mail/compose"
	"croupier/internal/mail/login"
	"croupier/internal/testkit/mailserver"
)

func start(t *testing.T) (*mailserver.Server, *Sender) {
	t.Helper()
	server, dir, c := mailserver.ForTest(t, mailserver.Options{})
	a, err := login.New(dir, c)
	if err != nil {
		t.Fatal(err)
	}
	s := New(a)
	t.Cleanup(s.Close)
	return server, s
}

func mailTo(to ...string) compose.Mail {
	return compose.Mail{From: mailserver.Bot, To: to, Subject: "A Duel", Body: "one\n.\ntwo\n", MessageID: "1@example.test"}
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
	server.Inject(func(step mailserver.Step, _ string) error {
		if step == mailserver.SMTPLogin {
			logins.Add(1)
		}
		return nil
	})
	for i := range 6 {
		if i == 3 {
			server.HangUp()
		}
		if err := s.Send(t.Context(), mailTo(mailserver.List)); err != nil {
			t.Fatal(err)
		}
	}
	got := server.Mail(mailserver.Alice)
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
	enhanced := func(code, subject, detail int, text string) error {
		return &smtp.SMTPError{Code: code, EnhancedCode: smtp.EnhancedCode{5, subject, detail}, Message: text}
	}
	const exchange = "STOREDRV.Submission.Exception:"
	for _, c := range []struct {
		step      mailserver.Step
		fault     error
		want      string
		delivered int
	}{
		{mailserver.SMTPHello, mailserver.ErrHangUp, "server", 0},
		{mailserver.SMTPLogin, smtp.ErrAuthFailed, "server", 0},
		{mailserver.SMTPMail, reply(553, "not your address"), "server", 0},
		{mailserver.SMTPRcpt, reply(530, "log in"), "server", 0},
		{mailserver.SMTPRcpt, reply(421, "closing"), "server", 0},
		{mailserver.SMTPRcpt, reply(554, "<x>: Client host rejected: Access denied"), "server", 0},
		{mailserver.SMTPRcpt, reply(450, "greylisted"), "temporary", 0},
		{mailserver.SMTPRcpt, reply(550, "no such user"), "permanent", 0},
		{mailserver.SMTPData, &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 4, 5}, Message: "daily limit"}, "server", 0},
		{mailserver.SMTPData, enhanced(554, 2, 0, exchange+"SubmissionQuotaExceededException"), "server", 0},
		{mailserver.SMTPData, enhanced(554, 2, 0, exchange+"SendAsDeniedException.MapiExceptionSendAsDenied"), "server", 0},
		{mailserver.SMTPData, enhanced(554, 2, 2, "mailbox full; "+exchange+"QuotaExceededException"), "server", 0},
		{mailserver.SMTPData, enhanced(550, 2, 251, "throttled"), "server", 0},
		{mailserver.SMTPData, enhanced(554, 2, 0, exchange+"InvalidRecipientsException"), "permanent", 0},
		{mailserver.SMTPRcpt, enhanced(552, 2, 2, "the recipient is over quota"), "permanent", 0},
		{mailserver.SMTPRcpt, enhanced(554, 7, 1, "<x>: Relay access denied"), "temporary", 0},
		{mailserver.SMTPData, enhanced(554, 7, 1, "Sending quota exceeded"), "temporary", 0},
		{mailserver.SMTPData, enhanced(554, 7, 1, "Access denied"), "temporary", 0},
		{mailserver.SMTPData, enhanced(554, 7, 1, "Spam message rejected"), "permanent", 0},
		{mailserver.SMTPData, reply(451, "try later"), "temporary", 0},
		{mailserver.SMTPData, reply(552, "too big"), "permanent", 0},
		{mailserver.SMTPData, mailserver.ErrHangUp, "temporary", 0},
		{mailserver.SMTPFiled, mailserver.ErrHangUp, "temporary", 1},
	} {
		server, s := start(t)
		server.Inject(mailserver.Once(c.step, c.fault))
		err := s.Send(t.Context(), mailTo(mailserver.Alice))
		if got := len(server.Mail(mailserver.Alice)); verdict(err) != c.want || got != c.delivered {
			t.Errorf("%v at %s: %s (%v), %d delivered", c.fault, c.step, verdict(err), err, got)
		}
		if err := s.Send(t.Context(), mailTo(mailserver.Bob)); err != nil {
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
	server.Inject(func(mailserver.Step, string) error { return mailserver.ErrStall })
	if err := s.Send(t.Context(), mailTo(mailserver.Alice)); verdict(err) != "server" {
		t.Errorf("got %v", err)
	}
}

func TestOneBadRecipientDoesNotCostTheOthers(t *testing.T) {
	server, s := start(t)
	err := s.Send(t.Context(), mailTo("nobody@example.test", mailserver.Alice))
	if verdict(err) != "permanent" || len(server.Mail(mailserver.Alice)) != 1 {
		t.Errorf("got %v, and %d mails", err, len(server.Mail(mailserver.Alice)))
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

func TestASlowServerGetsAMailOnce(t *testing.T) {
	server, s := start(t)
	if err := s.Connect(t.Context()); err != nil {
		t.Fatal(err)
	}
	s.account.Patience = 200 * time.Millisecond
	server.Inject(func(step mailserver.Step, _ string) error {
		if step == mailserver.SMTPFiled {
			time.Sleep(5 * s.account.Patience)
		}
		return nil
	})
	if err := s.Send(t.Context(), mailTo(mailserver.Alice)); err != nil {
		t.Error(err)
	}
}

func TestAMailThatIsNeverAnsweredIsNotSentForEver(t *testing.T) {
	server, s := start(t)
	server.Inject(func(step mailserver.Step, _ string) error {
		if step == mailserver.SMTPFiled {
			return mailserver.ErrHangUp
		}
		return nil
	})
	for sending := 1; sending <= maxUnanswered; sending++ {
		err := s.Send(t.Context(), mailTo(mailserver.Alice))
		if want := map[bool]string{false: "temporary", true: "permanent"}[sending == maxUnanswered]; verdict(err) != want {
			t.Errorf("sending %d: %s (%v)", sending, verdict(err), err)
		}
	}
}
