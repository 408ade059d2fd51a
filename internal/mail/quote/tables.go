package quote

import (
	"regexp"
	"strings"
)

// A pastedTable tells the rows of a table of balances, which may begin with a bar, from
// lines that are quoted with one. It looks for rows only once the author has spoken of balances.
type pastedTable struct {
	announced bool
	inWiki    bool // between MediaWiki's "{|" and "|}"
}

var (
	barredRow = regexp.MustCompile(`^[ \t]*[|│┃].*[|│┃]`)
	speech    = regexp.MustCompile(`\bI \pL`)
)

// see takes each line of the author's own text.
func (t *pastedTable) see(line string) {
	t.announced = t.announced || strings.Contains(line, "balances") || strings.Contains(line, "Balances")
	line = strings.TrimSpace(line)
	t.inWiki = strings.HasPrefix(line, "{|") || t.inWiki && !strings.HasPrefix(line, "|}")
}

func (t *pastedTable) hasRow(line string) bool {
	if !t.announced || speech.MatchString(line) {
		return false
	}
	return barredRow.MatchString(line) || t.inWiki && strings.HasPrefix(strings.TrimSpace(line), "|")
}
