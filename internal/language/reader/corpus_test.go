package reader_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/language/reader"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/rulebook"
)

// world returns the whole rulebook's grammar, and the names that the corpus uses.
func world(t testing.TB) (*sentence.Grammar, []game.Name) {
	t.Helper()
	return worldOf(t, map[game.NameKind]string{
		game.PlayerName:   "Alice|Bob|Carol|Dana|G.|R. Lee|天火狐|Will|O'Brien|James",
		game.CardName:     "Pointed Remark|Duct Tape|Rock|Rock and Roll|Objection!|Offer You Can't Refuse|Trebuchet|Inbox|Catch-22|The Gavel|Second Thoughts|Proxy",
		game.SetName:      "Core|Dark Arts",
		game.DeckName:     "Main|Aggro|Plan B",
		game.CurrencyName: "Mackerel|Silver Spoons",
		game.PotName:      "Treasury",
		game.RuleName:     "Gong",
	})
}

func worldOf(t testing.TB, lists map[game.NameKind]string) (*sentence.Grammar, []game.Name) {
	t.Helper()
	judge, err := rulebook.Judge()
	if err != nil {
		t.Fatal(err)
	}
	var names []game.Name
	for kind, list := range lists {
		for name := range strings.SplitSeq(list, "|") {
			names = append(names, game.Name{Kind: kind, Text: name})
		}
	}
	names = append(names, game.Name{Kind: game.CurrencyName, Text: "Silver Spoon", Means: "Silver Spoons"})
	slices.SortFunc(names, func(a, b game.Name) int { return strings.Compare(a.Text, b.Text) })
	for _, subgame := range judge.Subgames {
		for _, setting := range subgame.Settings {
			names = append(names, game.Name{Kind: game.SettingName, Text: setting.Name})
			for _, alias := range setting.Also {
				names = append(names, game.Name{Kind: game.SettingName, Text: alias, Means: setting.Name})
			}
		}
	}
	return judge.Grammar, names
}

// summary gives a reading as the corpus writes it.
func summary(reading sentence.Reading) string {
	var parts []string
	if reading.Preview {
		parts = append(parts, "[preview]")
	}
	if reading.ToPublicForum {
		parts = append(parts, "[TTttPF]")
	}
	for _, action := range reading.Actions {
		parts = append(parts, strings.Join(strings.Fields(action.Command.Sentence()), " "))
		if action.For != "" {
			parts = append(parts, "[for "+action.For+"]")
		}
		if action.Reason != "" {
			parts = append(parts, "[reason: "+action.Reason+"]")
		}
		if action.Guard != nil {
			parts = append(parts, "[if]")
		}
		if action.Doubt != "" {
			parts = append(parts, "[ask]")
		}
	}
	for range reading.Misses {
		parts = append(parts, "[near miss]")
	}
	if reading.Excess != "" {
		parts = append(parts, "[excess]")
	}
	if len(parts) == 0 {
		return "[nothing]"
	}
	return strings.Join(parts, " ")
}

type sample struct{ where, text, want string }

// corpus reads testdata/wordings, whose README gives the format.
func corpus(t testing.TB) []sample {
	t.Helper()
	files, _ := filepath.Glob("../../../testdata/wordings/*.txt")
	if len(files) == 0 {
		t.Fatal("testdata/wordings has no files")
	}
	var samples []sample
	for _, file := range files {
		samples = append(samples, samplesIn(t, file)...)
	}
	return samples
}

func samplesIn(t testing.TB, file string) (samples []sample) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var want string
	for i, line := range strings.Split(string(data), "\n") {
		if expected, found := strings.CutPrefix(line, "=> "); found {
			want = expected
		} else if line != "" && line[0] != '#' {
			samples = append(samples, sample{fmt.Sprintf("%s:%d", filepath.Base(file), i+1), strings.ReplaceAll(line, `\n`, "\n"), want})
		}
	}
	return samples
}

// posted reads a text as a post to the list that begins a thread.
func posted(grammar *sentence.Grammar, text string, names []game.Name) sentence.Reading {
	reading := reader.Read(grammar, text, names, "Alice")
	reading.DoubtReplies("", "")
	return reading
}

func TestCorpus(t *testing.T) {
	grammar, names := world(t)
	samples, right := corpus(t), 0
	for _, s := range samples {
		if got := summary(posted(grammar, s.text, names)); got != s.want {
			t.Errorf("%s: %q\n got %s\nwant %s", s.where, s.text, got, s.want)
		} else {
			right++
		}
	}
	t.Logf("%d of %d wordings were read as expected", right, len(samples))
}
