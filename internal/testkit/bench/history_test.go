package bench

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/internal/config"
	"croupier/internal/game/dice"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/roster"
)

const (
	players = 200
	// The two histories, in mails. Every one of them is a command that succeeds.
	short, long = 10_000, 100_000
	// A mail comes every ten minutes, so the long history has 57 nweeks of reports and deadlines.
	pace        = 10 * time.Minute
	battleEvery = 500
	list, bot   = "business@lists.example.test", "bot@example.test"
)

var (
	opening = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	library = flag.String("histories", "", "a directory in which to keep the histories for the next run")
	scratch string
)

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	// A history is 100,000 commits, which are quickest in memory.
	if scratch, err = os.MkdirTemp("/dev/shm", "croupier-bench-"); err != nil {
		scratch, err = os.MkdirTemp("", "croupier-bench-")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	if *library == "" {
		*library = scratch
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-o", filepath.Join(*library, "croupier"), "croupier/cmd/croupier").CombinedOutput()
})

// croupier runs the real binary, and returns how long its process took.
func croupier(b *testing.B, args ...string) time.Duration {
	b.Helper()
	if printed, err := build(); err != nil {
		b.Fatalf("%v: %s", err, printed)
	}
	began := time.Now()
	must(b, exec.Command(filepath.Join(*library, "croupier"), args...).Run())
	return time.Since(began)
}

var (
	heads = strings.Fields("Al Bry Cor Dar El Fen Gal Hal Is Jor Kel Lor Mar Nor Or Per Ros Syl Tam Wil")
	tails = strings.Fields("a an bert da ette ian ick mund on wyn")
)

func player(n int) string { return heads[n%len(heads)] + tails[n%players/len(heads)] }

func arrival(n int) time.Time { return opening.Add(time.Duration(n) * pace) }

// mail returns the nth mail of every history, as a list delivers it. Each five are
// a whole Duel, a booster and a free roll.
func mail(n int) []byte {
	round := n / 5
	first, second := player(round), player(round+1+round/players%(players-1))
	author := []string{first, second, first, second, first}[n%5]
	text := []string{
		"I challenge " + second + " to a Duel, wagering 3 Amplitude.",
		fmt.Sprintf("I accept Duel %d and roll.", round+1),
		fmt.Sprintf("I roll for Duel %d.", round+1),
		"I buy a booster pack of Core.",
		"I roll 2d6+1.",
	}[n%5]
	return fmt.Appendf(nil, `Received: by mail.example.test; %s
From: %s <%[2]s@example.test>
To: %s
Subject: [s-b] Business
Message-ID: <%08x.%d@example.test>
List-Id: <business.lists.example.test>
Content-Type: text/plain; charset=utf-8

I vote FOR p71, with misgivings. %s

_______________________________________________
business mailing list -- %[3]s
`, arrival(n).Format(time.RFC1123Z), author, list, uint32(n)*2654435761, n, text)
}

func ingest(p *pipeline.Pipeline, n int) error {
	receipt, err := p.Commit(p.MailFromFile("", mail(n), time.Time{}, arrival(n)))
	if err == nil && receipt.Disposition != store.Acted {
		err = fmt.Errorf("mail %d did not act: %+v", n, receipt)
	}
	return err
}

// gameAfter returns a game of its own, on the disk, with a history of so many mails.
func gameAfter(b *testing.B, mails int) (dir string) {
	b.Helper()
	source, err := history(mails)
	must(b, err)
	dir = filepath.Join(b.TempDir(), "game")
	must(b, os.CopyFS(dir, os.DirFS(source)))
	// Writing out the copy must not be charged to the first commit.
	file, err := os.Open(filepath.Join(dir, store.FileName))
	must(b, err)
	must(b, errors.Join(file.Sync(), file.Close()))
	return dir
}

func open(b *testing.B, dir string) *pipeline.Pipeline {
	b.Helper()
	p, err := pipeline.Open(dir)
	must(b, err)
	b.Cleanup(func() { _ = p.Close() })
	return p
}

// history plays a game through the pipeline, unless it has been played already.
func history(mails int) (string, error) {
	dir := filepath.Join(*library, strconv.Itoa(mails))
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	draft := filepath.Join(scratch, "draft")
	defer os.RemoveAll(draft)
	settings := config.Config{List: config.List{Address: list}, Bot: config.Bot{Address: bot}}
	p, err := pipeline.CreateWithKey(draft, settings, opening, dice.Key{})
	if err != nil {
		return "", err
	}
	if err := errors.Join(play(p, mails), p.Close()); err != nil {
		return "", err
	}
	return dir, os.CopyFS(dir, os.DirFS(draft))
}

func play(p *pipeline.Pipeline, mails int) error {
	err := seat(p)
	for n := 0; n < mails && err == nil; n++ {
		if err = ingest(p, n); err == nil && n%battleEvery == battleEvery-1 {
			err = errors.Join(battle(p, n/battleEvery, arrival(n)), markDelivered(p, arrival(n)))
		}
	}
	return errors.Join(err, markDelivered(p, arrival(mails)))
}

func seat(p *pipeline.Pipeline) error {
	var everyone roster.Import
	for n := range players {
		everyone = append(everyone, roster.Entrant{Name: player(n), Address: strings.ToLower(player(n)) + "@example.test", Amplitude: 1000, Genechips: 10_000})
	}
	_, err := p.Commit(pipeline.Import("players", nil, everyone, opening))
	err = errors.Join(err, do(p, "", "I set the challenge interval to 1 nday.", opening))
	for n := range players {
		err = errors.Join(err, do(p, player(n), "I become a Card Player. I buy a booster of Core. I build a deck named Main from my library.", opening))
	}
	return err
}

// battle begins the nth Battle, and ends the one before, so that one is always running.
func battle(p *pipeline.Pipeline, n int, at time.Time) (err error) {
	if n > 0 {
		err = do(p, player(n-1), fmt.Sprintf("I concede Battle %d.", n), at)
	}
	return errors.Join(err,
		do(p, player(n), fmt.Sprintf("I challenge %s to a Battle, using Main.", player(n+1)), at),
		do(p, player(n+1), fmt.Sprintf("I accept Battle %d, using Main.", n+1), at))
}

func do(p *pipeline.Pipeline, as, text string, at time.Time) error {
	reply, err := p.Commit(pipeline.Shell(as, text, at))
	if err == nil && reply.Refused+reply.Notes > 0 {
		err = fmt.Errorf("%q did not succeed: %v", text, reply.Mails)
	}
	return err
}

// markDelivered leaves the outbox as a daemon would.
func markDelivered(p *pipeline.Pipeline, at time.Time) error {
	return p.Store.Update(func(tx *store.Tx) error {
		for _, mail := range tx.Unsent() {
			tx.Move(mail.ID, map[bool]store.Stage{true: store.Sent, false: store.Returned}[mail.Private], at, "")
		}
		return nil
	})
}
