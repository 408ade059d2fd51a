package card

import (
	"regexp"
	"slices"
	"strings"

	"croupier/internal/game/notice"
)

// ErrNoCards says that a text holds no block of fields.
const ErrNoCards = problem(`No card was found. A card is a block of lines that open with "Name:", "Set:", ` +
	`"Rarity:", "Type:", "AP:" and "Text:", and a blank line separates two cards.`)

// Parse reads blocks of fields. Its error is ErrNoCards, or Faults with all that is wrong.
func Parse(text string) ([]Card, error) {
	drafts, faults := Drafts(text)
	if len(drafts) == 0 {
		return nil, ErrNoCards
	}
	cards := make([]Card, len(drafts))
	for i, draft := range drafts {
		var more Faults
		cards[i], more = draft.Card()
		faults = append(faults, more...)
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return cards, nil
}

// Drafts finds the blocks of fields in a text. It passes over what stands above
// the first, a proposal's words outside {{ }}, headings, rules and comments.
// Any other line that belongs to no card is a fault, as it may be lost text.
func Drafts(text string) ([]Draft, Faults) {
	const tooMany = 100 // faults, after which this is no file of cards
	s := scanner{outside: true}
	for i, line := range cleanLines(text) {
		if s.read(i+1, line); len(s.faults) > tooMany {
			break
		}
	}
	s.closeParagraph()
	return s.drafts, s.faults
}

// A scanner gathers fields into paragraphs, and paragraphs into drafts.
type scanner struct {
	drafts    []Draft
	faults    Faults
	paragraph Draft
	outside   bool // no card is near, so prose is nobody's text
	spaced    bool // the last draft has blank lines inside it, as some mail clients add
	inComment bool
}

var (
	ruleLine    = regexp.MustCompile("^(?:[-=_*~`—─ ]{3,}|```\\w+|\\{\\{|--)$")
	headingLine = regexp.MustCompile(`^(?:#|//|=+ ?[^=]|/\*.*\*/$|.*(?::|\{\{)$)`)
)

func (s *scanner) read(number int, line string) {
	line = strings.TrimSpace(strings.TrimPrefix(line, "{{"))
	line, closed := strings.CutSuffix(line, "}}")
	entries := fieldsIn(line, number)
	switch {
	case s.inComment || len(s.paragraph) == 0 && strings.HasPrefix(line, "[["):
		s.inComment = !strings.Contains(line, "]]")
	case line == "" || ruleLine.MatchString(line):
		s.closeParagraph()
	case len(entries) > 0 && !s.wrapsInto(entries[0]):
		for _, entry := range entries {
			s.add(entry)
		}
	default:
		s.prose(number, line)
	}
	if closed || line == "--" {
		s.closeParagraph()
		s.outside = true
	}
}

// wrapsInto reports whether a line of a card's text merely looks like a field,
// as when "Pay 2 AP: draw a card" breaks before "AP:".
func (s *scanner) wrapsInto(entry Entry) bool {
	if len(s.paragraph) == 0 || !isProse(s.paragraph[len(s.paragraph)-1].Field) || s.opensCard(entry) {
		return false
	}
	_, err := Card{}.With(entry.Field, entry.Value)
	return entry.Field != remarkField && s.paragraph.has(entry.Field) || err != nil && strings.Contains(entry.Value, " ")
}

// opensCard reports whether a field begins the next card, with no blank line before it.
func (s *scanner) opensCard(entry Entry) bool {
	return s.paragraph.has(entry.Field) && (entry.Field == NameField || entry.Field == s.paragraph[0].Field)
}

func isProse(field Field) bool {
	return field == TextField || field == ReadsAsField || field == remarkField
}

func (s *scanner) add(entry Entry) {
	if s.opensCard(entry) {
		s.closeParagraph()
	}
	if entry.Field != remarkField && s.paragraph.has(entry.Field) {
		s.faults = append(s.faults, Fault{entry.Line, s.paragraph.Name(),
			`"` + string(entry.Field) + `:" is given twice. Keep one, or put a blank line between two cards.`})
		return
	}
	if last := len(s.paragraph) - 1; last < 0 || s.paragraph[last].Field != entry.Field { // remarks run together
		s.paragraph = append(s.paragraph, entry)
	}
}

// prose takes a line that is no field.
func (s *scanner) prose(number int, line string) {
	if len(s.paragraph) > 0 {
		if last := &s.paragraph[len(s.paragraph)-1]; isProse(last.Field) || last.Field == TagsField || last.Value == "" {
			last.extend(line)
		} else if !strings.HasPrefix(line, "#") {
			s.faults = append(s.faults, Fault{number, s.paragraph.Name(), `"` + notice.Excerpt(line, 30) +
				`" is no field. Use Name, Set, Rarity, Type, AP, Tags, Text or Reads as, then a colon.`})
		}
		return
	}
	if s.outside || headingLine.MatchString(line) {
		return
	}
	draft := s.drafts[len(s.drafts)-1]
	if last := &draft[len(draft)-1]; s.spaced && isProse(last.Field) {
		last.extend(line)
		return
	}
	s.outside = true
	s.faults = append(s.faults, Fault{number, "", `"` + notice.Excerpt(line, 30) + `" belongs to no card. ` +
		`If it continues the card above, remove the blank line. Otherwise delete it, or put it in [[ ]].`})
}

func (e *Entry) extend(line string) {
	if len(e.Value) <= 4*MaxText { // beyond that it is refused anyway
		e.Value = strings.TrimSpace(e.Value + " " + line)
	}
}

// closeParagraph makes the paragraph a draft, or the rest of the last one if
// they have no field in common.
func (s *scanner) closeParagraph() {
	paragraph := s.paragraph
	s.paragraph = nil
	if !slices.ContainsFunc(paragraph, func(e Entry) bool { return e.Field != remarkField }) {
		return
	}
	last := len(s.drafts) - 1
	s.spaced = !s.outside && !slices.ContainsFunc(paragraph, func(e Entry) bool { return s.drafts[last].has(e.Field) })
	if s.spaced {
		s.drafts[last] = append(s.drafts[last], paragraph...)
		return
	}
	s.drafts, s.outside = append(s.drafts, paragraph), false
}
