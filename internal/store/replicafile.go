package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"croupier/internal/config"
)

// ReplicaName is the database's name inside a replica's directory.
const ReplicaName = "replica.sqlite"

// ReplicaDir returns the full path of the directory that a game's config names.
func ReplicaDir(gameDir, configured string) string {
	dir, err := filepath.Abs(config.Resolve(gameDir, configured))
	if err != nil {
		return configured
	}
	return dir
}

func (r *replica) path() string { return filepath.Join(r.dir, ReplicaName) }

// open uses a rollback journal, which unlike a write-ahead log works on a network mount.
func (r *replica) open() (err error) {
	r.close()
	if r.file, err = os.Stat(r.path()); err != nil {
		return err
	}
	r.db, err = connect(r.path(), "mode=rw&_pragma=busy_timeout(30000)&_pragma=journal_mode(TRUNCATE)&_pragma=synchronous(FULL)&_pragma=cache_size(64)")
	if err == nil {
		r.db.SetMaxOpenConns(1)
		r.statements = map[string]*sql.Stmt{}
	}
	return err
}

// close rolls back whatever has not been committed.
func (r *replica) close() {
	if r != nil && r.db != nil {
		_ = r.db.Close() // what counts has been committed, or has failed already
		r.db = nil
	}
}

func (r *replica) writable() error {
	const mayWrite = 2 // W_OK
	for _, path := range []string{r.dir, r.path()} {
		if err := syscall.Access(path, mayWrite); err != nil {
			return fmt.Errorf("%s: %w; see who owns it, and that its disk is mounted for writing", path, err)
		}
	}
	return nil
}

// copyToReplica replaces the replica, at one stroke, with the game as it was last
// committed. The caller holds the game's write lock.
func (s *Store) copyToReplica() error {
	r := s.replica
	r.close()
	if err := r.makeDir(s.dir); err != nil {
		return err
	}
	fresh := r.path() + ".new"
	_, _ = os.Remove(fresh), os.Remove(fresh+"-journal") // a crash may have left them
	if err := backUp(s.db, s.dir, fresh); err != nil {
		return err
	}
	_ = os.Remove(r.path() + "-journal") // it would be played back into the new file
	if err := ownLike(s.dir, fresh); err != nil {
		return err
	}
	if err := cmp.Or(os.Rename(fresh, r.path()), syncDir(r.dir)); err != nil {
		return err
	}
	return r.open()
}

// makeDir makes the directory private, unless it holds files of others, as a disk's top does.
func (r *replica) makeDir(gameDir string) error {
	if inside, _ := filepath.Rel(ReplicaDir(gameDir, "."), r.dir); filepath.IsLocal(inside) {
		return errors.New("it is inside the game directory, and would be lost with it; choose another disk or mount")
	}
	// The service's user must be able to reach it.
	if err := cmp.Or(os.MkdirAll(filepath.Dir(r.dir), 0o755), os.MkdirAll(r.dir, 0o700)); err != nil {
		return err
	}
	if files, err := os.ReadDir(r.dir); err != nil || len(files) > 0 {
		return err
	}
	_ = os.Chmod(r.dir, 0o700) // only its owner may, and the file is private anyway
	return ownLike(gameDir, r.dir)
}

// ownLike gives what root has made to the owner of the game, so that the service can write it.
func ownLike(gameDir, path string) error {
	info, err := os.Stat(gameDir)
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	if owner := info.Sys().(*syscall.Stat_t); owner.Uid != 0 {
		return os.Lchown(path, int(owner.Uid), int(owner.Gid))
	}
	return nil
}

func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

// RestartReplica copies the game to its replica's directory, whatever has become of
// the replica. Unless that was up to date, it is kept under the name returned.
func (s *Store) RestartReplica(now time.Time) (kept string, err error) {
	// Even one that takes a commit may be damaged where no commit looks.
	err = s.Update(func(*Tx) error { s.failReplica(s.copyToReplica()); return nil })
	if _, ours := errors.AsType[*ReplicaError](err); !ours || errors.Is(err, errOtherGame) {
		return "", err
	}
	path := s.replica.path()
	kept = path + ".replaced-" + now.UTC().Format("2006-01-02-150405")
	if err := os.Rename(path, kept); errors.Is(err, fs.ErrNotExist) {
		kept = ""
	} else if err != nil {
		return "", &ReplicaError{s.replica.dir, err}
	}
	return kept, s.AdoptReplica()
}

// AdoptReplica begins a replica where there is none, which would otherwise be taken
// for a disk that is not mounted. Of one that is there, it checks only that the next
// commit may write it.
func (s *Store) AdoptReplica() error {
	if _, err := os.Stat(s.replica.path()); err == nil {
		return s.View(func(*Tx) error { _, err := s.compare(); s.failReplica(err); return nil })
	}
	if _, err := s.db.Exec(`UPDATE replica SET dir = ''`); err != nil {
		return err
	}
	return s.CheckReplica()
}
