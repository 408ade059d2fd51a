// Package spreadsheet reads the files that officers import, as spreadsheets and text
// editors save them. Where a file could mean two things, it says so and stops.
package spreadsheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"croupier/internal/charset"
	"croupier/internal/words"
)

// Text decodes UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
func Text(raw []byte) (string, error) {
	text := charset.Decode(raw, "windows-1252")
	if strings.ContainsRune(text, 0) {
		return "", errors.New("the file is not plain text in UTF-8. If it is a workbook, save it as CSV UTF-8 first")
	}
	return charset.LineFeeds(text), nil
}

// A record is a row that is not blank, with the number that a spreadsheet shows beside it.
type record struct {
	row   int
	cells []string
}

// A grid is a text split at one separator.
type grid struct {
	separator rune
	records   []record
	broken    error // why the records stop short of the text's end
}

var separatorLine = regexp.MustCompile(`(?i)\A"?sep=(.)"?[,;\t ]*\n`)

// grids returns each way in which the text might be split.
func grids(text string) []grid {
	separators := ",;\t|"
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		separators, text = declared[1], text[len(declared[0]):]
	}
	var all []grid
	for _, separator := range separators {
		g := split(text, separator, false)
		if errors.Is(g.broken, csv.ErrBareQuote) { // typed by hand, with quotes inside a cell
			g = split(text, separator, true)
		}
		all = append(all, g)
	}
	return all
}

func split(text string, separator rune, lazy bool) grid {
	g := grid{separator: separator}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, lazy
	reader.TrimLeadingSpace = separator != '\t'
	for wrapped := 0; ; { // line breaks inside cells, which a spreadsheet does not count
		cells, err := reader.Read()
		var unreadable *csv.ParseError
		switch {
		case errors.Is(err, io.EOF):
			return g
		case errors.As(err, &unreadable):
			g.broken = fmt.Errorf("row %d: %w. Close each quote, and double any quote inside a quoted cell",
				unreadable.StartLine-wrapped, unreadable.Err)
			return g
		case err != nil:
			g.broken = err
			return g
		}
		line, _ := reader.FieldPos(0)
		r := record{line - wrapped, cells}
		for i, cell := range cells {
			wrapped += strings.Count(cell, "\n")
			cells[i] = clean(cell)
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
			g.records = append(g.records, r)
		}
	}
}

var (
	invisibles = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u00ad", "", "\u2060", "")
	// keptAsText matches the two ways of keeping a spreadsheet from reading a cell as a formula.
	keptAsText = regexp.MustCompile(`^(?:="(.*)"|'([-+=@\d].*))$`)
)

func clean(cell string) string {
	return keptAsText.ReplaceAllString(words.Plain(norm.NFC.String(invisibles.Replace(cell))), "$1$2")
}
