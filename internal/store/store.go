// Package store keeps a game in one SQLite file: the journal, the gamestate,
// the mail read and the mail to send. All that one input causes commits together.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	_ "modernc.org/sqlite" // registers the driver

	"croupier/internal/game"
)

// FileName is the database's name inside a game directory.
const FileName = "game.sqlite"

// A Store is an open game. Goroutines may share it, and take turns.
type Store struct {
	dir        string
	mu         sync.Mutex
	db         *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	state      *game.State                 // kept between transactions, unless another process writes
	unwritten  map[string]map[int]game.Row // of the transaction under way, by table and key
	written    int                         // rows, since the store was opened
	failure    error                       // the first SQL error of the transaction under way
	open       bool                        // a transaction is under way
	replica    *replica                    // nil if the game has none
}

// Create makes an empty database in dir, which must not hold one.
func Create(dir string) (*Store, error) {
	file, err := os.OpenFile(filepath.Join(dir, FileName), os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s already holds a game; choose another directory", dir)
	} else if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	return open(dir)
}

// Open opens the game in dir, and migrates it if an older release wrote it.
func Open(dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s holds no game; check --dir, or create one with `croupier init`", dir)
	case err != nil:
		return nil, err
	case info.Size() == 0: // SQLite would take it for a new database, and delete its log
		return nil, fmt.Errorf("%s %w", path, errEmpty)
	}
	return open(dir)
}

var errEmpty = errors.New("is empty, and no game; bring the game back with `croupier restore`")

// RequireGame refuses a database that has its tables, but in which no game was created.
func (s *Store) RequireGame() error {
	progress, err := s.Progress()
	if err == nil && progress.Created.IsZero() {
		return fmt.Errorf("%s %w", filepath.Join(s.dir, FileName), errEmpty)
	}
	return err
}

func open(dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	// Pragmas go in the DSN so that they reach every connection. The cache is small, as
	// the driver never returns its memory, and the system caches the file anyway.
	db, err := connect(path, "mode=rw&_pragma=busy_timeout(30000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=cache_size(128)")
	if err != nil {
		return nil, err
	}
	s := &Store{dir: dir, db: db, statements: map[string]*sql.Stmt{}}
	if err = migrate(db, path); err == nil {
		s.conn, err = db.Conn(context.Background())
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), db.Close())
	}
	return s, nil
}

func connect(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String())
}

// Close releases the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replica.close()
	var errs []error
	for _, statement := range s.statements {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, s.conn.Close(), s.db.Close())...)
}

// A Failure is an error of the database itself, such as a full disk. Nothing
// was committed, and the same work may succeed later.
type Failure struct{ Err error }

func (f *Failure) Error() string {
	if replica, ok := errors.AsType[*ReplicaError](f.Err); ok {
		return replica.Error()
	}
	return "the database failed: " + f.Err.Error()
}

func (f *Failure) Unwrap() error { return f.Err }

func (s *Store) fail(err error) {
	if err != nil && s.failure == nil {
		s.failure = &Failure{err}
	}
}

func (s *Store) prepared(query string) *sql.Stmt {
	if s.statements[query] == nil {
		statement, err := s.conn.PrepareContext(context.Background(), query)
		if s.fail(err); err != nil {
			return nil
		}
		s.statements[query] = statement
	}
	return s.statements[query]
}

// exec runs a statement and returns the rows that it changed. After a failure it
// does nothing: SQLite may have rolled back, and would then commit it alone.
func (s *Store) exec(query string, args ...any) int {
	if alone := s.replica != nil && !s.open; alone && s.failure == nil && changes(query) {
		return s.execAlone(query, args)
	}
	statement := s.prepared(query)
	if s.failure != nil {
		return 0
	}
	s.replica.note(query, args)
	result, err := statement.Exec(args...)
	if s.fail(err); err != nil {
		return 0
	}
	changed, err := result.RowsAffected()
	s.fail(err)
	s.written += int(changed)
	return int(changed)
}

// A scan copies the current row's columns into its arguments.
type scan func(into ...any)

// each calls read for every row of a query.
func (s *Store) each(query string, args []any, read func(scan)) {
	statement := s.prepared(query)
	if s.failure != nil {
		return
	}
	s.replica.note(query, args) // it may be an INSERT with RETURNING
	rows, err := statement.Query(args...)
	if s.fail(err); err != nil {
		return
	}
	defer rows.Close()
	for rows.Next() {
		read(func(into ...any) { s.fail(rows.Scan(into...)) })
	}
	s.fail(rows.Err())
}

// number returns the one integer that a query selects, or 0.
func (s *Store) number(query string, args ...any) (n int) {
	s.each(query, args, func(scan scan) { scan(&n) })
	return n
}
