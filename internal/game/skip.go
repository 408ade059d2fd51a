package game

import "fmt"

// A skip keeps a table from giving out numbers that a lost game had used.
type skip struct {
	ID int `json:"id"`
	Skipped
}

func (k skip) Key() int { return k.ID }
func (skip) Live() bool { return true }

const skips Table[skip] = "skips"

// lastSkipped returns the highest number that a table must pass over, or 0.
func (s *State) lastSkipped(table string) (last int) {
	for _, k := range skips.Live(s) {
		if k.Table == table {
			last = max(last, k.Last.Number)
		}
	}
	return last
}

// Skipped says that the list has seen a table's numbers up to Last, though a restored game lacks them.
type Skipped struct {
	Table string `json:"table"`
	Last  Matter `json:"last"`
}

func (Skipped) Kind() string     { return "numbers.skipped" }
func (e Skipped) Apply(s *State) { skips.Put(s, skip{skips.NextID(s), e}) }

func (e Skipped) Tell(*State) Story {
	return Story{fmt.Sprintf("The numbers up to %s were passed over, as the list saw them before a restore.", e.Last), "O2", []Matter{e.Last}}
}

// LastID returns the highest key that a table has given out or passed over.
func (s *State) LastID(table string) int { return max(s.cache(table).last, s.lastSkipped(table)) }
