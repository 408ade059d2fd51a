package dice

import "testing"

// The vector is docs/dice.md's, worked out by that page's Python.
func TestASumIsThrownFromLeftToRight(t *testing.T) {
	h := Add(Term{Count: 5}, Term{2, 6}, Term{-1, 4}, Term{Count: -2})
	roll := Key{}.Open(1).Stream("a9c8ebee1ef09026", h.StreamLabel("roll")).Throw(h)
	if got, want := h.String()+": "+roll.Sum(), "2d6-1d4+3: 2 + 3 - 1 (+3) = 7"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAHandfulHasOneSpelling(t *testing.T) {
	for text, want := range map[string]bool{
		"3d6": true, "2d6+1": true, "1d20+1d4-2": true, "10-1d4": true, "0-1d4+1d6": true,
		"4+2d10": false, "1d20+5-2": false, "2d6+0": false, "d6": false, "2d6d6": false, "7": false,
	} {
		if _, ok := ParseHandful(text); ok != want {
			t.Errorf("ParseHandful(%q) = %v, want %v", text, ok, want)
		}
	}
}
