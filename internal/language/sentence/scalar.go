package sentence

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// scalars are the types that have one reading at most. Each returns the position
// after what it read, or nowhere.
var scalars = map[string]func(m *Matcher, pos int) (value, int){
	"number":  (*Matcher).number,
	"count":   (*Matcher).count,
	"ordinal": (*Matcher).ordinal,
	"span":    (*Matcher).span,
	"date":    (*Matcher).date,
	"time":    (*Matcher).moment,
	"address": (*Matcher).address,
	"word":    (*Matcher).unspaced,
}

// scalar returns the reader of a scalar type, or nil. Dice use a phrase, which uses
// the table, so the table cannot hold them.
func scalar(name string) func(m *Matcher, pos int) (value, int) {
	if name == "dice" {
		return (*Matcher).dice
	}
	return scalars[name]
}

var multiples = map[string]int{"dozen": 12, "hundred": 100, "thousand": 1000}

// MaxDigits keeps sums and products of what players write within an int.
const MaxDigits = 9

// whole reads a number without a sign, in digits or words.
func (m *Matcher) whole(pos int) (n, after int) {
	if m.At(pos).Kind != lex.Digits {
		return m.numberInWords(pos)
	}
	text := m.Key(pos)
	for after = pos + 1; m.At(after).Gap == layout.Glued && m.At(after+1).Gap == layout.Glued && m.At(after+1).Kind == lex.Digits; after += 2 {
		if lex.OneOf(m.Key(after), "./") {
			return 0, nowhere
		}
		if m.Key(after) != "," || len(m.Key(after+1)) != 3 || len(text) > MaxDigits {
			break
		}
		text += m.Key(after + 1)
	}
	n, err := strconv.Atoi(text)
	if err != nil || len(text) > MaxDigits {
		return 0, nowhere
	}
	return n, after
}

func (m *Matcher) numberInWords(pos int) (n, after int) {
	if n, after = m.belowHundred(pos); m.Key(pos) == "a" && multiples[m.Key(pos+1)] > 0 {
		n, after = 1, pos+1
	}
	if times := multiples[m.Key(after)]; times > 0 {
		n, after = n*times, after+1
		rest := after
		if m.Key(rest) == "and" {
			rest++
		}
		if units, end := m.belowHundred(rest); times >= 100 && end != nowhere {
			n, after = n+units, end
		}
	}
	if m.Key(after) == "(" && m.Key(after+1) == strconv.Itoa(n) && m.Key(after+2) == ")" { // "three (3)"
		after += 3
	}
	return n, after
}

func (m *Matcher) belowHundred(pos int) (n, after int) {
	n, known := words.Number(m.Key(pos))
	if !known {
		return 0, nowhere
	}
	unit := m.PastAny(pos+1, "-")
	units, _ := words.Number(m.Key(unit))
	countsSides := strings.HasPrefix(m.Key(m.PastAny(unit+1, "-")), "side") // "twenty six-sided dice"
	if n >= 20 && units > 0 && units < 10 && !countsSides {
		return n + units, unit + 1
	}
	return n, pos + 1
}

// negative reports whether a minus sign, which is soft punctuation, came before pos.
func (m *Matcher) negative(pos int) bool {
	return m.Key(pos-1) == "-" && m.At(pos).Gap == layout.Glued && m.At(pos).Kind == lex.Digits &&
		(m.At(pos-1).Gap != layout.Glued || m.At(pos-2).Kind == lex.Mark)
}

func (m *Matcher) number(pos int) (value, int) {
	start, sign := m.PastAny(pos, "#", "+", "plus", "minus", "negative"), 1
	if m.negative(pos) || m.Key(pos) == "minus" || m.Key(pos) == "negative" {
		sign = -1
	}
	n, after := m.whole(start)
	return value{number: sign * n, text: strconv.Itoa(sign * n)}, after
}

func (m *Matcher) count(pos int) (value, int) {
	n, after := m.whole(pos)
	switch key := m.Key(pos); {
	case m.negative(pos):
		after = nowhere
	case after != nowhere:
	case key == "half" && m.Key(pos+1) == "a" && m.Key(pos+2) == "dozen":
		n, after = 6, pos+3
	case key == "a" && (m.Key(pos+1) == "couple" || m.Key(pos+1) == "pair" || m.Key(pos+1) == "brace"):
		n, after = 2, m.PastAny(pos+2, "of")
	case key == "a" && m.Key(pos+1) == "trio":
		n, after = 3, m.PastAny(pos+2, "of")
	case key == "a" || key == "an" || key == "another":
		n, after = 1, m.PastAny(pos+1, "single")
	}
	return value{number: n, text: strconv.Itoa(n)}, after
}

func (m *Matcher) ordinal(pos int) (value, int) {
	if n := words.Ordinal(m.Key(pos)); n > 0 {
		return value{number: n}, pos + 1
	}
	if n, after := m.whole(pos); m.PastAny(after, "st", "nd", "rd", "th") > after {
		return value{number: n}, after + 1
	}
	return value{}, nowhere
}

// unit reads "nweek", "n-days" or "hour", and returns it in the singular without its "n".
func (m *Matcher) unit(pos int) (unit string, after int) {
	if m.Key(pos) == "n" {
		pos = m.PastAny(pos+1, "-")
	}
	switch unit = strings.TrimSuffix(strings.TrimPrefix(m.Key(pos), "n"), "s"); unit {
	case "h", "hr":
		return "hour", pos + 1
	case "week": // a week is not an nweek, and guessing would move a deadline by days
		if m.Key(pos)[0] != 'n' && m.Key(pos-1) != "n" && m.Key(pos-2) != "n" {
			return "seven days", pos + 1
		}
		return unit, pos + 1
	case "day", "hour":
		return unit, pos + 1
	}
	return "", nowhere
}

func (m *Matcher) span(pos int) (value, int) {
	var span Span
	after := nowhere
	for at, parts := pos, 0; parts < 3; at, parts = m.PastAny(after, "and", ","), parts+1 {
		count, rest := m.count(at)
		unit, end := m.unit(m.PastAny(rest, "more", "extra", "further", "additional", "full"))
		switch unit {
		case "week":
			span.NWeeks += count.number
		case "seven days":
			span.Hours += 7 * 24 * count.number
		case "day":
			span.NDays += count.number
		case "hour":
			span.Hours += count.number
		default:
			return value{span: span, text: m.Written(pos, after)}, after
		}
		after = end
	}
	return value{span: span, text: m.Written(pos, after)}, after
}

func (m *Matcher) date(pos int) (value, int) {
	var v value
	after := nowhere
	for at := pos; ; at = m.PastAny(after, ",", "of", "and", "/") {
		unit, rest := m.unit(at)
		n, end := m.whole(rest)
		switch {
		case end != nowhere && unit == "week" && v.date.NWeek == 0 && n > 0:
			v.date.NWeek = n
		case end != nowhere && unit == "day" && v.date.NDay == 0 && n > 0:
			v.date.NDay = n
		default:
			v.text = m.Written(pos, after)
			return v, after
		}
		after = end
	}
}

var (
	momentText  = regexp.MustCompile(`^(?i)(\d{4}-\d\d-\d\d)(?:(?:T|\s+|,?\s+at\s+)(\d\d:\d\d)(:\d\d(?:\.\d+)?)?(?:\s*(?:Z|UTC|GMT)\b|([+-]\d\d:\d\d))?)?`)
	addressText = regexp.MustCompile(`^<?(?:mailto:)?([\pL\pN._%+'=-]+@[\pL\pN-]+(?:\.[\pL\pN-]+)+)>?(?:\s?<mailto:[^>\s]+>)?`)
)

// regexp reads what a regular expression matches at pos.
func (m *Matcher) regexp(re *regexp.Regexp, pos int) (groups []string, after int) {
	const longest = 600
	start := int(m.At(pos).Start)
	if groups = re.FindStringSubmatch(m.Source[start:min(start+longest, len(m.Source))]); groups == nil {
		return nil, nowhere
	}
	return groups, m.Until(pos, func(i int) bool { return int(m.At(i).Start) >= start+len(groups[0]) })
}

func (m *Matcher) moment(pos int) (value, int) {
	groups, after := m.regexp(momentText, pos)
	if groups == nil {
		return value{}, nowhere
	}
	for i, otherwise := range []string{2: "00:00", 3: ":00", 4: "Z"} {
		if groups[i] == "" {
			groups[i] = otherwise
		}
	}
	moment, err := time.Parse(time.RFC3339, groups[1]+"T"+groups[2]+groups[3]+groups[4])
	if err != nil {
		return value{}, nowhere
	}
	return value{time: moment.UTC(), text: groups[0]}, after
}

func (m *Matcher) address(pos int) (value, int) {
	groups, after := m.regexp(addressText, pos)
	if groups == nil {
		return value{}, nowhere
	}
	return value{text: groups[1]}, after
}

func (m *Matcher) unspaced(pos int) (value, int) {
	const longest = 100
	after := m.Until(pos+1, func(i int) bool { return m.At(i).Gap != layout.Glued || i > pos+longest })
	for after > pos && strings.ContainsFunc(m.Key(after-1), unicode.IsPunct) && m.At(after-1).Kind == lex.Mark {
		after--
	}
	return value{text: m.Raw(pos, after)}, after
}
