package words

import "testing"

func TestRewriting(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Fold("  Duct\tTAPE "), "duct tape"},
		{Fold("Ｂob’s “Deck”"), `bob's "deck"`},
		{Plain("one\r\n\u202etwo  three"), "one two three"},
		{Capital("élan"), "Élan"},
		{Capital(""), ""},
		{Indefinite("Action"), "an Action"},
		{Indefinite("Gem"), "a Gem"},
		{Plural("die"), "dice"},
		{Plural("card"), "cards"},
		{Singular("Boxes"), "Box"},
		{Singular("Spies"), "Spy"},
		{Singular("Virus"), "Virus"},
		{DidYouMean("Pasword", []string{"user", "password"}), "password"},
		{DidYouMean("colour", []string{"user", "password"}), ""},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestIsPlural(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"rocks", "rock"}: true, {"boxes", "box"}: true, {"spies", "spy"}: true,
		{"rock", "rock"}: false, {"notes", "not"}: false, {"s", ""}: false,
	} {
		if IsPlural(pair[0], pair[1]) != want {
			t.Errorf("IsPlural%q is not %v", pair, want)
		}
	}
}

func TestNumbers(t *testing.T) {
	for word, want := range map[string]int{"zero": 0, "nineteen": 19, "twenty": 20, "ninety": 90} {
		if n, ok := Number(word); !ok || n != want {
			t.Errorf("Number(%q) = %d, %v", word, n, ok)
		}
	}
	if _, ok := Number("many"); ok || Ordinal("twelfth") != 12 || Ordinal("last") != 0 {
		t.Error(`"many" and "last" must have no value, and "twelfth" must be 12`)
	}
}

func TestDistance(t *testing.T) {
	for written, want := range map[string]int{"duel": 0, "deul": 1, "duell": 1, "dual": 1, "leud": 4} {
		if got := Distance(written, "duel"); got != want {
			t.Errorf("Distance(%q, duel) = %d, want %d", written, got, want)
		}
	}
}
