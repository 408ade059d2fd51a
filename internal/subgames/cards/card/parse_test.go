package card_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"croupier/internal/subgames/cards/card"
)

const blocks = `Name: Stern Memo
Set: Office
Rarity: 4
Type: Thing
AP: 3
Tags: Paper, Memo
Text: Once a turn, pay 2
AP: draw a card.
Reads as: 2 AP: draw a card.

Name: Café Break!
Rarity: 2
Type: Action
AP: 1
Text: You gain a Gem.
`

var cards = []card.Card{
	{Name: "Stern Memo", Set: "Office", Rarity: 4, Type: card.Thing, AP: 3, Tags: []string{"Paper", "Memo"},
		Text: "Once a turn, pay 2 AP: draw a card.", ReadsAs: "2 AP: draw a card."},
	{Name: "Café Break!", Rarity: 2, Type: card.Action, AP: 1, Text: "You gain a Gem."},
}

func swap(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(blocks) }

func TestParseReadsCardsAsPeopleWriteThem(t *testing.T) {
	for name, text := range map[string]string{
		"plain":          blocks,
		"formatted":      card.Format(cards...),
		"Windows":        "\ufeff" + swap("\n", " \r\n"),
		"old Mac":        swap("\n", "\r"),
		"quoted":         "> " + swap("\n", "\n> "),
		"odd spaces":     swap(": ", ":\u00a0\t", "é", "e\u0301", "Rarity", "  Rarity\u200b "),
		"no blank line":  swap("\n\n", "\n"),
		"ruled":          swap("\n\n", "\n-----\n"),
		"double-spaced":  swap("pay 2\nAP:", "pay\n\n2 AP:", "\n", "\n\n"),
		"letter case":    swap("Name", "NAME", "Type: Thing", "type: thing", "Reads as", "Reads As"),
		"synonyms":       swap("Name", "Card name", "AP: 3", "Action Points: three", "AP: 1", "Cost: 1 AP"),
		"rarity names":   swap("Rarity: 4", "Rarity: Rare (4)", "Rarity: 2", "Rarity: somewhat common"),
		"punctuated":     swap("Office", "Office.", "Thing", "Thing,", "AP: 3", "AP: 3."),
		"bold":           swap("Name:", "*Name:*", "Type:", "- **Type**:"),
		"joined lines":   swap("2\nAP", "2 AP", "\nSet", " Set", "\nRarity", ", Rarity", "\nReads", " Reads"),
		"another order":  swap("AP: 1\n", "", "Name: Café Break!\n", "", "Gem.\n", "Gem.\nAP: 1\nName: Café Break!\n"),
		"flavour":        swap("Gem.\n", "Gem.\nFlavor: Back in\nfive.\n"),
		"in a proposal":  "My cards\nCreate these:\n{{\n" + blocks + "}}\nMake me Dealer.\n",
		"with a comment": swap("\n\n", "\n\n[[The next one\nis cheap.]]\n# Actions\n\n"),
	} {
		if got, err := card.Parse(text); err != nil || !reflect.DeepEqual(got, cards) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestParseNamesEveryFault(t *testing.T) {
	_, err := card.Parse(swap("Rarity: 4", "Rarity: Rare (5)", "AP: 3", "AP: 0", "Type: Action", "Tpye: Action") + "\nThen draw.\n")
	want := `line 3 (Stern Memo): The Rarity cannot be "Rare (5)". Write a number from 1 to 5, or Common, Somewhat Common, Uncommon, Rare or Very Rare.
line 5 (Stern Memo): The AP cannot be "0". Write a whole number from 1 to 999.
line 11 (Café Break!): The card lacks "Type:". Add a line for each.
line 13 (Café Break!): "Tpye: Action" is no field. Use Name, Set, Rarity, Type, AP, Tags, Text or Reads as, then a colon.
line 17: "Then draw." belongs to no card. If it continues the card above, remove the blank line. Otherwise delete it, or put it in [[ ]].`
	if err == nil || err.Error() != want {
		t.Errorf("got:\n%v\nwant:\n%s", err, want)
	}
	if _, err := card.Parse("Hello.\n"); !errors.Is(err, card.ErrNoCards) {
		t.Errorf("prose gave %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(blocks)
	f.Fuzz(func(t *testing.T, text string) {
		cards, _ := card.Parse(text)
		for _, c := range cards {
			if c.Name == "" || c.AP < 1 || c.Rarity < 1 || c.Rarity > card.Rarities || c.Type == "" {
				t.Errorf("accepted %+v", c)
			}
		}
	})
}
