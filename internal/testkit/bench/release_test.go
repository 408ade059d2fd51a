package bench

import (
	"database/sql"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"croupier/internal/store"
)

const release1Commit = "58809d5"

var release1Flag = flag.String("release1", "", "release 1's binary; the default is to build it from git")

func release1(b *testing.B) string {
	if *release1Flag != "" {
		return *release1Flag
	}
	dir := b.TempDir()
	script := `git -C ../../.. archive "$1" | tar -x -C "$2" && cd "$2" && go build -o croupier ./cmd/croupier`
	run(b, "sh", "-c", script, "sh", release1Commit, dir)
	return filepath.Join(dir, "croupier")
}

// A cost is the time that processes took, by the clock and on the processors.
type cost struct{ wall, processor time.Duration }

func run(b *testing.B, program string, args ...string) cost {
	b.Helper()
	command, began := exec.Command(program, args...), time.Now()
	if printed, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%s %s: %v\n%s", program, args[0], err, printed)
	}
	return cost{time.Since(began), command.ProcessState.UserTime() + command.ProcessState.SystemTime()}
}

// BenchmarkIngestBesideRelease1 has both binaries ingest one mbox of commands into
// copies of one game, and requires the same events of each.
func BenchmarkIngestBesideRelease1(b *testing.B) {
	const mails = 3000
	old, mbox := release1(b), filepath.Join(b.TempDir(), "commands.mbox")
	var text []byte
	for n := range mails {
		text = fmt.Appendf(text, "From player@example.test Fri Jan  1 00:00:00 2027\n%s\n", mail(n))
	}
	must(b, os.WriteFile(mbox, text, 0o600))
	source := seatedBy(b, old)
	ingest := func(binary string, total *cost) (events string) {
		dir := b.TempDir()
		must(b, os.CopyFS(dir, os.DirFS(source)))
		run(b, binary, "audit", "--dir", dir) // any migration is not timed
		took := run(b, binary, "ingest", "--dir", dir, mbox)
		total.wall, total.processor = total.wall+took.wall, total.processor+took.processor
		return journalOf(b, dir, mails)
	}
	croupier(b, "--version")
	var then, now cost
	for b.Loop() {
		if ingest(old, &then) != ingest(filepath.Join(*library, "croupier"), &now) {
			b.Fatal("the two games went differently")
		}
	}
	b.ReportMetric(float64(b.N*mails)/then.wall.Seconds(), "release1/s")
	b.ReportMetric(float64(b.N*mails)/now.wall.Seconds(), "mails/s")
	b.ReportMetric(then.wall.Seconds()/now.wall.Seconds(), "times")
	b.ReportMetric(then.processor.Seconds()/now.processor.Seconds(), "times-by-processor")
	b.ReportMetric(0, "ns/op")
}

// seatedBy returns a game that a binary has made, whose players are ready for the history's mail.
func seatedBy(b *testing.B, binary string) (dir string) {
	dir, roster := filepath.Join(b.TempDir(), "game"), filepath.Join(b.TempDir(), "players.csv")
	shell := func(args ...string) {
		run(b, binary, append(args, "--dir", dir, "--at", opening.Format(time.RFC3339))...)
	}
	rows, sentences := "name,address,amplitude,genechips\n", "I set the challenge interval to 1 nday.\n"
	for n := range players {
		rows += fmt.Sprintf("%s,%s@example.test,1000,10000\n", player(n), strings.ToLower(player(n)))
		sentences += fmt.Sprintf("On behalf of %s, I become a Card Player.\n", player(n))
	}
	must(b, os.WriteFile(roster, []byte(rows), 0o600))
	shell("init", "--list", list, "--address", bot)
	shell("import", "players", roster)
	shell("do", sentences)
	return dir
}

// journalOf returns the kinds of a game's events in order, once so many list mails have acted.
func journalOf(b *testing.B, dir string, mails int) (kinds string) {
	db, err := sql.Open("sqlite", filepath.Join(dir, store.FileName))
	must(b, err)
	defer db.Close()
	var acted int
	must(b, db.QueryRow(`SELECT count(*) FROM mails WHERE on_list AND fate = 'acted'`).Scan(&acted))
	if acted != mails {
		b.Fatalf("%d mails of %d acted", acted, mails)
	}
	// Release 1 sent no reminders.
	must(b, db.QueryRow(`SELECT group_concat(kind, ' ' ORDER BY number) FROM journal WHERE kind != 'reminders.sent'`).Scan(&kinds))
	return kinds
}
