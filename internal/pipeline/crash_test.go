package pipeline_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/transcript"
)

func overflow(n int) int { return overflow(n+1) + 1 } //nolint:staticcheck // it is meant to crash

func killSelf() { _ = syscall.Kill(os.Getpid(), syscall.SIGKILL); select {} }

// deaths are the ways in which a process may end while it judges a request for a status.
var deaths = map[string]func(){
	"none":    func() {},
	"kill -9": killSelf,
	"crash":   func() { debug.SetMaxStack(1 << 20); overflow(0) }, //nolint:staticcheck // likewise
	"out of memory": func() {
		time.Sleep(300 * time.Millisecond)
		held := make([]byte, 200<<20) //nolint:staticcheck // it is held until the kill
		time.Sleep(300 * time.Millisecond)
		killSelf()
		runtime.KeepAlive(held)
	},
}

// ingestAndDie is the child process. It judges the files in the game's directory as one batch.
func ingestAndDie(t *testing.T, dir string, die func()) {
	p, err := pipeline.Open(dir)
	must(t, err)
	p.WatchForCrashes(dir, "ingest")
	p.Judge = sabotage(p.Judge, game.Subgame{Status: func(*game.State, game.PlayerID, *notice.Body) { die() }})
	batch := p.Batch(func(pipeline.Input, pipeline.Result) {})
	files, _ := filepath.Glob(filepath.Join(dir, "*.eml"))
	for _, file := range files {
		raw, err := os.ReadFile(file)
		must(t, err)
		must(t, batch.Add(p.Mail(pipeline.Arrival{Raw: raw, At: transcript.Start})))
	}
	must(t, batch.Flush())
	must(t, p.Close())
}

func TestOnlyAMailThatKillsTheProcessIsSetAside(t *testing.T) {
	if dir := os.Getenv("CRASH_GAME"); dir != "" {
		ingestAndDie(t, dir, deaths[os.Getenv("CRASH_BY")])
		return
	}
	const roll, status = "I roll 2d6.", "I request my status."
	for name, c := range map[string]struct {
		texts, starts []string
		aside         int
	}{
		"a crash":            {[]string{roll, status, roll}, []string{"crash", "crash"}, 1},
		"two in one batch":   {[]string{roll, status, status, roll}, []string{"crash", "crash", "crash"}, 2},
		"the kernel's limit": {[]string{roll, status, roll}, []string{"out of memory", "out of memory"}, 1},
		"no evidence":        {[]string{roll, status, roll}, slices.Repeat([]string{"kill -9"}, 4), 1},
		"bad luck":           {[]string{roll, status, roll}, []string{"kill -9", "kill -9", "none"}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			g := transcript.New(t, 0)
			for i, text := range c.texts {
				must(t, os.WriteFile(filepath.Join(g.Dir, string(rune('a'+i))+".eml"), g.Raw(transcript.Mail{From: "Alice", Text: text}), 0o600))
			}
			for i, death := range c.starts {
				child := exec.Command(os.Args[0], "-test.run=^TestOnlyAMailThatKills")
				child.Env = append(os.Environ(), "CRASH_GAME="+g.Dir, "CRASH_BY="+death)
				if printed, err := child.CombinedOutput(); (err == nil) != (i == len(c.starts)-1) {
					t.Fatalf("start %d ended with %v:\n%.1000s", i+1, err, printed)
				}
			}
			var aside []store.Mail
			must(t, g.Store.View(func(tx *store.Tx) error { aside = tx.MailsInTrouble(); return nil }))
			sent := g.Collect()
			if len(aside) != c.aside || len(posts(sent)) != 2 || len(sent) != len(c.texts) {
				t.Fatalf("%+v is set aside, and the bot sent %v", aside, sent)
			}
			if c.aside > 0 && (!strings.Contains(aside[0].Reason, "process died") || !says(sent, "Nothing in your mail was done")) {
				t.Errorf("the admin is told %q, and the author %v", aside[0].Reason, sent)
			}
		})
	}
}
