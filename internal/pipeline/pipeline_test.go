package pipeline_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/judge"
	"croupier/internal/mail/compose"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/transcript"
)

const (
	nday      = 24 * time.Hour
	challenge = "I challenge Bob to a Duel, wagering 3 Amplitude."
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func receive(t *testing.T, g *transcript.Game, arrival pipeline.Arrival) pipeline.Result {
	t.Helper()
	receipt, err := g.Receive(arrival)
	must(t, err)
	return receipt
}

func says(mails []compose.Mail, words string) bool {
	return slices.ContainsFunc(mails, func(m compose.Mail) bool {
		return strings.Contains(strings.Join(strings.Fields(m.Subject+" "+m.Body), " "), words)
	})
}

func without(raw []byte, header string) []byte {
	return bytes.Replace(raw, []byte(header+":"), []byte("X-Was-"+header+":"), 1)
}

func TestAMailActsOnce(t *testing.T) {
	for name, copies := range map[string]func(post []byte) [][]byte{
		"posted twice":       func(post []byte) [][]byte { return [][]byte{post, post} },
		"direct copy first":  func(post []byte) [][]byte { return [][]byte{without(post, "List-Id"), post} },
		"direct copy second": func(post []byte) [][]byte { return [][]byte{post, without(post, "List-Id")} },
		"no Message-ID":      func(post []byte) [][]byte { return [][]byte{without(post, "Message-ID"), without(post, "Message-ID")} },
	} {
		t.Run(name, func(t *testing.T) {
			g := transcript.New(t, 0)
			var sent []compose.Mail
			for _, raw := range copies(g.Raw(transcript.Mail{From: "Alice", Text: "I roll 2d6."})) {
				sent = append(sent, g.Deliver(raw)...)
				g.Restart()
			}
			if len(sent) != 1 || !says(sent, "rolls 2d6") {
				t.Errorf("the bot sent %v", sent)
			}
		})
	}
}

func TestAPostIsThreadedUnderItsMail(t *testing.T) {
	post := transcript.New(t, 0).Post("Alice", challenge)[0]
	if post.InReplyTo != "mail-1@example.test" || post.To[0] != transcript.List || post.Private {
		t.Errorf("the post is %+v", post)
	}
}

func TestMailFromBeforeTheGameNeverActs(t *testing.T) {
	g := transcript.New(t, 0)
	position := store.Position{Validity: 7, UID: 9}
	raw := g.Raw(transcript.Mail{From: "Alice", Text: challenge})
	receipt := receive(t, g, pipeline.Arrival{Raw: raw, At: transcript.Start.Add(-time.Second), Position: position})
	if got, _ := g.Position(); receipt.Disposition != store.Ignored || len(g.Collect()) > 0 || got != position {
		t.Errorf("receipt %+v, position %v", receipt, got)
	}
}

func TestTimelyMailCountsHoweverLateItIsRead(t *testing.T) {
	g := transcript.New(t, 0)
	g.Post("Alice", challenge)
	raw := g.Raw(transcript.Mail{From: "Bob", Text: "I accept the Duel."})
	receive(t, g, pipeline.Arrival{Raw: raw, At: g.Now.Add(12*nday - time.Second), Now: g.Now.Add(20 * nday)})
	if sent := g.Collect(); !says(sent, "has accepted") {
		t.Errorf("the bot sent %v", sent)
	}
}

func TestTheShellNeverOvertakesTheMailbox(t *testing.T) {
	g := transcript.New(t, 0)
	g.Config.IMAP.URL = "imap://127.0.0.1:1"
	g.Post("Alice", challenge)
	g.Wait(nday)
	reply, err := g.Do("Bob", "I accept the Duel.", g.Now.Add(30*nday))
	must(t, err)
	if !reply.At.Equal(g.Now) || reply.Refused > 0 {
		t.Errorf("the shell acted at %v: %v", reply.At, reply.Mails)
	}
}

// sabotage returns a judge whose extra subgame has a bug.
func sabotage(sound *judge.Judge, buggy game.Subgame) *judge.Judge {
	return &judge.Judge{Grammar: sound.Grammar, Subgames: append(slices.Clone(sound.Subgames), buggy)}
}

func TestAMailThatBreaksTheRulesCodeIsSetAside(t *testing.T) {
	g := transcript.New(t, 0)
	g.Judge = sabotage(g.Judge, game.Subgame{Status: func(*game.State, game.PlayerID, *notice.Body) { panic("a bug") }})
	raw := g.Raw(transcript.Mail{From: "Alice", Text: challenge + " I request my status."})
	receipt := receive(t, g, pipeline.Arrival{Raw: raw, At: g.Now})
	if sent := g.Collect(); receipt.Disposition != store.Aside || len(sent) != 1 || !says(sent, "Nothing in your mail was done") {
		t.Errorf("receipt %+v, and the bot sent %v", receipt, sent)
	}
	if sent := g.Post("Alice", challenge); !says(sent, "Duel 1") {
		t.Errorf("the next mail got %v", sent)
	}
	g.CheckAudit()
}

func TestADeadlineThatBreaksFreezesOnlyItsMatter(t *testing.T) {
	for name, fire := range map[string]func(*game.Act) error{
		"panic":     func(*game.Act) error { panic("a bug") },
		"no effect": func(*game.Act) error { return nil },
	} {
		g := transcript.New(t, 0)
		g.Judge = sabotage(g.Judge, game.Subgame{Deadlines: func(*game.State) []game.Deadline {
			return []game.Deadline{{Matter: game.Matter{Kind: "Race", Number: 1}, Fire: fire}}
		}})
		if sent := g.Post("Alice", challenge); !says(sent, "Race 1 has been frozen") || !says(sent, "Duel 1") {
			t.Errorf("%s: the bot sent %v", name, sent)
		}
	}
}

func TestAResponderThatAnswersEverythingFallsSilent(t *testing.T) {
	for _, text := range []string{"Thank you for your mail. Ticket %d.", "I request help. Ticket %d.", "I challenge Zebedee to a Duel for 3. %d"} {
		g := transcript.New(t, 0)
		sent, answers := g.Deliver(g.Raw(transcript.Mail{From: "Alice", Text: "I request help.", Private: true})), 0
		for ; len(sent) > 0 && answers < 20; answers++ {
			sent = g.Reply("Alice", fmt.Sprintf(text, answers))
		}
		if answers > 4 {
			t.Errorf("%q was answered %d times", text, answers)
		}
	}
}

func TestNotesAreCappedButResultsNeverAre(t *testing.T) {
	g := transcript.New(t, 0)
	nearMiss := func(n int) int {
		return len(g.Post("Alice", fmt.Sprintf("I challenge Zebedee to a Duel, wagering %d.", n)))
	}
	notes, results := 0, 0
	for n := range 30 {
		notes += nearMiss(n)
		results += len(g.Post("Alice", "I roll 1d6."))
	}
	g.Wait(nday)
	if next := nearMiss(1); notes != 10 || results != 30 || next != 1 {
		t.Errorf("%d notes, %d results, and %d notes the next day", notes, results, next)
	}
}

func TestTheLastNoteOfTheDaySaysSo(t *testing.T) {
	g := transcript.New(t, 0)
	for n := 1; n <= 10; n++ {
		note := g.Post("Alice", fmt.Sprintf("I challenge Zebedee to a Duel, wagering %d.", n))[0]
		if warns := strings.Contains(note.Body, "mail loops"); warns != (n == 10) {
			t.Errorf("note %d is\n%s", n, note.Body)
		}
	}
}

func TestAYesWithoutItsTokenIsToldWhatItLacks(t *testing.T) {
	g := transcript.New(t, 0)
	g.Post("Carol", "I deregister.")
	yes := g.Raw(transcript.Mail{From: "Carol", Text: "Yes.", Private: true, Answers: g.Letter("Carol", 0)})
	if sent := g.Deliver(bytes.ReplaceAll(yes, []byte("cr-"), []byte("xx-"))); !says(sent, "did not carry the request's token") {
		t.Errorf("it got %v", sent)
	}
}

func TestOnlyItsOwnersPlainReplyConfirms(t *testing.T) {
	g := transcript.New(t, 0)
	g.Post("Carol", "I deregister.")
	request := *g.Letter("Carol", 0)
	reply := func(from, text string) []byte {
		return g.Raw(transcript.Mail{From: from, Text: text, Private: true, Answers: &request})
	}
	for name, raw := range map[string][]byte{
		"another player":    reply("Bob", "Yes."),
		"auto-reply":        append([]byte("Auto-Submitted: auto-replied\n"), reply("Carol", "Yes.")...),
		"away":              reply("Carol", "I am out of the office until Monday."),
		"empty":             reply("Carol", ""),
		"question":          reply("Carol", "What is this?"),
		"protest":           reply("Carol", "This is a fake."),
		"foreign responder": reply("Carol", "Ich bin bis Montag im Urlaub und lese Ihre Nachricht danach."),
		"no token":          bytes.ReplaceAll(reply("Carol", "Yes."), []byte("cr-"), []byte("xx-")),
	} {
		if says(g.Deliver(raw), "has deregistered") {
			t.Fatalf("%s confirmed it", name)
		}
	}
	request.Subject, request.Body = strings.ToUpper(request.Subject), ""
	if sent := g.Deliver(reply("Carol", "Yes.")); !says(sent, "has deregistered") {
		t.Errorf("a token in capitals got %v", sent)
	}
}

func TestExplainChangesNothing(t *testing.T) {
	g := transcript.New(t, 0)
	g.Post("Alice", challenge)
	raw := g.Raw(transcript.Mail{From: "Bob", Text: "I accept and roll."})
	read, err := g.Explain(raw)
	must(t, err)
	if len(read.Commands) != 2 || read.Commands[0] != "I accept Duel 1." || len(g.Collect()) > 0 {
		t.Errorf("explain gave %+v", read)
	}
	if sent := g.Deliver(raw); !says(sent, "has accepted") {
		t.Errorf("the mail then got %v", sent)
	}
}

func TestAPostThatComesBackIsNoted(t *testing.T) {
	g := transcript.New(t, 0)
	post := g.Post("Alice", challenge)[0]
	raw, err := post.Bytes()
	must(t, err)
	if sent := g.Deliver(append([]byte("List-Id: <"+g.Config.List.ID+">\r\n"), raw...)); len(sent) > 0 {
		t.Errorf("the bot answered itself: %v", sent)
	}
	must(t, g.Store.View(func(tx *store.Tx) error {
		if written, _ := tx.Written(post.MessageID); written.Stage != store.Returned {
			t.Errorf("the post is %s", written.Stage)
		}
		return nil
	}))
}

func TestAuditNamesAnyDifference(t *testing.T) {
	for tamper, want := range map[string]string{
		`UPDATE players SET doc = json_set(doc, '$.amplitude', 99) WHERE id = 2`: `players row 2 ("Bob"): amplitude is 99 in the table, but 30`,
		`DELETE FROM ledger WHERE id = 3`:                                        "ledger row 3 is in the journal, but missing",
		`INSERT INTO freezes VALUES (1, 1, '{}')`:                                "freezes row 1 is in the table, but no event made it",
		`UPDATE players SET live = 0 WHERE id = 1`:                               "players row 1: live is false",
	} {
		g := transcript.New(t, 0)
		db, err := sql.Open("sqlite", filepath.Join(g.Dir, store.FileName))
		must(t, err)
		_, err = db.Exec(tamper)
		must(t, errors.Join(err, db.Close()))
		audit, err := g.Audit(func(int, int) {})
		must(t, err)
		if len(audit.Differences) != 1 || !strings.HasPrefix(audit.Differences[0], want) {
			t.Errorf("after %s, the audit found %q", tamper, audit.Differences)
		}
	}
}

func TestWhyTracesAMessageID(t *testing.T) {
	g := transcript.New(t, 0)
	post := g.Post("Alice", challenge)[0]
	trace, err := g.Why("<mail-1@example.test>")
	must(t, err)
	byMail := g.Deliver(g.Raw(transcript.Mail{From: "Carol", Text: "Why?", Answers: &post}))
	if !strings.Contains(trace, "[p29.") || !says(byMail, "on the list as <mail-1@example.test>") {
		t.Errorf("the shell got %s and Carol got %v", trace, byMail)
	}
}

func TestHelpSaysWhereTheDisplayIs(t *testing.T) {
	g := transcript.New(t, 0)
	g.Config.Web.URL = "https://nomic.example.test/game/"
	if sent := g.Post("Alice", "I request help."); !says(sent, g.Config.Web.URL) {
		t.Errorf("the help is %v", sent)
	}
}
