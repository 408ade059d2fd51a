package moves

import (
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
)

// Limits on what a record may claim, so that a forged one cannot fill memory.
const (
	longestRun  = 99
	mostCards   = 20_000 // in one entry
	longestName = 2000   // as it is quoted
	mostSeats   = 999
	mostSides   = 1_000_000
)

var (
	lineMark = regexp.MustCompile(`^m(\d{1,9}|\+)$`)
	escaped  = regexp.MustCompile(`%[0-9A-F]{2}`)
	placing  = regexp.MustCompile(`^(deck|hand|play|discard|out)([1-9]\d{0,2})(?::([1-9]\d{0,5}))?$`)

	errUnreadable = errors.New("this is not a move")
)

// ErrIncomplete marks a Fault that is a gap in the lines, not a wrong line.
var ErrIncomplete = errors.New("part of the record is missing")

// A Fault is the first thing wrong with a record.
type Fault struct {
	Index int    // where the entry starts in the lines given, from 0
	Line  string // that line
	Err   error
}

func (f *Fault) Error() string { return fmt.Sprintf("%v, at the line: %s", f.Err, f.Line) }

func (f *Fault) Unwrap() error { return f.Err }

// IsLine reports whether a line of a post belongs to a record.
func IsLine(line string) bool {
	words := strings.Fields(line)
	return len(words) > 1 && words[0] == "#" && (lineMark.MatchString(words[1]) || shortMark.MatchString(words[1]))
}

// An entry is one Move's text, gathered from its lines.
type entry struct {
	number int
	index  int
	words  []string
}

func (e entry) text() string {
	return strings.ReplaceAll(strings.Join(e.words, " "), wordBreak+" ", "")
}

// gather finds the entries, whatever has become of the spaces between words.
func gather(lines []string) []entry {
	if first := strings.Fields(lo.FirstOrEmpty(lines)); len(first) > 1 && shortMark.MatchString(first[1]) {
		return expand(lines)
	}
	var entries []entry
	for index, line := range lines {
		if !IsLine(line) {
			continue
		}
		for part := range strings.SplitSeq(line, "#") {
			words := strings.Fields(part)
			switch {
			case len(words) == 0 || !lineMark.MatchString(words[0]):
			case words[0] != more:
				number, _ := strconv.Atoi(words[0][1:]) // lineMark admits only digits
				entries = append(entries, entry{number, index, words[1:]})
			case len(entries) > 0:
				last := &entries[len(entries)-1]
				last.words = append(last.words, words[1:]...)
			}
		}
	}
	return entries
}

// Parse reads the lines of one Battle's record, in either form. Its error is a *Fault.
func Parse(lines []string) ([]Move, error) {
	var record []Move
	err := walk(lines, func(move Move) error {
		record = append(record, move)
		return nil
	})
	return record, err
}

// walk hands each Move to visit, and stops at the first fault.
func walk(lines []string, visit func(Move) error) error {
	entries := gather(lines)
	if len(entries) == 0 {
		return &Fault{Line: "(none)", Err: fmt.Errorf("%w: there are no moves", ErrIncomplete)}
	}
	for i, e := range entries {
		last := i == len(entries)-1
		err := e.follows(i)
		switch text := e.text(); {
		case err != nil:
		case text == end && !last:
			e, err = entries[i+1], errors.New("this comes after the end of the record")
		case text != end:
			err = readAndVisit(text, visit)
			if err == nil && last {
				err = fmt.Errorf("%w: it stops after move %d", ErrIncomplete, e.number)
			}
		}
		if err != nil {
			return &Fault{Index: e.index, Line: strings.Join(strings.Fields(lines[e.index]), " "), Err: err}
		}
	}
	return nil
}

func (e entry) follows(previous int) error {
	switch due := previous + 1; {
	case e.number > due:
		return fmt.Errorf("%w: m%d should come next", ErrIncomplete, due)
	case e.number < due:
		return fmt.Errorf("m%d should come next", due)
	}
	return nil
}

func readAndVisit(text string, visit func(Move) error) error {
	r := reader{rest: tokens(text)}
	move := r.move()
	if r.bad || len(r.rest) > 0 {
		return errUnreadable
	}
	return visit(move)
}

// A reader takes an entry's tokens in turn, and remembers any that was bad.
type reader struct {
	rest []string
	bad  bool
}

func (r *reader) need(ok bool) { r.bad = r.bad || !ok }

func (r *reader) peek() string {
	if len(r.rest) == 0 {
		return ""
	}
	return r.rest[0]
}

func (r *reader) next() string {
	token := r.peek()
	r.need(token != "")
	r.rest = r.rest[min(1, len(r.rest)):]
	return token
}

func (r *reader) accept(word string) bool {
	if r.peek() != word {
		return false
	}
	r.next()
	return true
}

func (r *reader) move() Move {
	if placing.MatchString(r.peek()) {
		return r.shift()
	}
	m := Move{Seat: r.number("p", 1, mostSeats) - 1, Kind: Kind(r.next())}
	switch m.Kind {
	case Sit:
		m.Player = r.name()
	case Bring, Draw, Play:
		m.Cards = r.names()
	case Shuffle:
		m.Size = r.number("", 0, mostSides)
	case Roll:
		m.Size = r.number("d", 1, mostSides)
		for len(r.rest) > 0 && !r.accept("for") {
			m.Faces = append(m.Faces, r.number("", 0, mostSides))
		}
		for len(r.rest) > 0 {
			m.Seats = append(m.Seats, r.number("p", 1, mostSeats)-1)
		}
		r.need(len(m.Seats) == 0 || len(m.Seats) == m.Size && len(m.Faces) == 1 && slices.IsSorted(m.Seats))
	case Pick, Show:
		m.Cards = r.names()
		if r.accept("from") {
			m.From = r.place()
		} else {
			r.need(m.Kind == Pick && r.accept("among"))
			m.Among = r.names()
		}
	default:
		r.bad = true
	}
	return m
}

func (r *reader) shift() Move {
	m := Move{Kind: Sweep, From: r.place()}
	r.need(r.accept("to"))
	m.To = r.place()
	if !r.accept("all") {
		m.Kind, m.Cards = Shift, r.names()
	}
	return m
}

func (r *reader) number(prefix string, least, most int) int {
	digits, ok := strings.CutPrefix(r.next(), prefix)
	n, err := strconv.Atoi(digits)
	r.need(ok && err == nil && least <= n && n <= most)
	return min(max(n, least), most)
}

func (r *reader) place() Place {
	parts := placing.FindStringSubmatch(r.next())
	if parts == nil {
		r.bad = true
		return Place{}
	}
	seat, _ := strconv.Atoi(parts[2])  // placing admits only digits
	depth, _ := strconv.Atoi(parts[3]) // 0 when there is none
	return Place{Zone: Zone(parts[1]), Seat: seat - 1, Depth: depth}
}

func (r *reader) name() string {
	inner, opened := strings.CutPrefix(r.next(), `"`)
	inner, closed := strings.CutSuffix(inner, `"`)
	r.need(opened && closed)
	return escaped.ReplaceAllStringFunc(inner, func(code string) string {
		b, _ := hex.DecodeString(code[1:]) // escaped admits only hex digits
		return string(b)
	})
}

func (r *reader) names() []string {
	var names []string
	for len(r.rest) > 0 && !r.bad && r.peek() != "from" && r.peek() != "among" {
		run := 1
		if !strings.HasPrefix(r.peek(), `"`) {
			run = r.number("", 1, longestRun)
		}
		names = append(names, slices.Repeat([]string{r.name()}, run)...)
		r.need(len(names) <= mostCards)
	}
	return names
}
