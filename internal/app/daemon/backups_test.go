package daemon

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/store"
)

func TestBackupsAreTakenWhenDueAndOnlyOursAreRotated(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Game.Config.Backup.Keep = 2
	folder := filepath.Join(r.dir, "backups")
	const ours = ".game-1798804860.backup"
	others := []string{"2020-01-01T000000Z.game-1.backup", "2099-01-01T000000Z" + ours, "by-hand.backup"}
	r.must(os.Mkdir(folder, 0o700))
	for _, name := range append(others, "partial"+ours+".tmp") {
		r.must(os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	for range 7 {
		r.must(r.takeBackup())
		r.pass(12 * time.Hour)
	}
	newest := "2027-01-04T120100Z" + ours
	want := slices.Sorted(slices.Values(append(others, "2027-01-03T120100Z"+ours, newest)))
	got, err := filepath.Glob(filepath.Join(folder, "*"))
	if r.must(err); !slices.EqualFunc(got, want, func(path, name string) bool { return filepath.Base(path) == name }) {
		t.Fatalf("the folder holds %v", got)
	}

	copied := t.TempDir()
	r.must(store.Unpack(filepath.Join(folder, newest), copied))
	game, err := pipeline.Open(copied)
	r.must(err)
	defer game.Close()
	_, err = game.Why("Alice")
	r.must(err)
}
