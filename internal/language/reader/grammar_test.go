package reader_test

import (
	"fmt"
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/language/reader"
	"croupier/internal/language/sentence"
)

// An echo is a command that only shows what its wording read.
type echo string

func (e echo) Sentence() string        { return string(e) }
func (echo) Terms() game.Terms         { return game.Terms{} }
func (echo) Perform(a *game.Act) error { return nil }

func book(wordings string, show func(sentence.Match) any) sentence.Book {
	return sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
		"test": func(m sentence.Match) (game.Command, error) { return echo(fmt.Sprint(show(m))), nil },
	}}
}

func TestSlots(t *testing.T) {
	_, names := world(t)
	number := func(m sentence.Match) any { return m.Int("x") }
	text := func(m sentence.Match) any { return m.Text("x") }
	for _, c := range []struct {
		slot  string
		show  func(sentence.Match) any
		reads map[string]string
	}{
		{"{x:number}", number, map[string]string{
			"-5.": "-5", "+5.": "5", "#12.": "12", "minus forty-two.": "-42", "1,000.": "1000", "two hundred and six.": "206", "- 5.": "5",
			"1.5.": "[nothing]", "12345678901234567890.": "[near miss]",
		}},
		{"{x:count}", number, map[string]string{"a.": "1", "a dozen.": "12", "a couple.": "2", "-1.": "[nothing]"}},
		{"{x:ordinal}", number, map[string]string{"2nd.": "2", "third.": "3"}},
		{"{x:dice}", func(m sentence.Match) any { return m.Dice("x") }, map[string]string{
			"d%.": "1d100", "3D8 - 2.": "3d8-2", "twenty six-sided dice.": "20d6", "0d6.": "0d6",
		}},
		{"{x:span}", func(m sentence.Match) any { return m.Span("x") }, map[string]string{
			"an nweek and 3 hours.": "1 nweek and 3 hours", "2 n-days.": "2 ndays", "a week.": "168 hours",
		}},
		{"{x:date}", func(m sentence.Match) any { return m.Date("x") }, map[string]string{"nday 3 of nweek 86.": "nweek 86, nday 3"}},
		{"{x:time}", func(m sentence.Match) any { return game.UTC(m.Time("x")) }, map[string]string{
			"2027-01-06T14:02:00+01:00.": "2027-01-06 13:02 UTC", "2027-01-06 14:02 UTC.": "2027-01-06 14:02 UTC", "2027-13-40.": "[nothing]",
		}},
		{"{x:address}", text, map[string]string{"<e.r+in@example.test>.": "e.r+in@example.test", "e@example.test<mailto:e@example.test>": "e@example.test"}},
		{"{x:new}", text, map[string]string{
			"Big Red Machine.": "Big Red Machine", `"with and from".`: "with and from", "K.": "K.", "Plan C.": "Plan C", "Mk 2.": "Mk 2",
			"火狐.": "火狐", "Fast tomorrow.": "[nothing]", "the usual.": "[nothing]",
		}},
		{"{x:player+}", func(m sentence.Match) any { return m.Texts("x") }, map[string]string{"me, r. lee and G.": "[Alice R. Lee G.]"}},
		{"{x:card*}", func(m sentence.Match) any { return m.Items("x") }, map[string]string{
			"2 Proxies, Rock and Roll x3 and an Inbox.": "[{2 Proxy false} {3 Rock and Roll false} {1 Inbox false}]",
		}},
		{"{x:block}", text, map[string]string{": One. Two.\n\nThree.": "One. Two.", ":\n{{ One.\n\nTwo. }}": "One.\n\nTwo.", ": {{ open": "[nothing]"}},
		{"{x:fields}", text, map[string]string{":\n\nA: 1\nB: I show 2.\n\nA: 3 [[c]]\n\nThanks.": "A: 1\nB: I show 2.\n\nA: 3 [[c]]"}},
	} {
		grammar, err := sentence.Compile(book("form test: I show it.\n    I show "+c.slot, c.show))
		if err != nil {
			t.Fatal(err)
		}
		for written, want := range c.reads {
			reading := reader.Read(grammar, "I show "+written, names, "Alice")
			got := summary(reading)
			if len(reading.Actions) == 1 {
				got = reading.Actions[0].Command.Sentence()
			}
			if got != want {
				t.Errorf("%s read %q as %q, want %q", c.slot, written, got, want)
			}
		}
	}
}

func TestCompileNamesTheFault(t *testing.T) {
	const form = "form test: I show it.\n"
	for wordings, want := range map[string]string{
		form + "    I show (it":               `a ")" is missing`,
		form + "    I show it]":               `nothing opens the "]"`,
		form + "    I show (it | )":           "an alternative is empty",
		form + "    I show <it>":              "no book defines <it>",
		form + "    I show\n<it> = very <it>": "contains itself",
		form + "I show it":                    "expected a phrase, a form",
		form + "form other: I do.\n    I do":  "a function in Build",
		"<it> = it":                           "have no form",
	} {
		if _, err := sentence.Compile(book(wordings, nil)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", wordings, err, want)
		}
	}
}
