package collection

import (
	"maps"
	"sort"
	"strconv"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/catalogue"
)

// A Pile is some copies of cards, in no order. It holds no zero counts, and its
// methods return new piles.
type Pile map[catalogue.CardID]int

// Size returns the number of copies.
func (p Pile) Size() int {
	size := 0
	for _, n := range p {
		size += n
	}
	return size
}

func (p Pile) plus(other Pile) Pile {
	sum := Pile{}
	maps.Copy(sum, p)
	for id, n := range other {
		sum[id] += n
	}
	return sum
}

// minus returns the copies that p has over and above the other pile.
func (p Pile) minus(other Pile) Pile {
	rest := Pile{}
	for id, n := range p {
		if n > other[id] {
			rest[id] = n - other[id]
		}
	}
	return rest
}

// Copies is one line of a list of cards.
type Copies struct {
	catalogue.Enacted
	Count int
}

// List returns the pile by card name.
func (p Pile) List(s *game.State) []Copies {
	list := make([]Copies, 0, len(p))
	for id, n := range p {
		list = append(list, Copies{catalogue.Card(s, id), n})
	}
	// slices.SortFunc would copy two whole cards for each comparison.
	sort.Slice(list, func(i, j int) bool { return list[i].Folded < list[j].Folded })
	return list
}

// Names returns the pile as the number of copies of each card name.
func (p Pile) Names(s *game.State) map[string]int {
	names := make(map[string]int, len(p))
	for id, n := range p {
		names[catalogue.Card(s, id).Name] = n
	}
	return names
}

// Words returns the pile as in "3 Duct Tape and 1 Gavel".
func (p Pile) Words(s *game.State) string { return notice.And(p.items(s)) }

func (p Pile) items(s *game.State) []string {
	items := make([]string, 0, len(p))
	for _, copies := range p.List(s) {
		items = append(items, strconv.Itoa(copies.Count)+" "+copies.Name)
	}
	return items
}

// brief is Words for a subject line: it only counts a pile of several cards.
func (p Pile) brief(s *game.State) string {
	if len(p) == 1 {
		return p.Words(s)
	}
	return notice.Count(p.Size(), "card")
}
