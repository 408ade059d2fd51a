package pipeline_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/emersion/go-msgauth/dkim"

	"croupier/internal/mail/parse/relay"
	"croupier/internal/pipeline"
	"croupier/internal/testkit/transcript"
)

// A doorstep sends the bot new private mail from any address, and counts the answers.
type doorstep struct {
	*transcript.Game
	t     *testing.T
	mails int
	added string // fields that each mail gains on its way
}

func newDoorstep(t *testing.T) *doorstep {
	g := transcript.New(t, 0)
	g.Proof.LookupTXT = func(string) ([]string, error) { return []string{keyRecord}, nil }
	return &doorstep{Game: g, t: t}
}

func (d *doorstep) mail(from string) *bytes.Buffer {
	d.mails++
	return bytes.NewBuffer(fmt.Appendf(nil, "From: %s\r\nTo: %s\r\nMessage-ID: <%d@example.test>\r\nSubject: Hello\r\n\r\nI roll 2d6.\r\n",
		from, transcript.Bot, d.mails))
}

func (d *doorstep) answers(mail *bytes.Buffer) int {
	receive(d.t, d.Game, pipeline.Arrival{Raw: append([]byte(d.added), mail.Bytes()...), At: d.Now})
	return len(d.Collect())
}

func (d *doorstep) unsigned(from string) int { return d.answers(d.mail(from)) }

func (d *doorstep) signed(from string) int {
	var signed bytes.Buffer
	must(d.t, dkim.Sign(&signed, d.mail(from), &dkim.SignOptions{Domain: relay.Domain(from), Selector: "s", Signer: signingKey}))
	return d.answers(&signed)
}

func TestForgersCannotUseUpARealStrangersNote(t *testing.T) {
	d, backscatter := newDoorstep(t), 0
	for n := range 30 {
		backscatter += d.unsigned(fmt.Sprintf("victim%d@example.test", n))
	}
	for _, name := range []string{"erin", "frank", "spare"} {
		backscatter += d.unsigned(name + "@example.test")
	}
	if backscatter != 20 {
		t.Errorf("forgers drew %d notes", backscatter)
	}
	if first, second := d.signed("erin@example.test"), d.signed("erin@example.test"); first != 1 || second != 0 {
		t.Errorf("Erin's signed mails got %d and %d notes", first, second)
	}
	if sent := d.Deliver(listPost(d.Game, "From: frank@example.test", "I roll 2d6.")); !says(sent, "To register") {
		t.Errorf("Frank's post got %v", sent)
	}
	if sent := d.Deliver(listPost(d.Game, "From: victim0@example.test", "I roll 2d6.")); len(sent) > 0 {
		t.Errorf("one address got a second note: %v", sent)
	}
	d.Must("", "I appoint Dana as Recordkeeper.")
	d.Must("Dana", "I add the address spare@example.test to Bob.")
	if first, second := d.unsigned("spare@example.test"), d.unsigned("spare@example.test"); first != 1 || second != 0 {
		t.Errorf("the proposed address got %d and %d notes", first, second)
	}
}

func TestSignedStrangersAreCappedByDomainAndInAll(t *testing.T) {
	d := newDoorstep(t)
	// The first domain also takes the 20 notes that need no signature.
	for domain, want := range []int{40, 20, 20, 20, 20, 0} {
		notes := 0
		for n := range want + 2 {
			notes += d.signed(fmt.Sprintf("s%d@d%d.example.test", n, domain))
		}
		if notes != want {
			t.Errorf("domain %d drew %d notes, want %d", domain, notes, want)
		}
	}
}

func TestForgersCannotHideThatASignedMailWasNotJudged(t *testing.T) {
	for _, fields := range []string{"List-Id: <chat.lists.example.test>\r\n", "Content-Type: application/pkcs7-mime; smime-type=enveloped-data\r\n"} {
		d, forged := newDoorstep(t), 0
		d.added = fields
		for range 12 {
			forged += d.unsigned("bob@example.test")
		}
		if signed := d.signed("bob@example.test"); forged != 10 || signed != 1 {
			t.Errorf("with %q, forgers drew %d notes and Bob %d", fields, forged, signed)
		}
	}
}
