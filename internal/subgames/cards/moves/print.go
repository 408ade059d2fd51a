package moves

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
)

const (
	width = 72
	// longestWord leaves room on a line for its opening mark and a wordBreak.
	longestWord = 56
	// wordBreak ends a piece of a word that goes on in the next piece.
	wordBreak = `\`
	// more opens a line of the long form that carries on the entry above it.
	more = "m+"
	// end is the last entry, so that a record cut short is noticed.
	end = "end"
)

// joinDraws makes one entry of a seat's consecutive draws.
func joinDraws(record []Move) []Move {
	var joined []Move
	for _, move := range record {
		last := len(joined) - 1
		afterOwnDraw := last >= 0 && joined[last].Kind == Draw && joined[last].Seat == move.Seat
		if move.Kind == Draw && afterOwnDraw {
			joined[last].Cards = slices.Concat(joined[last].Cards, move.Cards)
			continue
		}
		joined = append(joined, move)
	}
	return joined
}

// String returns the move in the long form.
func (m Move) String() string {
	head := fmt.Sprintf("p%d %s", m.Seat+1, m.Kind)
	switch m.Kind {
	case Sit:
		return head + " " + quote(m.Player)
	case Shuffle:
		return head + " " + strconv.Itoa(m.Size)
	case Roll:
		roll := fmt.Sprintf("%s d%d %s", head, m.Size, numbers(m.Faces, "", 0, " "))
		if len(m.Seats) > 0 {
			roll += " for " + numbers(m.Seats, "p", 1, " ")
		}
		return roll
	case Pick, Show:
		if m.From.Zone == "" {
			return head + list(m.Cards) + " among" + list(m.Among)
		}
		return head + list(m.Cards) + " from " + m.From.String()
	case Shift:
		return fmt.Sprintf("%s to %s%s", m.From, m.To, list(m.Cards))
	case Sweep:
		return fmt.Sprintf("%s to %s all", m.From, m.To)
	default:
		return head + list(m.Cards)
	}
}

// list writes names in order, a run of one name as a count and the name.
func list(names []string) string {
	var text strings.Builder
	for len(names) > 0 {
		run := runOf(names)
		if run > 1 {
			text.WriteString(" " + strconv.Itoa(run))
		}
		text.WriteString(" " + quote(names[0]))
		names = names[run:]
	}
	return text.String()
}

// quote writes a name between double quotes. Any byte that a list or an
// archive might change, or that a line's marks use, becomes %XX.
func quote(name string) string {
	var text strings.Builder
	for i := range len(name) {
		b := name[i]
		loneSpace := b == ' ' && i > 0 && i < len(name)-1 && name[i-1] != ' '
		safe := b > ' ' && b < 0x7f && !strings.ContainsRune(`"#%&<=>@\`, rune(b))
		if loneSpace || safe {
			text.WriteByte(b)
		} else {
			fmt.Fprintf(&text, "%%%02X", b)
		}
	}
	return `"` + text.String() + `"`
}

// runOf returns how many of the first names are written as one.
func runOf(names []string) int {
	run := 1
	for run < len(names) && run < longestRun && names[run] == names[0] {
		run++
	}
	return run
}

// numbers writes each number, plus an offset, after a prefix.
func numbers(all []int, prefix string, offset int, separator string) string {
	return strings.Join(lo.Map(all, func(n, _ int) string { return prefix + strconv.Itoa(n+offset) }), separator)
}

// pieces cuts an entry where a line may break: between names, and inside only
// a name that is too long for a line.
func pieces(entry string) []string {
	var out []string
	for _, word := range tokens(entry) {
		if len(word) <= longestWord {
			out = append(out, word)
			continue
		}
		for part := range strings.FieldsSeq(word) {
			for ; len(part) > longestWord; part = part[longestWord:] {
				out = append(out, part[:longestWord]+wordBreak)
			}
			out = append(out, part)
		}
	}
	return out
}

// tokens splits an entry at the spaces that are outside quotes.
func tokens(entry string) []string {
	quoted := false
	return strings.FieldsFunc(entry, func(r rune) bool {
		if r == '"' {
			quoted = !quoted
		}
		return r == ' ' && !quoted
	})
}
