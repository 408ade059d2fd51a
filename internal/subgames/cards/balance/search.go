package balance

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/engine/autoplay"
)

// A Tuned deck is a strong one that the search found, with how it plays against itself.
type Tuned struct {
	Deck map[string]int `json:"deck"`
	// FinalShare is the percentage that it won of its Battles with the other finalists.
	FinalShare float64 `json:"final_share"`
	Mirrors    int     `json:"mirrors"`
	Won        int     `json:"won"` // the mirrors that had a winner
	FirstWins  int     `json:"first_player_wins"`
	// LoserPlayed counts the won mirrors in which the loser had at least FairTurns.
	LoserPlayed int `json:"loser_had_three_turns"`
}

// FairTurns is how many turns a loser should have had.
const FairTurns = 3

const (
	// The cards are weeded over some rounds, down to a few from which the finalists are built.
	rounds    = 6
	survivors = 10
	trialSize = 15 // the fewest cards in a deck of those rounds
)

// finalSizes are the fewest cards in each finalist. A small deck draws its best cards, but runs out sooner.
var finalSizes = []int{9, 12, 18, 24, 30}

// BestDeck searches for the strongest deck in about n Battles, and then plays n
// mirrors of it. It reports each Battle to progress.
//
// Three quarters of the search weed the cards. Random decks of those that are left
// play each other, each card is credited with the Gems by which its decks led, and
// the worst are dropped. Then decks of the best few, in several sizes, play a final.
func BestDeck(cards []card.Card, n int, progress func()) (Tuned, error) {
	t := table{all: designs(cards), progress: progress, chance: dice.Secret{}.Stream("", "deck search")}
	pool := lo.Filter(t.all, func(d engine.Design, _ int) bool { return d.Program != nil })
	if len(pool) == 0 {
		return Tuned{}, nil
	}
	credit := map[string]float64{}
	for left := rounds; left > 0; left-- {
		t.rate(pool, n*3/4/rounds, credit)
		slices.SortStableFunc(pool, func(a, b engine.Design) int { return cmp.Compare(credit[b.Name], credit[a.Name]) })
		shrink := math.Pow(survivors/float64(len(pool)), 1/float64(left))
		pool = lo.Slice(pool, 0, int(math.Round(shrink*float64(len(pool)))))
	}
	best := t.final(lo.Map(finalSizes, func(size, _ int) map[string]int { return deckFrom(pool, size) }), n/4)
	t.mirror(&best, n)
	return best, t.failed
}

// mirror plays a deck against itself n times, and fills in its figures.
func (t *table) mirror(best *Tuned, n int) {
	for ; best.Mirrors < n; best.Mirrors++ {
		end := t.play(best.Deck, best.Deck)
		if end.Winner == engine.Nobody {
			continue
		}
		best.Won++
		best.FirstWins += lo.Ternary(end.Winner == 0, 1, 0)
		best.LoserPlayed += lo.Ternary(end.Players[1-end.Winner].Turns >= FairTurns, 1, 0)
	}
}

// deckFrom takes every legal copy of each card in turn, until it has at least that many.
func deckFrom(cards []engine.Design, size int) map[string]int {
	deck := map[string]int{}
	for _, d := range cards {
		if size > 0 {
			deck[d.Name] = min(effect.InDeck(effect.Copies, mostCopies, *d.Program), trialSize)
			size -= deck[d.Name]
		}
	}
	return deck
}

// A table plays a fixed series of Battles between greedy players.
type table struct {
	all      []engine.Design
	chance   *dice.Stream
	played   int
	progress func()
	failed   error
}

// play returns how a Battle ended. One that would not end has no winner.
func (t *table) play(first, second map[string]int) engine.View {
	t.played++
	t.progress()
	b, _, err := engine.Begin(engine.Setup{
		Settings: engine.Standard(), Secret: dice.Key{}.Sealed(t.played), Digest: dice.Digest(strconv.Itoa(t.played)),
		Seats: []engine.Seat{{Name: "Alice", Deck: first}, {Name: "Bob", Deck: second}},
		Cards: lo.Filter(t.all, func(d engine.Design, _ int) bool { return first[d.Name]+second[d.Name] > 0 }),
	})
	if err != nil {
		t.failed = err
		return engine.View{Winner: engine.Nobody}
	}
	b, _ = autoplay.Greedy(t.played).Finish(b, mostOrders, nil)
	return b.View()
}

// rate plays random decks from a pool, and adds to each card's credit. Half of the
// old credit stays, since it was earned against weaker decks.
func (t *table) rate(pool []engine.Design, battles int, credit map[string]float64) {
	pool = slices.Clone(pool)
	randomDeck := func() map[string]int {
		dice.Shuffle(t.chance, pool)
		return deckFrom(pool, trialSize)
	}
	leads := map[string][]float64{}
	for range battles {
		decks := []map[string]int{randomDeck(), randomDeck()}
		end := t.play(decks[0], decks[1])
		if end.Winner == engine.Nobody {
			continue
		}
		margin := float64(1 + end.Players[end.Winner].Gems)
		for seat, deck := range decks {
			for name := range deck {
				leads[name] = append(leads[name], lo.Ternary(seat == end.Winner, margin, -margin))
			}
		}
	}
	for _, d := range pool {
		credit[d.Name] = credit[d.Name]/2 + lo.Mean(leads[d.Name])
	}
}

// final has each deck play each other, as often first as second, and returns the one that wins most.
func (t *table) final(decks []map[string]int, battles int) Tuned {
	decks = slices.CompactFunc(decks, maps.Equal)
	wins, pairs := make([]int, len(decks)), len(decks)*(len(decks)-1)
	repeats := max(1, battles/max(pairs, 1))
	for range repeats {
		for first := range decks {
			for second := range decks {
				if first == second {
					continue
				}
				if winner := t.play(decks[first], decks[second]).Winner; winner != engine.Nobody {
					wins[[]int{first, second}[winner]]++
				}
			}
		}
	}
	most, at := lo.MaxIndex(wins)
	return Tuned{Deck: decks[at], FinalShare: percent(most, 2*repeats*(len(decks)-1))}
}

// FirstPlayerShare returns the percentage of won mirrors that the first player won.
func (t Tuned) FirstPlayerShare() float64 { return percent(t.FirstWins, t.Won) }

// FairShare returns the percentage of won mirrors whose loser had FairTurns.
func (t Tuned) FairShare() float64 { return percent(t.LoserPlayed, t.Won) }

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
