package game

import "slices"

// An Index finds a table's live records by a name or an address without reading
// them all, so that an import takes time in proportion to its rows.
type Index[R Record] struct {
	Table Table[R]
	Terms func(R) []string // those under which a record is found
}

// postings is one State's copy of an Index. It catches up when it is next read,
// so a Put and an undo need only note which key they touched.
type postings struct {
	keys    map[string][]int // in rising order
	terms   map[int][]string
	touched []int
}

// Find returns the live records that have a term, by rising key.
func (x *Index[R]) Find(s *State, term string) (records []R) {
	cache := s.cache(string(x.Table))
	p := cache.indexes[x]
	if p == nil {
		p = &postings{map[string][]int{}, map[int][]string{}, slices.Clone(cache.liveIDs)}
		cache.indexes[x] = p
	}
	for _, id := range p.touched {
		var terms []string
		if now := cache.slots[id]; now != nil && now.Live {
			terms = x.Terms(x.Table.value(s, now))
		}
		p.set(id, terms)
	}
	p.touched = nil
	for _, id := range p.keys[term] {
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

func (p *postings) set(id int, terms []string) {
	for _, term := range p.terms[id] {
		if i, listed := slices.BinarySearch(p.keys[term], id); listed {
			p.keys[term] = slices.Delete(p.keys[term], i, i+1)
		}
	}
	for _, term := range terms {
		if i, listed := slices.BinarySearch(p.keys[term], id); !listed {
			p.keys[term] = slices.Insert(p.keys[term], i, id)
		}
	}
	p.terms[id] = terms
}
