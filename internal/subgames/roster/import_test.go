package roster_test

import (
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/subgames/roster"
	"croupier/internal/testkit/transcript"
)

var (
	erin        = roster.Entrant{Row: 2, Name: "Erin", Address: "Erin@example.test", Amplitude: 4}
	richerAlice = roster.Entrant{Row: 3, Name: "alice", Address: "alice@example.test", Amplitude: 99, Blank: []game.Currency{game.Genechips}}
)

func TestImportingAgain(t *testing.T) {
	for name, c := range map[string]struct {
		command            game.Command
		players, amplitude int
		says               []string
	}{
		"leaves players alone":      {roster.Import{erin, richerAlice}, 5, 30, []string{"imported 1 player", "differ from the game's for Alice"}},
		"updates balances if asked": {roster.Reimport{erin, richerAlice}, 5, 99, []string{"imported 2 players"}},
		"is all or nothing": {roster.Reimport{
			erin, richerAlice,
			{Row: 4, Name: "ERIN", Address: "other@example.test"},
			{Row: 5, Name: "Bob", Address: "other@example.test"},
			{Row: 6, Name: "Fay", Address: "carol@example.test"},
		}, 4, 30, []string{"Row 4: ERIN is in row 2 too", "Row 5: Bob is registered already", "Row 6: carol@example.test is Carol's"}},
	} {
		t.Run(name, func(t *testing.T) {
			g := transcript.New(t, 0)
			reply, err := g.Perform(c.command, g.Now)
			if err != nil {
				t.Fatal(err)
			}
			said := ""
			for _, mail := range reply.Mails {
				said += strings.Join(strings.Fields(mail.Body), " ")
			}
			for _, words := range c.says {
				if !strings.Contains(said, words) {
					t.Errorf("%q is not in: %s", words, said)
				}
			}
			g.CheckMail(g.Collect())
			g.Look(func(s *game.State) {
				players := game.Players.Live(s)
				if alice := players[0]; len(players) != c.players || alice.Amplitude != c.amplitude || alice.Genechips != 50 {
					t.Errorf("the roster is %+v", players)
				}
			})
		})
	}
}
