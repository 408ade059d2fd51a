// Package game is what every subgame shares: the gamestate and the events that
// change it, players and their balances, game time, settings, and the shape of
// a command. Like all the rules it is pure: time and chance are inputs.
package game

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/samber/lo"
)

// A Row is a record as it is stored.
type Row struct {
	Table string
	ID    int
	Live  bool
	Doc   []byte // JSON
}

// An Archive holds the committed gamestate, of which a State reads only what it needs.
type Archive interface {
	// LiveRows returns a table's live rows by rising ID.
	LiveRows(table string) ([]Row, error)
	// RowsBelow returns up to limit rows with an ID below the given one, by falling ID.
	RowsBelow(table string, id, limit int) ([]Row, error)
	// History returns up to limit entries that have a Line, are about a matter and are
	// numbered below before, newest first. The zero Matter stands for every matter.
	History(about Matter, before, limit int) ([]Entry, error)
}

// A State is the gamestate: an Archive, and the changes not yet committed to it.
// Rules read it through Tables, and change it only in an Event's Apply.
type State struct {
	archive     Archive
	caches      map[string]*cache
	undo        []undo
	uncommitted []Recorded
	head        int   // the number of the last journal entry
	entry       Entry // the entry being applied; between events, only its time counts
	err         error
}

// NewState opens the state whose journal ends at entry number head.
func NewState(archive Archive, head int) *State {
	return &State{archive: archive, caches: map[string]*cache{}, head: head}
}

// Blank returns an empty state that lives in memory. Keep its changes; never Settle them.
func Blank() *State { return NewState(blank{}, 0) }

type blank struct{}

func (blank) LiveRows(string) ([]Row, error)            { return nil, nil }
func (blank) RowsBelow(string, int, int) ([]Row, error) { return nil, nil }
func (blank) History(Matter, int, int) ([]Entry, error) { return nil, nil }

// Err returns the first failure to read or encode a record. The rules need not
// check it; whoever commits or shows their work must.
func (s *State) Err() error { return s.err }

func (s *State) fail(err error) { s.err = cmp.Or(s.err, err) }

// Head returns the number of the last journal entry.
func (s *State) Head() int { return s.head }

// SetTime tells the state what time it is.
func (s *State) SetTime(wall time.Time) {
	wall = wall.UTC().Truncate(time.Second)
	s.entry.At, s.entry.Time = wall, s.TimeAt(wall)
}

// Now returns the present in game time.
func (s *State) Now() Time { return s.entry.Time }

// Wall returns the present in UTC.
func (s *State) Wall() time.Time { return s.entry.At }

// Entry returns the journal entry whose event is being applied.
func (s *State) Entry() Entry { return s.entry }

// Replay applies an event of the journal again, as an audit does.
func (s *State) Replay(h Recorded) {
	s.entry, s.head = h.Entry, h.Number
	h.Event.Apply(s)
}

// History returns up to limit entries that have a Line and are about a matter, newest
// first. The zero Matter stands for every matter.
func (s *State) History(about Matter, limit int) (entries []Entry) {
	for _, h := range slices.Backward(s.uncommitted) {
		concerned := about == Matter{} || about == MailMatter(h.Mail) || slices.Contains(h.About, about)
		if concerned && h.Line != "" && len(entries) < limit {
			entries = append(entries, h.Entry)
		}
	}
	committed, err := s.archive.History(about, s.head-len(s.uncommitted)+1, limit-len(entries))
	s.fail(err)
	return append(entries, committed...)
}

// Changes returns the events and rows that await a commit.
func (s *State) Changes() ([]Recorded, []Row) {
	var rows []Row
	seen := map[*slot]bool{}
	for _, u := range s.undo {
		if now := u.cache.slots[u.id]; !seen[now] {
			seen[now] = true
			rows = append(rows, now.Row)
		}
	}
	return s.uncommitted, rows
}

// Settle notes that the changes are now in the Archive, and forgets finished
// records, so that memory does not grow with history.
func (s *State) Settle() {
	s.Keep()
	for _, cache := range s.caches {
		cache.forgetFinished()
	}
}

// Keep makes the changes to a Blank state final, and frees what would undo them.
func (s *State) Keep() { s.undo, s.uncommitted = nil, nil }

// Rows returns the rows of a table that are in memory: in a Blank state, all.
func (s *State) Rows(table string) map[int]Row {
	return lo.MapValues(s.cache(table).slots, func(slot *slot, _ int) Row { return slot.Row })
}

// A savepoint is a moment to which a State can return.
type savepoint struct{ undo, uncommitted, head int }

func (s *State) save() savepoint { return savepoint{len(s.undo), len(s.uncommitted), s.head} }

func (s *State) restore(to savepoint) {
	for _, u := range slices.Backward(s.undo[to.undo:]) {
		u.cache.set(u.id, u.was)
		u.cache.last = u.last
	}
	s.undo, s.uncommitted, s.head = s.undo[:to.undo], s.uncommitted[:to.uncommitted], to.head
}

var errNoRecord = errors.New("an event changes a record that does not exist")
