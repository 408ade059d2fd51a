package spreadsheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/words"
)

// A column is one that an import looks for.
type column struct {
	name     string
	headings []string // what people call it, the surest first
	need     need
}

type need int

const (
	optional need = iota
	// A usual column may be absent, unless an unknown heading could be its name misspelt.
	usual
	required
)

// A table is the rows under a row of headings.
type table struct {
	grid
	columns  []column
	headings record
	places   map[string]int // of the columns that it has, by name
}

var errNoHeadings = errors.New("no row of headings was found")

// findTable finds the row that names most of the columns, below any titles.
func findTable(text string, columns []column) (table, error) {
	const titleRows = 50
	var best table
	for _, g := range grids(text) {
		for i, r := range g.records[:min(titleRows, len(g.records))] {
			if places := placesIn(r, columns); len(places) > len(best.places) {
				best = table{g, columns, r, places}
				best.records = g.records[i+1:]
			}
		}
	}
	if len(best.places) < 2 {
		return best, fmt.Errorf("%w. Begin the file with one, such as: %s", errNoHeadings, strings.Join(namesOf(columns), ","))
	}
	return best, best.checkHeadings()
}

func namesOf(columns []column) []string {
	return lo.Map(columns, func(c column, _ int) string { return c.name })
}

var aside = regexp.MustCompile(`\(.*\)|\[.*\]`)

// key returns a heading without its letter case, spacing, punctuation or asides.
func key(heading string) string { return words.Letters(aside.ReplaceAllString(heading, "")) }

func placesIn(r record, columns []column) map[string]int {
	keys := lo.Map(r.cells, func(cell string, _ int) string { return key(cell) })
	places := map[string]int{}
	for _, c := range columns {
		for _, heading := range c.headings {
			if i := slices.Index(keys, key(heading)); i >= 0 {
				places[c.name], keys[i] = i, "" // one column is not read as two
				break
			}
		}
	}
	return places
}

func (t table) checkHeadings() error {
	var faults card.Faults
	for _, c := range t.columns {
		place, found := t.places[c.name]
		same := func(cell string) bool { return key(cell) == key(t.headings.cells[place]) }
		switch {
		case !found && c.need == required, !found && c.need == usual && len(t.unread()) > 0:
			faults = append(faults, t.headings.fault("", `No column is headed "%s". Add one, or correct its heading.`, c.name))
		case found && slices.ContainsFunc(t.headings.cells[place+1:], same):
			faults = append(faults, t.headings.fault("", `Two columns are headed "%s". Rename or delete one.`, c.name))
		}
	}
	return inRows(faults)
}

// unread returns the headings of the columns that the import has no use for.
func (t table) unread() []string {
	headings := slices.Clone(t.headings.cells)
	for _, place := range t.places {
		headings[place] = ""
	}
	return lo.Compact(headings)
}

func (t table) cell(r record, name string) string {
	if place, found := t.places[name]; found && place < len(r.cells) {
		return r.cells[place]
	}
	return ""
}

var remark = regexp.MustCompile("^(# |```)")

// isTotal reports whether a row sums the others: apart from that word, it holds only figures.
func isTotal(r record) bool {
	label := key(strings.Map(func(c rune) rune {
		if unicode.IsDigit(c) {
			return -1
		}
		return c
	}, strings.Join(r.cells, " ")))
	return slices.Contains([]string{"total", "totals", "sum", "grandtotal", "subtotal"}, label)
}

// rows returns the records that fit the headings, without comments, totals or
// repeats of the headings, and a fault for each that does not.
func (t table) rows() (rows []record, faults card.Faults) {
	width, reach := len(t.headings.cells), 0
	for _, c := range t.columns {
		if place, found := t.places[c.name]; found && c.need != optional {
			reach = max(reach, place+1)
		}
	}
	for _, r := range t.records {
		switch {
		case remark.MatchString(r.cells[0]) || slices.Equal(r.cells, t.headings.cells) || isTotal(r):
		case len(r.cells) > width && strings.Join(r.cells[width:], "") != "":
			faults = append(faults, r.fault("", "It has more cells than there are headings. "+
				"If a cell holds %q, put that cell in double quotes.", t.separator))
		case len(r.cells) < reach:
			faults = append(faults, r.fault("", `It ends after %s, at "%s". Fill in the rest, or delete the row.`,
				notice.Count(len(r.cells), "cell"), notice.Excerpt(r.cells[len(r.cells)-1], 30)))
		default:
			rows = append(rows, r)
		}
	}
	return rows, faults
}

func (r record) fault(name, format string, args ...any) card.Fault {
	return card.Fault{Line: r.row, Card: name, Problem: fmt.Sprintf(format, args...)}
}

// inRows returns faults as one error that calls their places rows, or nil.
func inRows(faults card.Faults) error {
	if len(faults) == 0 {
		return nil
	}
	return errors.New(strings.Join(faults.List("row"), "\n"))
}
