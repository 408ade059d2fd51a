package english

import (
	"errors"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"croupier/internal/subgames/cards/card"
)

// A Report says how one card was read.
type Report struct {
	Name      string   `json:"name"`
	Automated bool     `json:"automated"`
	Reading   []string `json:"reading,omitempty"` // as Describe gives it
	Stop      *Stop    `json:"stop,omitempty"`

	card card.Card
}

// Check reads a card for its author.
func Check(c card.Card) Report {
	report := Report{Name: c.Name, card: c}
	program, err := Read(c)
	if !errors.As(err, &report.Stop) {
		report.Automated, report.Reading = true, Describe(program)
		for _, words := range skippedFlavour(c) {
			report.Reading = append(report.Reading, "Skipped as flavour: “"+words+"”")
		}
	}
	return report
}

// width is that of mail.
const width = 72

// String lays the report out for a terminal or a mail.
func (r Report) String() string {
	verdict := either(r.Automated, "automated", "goes to the Dealer")
	if r.Automated && r.card.ReadsAs != "" {
		verdict += ", by its “Reads as” line"
	}
	lines := wrap(fmt.Sprintf("%s (%s, %d AP): %s", r.Name, r.card.Type, r.card.AP, verdict), "", "  ")
	for _, line := range r.Reading {
		text := strings.TrimLeft(line, " ")
		indent := "  " + line[:len(line)-len(text)]
		lines = append(lines, wrap(text, indent, indent+"    ")...)
	}
	if r.Stop != nil {
		lines = append(lines, r.Stop.Lines()...)
		lines = append(lines, wrap("The card is legal as it is, but each play will wait for the Dealer (B15). To keep its text, add a “Reads as:” line.", "  ", "  ")...)
	}
	return strings.Join(lines, "\n") + "\n"
}

// Lines lays the Stop out in 72 columns, with carets under the word.
func (s *Stop) Lines() []string {
	const indent = "    "
	lines := []string{"  Reading stopped " + either(s.Word != "", "here:", "in this sentence:")}
	offset, pointed := s.Offset, s.Word == "" && len(s.Expected) == 0
	for _, line := range wrap(s.Sentence, indent, indent) {
		lines = append(lines, line)
		text := []rune(line[len(indent):])
		if !pointed && offset <= len(text) {
			carets := min(max(uniseg.StringWidth(s.Word), 1), max(uniseg.StringWidth(string(text[offset:])), 1))
			lines = append(lines, indent+strings.Repeat(" ", uniseg.StringWidth(string(text[:offset])))+strings.Repeat("^", carets))
			pointed = true
		}
		offset -= len(text) + 1
	}
	for _, sentence := range s.advice() {
		lines = append(lines, wrap(sentence, "  ", indent)...)
	}
	return lines
}

// wrap breaks text between words.
func wrap(text, first, later string) (lines []string) {
	line, empty := first, true
	for word := range strings.FieldsSeq(text) {
		if !empty && uniseg.StringWidth(line+" "+word) > width {
			lines, line, empty = append(lines, line), later, true
		}
		line, empty = line+either(empty, "", " ")+word, false
	}
	return append(lines, line)
}
