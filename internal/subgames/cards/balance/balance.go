// Package balance measures how a set of cards plays: by seeded Battles between
// greedy players, and by searching for the most that a first turn can do.
package balance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/booster"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/engine/autoplay"
	"croupier/internal/subgames/cards/english"
)

// lawMix is the booster of p69.7.
var lawMix = booster.Mix{8, 5, 4, 2, 1}

// mostOrders stops a Battle that its cards keep from ending.
const mostOrders = 2000

// Figures sum up two-player Battles in which each deck is one booster.
type Figures struct {
	Battles    int `json:"battles"`
	Drawn      int `json:"drawn"`
	Unfinished int `json:"unfinished"`
	FirstWins  int `json:"first_player_wins"`
	// ByCards counts the Battles in which nobody ever drew from an empty deck.
	ByCards int `json:"ended_by_cards"`
	// Turns gives the first player's turns in the shortest Battle, at each
	// quartile, and in the longest.
	Turns [5]int `json:"turns"`
	// Plays counts the plays of each card.
	Plays map[string]int `json:"plays"`
}

// MedianTurns returns how many turns each player takes in the median Battle.
func (f Figures) MedianTurns() int { return f.Turns[2] }

// FirstPlayerShare returns the percentage of won Battles that the first player won.
func (f Figures) FirstPlayerShare() float64 {
	return 100 * float64(f.FirstWins) / float64(max(f.Battles-f.Drawn-f.Unfinished, 1))
}

// SelfPlay plays Battles 1 to n of a fixed series, and reports each to progress.
// Each pair of decks plays twice, once in each order, so that the luck of the
// boosters does not pass for an advantage of going first.
func SelfPlay(cards []card.Card, n int, progress func()) (Figures, error) {
	var list booster.List
	for _, c := range cards {
		list.Names[c.Rarity-1] = append(list.Names[c.Rarity-1], c.Name)
	}
	if lacks := list.Lacks(lawMix); len(lacks) > 0 {
		return Figures{}, fmt.Errorf("a booster needs every rarity, and no card is %s", strings.Join(lacks, " or "))
	}
	f, all := Figures{Battles: n, Plays: map[string]int{}}, designs(cards)
	turns := make([]int, n)
	for i := range n {
		packs := dice.Secret{}.Stream(dice.Digest(strconv.Itoa(i/2)), "boosters")
		seats := make([]engine.Seat, 2)
		for j, name := range []string{"Alice", "Bob"} {
			seats[(i+j)%2] = engine.Seat{Name: name, Deck: deckOf(list.Copies(list.Open(lawMix, packs)))}
		}
		b, _, err := engine.Begin(engine.Setup{Settings: engine.Standard(), Seats: seats, Cards: all, Secret: dice.Key{}.Sealed(i)})
		if err != nil {
			return Figures{}, err
		}
		turns[i] = f.play(b, autoplay.Greedy(i))
		progress()
	}
	slices.Sort(turns)
	for q := range f.Turns {
		f.Turns[q] = turns[q*(n-1)/4]
	}
	return f, nil
}

// play adds one Battle to the figures, and returns how many turns its first player took.
func (f *Figures) play(b engine.Battle, player autoplay.Player) int {
	ranOut := false
	b, err := player.Finish(b, mostOrders, func(order engine.Order, report engine.Report) {
		if order.Kind == engine.Play {
			f.Plays[order.Card]++
		}
		ranOut = ranOut || slices.ContainsFunc(report.Public, func(line string) bool { return strings.Contains(line, "from an empty deck") })
	})
	end := b.View()
	switch {
	case err != nil:
		f.Unfinished++
	case end.Winner == engine.Nobody:
		f.Drawn++
	case end.Winner == 0:
		f.FirstWins++
	}
	if err == nil && !ranOut {
		f.ByCards++
	}
	return end.Players[0].Turns
}

// mostCopies is the limit of p69.4.
const mostCopies = 3

// deckOf takes as much of a booster as a deck may hold.
func deckOf(pack map[string]int) map[string]int {
	return lo.MapValues(pack, func(copies int, _ string) int { return min(copies, mostCopies) })
}

func designs(cards []card.Card) []engine.Design {
	all := make([]engine.Design, len(cards))
	for i, c := range cards {
		all[i].Card = c
		if program, err := english.Read(c); err == nil {
			all[i].Program = &program
		}
	}
	return all
}
