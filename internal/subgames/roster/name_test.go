package roster_test

import (
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/testkit/transcript"
)

func TestAFloodOfMarksIsNeitherRegisteredNorEchoed(t *testing.T) {
	g, flood := transcript.New(t, 0), "Z"+strings.Repeat("\u0301", 9_000)
	g.Must("Alice", "I become a Card Player. I buy a booster of Core.")
	g.Must("", "I appoint Dana as Dealer.")
	for _, text := range []string{
		"I register " + flood + " with address z@example.test.", "I rename Bob to " + flood + ".", "I create a set named " + flood + ".",
	} {
		if result, err := g.Do("Dana", text, g.Now); err != nil || result.Refused+result.Notes == 0 {
			t.Errorf("%.20q was not refused: %v", text, err)
		}
	}
	g.Post("Alice", "I build a deck named "+flood+" from my library.")
	for _, mail := range g.Sent {
		if strings.Count(mail.Body, "\u0301") > 2_000 {
			t.Errorf("%q repeats the flood, in %d bytes", mail.Subject, len(mail.Body))
		}
	}
	g.Look(func(s *game.State) {
		if _, found := s.PlayerNamed(flood); found {
			t.Error("the name is a player's")
		}
	})
}
