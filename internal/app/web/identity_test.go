package web_test

import (
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/subgames/report"
	"croupier/internal/testkit/transcript"
)

func gathered(g *transcript.Game) (data report.Data) {
	g.Look(func(s *game.State) { data = report.Gather(s) })
	return data
}

func TestHistoryKeepsItsPeopleWhenANamePassesOn(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	playDuel(g, 1, "Alice", "Bob", 3)
	for _, name := range []string{"Alice", "Bob"} {
		g.Must(name, "I become a Card Player. I buy a booster of Core. I build a deck named Main from my library.")
	}
	g.Must("Alice", "I challenge Bob to a Battle.")
	g.Must("Bob", "I accept.")
	before := gathered(g).Duels[0]

	const former = "Bob [former player 2]"
	for _, step := range []struct{ says, alice, link string }{
		{"I deregister Bob. I register Bob with address new@example.test.", "Alice", "player-1.html"},
		{"I deregister Bob. I rename Alice to Bob.", "Bob", "player-1.html"},
		{"I deregister Bob.", "Bob [former player 1]", ""},
	} {
		g.Must("", step.says)
		data := gathered(g)
		d, b := data.Duels[0], data.Battles[0]
		scoresKept := d.Scores[step.alice] == before.Scores["Alice"] && d.Scores[former] == before.Scores["Bob"]
		if d.Challenger != step.alice || d.Challenged != former || d.ChallengedID != 2 || d.WinnerID != before.WinnerID || !scoresKept {
			t.Errorf("after %q the Duel is %+v", step.says, d)
		}
		if b.Winner != step.alice || b.WinnerID != 1 || b.Players[0].Name == b.Players[1].Name {
			t.Errorf("after %q the Battle is %+v", step.says, b)
		}
		for _, name := range []string{"duels.html", "battles.html", "battle-1.html"} {
			page := render(t, g, name)
			wantIn(t, page, former, step.link)
			if strings.Contains(page, "player-5.html") || strings.Count(page, `class="crown"`) > 1 {
				t.Errorf("after %q, %s links to the new Bob or has two winners", step.says, name)
			}
		}
		checkWhole(t, g)
	}
}
