package reader_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/language/reader"
	"croupier/internal/language/sentence"
)

func TestNearMissesSayWhereAndWhatToSend(t *testing.T) {
	grammar, names := world(t)
	for _, want := range []sentence.Miss{
		{
			Source: "I play point on Bob.", Stop: "point", Problem: `No card is named "point". Did you mean Pointed Remark?`,
			Resend: []string{"I play Pointed Remark targeting Bob."}, Order: true,
		},
		{
			Source: "I challenge Carol to a duel for 2 best of three.", Stop: "best of three",
			Problem: "The bot could not read the sentence from there on, and does not act on half of one. " +
				`The usual form is "I challenge <player> to a Duel, wagering <number> Amplitude."`,
		},
		{
			Source:  "I set Bob's Amplitude.",
			Problem: `The sentence ends before it has said all that the bot needs. The usual form is "I set <player>'s Amplitude to <number>."`,
		},
		{
			Source: "I challenge Zzyzx to a Duel, wagering 3 Amplitude.", Stop: "Zzyzx", Problem: `No player is named "Zzyzx".`,
		},
	} {
		reading := reader.Read(grammar, "Hello. "+want.Source+" Bye for now.", names, "Alice")
		if len(reading.Actions) > 0 || !reflect.DeepEqual(reading.Misses, []sentence.Miss{want}) {
			t.Errorf("got  %+v\nwant %+v", reading, want)
		}
	}
}

func TestAMisspellingIsNamedInTheQuestion(t *testing.T) {
	grammar, names := world(t)
	for text, want := range map[string]string{
		"I challenge Bbo to a duel for 3.":                             `The bot has had to read "Bbo" as "Bob".`,
		"I accept the duel and challenge Lee to a duel for 2 if able.": `The bot has had to read "Lee" as "R. Lee".`,
		"I challnege Carol to a duel for 2.":                           `The bot has had to read "challnege" as "challenge".`,
		"Actions:\nI play Pointed Remrak on Bob.":                      `The bot has had to read "Pointed Remrak" as "Pointed Remark".`,
		"Rock has to go: I discard it.":                                `The bot has had to read "it" as "Rock".`,
	} {
		reading := reader.Read(grammar, text, names, "Alice")
		if len(reading.Actions) == 0 || len(reading.Misses) > 0 {
			t.Errorf("%q reads as %s", text, summary(reading))
		}
		for _, action := range reading.Actions {
			if action.Doubt != want {
				t.Errorf("%q has the doubt %q, want %q", text, action.Doubt, want)
			}
		}
	}
}

// A line to resend that is itself a near miss would send the player round in circles.
func TestLinesToResendAreUnderstood(t *testing.T) {
	grammar, names := world(t)
	for _, s := range corpus(t) {
		for _, miss := range reader.Read(grammar, s.text, names, "Alice").Misses {
			if miss.Problem == "" {
				t.Errorf("%s: %+v names no problem", s.where, miss)
			}
			for _, line := range miss.Resend {
				if again := reader.Read(grammar, line, names, "Alice"); !strings.HasSuffix(line, ")") && (len(again.Actions) == 0 || len(again.Misses) > 0) {
					t.Errorf("%s: %q reads as %s", s.where, line, summary(again))
				}
			}
		}
	}
}

func TestCanonicalSentencesReadBack(t *testing.T) {
	grammar, names := world(t)
	names = append(names, game.Name{Kind: game.PlayerName, Text: "Erin"})
	for _, s := range corpus(t) {
		if actions := reader.Read(grammar, s.text, names, "Alice").Actions; len(actions) > 0 {
			canonical := actions[0].Command.Sentence()
			if again := reader.Read(grammar, canonical, names, "Alice"); len(again.Actions) != 1 || again.Actions[0].Command.Sentence() != canonical {
				t.Errorf("%s: %q reads as %s", s.where, canonical, summary(again))
			}
		}
	}
}

// A mail client may break a line at any space, and no reading may depend on where.
func TestWrappingChangesNothing(t *testing.T) {
	t.Parallel()
	grammar, names := world(t)
	const padding = "[[This comment is about nothing much, and fills up a line.]] "
	for _, s := range corpus(t) {
		standsAlone := strings.HasPrefix(s.text, "I ") || s.want == "[nothing]"
		if !standsAlone || strings.Contains(s.text, "\n") || strings.ContainsAny(s.text[:1], ">/") {
			continue
		}
		want := summary(reader.Read(grammar, padding+s.text, names, "Alice"))
		for at, r := range s.text {
			if r != ' ' {
				continue
			}
			wrapped := padding + s.text[:at] + "\n" + s.text[at+1:]
			if got := summary(reader.Read(grammar, wrapped, names, "Alice")); got != want {
				t.Errorf("%s: %q\n got %s\nwant %s", s.where, wrapped[len(padding):], got, want)
			}
		}
	}
}

func TestTheLawReadsAsNothing(t *testing.T) {
	grammar, names := world(t)
	files, _ := filepath.Glob("../../../../shared/rules/p*.txt")
	if len(files) == 0 {
		t.Skip("../shared/rules is not beside the checkout")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{string(text), strings.NewReplacer("{{", "", "}}", "", "[[", "", "]]", "").Replace(string(text))} {
			if got := summary(reader.Read(grammar, text, names, "Alice")); got != "[nothing]" {
				t.Errorf("%s reads as %s: %+v", file, got, reader.Read(grammar, text, names, "Alice"))
			}
		}
	}
}

func TestLimits(t *testing.T) {
	grammar, names := world(t)
	for _, c := range []struct {
		text            string
		actions, misses int
		excess          string
	}{
		{text: strings.Repeat("I roll 2d6. ", 500), actions: 500},
		{text: strings.Repeat("I roll 2d6. ", 501), excess: "at most 500 actions"},
		{text: "I roll 2d6" + strings.Repeat(" and roll 2d6", 600), excess: "at most 500 actions"},
		{text: "I roll 2d6 100 times.", actions: 100},
		{text: "I roll 2d6 101 times.", excess: "at most 100 times"},
		{text: strings.Repeat("I challenge Zzyzx to a Duel for 3. ", 50), misses: 20},
		{text: strings.Repeat("I do the following: ", 30) + "I roll 2d6.", excess: "too deeply"},
		{text: strings.Repeat("Plain talk, and more of it. ", 10_000) + "I roll 2d6.", actions: 1},
		{text: strings.Repeat("x", 1<<20+1), excess: "1024 KB"},
	} {
		got := reader.Read(grammar, c.text, names, "Alice")
		if len(got.Actions) != c.actions || len(got.Misses) != c.misses || !strings.Contains(got.Excess, c.excess) || c.excess == "" && got.Excess != "" {
			t.Errorf("%.40q: %d actions, %d near misses, excess %q", c.text, len(got.Actions), len(got.Misses), got.Excess)
		}
	}
}

func FuzzRead(f *testing.F) {
	grammar, names := world(f)
	for i, s := range corpus(f) {
		if i%8 == 0 {
			f.Add(s.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		reading := reader.Read(grammar, text, names, "Alice")
		if reading.Excess != "" && len(reading.Actions) > 0 {
			t.Error("a mail past a limit has actions")
		}
		for _, action := range reading.Actions {
			if action.Command.Sentence() == "" || action.Source == "" {
				t.Errorf("%+v has no sentence or no source", action)
			}
		}
		for _, miss := range reading.Misses {
			if miss.Source == "" || miss.Problem == "" {
				t.Errorf("%+v is incomplete", miss)
			}
		}
		if !strings.ContainsAny(text, "{}") {
			if got := summary(reader.Read(grammar, "{{ "+text+" }}", names, "Alice")); got != "[nothing]" {
				t.Errorf("as proposal text it reads as %s", got)
			}
		}
	})
}

// crowded returns the corpus's names among 200 players and 300 cards.
func crowded(names []game.Name) []game.Name {
	for i := range 500 {
		name := game.Name{Kind: game.CardName, Text: fmt.Sprintf("%c%cmething Number %d", 'A'+i%26, "aeiou"[i%5], i)}
		if i < 200 {
			name = game.Name{Kind: game.PlayerName, Text: fmt.Sprintf("%c%cddy%d", 'A'+i%26, "aeiou"[i%5], i)}
		}
		names = append(slices.Clip(names), name)
	}
	return names
}

func BenchmarkRead(b *testing.B) {
	grammar, names := world(b)
	names = crowded(names)
	for _, c := range [][2]string{
		{"challenge", "Hi all,\n\nThat was uncalled for. I challenge Bob to a Duel, wagering 3 Amplitude. Good luck!\n\nAlice"},
		{"turn", "I play Duct Tape. I play Pointed Remark targeting Bob. I end my turn."},
		{"talk", "I vote FOR p71, though I think that its second clause is unclear. I accept that Bob meant well, and I will propose a fix next nweek."},
		{"near miss", "I challenge Bbo to a Duel, wagering 3 Amplitude."},
	} {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				reader.Read(grammar, c[1], names, "Alice")
			}
		})
	}
}

// BenchmarkRepeats reads texts made to be slow. Each should go as fast, in MB/s, at both sizes.
func BenchmarkRepeats(b *testing.B) {
	grammar, names := world(b)
	for _, unit := range []string{
		"word ", "a, ", "I ", "I roll, ", "if I ", "x: ", "x:\n", "( ", "- ", "\"a\n\n", "[ ", "{ ", "' ", "1. ", "G. ", ". ", "Rock and Roll and ", "I play Rock, ",
		"I accept the Duel because ", "I roll 2d6 for ", "with a, I roll ", "If x, I roll y, ", "I challenge Bbo to x. ", "a [[b]] ", "see below. ", "Bob, ", "\n", "I roll 2d6. No wait. ",
	} {
		for _, size := range []int{10_000, 100_000} {
			text := "I play " + strings.Repeat(unit, size/len(unit))
			b.Run(fmt.Sprintf("%q/%d", unit, size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					reader.Read(grammar, text, names, "Alice")
				}
			})
		}
	}
}
