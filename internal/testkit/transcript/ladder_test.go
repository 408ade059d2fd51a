package transcript

import (
	"slices"
	"testing"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
)

// Release 1 kept no records, so its one finished Battle, which Alice won from Bob, is counted afresh.
func TestReleaseOnesBattlesCountOnTheLadder(t *testing.T) {
	g := Resume(t, frozenGames+"format-1")
	ladder := func() (rows [][4]int) {
		g.Look(func(s *game.State) {
			for _, p := range battle.Ladder(s) {
				rows = append(rows, [4]int{int(p.Player), p.Won, p.Lost, p.Rating})
			}
		})
		return rows
	}
	const alice, bob = 1, 2
	if got := ladder(); !slices.Equal(got, [][4]int{{alice, 1, 0, 1662}, {bob, 0, 1, 1338}}) {
		t.Errorf("the upgraded game's ladder is %v", got)
	}
	g.Must("Alice", "I concede Battle 3.")
	running := ladder()
	if len(running) != 2 || running[0][0] != bob || running[0][1] != 1 || running[0][2] != 1 {
		t.Errorf("after Bob's win the ladder is %v", running)
	}
	g.Must("Dana", "I void Battle 1.")
	if got := ladder(); !slices.Equal(got, [][4]int{{bob, 1, 0, 1662}, {alice, 0, 1, 1338}}) {
		t.Errorf("with the old Battle void the ladder is %v", got)
	}
	g.Must("Dana", "I award Battle 1 to Alice.")
	if got := ladder(); !slices.Equal(got, running) {
		t.Errorf("a recount gives %v, but the running tally gave %v", got, running)
	}
	g.CheckAudit()
}
