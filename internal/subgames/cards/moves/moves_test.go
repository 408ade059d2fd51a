package moves_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/moves"
)

var secret, digest = dice.Key{}.Sealed(1), dice.Digest("0123456789abcdef")

// frozen is a record that must verify in every later release. Its outcomes
// were computed by a separate program, in Python.
const frozen = `# m1 p1 is "R. Lee"
# m2 p1 brings "Ant" "Bee" 2 "Cat" "Dog" "Eel" "Fox Cub"
# m3 p1 shuffles 7
# m4 p1 draws "Dog" "Ant" "Eel" "Cat"
# m5 p1 plays "Dog"
# m6 p1 rolls d6 6 4
# m7 p1 picks "Cat" from hand1
# m8 p1 picks "Eel" among "Ant" "Eel"
# m9 hand1 to discard1 "Cat" "Eel"
# m10 deck1:2 to hand1 "Bee"
# m11 play1 to discard1 "Dog"
# m12 discard1 to deck1 all
# m13 p1 shuffles 5
# m14 p1 draws "Cat"
# m15 end`

// frozenShort is the same record in the short form.
const frozenShort = `# r1 A"R. Lee" B"Ant" C"Bee" D"Cat" E"Dog" F"Eel" G"Fox Cub" 1i:A
# r2 1b:BC2DEFG 1s7 1d:EBFD 1p:E 1r6:6,4 1c:D:h1 1c:F:BF h1x1:DF
# r3 d1/2h1:C p1x1:E x1d1 1s5 1d:D end`

func TestFrozenRecordReplays(t *testing.T) {
	lines := strings.Split(frozen, "\n")
	checked, err := moves.Replay(secret, digest, lines)
	want := moves.Checked{Shuffles: 2, Draws: 5, Picks: 2, Dice: 2, Plays: 1, Others: 7}
	if err != nil || checked != want {
		t.Errorf("checked %+v, %v; want %+v", checked, err, want)
	}
	record, err := moves.Parse(lines)
	if printed := strings.Join(moves.Print(record), "\n"); err != nil || printed != frozenShort {
		t.Errorf("printed again as\n%s\n%v", printed, err)
	}
	if again, err := moves.Parse(strings.Split(frozenShort, "\n")); err != nil || !reflect.DeepEqual(again, record) {
		t.Errorf("the short form reads as %+v, %v", again, err)
	}
}

func TestReplayNamesTheFirstWrongLine(t *testing.T) {
	for _, c := range []struct{ old, new, line, says string }{
		{`draws "Dog" "Ant"`, `draws "Dog" "Bee"`, "m4", `deck "Ant", not "Bee"`},
		{`plays "Dog"`, `plays "Bee"`, "m5", `"Bee" is not in R. Lee's hand`},
		{"d6 6 4", "d6 6 5", "m6", "rolls [6 4], not [6 5]"},
		{`picks "Cat"`, `picks "Ant"`, "m7", `picks "Cat", not "Ant"`},
		{`picks "Eel"`, `picks "Ant"`, "m8", `picks "Eel", not "Ant"`},
		{"deck1:2", "deck1:1", "m10", `"Fox Cub", not "Bee"`},
		{"deck1:2", "deck1:9", "m10", "has no card 9"},
		{"shuffles 7", "shuffles 8", "m3", "is 7, not 8"},
		{"shuffles 7", "rolls d1 1", "m4", "has not been shuffled"},
		{"shuffles 5", "rolls d1 1", "m14", "has not been shuffled"},
		{"p1 plays", "p2 plays", "m5", "nobody sits at p2"},
		{"p1 plays", "p1 eats", "m5", "not a move"},
		{"m5 ", "m4 ", "m4", "m5 should come next"},
		{"end", "end\n# m16 p1 shuffles 4", "m16", "after the end"},
	} {
		if !strings.Contains(frozen, c.old) {
			t.Fatalf("the record has no %q", c.old)
		}
		lines := strings.Split(strings.Replace(frozen, c.old, c.new, 1), "\n")
		_, err := moves.Replay(secret, digest, lines)
		var fault *moves.Fault
		if !errors.As(err, &fault) || !strings.HasPrefix(lines[fault.Index], "# "+c.line+" ") ||
			!strings.Contains(err.Error(), c.says) {
			t.Errorf("%q to %q: got %v; want %q at %s", c.old, c.new, err, c.says, c.line)
		}
	}
}

func TestAnotherSecretFails(t *testing.T) {
	if _, err := moves.Replay(dice.Key{}.Sealed(2), digest, strings.Split(frozen, "\n")); err == nil {
		t.Error("the record verified under another secret")
	}
}

func TestAnyDroppedLineIsAGap(t *testing.T) {
	for _, lines := range [][]string{strings.Split(frozen, "\n"), strings.Split(frozenShort, "\n")} {
		for i := range lines {
			_, err := moves.Replay(secret, digest, slices.Delete(slices.Clone(lines), i, i+1))
			if !errors.Is(err, moves.ErrIncomplete) {
				t.Errorf("without %q: got %v", lines[i], err)
			}
		}
	}
}

func TestAnyNameSurvivesAnArchive(t *testing.T) {
	name := rapid.OneOf(rapid.String(), rapid.StringMatching(`[ a"#@%\\m+1]{0,150}`), rapid.StringMatching(`[ab ]{50,200}`))
	rapid.Check(t, func(t *rapid.T) {
		record := []moves.Move{
			{Kind: moves.Sit, Player: name.Draw(t, "player")},
			{Kind: moves.Bring, Cards: rapid.SliceOfN(name, 1, 60).Draw(t, "cards")},
			{Kind: moves.Roll, Size: 2, Faces: []int{2}, Seats: []int{0, 2}},
			{Kind: moves.Show, Cards: []string{name.Draw(t, "shown")}, From: moves.Place{Zone: moves.Deck, Depth: 3}},
		}
		lines := moves.Print(record)
		for _, line := range lines {
			unsafe := strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' || r == '@' })
			if unsafe || len(line) > 72 || !strings.HasPrefix(line, "# ") {
				t.Fatalf("bad line %q", line)
			}
		}
		space := rapid.SampledFrom([]string{" ", "  ", "\u00a0", "\t"}).Draw(t, "space")
		between := rapid.SampledFrom([]string{"\n", " \r\n\n ", " "}).Draw(t, "between")
		text := strings.ReplaceAll(strings.Join(lines, between), " ", space)
		if got, err := moves.Parse(strings.Split(text, "\n")); err != nil || !reflect.DeepEqual(got, record) {
			t.Fatalf("read back %+v, %v", got, err)
		}
	})
}

func FuzzReplay(f *testing.F) {
	f.Add(frozen)
	f.Add(frozenShort)
	f.Fuzz(func(t *testing.T, text string) {
		var fault *moves.Fault
		if _, err := moves.Replay(secret, digest, strings.Split(text, "\n")); err != nil && !errors.As(err, &fault) {
			t.Errorf("%v is no Fault", err)
		}
	})
}
