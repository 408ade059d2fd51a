package game

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAnIndexAgreesWithAScan(t *testing.T) {
	random, terms := rand.New(rand.NewPCG(1, 2)), []string{"a", "b", "c", "d"}
	pick := func() string { return terms[random.IntN(len(terms))] }
	index := &Index[Player]{Players, func(p Player) []string { return p.Addresses }}
	s := Blank()
	saved := s.save()
	for step := range 5000 {
		switch random.IntN(12) {
		case 0:
			s.restore(saved)
		case 1:
			saved = s.save()
		case 2, 3:
			term := pick()
			want := slices.DeleteFunc(slices.Clone(Players.Live(s)), func(p Player) bool { return !slices.Contains(p.Addresses, term) })
			if got := index.Find(s, term); !slices.EqualFunc(got, want, func(a, b Player) bool { return a.ID == b.ID && a.Vines == b.Vines }) {
				t.Fatalf("step %d, %q: got %v, want %v", step, term, got, want)
			}
		default:
			Players.Put(s, Player{ID: PlayerID(1 + random.IntN(9)), Addresses: []string{pick(), pick()}, Left: random.IntN(4) == 0, Vines: step})
		}
	}
}
