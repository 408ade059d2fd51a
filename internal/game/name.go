package game

import (
	"strings"
	"unicode"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// A Name is something that a sentence can refer to. A sentence is an action only
// if what it names exists (M5).
type Name struct {
	Kind NameKind
	Text string // as it is properly spelt
	// Means, if not empty, is the proper name for which Text is an alias.
	Means string
}

// A NameKind says which slots of a sentence a Name can fill.
type NameKind string

// The kinds of name that more than one package knows. A subgame may add its own.
const (
	PlayerName  NameKind = "player"
	SettingName NameKind = "setting"
	CardName    NameKind = "card"
	SetName     NameKind = "set"
	DeckName    NameKind = "deck"
	PotName     NameKind = "pot"
	// RuleName is that of a house rule. The nomic has rules of its own, so an unknown one is no near miss.
	RuleName NameKind = "house rule"
	// CurrencyName is that of a created currency. The phrase <currency> also reads the law's three.
	CurrencyName NameKind = "currency"
)

// MaxName is the most columns that a name may take.
const MaxName = 40

// mostMarks is what a Tibetan syllable or pointed Hebrew can put on one letter.
const mostMarks = 4

// CheckName refuses a new name that sentences or posts could not carry. What is
// being named goes into the refusal, as in "player" or "deck".
func CheckName(what, name string) error {
	const reserved = `"“”@<>[]{}|\`
	legible := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number, unicode.So) }
	opensComment := strings.Contains(name, "/*") || strings.HasPrefix(name, "#")
	switch {
	case words.MostMarks(name) > mostMarks:
		return Refuse("M6", "A %s's name may have at most %d accents or other marks on one letter.", what, mostMarks)
	case !strings.ContainsFunc(name, legible):
		return Refuse("M6", "A %s's name needs at least one letter or digit.", what)
	case notice.Width(name) > MaxName || len(name) > 8*MaxName:
		return Refuse("M6", "A %s's name may be at most %d characters wide. Choose a shorter one.", what, MaxName)
	case name != words.Plain(name) || strings.ContainsAny(name, reserved) || opensComment:
		return Refuse("M6", `A %s's name must be plain words on one line, without "/*", a leading "#" or any of %s`, what, reserved)
	}
	if r, found := words.InvisibleIn(name); found {
		return Refuse("M6", "That %s's name holds the invisible character %U. Type the name afresh.", what, r)
	}
	if r, alphabet, found := words.StrayLetter(name); found {
		return Refuse("M6", "That %s's name has the %s letter %c (%U) in a word of another alphabet, so it could pass for another name. "+
			"Write each word in one alphabet.", what, alphabet, r, r)
	}
	return nil
}

// CheckUnlike refuses a new name that is drawn like one of some others, though spelt otherwise.
func CheckUnlike(what, name string, others ...string) error {
	outlines := words.Outlines(name)
	for _, other := range others {
		if lo.Some(words.Outlines(other), outlines) && words.Fold(other) != words.Fold(name) {
			return Refuse("M6", "That name looks like that of the %s %s, though its letters differ. Choose one that readers can tell from it.", what, other)
		}
	}
	return nil
}

// A NameIndex finds a table's live records by what their names look like.
type NameIndex[R Record] struct {
	index Index[R]
	name  func(R) string
}

// IndexNames returns the NameIndex of a table.
func IndexNames[R Record](table Table[R], name func(R) string) *NameIndex[R] {
	return &NameIndex[R]{Index[R]{table, func(r R) []string { return words.Outlines(name(r)) }}, name}
}

// Check is CheckName, and CheckUnlike against every record but the one with that key.
func (x *NameIndex[R]) Check(s *State, what, name string, key int) error {
	if err := CheckName(what, name); err != nil {
		return err
	}
	var others []string
	for _, outline := range words.Outlines(name) {
		for _, other := range x.index.Find(s, outline) {
			if other.Key() != key {
				others = append(others, x.name(other))
			}
		}
	}
	return CheckUnlike(what, name, others...)
}
