package report_test

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/subgames/report"
	"croupier/internal/subgames/roster"
	"croupier/internal/testkit/transcript"
)

func number(text string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(text))
	return n
}

// The season's reports are read as a player would read them: each balance is the
// last report's plus its change, and each change is the sum of its history.
func TestTheSeasonsReportsAddUp(t *testing.T) {
	season, err := os.ReadFile("../../../testdata/transcripts/season/three-nweeks.txt")
	if err != nil {
		t.Fatal(err)
	}
	reports := regexp.MustCompile(`(?s)\| Duel report for .*?\| -----`).FindAllString(string(season), -1)
	if len(reports) != 3 {
		t.Fatalf("the season has %d Duel reports", len(reports))
	}
	cells := strings.Repeat(` +(-?\d+)( +[+-]\d+)?`, 3)
	row := regexp.MustCompile(`(?m)^\| (\w+)` + cells + `$`)
	told := regexp.MustCompile(`(\w+)'s (Amplitude|Genechips|Viktor Vines) went from (-?\d+) to (-?\d+)`)
	last := map[string]int{}
	for i, text := range reports {
		history := map[string]int{}
		for _, m := range told.FindAllStringSubmatch(strings.ReplaceAll(text, "\n|     ", " "), -1) {
			history[m[1]+" "+m[2]] += number(m[4]) - number(m[3])
		}
		rows := row.FindAllStringSubmatch(text, -1)
		if len(rows) != 5 {
			t.Fatalf("report %d has %d rows of balances", i+1, len(rows))
		}
		for _, m := range rows {
			for c, currency := range []string{"Amplitude", "Genechips", "Viktor Vines"} {
				account, balance, change := m[1]+" "+currency, number(m[2+2*c]), number(m[3+2*c])
				if balance != last[account]+change || change != history[account] {
					t.Errorf("report %d: %s was %d, is %d (%+d), with a history of %+d", i+1, account, last[account], balance, change, history[account])
				}
				last[account] = balance
			}
		}
	}
}

func TestNamesStayTextAndAddressesStayOut(t *testing.T) {
	g := transcript.New(t, 0)
	hostile := roster.Import{
		{Name: "=1+1", Address: "sum@example.test", Amplitude: -3},
		{Name: "''Bold'' & ~~~~", Address: "wiki@example.test"},
	}
	if reply, err := g.Perform(hostile, g.Now); err != nil || reply.Refused > 0 {
		t.Fatal(reply, err)
	}
	var all strings.Builder
	g.Look(func(s *game.State) {
		for _, table := range report.Tables() {
			if err := report.WriteCSV(&all, s, table); err != nil {
				t.Error(err)
			}
		}
		wiki := report.Duels.Write(s).Wiki() + report.Dealers.Write(s).Wiki()
		if strings.Contains(wiki, "''") || strings.Contains(wiki, "~~") || !strings.Contains(wiki, "Bold") {
			t.Errorf("the wiki text has a name as markup:\n%s", wiki)
		}
		data, _ := json.Marshal(report.Gather(s))
		all.WriteString(wiki + string(data))
	})
	if !strings.Contains(all.String(), "\n'=1+1,-3,") || strings.Contains(all.String(), "@") {
		t.Errorf("a formula or an address is in:\n%s", all.String())
	}
}

func TestListsAreEmptyAndNeverNull(t *testing.T) {
	transcript.New(t, 0).Look(func(s *game.State) {
		data, _ := json.Marshal(report.Gather(s))
		if strings.Contains(string(data), "null") || !strings.Contains(string(data), `"duels":[],"battles":[]`) {
			t.Errorf("the JSON is %s", data)
		}
	})
}

func TestALongReportIsSplitUnderMailmansLimit(t *testing.T) {
	g := transcript.New(t, 0)
	var crowd roster.Import
	for n := range 200 {
		crowd = append(crowd, roster.Entrant{Name: fmt.Sprint("天火狐 ", n), Address: fmt.Sprintf("p%d@example.test", n), Amplitude: 9, Genechips: 9})
	}
	if _, err := g.Perform(crowd, g.Now); err != nil {
		t.Fatal(err)
	}
	g.Collect()
	g.Reports = true
	parts := g.Must("", "I publish the Duel report.")
	g.CheckMail(parts)
	for _, part := range parts {
		if raw, _ := part.Bytes(); len(raw) > 38_000 || len(parts) < 2 {
			t.Errorf("%q, of %d parts, has %d bytes", part.Subject, len(parts), len(raw))
		}
	}
}

func TestAReportTellsOfADeadlineThatFiredJustBeforeIt(t *testing.T) {
	g := transcript.New(t, 0)
	g.Reports = true
	g.Post("Alice", "I challenge Bob to a Duel, wagering 3 Amplitude.")
	sent := g.Wait(13 * 24 * time.Hour)
	if len(sent) != 3 || !regexp.MustCompile(`(?s)History.*\n2027-01-13 00:00 .*Duel 1.*\n2027-01-01`).MatchString(sent[1].Body) {
		t.Errorf("the bot sent %v", sent)
	}
}
