package spreadsheet

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/roster"
	"croupier/internal/words"
)

var playerColumns = []column{
	{"name", []string{"name", "player", "player name", "players", "names", "nickname", "nick", "handle", "full name", "member", "username"}, required},
	{"address", []string{"email", "email address", "address", "mail", "mail address", "addresses", "emails", "addr", "player email"}, required},
	{"amplitude", []string{"amplitude", "amp", "amps", "ampl", "a", "amplitude balance", "amplitude points"}, usual},
	{"genechips", []string{"genechips", "genechip", "gc", "gcs", "chips", "genechips balance", "genechip balance"}, usual},
}

var vinesColumn = column{string(game.Vines), []string{"viktor vines", "viktor vine", "vines", "vine", "victor vines"}, optional}

// currencyColumn is named by the currency's key, and headed by any name that it has had.
func currencyColumn(asset game.Asset) column {
	headings := []string{asset.Name, words.Singular(asset.Name), words.Plural(asset.Name), asset.Name + " balance"}
	return column{string(asset.Currency), append(headings, asset.Formerly...), optional}
}

// Players reads a roster, which may have columns for Vines and for the created currencies.
// It also returns the headings of columns that it passed over.
func Players(raw []byte, created ...game.Asset) (entrants []roster.Entrant, unread []string, err error) {
	text, err := Text(raw)
	if err != nil {
		return nil, nil, err
	}
	columns := append(slices.Clone(playerColumns), vinesColumn)
	for _, asset := range created {
		columns = append(columns, currencyColumn(asset))
	}
	t, err := findTable(text, columns)
	if errors.Is(err, errNoHeadings) {
		if bare, found := bareRoster(text); found {
			t, err = bare, nil
		}
	}
	if err != nil {
		return nil, nil, err
	}
	rows, faults := t.rows()
	for _, r := range rows {
		entrant, more := t.entrant(r)
		entrants, faults = append(entrants, entrant), append(faults, more...)
	}
	if err = errors.Join(inRows(faults), t.broken); err == nil && len(entrants) == 0 {
		err = errors.New("there is no player under the row of headings")
	}
	return entrants, t.unread(), err
}

// bareRoster finds a roster without headings, whose columns are the usual four in order.
func bareRoster(text string) (table, bool) {
	for _, g := range grids(text) {
		if len(g.records) > 0 && len(g.records[0].cells) == len(playerColumns) && strings.Contains(g.records[0].cells[1], "@") {
			headings := record{cells: namesOf(playerColumns)}
			return table{g, playerColumns, headings, placesIn(headings, playerColumns)}, true
		}
	}
	return table{}, false
}

// address finds each address in a cell, among display names, brackets and "mailto:".
var address = regexp.MustCompile(`[^\s<>()\[\],;:"]*@[^\s<>()\[\],;:"]*`)

func (t table) entrant(r record) (roster.Entrant, card.Faults) {
	var faults card.Faults
	e := roster.Entrant{Row: r.row, Name: t.cell(r, "name")}
	if e.Name == "" {
		faults = append(faults, r.fault("", "The name is empty. Fill it in, or delete the row."))
	}
	if found := address.FindAllString(t.cell(r, "address"), -1); len(found) > 0 {
		e.Address, e.Also = found[0], found[1:]
	} else {
		faults = append(faults, r.fault(e.Name, `"%s" is not an address. Write one like erin@example.test.`, notice.Excerpt(t.cell(r, "address"), 40)))
	}
	balance := func(currency game.Currency, columnName, title string) int {
		cell := t.cell(r, columnName)
		if cell == "" {
			e.Blank = append(e.Blank, currency)
			return 0
		}
		n, err := words.Figure(cell, t.separator)
		if err != nil {
			faults = append(faults, r.fault(e.Name, `Under %s, "%s" %v.`, title, notice.Excerpt(cell, 30), err))
		}
		return n
	}
	e.Amplitude, e.Genechips = balance(game.Amplitude, "amplitude", "Amplitude"), balance(game.Genechips, "genechips", "Genechips")
	e.Others = map[game.Currency]int{}
	for _, c := range t.columns[len(playerColumns):] {
		if place, found := t.places[c.name]; found {
			e.Others[game.Currency(c.name)] = balance(game.Currency(c.name), c.name, t.headings.cells[place])
		}
	}
	return e, faults
}
