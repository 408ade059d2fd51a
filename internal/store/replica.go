package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// A replica is a second database, which runs every statement that changes the game,
// and so needs to know nothing of the schema. Those statements must be repeatable:
// no random(), and no 'now'.
//
// It commits first, while the game's write lock is held. So processes write to it
// in the game's order, and the game never holds a mail to send that it lacks.
type replica struct {
	dir        string
	db         *sql.DB     // nil until it is first needed
	file       fs.FileInfo // what db has open
	statements map[string]*sql.Stmt
	pending    []write // of the transaction under way
	hasConfig  bool    // this process has given it the config
}

// A write is a statement that changed the game.
type write struct {
	query string
	args  []any
}

// A version tells whether two databases hold the same game at the same moment.
type version struct {
	game            string // the first key to its dice, which no other game has
	dir             string
	stamp, previous string
	// extent changes with a migration, and with play while the replica is turned off.
	extent string
}

const versionQuery = `SELECT coalesce((SELECT event FROM journal WHERE kind = 'dice.keyed' ORDER BY number LIMIT 1), ''),
	dir, stamp, previous,
	json_array((SELECT max(version_id) FROM goose_db_version), (SELECT max(number) FROM inputs), reached, drained, validity, uid)
	FROM replica, progress`

func (v *version) fields() []any { return []any{&v.game, &v.dir, &v.stamp, &v.previous, &v.extent} }

// A ReplicaError says why the replica cannot be written, and what to do.
type ReplicaError struct {
	Dir string
	Err error
}

func (e *ReplicaError) Error() string {
	return fmt.Sprintf("the replica in %s cannot be written, so nothing is judged or sent: %v", e.Dir, e.Err)
}
func (e *ReplicaError) Unwrap() error { return e.Err }

const afresh = "`croupier replica` starts it afresh"

var (
	errReplicaMissing = errors.New("it is not there; mount its disk, or if it is gone for good, " + afresh)
	errOtherGame      = errors.New("it is another game's; give each game a directory of its own")
	errOtherHistory   = errors.New("it holds another history of this game, perhaps a later one; " +
		"`croupier restore` takes up that history, and " + afresh + " from this one")
)

// Replicate has every later commit go first to the replica in dir, or to none if
// dir is empty. It opens nothing yet, so a game can be read while its replica is away.
func (s *Store) Replicate(dir string) {
	s.replica.close()
	if s.replica = nil; dir != "" {
		s.replica = &replica{dir: ReplicaDir(s.dir, dir)}
	}
}

// CheckReplica proves that the replica, if there is one, is whole and takes a commit.
func (s *Store) CheckReplica() error {
	if s.replica == nil {
		return nil
	}
	return s.Update(func(*Tx) error { return nil })
}

// changes reports whether a statement can change a table.
func changes(query string) bool {
	verb, _, _ := strings.Cut(strings.TrimSpace(query), " ")
	switch strings.ToUpper(verb) {
	case "SELECT", "BEGIN", "COMMIT", "PRAGMA", "VACUUM":
		return false
	}
	return true
}

func (r *replica) note(query string, args []any) {
	if r != nil && changes(query) {
		r.pending = append(r.pending, write{query, args})
	}
}

// execAlone gives a statement outside any transaction one of its own, which the
// replica shares. It waits for the disk, or a power cut could leave the game so far
// behind its replica as to seem another history.
func (s *Store) execAlone(query string, args []any) (changed int) {
	s.synchronise("FULL")
	s.fail(s.run(beginWriting, func(*Tx) error { changed = s.exec(query, args...); return nil }))
	return changed
}

// align brings the replica level with the game, at the start of a write.
func (s *Store) align() {
	stale, err := s.compare()
	if stale {
		err = s.copyToReplica()
	}
	s.failReplica(err)
}

// compare reports whether the replica must be copied anew, or why it may not be written.
func (s *Store) compare() (stale bool, _ error) {
	var ours version
	if s.each(versionQuery, nil, func(scan scan) { scan(ours.fields()...) }); s.failure != nil {
		return false, s.failure
	}
	theirs, err := s.replica.version()
	switch {
	case errors.Is(err, errReplicaMissing) && ours.dir != s.replica.dir: // it has just been turned on, or moved
		return true, nil
	case err != nil:
		return false, err
	case theirs.game != ours.game:
		return false, errOtherGame
	case theirs.stamp == ours.stamp:
		return theirs.extent != ours.extent, nil
	case theirs.previous == ours.stamp: // the game failed to commit what the replica had
		return true, nil
	}
	return false, errOtherHistory
}

// commitToReplica repeats the transaction under way.
func (s *Store) commitToReplica() {
	r := s.replica
	s.exec(`UPDATE replica SET dir = ?, previous = stamp, stamp = ?`, r.dir, rand.Text())
	if !r.hasConfig {
		settings, err := readConfig(s.dir)
		s.fail(err)
		r.note(`UPDATE `+sealTable+` SET config = ?`, []any{settings})
	}
	if s.failure != nil {
		return
	}
	err := r.commit()
	// A damaged replica is mended by a new copy.
	if err != nil && s.copyToReplica() == nil {
		err = r.commit()
	}
	r.hasConfig = err == nil
	s.failReplica(err)
}

func (s *Store) failReplica(err error) {
	if err != nil {
		s.replica.close()
		s.fail(&ReplicaError{s.replica.dir, err})
	}
}

func (r *replica) commit() error {
	if err := r.exec(beginWriting); err != nil {
		return err
	}
	for _, w := range r.pending {
		if err := r.exec(w.query, w.args...); err != nil {
			return err
		}
	}
	return r.exec("COMMIT")
}

func (r *replica) exec(query string, args ...any) error {
	statement, err := r.prepared(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return err
}

func (r *replica) prepared(query string) (_ *sql.Stmt, err error) {
	if r.statements[query] == nil {
		r.statements[query], err = r.db.Prepare(query)
	}
	return r.statements[query], err
}

// version opens the replica if need be. An open file outlives its name, so each
// call makes sure that the file is still the one in the directory.
func (r *replica) version() (v version, err error) {
	file, err := os.Stat(r.path())
	if errors.Is(err, fs.ErrNotExist) {
		return v, errReplicaMissing
	} else if err != nil {
		return v, err
	}
	if err := r.writable(); err != nil {
		return v, err
	}
	if r.db == nil || !os.SameFile(file, r.file) {
		if err := r.open(); err != nil {
			return v, err
		}
	}
	statement, err := r.prepared(versionQuery)
	if err == nil {
		err = statement.QueryRow().Scan(v.fields()...)
	}
	if err != nil {
		return v, fmt.Errorf("%w; if it is damaged, %s", err, afresh)
	}
	return v, nil
}
