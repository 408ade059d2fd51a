package quote

import (
	"regexp"
	"strings"
)

// maxHeaderLines bounds a quoted header block, wrapped lines included.
const maxHeaderLines = 16

var (
	// field is "Label: value", with the stars that a client makes of bold type.
	field       = regexp.MustCompile(`^[ \t]*\*?(\pL[\pL\pM .-]{0,24}?) ?\*?[:：]\*?`)
	outlookRule = regexp.MustCompile(`^(?:_{32}|_{40}|-----\pL[\pL ]+-----)$`)
	isoDate     = regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	onlyName    = regexp.MustCompile(`^\s*(?:[\p{Lu}\p{Lo}][\pL\pM.,'-]* ?){1,4}\s*$`)
	// replySubject is a subject line in any language.
	replySubject = regexp.MustCompile(`^\s*(?:\pL{2,3}: |\[[\w -]+\] )`)
)

// A headerBlock counts the evidence that some fields are a mail's header, and
// not a card, a ballot or a report.
type headerBlock struct {
	fields, known                   int
	from, address, timestamp, reply bool
	sentSecond                      bool // the second field is a date as Outlook writes it
	nameFirst                       bool // the first holds only a name
}

// headerBlockAt returns the length of the quoted mail header that begins at the
// first line, or 0. Known labels suffice; in other languages the values decide.
// rule is the ruled line above it, if there is one.
func headerBlockAt(lines []string, rule string) int {
	if len(lines) == 0 || !opensHeaderBlock(lines[0]) {
		return 0
	}
	var block headerBlock
	length := 0
	for i, line := range lines[:min(len(lines), maxHeaderLines)] {
		label, value := cutField(line)
		// Lines may wrap, and HTML may put each field in a paragraph of its own.
		newParagraph := i > 0 && isBlank(lines[i-1]) && !isKnownLabel(label)
		if isQuoted(line) || newParagraph || i-length > 3 {
			break
		}
		if i > 0 && fromLabels[label] && block.known == 0 {
			return 0 // the header begins here, below a field of the author's own
		}
		if label != "" {
			block.add(label, value)
			length = i + 1
		}
	}
	if !block.isMailHeader(rule) {
		return 0
	}
	return length
}

func opensHeaderBlock(line string) bool {
	label, value := cutField(line)
	if label == "" || isKnownLabel(label) {
		return label != ""
	}
	return !firstPerson.MatchString(value)
}

func cutField(line string) (label, value string) {
	if !containsAny(line, ":：") {
		return "", ""
	}
	line = line[:min(len(line), maxIntroLine)]
	m := field.FindStringSubmatch(line)
	if m == nil || strings.HasPrefix(line[len(m[0]):], "//") { // a link is no field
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
	if b.fields == 1 {
		b.nameFirst = onlyName.MatchString(value)
	}
	b.from = b.from || fromLabels[label]
	b.address = b.address || address.MatchString(value)
	if date.MatchString(value) && clock.MatchString(value) {
		b.timestamp = true
		b.sentSecond = b.sentSecond || b.fields == 2 && !isoDate.MatchString(value)
	}
	b.reply = b.reply || replySubject.MatchString(value)
}

func (b headerBlock) isMailHeader(rule string) bool {
	hasMailValues := b.address || b.timestamp || b.reply
	enoughLabels := b.known >= 3 || b.known == 2 && (hasMailValues || rule != "")
	outlookShape := b.sentSecond && (b.from || b.nameFirst || outlookRule.MatchString(rule))
	enoughValues := b.fields >= 3 && b.address || b.fields >= 4 && (b.reply || outlookShape)
	return b.from && enoughLabels || b.timestamp && enoughValues
}

var (
	groupWise   = regexp.MustCompile(`^>>> [^>].{0,200}\d:\d\d.{0,12} >>>\s*$`)
	lotusSender = regexp.MustCompile(`@[\w.-]+>\s*$`)
	lotusDate   = regexp.MustCompile(`^\s*[\d/.-]{8,10} \d\d?:\d\d(?: [AP]M)?\s*$`)
)

// unlabelledHeaderAt returns the length of a header that has no labels, only a sender and
// a time, as GroupWise and Lotus Notes write it.
func unlabelledHeaderAt(lines []string) int {
	if !strings.Contains(lines[0], ">") {
		return 0
	}
	if groupWise.MatchString(lines[0]) {
		return 1
	}
	for i := 1; i < min(len(lines), 3) && lotusSender.MatchString(lines[0]); i++ {
		if lotusDate.MatchString(lines[i]) {
			return i + 1
		}
	}
	return 0
}
