package english

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"croupier/internal/subgames/cards/card"
	fx "croupier/internal/subgames/cards/effect"
)

var update = flag.Bool("update", false, "rewrite the readings in testdata")

// draft makes a card of a line of testdata: an Action, unless it begins "Thing: ".
func draft(line string) card.Card {
	text, thing := strings.CutPrefix(line, "Thing: ")
	return card.Card{Name: "Widget", Rarity: 1, AP: 1, Type: either(thing, card.Thing, card.Action), Text: text}
}

func readingFiles(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("testdata/*.txt")
	files := map[string]string{}
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[path] = string(raw)
	}
	if len(files) == 0 {
		t.Fatal("no readings in testdata")
	}
	return files
}

// texts returns the lines of a file that stand at the margin and are no comment.
func texts(file string) (lines []string) {
	for line := range strings.SplitSeq(file, "\n") {
		if line != "" && line[0] != ' ' && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// Each file in testdata holds texts, with how each is read indented under it.
// To add one, write its line, run with -update, and check what appears.
func TestReadings(t *testing.T) {
	for path, want := range readingFiles(t) {
		heading, _, _ := strings.Cut(want, "\n\n")
		got := heading + "\n"
		for _, text := range texts(want) {
			report := Check(draft(text))
			lines := report.Reading
			if report.Stop != nil {
				lines = append([]string{"STOPS at “" + report.Stop.Word + "”"}, report.Stop.advice()...)
			}
			entry := "\n" + text + "\n    " + strings.Join(lines, "\n    ") + "\n"
			if got += entry; !*update && !strings.Contains(want+"\n", entry+"\n") {
				t.Errorf("%s has another reading than this:%s", path, entry)
			}
		}
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestWaysToSayOneThing(t *testing.T) {
	for _, ways := range [][]string{
		{
			"Target opponent loses a Gem.", "Destroy one of target opponent's Power Gems.", "an opponent of your choice loses 1 gem",
			"One of target opponent’s Gems is destroyed!", "Target opponent SHALL lose one Power Gem.", "Make an opponent lose a Gem.",
			"Target [[or victim]] opponent\r\n  loses\u00a0a Gem. /* Ha. */", "Destroy a Gem belonging to another player.",
		},
		{
			"Pick a player. E discards eir hand.", "Choose a player. He discards his hand.", "Select any player; she discards her entire hand.",
			"Choose someone. They discard their hand.", "Pick a player. That player must discard his or her hand.",
		},
		{"Each opponent discards two cards at random.", "Everyone else randomly discards 2 cards.", "All other players discard two random cards."},
		{"Thing: Your hand limit is seven.", "Thing: You may hold up to 7 cards.", "Thing: While this is in play, your maximum hand size is 7."},
		{"Thing: 2 AP: Draw a card. Once per turn.", "Thing: Once per turn, you may pay two Action Points to draw a card.", "Thing: 2AP (once a turn): draw 1."},
		{"", "[[Only a rock.]]", "This does nothing."},
	} {
		want, _ := Read(draft(ways[0]))
		for _, way := range ways {
			if got, err := Read(draft(way)); err != nil || !reflect.DeepEqual(Describe(got), Describe(want)) {
				t.Errorf("%q reads as %q (%v), but %q as %q", way, Describe(got), err, ways[0], Describe(want))
			}
		}
	}
}

func TestOneUnreadSentenceLeavesNothingRead(t *testing.T) {
	program, err := Read(draft("Draw a card. Sing a song about it. Gain a Gem."))
	var stop *Stop
	if !errors.As(err, &stop) || stop.Sentence != "Sing a song about it." || stop.Word != "Sing" || len(program.Do) > 0 {
		t.Errorf("got %+v and %#v", program, err)
	}
}

func TestMisspellingsAreMended(t *testing.T) {
	for text, want := range map[string]string{
		"Draw a card. Target opponnet loses a Gem.": "Target opponent loses a Gem.",
		"Each player discrads a card.":              "Each player discards a card.",
		"Desrtoy target Thing.":                     "Destroy target Thing.",
	} {
		if stop := Check(draft(text)).Stop; stop == nil || stop.Suggestion != want {
			t.Errorf("%q: got %v, want the suggestion %q", text, stop, want)
		}
	}
}

func TestEverySuggestionIsRead(t *testing.T) {
	var suggested []string
	for _, file := range readingFiles(t) {
		for entry := range strings.SplitSeq(file, "\n\n") { // TestReadings holds these to be true
			if _, wording, ok := strings.Cut(entry, "A wording that works: "); ok {
				suggested = append(suggested, either(strings.HasPrefix(entry, "Thing: "), "Thing: ", "")+wording)
			}
		}
	}
	for _, text := range suggested {
		if _, err := Read(draft(text)); err != nil {
			t.Error(err)
		}
	}
}

func TestRulings(t *testing.T) {
	players := []string{"Bob", "G.", "R. Lee", "天火狐", "Gem"}
	for text, want := range map[string]string{
		"Bob loses a Gem.":                       "Bob loses 1 Gem.",
		"Destroy one of R. Lee's Gems.":          "R. Lee loses 1 Gem.",
		"天火狐 draws two cards.":                   "天火狐 draws 2 cards.",
		"G. steals a Gem from bob.":              "G. steals 1 Gem from Bob.",
		"Bob steals a Gem from G.":               "Bob steals 1 Gem from G..",
		"Bob and R. Lee each discard a card.":    "R. Lee discards 1 card",
		"Bob discards Duct Tape.":                "Bob discards 1 card named or tagged “Duct Tape” in eir hand",
		"Destroy Bob's Rock.":                    "You destroy 1 card named or tagged “Rock” controlled by Bob",
		"Nothing happens.":                       doesNothing,
		"Zed loses a Gem.":                       "Reading stopped at “Zed”",
		"Bob gains 1000 Genechips.":              "(B9)",
		"A deck may contain six copies of this.": "only what happens now",
		" ":                                      "only what happens now",
	} {
		program, err := ReadRuling(text, players...)
		got := strings.Join(Describe(program), "\n")
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestLongTextsStopWithAReason(t *testing.T) {
	for _, text := range []string{strings.Repeat("Draw a card. ", 100), strings.Repeat("[[", card.MaxText)} {
		if stop := Check(draft(text)).Stop; stop == nil || !strings.Contains(stop.Reason, "too long") {
			t.Errorf("got %v", stop)
		}
	}
}

func TestProposedCards(t *testing.T) {
	raw, err := os.ReadFile("../../../../testdata/cards/proposed.txt")
	if err != nil {
		t.Fatal(err)
	}
	cards, err := card.Parse(string(raw))
	if err != nil {
		t.Fatal(err)
	}
	dealers := nameSet{"Gem Heist": true, "Point of Order": true, "Scrivener's Error": true, "Perfectly Innocent Card": true}
	for _, c := range cards {
		if _, err := Read(c); (err != nil) != dealers[c.Name] {
			t.Errorf("%s: %v", c.Name, err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	c := draft("Roll a d6. On 4 or more, target opponent discards a card unless e loses a Gem. Otherwise, draw two cards.")
	for b.Loop() {
		if _, err := Read(c); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAThingKnowsTheEndOfItsOwnName(t *testing.T) {
	const text = "If anybody destroys %s, they lose 2 Gems."
	read := func(subject string) fx.Program {
		program, err := Read(card.Card{Name: "A Very Angry Goose", Type: card.Thing, Text: fmt.Sprintf(text, subject)})
		if err != nil {
			t.Fatal(err)
		}
		return program
	}
	for _, subject := range []string{"the goose", "the Angry Goose", "the Very Angry Goose"} {
		if !reflect.DeepEqual(read(subject), read("this")) {
			t.Errorf("%q is not read as this", subject)
		}
	}
}
