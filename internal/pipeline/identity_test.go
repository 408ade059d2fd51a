package pipeline_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/transcript"
)

// listPost returns a post with those fields above the list's own.
func listPost(g *transcript.Game, fields, text string) []byte {
	return fmt.Appendf(nil, "%s\nTo: %s\nList-Id: <%s>\nSubject: Business\n\n%s\n", fields, transcript.List, g.Config.List.ID, text)
}

func TestARewrittenPostActsForItsAuthorOrNobody(t *testing.T) {
	const (
		from    = "From: Alice via Business <" + transcript.List + ">\n"
		mailman = "X-Mailman-Version: 3.3.8\nX-MailFrom: alice@example.test\n"
		sympa   = "X-Original-From: Alice <alice@example.test>\nX-Loop: " + transcript.List + "\n" + `From: "Alice" (via business Mailing List) `
	)
	for fields, acts := range map[string]bool{
		from + mailman + "Cc: Alice <alice@example.test>, Carol <carol@example.test>":           true,
		from + mailman + "Cc: me <alice@example.test>, carol@example.test":                      true,
		from + mailman + "Reply-To: alice@example.test, Carol <carol@example.test>":             true,
		from + "X-MailFrom: srs0=x@relay.example.test\nCc: Alice <alice@example.test>":          true,
		from + "Cc: Bob <bob@example.test>, Alice <alice@example.test>, carol@example.test":     true,
		sympa + "<relay@lists.example.test>":                                                    true,
		sympa + "<mallory@example.test>":                                                        false,
		from + "Cc: Bob <bob@example.test>":                                                     false,
		from + "Cc: bob@example.test":                                                           false,
		from + "Reply-To: bob@example.test":                                                     false,
		from + mailman + "Cc: bob@example.test":                                                 false,
		from + mailman + "Cc: Alice <bob@example.test>, alice@example.test, Al <a@x.test>":      true,
		from + mailman + "Cc: Alice <bob@example.test>":                                         false,
		from + "X-MailFrom: bob@example.test\nCc: Alice <alice@example.test>, bob@example.test": false,
		from + "X-Original-From: Bob <bob@example.test>\nReply-To: Alice <alice@example.test>":  false,
	} {
		g := transcript.New(t, 0)
		result := receive(t, g, pipeline.Arrival{Raw: listPost(g, fields, "I roll 2d6."), At: g.Now})
		sent := g.Collect()
		if acts && !says(sent, "Alice rolls 2d6") {
			t.Errorf("%s\nshould be Alice's, but is %+v, and got %v", fields, result, sent)
		}
		if !acts && (result.Disposition != store.Aside || len(posts(sent)) > 0 || !says(sent, "cannot tell who wrote it") || g.Letter("Alice", 0) == nil) {
			t.Errorf("%s\nshould be nobody's, but is %+v, and got %v", fields, result, sent)
		}
	}
}

func TestTalkOfUnknownAuthorTroublesNobody(t *testing.T) {
	g := transcript.New(t, 0)
	if sent := g.Deliver(listPost(g, "From: Alice via Business <"+transcript.List+">\nCc: Bob <bob@example.test>", "Hear, hear.")); len(sent) > 0 {
		t.Errorf("the bot sent %v", sent)
	}
}

func TestAMessageIDThatAnotherUsedCancelsNothing(t *testing.T) {
	const id = "\nMessage-ID: <taken@example.test>"
	for fields, text := range map[string]string{
		"From: mallory@example.test":                             "I roll 2d6.",
		"From: alice@example.test":                               "I roll 2d6.",
		"From: bob@example.test":                                 "This is not Bob.",
		"From: bob@example.test\nAuto-Submitted: auto-generated": "I roll 2d6.",
	} {
		g := transcript.New(t, 0)
		g.Deliver(listPost(g, fields+id, text))
		post := listPost(g, "From: bob@example.test"+id, "I roll 2d6.")
		if sent := g.Deliver(post); !says(sent, "Bob rolls 2d6") {
			t.Errorf("after %q, Bob's post got %v", fields, sent)
		}
		if sent := g.Deliver(append([]byte("Received: by another.example.test\n"), post...)); len(sent) > 0 {
			t.Errorf("after %q, its second copy got %v", fields, sent)
		}
	}
}

func TestOneAuthorsMessageIDActsOnceAndSaysSo(t *testing.T) {
	g := transcript.New(t, 0)
	const fields = "From: bob@example.test\nMessage-ID: <taken@example.test>"
	g.Deliver(listPost(g, fields, "I roll 1d4."))
	result := receive(t, g, pipeline.Arrival{Raw: listPost(g, fields, "I roll 2d6."), At: g.Now})
	if sent := g.Collect(); result.Disposition != store.Aside || len(sent) != 1 || !says(sent, "has acted under its Message-ID") {
		t.Fatalf("it is %+v, and got %v", result, sent)
	}
	again, err := g.MailAgain(result.Number, g.Now)
	must(t, err)
	if result, err = g.Commit(again); err != nil || result.Disposition != store.Acted {
		t.Errorf("the admin's retry is %+v (%v)", result, err)
	}
}

func TestAMailWithoutAMessageIDActsOnce(t *testing.T) {
	g := transcript.New(t, 0)
	post := func(server, minute string) []byte {
		return listPost(g, "Received: by "+server+"\nFrom: bob@example.test\nDate: Fri, 1 Jan 2027 00:"+minute+":00 +0000", "I roll 2d6.")
	}
	first, second := g.Deliver(post("a", "01")), g.Deliver(bytes.ReplaceAll(post("b", "01"), []byte("\n"), []byte("\r\n")))
	if another := g.Deliver(post("a", "02")); len(first) != 1 || len(second) != 0 || len(another) != 1 {
		t.Errorf("the mail got %v, its copy %v and a later mail %v", first, second, another)
	}
}

func TestMailThatRelease1ReadIsStillSeen(t *testing.T) {
	g := transcript.Resume(t, "../../testdata/games/format-1")
	unnamed := listPost(g, "From: bob@example.test", "I roll 2d6.")
	db, err := sql.Open("sqlite", filepath.Join(g.Dir, store.FileName))
	must(t, err)
	in := g.Mail(pipeline.Arrival{Raw: unnamed})
	_, err = db.Exec(`INSERT INTO mails (message_id, on_list, at, author, subject, fate, reason, raw)
		VALUES (?, 1, 0, 'bob@example.test', 'Business', 'acted', '', ?)`, in.Identity(), unnamed)
	must(t, errors.Join(err, db.Close()))
	var old [][]byte
	must(t, g.Store.View(func(tx *store.Tx) error {
		for number := range tx.NextMail() {
			if mail, _ := tx.Mail(number); mail.MessageID != "" {
				old = append(old, mail.Raw, append([]byte("Received: by another.example.test\n"), mail.Raw...))
			}
		}
		return nil
	}))
	for _, raw := range old {
		if result := receive(t, g, pipeline.Arrival{Raw: raw, At: g.Now}); result.Number != 0 {
			t.Errorf("this was read again, as %+v:\n%s", result, raw)
		}
	}
	if len(old) < 4 {
		t.Errorf("the frozen game holds only %d mails", len(old)/2)
	}
}

func TestIgnoredMailMovesNoClock(t *testing.T) {
	g := transcript.New(t, 0)
	g.Post("Alice", challenge)
	for _, fields := range []string{"From: spam@example.test", "From: bob@example.test\nAuto-Submitted: auto-replied", "X-From: nobody"} {
		raw := listPost(g, "Received: by example.test; Fri, 1 Jan 2106 00:00:00 +0000\n"+fields, "Buy now.")
		_, err := g.Commit(g.MailFromFile("spam.eml", raw, time.Time{}, g.Now))
		must(t, err)
	}
	if sent := g.Post("Bob", "I accept the Duel."); len(sent) != 1 || !says(sent, "has accepted") || sent[0].Date.Year() != 2027 {
		t.Errorf("the bot sent %.300v", sent)
	}
}

func TestAHeaderPastTheLimitIsSetAside(t *testing.T) {
	const from = "From: bob@example.test"
	long, folded := "X-Pad: "+strings.Repeat("a", 300_000), "References:"+strings.Repeat("\n <a@example.test>", 20_000)
	for _, fields := range []string{long + "\n" + from, from + "\n" + long, folded + "\n" + from, "To: " + transcript.List + "\n" + from + "\n" + folded} {
		g := transcript.New(t, 0)
		result := receive(t, g, pipeline.Arrival{Raw: listPost(g, fields, "I roll 2d6."), At: g.Now})
		if sent := g.Collect(); result.Disposition != store.Aside || len(sent) != 1 || !says(sent, "header is larger than 256 KiB") {
			t.Errorf("%.40q is %+v, and got %.300v", fields, result, sent)
		}
	}
}

func TestForgedMailSilencesNobody(t *testing.T) {
	g := withDecks(t)
	g.Must("", "I appoint Dana as Recordkeeper.")
	g.Proof.LookupTXT = func(string) ([]string, error) { return []string{keyRecord}, nil }
	private := func(from, text string) int {
		return len(g.Deliver(g.Raw(transcript.Mail{From: from, Text: text, Private: true})))
	}
	answered := 0
	for n := range 120 {
		answered += private("Dana", fmt.Sprintf("Why Duel %d?", n+1))
		g.Post("Dana", fmt.Sprintf("I adjust Bob's Genechips by %d.", n%60+1))
		g.Post("Carol", fmt.Sprintf("I challenge Zebedee to a Duel, wagering %d.", n%12+1))
	}
	if answered != 101 {
		t.Errorf("the forger drew %d answers", answered)
	}
	g.Post("Dana", "I adjust Alice's Genechips by 7.")
	if private("Dana", "I request my status.") != 1 || !says(g.Reply("Dana", "Why Duel 500?"), "Duel 500") {
		t.Error("Dana's own questions got no answer")
	}
	yes := transcript.Mail{From: "Dana", Text: "Yes.", Private: true, Answers: g.Letter("Dana", 2)}
	if sent := g.Deliver(g.Raw(yes)); len(posts(sent)) != 1 || !says(sent, "Alice") {
		t.Errorf("Dana's own act got %v", sent)
	}
	const slip = "I challenge Zebedee to a Duel, wagering 99."
	if forged, signed := g.Post("Carol", slip), g.Deliver(signedByCarol(t, g, 1, transcript.List, slip)); len(forged) != 0 || len(signed) != 1 {
		t.Errorf("past the cap, an unsigned slip got %v, and a signed one %v", forged, signed)
	}
}

func TestTheLastNoteOnAPostThatDidNotCountSaysSo(t *testing.T) {
	for _, fields := range []string{
		"From: Alice via Business <" + transcript.List + ">\nCc: Bob <bob@example.test>\nList-Id: <%s>",
		"From: alice@example.test\nCc: " + transcript.Bot + "\nX-Not-Through: <%s>",
	} {
		g := transcript.New(t, 0)
		for n := 1; n <= 11; n++ {
			raw := fmt.Appendf(nil, fields+"\nTo: %s\nMessage-ID: <%d@example.test>\n\nI roll 2d6.\n", g.Config.List.ID, transcript.List, n)
			receive(t, g, pipeline.Arrival{Raw: raw, At: g.Now})
			sent := append(g.Collect(), g.Wait(20*time.Minute)...)
			if told, warned := len(sent) > 0, says(sent, "mail loops"); told != (n <= 10) || warned != (n == 10) {
				t.Errorf("%s\nmail %d got %v", fields, n, sent)
			}
		}
	}
}
