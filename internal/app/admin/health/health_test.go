package health

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/transcript"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantTroubles(t *testing.T, g *transcript.Game, want ...Kind) []Trouble {
	t.Helper()
	status, err := Check(g.Pipeline, g.Now)
	must(t, err)
	if !slices.EqualFunc(status.Troubles, want, func(got Trouble, kind Kind) bool { return got.Kind == kind }) || status.Healthy != (len(want) == 0) {
		t.Fatalf("the status is %+v; want %v", status, want)
	}
	return status.Troubles
}

// online returns a game whose two opening posts are queued.
func online(t *testing.T) *transcript.Game {
	g := transcript.New(t, 0)
	g.Config.IMAP.URL, g.Config.Admin.Address = "imap://127.0.0.1:1", "admin@example.test"
	return g
}

func TestAnOutageIsReportedAndMailedOnce(t *testing.T) {
	g := online(t)
	wantTroubles(t, g)
	g.Now = g.Now.Add(time.Hour)
	wantTroubles(t, g, PollStale, OutboxStale)
	for range 3 {
		must(t, Alert(g.Pipeline, g.Now))
		g.Now = g.Now.Add(time.Hour)
	}
	if alerts := g.Collect(); len(alerts) != 1 || alerts[0].To[0] != "admin@example.test" {
		t.Errorf("the alerts are %v", alerts)
	}
}

func TestUndeliveredMailCanBeRetriedOrDropped(t *testing.T) {
	g := online(t)
	must(t, g.Store.MarkSent(1, g.Now))
	must(t, g.Store.SetAside(2, "550 no such list"))
	g.Wait(time.Hour)
	troubles := wantTroubles(t, g, Rejected, NotReturned)
	_, err := Retry(g.Pipeline, troubles[0].ID, g.Now)
	must(t, err)
	_, err = Drop(g.Pipeline, troubles[1].ID, g.Now)
	must(t, err)
	wantTroubles(t, g)
	if due, _ := g.Store.Due(g.Now); len(due) != 1 || due[0].MessageID != g.Sent[1].MessageID {
		t.Errorf("due: %v", due)
	}
	if _, err := Drop(g.Pipeline, "7", g.Now); err == nil {
		t.Error("a bare number was taken for an id")
	}
}

func TestABounceOrAHoldIsTracedToItsMail(t *testing.T) {
	for name, notice := range map[string]func(id, subject string) string{
		"bounce": func(id, _ string) string {
			return "From: MAILER-DAEMON@example.test\nSubject: Undelivered Mail Returned to Sender\n" +
				"Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n" +
				"--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.test\n\nFinal-Recipient: rfc822; x@example.test\nAction: failed\nStatus: 5.1.1\n\n" +
				"--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: <" + id + ">\n\n--b--\n"
		},
		"hold": func(_, subject string) string {
			return "From: business-bounces@lists.example.test\nList-Id: <business.lists.example.test>\n" +
				"Subject: Your message to business@lists.example.test awaits moderator approval\n\n" +
				"Your mail to 'business@lists.example.test' with the subject\n\n    " + subject + "\n\nIs being held until the list moderator can review it for approval.\n"
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := transcript.New(t, 0)
			must(t, g.Store.MarkSent(2, g.Now))
			g.Deliver([]byte(notice(g.Sent[1].MessageID, g.Sent[1].Subject)))
			if id := wantTroubles(t, g, Bounced)[0].ID; id != "out-2" {
				t.Errorf("the trouble is with %s", id)
			}
		})
	}
}

func TestAMailSetAsideActsOnceWhenRetried(t *testing.T) {
	g := transcript.New(t, 0)
	raw := g.Raw(transcript.Mail{From: "Alice", Text: "I roll 2d6."})
	receipt, err := g.Receive(pipeline.Arrival{Raw: raw, At: g.Now, Truncated: true})
	if must(t, err); receipt.Disposition != store.Aside {
		t.Fatal(receipt)
	}
	g.Collect()
	id := wantTroubles(t, g, SetAside)[0].ID
	_, err = Retry(g.Pipeline, id, g.Now)
	must(t, err)
	wantTroubles(t, g)
	_, again := Retry(g.Pipeline, id, g.Now)
	if sent := g.Deliver(raw); len(sent) != 1 || again == nil {
		t.Errorf("the bot sent %v, and a second retry gave %v", sent, again)
	}
}

func TestAPostThatNeverComesThroughTheListIsNoticed(t *testing.T) {
	g := transcript.New(t, 0)
	post := g.Raw(transcript.Mail{From: "Alice", Text: "I roll 2d6."})
	g.Deliver(bytes.Replace(post, []byte("List-Id"), []byte("Cc: bot@example.test\nX-None"), 1))
	g.Wait(time.Hour)
	wantTroubles(t, g, NoListCopy)
	g.Deliver(post)
	wantTroubles(t, g)
}
