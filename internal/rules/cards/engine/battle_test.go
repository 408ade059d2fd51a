package engine_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"croupier/internal/rules/cards/engine"
	"croupier/internal/rules/dice"
)

// A new word of the card language needs a card in testdata/battles.
func TestTranscriptsUseTheWholeLanguage(t *testing.T) {
	programs := string(stored(t, transcriptCards(t)))
	keys := map[string]string{
		"Verb": "verb", "Measure": "measure", "Test": "test", "Group": "group", "Pick": "pick", "Zone": "zone",
		"Place": "to", "EventKind": "kind", "Rule": "rule", "Op": "op", "Span": "span",
	}
	// These are for rulings and for building decks.
	testedElsewhere := map[string]bool{"named": true, "copies": true, "deck_maximum": true, "deck_minimum": true}
	paths, _ := filepath.Glob("../effect/*.go")
	words := 0
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, constant := range regexp.MustCompile(`(?m)^\t\w+ +(\w+) = "(\w+)"`).FindAllStringSubmatch(string(source), -1) {
			key, word := keys[constant[1]], constant[2]
			if words++; key != "" && !testedElsewhere[word] && !strings.Contains(programs, `"`+key+`":"`+word+`"`) {
				t.Errorf("no card in the transcripts uses the %s %q", constant[1], word)
			}
		}
	}
	if words < 100 {
		t.Errorf("found only %d words of the language", words)
	}
}

func TestCardsOverrideDeckLimits(t *testing.T) {
	usual := engine.DeckLimits{Minimum: 20, Maximum: 60, Copies: 3}
	deck := []engine.Design{
		readCard(t, "Action Swarm, 1 AP", "A deck may contain up to 9 copies of this."),
		readCard(t, "Thing Satchel, 1 AP", "A deck containing this may contain up to 80 cards."),
		readCard(t, "Thing Pocket, 1 AP", "A deck containing this may contain as few as 10 cards."),
		readCard(t, "Thing Riddle, 1 AP, unread", ""),
	}
	for name, want := range map[string]engine.DeckLimits{"Swarm": {10, 80, 9}, "Satchel": {10, 80, 3}} {
		if got := usual.For(deck, name); got != want {
			t.Errorf("for %s: %+v, want %+v", name, got, want)
		}
	}
	if got := usual.For(deck[3:], "Riddle"); got != usual {
		t.Errorf("an unread card changed the limits to %+v", got)
	}
}

func smallSetup(t *testing.T) engine.Setup {
	return engine.Setup{
		Settings: engine.Standard(), Secret: dice.Key{}.Battle(1),
		Cards: []engine.Design{readCard(t, "Action Paperwork, 2 AP", "Each opponent discards a card.")},
		Seats: []engine.Seat{
			{Name: "Alice", Deck: map[string]int{"Paperwork": 9}},
			{Name: "Bob", Deck: map[string]int{"Paperwork": 9}},
			{Name: "Carol", Deck: map[string]int{"Paperwork": 9}},
		},
	}
}

func TestBadDocumentsAreErrors(t *testing.T) {
	alone, unknown := smallSetup(t), smallSetup(t)
	alone.Seats = alone.Seats[:1]
	unknown.Seats[1].Deck["Ghost"] = 1
	for want, setup := range map[string]engine.Setup{"at least two": alone, `Bob's deck holds "Ghost"`: unknown} {
		if _, _, err := engine.Begin(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	b, _, _ := engine.Begin(smallSetup(t))
	b.Setup.Version++
	if _, _, err := b.Do(engine.Order{Kind: engine.Concede}); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("a newer Battle gave %v", err)
	}
}

func TestSerialChangesOnlyWithANewWait(t *testing.T) {
	b, _, _ := engine.Begin(smallSetup(t))
	for _, step := range []struct {
		order   engine.Order
		changes bool
	}{
		{engine.Order{Kind: engine.Play, Seat: 0, Card: "Paperwork"}, true},
		{engine.Order{Kind: engine.Concede, Seat: 2}, false},
		{engine.Order{Kind: engine.Default, Seat: 1}, true},
		{engine.Order{Kind: engine.EndTurn, Seat: 0}, true},
	} {
		next, _, err := b.Do(step.order)
		if changed := next.Awaited().Serial != b.Awaited().Serial; err != nil || changed != step.changes {
			t.Errorf("%s: changed %t, %v", step.order, changed, err)
		}
		b = next
	}
}
