package spreadsheet_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"croupier/internal/app/spreadsheet"
	"croupier/internal/subgames/cards/card"
)

const roster = "name,address,amplitude,genechips\nZoë,zoe@example.test,1200,5\nR. Lee,lee@example.test,-3,0\n"

func swap(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(roster) }

func encode(e encoding.Encoding, text string) string {
	encoded, _ := e.NewEncoder().String(text)
	return encoded
}

func TestPlayersReadsWhatSpreadsheetsSave(t *testing.T) {
	const want = "Zoë zoe@example.test 1200 5;R. Lee lee@example.test -3 0;"
	for name, text := range map[string]string{
		"plain":         roster,
		"semicolons":    swap(",", ";", "1200", "1.200,00"),
		"declared":      "sep=:\n" + swap(",", ":"),
		"Unicode text":  encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), swap(",", "\t", "\n", "\r\n", ",0", "\t")),
		"Windows-1252":  encode(charmap.Windows1252, roster),
		"marked, CR":    "\ufeff" + swap("\n", "\r"),
		"decomposed":    swap("ë", "e\u0308"),
		"other words":   swap("name,address,amplitude,genechips", "Player,E-mail,AMP (nweek 3),Gene Chips"),
		"titled":        "Roster, by name\n,,,\n" + swap("5\n", "5\n\n,,,\n") + "Total,,1197,5\n",
		"no headings":   swap("name,address,amplitude,genechips\n", ""),
		"extra columns": swap("name,", "id,name,", "Zoë", "1,Zoë", "R. Lee", "2,R. Lee", "\n", ",\n"),
		"formatted":     swap("1200", `"1,200"`, "-3", "(3.00)", ",5", ", +5 "),
		"spaced":        swap("1200", "1\u202f200", "-3", "−3"),
		"scientific":    swap("1200", "1.200E+03", "-3", "-3E+00"),
		"linked":        swap("zoe@example.test", "Zoë <zoe@example.test>", "lee@", "mailto:lee@"),
	} {
		entrants, _, err := spreadsheet.Players([]byte(text))
		got := ""
		for _, e := range entrants {
			got += fmt.Sprintf("%s %s %d %d;", e.Name, e.Address, e.Amplitude, e.Genechips)
		}
		if err != nil || got != want {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestPlayersNamesTheRowAtFault(t *testing.T) {
	for want, text := range map[string]string{
		`row 2 (Zoë): Under Amplitude, "1.200" could hold thousands or decimals`: swap("1200", "1.200"),
		`row 3 (R. Lee): Under Amplitude, "2.5" is not a whole number`:           swap("-3", "2.5"),
		`row 2 (Zoë): Under Amplitude, "12000000000" is too large`:               swap("1200", "12000000000"),
		`row 4 (R. Lee): "lee" is not an address`:                                swap("Zoë", "\"Zo\në\"", "5\n", "5\n\n", "lee@example.test", "lee"),
		`row 2 (Zoë): Under Amplitude, "1.2E+03" may have been rounded`:          swap("1200", "1.2E+03"),
		"row 2: It has more cells than there are headings":                       swap("1200", "1,200"),
		"row 3: It ends after 3 cells":                                           swap("-3,", ""),
		"row 3: extraneous or missing":                                           swap("R. Lee", `"R. Lee`),
		`row 1: No column is headed "amplitude"`:                                 swap("amplitude", "amplitdue"),
		`row 1: Two columns are headed "genechips"`:                              swap("genechips", "genechips,Genechips"),
		"no row of headings":                                                     "",
		"save it as CSV":                                                         "PK\x03\x04\x00",
	} {
		if _, _, err := spreadsheet.Players([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

const cardTable = "Card,Set,Rarity,Type,Action Points,Text,Artist\nMemo,Office,Rare,thing,3.00,\"Draw a card,\nthen say \"\"Aye\"\".\",Me\n"

func TestCardsReadsTablesAndBlocksAlike(t *testing.T) {
	want := []card.Card{{Name: "Memo", Set: "Office", Rarity: 4, Type: card.Thing, AP: 3, Text: `Draw a card, then say "Aye".`}}
	for _, text := range []string{cardTable, card.Format(want...)} {
		if got, _, err := spreadsheet.Cards([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v from\n%s", got, err, text)
		}
	}
}

func TestCardsNamesEveryRowAtFault(t *testing.T) {
	_, _, err := spreadsheet.Cards([]byte(cardTable + "MEMO,Office,1,Action,1,,\n<b>,Office,1,Spell,1,,\n"))
	for _, want := range []string{"row 3 (MEMO): An earlier card has this name", `row 4 (<b>): The Type cannot be "Spell"`, "row 4 (<b>): A card's name"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASetIsOneSetInAnyLetterCase(t *testing.T) {
	cards, _, err := spreadsheet.Cards([]byte(cardTable + "Fax,OFFICE,1,Action,1,Draw a card.,\n"))
	if err != nil || len(cards) != 2 || cards[1].Set != "Office" {
		t.Errorf("got %+v, %v", cards, err)
	}
}
