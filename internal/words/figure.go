package words

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	// negative matches -5, and the accountants' (5) and 5-.
	negative = regexp.MustCompile(`^(?:[-−–] ?(.*)|\((.*)\)|(.*)-)$`)
	// figures matches the digits of a whole number, and any zeros after a decimal mark.
	figures = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?:[ '’]\d{3})+))(?:[.,]0+)?$`)
	// oneMark matches a number whose only mark could separate thousands or decimals.
	oneMark    = regexp.MustCompile(`^[1-9]\d{0,2}([.,])(\d{3})$`)
	scientific = regexp.MustCompile(`^(\d)(?:[.,](\d+))?[eE]\+?(\d{1,2})$`)

	errRounded   = errors.New("may have been rounded. Format the column as plain numbers, and save it again")
	errNotWhole  = errors.New("is not a whole number. Write it in digits, such as 30 or -5")
	errAmbiguous = errors.New("could hold thousands or decimals. Write it without a separator")
	errTooLarge  = errors.New("is too large. A balance has at most 9 digits")
)

// Figure reads a whole number from a table with that separator between its cells.
// Spreadsheets separate cells with semicolons where the comma is the decimal mark.
func Figure(cell string, separator rune) (int, error) {
	text, sign := strings.TrimPrefix(norm.NFKC.String(cell), "+"), 1
	if negative.MatchString(text) {
		text, sign = negative.ReplaceAllString(text, "$1$2$3"), -1
	}
	if parts := scientific.FindStringSubmatch(text); parts != nil {
		places, _ := strconv.Atoi(parts[3])
		if places > len(parts[2]) {
			return 0, errRounded
		}
		text = parts[1] + parts[2][:places] + "." + parts[2][places:] + "0000"
	}
	if mark := oneMark.FindStringSubmatch(text); mark != nil {
		thousands := ","
		if separator == ';' {
			thousands = "."
		}
		if mark[1] != thousands || mark[2] == "000" && separator != ',' {
			return 0, errAmbiguous
		}
		text = strings.Replace(text, thousands, "", 1)
	}
	whole := figures.FindStringSubmatch(text)
	if whole == nil {
		return 0, errNotWhole
	}
	n, err := strconv.Atoi(strings.NewReplacer(",", "", ".", "", " ", "", "'", "", "’", "").Replace(whole[1]))
	if err != nil || n > 999_999_999 {
		return 0, errTooLarge
	}
	return sign * n, nil
}
