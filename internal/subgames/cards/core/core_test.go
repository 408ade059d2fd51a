package core_test

import (
	"strings"
	"testing"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/core"
	"croupier/internal/subgames/cards/english"
	"croupier/internal/testkit/transcript"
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

// Players and their scripts know the cards by name, so tuning may change only costs and texts.
func TestEveryCardOfRelease1IsKept(t *testing.T) {
	today := lo.KeyBy(core.Cards(), func(c card.Card) string { return c.Name })
	for _, old := range transcript.FirstCore() {
		now := today[old.Name]
		if now.Type != old.Type || now.Rarity != old.Rarity || targets(now) != targets(old) {
			t.Errorf("%+v has become %+v", old, now)
		}
	}
}

func targets(c card.Card) bool { return strings.Contains(strings.ToLower(c.Text), "target") }
