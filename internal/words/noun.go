package words

import (
	"slices"
	"strings"
)

// Indefinite returns "a Gem" or "an Action".
func Indefinite(noun string) string {
	lower := strings.ToLower(noun)
	begins := func(starts ...string) bool {
		return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(lower, start) })
	}
	silentH := begins("hour", "honest", "honor", "honour", "heir")
	soundsConsonant := begins("unic", "unif", "unio", "uniq", "unit", "univ", "use", "usu", "uti", "ura", "eu", "ewe", "one ", "one-", "once")
	if silentH || strings.IndexAny(lower, "aeiou") == 0 && !soundsConsonant {
		return "an " + noun
	}
	return "a " + noun
}

// Plural returns the plural of "die", or of a noun that adds an s.
func Plural(noun string) string {
	if noun == "die" {
		return "dice"
	}
	return noun + "s"
}

// IsPlural reports whether word is stem with a regular -s ending, as "Rocks",
// "Boxes" and "Spies" are. A verb takes the same endings. Letter case counts.
func IsPlural(word, stem string) bool {
	if len(word) <= len(stem) || stem == "" || word[len(word)-1] != 's' {
		return false
	}
	last := len(stem) - 1
	if ending, ok := strings.CutPrefix(word, stem); ok {
		return ending == "s" || ending == "es" && strings.ContainsAny(stem[last:], "shxo")
	}
	return stem[last] == 'y' && word[:last] == stem[:last] && word[last:] == "ies"
}

// Singular returns a word without its plural ending.
func Singular(word string) string {
	lower := strings.ToLower(word)
	for _, ending := range []string{"sses", "xes", "ches", "shes"} {
		if strings.HasSuffix(lower, ending) {
			return word[:len(word)-2]
		}
	}
	switch {
	case strings.HasSuffix(word, "ies") && len(word) > 4:
		return strings.TrimSuffix(word, "ies") + "y"
	case strings.HasSuffix(lower, "ss"), strings.HasSuffix(lower, "us"), len(word) < 3:
		return word
	}
	return strings.TrimSuffix(word, "s")
}
