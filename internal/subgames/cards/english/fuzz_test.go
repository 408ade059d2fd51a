package english

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"croupier/internal/subgames/cards/card"
	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/testkit/randomplay"
)

var draftNode = regexp.MustCompile(`"(verb|group|ref|as|pick|measure|is|counter|zone|without)":"\?`)

// FuzzRead splices two texts at a word, which keeps many inputs readable.
func FuzzRead(f *testing.F) {
	for _, file := range readingFiles(f) {
		lines := texts(file)
		for i, line := range lines {
			f.Add(line, "", uint8(255), uint8(0))
			if i%8 == 1 {
				f.Add(line, lines[i-1], uint8(i%7), uint8(i%5))
			}
		}
	}
	f.Fuzz(func(t *testing.T, head, tail string, keep, drop uint8) {
		first, second := strings.Split(head, " "), strings.Split(tail, " ")
		words := slices.Concat(first[:min(int(keep), len(first))], second[min(int(drop), len(second)):])
		checkText(t, strings.ToValidUTF8(strings.Join(words, " "), "?"))
	})
}

// checkText holds what is true of every text: it is explained, or else it is a
// finished tree that can be stored and played.
func checkText(t *testing.T, text string) {
	c := draft(text)
	if report := Check(c); report.String() == "" || !report.Automated {
		if report.Stop.Reason == "" && len(report.Stop.Expected) == 0 {
			t.Errorf("%q stops with no help: %+v", text, report.Stop)
		}
		return
	}
	program, _ := Read(c)
	stored, _ := json.Marshal(program)
	var loaded fx.Program
	if err := json.Unmarshal(stored, &loaded); err != nil || draftNode.Match(stored) || !reflect.DeepEqual(Describe(loaded), Describe(program)) {
		t.Fatalf("%q gives an unfinished tree: %s", text, stored)
	}
	rock := engine.Design{Card: card.Card{Name: "Rock", Type: card.Thing, AP: 1}, Program: &fx.Program{}}
	deck := map[string]int{c.Name: 5, rock.Name: 3}
	b, _, err := engine.Begin(engine.Setup{
		Settings: engine.Standard(), Cards: []engine.Design{{Card: c, Program: &program}, rock},
		Seats: []engine.Seat{{Name: "Alice", Deck: deck}, {Name: "Bob", Deck: deck}, {Name: "Carol", Deck: deck}},
	})
	player := randomplay.Player(1)
	for range 8 {
		if err == nil && b.Awaited().Kind != engine.ForNothing {
			b, _, err = b.Do(player.Next(b))
		}
	}
	if err != nil {
		t.Errorf("%q cannot be played: %v", text, err)
	}
}
