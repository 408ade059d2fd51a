package booster_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/booster"
)

var (
	mix  = booster.Mix{8, 5, 4, 2, 1}
	list = booster.List{Set: "Office", Names: [5][]string{
		{"Gavel", "Memo", "Stamp"}, {"Quorum", "Veto"}, {"Audit", "Recess"}, {"Coup", "Pardon"}, {"Scam", "Win"},
	}}
	awkward = booster.List{Set: "The Long Set Of Odd Names, -- Volume #2", Names: [5][]string{
		{"Rare: 2, or 3", "Rule #5 -- (list 00000000)", strings.Repeat("天", 20)}, {"G."}, {"3"}, {"--x"}, {strings.Repeat("W", 40)},
	}}
)

func stream(label string) *dice.Stream { return dice.Secret{}.Stream("0123456789abcdef", label) }

func post(l booster.List, buyer string) (set, pack []string) {
	label := mix.Label(1, 1)
	return l.Lines(), l.PackLines(label, buyer, l.Open(mix, stream(label)))
}

func entry(t *testing.T, lines []string) dice.Entry {
	t.Helper()
	read, taken := dice.ReadEntry(lines)
	if taken != len(lines) {
		t.Fatalf("the entry ends after %d of these lines: %q", taken, lines)
	}
	return read
}

func check(t *testing.T, set, pack []string) error {
	t.Helper()
	var c booster.Checker
	if err := c.List(entry(t, set)); err != nil {
		return err
	}
	opened := entry(t, pack)
	return c.Pack(opened, stream(opened.Label))
}

func TestPostedBytesAreFrozen(t *testing.T) {
	set, pack := post(list, "Alice")
	want := `# [set] "Office" (list 03eae4f2)
# ... Very Rare: "Scam", "Win"
# ... Rare: "Coup", "Pardon"
# ... Uncommon: "Audit", "Recess"
# ... Somewhat Common: "Quorum", "Veto"
# ... Common: "Gavel", "Memo", "Stamp"
# [booster-1.1:8-5-4-2-1] Alice opens "Office" (list 03eae4f2)
# ... Very Rare: 1 "Win"
# ... Rare: 1 "Coup", 1 "Pardon"
# ... Uncommon: 2 "Audit", 2 "Recess"
# ... Somewhat Common: 1 "Quorum", 4 "Veto"
# ... Common: 2 "Gavel", 3 "Memo", 3 "Stamp"`
	if got := strings.Join(slices.Concat(set, pack), "\n"); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestAnyNameSurvivesPosting(t *testing.T) {
	set, pack := post(awkward, "A Buyer Whose Name Is Quite Long, No. #1")
	for _, line := range slices.Concat(set, pack) {
		if notice.Width(line) > notice.Columns {
			t.Errorf("too wide: %s", line)
		}
	}
	if err := check(t, set, pack); err != nil {
		t.Error(err)
	}
}

func TestChangesAreCaught(t *testing.T) {
	set, pack := post(list, "Alice")
	edit := func(lines []string, pairs ...string) []string {
		return strings.Split(strings.NewReplacer(pairs...).Replace(strings.Join(lines, "\n")), "\n")
	}
	for name, err := range map[string]error{
		"another card":      check(t, set, edit(pack, "Scam", "Win", "Win", "Scam")),
		"a card fewer":      check(t, set, edit(pack, ":8-", ":7-")),
		"a line fewer":      check(t, set, pack[:len(pack)-1]),
		"a huge mix":        check(t, set, edit(pack, ":8-", ":8000000000-")),
		"a doctored list":   check(t, edit(set, "Gavel", "Hammer"), pack),
		"a list reshuffled": check(t, edit(set, "Scam", "Win", "Win", "Scam"), pack),
	} {
		if err == nil || errors.Is(err, booster.ErrNoList) {
			t.Errorf("%s gave %v", name, err)
		}
	}
	amended := list
	amended.Names[4] = []string{"Scam"}
	if err := check(t, amended.Lines(), pack); !errors.Is(err, booster.ErrNoList) {
		t.Errorf("a booster of another list gave %v", err)
	}
}

func TestDrawsAreUniformWithinARarity(t *testing.T) {
	const packs = 4000
	copies := map[string]int{}
	for n := range packs {
		for name, count := range list.Copies(list.Open(mix, stream(strconv.Itoa(n)))) {
			copies[name] += count
		}
	}
	chiSquare := 0.0
	for i, names := range list.Names {
		total, expected := 0, float64(packs*mix[i])/float64(len(names))
		for _, name := range names {
			total += copies[name]
			chiSquare += (float64(copies[name]) - expected) * (float64(copies[name]) - expected) / expected
		}
		if total != packs*mix[i] {
			t.Errorf("rarity %d was drawn %d times in %d boosters", i+1, total, packs)
		}
	}
	if chiSquare > 22.46 { // p = 0.001 at six degrees of freedom
		t.Errorf("chi-square is %.1f: %v", chiSquare, copies)
	}
}
