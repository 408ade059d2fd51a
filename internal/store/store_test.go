package store

import (
	"database/sql"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"croupier/internal/game"
	"croupier/internal/mail/compose"
	"croupier/migrations"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t *testing.T, open func(string) (*Store, error), dir string) *Store {
	t.Helper()
	s, err := open(dir)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func register(tx *Tx, name string) {
	id := game.PlayerID(game.Players.NextID(tx.State))
	(&game.Act{State: tx.State}).Record(game.Registered{Player: game.Player{ID: id, Name: name}})
}

func names(t *testing.T, s *Store) (found []string) {
	must(t, s.View(func(tx *Tx) error {
		for _, player := range game.Players.Live(tx.State) {
			found = append(found, player.Name)
		}
		return nil
	}))
	return found
}

func TestFailedWorkLeavesNothing(t *testing.T) {
	s := opened(t, Create, t.TempDir())
	failures := map[string]func(*Tx) error{
		"error": func(*Tx) error { return errors.New("no") },
		"SQL":   func(tx *Tx) error { tx.Queue(compose.Mail{MessageID: "twice"}, 0); return nil },
	}
	for name, fail := range failures {
		err := s.Update(func(tx *Tx) error {
			register(tx, "Alice")
			tx.Progress.Posts++
			tx.Queue(compose.Mail{MessageID: "twice"}, 0)
			return fail(tx)
		})
		progress, _ := s.Progress()
		due, _ := s.Due(time.Now())
		if err == nil || len(names(t, s))+len(due)+progress.Posts > 0 {
			t.Errorf("after a failure by %s (%v): %v, %v, %v", name, err, names(t, s), due, progress)
		}
	}
}

func TestEachProcessSeesTheOthersWork(t *testing.T) {
	dir := t.TempDir()
	daemon, shell := opened(t, Create, dir), opened(t, Open, dir)
	want := []string{"Alice", "Bob", "Carol"}
	for i, s := range []*Store{daemon, shell, daemon} {
		must(t, s.Update(func(tx *Tx) error { register(tx, want[i]); return nil }))
	}
	if got := names(t, shell); !slices.Equal(got, want) {
		t.Errorf("the roster is %v", got)
	}
}

func TestNewestReadsPastAPageAndSeesUncommittedRows(t *testing.T) {
	const stored = 300
	s := opened(t, Create, t.TempDir())
	pay := func(tx *Tx) {
		(&game.Act{State: tx.State}).Record(game.BalanceMoved{Player: 1, Currency: game.Genechips, By: 1})
	}
	must(t, s.Update(func(tx *Tx) error {
		register(tx, "Alice")
		for range stored {
			pay(tx)
		}
		return nil
	}))
	must(t, s.View(func(tx *Tx) error {
		pay(tx)
		want := stored + 1
		for change := range game.Ledger.Newest(tx.State) {
			if change.ID != want || change.Balance != want {
				t.Fatalf("got %+v in place of change %d", change, want)
			}
			want--
		}
		if want != 0 {
			t.Errorf("%d changes are missing", want)
		}
		return nil
	}))
}

func TestJournalIsAppendOnly(t *testing.T) {
	s := opened(t, Create, t.TempDir())
	must(t, s.Update(func(tx *Tx) error { register(tx, "Alice"); return nil }))
	for _, query := range []string{`DELETE FROM journal`, `UPDATE journal SET line = ''`} {
		if _, err := s.db.Exec(query); err == nil {
			t.Errorf("%s succeeded", query)
		}
	}
}

func TestNewerSchemaIsRefused(t *testing.T) {
	dir := t.TempDir()
	_, err := opened(t, Create, dir).db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	must(t, err)
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "upgrade Croupier") {
		t.Errorf("opening it gave %v", err)
	}
}

func TestOlderSchemaIsBackedUpAndMigrated(t *testing.T) {
	dir := t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(dir, FileName))
	must(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Files)
	must(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	must(t, errors.Join(err, db.Close()))

	_, err = opened(t, Open, dir).Progress()
	must(t, err)
	if backups, _ := filepath.Glob(filepath.Join(dir, FileName+".schema-1.*")); len(backups) != 1 {
		t.Errorf("the backups are %v", backups)
	}
}

func TestPostsNeverOvertakeEachOther(t *testing.T) {
	s, now := opened(t, Create, t.TempDir()), time.Now()
	must(t, s.Update(func(tx *Tx) error {
		for _, mail := range []compose.Mail{{MessageID: "post 1"}, {MessageID: "post 2"}, {MessageID: "hand", Private: true}} {
			tx.Queue(mail, 0)
		}
		return nil
	}))
	must(t, s.Defer(1, now.Add(time.Minute), "busy"))
	for wait, want := range map[time.Duration][]string{0: {"hand"}, time.Minute: {"post 1", "post 2", "hand"}} {
		due, err := s.Due(now.Add(wait))
		must(t, err)
		if !slices.EqualFunc(due, want, func(o Outgoing, id string) bool { return o.MessageID == id }) {
			t.Errorf("after %v, due: %v", wait, due)
		}
	}
}
