package pipeline_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/mail/compose"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/roster"
	"croupier/internal/testkit/transcript"
)

func post(g *transcript.Game, from, text string) pipeline.Input {
	return g.Mail(pipeline.Arrival{Raw: g.Raw(transcript.Mail{From: from, Text: text}), At: g.Now})
}

func commitTogether(t *testing.T, g *transcript.Game, inputs ...pipeline.Input) (became []store.Disposition) {
	t.Helper()
	batch := g.Batch(func(_ pipeline.Input, result pipeline.Result) { became = append(became, result.Disposition) })
	for _, in := range inputs {
		must(t, batch.Add(in))
	}
	must(t, batch.Flush())
	return became
}

// beside opens the game's database as another process would, but never waits for a lock.
func beside(t *testing.T, g *transcript.Game) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(g.Dir, store.FileName))
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func TestABatchSendsWhatItsInputsWouldAlone(t *testing.T) {
	play := func(commit func(*transcript.Game, []pipeline.Input)) []compose.Mail {
		g, nonces := transcript.New(t, 0), 0
		g.Nonce = func() string { nonces++; return fmt.Sprint(nonces) }
		first := post(g, "Alice", challenge)
		inputs := []pipeline.Input{first, first, post(g, "Bob", "I accept and roll."), post(g, "Carol", "Why Duel 1?"),
			post(g, "Carol", "I deregister."), pipeline.Shell("", "I register Erin with address erin@example.test.", g.Now),
			post(g, "Carol", "I challenge Erin to a Duel, wagering 1 Amplitude."), // a name that is newer than the batch
			post(g, "Erin", "I roll 2d6."), pipeline.Tick(g.Now.Add(30 * nday)), post(g, "Bob", "Why Duel 1?")}
		commit(g, inputs)
		g.CheckAudit()
		return g.Collect()
	}
	together := play(func(g *transcript.Game, inputs []pipeline.Input) { commitTogether(t, g, inputs...) })
	alone := play(func(g *transcript.Game, inputs []pipeline.Input) {
		for _, in := range inputs {
			commitTogether(t, g, in)
		}
	})
	if !reflect.DeepEqual(together, alone) || !says(together, "on the list as <mail-1@example.test>") || !says(together, "Erin rolls") {
		t.Errorf("together they sent\n%v\nand alone\n%v", together, alone)
	}
}

func TestABadMailSpoilsNoOtherInItsBatch(t *testing.T) {
	g := transcript.New(t, 0)
	g.Judge = sabotage(g.Judge, game.Subgame{Status: func(*game.State, game.PlayerID, *notice.Body) { panic("a bug") }})
	bad := challenge + " I request my status."
	became := commitTogether(t, g,
		post(g, "Bob", "I roll 2d6."), post(g, "Alice", bad), post(g, "Alice", bad), post(g, "Alice", challenge), post(g, "Alice", bad))
	if want := []store.Disposition{store.Acted, store.Aside, store.Aside, store.Acted, store.Aside}; !slices.Equal(became, want) {
		t.Errorf("the mails were %q", became)
	}
	if sent := g.Collect(); len(sent) != 5 || !says(sent[:1], "Bob rolls") || !says(sent[3:4], "Duel 1") {
		t.Errorf("the bot sent %v", sent)
	}
	g.CheckAudit()
}

func TestAFailureOfTheDatabaseKeepsOnlyTheInputsBeforeIt(t *testing.T) {
	g := transcript.New(t, 0)
	db := beside(t, g)
	_, err := db.Exec(`CREATE TRIGGER full BEFORE INSERT ON mails WHEN new.author LIKE 'bob%' BEGIN SELECT raise(ROLLBACK, 'full'); END`)
	must(t, err)
	done := 0
	batch := g.Batch(func(pipeline.Input, pipeline.Result) { done++ })
	for _, name := range []string{"Alice", "Bob", "Carol"} {
		must(t, batch.Add(post(g, name, "I roll 2d6.")))
	}
	err = batch.Flush()
	if sent := g.Collect(); err == nil || done != 1 || len(sent) != 1 || !says(sent, "Alice rolls") {
		t.Errorf("error %v, %d done, and the bot sent %v", err, done, sent)
	}
	g.CheckAudit()
}

func TestDNSIsAskedOnlyForProofAndNeverUnderTheWriteLock(t *testing.T) {
	g := transcript.New(t, 0)
	db, lookups := beside(t, g), 0
	g.Proof.LookupTXT = func(string) ([]string, error) {
		lookups++
		if _, err := db.Exec(`BEGIN IMMEDIATE; ROLLBACK`); err != nil {
			t.Errorf("during a lookup, another writer got: %v", err)
		}
		return []string{keyRecord}, nil
	}
	var inputs []pipeline.Input
	for i, text := range []string{"I roll 2d6.", "Good luck, all.", "I deregister."} {
		inputs = append(inputs, g.Mail(pipeline.Arrival{Raw: signedByCarol(t, g, i, transcript.List, text), At: g.Now}))
	}
	commitTogether(t, g, append(inputs, post(g, "Alice", challenge))...)
	if sent := g.Collect(); lookups != 1 || len(sent) != 3 || !says(sent[1:2], "has deregistered") {
		t.Errorf("after %d lookups, the bot sent %v", lookups, sent)
	}
}

func TestEveryInputThatChangesAnythingIsRecorded(t *testing.T) {
	g := transcript.New(t, 0)
	const file = "name,address\nErin,erin@example.test\n"
	mail := post(g, "Alice", challenge)
	commitTogether(t, g,
		pipeline.Import("players new.csv", []byte(file), roster.Import{{Name: "Erin", Address: "erin@example.test"}}, g.Now),
		mail, mail, pipeline.Tick(g.Now.Add(time.Second)), pipeline.Shell("Bob", "I roll 1d6.", g.Now), pipeline.Tick(g.Now.Add(13*nday)))
	var kinds, raw, source string
	db := beside(t, g)
	must(t, db.QueryRow(`SELECT group_concat(kind, ' ' ORDER BY number) FROM inputs`).Scan(&kinds))
	must(t, db.QueryRow(`SELECT raw, detail ->> 'source' FROM inputs JOIN mails ON mails.number = mail WHERE inputs.number = 3`).Scan(&raw, &source))
	if kinds != "create import import mail shell tick" || raw != file || !strings.HasSuffix(source, "new.csv") {
		t.Errorf("the inputs are %q, and the import is %q from %q", kinds, raw, source)
	}
}
