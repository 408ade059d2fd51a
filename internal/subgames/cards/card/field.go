package card

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// A Field is one printed property, under its usual label.
type Field string

// The fields of a card.
const (
	NameField    Field = "Name"
	SetField     Field = "Set"
	RarityField  Field = "Rarity"
	TypeField    Field = "Type"
	APField      Field = "AP"
	TagsField    Field = "Tags"
	TextField    Field = "Text"
	ReadsAsField Field = "Reads as"
	// remarkField is whatever an author adds that is no property, such as flavour.
	remarkField Field = "Remark"
)

// Fields lists the fields in printed order, and Required those that every card needs.
var (
	Fields   = []Field{NameField, SetField, RarityField, TypeField, APField, TagsField, TextField, ReadsAsField}
	Required = []Field{NameField, RarityField, TypeField, APField, TextField}
)

// Labels lists what people call each field, in lower case.
var Labels = map[Field][]string{
	NameField:    {"name", "card name", "card", "title", "card title"},
	SetField:     {"set", "card set", "set name", "expansion"},
	RarityField:  {"rarity", "card rarity"},
	TypeField:    {"type", "card type", "kind"},
	APField:      {"ap", "action points", "action point", "ap cost", "cost"},
	TagsField:    {"tags", "tag", "subtype", "subtypes", "keywords"},
	TextField:    {"text", "card text", "rules text", "effect", "effects", "rules", "description"},
	ReadsAsField: {"reads as", "read as", "readsas"},
	remarkField:  {"flavor", "flavour", "flavor text", "flavour text", "author", "artist", "note", "notes", "comment"},
}

// Limits on a card, all far above real use.
const (
	MaxAP   = 999
	MaxText = 2000 // characters
	MaxTags = 10
)

// Rarities is the number of rarities, of which 1 is the commonest.
const Rarities = 5

var rarityNames = [Rarities]string{"Common", "Somewhat Common", "Uncommon", "Rare", "Very Rare"}

// RarityName returns what the law calls a rarity from 1 to 5.
func RarityName(rarity int) string { return rarityNames[rarity-1] }

// With returns the card with one field as a person wrote it. The error is a sentence.
func (c Card) With(field Field, written string) (Card, error) {
	var err error
	value := words.Plain(norm.NFC.String(written))
	switch field {
	case NameField:
		if c.Name = Unquote(value); c.Name == "" {
			err = problem("The Name is empty. Give the card one.")
		}
	case SetField:
		c.Set = unlessNone(Unquote(strings.TrimRight(norm.NFKC.String(value), ".,;")))
	case RarityField:
		c.Rarity, err = readRarity(value)
	case TypeField:
		c.Type, err = readType(value)
	case APField:
		c.AP, err = readAP(value)
	case TagsField:
		c.Tags, err = readTags(value)
	case TextField:
		c.Text, err = value, checkLength(field, value)
	case ReadsAsField:
		c.ReadsAs, err = unlessNone(value), checkLength(field, value)
	case remarkField:
	}
	return c, err
}

// Value returns one field as it is printed.
func (c Card) Value(field Field) string {
	return map[Field]string{
		NameField: c.Name, SetField: c.Set, RarityField: strconv.Itoa(c.Rarity), TypeField: string(c.Type),
		APField: strconv.Itoa(c.AP), TagsField: strings.Join(c.Tags, ", "), TextField: c.Text, ReadsAsField: c.ReadsAs,
	}[field]
}

// Differences lists the fields in which two cards differ.
func Differences(a, b Card) []Field {
	return slices.DeleteFunc(slices.Clone(Fields), func(f Field) bool { return a.Value(f) == b.Value(f) })
}

// A problem is an error written as whole sentences, for the card's author.
type problem string

func (p problem) Error() string { return string(p) }

func misfit(field Field, value, wanted string) error {
	if value == "" {
		return problem(fmt.Sprintf("The %s is empty. Write %s.", field, wanted))
	}
	return problem(fmt.Sprintf(`The %s cannot be "%s". Write %s.`, field, notice.Excerpt(value, 30), wanted))
}

// Unquote returns text without a pair of double quotes around it.
func Unquote(name string) string {
	for _, quotes := range [][2]string{{`"`, `"`}, {"“", "”"}} {
		if inner, opened := strings.CutPrefix(name, quotes[0]); opened && strings.HasSuffix(inner, quotes[1]) {
			return strings.TrimSpace(strings.TrimSuffix(inner, quotes[1]))
		}
	}
	return name
}

func unlessNone(value string) string {
	if slices.Contains([]string{"none", "(none)", "n/a", "-", "–", "—"}, strings.ToLower(value)) {
		return ""
	}
	return value
}

// bare returns a short value in lower case, without the punctuation of a list.
func bare(value string) string {
	return strings.TrimRight(strings.ToLower(norm.NFKC.String(value)), " .,;")
}

// wholeNumber reads "4", "four", or a spreadsheet's "4.00" and "4E+00".
func wholeNumber(text string) (int, bool) {
	if n, ok := words.Number(text); ok {
		return n, true
	}
	text = strings.TrimSuffix(text, "e+00")
	if i := strings.IndexAny(text, ".,"); i > 0 && len(text)-i <= len(".00") && strings.Trim(text[i+1:], "0") == "" {
		text = text[:i]
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

// readRarity reads "4", "Rare", or both if they agree, as in "Rare (4)".
func readRarity(value string) (int, error) {
	if n, ok := wholeNumber(bare(value)); ok && n >= 1 && n <= Rarities {
		return n, nil
	}
	said := strings.Join(strings.FieldsFunc(bare(value), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("()-–,/", r)
	}), " ")
	for i, name := range rarityNames {
		name, n := strings.ToLower(name), strconv.Itoa(i+1)
		if said == name || said == name+" "+n || said == n+" "+name {
			return i + 1, nil
		}
	}
	return 0, misfit(RarityField, value, "a number from 1 to 5, or "+notice.Or(rarityNames[:]))
}

func readType(value string) (Type, error) {
	for _, t := range []Type{Action, Thing} {
		if name := strings.ToLower(string(t)); slices.Contains([]string{name, name + "s", name + " card"}, bare(value)) {
			return t, nil
		}
	}
	return "", misfit(TypeField, value, "Action or Thing, and put any other word under Tags")
}

func readAP(value string) (int, error) {
	if n, ok := wholeNumber(strings.TrimSpace(strings.TrimSuffix(bare(value), "ap"))); ok && n >= 1 && n <= MaxAP {
		return n, nil
	}
	if strings.TrimSpace(strings.TrimSuffix(bare(value), "ap")) == "x" {
		return 0, problem(`The AP cannot be "X", as a card's AP is a whole number above 0 (p69). Write "AP: 1", and begin the Text with "Pay X AP."`)
	}
	return 0, misfit(APField, value, fmt.Sprintf("a whole number from 1 to %d", MaxAP))
}

func readTags(value string) ([]string, error) {
	var tags []string
	for tag := range strings.FieldsFuncSeq(unlessNone(value), func(r rune) bool { return r == ',' || r == ';' }) {
		if tag = strings.Trim(tag, " ."); tag != "" {
			tags = append(tags, tag)
		}
	}
	if len(tags) > MaxTags || len(value) > MaxText/10 {
		return nil, misfit(TagsField, value, fmt.Sprintf("at most %d short tags, with commas between them", MaxTags))
	}
	return tags, nil
}

func checkLength(field Field, value string) error {
	if n := len([]rune(value)); n > MaxText {
		return problem(fmt.Sprintf(`"%s" has %d characters. Shorten it to at most %d.`, field, n, MaxText))
	}
	return nil
}
