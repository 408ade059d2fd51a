package game

import (
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"slices"
)

// A Record is one thing in the gamestate, such as a Player or a Freeze.
type Record interface {
	// Key is positive, and no larger than the number of things of some kind.
	Key() int
	// Live reports whether the record is still in play. Live records stay in
	// memory; the rest cost nothing until they are asked for.
	Live() bool
}

// A Table names the SQL table that holds one kind of Record. What its methods
// return is shared: do not write to it, or to its maps and slices.
type Table[R Record] string

// Get returns the record with that key.
func (t Table[R]) Get(s *State, id int) (R, bool) {
	found := s.cache(string(t)).find(s, id)
	if found == nil {
		var none R
		return none, false
	}
	return t.value(s, found), true
}

// Live returns the live records by rising key.
func (t Table[R]) Live(s *State) []R {
	cache := s.cache(string(t))
	replaced := cache.replaced
	cache.replaced = nil
	if records, ok := cache.live.([]R); ok {
		if len(replaced) > 0 {
			records = slices.Clip(slices.Clone(records)) // callers may still hold the old slice
			for _, id := range replaced {
				i, _ := slices.BinarySearch(cache.liveIDs, id)
				records[i] = t.value(s, cache.slots[id])
			}
			cache.live = records
		}
		return records
	}
	records := slices.Grow([]R(nil), len(cache.liveIDs))
	for _, id := range cache.liveIDs {
		records = append(records, t.value(s, cache.slots[id]))
	}
	cache.live = slices.Clip(records)
	return slices.Clip(records)
}

// Newest yields every record by falling key, reading no further than is asked.
func (t Table[R]) Newest(s *State) iter.Seq[R] {
	const pageSize = 128
	return func(yield func(R) bool) {
		cache := s.cache(string(t))
		var page []Row
		for id, more := cache.last, true; id > 0; id-- {
			if len(page) == 0 && more {
				page = s.rowsBelow(string(t), id+1, pageSize)
				more = len(page) == pageSize
			}
			found := cache.slots[id]
			if len(page) > 0 && page[0].ID == id {
				if found == nil {
					found = &slot{Row: page[0]}
				}
				page = page[1:]
			}
			if found != nil && !yield(t.value(s, found)) {
				return
			}
		}
	}
}

// All returns every record by rising key. Its cost grows with history.
func (t Table[R]) All(s *State) []R {
	records := slices.Collect(t.Newest(s))
	slices.Reverse(records)
	return records
}

// NextID returns the key for a new record.
func (t Table[R]) NextID(s *State) int { return s.LastID(string(t)) + 1 }

// Put stores a record. Only an Event's Apply may call it.
func (t Table[R]) Put(s *State, record R) {
	doc, err := json.Marshal(record)
	s.fail(err)
	cache, id := s.cache(string(t)), record.Key()
	s.undo = append(s.undo, undo{cache, id, cache.slots[id], cache.last})
	cache.set(id, &slot{Row{string(t), id, record.Live(), doc}, record})
	cache.last = max(cache.last, id)
}

// Change edits a private copy of a record and stores it. Only an Event's Apply may call it.
func (t Table[R]) Change(s *State, id int, edit func(*R)) {
	found := s.cache(string(t)).find(s, id)
	if found == nil {
		s.fail(fmt.Errorf("%w: %s %d", errNoRecord, string(t), id))
		return
	}
	record := t.value(s, &slot{Row: found.Row})
	edit(&record)
	t.Put(s, record)
}

func (t Table[R]) value(s *State, from *slot) R {
	if record, decoded := from.value.(R); decoded {
		return record
	}
	var record R
	if err := json.Unmarshal(from.Doc, &record); err != nil {
		s.fail(fmt.Errorf("row %d of table %s is damaged: %w", from.ID, string(t), err))
	}
	from.value = record
	return record
}

// A cache is the part of one table that is in memory: every live row, and the
// others that have been read or written since the last commit.
type cache struct {
	table    string
	slots    map[int]*slot
	liveIDs  []int            // in rising order
	finished []int            // every key whose slot may not be live
	live     any              // the []R that Live last built, or nil
	replaced []int            // the keys whose records have changed since
	last     int              // the highest key
	indexes  map[any]postings // by *Index[R]
}

type slot struct {
	Row
	value any // the R in Doc, once decoded
}

type undo struct {
	cache *cache
	id    int
	was   *slot
	last  int
}

func (s *State) cache(table string) *cache {
	if known := s.caches[table]; known != nil {
		return known
	}
	loaded := &cache{table: table, slots: map[int]*slot{}, indexes: map[any]postings{}}
	rows, err := s.archive.LiveRows(table)
	s.fail(err)
	for _, row := range rows {
		loaded.set(row.ID, &slot{Row: row})
	}
	for _, row := range s.rowsBelow(table, math.MaxInt, 1) {
		loaded.last = row.ID
	}
	s.caches[table] = loaded
	return loaded
}

func (s *State) rowsBelow(table string, id, limit int) []Row {
	rows, err := s.archive.RowsBelow(table, id, limit)
	s.fail(err)
	return rows
}

func (c *cache) find(s *State, id int) *slot {
	if c.slots[id] == nil && id > 0 && id <= c.last {
		if rows := s.rowsBelow(c.table, id+1, 1); len(rows) == 1 && rows[0].ID == id {
			c.slots[id], c.finished = &slot{Row: rows[0]}, append(c.finished, id)
		}
	}
	return c.slots[id]
}

func (c *cache) set(id int, to *slot) {
	was := c.slots[id]
	isLive, wasLive := to != nil && to.Live, was != nil && was.Live
	if isLive && wasLive && len(c.replaced) < len(c.liveIDs) {
		c.replaced = append(c.replaced, id)
	} else if isLive || wasLive {
		c.liveIDs, c.live = withKey(c.liveIDs, id, isLive), nil
	}
	for _, index := range c.indexes {
		index.mark(was, false)
		index.mark(to, true)
	}
	if to == nil {
		delete(c.slots, id)
	} else if c.slots[id] = to; !isLive {
		c.finished = append(c.finished, id)
	}
}

// withKey adds a key to a sorted list, or removes it.
func withKey(keys []int, key int, wanted bool) []int {
	i, present := slices.BinarySearch(keys, key)
	if wanted && !present {
		return slices.Insert(keys, i, key)
	} else if present && !wanted {
		return slices.Delete(keys, i, i+1)
	}
	return keys
}

func (c *cache) forgetFinished() {
	for _, id := range c.finished {
		if slot := c.slots[id]; slot != nil && !slot.Live {
			delete(c.slots, id)
		}
	}
	c.finished = nil
}
