// Package pasted reads a table of balances as an officer pastes it into a mail: set
// out with spaces, tabs, commas or bars, or in wiki markup, under any title, and
// perhaps wrapped by the mail client. Where it could mean two things, it says so.
package pasted

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// A Table is what was read, and what was passed over.
type Table struct {
	Figures      []Figure
	OtherColumns []string // headings that name no currency
	Strangers    []string // rows that name no player or pot
	Blanks       []string // empty cells, as "Alice's Genechips"
}

// A Figure is one balance.
type Figure struct {
	Owner    game.Owner
	Currency game.Currency
	Amount   int
}

// The most that one table may hold.
const (
	mostLines   = 2000
	longestLine = 2000 // bytes
)

type reader struct {
	Table
	s        *game.State
	usual    game.Currency // of a figure without a label; may be empty
	lines    []string      // those still to be read
	headings *headings     // nil until some are found
	headed   bool          // some line holds headings, so those before it are titles
	rows     int           // read under the present headings
	given    map[Figure]bool
}

// Read reads a table. Figures that it does not label are of the named currency, if there is one.
func Read(s *game.State, text, currency string) (Table, error) {
	r := &reader{s: s, lines: plainLines(text), given: map[Figure]bool{}}
	if len(r.lines) > mostLines || slices.ContainsFunc(r.lines, func(line string) bool { return len(line) > longestLine }) {
		return Table{}, fmt.Errorf("A table may have at most %d lines of %d characters. Send it in parts.", mostLines, longestLine)
	}
	if currency != "" {
		asset, err := s.RequireAsset(currency)
		if err != nil {
			return Table{}, err
		}
		r.usual = asset.Currency
	}
	if err := r.unstack(); err != nil {
		return Table{}, err
	}
	r.headed = slices.ContainsFunc(r.lines, func(line string) bool { return r.headingsIn(line) != nil })
	for len(r.lines) > 0 {
		line := r.next()
		if err := r.read(line); err != nil {
			return Table{}, fmt.Errorf("In the line %q: %w", notice.Excerpt(words.Plain(line), 60), err)
		}
	}
	if len(r.Figures) == 0 {
		return Table{}, fmt.Errorf(`The bot found no player's balance in the table. It needs headings such as "Player  Amplitude  Genechips", `+
			"and a row for each player. The currencies are %s", notice.Stop(notice.And(game.AssetNames(s.Assets()))))
	}
	return r.Table, r.checkStrangers()
}

func (r *reader) next() (line string) {
	line, r.lines = r.lines[0], r.lines[1:]
	return line
}

func (r *reader) read(line string) error {
	if h := r.headingsIn(line); h != nil {
		if h.lone && r.headings != nil && r.headings.lone && r.rows == 0 {
			return errStacked
		}
		r.adopt(h)
		return nil
	}
	if r.beginsOtherTable(line) {
		r.headings = nil
		r.OtherColumns = append(r.OtherColumns, notice.Excerpt(strings.TrimSuffix(words.Plain(line), ":"), game.MaxName))
		return nil
	}
	if r.headings == nil {
		return r.labelledRow(line)
	}
	return r.row(line)
}

// beginsOtherTable reports whether a line heads figures of something that is no currency.
func (r *reader) beginsOtherTable(line string) bool {
	if r.headings == nil || r.rows == 0 || strings.ContainsFunc(line, unicode.IsDigit) {
		return false
	}
	if _, known := r.rowCells(r.headings, line); known {
		return false
	}
	first := strings.FieldsFunc(line, func(c rune) bool { return !unicode.IsLetter(c) })
	return strings.HasSuffix(line, ":") || len(first) > 1 && nameHeadings[words.Fold(first[0])]
}

var (
	rank   = regexp.MustCompile(`^(?:[-*•]|#?\d+(?:st|nd|rd|th)?[.)=]?)\s+`)
	aside  = regexp.MustCompile(`\s*(?:\([^()]*\)|\[[^\[\]]*\])`)
	totals = words.SetOf("total totals sum subtotal grandtotal average mean")
)

// ownerNamed finds a player or a pot, whatever rank, office or footnote mark stands by its name.
func (r *reader) ownerNamed(name string) (game.Owner, bool) {
	bare := strings.Trim(aside.ReplaceAllString(rank.ReplaceAllString(name, ""), ""), " *†:=-_'")
	for _, spelling := range []string{name, bare} {
		if player, found := r.s.PlayerNamed(spelling); found {
			return game.Owner{Player: player.ID}, true
		}
		spelling = strings.TrimPrefix(words.Fold(spelling), "the ")
		for _, title := range []string{spelling, strings.TrimSuffix(spelling, " pot")} {
			if pot, found := r.s.PotNamed(title); found {
				return game.Owner{Pot: pot.Name}, true
			}
		}
	}
	return game.Owner{}, false
}

// passOver notes a row that is nobody's, unless it sums the others.
func (r *reader) passOver(name string) {
	if name = strings.Trim(rank.ReplaceAllString(name, ""), " :"); name != "" && !totals[words.Letters(name)] {
		r.Strangers = append(r.Strangers, notice.Excerpt(name, game.MaxName))
	}
}

// checkStrangers stops at a name that may be that of a player who has no row.
func (r *reader) checkStrangers() error {
	listed := map[game.PlayerID]bool{}
	for _, figure := range r.Figures {
		listed[figure.Owner.Player] = true
	}
	for _, player := range game.Players.Live(r.s) {
		for _, name := range r.Strangers {
			if !listed[player.ID] && resembles(name, player.Name) {
				return fmt.Errorf("No player is named %s. If that is %s, correct the row; if not, delete it.", name, player.Name)
			}
		}
	}
	return nil
}

// resembles reports whether written may be a name misspelt.
func resembles(written, name string) bool {
	return words.Distance(words.Fold(written), words.Fold(name)) <= min(2, len(name)/3)
}

var (
	// recentChange matches the "(+3)" that reports put after a balance.
	recentChange = regexp.MustCompile(`(\d)\s*(?:[(\[][-+−±=]?\d*[)\]]|[*†]+)$`)
	errTwice     = errors.New("an earlier row gives another figure for the same balance. Delete one.")
)

// add reads one cell. The separator is that between the table's cells.
func (r *reader) add(owner game.Owner, currency game.Currency, cell string, separator rune) error {
	if strings.Trim(cell, "-–—?") == "" || strings.EqualFold(cell, "n/a") {
		r.Blanks = append(r.Blanks, r.s.OwnerName(owner)+"'s "+r.s.NameOf(currency))
		return nil
	}
	digits := recentChange.ReplaceAllString(cell, "$1")
	if figure, unit, spaced := strings.Cut(digits, " "); spaced && r.currencyNamed(unit) == currency {
		digits = figure
	}
	amount, err := words.Figure(digits, cmp.Or(separator, ','))
	if err != nil {
		return fmt.Errorf("under %s, %q %w.", r.s.NameOf(currency), notice.Excerpt(cell, 30), err)
	}
	account, figure := Figure{Owner: owner, Currency: currency}, Figure{owner, currency, amount}
	if r.given[account] {
		if slices.Contains(r.Figures, figure) {
			return nil
		}
		return errTwice
	}
	r.given[account], r.Figures = true, append(r.Figures, figure)
	return nil
}

func (r *reader) currencyNamed(name string) game.Currency {
	asset, _ := r.s.AssetNamed(name)
	return asset.Currency
}

var labelledFigure = regexp.MustCompile(`^([-+−]?\d+(?:,\d{3})*)\s*(\pL[^,;\d]*?)??\s*(?:(?:[,;/]\s*)?and\s+|[,;/]\s*|\.?$)`)

// labelledRow reads a row that needs no headings, as "Alice: 30 Amplitude, 5 Genechips" does.
// Any other line before the headings is a title.
func (r *reader) labelledRow(line string) error {
	line = words.Plain(strings.NewReplacer("|", " ", "\t", " ").Replace(line))
	name, rest, known := r.cutName(line)
	rest = strings.TrimPrefix(strings.TrimLeft(rest, ":=, "), "- ")
	if r.headed || !labelledFigure.MatchString(rest) {
		return nil
	}
	owner, _ := r.ownerNamed(name)
	if !known {
		r.passOver(name)
		return nil
	}
	for rest != "" {
		parts := labelledFigure.FindStringSubmatch(rest)
		if parts == nil {
			return fmt.Errorf("%q is no amount of a currency.", notice.Excerpt(rest, 30))
		}
		currency := r.usual
		if parts[2] != "" {
			asset, err := r.s.RequireAsset(parts[2])
			if refusal, refused := errors.AsType[*game.Refusal](err); refused {
				return errors.New(refusal.Reason)
			}
			currency = asset.Currency
		} else if currency == "" {
			return errors.New("nothing says which currency that is. Add a row of headings.")
		}
		if err := r.add(owner, currency, parts[1], 0); err != nil {
			return err
		}
		rest = rest[len(parts[0]):]
	}
	return nil
}

var firstFigure = regexp.MustCompile(`\s[-+−(]?\d`)

// cutName splits a line after the longest name that begins it or, if none does, before its first figure.
func (r *reader) cutName(line string) (name, rest string, known bool) {
	for end := min(len(line), 12*game.MaxName); end > 0; end-- {
		if end < len(line) && !strings.ContainsRune(" :,", rune(line[end])) || line[end-1] == ' ' || line[end-1] == '-' {
			continue
		}
		if _, found := r.ownerNamed(line[:end]); found && !accountants.MatchString(line[:end]) {
			return line[:end], line[end:], true
		}
	}
	start := len(rank.FindString(line))
	if at := firstFigure.FindStringIndex(line[start:]); at != nil {
		return line[:start+at[0]], line[start+at[0]:], false
	}
	return line, "", false
}

// accountants matches a negative figure in brackets, which is no aside to a name.
var accountants = regexp.MustCompile(`\([\d,.]+\)$`)
