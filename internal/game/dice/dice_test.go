package dice

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"croupier/internal/game/notice"
)

// The page's vectors were computed by its Python, and are frozen: posts that have
// gone out must verify for ever.
func TestFrozenVectors(t *testing.T) {
	page, err := os.ReadFile("../../../docs/dice.md")
	if err != nil {
		t.Fatal(err)
	}
	secret, digest := Key{}.Open(1), MailDigest("a1@example.test")
	tenDice, wide, cards := Handful{Count: 10, Sides: 6}, secret.Stream(digest, "wide"), []byte("abcdefgh")
	Shuffle(secret.Stream(digest, "p1 shuffle 1"), cards)
	const n = 1_500_000_000 // nearly a third of all words are thrown away
	for row, got := range map[string]string{
		"Open secret 1":     secret.String(),
		"Its commitment":    secret.Commitment().String(),
		"Battle 1's secret": Key{}.Sealed(1).String(),
		"`a1@example.test`": string(digest),
		"journal entry 7":   string(JournalDigest(7)),
		"mail's digest":     secret.Stream(digest, tenDice.StreamLabel("roll")).Throw(tenDice).join(" "),
		"`wide`":            fmt.Sprint(wide.Below(n), wide.Below(n), wide.Below(n), wide.Below(n)),
		"`p1 shuffle 1`":    string(cards),
	} {
		if !strings.Contains(string(page), fmt.Sprintf("%s | `%s` |", row, got)) {
			t.Errorf("%s is %s, which is not what docs/dice.md froze", row, got)
		}
	}
}

// checkUniform applies a chi-squared test that fair counts fail once in 30,000 times.
func checkUniform(t *testing.T, what string, counts map[string]int, outcomes int) {
	t.Helper()
	total, chi := 0, 0.0
	for _, n := range counts {
		total += n
	}
	expected := float64(total) / float64(outcomes)
	for _, n := range counts {
		chi += (float64(n) - expected) * (float64(n) - expected) / expected
	}
	// The Wilson-Hilferty bound, at four standard deviations.
	freedom := float64(outcomes - 1)
	bound := freedom * math.Pow(1-2/(9*freedom)+4*math.Sqrt(2/(9*freedom)), 3)
	if len(counts) != outcomes || chi > bound {
		t.Errorf("%s: %d of %d outcomes came up, and chi-squared is %.1f against a bound of %.1f", what, len(counts), outcomes, chi, bound)
	}
}

func TestDiceAreUniform(t *testing.T) {
	for _, sides := range []int{2, 6, 7, 20, 100} {
		counts := map[string]int{}
		for _, face := range (Key{1}).Open(sides).Stream("", "long").Roll(60_000, sides) {
			counts[fmt.Sprint(face)]++
		}
		checkUniform(t, fmt.Sprintf("d%d", sides), counts, sides)
		if counts["1"] == 0 || counts[fmt.Sprint(sides)] == 0 {
			t.Errorf("a d%d does not run from 1 to %d", sides, sides)
		}
	}
}

func TestStreamsAreIndependent(t *testing.T) {
	die := func(secret, mail int, label string) int {
		return Key{2}.Open(secret).Stream(JournalDigest(mail), label).Below(6)
	}
	labels, digests, secrets := map[string]int{}, map[string]int{}, map[string]int{}
	for n := range 5000 {
		labels[fmt.Sprint(die(n, 0, "duel-1-a"), die(n, 0, "duel-1-b"))]++
		digests[fmt.Sprint(die(0, 2*n, "roll"), die(0, 2*n+1, "roll"))]++
		secrets[fmt.Sprint(die(2*n, 0, "roll"), die(2*n+1, 0, "roll"))]++
	}
	checkUniform(t, "two labels", labels, 36)
	checkUniform(t, "two digests", digests, 36)
	checkUniform(t, "two secrets", secrets, 36)
}

func TestBelowFavoursNoThird(t *testing.T) {
	// Without rejection, the lowest thirds of this range would come up more often.
	const third = 600_000_000
	stream, counts := Key{3}.Open(1).Stream("", "wide"), map[string]int{}
	for range 30_000 {
		counts[fmt.Sprint(stream.Below(3*third)/third)]++
	}
	checkUniform(t, "thirds", counts, 3)
}

func TestShufflesAreUniform(t *testing.T) {
	orders, places := map[string]int{}, map[string]int{}
	for n := range 24_000 {
		stream, hand, deck := Key{4}.Sealed(n).Stream("", "p1 shuffle 1"), []byte("abcde"), make([]byte, 60)
		Shuffle(stream, hand)
		orders[string(hand)]++
		deck[0] = 1
		Shuffle(stream, deck)
		places[fmt.Sprint(slices.Index(deck, 1))]++
	}
	checkUniform(t, "orders of 5 cards", orders, 120)
	checkUniform(t, "places of a deck's top card", places, 60)
}

func TestEntriesFitAndReadBack(t *testing.T) {
	roll := Secret{}.Stream("", "").Throw(Handful{Count: MostShown, Sides: MostSides, Plus: -5})
	for _, entry := range []Entry{
		Rolled("duel-123456-a-tie-12", strings.Repeat("天", 20), roll),
		{"battle-123456", "digest 0123456789abcdef and secret " + Secret{1}.String()},
		NewKey(Commitment{1}),
	} {
		lines := entry.Lines()
		if read, taken := ReadEntry(append(lines, "# [next] entry")); read != entry || taken != len(lines) {
			t.Errorf("%v reads back as %v", entry, read)
		}
		if slices.ContainsFunc(lines, func(line string) bool { return notice.Width(line) > notice.Columns }) {
			t.Errorf("too wide: %q", lines)
		}
	}
}
