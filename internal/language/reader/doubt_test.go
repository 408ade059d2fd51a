package reader_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"croupier/internal/language/sentence"
)

// Each of these has no free slot: no new name, reason, purpose or aside.
var plainSentences = []string{
	"I challenge Bob to a Duel, wagering 3 Amplitude.",
	"I hereby challenge Bob to a duel for 3 Amplitude.",
	"Wagering 3 Amplitude, I challenge Bob to a Duel.",
	"I accept the Duel and roll.",
	"Very well, I accept.",
	"I decline Bob's challenge.",
	"I roll 2d6.",
	"Rolling 2d6.",
	"I become a Card Player.",
	"I buy 2 Core boosters.",
	"I move 1 Duct Tape from Main to my library.",
	"I accept the Battle, using Main.",
	"I play Duct Tape, then Pointed Remark on Bob, and end my turn.",
	"Play Duct Tape.",
	"I concede.",
	"I deregister.",
	"On behalf of Bob, I roll.",
	"I set Bob's Amplitude to 30.",
	"I turn the Clock off.",
}

func TestUnknownWordsNeverAct(t *testing.T) {
	grammar, names := world(t)
	random := rand.New(rand.NewPCG(11, 8))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	word := func() string {
		return pick("zor", "quib", "flum", "Vex", "Murg") + pick("ta", "bo", "ni") + pick("", "p", "ly", "ing", "ed", "s")
	}
	for _, plain := range plainSentences {
		if !actsAtOnce(posted(grammar, plain, names)) {
			t.Errorf("%q does not act", plain)
		}
		for range 60 {
			unknown := word()
			for range random.IntN(3) {
				unknown += " " + word()
			}
			unknown = strings.Replace(pick("%", "%", "%,", ", %", ", %,", "(%)", "- % -", "and %", "% and", "%:"), "%", unknown, 1)
			parts := strings.Fields(strings.TrimSuffix(plain, "."))
			text := strings.Join(slices.Insert(parts, random.IntN(len(parts)+1), unknown), " ") + "."
			if reading := posted(grammar, text, names); actsAtOnce(reading) {
				t.Errorf("%q acts: %s", text, summary(reading))
			}
		}
	}
}

// actsAtOnce reports whether some action is sure.
func actsAtOnce(reading sentence.Reading) bool {
	return slices.ContainsFunc(reading.Actions, func(a sentence.Action) bool { return a.Doubt == "" })
}

func TestADoubtCitesItsCause(t *testing.T) {
	grammar, names := world(t)
	for text, want := range map[string]string{
		"Funds allowing, I buy a Core booster.":               `what "Funds allowing" does`,
		"I buy a Core booster, weather permitting.":           `what "weather permitting" does`,
		"I theoretically buy a Core booster.":                 `what "theoretically" does`,
		"Most people begin like so:\n\nI buy a Core booster.": `after "Most people begin like so"`,
		"I buy a Core booster. Please do not process this.":   `followed by "Please do not process this."`,
		"It rains. I buy a Core booster. Dogs bark.":          `only be shown or supposed`,
		"Bob: I buy a Core booster.":                          "what that player said",
		"I'd like to buy a Core booster.":                     "a plan",
	} {
		if got := firstDoubt(posted(grammar, text, names)); !strings.Contains(got, want) {
			t.Errorf("%q: the doubt is %q, want one with %q", text, got, want)
		}
	}
}
