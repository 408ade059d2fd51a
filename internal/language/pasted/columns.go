package pasted

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// headings say how the rows under them are split, and what each cell is.
type headings struct {
	separator rune // 0 if spaces set the columns apart
	cells     []cell
	name      int  // which column holds names, or -1 if it has no heading and comes first
	lone      bool // the line is only a currency's name, over a list of its own
}

// A cell is some text, and the columns of its line that it takes.
type cell struct {
	text     string
	from, to int
}

var (
	nameHeadings   = words.SetOf("player players playername name names nick nickname who member holder owner user username person")
	rankHeadings   = words.SetOf("rank no pos position place id")
	amountHeadings = words.SetOf("balance balances amount total held holdings")
)

// headingsIn returns the headings in a line that names a currency and holds no figure.
func (r *reader) headingsIn(line string) *headings {
	h := &headings{}
	for _, separator := range "|\t;," {
		if strings.ContainsRune(line, separator) {
			h.separator = separator
			break
		}
	}
	h.cells = r.headingCells(line, h.separator)
	h.name = slices.IndexFunc(h.cells, func(c cell) bool { return nameHeadings[words.Letters(c.text)] })
	h.lone = h.name < 0 && len(h.cells) == 1
	if h.name < 0 && !h.lone && len(r.Figures) > 0 || slices.ContainsFunc(h.cells, func(c cell) bool { return isFigure(c.text) }) {
		return nil
	}
	if !slices.ContainsFunc(h.cells, func(c cell) bool { return r.currencyOver(c.text) != "" }) {
		return nil
	}
	if h.name < 0 {
		h.name = slices.IndexFunc(h.cells, func(c cell) bool { return !rankHeadings[words.Letters(c.text)] && c.text != "#" })
		if r.currencyOver(h.cells[h.name].text) != "" {
			h.name = -1
		} else if h.separator == 0 && !strings.Contains(strings.TrimSpace(line), "  ") {
			return nil // a title, such as "The Amplitude report"
		}
	}
	return h
}

// headingCells keeps the words of a heading together, though spaces separate the columns.
func (r *reader) headingCells(line string, separator rune) (cells []cell) {
	if separator != 0 {
		return lo.Map(split(line, separator), func(text string, _ int) cell { return cell{text: text} })
	}
	for rest := cellsOf(line, spacedWords); len(rest) > 0; {
		n := min(len(rest), 6)
		for ; n > 1; n-- {
			if text := joined(rest[:n]).text; r.currencyOver(text) != "" || words.Letters(text) == "playername" {
				break
			}
		}
		cells, rest = append(cells, joined(rest[:n])), rest[n:]
	}
	if wide := cellsOf(line, widelySpaced); len(wide) > 1 && r.currenciesIn(wide) >= r.currenciesIn(cells) {
		return wide
	}
	return cells
}

func (r *reader) currenciesIn(cells []cell) int {
	return lo.CountBy(cells, func(c cell) bool { return r.currencyOver(c.text) != "" })
}

// currencyOver returns the currency that a heading names, or "".
func (r *reader) currencyOver(heading string) game.Currency {
	if currency := r.currencyNamed(heading); currency != "" {
		return currency
	}
	heading = words.Fold(strings.Trim(aside.ReplaceAllString(heading, ""), " *:."))
	if amountHeadings[heading] && (heading != "total" || r.usual != "") {
		return r.usual
	}
	return r.currencyNamed(strings.TrimSuffix(heading, " balance"))
}

// adopt begins a table, and takes in the rest of headings that were wrapped.
func (r *reader) adopt(h *headings) {
	if len(r.lines) > 0 && h.name >= 0 && !strings.ContainsFunc(aside.ReplaceAllString(r.lines[0], ""), unicode.IsDigit) {
		next := r.headingsIn(r.lines[0])
		if _, _, isRow := r.cutName(strings.Trim(r.lines[0], "| ")); !isRow && (next == nil || !nameHeadings[words.Letters(next.cells[max(0, next.name)].text)]) {
			for _, c := range r.headingCells(r.next(), h.separator) {
				h.cells = append(h.cells, cell{text: c.text})
			}
		}
	}
	if h.name < 0 {
		h.name = slices.IndexFunc(h.cells, func(c cell) bool { return r.currencyOver(c.text) != "" })
		h.cells = slices.Insert(h.cells, h.name, cell{})
	}
	r.headings, r.rows = h, 0
}

// checkColumns notes the columns that are passed over, and stops at a currency misspelt.
func (r *reader) checkColumns(h *headings) error {
	for i, c := range h.cells {
		key := words.Letters(c.text)
		if i == h.name || key == "" || rankHeadings[key] || r.currencyOver(c.text) != "" || slices.Contains(r.OtherColumns, c.text) {
			continue
		}
		for _, asset := range r.s.Assets() {
			if resembles(c.text, asset.Name) {
				return fmt.Errorf("no currency is named %s. If that column is %s, correct its heading; if not, delete it.", c.text, asset.Name)
			}
		}
		r.OtherColumns = append(r.OtherColumns, notice.Excerpt(c.text, game.MaxName))
	}
	return nil
}

func (r *reader) row(line string) error {
	h := r.headings
	cells, err := r.cellsUnder(h, line)
	if cells == nil {
		return err
	}
	r.rows++
	owner, known := r.ownerNamed(cells[h.name])
	if !known {
		r.passOver(cells[h.name])
		return nil
	}
	if err := r.checkColumns(h); err != nil {
		return err
	}
	for i, heading := range h.cells {
		if currency := r.currencyOver(heading.text); currency != "" && i != h.name {
			if err := r.add(owner, currency, cells[i], h.separator); err != nil {
				return err
			}
		}
	}
	return nil
}

var errMisfit = errors.New(`the bot cannot tell which figure is under which heading. Give the row one entry for each, with "-" for none.`)

// cellsUnder returns a row's cell for each heading, or nil for a line that is no row.
func (r *reader) cellsUnder(h *headings, line string) ([]string, error) {
	cells, known := r.rowCells(h, line)
	whole := line
	for len(cells) < len(h.cells) && len(r.lines) > 0 && r.continues(h, r.lines[0]) {
		longer, named := r.rowCells(h, whole+" "+r.lines[0])
		if len(longer) > len(h.cells) {
			break
		}
		whole, cells, known = whole+" "+r.next(), longer, named
	}
	if h.separator == '\t' && len(cells) != len(h.cells) { // several tabs may only align a column
		if h.cells = lo.Filter(h.cells, func(c cell, i int) bool { return c.text != "" || i == h.name }); len(lo.Compact(cells)) == len(h.cells) {
			cells = lo.Compact(cells)
		}
	}
	for len(cells) > len(h.cells) && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == len(h.cells) {
		return cells, nil
	}
	if h.separator == 0 && whole == line {
		if aligned := align(h, cellsOf(line, spacedWords)); aligned != nil {
			if _, named := r.ownerNamed(aligned[h.name]); named {
				return aligned, nil
			}
		}
	}
	if known {
		return nil, errMisfit
	}
	if name, rest, _ := r.cutName(words.Plain(strings.ReplaceAll(line, "|", " "))); rest != "" {
		r.passOver(name)
	}
	return nil, nil
}

// continues reports whether a line could be the end of a wrapped row.
func (r *reader) continues(h *headings, line string) bool {
	_, known := r.rowCells(h, line)
	first := strings.Fields(strings.TrimLeft(line, "|,;"))
	return !known && (h.separator != 0 || len(first) > 0 && isFigure(first[0]))
}

// rowCells splits a row, and reports whether it names an owner where the headings say.
func (r *reader) rowCells(h *headings, line string) (cells []string, known bool) {
	if h.separator != 0 {
		cells = split(line, h.separator)
		return cells, slices.ContainsFunc(cells, func(c string) bool { _, found := r.ownerNamed(c); return found })
	}
	texts := func(line string) []string {
		return lo.Map(cellsOf(line, spacedWords), func(c cell, _ int) string { return c.text })
	}
	all := texts(line)
	if len(all) <= h.name {
		return all, false
	}
	if h.name > 0 {
		if _, _, unranked := r.cutName(strings.Join(all, " ")); unranked && !isFigure(all[0]) { // one who shares a rank
			all = append(make([]string, h.name), all...)
		}
	}
	name, rest, known := r.cutName(strings.Join(all[h.name:], " "))
	return slices.Concat(all[:h.name], []string{name}, texts(strings.TrimLeft(rest, ":"))), known
}

// align puts each word under the one heading that it stands below. It returns nil if a figure is below none.
func align(h *headings, row []cell) []string {
	cells := make([]string, len(h.cells))
	column := 0
	for _, word := range row {
		above := lo.Filter(lo.Range(len(h.cells)), func(i, _ int) bool { return word.from < h.cells[i].to && h.cells[i].from < word.to })
		if len(above) == 1 {
			column = above[0]
		} else if isFigure(word.text) {
			return nil
		}
		if isFigure(word.text) && isFigure(cells[column]) {
			return nil
		}
		cells[column] = strings.TrimSpace(cells[column] + " " + word.text)
	}
	return cells
}

var (
	// spacedWords keeps a remark in brackets with the word before it, unless it is a negative figure.
	spacedWords  = regexp.MustCompile(`\S+(?: ?\((?:[-+−±=]\d*|[^()]*\pL[^()]*)\))?`)
	widelySpaced = regexp.MustCompile(`\S+(?: \S+)*`)
	figure       = regexp.MustCompile(`^[-+−(#]?\d[\d,.]*\)?(?: ?\(.*\))?$`)
)

func isFigure(text string) bool { return figure.MatchString(text) }

func cellsOf(line string, shape *regexp.Regexp) []cell {
	column, done := 0, 0
	return lo.Map(shape.FindAllStringIndex(line, -1), func(at []int, _ int) cell {
		from := column + notice.Width(line[done:at[0]])
		column, done = from+notice.Width(line[at[0]:at[1]]), at[1]
		return cell{line[at[0]:at[1]], from, column}
	})
}

func joined(cells []cell) cell {
	return cell{strings.Join(lo.Map(cells, func(c cell, _ int) string { return c.text }), " "), cells[0].from, cells[len(cells)-1].to}
}

// split returns the cells between separators, without the bars at a line's ends.
func split(line string, separator rune) []string {
	if separator == '|' {
		line = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(line), "|"), "|")
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	cells, _ := reader.Read() // with lazy quotes, one line cannot be malformed
	return lo.Map(cells, func(c string, _ int) string { return words.Plain(c) })
}
