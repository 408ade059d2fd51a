package balance

import (
	"slices"
	"strings"
	"testing"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/core"
)

// The sample is small, so the first player's share is allowed its sampling error.
// `croupier cards balance` gives the figures to which Core is tuned.
func TestCorePlaysWell(t *testing.T) {
	f, err := SelfPlay(core.Cards(), 100, func() {})
	if err != nil {
		t.Fatal(err)
	}
	if n := f.MedianTurns(); n < 6 || n > 12 {
		t.Errorf("the median Battle takes %d turns each", n)
	}
	if share := f.FirstPlayerShare(); share < 38 || share > 62 {
		t.Errorf("the first player wins %.0f%%", share)
	}
	if f.ByCards <= f.Battles/2 || f.Unfinished > 0 {
		t.Errorf("of %d Battles, %d ended by cards and %d not at all", f.Battles, f.ByCards, f.Unfinished)
	}
}

// Cards that speak of none of these only use AP up. They are left out here for
// speed, and `croupier cards balance` searches with them too.
var dangerous = []string{"Gem", "cost", "Copy", "win", "extra turn", "another turn", "gain"}

func TestNoFirstTurnWinsWithCore(t *testing.T) {
	cards := slices.DeleteFunc(core.Cards(), func(c card.Card) bool {
		return !slices.ContainsFunc(dangerous, func(word string) bool { return strings.Contains(c.Text, word) })
	})
	best, err := BestOpening(cards)
	if err != nil || best.Wins || !best.Complete || best.Gems != 2 {
		t.Errorf("got %+v, %v; want a complete search whose best takes 2 Gems", best, err)
	}
}

func TestTheSearchFindsAWinningCombination(t *testing.T) {
	best, err := BestOpening([]card.Card{
		{Name: "Jab", Type: card.Action, AP: 3, Text: "Roll a d6. On 6, target opponent loses a Gem."},
		{Name: "Coffee", Type: card.Action, AP: 1, Text: "Gain 2 AP."},
	})
	if err != nil || !best.Wins || !slices.Contains(best.Orders, "I play Coffee.") {
		t.Errorf("got %+v, %v", best, err)
	}
}

func TestASetNeedsEveryRarity(t *testing.T) {
	if _, err := SelfPlay(core.Cards()[:1], 1, func() {}); err == nil || !strings.Contains(err.Error(), "rarity") {
		t.Errorf("got %v", err)
	}
}
