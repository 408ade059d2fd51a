package pasted_test

import (
	"fmt"
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/language/pasted"
	"croupier/internal/testkit/transcript"
)

// reading returns a function that gives a table's figures, or else its error.
func reading(t *testing.T) func(table string) string {
	g := transcript.New(t, 0)
	g.Must("", "I create a currency named Gold Stars.")
	return func(table string) (got string) {
		g.Look(func(s *game.State) {
			read, err := pasted.Read(s, table, "")
			if err != nil {
				got = err.Error()
				return
			}
			figures := map[string]int{}
			for _, f := range read.Figures {
				figures[s.OwnerName(f.Owner)+"/"+s.NameOf(f.Currency)] = f.Amount
			}
			got = fmt.Sprint(figures)
		})
		return got
	}
}

func TestEveryLayoutGivesTheSameFigures(t *testing.T) {
	const want = "map[Alice/Amplitude:1200 Alice/Gold Stars:8 Bob/Amplitude:-9 Bob/Gold Stars:10]"
	read := reading(t)
	for name, table := range map[string]string{
		"aligned":        "The report\nPlayer  Amplitude  Gold Stars\n------\nAlice  1,200  8\nBob  -9  10\nTotal  1191  18",
		"single spaces":  "Player Amplitude Gold Stars\nAlice 1200 8\nBob -9 10",
		"no first title": "       AMP  Gold Stars\nAlice  1200  8\nBob  -9  10",
		"ranked":         "#  Name  Amplitude  Gold Stars\n1. Alice  1200 (+3)  8\n2. bob  −9  10",
		"tabs, CR":       "Player\tAmplitude\tGold Stars\rAlice\t1200\t8\rBob\t-9\t10",
		"semicolons":     "Player;Amplitude;Gold Stars\r\nAlice;1.200;8\r\nBob;(9);10",
		"Markdown":       "| Player | Amplitude | Gold Stars |\n|---|--:|--:|\n| **Alice** | 1200 | 8 |\n| Bob | -9 | 10 |",
		"MediaWiki":      "{|\n! Player\n! Amplitude\n! Gold Stars\n|-\n| [[Alice]]\n| 1200\n| 8\n|-\n| Bob || -9 || 10\n|}",
		"labelled":       "Alice: 1200 Amplitude, 8 Gold Stars\nBob: -9 Amplitude and 10 Gold Stars",
		"wrapped":        "Player  Amplitude\nGold Stars\nAlice  1200\n8\nBob  -9\n10",
		"a cell a line":  "Player\n\nAmplitude\n\nGenechips\n\nGold Stars\n\nAlice\n1200\n-\n8\nBob\n-9\n-\n10",
		"a list each":    "Amplitude:\n  Alice 1200\n  Bob -9\nKarma:\n  Carol 4\nGold Stars:\n  Alice 8\n  Bob 10",
		"another table":  "Player Amplitude Gold Stars\nAlice 1200 8\nBob -9 10\nPlayer Wins Losses\nCarol 1 2",
	} {
		if got := read(table); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestADoubtfulTableIsRefusedWithTheCause(t *testing.T) {
	read := reading(t)
	for table, want := range map[string]string{
		"Player Amplitude Genechips\nAlice 3":               "which figure is under which heading",
		"Player  Amplitude  Genechps\nAlice  3  4":          "If that column is Genechips",
		"Player  Amplitude\nAlice  3\nAlice  4":             "another figure for the same balance",
		"Player  Amplitude\nAlice  1.200":                   "thousands or decimals",
		"Alice: 3 Herring":                                  "No currency is named Herring",
		"Alice 3":                                           "which currency",
		"Amplitude\nGenechips\nAlice\n1\n2":                 "one cell on each line",
		"Player\nAmplitude\nGenechips\nAlice\n1\nBob\n2\n3": "one cell on each line",
		strings.Repeat("Alice 3\n", 2001):                   "at most 2000 lines",
	} {
		if got := read(table); !strings.Contains(got, want) {
			t.Errorf("%.60q: got %s, want %s", table, got, want)
		}
	}
}
