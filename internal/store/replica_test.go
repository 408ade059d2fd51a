package store

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

func replicated(t *testing.T, dir, replica string, open func(string) (*Store, error)) *Store {
	t.Helper()
	s, err := open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	s.Replicate(replica)
	return s
}

func spend(s *Store) error {
	return s.Update(func(tx *Tx) error {
		tx.Spend("alice@example.test", "notes", time.Now())
		tx.SaveInput("task", time.Time{}, time.Time{}, 0, nil)
		return nil
	})
}

// wantSpent restores a replica, and reads the count that spend keeps.
func wantSpent(t *testing.T, replica string, want int) {
	t.Helper()
	dir := t.TempDir()
	if err := Unpack(filepath.Join(replica, ReplicaName), dir); err != nil {
		t.Fatal(err)
	}
	if got := replicated(t, dir, "", Open).number(`SELECT used FROM quotas`); got != want {
		t.Errorf("the replica counts %d, want %d", got, want)
	}
}

func TestTwoWritersShareAReplica(t *testing.T) {
	dir, replica := t.TempDir(), filepath.Join(t.TempDir(), "replica")
	var writers sync.WaitGroup
	for _, s := range []*Store{replicated(t, dir, replica, Create), replicated(t, dir, replica, Open)} {
		writers.Go(func() {
			for range 10 {
				if err := spend(s); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	wantSpent(t, replica, 20)
	for _, name := range []string{".", ReplicaName, ReplicaName + "-journal"} {
		if info, err := os.Stat(filepath.Join(replica, name)); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is %v (error: %v)", name, info, err)
		}
	}
}

func TestAReplicaCatchesUp(t *testing.T) {
	for name, c := range map[string]struct {
		upset func(s *Store, replica string) error
		want  int
	}{
		"after it was turned off": {want: 3, upset: func(s *Store, replica string) error {
			s.Replicate("")
			defer s.Replicate(replica)
			return spend(s)
		}},
		"after a crash between the two commits": {want: 2, upset: func(s *Store, _ string) error {
			_ = s.Update(func(tx *Tx) error {
				tx.Spend("alice@example.test", "notes", time.Now())
				s.commitToReplica()
				return errors.New("crash")
			})
			return nil
		}},
		"after a migration": {want: 2, upset: func(s *Store, _ string) error {
			const older = `UPDATE quotas SET used = 0; DELETE FROM goose_db_version WHERE version_id > 1`
			_, err := s.replica.db.Exec(older)
			return err
		}},
	} {
		t.Run(name, func(t *testing.T) {
			replica := t.TempDir()
			s := replicated(t, t.TempDir(), replica, Create)
			if err := errors.Join(spend(s), c.upset(s, replica), spend(s)); err != nil {
				t.Fatal(err)
			}
			wantSpent(t, replica, c.want)
		})
	}
}
