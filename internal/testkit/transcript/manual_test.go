package transcript

import (
	"os"
	"regexp"
	"testing"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/core"
)

func TestTheManualsSentencesAreUnderstood(t *testing.T) {
	g := NewWith(t, 0, core.Cards())
	g.Must("", "I create a transferable currency named Mackerel. I create a pot named Treasury.")
	g.Must("", "I enact the stock rule Payday.")
	g.Must("Bob", "I become a Card Player.")
	g.Must("Alice", "I become a Card Player. I buy a booster of Core. I build a deck named Main from my library.")
	example := regexp.MustCompile("`((?:I|In|On|What|Why) [^`]*[.?\"])`|(?m)^    (I .*\\.)$")
	for _, page := range []string{"README.md", "docs/players.md", "docs/officers.md"} {
		text, err := os.ReadFile("../../../" + page)
		if err != nil {
			t.Fatal(err)
		}
		examples := example.FindAllStringSubmatch(string(text), -1)
		if len(examples) == 0 {
			t.Errorf("%s has no examples", page)
		}
		g.Look(func(s *game.State) {
			for _, found := range examples {
				said := found[1] + found[2]
				if reading := g.Judge.Read(s, said, 1); len(reading.Actions) == 0 || len(reading.Misses) > 0 {
					t.Errorf("%s: %q reads as %+v", page, said, reading)
				}
			}
		})
	}
}
