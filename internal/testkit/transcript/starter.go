package transcript

import (
	_ "embed"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/rulebook"
)

//go:embed testdata/core.txt
var firstCore string

// FirstCore returns Core as release 1 had it, which never changes.
func FirstCore() []card.Card { return lo.Must(card.Parse(firstCore)) }

// rulesStartingWith returns the whole rulebook, with another starter set for a new game.
func rulesStartingWith(starter []card.Card) (*judge.Judge, error) {
	whole, err := rulebook.Judge()
	if err != nil {
		return nil, err
	}
	subgames := slices.Clone(whole.Subgames)
	at := slices.IndexFunc(subgames, func(g game.Subgame) bool { return g.Name == catalogue.Subgame.Name })
	subgames[at].Open = func(a *game.Act) error { return catalogue.OpenWith(a, starter) }
	return &judge.Judge{Subgames: subgames, Grammar: whole.Grammar, Supplements: whole.Supplements}, nil
}
