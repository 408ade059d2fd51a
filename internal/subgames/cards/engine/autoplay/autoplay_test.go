package autoplay_test

import (
	"errors"
	"flag"
	"slices"
	"testing"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/core"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/engine/autoplay"
	"croupier/internal/subgames/cards/english"
	"croupier/internal/testkit/randomplay"
)

var mirrors = flag.Int("mirrors", 40, "how many Battles the greedy player has with the random one")

// beginner returns a function that begins a mirror Battle, with 20 different cards of Core that the seed picks.
func beginner(t testing.TB) func(seed int) engine.Battle {
	var designs []engine.Design
	for _, c := range core.Cards() {
		program, err := english.Read(c)
		if err != nil {
			t.Fatal(err)
		}
		designs = append(designs, engine.Design{Card: c, Program: &program})
	}
	return func(seed int) engine.Battle {
		setup := engine.Setup{Settings: engine.Standard(), Secret: dice.Key{}.Sealed(seed), Cards: slices.Clone(designs)}
		dice.Shuffle(setup.Secret.Stream("", "deck"), setup.Cards)
		setup.Cards = setup.Cards[:20]
		deck := lo.SliceToMap(setup.Cards, func(d engine.Design) (string, int) { return d.Name, 1 })
		setup.Seats = []engine.Seat{{Name: "Alice", Deck: deck}, {Name: "Bob", Deck: deck}}
		b, _, err := engine.Begin(setup)
		if err != nil {
			t.Fatal(err)
		}
		return b
	}
}

// against has the greedy player take one seat, and the random player the other.
func against(greedy autoplay.Player, seed int) autoplay.Player {
	random := randomplay.Player(seed)
	return func(b engine.Battle, seat int) engine.Order {
		if seat == seed%2 {
			return greedy(b, seat)
		}
		return random(b, seat)
	}
}

func TestGreedyBeatsRandom(t *testing.T) {
	begin, wins := beginner(t), 0
	for seed := range *mirrors {
		b, err := against(autoplay.Greedy(seed), seed).Finish(begin(seed), 2000, nil)
		if err != nil {
			t.Fatal(err)
		}
		if b.View().Winner == seed%2 {
			wins++
		}
	}
	if t.Logf("the greedy player won %d of %d", wins, *mirrors); wins < *mirrors*9/10 {
		t.Error("that is under 90%")
	}
}

// Every order must be the same in a twin Battle, which differs only in the dice to
// come and in the cards that the seat cannot see.
func TestGreedySeesNothingHidden(t *testing.T) {
	begin, compared, choices := beginner(t), 0, 0
	for seed := range 12 {
		checked := func(b engine.Battle, seat int) engine.Order {
			compared++
			choices += lo.Ternary(b.Awaited().Kind == engine.ForChoice, 1, 0)
			order, twins := autoplay.Greedy(compared)(b, seat), autoplay.Greedy(compared)(randomplay.Disguise(b, seat, compared), seat)
			if order.String() != twins.String() {
				t.Fatalf("in Battle %d it orders %q, and in the twin %q", seed, order, twins)
			}
			return order
		}
		if _, err := against(checked, seed).Finish(begin(seed), 2000, nil); err != nil {
			t.Fatal(err)
		}
	}
	if compared < 100 || choices == 0 {
		t.Errorf("only %d orders were compared, %d of them choices", compared, choices)
	}
}

func TestGreedyTakesTheLesserHarm(t *testing.T) {
	for text, gems := range map[string]int{
		"Target opponent loses a Gem unless e discards two cards.":       5,
		"Target opponent chooses: e loses two Gems, or e loses a Gem.":   4,
		"Target opponent chooses: e loses a Gem, or you draw two cards.": 5,
		"Target opponent chooses: you win, or e loses a Gem.":            4,
	} {
		c := card.Card{Name: "Dilemma", Type: card.Action, AP: 1, Text: text}
		program, deck := lo.Must(english.Read(c)), map[string]int{c.Name: 10}
		b, _ := lo.Must2(engine.Begin(engine.Setup{
			Settings: engine.Standard(), Cards: []engine.Design{{Card: c, Program: &program}},
			Seats: []engine.Seat{{Name: "Alice", Deck: deck}, {Name: "Bob", Deck: deck}},
		}))
		b, _ = lo.Must2(b.Do(engine.Order{Kind: engine.Play, Card: c.Name}))
		for b.Awaited().Kind == engine.ForChoice {
			b, _ = lo.Must2(b.Do(autoplay.Greedy(1).Next(b)))
		}
		if bob := b.View().Players[1]; bob.Gems != gems || bob.Out {
			t.Errorf("%s left Bob with %d Gems, want %d", text, bob.Gems, gems)
		}
	}
}

func TestASeedRepeatsItsBattle(t *testing.T) {
	begin := beginner(t)
	for _, player := range []func(int) autoplay.Player{autoplay.Greedy, randomplay.Player} {
		play := func(seed int) (log []string) {
			if _, err := player(seed).Finish(begin(1), 2000, func(_ engine.Order, r engine.Report) { log = append(log, r.Public...) }); err != nil {
				t.Fatal(err)
			}
			return log
		}
		if first := play(1); len(first) == 0 || !slices.Equal(first, play(1)) {
			t.Error("one seed played two ways")
		}
	}
}

func TestFinishStopsAtItsLimit(t *testing.T) {
	if _, err := randomplay.Player(1).Finish(beginner(t)(1), 1, nil); !errors.Is(err, autoplay.ErrUnfinished) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkGreedyBattle(b *testing.B) {
	begin := beginner(b)
	for seed := 0; b.Loop(); seed++ {
		if _, err := autoplay.Greedy(seed).Finish(begin(seed), 2000, nil); err != nil {
			b.Fatal(err)
		}
	}
}
