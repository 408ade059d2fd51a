package duel

import (
	"testing"

	"croupier/internal/sentence"
)

func TestBookCompiles(t *testing.T) {
	if _, err := sentence.Compile(Sentences); err != nil {
		t.Fatal(err)
	}
}
