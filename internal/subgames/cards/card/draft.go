package card

import (
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game/notice"
)

// A Draft is a card's fields as someone wrote them, in a block or in a row of a
// spreadsheet. It may lack some, and their values are not yet checked.
type Draft []Entry

// An Entry is one field of a Draft.
type Entry struct {
	Field Field
	Value string
	Line  int
}

// Find returns the entry for a field.
func (d Draft) Find(field Field) (Entry, bool) {
	if i := slices.IndexFunc(d, func(e Entry) bool { return e.Field == field }); i >= 0 {
		return d[i], true
	}
	return Entry{}, false
}

func (d Draft) has(field Field) bool {
	_, found := d.Find(field)
	return found
}

// Name returns the name that the draft gives its card, if any.
func (d Draft) Name() string {
	entry, _ := d.Find(NameField)
	named, _ := Card{}.With(NameField, entry.Value)
	return named.Name
}

// Card returns the card that a whole draft describes.
func (d Draft) Card() (Card, Faults) {
	c, faults := d.Over(Card{})
	var missing []string
	for _, field := range Required {
		if !d.has(field) {
			missing = append(missing, `"`+string(field)+`:"`)
		}
	}
	if len(missing) > 0 {
		faults = append(faults, Fault{d[0].Line, c.Name, "The card lacks " + notice.And(missing) + ". Add a line for each."})
	}
	return c, faults
}

// Over returns a card with the draft's fields in place of its own.
func (d Draft) Over(c Card) (Card, Faults) {
	var faults Faults
	for _, entry := range d {
		var err error
		if c, err = c.With(entry.Field, entry.Value); err != nil {
			faults = append(faults, Fault{entry.Line, d.Name(), err.Error()})
		}
	}
	return c, faults
}

// A Fault is one thing wrong with what was written.
type Fault struct {
	Line    int
	Card    string // its name, if known
	Problem string // whole sentences, which give the way out
}

// At returns the fault, with the word for its place: "line" or "row".
func (f Fault) At(place string) string {
	if f.Card == "" {
		return fmt.Sprintf("%s %d: %s", place, f.Line, f.Problem)
	}
	return fmt.Sprintf("%s %d (%s): %s", place, f.Line, notice.Excerpt(f.Card, 40), f.Problem)
}

// Faults is everything that is wrong with some drafts.
type Faults []Fault

// List returns the faults from the top down. Past a screenful, it counts the rest.
func (fs Faults) List(place string) []string {
	const most = 20
	sorted := slices.SortedStableFunc(slices.Values(fs), func(a, b Fault) int { return a.Line - b.Line })
	var lines []string
	for _, fault := range sorted[:min(most, len(fs))] {
		lines = append(lines, fault.At(place))
	}
	if len(fs) > most {
		lines = append(lines, fmt.Sprintf("and %d more", len(fs)-most))
	}
	return lines
}

func (fs Faults) Error() string { return strings.Join(fs.List("line"), "\n") }

// Tidy returns a faultless draft with its fields in printed order and spelling,
// and without line numbers, so that two ways of writing it become equal.
func (d Draft) Tidy() Draft {
	var tidy Draft
	c, _ := d.Over(Card{})
	for _, field := range Fields {
		if d.has(field) {
			tidy = append(tidy, Entry{Field: field, Value: c.Value(field)})
		}
	}
	return tidy
}
