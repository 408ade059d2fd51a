package moves

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
)

// The short form writes a move as one word, so that a record does not bury its Battle's
// result. Each word stands for one entry of the long form, which earlier releases posted.

var (
	verbLetters = map[Kind]string{Sit: "i", Bring: "b", Shuffle: "s", Draw: "d", Play: "p", Pick: "c", Roll: "r", Show: "v"}
	zoneLetters = map[Zone]string{Deck: "d", Hand: "h", InPlay: "p", Discard: "x", Out: "o"}
)

// A legend numbers the names of a record in the order of their first use.
type legend struct {
	names []string
	codes map[string]string
}

// code returns A to Z for the first 26 names, and then bA to bZ, cA and so on.
func code(n int) string {
	text := string(rune('A' + n%26))
	for n /= 26; n > 0; n /= 26 {
		text = string(rune('a'+n%26)) + text
	}
	return text
}

func (l *legend) list(names []string) (text string) {
	for len(names) > 0 {
		name, run := names[0], runOf(names)
		if l.codes[name] == "" {
			l.codes[name], l.names = code(len(l.names)), append(l.names, name)
		}
		if run > 1 {
			text += strconv.Itoa(run)
		}
		text, names = text+l.codes[name], names[run:]
	}
	return text
}

func (p Place) short() string {
	return zoneLetters[p.Zone] + strings.Replace(strings.TrimPrefix(p.String(), string(p.Zone)), ":", "/", 1)
}

func (l *legend) word(m Move) string {
	head := strconv.Itoa(m.Seat+1) + verbLetters[m.Kind]
	switch {
	case m.Kind == Sit:
		return head + ":" + l.list([]string{m.Player})
	case m.Kind == Shuffle:
		return head + strconv.Itoa(m.Size)
	case m.Kind == Roll && len(m.Seats) > 0:
		return fmt.Sprintf("%s%d:%s:%s", head, m.Size, numbers(m.Faces, "", 0, ","), numbers(m.Seats, "", 1, ","))
	case m.Kind == Roll:
		return fmt.Sprintf("%s%d:%s", head, m.Size, numbers(m.Faces, "", 0, ","))
	case m.Kind == Shift:
		return m.From.short() + m.To.short() + ":" + l.list(m.Cards)
	case m.Kind == Sweep:
		return m.From.short() + m.To.short()
	case m.From.Zone != "":
		return head + ":" + l.list(m.Cards) + ":" + m.From.short()
	case m.Kind == Pick:
		return head + ":" + l.list(m.Cards) + ":" + l.list(m.Among)
	}
	return head + ":" + l.list(m.Cards)
}

// Print writes a whole record in the short form, as lines of ASCII at most 72 columns
// wide. They are numbered, so they may be split over several posts.
func Print(record []Move) []string {
	l := legend{codes: map[string]string{}}
	var quoted, words []string
	for _, move := range joinDraws(record) {
		words = append(words, l.word(move))
	}
	for _, name := range l.names {
		quoted = append(quoted, l.codes[name]+quote(name))
	}
	lines := []string{"# r1"}
	for _, word := range pieces(strings.Join(slices.Concat(quoted, words, []string{end}), " ")) {
		if len(lines[len(lines)-1])+1+len(word) > width {
			lines = append(lines, "# r"+strconv.Itoa(len(lines)+1))
		}
		lines[len(lines)-1] += " " + word
	}
	return lines
}

const shortPlace = `([dhpxo])(\d+)(?:/(\d+))?`

var (
	shortMark  = regexp.MustCompile(`^r\d{1,9}$`)
	naming     = regexp.MustCompile(`^([a-z]*[A-Z])(".*")$`)
	coded      = regexp.MustCompile(`(\d*)([a-z]*[A-Z])`)
	seatWord   = regexp.MustCompile(`^(\d+)([ibsdpcrv])(\d*)(?::([\w,]*))?(?::(?:` + shortPlace + `|([\w,]+)))?$`)
	placesWord = regexp.MustCompile(`^` + shortPlace + shortPlace + `(?::(\w+))?$`)
)

// expand turns the lines of a short record into entries. It stops at a missing line, and
// the record then lacks its end.
func expand(lines []string) (entries []entry) {
	var words []string
	var starts []int // of each line's words, for a Fault
	for _, line := range lines {
		starts = append(starts, len(words))
		words = append(words, strings.Fields(line)...)
	}
	names, due, pending := map[string]string{}, 1, ""
	for i := 0; i < len(words); i++ {
		if words[i] == "#" && i+1 < len(words) && shortMark.MatchString(words[i+1]) {
			if i++; words[i] != "r"+strconv.Itoa(due) {
				break
			}
			due++
			continue
		}
		piece, broken := strings.CutSuffix(words[i], wordBreak)
		if pending += piece; broken {
			continue
		}
		if strings.Count(pending, `"`) == 1 && len(pending) < longestName {
			pending += " "
			continue
		}
		if named := naming.FindStringSubmatch(pending); named != nil && len(entries) == 0 {
			names[named[1]] = named[2]
		} else {
			line, _ := slices.BinarySearch(starts, i+1)
			entries = append(entries, entry{len(entries) + 1, line - 1, longForm(pending, names)})
		}
		pending = ""
	}
	return entries
}

// longForm returns the words that a short word stands for. What it cannot read it leaves
// as it is, for the reader of the long form to refuse.
func longForm(word string, names map[string]string) []string {
	cards := func(codes string) (list []string) {
		if coded.ReplaceAllString(codes, "") != "" {
			return []string{codes}
		}
		for _, run := range coded.FindAllStringSubmatch(codes, mostCards) {
			list = append(list, run[1], cmp.Or(names[run[2]], run[2]))
		}
		return lo.Compact(list)
	}
	place := func(parts []string) string {
		zone, _ := lo.FindKey(zoneLetters, parts[0])
		return strings.TrimSuffix(string(zone)+parts[1]+":"+parts[2], ":")
	}
	if m := placesWord.FindStringSubmatch(word); m != nil {
		return append([]string{place(m[1:]), "to", place(m[4:])}, lo.Ternary(m[7] == "", []string{"all"}, cards(m[7]))...)
	}
	m := seatWord.FindStringSubmatch(word)
	if m == nil {
		return []string{word}
	}
	kind, _ := lo.FindKey(verbLetters, m[2])
	long := []string{"p" + m[1], string(kind)}
	if kind == Roll {
		long = append(append(long, "d"+m[3]), strings.Split(m[4], ",")...)
	} else {
		long = append(append(long, m[3]), cards(m[4])...)
	}
	switch {
	case m[5] != "":
		long = append(long, "from", place(m[5:]))
	case m[8] != "" && kind == Roll:
		long = append(long, strings.Fields("for p"+strings.ReplaceAll(m[8], ",", " p"))...)
	case m[8] != "":
		long = append(append(long, "among"), cards(m[8])...)
	}
	return lo.Compact(long)
}
