package web_test

import (
	"context"
	"fmt"
	"log/slog"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/internal/app/web"
	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/duel"
	"croupier/internal/subgames/roster"
	"croupier/internal/testkit/transcript"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func register(t testing.TB, g *transcript.Game, players game.Command) {
	t.Helper()
	if reply, err := g.Perform(players, g.Now); err != nil || reply.Refused > 0 {
		t.Fatal(reply, err)
	}
}

// playDuel plays Duel number n to its end, through any ties. It lowers the wager to the cap.
func playDuel(g *transcript.Game, n int, challenger, challenged string, wager int) {
	g.Look(func(s *game.State) {
		for _, name := range []string{challenger, challenged} {
			player, _ := s.PlayerNamed(name)
			wager = min(wager, (player.Amplitude+2)/3)
		}
	})
	g.Must(challenger, fmt.Sprintf("I challenge %s to a Duel, wagering %d Amplitude.", challenged, wager))
	g.Must(challenged, fmt.Sprintf("I accept Duel %d.", n))
	for {
		var d duel.View
		if g.Look(func(s *game.State) { d, _ = duel.Find(s, n) }); len(d.Awaits) == 0 {
			return
		}
		g.Must(d.Awaits[0], fmt.Sprintf("I roll for Duel %d.", n))
	}
}

var suggestion = regexp.MustCompile(`(?m)^    I .*\n(    .*\n)*`)

// playSuggestions has a Battle's players send the replies that their mail suggests, up to a turn or the end.
func playSuggestions(g *transcript.Game, n, untilTurn int) {
	for range 5 * untilTurn {
		awaited := ""
		g.Look(func(s *game.State) {
			if board, _ := battle.Board(s, n); !board.Over && board.Turn < untilTurn {
				awaited = board.Players[board.Awaited.Seat].Name
			}
		})
		if awaited == "" {
			return
		}
		g.Wait(47 * time.Minute)
		g.Reply(awaited, strings.ReplaceAll(suggestion.FindString(g.Letter(awaited, 0).Body), "    ", ""))
	}
}

// season is a game that has some of everything, played with the Core cards.
func season(t testing.TB) *transcript.Game {
	g := transcript.New(t, 3)
	register(t, g, roster.Import{
		{Name: "Emeka", Address: "emeka@example.test", Amplitude: 24, Genechips: 15},
		{Name: "Wonko", Address: "wonko@example.test", Amplitude: 18, Genechips: 35},
	})
	g.Must("", "I appoint Dana as Dealer. I set Dana's Amplitude to 13. I set the challenges per interval to 3.")
	names := []string{"Alice", "Emeka", "Bob", "Wonko", "Carol"}
	for _, name := range names[:3] {
		g.Must(name, "I become a Card Player. I buy 2 boosters of Core. I build a deck named Main from my library.")
	}
	for i, d := range []struct{ challenger, challenged, wager int }{
		{0, 1, 5}, {3, 2, 4}, {4, 0, 2}, {1, 2, 6}, {0, 3, 3}, {2, 4, 1}, {1, 3, 3}, {2, 0, 5}, {1, 0, 4}, {0, 2, 5},
	} {
		g.Wait(71 * time.Hour)
		playDuel(g, i+1, names[d.challenger], names[d.challenged], d.wager)
	}
	g.Must("Alice", "I challenge Emeka to a Battle, using Main.")
	g.Must("Emeka", "I accept the Battle, using Main.")
	g.Must("Emeka", "I concede.")
	g.Must("Alice", "I challenge Bob and Emeka to a Battle, using Main.")
	g.Must("Bob", "I accept the Battle, using Main.")
	g.Must("Emeka", "I accept the Battle, using Main.")
	playSuggestions(g, 2, 9)
	g.Must("Wonko", "I challenge Alice to a Duel, wagering 3 Amplitude.")
	g.Must("Alice", "I accept the Duel and roll.")
	g.Must("Alice", "I buy a booster of Core.")
	g.Must("", "I grant Alice 1 Duct Tape.")
	g.Must("Alice", "I offer Bob 1 Duct Tape for 2 Genechips.")
	return g
}

const (
	hostileName = `a' onclick='x() &amp;`
	hostileText = `</p><script>alert(1)</script><img src=x onerror="alert(2)"> {{.}}`
)

var longName = strings.Repeat("W", game.MaxName)

// awkwardGame is a game of awkward names, texts and numbers, with lists that need several pages.
func awkwardGame(t testing.TB) *transcript.Game {
	g := transcript.New(t, 0)
	register(t, g, roster.Import{
		{Name: hostileName, Address: "hostile@example.test", Amplitude: 9_000_000},
		{Name: longName, Address: "long@example.test", Amplitude: 600},
		{Name: "שרה 山田", Address: "sara@example.test", Amplitude: -4},
	})
	cards := "I enact these cards:\n\nName: Rock & 'Roll'\nRarity: 5\nType: Thing\nAP: 1\nText: " + hostileText + " [[" + hostileText + "]]\n"
	cards += "\nName: " + strings.Repeat("M", game.MaxName) + "\nRarity: 2\nType: Action\nAP: 99\nText: " + strings.Repeat("Zzz", 60) + "\n"
	for i := range 20 {
		cards += fmt.Sprintf("\nName: Memo %c\nSet: Office\nRarity: 1\nType: Thing\nAP: 1\nText: When you play this, create a Voter token.\n", 'A'+i)
	}
	g.Must("", cards)
	g.Must("", "I retire Memo T. I set the challenges per interval to 50. I set the cards drawn per turn to 0.")
	for _, name := range []string{longName, "Bob"} {
		g.Must(name, "I become a Card Player.")
		g.Must("", "I grant "+name+" 3 Memo A and 1 Rock & 'Roll'.")
		g.Must(name, "I build a deck named "+strings.Repeat("D", game.MaxName)+" from my library.")
	}
	g.Must("", "I set the opening hand to 4.")
	g.Must(longName, "I challenge Bob to a Battle, with me going first.")
	g.Must("Bob", "I accept the Battle.")
	g.Must(longName, "I play Memo A.")
	for range 16 {
		g.Must(longName, "I end my turn.")
		g.Must("Bob", "I end my turn.")
	}
	g.Must(longName, "I play Rock & 'Roll'.")
	g.Must("Bob", "I challenge "+longName+" to a Battle.")
	playDuel(g, 1, hostileName, longName, 40)
	playDuel(g, 2, hostileName, longName, 150)
	g.Must("", "I set the Duel die sides to 20.")
	playDuel(g, 3, "Alice", "Carol", 3)
	for range 28 {
		g.Must("Bob", "I challenge Alice to a Duel, wagering 1 Amplitude.")
	}
	g.Must("Alice", "I accept Duel 4.")
	g.Must("", "I accept Alice's outside roll of 3 for Duel 4. I accept Bob's outside roll of 3 for Duel 4.")
	g.Must("Alice", "I roll for Duel 4.")
	g.Must("Carol", "I deregister.")
	g.Must("", "I turn the Clock off.")
	return g
}

// largeGame is a game of 200 players, with more changes than the chart reads from the Ledger.
func largeGame(t testing.TB) *transcript.Game {
	g := transcript.New(t, 0)
	players := make(roster.Reimport, 196)
	for nweek := range 7 {
		for i := range players {
			players[i].Name, players[i].Address = fmt.Sprint("Player ", i), fmt.Sprintf("player%d@example.test", i)
			if players[i].Amplitude += (i*i*31+nweek*nweek*i*17)%23 - 9; nweek == 0 {
				players[i].Amplitude = 20 + i%40
			}
		}
		register(t, g, players)
		g.Wait(13 * 24 * time.Hour)
	}
	return g
}

// serve returns the URL of a game's display.
func serve(t testing.TB, g *transcript.Game) string {
	server, err := web.Listen(g.Dir, "127.0.0.1:0", slog.Default())
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() { err = server.Serve(ctx) })
	t.Cleanup(func() {
		stop()
		serving.Wait()
		must(t, err)
		must(t, server.Close())
	})
	return server.URL()
}

// export returns the folder that it has exported a game to.
func export(t testing.TB, g *transcript.Game) string {
	dir := t.TempDir()
	must(t, exportTo(g, dir))
	return dir
}

func exportTo(g *transcript.Game, dir string) error {
	_, err := web.New(g.Pipeline).Export(dir, func(int, int) {})
	return err
}

func render(t testing.TB, g *transcript.Game, name string) string {
	t.Helper()
	content, err := web.New(g.Pipeline).Render(name)
	must(t, err)
	return string(content)
}

func pages(t testing.TB, g *transcript.Game) []string {
	names, err := web.New(g.Pipeline).Pages()
	must(t, err)
	return names
}
