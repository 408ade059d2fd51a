package layout

import (
	"strconv"

	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
)

// dropBullets removes the numbers and bullets of list items, and marks what follows them.
func (x *Text) dropBullets() {
	kept := make([]Token, 0, len(x.Tokens))
	number, listing := 0, false
	for pos := 0; pos < len(x.Tokens); pos++ {
		t := x.Tokens[pos]
		listing = listing && t.Gap != NewParagraph
		size, n := x.bullet(pos)
		after := x.At(pos + size).Gap
		spaced := after == Space || after == NewLine && t.Gap == Space
		if size > 0 && spaced && x.opensItem(pos, size, n, number, listing) {
			pos, number, listing = pos+size, n, true
			gap := t.Gap
			t = x.Tokens[pos]
			t.Gap, t.Bullet = gap, true
		}
		kept = append(kept, t)
	}
	x.Tokens = kept
}

// bullet returns how many tokens at pos look like "-", "2." or "(b)", and their number.
func (x *Text) bullet(pos int) (size, number int) {
	switch x.Key(pos) {
	case "-", "*", "•", "+", "·", "◦", "‣":
		return 1, 0
	case "(", "[", "#":
		size++
	}
	label, closer := x.At(pos+size), x.At(pos+size+1)
	earlyLetter := closer.Key == "." && label.Key < "g" && x.LowerCase(pos) // "b.", but not an initial
	switch {
	case closer.Gap != Glued || len(label.Key) > 3:
	case label.Kind == lex.Digits && lex.OneOf(closer.Key, ".)]:"):
		number, _ = strconv.Atoi(label.Key)
		return size + 2, number
	case label.Kind == lex.Letters && len(label.Key) == 1 && (closer.Key == ")" || earlyLetter):
		return size + 2, int(label.Key[0]-'a') + 1
	}
	return 0, 0
}

// opensItem tells a list's "3." from the last word of a wrapped sentence.
func (x *Text) opensItem(pos, size, number, previous int, listing bool) bool {
	before := x.Key(pos - 1)
	afterBreak := lex.OneOf(before, ":.;,!") || before == "and" || before == "then"
	nextInList := listing && number == previous+1
	switch t := x.At(pos); {
	case t.Gap >= NewLine:
		plainBullet := size == 1 && (listing || x.At(pos-1).Column < ShortLine || x.Key(pos) == "*" || x.Key(pos) == "•")
		return plainBullet || t.Gap == NewParagraph || afterBreak || nextInList
	case size == 1 || !afterBreak || t.Gap == Glued:
		return false
	case number == 1:
		return before == ":" && (x.Key(pos+size-1) == ")" || x.Contains(max(pos-6, 0), pos, cue.Pointers))
	}
	return nextInList
}
