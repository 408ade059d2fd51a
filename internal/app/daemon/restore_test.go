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
	"croupier/internal/app/verify"
	"croupier/internal/config"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/mbox"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/report"
	"croupier/internal/testkit/mailserver"
	"croupier/internal/testkit/players"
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

func (r *rig) answer(from, text string) {
	r.t.Helper()
	r.reply(from, text)
	r.catchUp()
}

// reply writes in private under the last token that a player has.
func (r *rig) reply(from, text string) {
	r.t.Helper()
	tokens := regexp.MustCompile(`cr-[a-z2-7]{16}`).FindAll(bytes.Join(r.server.Mail(from), nil), -1)
	r.posts++
	raw := fmt.Sprintf("From: %s\r\nTo: %s\r\nSubject: Re: %s\r\nMessage-Id: <reply%d@example.test>\r\n\r\n%s\r\n",
		from, mailserver.Bot, tokens[len(tokens)-1], r.posts, text)
	r.must(r.server.Deliver(from, mailserver.Bot, []byte(raw)))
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

func (r *rig) restoring(from string) backup.Restore {
	return backup.Restore{From: from, Dir: r.dir, Now: r.clock(), Step: func() {}}
}

func (r *rig) restore(file string) backup.Report {
	r.t.Helper()
	r.must(r.Close())
	done, err := r.restoring(file).Run(r.ctx)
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

// verified wants all that the list has seen to pass verify.
func (r *rig) verified() {
	r.t.Helper()
	verifier := verify.Verifier{Bot: mailserver.Bot}
	for _, raw := range r.server.Mail(mailserver.Bob) {
		verifier.Add(mbox.Message{Raw: raw})
	}
	audit, err := r.Game.Audit(func(int, int) {})
	if found := verifier.Report(); len(found.Wrong)+len(audit.Differences) > 0 || found.Checked.Posts == 0 || err != nil {
		r.t.Errorf("verify finds %+v, and audit %+v (error: %v)", found, audit, err)
	}
}

func (r *rig) heard(text string) int {
	return bytes.Count(bytes.Join(r.server.Mail(mailserver.Bob), nil), []byte(text))
}

func TestABackupFreezesOnlyWhatItLacks(t *testing.T) {
	r := newRig(t)
	r.beginBattle()
	r.play(mailserver.Alice, "I challenge Bob to a Duel, wagering 3 Amplitude.")
	file := r.backUp()
	r.do("I set Bob's Genechips to 99.")
	r.play(mailserver.Bob, "I accept the Duel and roll. Nice weather.")
	r.play(mailserver.Alice, "Nice weather indeed.")
	r.play(mailserver.Bob, "I buy a booster of Core.")
	r.post(mailserver.Alice, "I roll 7d6.") // during the outage

	done := r.restore(file)
	var said notice.Body
	done.Print(&said)
	t.Log(said.String())
	if done.Settled() || len(done.Lost) != 3 || len(done.SetAside) != 2 || fmt.Sprint(done.Frozen, done.Voided) != "[Duel 1] []" {
		t.Errorf("restore: %+v", done)
	}
	for _, want := range []string{"| I accept the Duel and roll.", fmt.Sprint("answered by post ", done.Lost[1].Number)} {
		if !strings.Contains(said.String(), want) {
			t.Errorf("the admin is not told %q", want)
		}
	}
	r.catchUp()
	if got, _ := r.public(); r.heard("] Alice rolls 7d6:") != 1 || len(got.Duels[0].Rolls) > 0 || got.Battles[0].Frozen {
		t.Errorf("the list saw %d rolls from the outage, and the game is %s", r.heard("] Alice rolls 7d6:"), asJSON(got))
	}
	r.do("I resume Duel 1. I set Bob's Genechips to 99.")
	r.play(mailserver.Bob, "I accept the Duel and roll. I buy a booster of Core.")
	if r.heard("Purchase 4") == 0 {
		t.Error("the number of the lost purchase was used again")
	}
	if kept, _ := filepath.Glob(filepath.Join(r.dir, "replaced-*", store.FileName)); len(kept) != 1 {
		t.Errorf("the replaced game is at %v", kept)
	}
	r.verified()
}

// playTurn answers the turn mail that is the last thing in a player's mailbox.
func (r *rig) playTurn() {
	r.t.Helper()
	for _, player := range []string{mailserver.Alice, mailserver.Bob} {
		box := r.server.Mail(player)
		last, err := players.ReadMail(box[len(box)-1])
		if r.must(err); strings.Contains(last.Subject, "[cr-") {
			r.answer(player, strings.Join(players.Decide(last), "\n"))
			return
		}
	}
}

func TestABattleVerifiesAcrossAGap(t *testing.T) {
	for ended, want := range map[bool]string{false: "[Battle 1] []", true: "[] [Battle 1]"} {
		r := newRig(t)
		r.beginBattle()
		file := r.backUp()
		for range 4 {
			r.playTurn()
		}
		if r.heard(` plays "`) == 0 {
			t.Fatal("no card was played")
		}
		if ended {
			r.do("I void Battle 1.")
		}
		r.catchUp()
		if done := r.restore(file); fmt.Sprint(done.Frozen, done.Voided) != want {
			t.Errorf("restore: %+v", done)
		} else if len(done.Frozen) > 0 {
			r.do("I resume Battle 1. I void Battle 1.")
		}
		r.catchUp()
		r.verified()
	}
}

func TestAResultThatWasNeverPostedIsABacklog(t *testing.T) {
	r := newRig(t)
	file := r.backUp()
	r.post(mailserver.Alice, "I roll 2d6.")
	r.must(r.Drain(r.ctx)) // the roll is made, and never sent

	if done := r.restore(file); !done.Settled() {
		t.Fatalf("restore: %+v", done)
	}
	r.catchUp()
	if rolls := r.heard("] Alice rolls 2d6:"); rolls != 1 {
		t.Errorf("the list saw %d rolls", rolls)
	}
	r.verified()
}

func TestARestoreFromFilesJudgesOnlyTheBacklog(t *testing.T) {
	r := newRig(t)
	file := r.backUp()
	r.play(mailserver.Alice, "I roll 2d6.")
	r.post(mailserver.Alice, "I roll 3d6.")
	restore := r.restoring(file)
	restore.Files = func(visit func(pipeline.Arrival) error) (err error) {
		for _, raw := range r.server.Mail(mailserver.Bot) {
			err = errors.Join(err, visit(pipeline.Arrival{Raw: raw}))
		}
		return err
	}
	r.must(r.Close())
	done, err := restore.Run(r.ctx)
	r.must(err)
	r.open()
	r.must(r.Flush(r.ctx))
	judged := r.heard("] Alice rolls 3d6:")
	if r.catchUp(); len(done.SetAside) != 1 || judged != 1 || r.heard("] Alice rolls") != 2 {
		t.Errorf("the list saw %d rolls after %+v", r.heard("] Alice rolls"), done)
	}
	r.verified()
}

func TestARestoreThatCannotSeeItsPostsJudgesNothing(t *testing.T) {
	r := newRig(t)
	r.play(mailserver.Alice, "I challenge Bob to a Duel, wagering 3 Amplitude.")
	file := r.backUp()
	r.post(mailserver.Alice, "I roll 2d6.")
	settings := r.Game.Config
	settings.List.HidesOwnPosts = true
	r.must(config.Write(r.dir, settings))

	done := r.restore(file)
	if r.catchUp(); !done.Blind || len(done.Frozen) != 1 || len(done.SetAside) != 1 || r.heard("] Alice rolls") > 0 {
		t.Fatalf("restore: %+v", done)
	}
	_, err := health.Retry(r.Game, fmt.Sprint("in-", done.SetAside[0].Number), r.clock())
	r.must(err)
	if r.catchUp(); r.heard("] Alice rolls") != 1 {
		t.Error("the mail did not act when it was retried")
	}
	r.verified()
}

// replicate turns a replica on or off, as an admin would.
func (r *rig) replicate(dir string) {
	r.t.Helper()
	settings := r.Game.Config
	settings.Replica = dir
	r.must(errors.Join(r.Close(), config.Write(r.dir, settings)))
	r.open()
	r.catchUp()
}

func TestNothingIsSentWithoutTheReplica(t *testing.T) {
	r := newRig(t)
	replica := filepath.Join(t.TempDir(), "replica")
	r.replicate(replica)
	r.post(mailserver.Alice, "I roll 2d6.")
	r.must(r.Drain(r.ctx))
	r.must(errors.Join(os.Rename(replica, replica+".away"), os.Mkdir(replica, 0o700)))

	err := r.Flush(r.ctx)
	status, _ := health.Check(r.Game, r.clock())
	if err == nil || r.heard("rolls 2d6:") > 0 || status.Healthy || !strings.Contains(status.Troubles[0].What, "mount its disk") {
		t.Errorf("sending gave %v, and the status is %+v", err, status)
	}
	r.must(errors.Join(os.Remove(replica), os.Rename(replica+".away", replica)))
	if r.catchUp(); r.heard("] Alice rolls 2d6:") != 1 {
		t.Error("the roll was not posted once the replica was back")
	}
}

func TestAReplicaThatWasLeftBehindIsABackup(t *testing.T) {
	r := newRig(t)
	replica := t.TempDir()
	r.replicate(replica)
	r.replicate("")
	r.play(mailserver.Alice, "I roll 2d6.")
	if done := r.restore(replica); done.Whole || len(done.Lost) != 1 {
		t.Errorf("restore: %+v", done)
	}
	r.play(mailserver.Alice, "I roll 2d6.")
	r.verified()
}

func TestABackupIsNeverRunOrOverwritten(t *testing.T) {
	r := newRig(t)
	file := r.backUp()
	if _, err := backup.Take(r.Game, file, func(int, int) {}); err == nil {
		t.Error("a second backup overwrote the first")
	}
	if _, err := r.restoring(file).Run(r.ctx); !errors.Is(err, service.ErrRunning) {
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
	if done := r.restore(file); !done.Settled() {
		t.Errorf("restore: %+v", done)
	}
}
