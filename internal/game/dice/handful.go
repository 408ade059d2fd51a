package dice

import (
	"fmt"
	"regexp"
	"strconv"
)

// A Handful is dice as players write them: 2d6+1, or a sum such as 1d20+1d4-2.
type Handful struct {
	Count int `json:"count"` // negative if these dice are subtracted, as in 10-1d4
	Sides int `json:"sides"`
	Plus  int `json:"plus,omitempty"`
	// More is the further dice of a sum: "+1d4-1d6". It is text so that == compares handfuls.
	More string `json:"more,omitempty"`
}

// A Term is one part of a sum: Count dice, or with no Sides the number Count.
// Count is negative if the term is subtracted.
type Term struct{ Count, Sides int }

// Add returns the handful that some terms add up to. The dice keep their order.
func Add(terms ...Term) (h Handful) {
	var more []byte
	for _, term := range terms {
		switch {
		case term.Sides == 0:
			h.Plus += term.Count
		case h.Sides == 0:
			h.Count, h.Sides = term.Count, term.Sides
		default:
			more = fmt.Appendf(more, "%+dd%d", term.Count, term.Sides)
		}
	}
	h.More = string(more)
	return h
}

var termText = regexp.MustCompile(`([+-]?\d{1,9})(?:d(\d{1,9}))?`)

func termsIn(text string) (terms []Term) {
	for _, parts := range termText.FindAllStringSubmatch(text, -1) {
		count, _ := strconv.Atoi(parts[1])
		sides, _ := strconv.Atoi(parts[2])
		terms = append(terms, Term{count, sides})
	}
	return terms
}

// ParseHandful reads a handful as String writes it, and in no other spelling.
func ParseHandful(text string) (h Handful, ok bool) {
	h = Add(termsIn(text)...)
	return h, h.String() == text
}

// Terms returns the handful's dice, in the order in which they are thrown.
func (h Handful) Terms() []Term {
	first := []Term{{h.Count, h.Sides}}
	if h.More == "" {
		return first
	}
	return append(first, termsIn(h.More)...)
}

// Size returns how many dice there are.
func (h Handful) Size() (size int) {
	for _, term := range h.Terms() {
		size += max(term.Count, -term.Count)
	}
	return size
}

func (h Handful) String() string {
	switch {
	case h.Count < 0:
		return fmt.Sprintf("%d%dd%d%s", h.Plus, h.Count, h.Sides, h.More)
	case h.Plus == 0:
		return fmt.Sprintf("%dd%d%s", h.Count, h.Sides, h.More)
	}
	return fmt.Sprintf("%dd%d%s%+d", h.Count, h.Sides, h.More, h.Plus)
}

// StreamLabel returns the label of the stream behind a roll that is posted under
// label. It holds the dice, so that a post cannot lose one unnoticed.
func (h Handful) StreamLabel(label string) string { return h.String() + " " + label }
