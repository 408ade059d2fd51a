package notice

import (
	"slices"
	"strings"

	"croupier/internal/words"
)

const gutter = "  "

// Table adds aligned columns under their headings. Columns of numbers are set
// to the right. If the table is too wide, its widest columns wrap.
func (b *Body) Table(headings []string, rows [][]string) {
	rows = append([][]string{headings}, rows...)
	widths := columnWidths(rows)
	numeric := make([]bool, len(headings))
	for column := range numeric {
		numeric[column] = !slices.ContainsFunc(rows[1:], func(row []string) bool {
			return strings.Trim(row[column], "+-0123456789%.") != ""
		})
	}
	var lines []string
	for _, row := range rows {
		lines = append(lines, tableRow(row, widths, numeric)...)
	}
	b.add(Block{Kind: Tabular, Rows: rows, lines: lines})
}

func columnWidths(rows [][]string) []int {
	widths := make([]int, len(rows[0]))
	total := len(gutter) * (len(widths) - 1)
	for column := range widths {
		for _, row := range rows {
			widths[column] = max(widths[column], Width(disarm(words.Plain(row[column]))))
		}
		total += widths[column]
	}
	for ; total > Columns; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths
}

func tableRow(row []string, widths []int, numeric []bool) (lines []string) {
	cells, height := make([][]string, len(row)), 1
	for column, text := range row {
		cells[column] = fill(text, widths[column])
		height = max(height, len(cells[column]))
	}
	for n := range height {
		var line strings.Builder
		for column, cell := range cells {
			text := ""
			if n < len(cell) {
				text = cell[n]
			}
			padding := strings.Repeat(" ", max(0, widths[column]-Width(text)))
			if numeric[column] {
				text, padding = padding, text
			}
			line.WriteString(text + padding + gutter)
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}
