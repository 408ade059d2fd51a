package collection

import (
	"maps"
	"sort"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/catalogue"
)

// A Pile is some copies of cards, in no order. It holds no zero counts, and its
// methods return new piles.
type Pile map[catalogue.CardID]int

// Size returns the number of copies.
func (p Pile) Size() int { return lo.Sum(lo.Values(p)) }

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
	list := lo.MapToSlice(p, func(id catalogue.CardID, n int) Copies { return Copies{catalogue.Card(s, id), n} })
	// slices.SortFunc would copy two whole cards for each comparison.
	sort.Slice(list, func(i, j int) bool { return list[i].Folded < list[j].Folded })
	return list
}

// Names returns the pile as the number of copies of each card name.
func (p Pile) Names(s *game.State) map[string]int {
	return lo.MapKeys(p, func(_ int, id catalogue.CardID) string { return catalogue.Card(s, id).Name })
}

// Words returns the pile as in "3 Duct Tape and 1 Gavel".
func (p Pile) Words(s *game.State) string { return notice.And(p.items(s)) }

func (p Pile) items(s *game.State) []string {
	return lo.Map(p.List(s), func(c Copies, _ int) string { return strconv.Itoa(c.Count) + " " + c.Name })
}

// brief is Words for a subject line: it only counts a pile of several cards.
func (p Pile) brief(s *game.State) string {
	if len(p) == 1 {
		return p.Words(s)
	}
	return notice.Count(p.Size(), "card")
}
