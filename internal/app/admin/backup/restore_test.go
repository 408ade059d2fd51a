package backup

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"croupier/internal/config"
	"croupier/internal/pipeline"
	"croupier/internal/store"
)

func TestABackupOfEveryFormatRestores(t *testing.T) {
	games, _ := filepath.Glob("../../../../testdata/games/format-*")
	if len(games) == 0 {
		t.Fatal("there is no frozen game")
	}
	for _, frozen := range games {
		dir := t.TempDir()
		restore := Restore{From: seal(t, frozen), Dir: dir, Now: time.Now(), Files: func(func(pipeline.Arrival) error) error { return nil }}
		if _, err := restore.Run(t.Context()); err != nil {
			t.Fatal(err)
		}
		p, err := pipeline.Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		audit, err := p.Audit(func(int, int) {})
		if err = errors.Join(err, p.Close()); err != nil || audit.Entries == 0 || len(audit.Differences) > 0 {
			t.Errorf("%s: the audit is %+v (error: %v)", frozen, audit, err)
		}
	}
}

// seal makes the backup that a frozen game's own release would have, without migrating it.
func seal(t *testing.T, frozen string) string {
	t.Helper()
	dir := t.TempDir()
	settings, err := os.ReadFile(filepath.Join(frozen, config.FileName))
	if err = errors.Join(err, os.CopyFS(dir, os.DirFS(frozen))); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(dir, store.FileName)
	db, err := sql.Open("sqlite", file)
	if err != nil {
		t.Fatal(err)
	}
	_, err = db.Exec(`CREATE TABLE backup AS SELECT ? AS config`, string(settings))
	if err = errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	return file
}
