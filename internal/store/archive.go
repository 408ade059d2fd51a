package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
)

// archive lets a game.State read the transaction under way. Table names come
// from the rules' constants, never from users.
type archive struct{ *Store }

func (a archive) LiveRows(table string) ([]game.Row, error) {
	return a.rows(table, `WHERE live ORDER BY id`)
}

func (a archive) RowsBelow(table string, id, limit int) ([]game.Row, error) {
	return a.rows(table, `WHERE id < ? ORDER BY id DESC LIMIT ?`, id, limit)
}

func (a archive) rows(table, clause string, args ...any) (rows []game.Row, err error) {
	a.eachRow(table, clause, args, func(row game.Row) { rows = append(rows, row) })
	return rows, a.failure
}

const entryColumns = `journal.number, journal.kind, at, time, actor, mail, reason, line, rule`

func entryFields(e *game.Entry) []any {
	return []any{&e.Number, &e.Kind, (*unixTime)(&e.At), &e.Time, &e.Actor, &e.Mail, &e.Reason, &e.Line, &e.Rule}
}

func (a archive) History(about game.Matter, before, limit int) (entries []game.Entry, err error) {
	query := `JOIN mentions ON entry = journal.number
		WHERE mentions.kind = ? AND mentions.number = ? AND entry < ? ORDER BY entry DESC LIMIT ?`
	args := []any{about.Kind, about.Number, before, limit}
	origin := `coalesce((
		SELECT CASE WHEN on_list THEN 'on the list as <' || message_id || '>'
		            WHEN message_id = '' THEN 'through the shell' ELSE 'in private' END
		FROM mails WHERE mails.number = journal.mail), '')`
	switch about {
	case game.Matter{}: // a report's thousands of entries, whose mails need not be read
		query, args, origin = `WHERE number < ? AND line != '' ORDER BY number DESC LIMIT ?`, args[2:], `''`
	case game.MailMatter(about.Number):
		query, args = `WHERE mail = ? AND number < ? AND line != '' ORDER BY number DESC LIMIT ?`, args[1:]
	}
	a.each(`SELECT `+entryColumns+`, `+origin+` FROM journal `+query, args, func(scan scan) {
		var entry game.Entry
		scan(append(entryFields(&entry), &entry.Origin)...)
		entries = append(entries, entry)
	})
	return entries, a.failure
}

// SaveState takes over the events and rows that the State has gained, so that the next
// input of a batch finds the State as a new transaction would.
func (tx *Tx) SaveState() error {
	if err := tx.State.Err(); err != nil {
		return err
	}
	s := tx.store
	events, rows := tx.State.Changes()
	for _, h := range events {
		event, err := json.Marshal(h.Event)
		if err != nil {
			return fmt.Errorf("encode a %s event: %w", h.Event.Kind(), err)
		}
		s.exec(`INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			h.Number, unix(h.At), int64(h.Time), int(h.Actor), h.Mail, h.Reason, h.Line, h.Rule, h.Kind, string(event))
		for _, matter := range h.About {
			if h.Line != "" {
				s.exec(`INSERT OR IGNORE INTO mentions VALUES (?, ?, ?)`, matter.Kind, matter.Number, h.Number)
			}
		}
	}
	for _, row := range rows {
		if s.unwritten[row.Table] == nil {
			s.unwritten[row.Table] = map[int]game.Row{}
		}
		s.unwritten[row.Table][row.ID] = row
	}
	tx.State.Settle()
	tx.Progress.Reached = tx.Progress.Reached.UTC()
	tx.State.SetTime(tx.Progress.Reached)
	return s.failure
}

// writeRows is put off until a table is read or the transaction commits, since a
// batch changes the same few rows many times.
func (s *Store) writeRows(table string) {
	rows, written := s.unwritten[table], s.written
	delete(s.unwritten, table)
	for _, id := range slices.Sorted(maps.Keys(rows)) {
		s.exec(`INSERT OR REPLACE INTO `+table+` (id, live, doc) VALUES (?, ?, ?)`, id, rows[id].Live, string(rows[id].Doc))
	}
	s.written = written // their events counted already
}

// Journal calls visit with every event, oldest first, decoded as one of kinds.
func (tx *Tx) Journal(kinds []game.Event, visit func(game.Recorded)) (err error) {
	prototypes := lo.KeyBy(kinds, game.Event.Kind)
	tx.store.each(`SELECT `+entryColumns+`, event FROM journal ORDER BY number`, nil, func(scan scan) {
		var h game.Recorded
		var doc []byte
		if scan(append(entryFields(&h.Entry), &doc)...); err != nil {
			return
		}
		if h.Event, err = decodeEvent(reflect.TypeOf(prototypes[h.Kind]), doc); err != nil {
			err = fmt.Errorf("journal entry %d (%s): %w", h.Number, h.Kind, err)
			return
		}
		visit(h)
	})
	return err
}

func decodeEvent(as reflect.Type, doc []byte) (game.Event, error) {
	if as == nil {
		return nil, fmt.Errorf("this Croupier knows no such event")
	}
	event := reflect.New(as)
	err := json.Unmarshal(doc, event.Interface())
	return event.Elem().Interface().(game.Event), err
}

// Rows calls visit with every stored row of a table, by rising key.
func (tx *Tx) Rows(table string, visit func(game.Row)) {
	tx.store.eachRow(table, `ORDER BY id`, nil, visit)
}

func (s *Store) eachRow(table, clause string, args []any, visit func(game.Row)) {
	s.writeRows(table)
	s.each(`SELECT id, live, doc FROM `+table+` `+clause, args, func(scan scan) {
		row := game.Row{Table: table}
		scan(&row.ID, &row.Live, &row.Doc)
		visit(row)
	})
}
