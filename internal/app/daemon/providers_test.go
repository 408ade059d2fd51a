package daemon

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-msgauth/dkim"
	"github.com/emersion/go-smtp"

	"croupier/internal/app/admin/health"
	"croupier/internal/store"
	"croupier/internal/testkit/mailserver"
)

// alicesRoll is a mail to the list, with further header lines.
func alicesRoll(id, header string) []byte {
	return fmt.Appendf(nil, "From: %s\r\nTo: %s\r\nSubject: Dice\r\nMessage-Id: %s\r\n%s\r\nI roll 2d6.\r\n", mailserver.Alice, mailserver.List, id, header)
}

// replyToAll gives the bot its direct copy of a post. The function returned gives the list its copy.
func (r *rig) replyToAll(id string) (toList func()) {
	raw := alicesRoll(id, "Cc: "+mailserver.Bot+"\r\n")
	r.must(r.server.Deliver(mailserver.Alice, mailserver.Bot, raw))
	return func() { r.must(r.server.Deliver(mailserver.Alice, mailserver.List, raw)) }
}

// later reads the mailbox, and reads it again after a while.
func (r *rig) later(d time.Duration) {
	r.t.Helper()
	r.settle()
	r.pass(d)
	r.settle()
}

// mustHaveHad counts the mails to a user that hold some words.
func (r *rig) mustHaveHad(address string, want int, words string) {
	r.t.Helper()
	mails := r.server.Mail(address)
	holding := slices.DeleteFunc(slices.Clone(mails), func(raw []byte) bool {
		return !strings.Contains(strings.Join(strings.Fields(string(raw)), " "), words)
	})
	if len(holding) != want {
		r.t.Errorf("%d mails to %s hold %q, want %d:\n%s", len(holding), address, words, want, bytes.Join(mails, nil))
	}
}

func (r *rig) troubles(want ...health.Kind) []health.Trouble {
	r.t.Helper()
	status, err := health.Check(r.Game, r.clock())
	r.must(err)
	if !slices.EqualFunc(status.Troubles, want, func(got health.Trouble, kind health.Kind) bool { return got.Kind == kind }) {
		r.t.Fatalf("the troubles are %+v; want %v", status.Troubles, want)
	}
	return status.Troubles
}

const (
	rolled     = "Alice rolls 2d6"
	noListCopy = "send your actions again in a new mail to " + mailserver.List + " alone"
)

func TestAPostFromExchangeActs(t *testing.T) {
	r := newRig(t)
	r.must(r.server.Deliver(mailserver.Alice, mailserver.List, alicesRoll("<a@example.test>", "X-Auto-Response-Suppress: All\r\n")))
	r.settle()
	r.mustHaveHad(mailserver.Bob, 1, rolled)
}

func TestAPlayerWhoseListCopyWasDroppedIsToldOnce(t *testing.T) {
	r := newRigWith(t, mailserver.Quirks{KeepsFirstCopy: true})
	r.replyToAll("<a@example.test>")()
	r.later(10 * time.Minute)
	r.mustHaveHad(mailserver.Alice, 0, noListCopy)
	r.later(10 * time.Minute)
	r.later(time.Hour)
	r.mustHaveHad(mailserver.Alice, 1, noListCopy)
	r.mustHaveHad(mailserver.Bob, 0, rolled)
	r.post(mailserver.Alice, "I roll 2d6.")
	r.settle()
	r.mustHaveHad(mailserver.Bob, 1, rolled)
}

func TestAnOutageIsNotTakenForALostListCopy(t *testing.T) {
	r := newRig(t)
	toList := r.replyToAll("<a@example.test>")
	r.settle()
	toList()
	r.pass(time.Hour)
	r.later(time.Hour)
	r.mustHaveHad(mailserver.Alice, 0, noListCopy)
	r.mustHaveHad(mailserver.Bob, 1, rolled)
}

func TestALateListCopyActsUnlessItMayHaveBeenResent(t *testing.T) {
	for resendings := range 2 {
		r := newRig(t)
		toList := r.replyToAll("<a@example.test>")
		r.later(time.Hour)
		for range resendings {
			r.post(mailserver.Alice, "I roll 2d6.")
		}
		toList()
		r.later(time.Second)
		r.mustHaveHad(mailserver.Bob, 1, rolled)
		r.mustHaveHad(mailserver.Alice, resendings, "has only now come through the list")
		r.troubles()
	}
}

func TestMicrosoftsQuotaSetsNothingAside(t *testing.T) {
	r := newRig(t)
	r.queue(mailserver.List, "one", "two")
	r.server.Inject(mailserver.Once(mailserver.SMTPData, &smtp.SMTPError{
		Code: 554, EnhancedCode: smtp.EnhancedCode{5, 2, 0}, Message: "STOREDRV.Submission.Exception:SubmissionQuotaExceededException",
	}))
	if err := r.Flush(r.ctx); err == nil {
		t.Fatal("the refusal went unnoticed")
	}
	r.settle()
	r.mustHaveDelivered("one two")
}

func TestAPostIsKnownUnderOutlooksMessageID(t *testing.T) {
	r := newRigWith(t, mailserver.Quirks{ReplacesIDsOf: mailserver.Bot})
	r.later(time.Hour)
	r.troubles()
	r.must(r.Game.Store.View(func(tx *store.Tx) error {
		id := strings.Trim(r.headers(mailserver.Bob, "Message-Id")[0], "<>")
		if post, found := tx.Written(id); !found || post.MessageID == id {
			t.Errorf("a reply to %s would be to %+v", id, post)
		}
		return nil
	}))
}

func TestARetriedPostPassesAListThatDropsRepeats(t *testing.T) {
	r := newRigWith(t, mailserver.Quirks{ListDropsRepeats: true})
	r.must(r.server.Deliver(mailserver.Bob, mailserver.List, []byte("Message-Id: <lost@example.test>\r\n\r\n")))
	r.queue(mailserver.List, "lost")
	r.later(time.Hour)
	r.mustHaveDelivered("")
	_, err := health.Retry(r.Game, r.troubles(health.NotReturned)[0].ID, r.clock())
	r.must(err)
	r.settle()
	r.later(time.Hour)
	r.mustHaveDelivered("lost")
	r.troubles()
}

func TestASignedPostWaitsForDNS(t *testing.T) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	var post bytes.Buffer
	unsigned := bytes.NewReader(alicesRoll("<a@example.test>", "List-Id: <business.lists.example.test>\r\n"))
	if err := dkim.Sign(&post, unsigned, &dkim.SignOptions{Domain: "example.test", Selector: "s", Signer: key}); err != nil {
		t.Fatal(err)
	}
	for _, recovers := range []bool{true, false} {
		r := newRig(t)
		r.settle()
		r.Game.Proof.ListDomain = "lists.example.test"
		r.Game.Proof.LookupTXT = func(string) ([]string, error) { return nil, &net.DNSError{IsTemporary: true} }
		r.must(r.server.Deliver(mailserver.List, mailserver.Bot, post.Bytes()))
		if err := r.Drain(r.ctx); err == nil {
			t.Fatal("the post did not wait")
		}
		if !recovers {
			r.pass(2 * time.Hour)
			r.settle()
			r.troubles(health.SetAside)
			continue
		}
		r.Game.Proof.LookupTXT = func(string) ([]string, error) {
			return []string{"v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(key.Public().(ed25519.PublicKey))}, nil
		}
		r.settle()
		r.mustHaveHad(mailserver.Bob, 1, rolled)
	}
}
