package cli

import (
	"bytes"
	"strings"
	"testing"
)

func runCards(input string, args ...string) (code int, output string) {
	var out bytes.Buffer
	code = Main(append([]string{"cards"}, args...), &Shell{In: strings.NewReader(input), Out: &out, Err: &out})
	return code, out.String()
}

func TestCardsCheck(t *testing.T) {
	const drafts = "Name: Nap\nRarity: 1\nType: Action\nAP: 1\nText: Draw a card.\n\nName: Aria\nRarity: 1\nType: Action\nAP: 1\nText: Sing.\n"
	for _, c := range []struct {
		input string
		args  []string
		code  int
		want  string
	}{
		{drafts, []string{"check", "-"}, 0, "Automated: 1 of 2 cards."},
		{drafts, []string{"check", "--json", "-"}, 0, `{"name":"Nap","automated":true,"reading":["When played:","  You draw 1 card."]}` + "\n" + `{"name":"Aria","automated":false,"stop":{"sentence":"Sing.","word":"Sing"`},
		{strings.Replace(drafts, "Rarity: 1", "Rarity: 9", 1), []string{"check", "-"}, 1, "Nap"},
		{drafts, []string{"balance", "-"}, 1, "every rarity"},
		{"", []string{"balance", "--battles", "0"}, 2, "--battles"},
	} {
		if code, output := runCards(c.input, c.args...); code != c.code || !strings.Contains(output, c.want) {
			t.Errorf("%v: exit %d with\n%s\nwant exit %d with %s", c.args, code, output, c.code, c.want)
		}
	}
}

func TestPrintedCoreChecks(t *testing.T) {
	_, blocks := runCards("", "core")
	if code, output := runCards(blocks, "check", "-"); code != 0 || !strings.Contains(output, "Duct Tape (Action, 4 AP): automated") || strings.Contains(output, "Dealer") {
		t.Errorf("exit %d with\n%s", code, output)
	}
}
