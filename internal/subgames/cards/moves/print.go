package moves

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	width = 72
	// longestWord leaves room on a line for its opening mark and a wordBreak.
	longestWord = 56
	// wordBreak ends a piece of a word that goes on in the next piece.
	wordBreak = `\`
	// more opens a line that carries on the entry above it.
	more = "m+"
	// end is the last entry, so that a record cut short is noticed.
	end = "end"
)

// Print writes a whole record as lines of ASCII, each at most 72 columns wide
// and opening with "# m". Entries are numbered, so the lines may be split over
// several posts.
func Print(record []Move) []string {
	var lines []string
	entries := joinDraws(record)
	for i, move := range entries {
		lines = append(lines, wrap(i+1, move.String())...)
	}
	return append(lines, wrap(len(entries)+1, end)...)
}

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

// String returns the entry as it is printed, without the marks that open its lines.
func (m Move) String() string {
	head := fmt.Sprintf("p%d %s", m.Seat+1, m.Kind)
	switch m.Kind {
	case Sit:
		return head + " " + quote(m.Player)
	case Shuffle:
		return head + " " + strconv.Itoa(m.Size)
	case Roll:
		return fmt.Sprintf("%s d%d %s", head, m.Size, strings.Trim(fmt.Sprint(m.Faces), "[]"))
	case Pick:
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
		run := 1
		for run < len(names) && run < longestRun && names[run] == names[0] {
			run++
		}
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

func wrap(number int, entry string) []string {
	var lines []string
	line := "# m" + strconv.Itoa(number)
	for _, word := range pieces(entry) {
		if len(line)+1+len(word) > width {
			lines = append(lines, line)
			line = "# " + more
		}
		line += " " + word
	}
	return append(lines, line)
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
