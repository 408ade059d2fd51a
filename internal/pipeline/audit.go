package pipeline

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"croupier/internal/game"
	"croupier/internal/store"
)

// An Audit compares the tables with what the journal says they should hold.
type Audit struct {
	Entries, Rows int
	Differences   []string
}

// Audit rebuilds the gamestate from the journal, with the code that built it.
// It calls step after each entry.
func (p *Pipeline) Audit(step func(done, of int)) (audit Audit, err error) {
	err = p.Store.View(func(tx *store.Tx) error {
		rebuilt := game.Blank()
		err := tx.Journal(p.Judge.Events(), func(h game.Recorded) {
			if h.Number != rebuilt.Head()+1 {
				audit.differ("the journal lacks entries %d to %d", rebuilt.Head()+1, h.Number-1)
			}
			rebuilt.Replay(h)
			rebuilt.Keep()
			audit.Entries++
			step(h.Number, tx.State.Head())
		})
		if err != nil {
			return err
		}
		if rebuilt.Err() != nil {
			audit.differ("the journal does not replay: %v", rebuilt.Err())
		}
		for _, table := range p.Judge.Tables() {
			audit.compare(tx, table, rebuilt.Rows(table))
		}
		return nil
	})
	return audit, err
}

func (a *Audit) differ(format string, args ...any) {
	a.Differences = append(a.Differences, fmt.Sprintf(format, args...))
}

func (a *Audit) compare(tx *store.Tx, table string, rebuilt map[int]game.Row) {
	tx.Rows(table, func(stored game.Row) {
		a.Rows++
		want, journalled := rebuilt[stored.ID]
		delete(rebuilt, stored.ID)
		if !journalled {
			a.differ("%s row %d is in the table, but no event made it", table, stored.ID)
			return
		}
		if stored.Live != want.Live {
			a.differ("%s row %d: live is %t in the table, but %t by the journal", table, stored.ID, stored.Live, want.Live)
		}
		if !bytes.Equal(stored.Doc, want.Doc) {
			a.compareFields(stored, want)
		}
	})
	for _, id := range slices.Sorted(maps.Keys(rebuilt)) {
		a.differ("%s row %d is in the journal, but missing from the table", table, id)
	}
}

// compareFields names the fields that differ. It shows only numbers, since other
// values may hold a hand or a key.
func (a *Audit) compareFields(stored, want game.Row) {
	var have, should map[string]json.RawMessage
	where := fmt.Sprintf("%s row %d", stored.Table, stored.ID)
	if json.Unmarshal(stored.Doc, &have) != nil || json.Unmarshal(want.Doc, &should) != nil {
		a.differ("%s is not a JSON object", where)
		return
	}
	if name, named := should["name"]; named {
		where += " (" + string(name) + ")"
	}
	fields := maps.Clone(should)
	maps.Copy(fields, have)
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		var x, y int
		switch {
		case sameJSON(have[field], should[field]):
		case json.Unmarshal(have[field], &x) == nil && json.Unmarshal(should[field], &y) == nil:
			a.differ("%s: %s is %d in the table, but %d by the journal", where, field, x, y)
		default:
			a.differ("%s: %s differs from the journal", where, field)
		}
	}
}

func sameJSON(a, b json.RawMessage) bool {
	var x, y any
	return json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}
