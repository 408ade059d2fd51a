package store

import (
	"context"
	"maps"
	"slices"
	"time"

	"croupier/internal/game"
)

// A Tx is one transaction. Its methods return no errors: the first SQL error
// stops all later statements, and is what Update or View returns.
type Tx struct {
	store    *Store
	lastMail int // 0 until it is known
	// Changes to these two are saved when an Update commits.
	State    *game.State
	Progress Progress
}

// Progress is how far the bot has got.
type Progress struct {
	Created  time.Time
	Reached  time.Time // the latest time at which the rules have run (T3)
	Drained  time.Time // when the mailbox was last read to its end (T4); zero for never
	Position Position
	Posts    int
}

// A Position is the last message read from the IMAP mailbox.
type Position struct {
	Validity uint32 `json:"validity"`
	UID      uint32 `json:"uid"`
}

const (
	beginWriting = "BEGIN IMMEDIATE"
	beginReading = "BEGIN"
)

// Update runs work as the only writer, and commits it durably unless it fails.
func (s *Store) Update(work func(*Tx) error) error { return s.transact(beginWriting, work) }

// View runs work on a snapshot, and keeps nothing of what it does.
func (s *Store) View(work func(*Tx) error) error { return s.transact(beginReading, work) }

func (s *Store) transact(begin string, work func(*Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.run(begin, work)
}

func (s *Store) run(begin string, work func(*Tx) error) error {
	keep := begin == beginWriting
	s.failure, s.unwritten = nil, map[string]map[int]game.Row{}
	s.exec(begin)
	if s.open = true; keep && s.replica != nil {
		s.align()
	}
	tx := &Tx{store: s, State: s.currentState(), Progress: s.progress()}
	head, committed := tx.State.Head(), false
	defer func() {
		if !committed {
			s.rollBack(head)
		}
		if s.open = false; s.replica != nil {
			s.replica.pending = nil
		}
	}()
	if s.failure != nil {
		return s.failure
	}
	before := tx.Progress
	tx.State.SetTime(before.Reached)
	err := work(tx)
	if err == nil {
		err = tx.State.Err()
	}
	if err == nil && keep {
		err = tx.commit(before)
		committed = err == nil
	}
	if s.failure != nil {
		return s.failure
	}
	return err
}

func (tx *Tx) commit(before Progress) error {
	s := tx.store
	if err := tx.SaveState(); err != nil {
		return err
	}
	for _, table := range slices.Sorted(maps.Keys(s.unwritten)) {
		s.writeRows(table)
	}
	if p := tx.Progress; p != before {
		s.exec(`UPDATE progress SET created = ?, reached = ?, drained = ?, validity = ?, uid = ?, posts = ?`,
			unix(p.Created), unix(p.Reached), unix(p.Drained), p.Position.Validity, p.Position.UID, p.Posts)
	}
	if s.replica != nil {
		s.commitToReplica()
	}
	s.exec("COMMIT")
	return s.failure
}

// RowsWritten returns a count that grows whenever a table changes.
func (tx *Tx) RowsWritten() int { return tx.store.written }

// rollBack also drops the state in memory if it may differ from the file.
func (s *Store) rollBack(head int) {
	// This fails only if SQLite has rolled back by itself.
	_, _ = s.conn.ExecContext(context.Background(), "ROLLBACK")
	if failed := s.state.Err() != nil || s.failure != nil; failed || s.state.Head() != head {
		s.state = nil
	} else {
		s.state.Settle()
	}
}

func (s *Store) currentState() *game.State {
	head := s.number(`SELECT coalesce(max(number), 0) FROM journal`)
	if s.state == nil || s.state.Head() != head {
		s.state = game.NewState(archive{s}, head)
	}
	return s.state
}

func (s *Store) progress() (p Progress) {
	s.each(`SELECT created, reached, drained, validity, uid, posts FROM progress`, nil, func(scan scan) {
		scan((*unixTime)(&p.Created), (*unixTime)(&p.Reached), (*unixTime)(&p.Drained), &p.Position.Validity, &p.Position.UID, &p.Posts)
	})
	return p
}

// Progress returns how far the bot has got.
func (s *Store) Progress() (p Progress, err error) {
	err = s.View(func(tx *Tx) error { p = tx.Progress; return nil })
	return p, err
}

// unixTime scans Unix seconds as a time, and 0 as the zero time.
type unixTime time.Time

func (t *unixTime) Scan(column any) error {
	if seconds, _ := column.(int64); seconds != 0 {
		*t = unixTime(time.Unix(seconds, 0).UTC())
	}
	return nil
}

func unix(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.Unix()
}
