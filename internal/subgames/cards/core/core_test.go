package core_test

import (
	"testing"

	"croupier/internal/subgames/cards/core"
	"croupier/internal/subgames/cards/english"
)

func TestEveryCardIsAutomatedAsWritten(t *testing.T) {
	rarities := map[int]int{}
	for _, c := range core.Cards() {
		rarities[c.Rarity]++
		if _, err := english.Read(c); err != nil || c.ReadsAs != "" || c.Set != "Core" {
			t.Errorf("%s, of set %q, reads as %q: %v", c.Name, c.Set, c.ReadsAs, err)
		}
	}
	if n := len(core.Cards()); n < 40 || len(rarities) != 5 {
		t.Errorf("%d cards, by rarity %v", n, rarities)
	}
}
