package game

import "slices"

// An Index finds a table's live records by a name or an address without reading
// them all, so that an import takes time in proportion to its rows.
type Index[R Record] struct {
	Table Table[R]
	Terms func(R) []string // those under which a record is found
}

// postings is one State's copy of an Index, which the table keeps up to date once it is built.
type postings struct {
	keys  map[string][]int // by term, in rising order
	terms func(*slot) []string
}

// Find returns the live records that have a term, by rising key.
func (x *Index[R]) Find(s *State, term string) (records []R) {
	cache := s.cache(string(x.Table))
	if _, built := cache.indexes[x]; !built {
		cache.indexes[x] = postings{map[string][]int{}, func(row *slot) []string { return x.Terms(x.Table.value(s, row)) }}
		for _, id := range cache.liveIDs {
			cache.indexes[x].mark(cache.slots[id], true)
		}
	}
	keys := cache.indexes[x].keys[term]
	records = slices.Grow(records, len(keys))
	for _, id := range keys {
		records = append(records, x.Table.value(s, cache.slots[id]))
	}
	return records
}

// First returns the live record with the lowest key among those that have a term.
func (x *Index[R]) First(s *State, term string) (record R, found bool) {
	if records := x.Find(s, term); len(records) > 0 {
		return records[0], true
	}
	return record, false
}

// mark lists a live row under each of its terms, or takes it off those lists.
func (p postings) mark(row *slot, listed bool) {
	if row == nil || !row.Live {
		return
	}
	for _, term := range p.terms(row) {
		p.keys[term] = withKey(p.keys[term], row.ID, listed)
	}
}
