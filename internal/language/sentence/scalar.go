package sentence

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// scalars are the types that have one reading at most. Each returns the position
// after what it read, or nowhere.
var scalars = map[string]func(p *page, pos int) (value, int){
	"number":  (*page).number,
	"count":   (*page).count,
	"ordinal": (*page).ordinal,
	"dice":    (*page).dice,
	"span":    (*page).span,
	"date":    (*page).date,
	"time":    (*page).moment,
	"address": (*page).address,
	"word":    (*page).unspaced,
}

func numbered(words string, from, step int, into map[string]int) map[string]int {
	for i, word := range strings.Fields(words) {
		into[word] = from + i*step
	}
	return into
}

var (
	numberWords = numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10,
		numbered(`zero one two three four five six seven eight nine ten eleven twelve thirteen
			fourteen fifteen sixteen seventeen eighteen nineteen`, 0, 1, map[string]int{}))
	ordinalWords = numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1, 1, map[string]int{})
	multiples    = map[string]int{"dozen": 12, "hundred": 100, "thousand": 1000}
)

// maxDigits keeps sums and products of what players write within an int.
const maxDigits = 9

// whole reads a number without a sign, in digits or words.
func (p *page) whole(pos int) (n, after int) {
	if p.at(pos).kind != digits {
		return p.spelt(pos)
	}
	text := p.key(pos)
	for after = pos + 1; p.at(after).gap == glued && p.at(after+1).gap == glued && p.at(after+1).kind == digits; after += 2 {
		if oneOf(p.key(after), "./") {
			return 0, nowhere
		}
		if p.key(after) != "," || len(p.key(after+1)) != 3 || len(text) > maxDigits {
			break
		}
		text += p.key(after + 1)
	}
	n, err := strconv.Atoi(text)
	if err != nil || len(text) > maxDigits {
		return 0, nowhere
	}
	return n, after
}

func (p *page) spelt(pos int) (n, after int) {
	if n, after = p.belowHundred(pos); p.key(pos) == "a" && multiples[p.key(pos+1)] > 0 {
		n, after = 1, pos+1
	}
	if times := multiples[p.key(after)]; times > 0 {
		n, after = n*times, after+1
		rest := after
		if p.key(rest) == "and" {
			rest++
		}
		if units, end := p.belowHundred(rest); times >= 100 && end != nowhere {
			n, after = n+units, end
		}
	}
	if p.key(after) == "(" && p.key(after+1) == strconv.Itoa(n) && p.key(after+2) == ")" { // "three (3)"
		after += 3
	}
	return n, after
}

func (p *page) belowHundred(pos int) (n, after int) {
	n, known := numberWords[p.key(pos)]
	if !known {
		return 0, nowhere
	}
	unit := p.pastAny(pos+1, "-")
	if units := numberWords[p.key(unit)]; n >= 20 && units > 0 && units < 10 && !strings.HasPrefix(p.key(p.pastAny(unit+1, "-")), "side") {
		return n + units, unit + 1
	}
	return n, pos + 1
}

// pastAny passes one token if it has any of the keys.
func (p *page) pastAny(pos int, keys ...string) int {
	for _, key := range keys {
		if p.key(pos) == key {
			return pos + 1
		}
	}
	return pos
}

// negative reports whether a minus sign, which is soft punctuation, came before pos.
func (p *page) negative(pos int) bool {
	return p.key(pos-1) == "-" && p.at(pos).gap == glued && p.at(pos).kind == digits &&
		(p.at(pos-1).gap != glued || p.at(pos-2).kind == mark)
}

func (p *page) number(pos int) (value, int) {
	start, sign := p.pastAny(pos, "#", "+", "plus", "minus", "negative"), 1
	if p.negative(pos) || p.key(pos) == "minus" || p.key(pos) == "negative" {
		sign = -1
	}
	n, after := p.whole(start)
	return value{number: sign * n, text: strconv.Itoa(sign * n)}, after
}

func (p *page) count(pos int) (value, int) {
	n, after := p.whole(pos)
	switch key := p.key(pos); {
	case p.negative(pos):
		after = nowhere
	case after != nowhere:
	case key == "a" && (p.key(pos+1) == "couple" || p.key(pos+1) == "pair"):
		n, after = 2, p.pastAny(pos+2, "of")
	case key == "a" || key == "an" || key == "another":
		n, after = 1, p.pastAny(pos+1, "single")
	}
	return value{number: n, text: strconv.Itoa(n)}, after
}

func (p *page) ordinal(pos int) (value, int) {
	if n := ordinalWords[p.key(pos)]; n > 0 {
		return value{number: n}, pos + 1
	}
	if n, after := p.whole(pos); p.pastAny(after, "st", "nd", "rd", "th") > after {
		return value{number: n}, after + 1
	}
	return value{}, nowhere
}

func (p *page) dice(pos int) (value, int) {
	d := Dice{Count: 1}
	after := nowhere
	if count, rest := p.count(pos); rest != nowhere {
		if d.Sides, after = p.sides(p.pastAny(rest, "x")); after != nowhere {
			d.Count = count.number
		}
	}
	if after == nowhere {
		if d.Sides, after = p.sides(pos); after == nowhere || p.negative(pos) {
			return value{}, nowhere
		}
	}
	if sign := p.key(after); sign == "+" || sign == "plus" || sign == "-" || sign == "minus" {
		if n, end := p.whole(after + 1); end != nowhere {
			if d.Plus, after = n, end; sign == "-" || sign == "minus" {
				d.Plus = -n
			}
		}
	}
	return value{dice: d, text: p.written(pos, after)}, after
}

// sides reads "d6", "six-sided dice" or "dice with six sides".
func (p *page) sides(pos int) (sides, after int) {
	if p.key(pos) == "d" && p.key(pos+1) == "%" {
		return 100, pos + 2
	}
	if p.key(pos) == "d" {
		if sides, after = p.whole(pos + 1); p.at(after).gap == glued {
			after = p.pastAny(after, "s", "'s")
		}
		return sides, p.pastAny(after, "die", "dice")
	}
	sides, after = p.whole(pos)
	if with := p.pastAny(pos, "die", "dice"); with > pos && p.pastAny(with, "with", "of") > with {
		if sides, after = p.whole(with + 1); p.key(after) == "sides" {
			return sides, p.pastAny(after+1, "each")
		}
	}
	if after = p.pastAny(after, "-"); p.key(after) != "sided" {
		return 0, nowhere
	}
	return sides, p.pastAny(after+1, "die", "dice")
}

// unit reads "nweek", "n-days" or "hour", and returns it in the singular without its "n".
func (p *page) unit(pos int) (unit string, after int) {
	if p.key(pos) == "n" {
		pos = p.pastAny(pos+1, "-")
	}
	switch unit = strings.TrimSuffix(strings.TrimPrefix(p.key(pos), "n"), "s"); unit {
	case "h", "hr":
		return "hour", pos + 1
	case "week": // a week is not an nweek, and guessing would move a deadline by days
		if p.key(pos)[0] != 'n' && p.key(pos-1) != "n" && p.key(pos-2) != "n" {
			return "seven days", pos + 1
		}
		return unit, pos + 1
	case "day", "hour":
		return unit, pos + 1
	}
	return "", nowhere
}

func (p *page) span(pos int) (value, int) {
	var span Span
	after := nowhere
	for at, parts := pos, 0; parts < 3; at, parts = p.pastAny(after, "and", ","), parts+1 {
		count, rest := p.count(at)
		unit, end := p.unit(p.pastAny(rest, "more", "extra", "further", "additional", "full"))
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
			return value{span: span, text: p.written(pos, after)}, after
		}
		after = end
	}
	return value{span: span, text: p.written(pos, after)}, after
}

func (p *page) date(pos int) (value, int) {
	var v value
	after := nowhere
	for at := pos; ; at = p.pastAny(after, ",", "of", "and", "/") {
		unit, rest := p.unit(at)
		n, end := p.whole(rest)
		switch {
		case end != nowhere && unit == "week" && v.date.NWeek == 0 && n > 0:
			v.date.NWeek = n
		case end != nowhere && unit == "day" && v.date.NDay == 0 && n > 0:
			v.date.NDay = n
		default:
			v.text = p.written(pos, after)
			return v, after
		}
		after = end
	}
}

var (
	momentText  = regexp.MustCompile(`^(?i)(\d{4}-\d\d-\d\d)(?:(?:T|\s+|,?\s+at\s+)(\d\d:\d\d)(:\d\d(?:\.\d+)?)?(?:\s*(?:Z|UTC|GMT)\b|([+-]\d\d:\d\d))?)?`)
	addressText = regexp.MustCompile(`^<?(?:mailto:)?([\pL\pN._%+'=-]+@[\pL\pN-]+(?:\.[\pL\pN-]+)+)>?(?:\s?<mailto:[^>\s]+>)?`)
)

// pattern reads what a regular expression matches at pos.
func (p *page) pattern(re *regexp.Regexp, pos int) (groups []string, after int) {
	const longest = 600
	start := int(p.at(pos).start)
	if groups = re.FindStringSubmatch(p.text[start:min(start+longest, len(p.text))]); groups == nil {
		return nil, nowhere
	}
	return groups, p.until(pos, func(i int) bool { return int(p.at(i).start) >= start+len(groups[0]) })
}

func (p *page) moment(pos int) (value, int) {
	groups, after := p.pattern(momentText, pos)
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

func (p *page) address(pos int) (value, int) {
	groups, after := p.pattern(addressText, pos)
	if groups == nil {
		return value{}, nowhere
	}
	return value{text: groups[1]}, after
}

func (p *page) unspaced(pos int) (value, int) {
	const longest = 100
	after := p.until(pos+1, func(i int) bool { return p.at(i).gap != glued || i > pos+longest })
	for after > pos && strings.ContainsFunc(p.key(after-1), unicode.IsPunct) && p.at(after-1).kind == mark {
		after--
	}
	return value{text: p.raw(pos, after)}, after
}
