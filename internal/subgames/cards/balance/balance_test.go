package balance

import (
	"flag"
	"fmt"
	"math"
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

func TestTheSearchFindsTheStrongCard(t *testing.T) {
	cards := []card.Card{{Name: "Jab", Type: card.Action, AP: 2, Text: "Target opponent loses a Gem."}}
	for i := range 15 {
		cards = append(cards, card.Card{Name: fmt.Sprint("Filler ", i), Type: card.Action, AP: 7, Text: "Shuffle your deck."})
	}
	best, err := BestDeck(cards, 60, func() {})
	if err != nil || best.Deck["Jab"] != mostCopies || best.Mirrors != 60 {
		t.Errorf("got %+v, %v", best, err)
	}
}

func TestMirrorsShowAnUnfairSet(t *testing.T) {
	best, err := BestDeck([]card.Card{
		{Name: "Jab", Type: card.Action, AP: 2, Text: "Target opponent loses a Gem. A deck may contain up to fifteen copies of this card."},
	}, 10, func() {})
	if err != nil || best.Won != 10 || best.FirstPlayerShare() != 100 || best.FairShare() != 0 {
		t.Errorf("got %+v, %v; want the first player always to win on eir second turn", best, err)
	}
}

var mirrors = flag.Int("mirrors", 50, "how many mirrors each tuned deck plays")

// These are decks that a player might build, beside the one that `croupier cards balance` finds.
func TestCoreIsFairInMirrorsOfTunedDecks(t *testing.T) {
	for name, cards := range map[string][]string{
		"burn":    {"Pointed Remark", "Form Letter", "Snide Footnote", "Sore Loser", "Hostile Amendment", "Vote of No Confidence"},
		"copying": {"Binding Precedent", "Grandfather Clause", "Hostile Amendment", "Paradox", "Pointed Remark", "The Clock Is Off"},
	} {
		tuned, games := Tuned{Deck: map[string]int{}}, table{all: designs(core.Cards()), progress: func() {}}
		for _, c := range cards {
			tuned.Deck[c] = mostCopies
		}
		games.mirror(&tuned, *mirrors)
		t.Logf("%s: the first player wins %.1f%%, and the loser has three turns in %.1f%%", name, tuned.FirstPlayerShare(), tuned.FairShare())
		// Each share is allowed two standard errors.
		root := math.Sqrt(float64(*mirrors))
		if games.failed != nil || tuned.FirstPlayerShare() > 58+100/root || tuned.FairShare() < 90-60/root {
			t.Errorf("%s is unfair: %+v, %v", name, tuned, games.failed)
		}
	}
}
