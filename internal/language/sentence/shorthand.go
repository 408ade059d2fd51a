package sentence

import (
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/layout"
)

// longhand returns the one word for which a short or mistyped spelling can stand, or "".
func longhand(key string) string {
	switch key {
	case "u", "ya":
		return "you"
	case "ma":
		return "my"
	case "unto":
		return "to"
	case "useing": //nolint:misspell // as players mistype it
		return "using"
	case "ur", "yer":
		return "your"
	case "urself":
		return "yourself"
	case "outta":
		return "from"
	case "sry", "srry":
		return "sorry"
	case "pls", "plz":
		return "please"
	case "teh": //nolint:misspell // as players mistype it
		return "the"
	case "adn": //nolint:misspell // as players mistype it
		return "and"
	case "w":
		return "with"
	case "chalenge", "challange", "challege": //nolint:misspell // common misspellings, none of them another word
		return "challenge"
	case "acept", "accpet": //nolint:misspell // as above
		return "accept"
	case "boster":
		return "booster"
	case "bosters":
		return "boosters"
	case "conceed": //nolint:misspell // as above
		return "concede"
	case "disolve": //nolint:misspell // as above
		return "dissolve"
	case "paly":
		return "play"
	}
	return ""
}

// expandShorthand lets every wording read "u" and "w/" as the words that they stand for.
// A spelling that some name holds is left alone.
func (m *Matcher) expandShorthand() {
	inName := map[string]bool{}
	for pos := range m.Last() {
		t := m.At(pos)
		word := longhand(t.Key)
		if word == "" || !m.LowerCase(pos) || t.Gap == layout.Glued && pos > 0 {
			continue
		}
		if _, checked := inName[t.Key]; !checked {
			inName[t.Key] = slices.ContainsFunc(m.names.known, func(name game.Name) bool { return slices.Contains(m.names.keysOf(name.Text), t.Key) })
		}
		switch slash := m.At(pos + 1); {
		case inName[t.Key]:
		case t.Key != "w":
			t.Key = word
		case slash.Gap == layout.Space && slash.IsWord():
			t.Key = word
		case slash.Key == "/" && m.At(pos+2).Gap != layout.Glued: // not "w/o"
			t.Key, slash.Key = word, "_" // which is skipped between words
		}
	}
}
