package pasted

import (
	"errors"
	"slices"
	"strings"

	"croupier/internal/words"
)

var errStacked = errors.New(`The table has come with one cell on each line, and the bot cannot tell where its rows end. ` +
	`Head its first column "Player" and fill each empty cell with "-", or paste it as plain text.`)

// unstack puts rows together again where a mail client has given each cell a line of its own.
func (r *reader) unstack() error {
	first := slices.IndexFunc(r.lines, func(line string) bool { return nameHeadings[words.Letters(line)] })
	figure := slices.IndexFunc(r.lines[first+1:], func(line string) bool { return isValue(strings.TrimSpace(line)) })
	if first < 0 || figure < 2 {
		return nil
	}
	// The first figure follows the headings and one name.
	width, cells := figure, r.lines[first:]
	if len(cells)%width != 0 {
		return errStacked
	}
	var rows []string
	for row := range slices.Chunk(cells, width) {
		if isValue(strings.TrimSpace(row[0])) {
			return errStacked
		}
		for i := range row {
			row[i] = words.Plain(row[i])
		}
		rows = append(rows, strings.Join(row, "\t"))
	}
	r.lines = rows
	return nil
}

// isValue reports whether a cell holds a figure, or the mark for none.
func isValue(cell string) bool { return isFigure(cell) || cell == "-" }
