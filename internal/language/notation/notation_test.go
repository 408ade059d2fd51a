package notation

import (
	"reflect"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	word := func(text string) Pattern { return Pattern{Op: Word, Text: text} }
	want := Pattern{Op: Sequence, Parts: []Pattern{
		{Op: Subject},
		{Op: Choice, Parts: []Pattern{word("buy"), word("&")}},
		{Op: Optional, Parts: []Pattern{{Op: Phrase, Text: "some"}}},
		{Op: Choice, Parts: []Pattern{word("deck"), word("decks")}},
		{Op: Slot, Text: "for", Arg: "player", List: '+'},
	}}
	got, err := Parse(`I (buy | \&) [<some>] deck(s) {for:player+}`)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for line, want := range map[string]string{
		"(a | b": `")" is missing`,
		"a ]":    `nothing opens the "]"`,
		"(a | )": "an alternative is empty",
		"<a":     `">" is missing`,
	} {
		if _, err := Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) gave %v, want %q", line, err, want)
		}
	}
}
