package effect

import (
	"slices"
	"strings"
	"unicode"
)

// Calls reports whether a Filter's word fits a card's name or tag. Letter case and a leading
// "the" are ignored, and the word may be a plural: "Rocks" calls a Rock. "Rule" calls a New Rule.
func Calls(word, name string) bool {
	word, name = strings.ToLower(word), strings.ToLower(name)
	word, name = strings.TrimPrefix(word, "the "), strings.TrimPrefix(name, "the ")
	if name == "new rule" && strings.TrimSuffix(word, "s") == "rule" {
		return true
	}
	if name == "" {
		return false
	}
	// Authors guess at the plurals of invented names, so any of the endings will do.
	return slices.ContainsFunc(pluralEndings, func(ending [2]string) bool {
		stem, ok := strings.CutSuffix(name, ending[0])
		rest, begins := strings.CutPrefix(word, stem)
		return ok && begins && rest == ending[1]
	})
}

// pluralEndings pairs the end of a name with what may stand in its place.
var pluralEndings = [][2]string{
	{"", ""}, {"", "s"}, {"", "es"}, {"", "ies"}, {"y", "ies"}, {"f", "ves"}, {"fe", "ves"}, {"a", "ae"}, {"us", "i"},
	{"man", "men"}, {"ouse", "ice"}, {"oose", "eese"}, {"ooth", "eeth"}, {"child", "children"},
}

// InDeck returns what a deck that holds these programs makes of the rule's usual
// value. For Copies, pass only the program of the card in question.
func InDeck(rule Rule, usual int, programs ...Program) int {
	n := usual
	for _, op := range []Op{Set, Add, Multiply, Floor, Ceiling} {
		for _, p := range programs {
			for _, m := range p.Deck {
				if m.Rule == rule && m.Op == op {
					n = op.Apply(n, m.Amount.N)
				}
			}
		}
	}
	return max(n, 0)
}

// Apply returns n changed by the operation and its amount.
func (op Op) Apply(n, amount int) int {
	switch op {
	case Set:
		return amount
	case Add:
		return n + amount
	case Multiply:
		return min(n*amount, Unlimited)
	case Floor:
		return max(n, amount)
	case Ceiling:
		return min(n, amount)
	}
	return n
}

// Fits reports whether a name is so spelt. It begins with its first letter, even that of "The".
func (s Spelling) Fits(name string) bool {
	name = strings.ToUpper(strings.TrimLeftFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
	at := strings.IndexAny(name, s.Letters)
	return at == 0 || at > 0 && !s.First
}
