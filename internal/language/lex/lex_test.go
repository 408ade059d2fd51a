package lex

import (
	"strings"
	"testing"
)

func TestKeys(t *testing.T) {
	for text, want := range map[string]string{
		"Bob’s 2D6 — now!":                 "bob 's 2 d 6 - now !",
		"'Tis James' turn":                 "' tis james ' turn",
		"a [[b [[c]] d]] <!-- e --> /*f*/": "a",
		"a [[ never closed":                "a",
		"dir/*/file":                       "dir / * / file",
		"say {{ any text }} twice":         "say {{ twice",
		"Bob\u200b's":                      "bob 's",
	} {
		if got := strings.Join(Keys(text), " "); got != want {
			t.Errorf("Keys(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestLeadingWord(t *testing.T) {
	for text, want := range map[string]string{"can't go": "can't", "players' hands": "players", "d6": "d", "'s": "", "": ""} {
		if got := LeadingWord(text); got != want {
			t.Errorf("LeadingWord(%q) = %q, want %q", text, got, want)
		}
	}
}
