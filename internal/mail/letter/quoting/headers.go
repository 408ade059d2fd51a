package quoting

import (
	"regexp"
	"strings"
)

// maxHeaderLines bounds a quoted header block, wrapped lines included.
const maxHeaderLines = 16

var (
	// field is "Label: value", with the stars that a client makes of bold type.
	field = regexp.MustCompile(`^[ \t]*\*?(\pL[\pL\pM .-]{0,24}?) ?\*?(?:：|:\*?(?:[ \t]|$)|:\*)`)
	// replySubject is a subject line in any language.
	replySubject = regexp.MustCompile(`^\s*(?:\pL{2,3}: |\[[\w -]+\] )`)
)

// A headerBlock counts the evidence that some fields are a mail's header, and
// not a card, a ballot or a report.
type headerBlock struct {
	fields, known                   int
	from, address, timestamp, reply bool
}

// headerBlockAt returns the length of the quoted mail header that begins at the
// first line, or 0. Known labels suffice; in other languages the values decide.
func headerBlockAt(lines []string, underRule bool) int {
	if len(lines) == 0 || !opensHeaderBlock(lines[0], underRule) {
		return 0
	}
	var block headerBlock
	length := 0
	for i, line := range lines[:min(len(lines), maxHeaderLines)] {
		label, value := cutField(line)
		// Lines may wrap, and HTML may put each field in a paragraph of its own.
		apart := i > 0 && isBlank(lines[i-1])
		if isQuoted(line) || apart && !isKnownLabel(label) || i-length > 3 {
			break
		}
		if label != "" {
			block.add(label, value)
			length = i + 1
		}
	}
	if !block.convinces(underRule) {
		return 0
	}
	return length
}

func opensHeaderBlock(line string, underRule bool) bool {
	label, value := cutField(line)
	if label == "" || isKnownLabel(label) {
		return label != ""
	}
	return !firstPerson.MatchString(value) && (underRule || isStamped(value) || !english.MatchString(value) && !isASCII(label))
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' })
}

func cutField(line string) (label, value string) {
	if !strings.ContainsAny(line, ":：") {
		return "", ""
	}
	line = line[:min(len(line), maxIntroLine)]
	m := field.FindStringSubmatch(line)
	if m == nil {
		return "", ""
	}
	return strings.ToLower(strings.ReplaceAll(m[1], " ", "")), line[len(m[0]):]
}

func isKnownLabel(label string) bool { return fromLabels[label] || otherLabels[label] }

func (b *headerBlock) add(label, value string) {
	b.fields++
	if isKnownLabel(label) {
		b.known++
	}
	b.from = b.from || fromLabels[label]
	b.address = b.address || address.MatchString(value)
	b.timestamp = b.timestamp || date.MatchString(value) && clock.MatchString(value)
	b.reply = b.reply || replySubject.MatchString(value)
}

func (b headerBlock) convinces(underRule bool) bool {
	if b.from && (b.known >= 3 || b.known == 2 && (b.address || b.timestamp || b.reply || underRule)) {
		return true
	}
	return b.timestamp && (b.fields >= 3 && b.address || b.fields >= 4 && b.reply)
}
