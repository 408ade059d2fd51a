package engine

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// say adds a line for everyone. It must name no hidden card.
func (r *run) say(format string, values ...any) {
	r.repetition = repetition{}
	r.sayRepeated(format, values...)
}

// tell adds a line for one player alone.
func (r *run) tell(seat int, format string, values ...any) {
	if r.rehearsal == nil {
		r.report.Private[seat] = append(r.report.Private[seat], line(format, values))
	}
}

// A repetition is one thing that happens several times in a row, and is told in one line.
type repetition struct {
	key     string
	count   int
	names   []string
	public  int   // how many lines came before it
	private []int // likewise, by seat
}

// countRepeat counts one more in a repetition, and takes back the lines written for it so far.
func (r *run) countRepeat(key string, count int, name string) repetition {
	s := &r.repetition
	if s.key != key {
		*s = repetition{key: key, public: len(r.report.Public), private: each(r.report.Private, func(lines []string) int { return len(lines) })}
	}
	r.report.Public = r.report.Public[:s.public]
	for seat, length := range s.private {
		r.report.Private[seat] = r.report.Private[seat][:length]
	}
	s.count, s.names = s.count+count, append(s.names, name)
	return *s
}

// sayRepeated writes the public line of a repetition.
func (r *run) sayRepeated(format string, values ...any) {
	if r.rehearsal == nil {
		r.report.Public = append(r.report.Public, line(format, values))
	}
}

func line(format string, values []any) string {
	text, stopped := strings.CutSuffix(fmt.Sprintf(format, values...), ".")
	if stopped {
		return withStop(text)
	}
	return text
}

// withStop adds a full stop, unless the last name brings its own.
func withStop(text string) string {
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "!") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

// some returns "no Gems", "a Gem" or "2 Gems".
func some(n int, noun string) string {
	if n == 0 {
		return "no " + words.Plural(noun)
	}
	return agree(n, words.Indefinite(noun), notice.Count(n, noun))
}

func orNone(n int) string {
	if n == 0 {
		return "none"
	}
	return strconv.Itoa(n)
}

func times(n int) string { return agree(n, "once", strconv.Itoa(n)+" times") }

func agree(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// counted lists names as players do: "2 Duct Tape and Inbox".
func counted(names []string) string {
	var entries []string
	for _, name := range lo.Uniq(names) {
		if n := lo.Count(names, name); n > 1 {
			name = strconv.Itoa(n) + " " + name
		}
		entries = append(entries, name)
	}
	return notice.And(entries)
}
