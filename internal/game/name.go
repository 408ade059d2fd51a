package game

import (
	"strings"
	"unicode"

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
)

// Fold returns the form in which two spellings of one name are equal.
func Fold(name string) string { return words.Fold(name) }

// MaxName is the most columns that a name may take.
const MaxName = 40

// CheckName refuses a new name that sentences or posts could not carry. What is
// being named goes into the refusal, as in "player" or "deck".
func CheckName(what, name string) error {
	const reserved = `"“”@<>[]{}|\`
	legible := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number, unicode.So) }
	opensComment := strings.Contains(name, "/*") || strings.HasPrefix(name, "#")
	switch {
	case !strings.ContainsFunc(name, legible):
		return Refuse("M6", "A %s's name needs at least one letter or digit.", what)
	case notice.Width(name) > MaxName || len(name) > 8*MaxName:
		return Refuse("M6", "A %s's name may be at most %d characters wide. Choose a shorter one.", what, MaxName)
	case name != words.Plain(name) || strings.ContainsAny(name, reserved) || opensComment:
		return Refuse("M6", `A %s's name must be plain words on one line, without "/*", a leading "#" or any of %s`, what, reserved)
	}
	return nil
}
