package collection

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/catalogue"
)

// MostCopies is the most copies of one card that a sentence may name.
const MostCopies = 10_000

// Named is copies of cards as a sentence gives them: a count for each name.
type Named map[string]int

func (n Named) String() string { return notice.And(n.items()) }

func (n Named) items() []string {
	return lo.Map(slices.Sorted(maps.Keys(n)), func(name string, _ int) string { return fmt.Sprintf("%d %s", n[name], name) })
}

func (n Named) pile(s *game.State) (Pile, error) {
	pile := Pile{}
	for _, name := range slices.Sorted(maps.Keys(n)) {
		enacted, err := catalogue.RequireCard(s, name)
		if err != nil {
			return nil, err
		}
		if n[name] < 1 || n[name] > MostCopies {
			return nil, game.Refuse("C6", "The number of copies of %s must be from 1 to %d.", name, MostCopies)
		}
		pile[enacted.ID] += n[name]
	}
	return pile, nil
}

// A Selection picks cards out of a pile: those that are Named and every copy of
// some others, or else everything.
type Selection struct {
	Named   Named
	EveryOf []string
}

func (sel Selection) everything() bool { return len(sel.Named) == 0 && len(sel.EveryOf) == 0 }

func (sel Selection) String() string {
	if sel.everything() {
		return "all cards"
	}
	items := sel.Named.items()
	for _, name := range sel.EveryOf {
		items = append(items, "all copies of "+name)
	}
	return notice.And(items)
}

// from returns the copies meant, which may be more than the pile holds.
func (sel Selection) from(s *game.State, pile Pile) (Pile, error) {
	if sel.everything() {
		return pile, nil
	}
	picked, err := sel.Named.pile(s)
	if err != nil {
		return nil, err
	}
	for _, name := range sel.EveryOf {
		enacted, err := catalogue.RequireCard(s, name)
		if err != nil {
			return nil, err
		}
		picked[enacted.ID] = max(1, pile[enacted.ID])
	}
	return picked, nil
}

var plainName = regexp.MustCompile(`^\p{Lu}\p{Ll}{2,}$`)

// quoted returns a new name as a sentence can safely give it.
func quoted(name string) string {
	if plainName.MatchString(name) {
		return name
	}
	return `"` + name + `"`
}
