package daemon

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/internal/app/admin/backup"
	"croupier/internal/app/admin/health"
	"croupier/internal/app/admin/service"
	"croupier/internal/game"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/parse"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/report"
	"croupier/internal/testkit/mailserver"
)

// play posts a mail, and lets the bot answer it some time later and see its answer return.
func (r *rig) play(from, text string) {
	r.t.Helper()
	r.post(from, text)
	r.catchUp()
}

func (r *rig) catchUp() {
	r.t.Helper()
	r.pass(7 * time.Minute)
	r.settle()
	r.settle()
}

// answer replies in private to the last mail with a token that a player has.
func (r *rig) answer(from, text string) {
	r.t.Helper()
	tokens := regexp.MustCompile(`cr-[a-z2-7]{16}`).FindAll(bytes.Join(r.server.Mail(from), nil), -1)
	r.posts++
	raw := fmt.Sprintf("From: %s\r\nTo: %s\r\nSubject: Re: %s\r\nMessage-Id: <reply%d@example.test>\r\n\r\n%s\r\n",
		from, mailserver.Bot, tokens[len(tokens)-1], r.posts, text)
	r.must(r.server.Deliver(from, mailserver.Bot, []byte(raw)))
	r.catchUp()
}

func (r *rig) backUp() string {
	r.t.Helper()
	file := filepath.Join(r.t.TempDir(), "backup.sqlite")
	audit, err := backup.Take(r.Game, file, func(int, int) {})
	if r.must(err); audit.Entries == 0 || len(audit.Differences) > 0 {
		r.t.Fatalf("the backup's audit is %+v", audit)
	}
	return file
}

func (r *rig) restore(file string) backup.Report {
	r.t.Helper()
	r.must(r.Close())
	done, err := backup.Restore(r.ctx, file, r.dir, nil, r.clock(), func() {})
	r.must(err)
	r.open()
	return done
}

func (r *rig) public() (data report.Data, commitment string) {
	r.must(r.Game.View(func(s *game.State) error {
		data, commitment = report.Gather(s), s.Commitment().String()
		data.AsOf, data.Date = time.Time{}, game.Date{}
		return nil
	}))
	return data, commitment
}

func (r *rig) beginBattle() {
	r.do(`I set the Card Player wait to 0. I set Alice's Genechips to 5. I set Bob's Genechips to 5.`)
	for _, player := range []string{mailserver.Alice, mailserver.Bob} {
		r.play(player, "I become a Card Player. I buy a booster of Core. I build a deck named Main from my library.")
	}
	r.play(mailserver.Alice, "I challenge Bob to a Battle, using Main.")
	r.play(mailserver.Bob, "I accept the Battle, using Main.")
}

func asJSON(data report.Data) string {
	text, _ := json.Marshal(data)
	return string(text)
}

func TestRestoreAdoptsWhatTheListSawAndRepeatsNothing(t *testing.T) {
	r := newRig(t)
	r.beginBattle()
	file := r.backUp()
	r.play(mailserver.Alice, "I challenge Bob to a Duel, wagering 3 Amplitude.")
	r.play(mailserver.Bob, "I accept and roll.")
	r.pass(13 * 24 * time.Hour) // a reminder, a forfeit and two reports
	r.catchUp()
	r.play(mailserver.Alice, "I concede.")
	r.answer(mailserver.Alice, "Yes.") // with a token from after the backup
	want, oldCommitment := r.public()
	heard := len(r.server.Mail(mailserver.Bob))

	done := r.restore(file)
	got, commitment := r.public()
	if done.Stopped != "" || done.Adopted < 6 || asJSON(got) != asJSON(want) || want.Battles[0].Winner != "Bob" {
		t.Fatalf("restore: %+v\n got %s\nwant %s", done, asJSON(got), asJSON(want))
	}
	r.catchUp()
	news := r.server.Mail(mailserver.Bob)[heard:]
	if len(news) != 1 || commitment == oldCommitment || !strings.Contains(parse.Body(news[0]), commitment) {
		t.Errorf("after the restore Bob got %q", news)
	}
	if kept, _ := filepath.Glob(filepath.Join(r.dir, "replaced-*", store.FileName)); len(kept) != 1 {
		t.Errorf("the replaced game is at %v", kept)
	}
}

func TestRestoreStopsAtTheFirstDifference(t *testing.T) {
	r := newRig(t)
	r.beginBattle()
	file := r.backUp()
	r.play(mailserver.Alice, "I challenge Bob to a Duel, wagering 3 Amplitude.")
	r.do("I set Bob's Amplitude to 99.") // no mail accounts for this
	r.play(mailserver.Bob, "I accept and roll. Nice weather.")
	r.play(mailserver.Alice, "Nice weather indeed.")
	r.do("I void Battle 1.")
	r.catchUp()

	done := r.restore(file)
	got, _ := r.public()
	if done.Stopped == "" || done.Adopted != 1 || len(done.Lost) != 3 || len(done.SetAside) != 1 || done.SetAside[0].AnsweredBy == 0 {
		t.Errorf("restore: %+v", done)
	}
	if duel := got.Duels[0]; got.Players[1].Amplitude != 30 || !duel.Frozen || len(duel.Rolls) > 0 || got.Battles[0].Status != "cancelled" {
		t.Errorf("the game is %s", asJSON(got))
	}
	r.catchUp()
	if again, _ := r.public(); asJSON(again) != asJSON(got) {
		t.Errorf("the daemon went on to %s", asJSON(again))
	}
}

func TestRestoreAdoptsNoResultWhosePostIsMissing(t *testing.T) {
	r := newRig(t)
	file := r.backUp()
	r.post(mailserver.Alice, "I roll 2d6.")
	r.must(r.Drain(r.ctx)) // the roll is made, and never sent

	done := r.restore(file)
	if done.Stopped == "" || done.Adopted != 0 || len(done.SetAside) != 1 {
		t.Fatalf("restore: %+v", done)
	}
	_, err := health.Retry(r.Game, fmt.Sprint("in-", done.SetAside[0].Number), r.clock())
	r.must(err)
	r.catchUp()
	if rolls := bytes.Count(bytes.Join(r.server.Mail(mailserver.Bob), nil), []byte("] Alice rolls 2d6:")); rolls != 1 {
		t.Errorf("the list saw %d rolls", rolls)
	}
}

func TestABackupIsNeverRunOrOverwritten(t *testing.T) {
	r := newRig(t)
	file := r.backUp()
	if _, err := backup.Take(r.Game, file, func(int, int) {}); err == nil {
		t.Error("a second backup overwrote the first")
	}
	if _, err := backup.Restore(r.ctx, file, r.dir, nil, r.clock(), func() {}); !errors.Is(err, service.ErrRunning) {
		t.Errorf("a restore under the daemon gave %v", err)
	}
	r.must(os.Rename(file, filepath.Join(filepath.Dir(file), store.FileName)))
	if _, err := pipeline.Open(filepath.Dir(file)); err == nil || !strings.Contains(err.Error(), "croupier restore") {
		t.Errorf("opening the backup as a game gave %v", err)
	}
}

func TestRestorePassesOverAnEarlierGamesPosts(t *testing.T) {
	r := newRig(t)
	file := r.backUp()
	old, err := compose.Mail{
		From: mailserver.Bot, To: []string{mailserver.List}, Subject: "[auto] Long ago", MessageID: "old@example.test",
		Date: r.clock().Add(-time.Hour), Body: "# croupier-dice-1 post 900\n",
	}.Bytes()
	r.must(errors.Join(err, r.server.Deliver(mailserver.Bot, mailserver.List, old)))
	if done := r.restore(file); done.Stopped != "" {
		t.Errorf("restore: %+v", done)
	}
}
