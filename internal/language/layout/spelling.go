package layout

import (
	"slices"
	"strconv"
	"strings"

	"croupier/internal/words"
)

// plainSpellings reads "rollin" and "rollin'" as "rolling", and a lawyer's "three (3)" as "three".
// A figure that differs from its word stays, so that no wording fits.
func (x *Text) plainSpellings() {
	kept := x.Tokens[:0]
	for pos := 0; pos <= x.Last(); pos++ {
		t := x.Tokens[pos]
		switch next := x.At(pos + 1); {
		case next.Key == "'" && next.Gap == Glued && x.At(pos+2).Gap != Glued && x.dropsG(pos):
			t.Key, t.End = t.Key+"g", next.End
			pos++
		case next.Key != "'" && x.LowerCase(pos) && x.dropsG(pos):
			t.Key += "g"
		case next.Key == "(" && x.Key(pos+3) == ")":
			if n, ok := words.Number(t.Key); ok && strconv.Itoa(n) == x.Key(pos+2) {
				t.End = x.At(pos + 3).End
				pos += 3
			}
		}
		kept = append(kept, t)
	}
	x.Tokens = kept
}

// dropsG reports whether a word is a game's verb that lacks its last letter.
func (x *Text) dropsG(pos int) bool {
	stem, found := strings.CutSuffix(x.Key(pos), "in")
	return found && slices.Contains([]string{"challeng", "wager", "bett", "stak", "accept", "declin", "roll", "buy", "play", "us", "target", "discard", "end", "giv", "offer", "mov", "add", "build", "conced",
		"tak", "call", "chuck", "toss", "pull", "pass", "grabb", "mak", "dropp", "runn", "bring", "putt"}, stem)
}
