package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// Limits on one roll, which keep it quick to make, to post and to check.
const (
	MostDice  = 1_000_000
	MostSides = 1_000_000
	MostShown = 100 // of more dice than this, only the total is posted
)

// A Roll is a Handful that has been thrown.
type Roll struct {
	Handful
	Faces []int `json:"faces,omitempty"` // negative if subtracted; none, if there are more than MostShown
	Total int   `json:"total"`           // includes Plus
}

// Throw rolls a handful of dice.
func (s *Stream) Throw(h Handful) Roll {
	var faces []int
	for _, term := range h.Terms() {
		for _, face := range s.Roll(max(term.Count, -term.Count), term.Sides) {
			if term.Count < 0 {
				face = -face
			}
			faces = append(faces, face)
		}
	}
	return h.Showing(faces)
}

// Showing returns the roll in which the dice show those faces.
func (h Handful) Showing(faces []int) Roll {
	roll := Roll{Handful: h, Total: h.Plus}
	for _, face := range faces {
		roll.Total += face
	}
	if len(faces) <= MostShown {
		roll.Faces = faces
	}
	return roll
}

// Sum shows how the total comes about: "4 + 2 (+1) = 7".
func (r Roll) Sum() string {
	if len(r.Faces) == 0 {
		return fmt.Sprintf("%d in all", r.Total)
	}
	sum := strings.ReplaceAll(r.join(" + "), "+ -", "- ")
	if r.Plus != 0 {
		sum += fmt.Sprintf(" (%+d)", r.Plus)
	} else if len(r.Faces) == 1 {
		return sum
	}
	return fmt.Sprintf("%s = %d", sum, r.Total)
}

// Difference shows the roll being subtracted from a score: "12 - 4 = 8".
func (r Roll) Difference(score int) string {
	return fmt.Sprintf("%d - %d = %d", score, r.Total, score-r.Total)
}

func (r Roll) join(separator string) string {
	faces := make([]string, len(r.Faces))
	for i, face := range r.Faces {
		faces[i] = strconv.Itoa(face)
	}
	return strings.Join(faces, separator)
}

// Rolled is the entry of a roll whose dice are added up.
func Rolled(label, player string, r Roll) Entry {
	return Entry{label, fmt.Sprintf("%s rolls %s: %s", player, r.Handful, r.Sum())}
}

// Subtracted is the entry of a die that is taken from a score.
func Subtracted(label, player string, r Roll, score int) Entry {
	return Entry{label, fmt.Sprintf("%s rolls %s to subtract: %s", player, r.Handful, r.Difference(score))}
}

// Adopted is the entry of dice that were rolled elsewhere, and accepted by an
// officer. The working is a Roll's Sum or Difference.
func Adopted(label, player string, h Handful, working string) Entry {
	return Entry{label, fmt.Sprintf("%s rolled %s elsewhere: %s", player, h, working)}
}

// Scored is the entry that repeats where the rolls under a label have left a score.
func Scored(label, player string, score int) Entry {
	return Entry{label, fmt.Sprintf("%s scores %d", player, score)}
}
