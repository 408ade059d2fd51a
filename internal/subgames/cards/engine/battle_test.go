package engine_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/engine"
)

// A new word of the card language needs a card in testdata/battles.
func TestTranscriptsUseTheWholeLanguage(t *testing.T) {
	programs := string(stored(t, transcriptCards(t)))
	keys := map[string]string{
		"Verb": "verb", "Measure": "measure", "Test": "test", "Group": "group", "Pick": "pick", "Zone": "zone",
		"Place": "to", "EventKind": "kind", "Rule": "rule", "Op": "op", "Span": "span",
	}
	// The first is for rulings, and package collection applies the rest.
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

func smallSetup(t *testing.T) engine.Setup {
	return engine.Setup{
		Settings: engine.Standard(), Secret: dice.Key{}.Sealed(1),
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

// The file was stored by version 1 while Bob had a choice to make. It is never
// written again: every later release must play it on in the same way.
func TestStoredBattlePlaysOn(t *testing.T) {
	text, err := os.ReadFile("../../../../testdata/battles/stored-1.json")
	if err != nil {
		t.Fatal(err)
	}
	b := loaded[engine.Battle](t, text)
	var log []string
	for _, order := range []engine.Order{
		{Kind: engine.Discard, Seat: 1, Discards: []string{"Vase"}},
		{Kind: engine.Default, Seat: 2},
		{Kind: engine.EndTurn, Seat: 0},
		{Kind: engine.Play, Seat: 1, Card: "Zap", Targets: []string{"Alice"}},
	} {
		var report engine.Report
		if b, report, err = b.Do(order); err != nil {
			t.Fatal(err)
		}
		log = append(log, report.Public...)
	}
	const want = `Bob discards Vase.
Carol must choose a card to discard, for Paperwork.
Carol's choice is made by default.
Carol discards Blank.
Alice's Compost takes effect.
Alice's Compost gets a heap counter, and has 1.
Alice's Compost takes effect.
Alice's Compost gets a heap counter, and has 2.
Alice gets a Rock token.
Alice ends eir turn.
Turn 2: Bob.
Bob draws a card.
Bob plays Zap, for 5 AP.
Alice's face-down card is turned up: it is Objection!
Alice's Objection! takes effect.
Alice's Objection! is destroyed.
Zap is cancelled, and does nothing.`
	if got := strings.Join(log, "\n"); got != want {
		t.Errorf("it played on as\n%s", got)
	}
}
