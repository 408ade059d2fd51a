package autoplay_test

import (
	"errors"
	"slices"
	"testing"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/core"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/engine/autoplay"
	"croupier/internal/subgames/cards/english"
	"croupier/internal/testkit/randomplay"
)

// beginner returns a function that begins a Battle between two decks of all Core.
func beginner(t testing.TB) func(seed int) engine.Battle {
	setup, deck := engine.Setup{Settings: engine.Standard()}, map[string]int{}
	for _, c := range core.Cards() {
		program, err := english.Read(c)
		if err != nil {
			t.Fatal(err)
		}
		setup.Cards, deck[c.Name] = append(setup.Cards, engine.Design{Card: c, Program: &program}), 1
	}
	setup.Seats = []engine.Seat{{Name: "Alice", Deck: deck}, {Name: "Bob", Deck: deck}}
	return func(seed int) engine.Battle {
		setup.Secret = dice.Key{}.Sealed(seed)
		b, _, err := engine.Begin(setup)
		if err != nil {
			t.Fatal(err)
		}
		return b
	}
}

func TestGreedyBeatsRandom(t *testing.T) {
	const battles = 20
	begin, wins := beginner(t), 0
	for seed := range battles {
		greedy, random := autoplay.Greedy(seed), randomplay.Player(seed)
		both := autoplay.Player(func(b engine.Battle, seat int) engine.Order {
			if seat == seed%2 {
				return greedy(b, seat)
			}
			return random(b, seat)
		})
		b, err := both.Finish(begin(seed), 2000, nil)
		if err != nil {
			t.Fatal(err)
		}
		if b.View().Winner == seed%2 {
			wins++
		}
	}
	if wins < battles*3/4 {
		t.Errorf("the greedy player won only %d of %d", wins, battles)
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
