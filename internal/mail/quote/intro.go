package quote

import (
	"regexp"
	"strings"
)

// An intro is the lines that introduce a quotation.
type intro struct {
	length  int
	kind    introKind
	forward bool // it may have a matching "End forwarded message"
}

type introKind int

const (
	named   introKind = iota // "Bob wrote:"
	stamped                  // an attribution with a date or an address, or a banner
	headed                   // a block of header fields
)

// Bounds on how far an introduction is looked for.
const (
	maxIntroLine    = 400 // bytes
	maxWrappedLines = 4
)

// introAt reads an introduction from the first line on: a ruled line or a
// banner, an attribution or a header block, or one of each. Its length is 0 if
// there is none.
func introAt(lines []string) intro {
	first := strings.TrimSpace(lines[0])
	if len(first) > maxIntroLine {
		return intro{}
	}
	if n := unlabelledHeaderAt(lines); n > 0 {
		return intro{length: n, kind: headed}
	}
	banner := isBanner(first)
	if !banner && !ruled.MatchString(first) || first == noticeFrame {
		if n := headerBlockAt(lines, ""); n > 0 {
			return intro{length: n, kind: headed}
		}
		if n := brokenAttributionAt(lines); n > 0 {
			return intro{length: n, kind: stamped}
		}
		return attributionAt(lines)
	}
	found := intro{forward: banner && forwarded.MatchString(first)}
	next := skipBlank(lines, 1)
	if n := headerBlockAt(lines[next:], first); n > 0 {
		found.length, found.kind = next+n, headed
	} else if banner {
		found.length, found.kind = 1, stamped
		if below := attributionAt(lines[next:]); below.length > 0 {
			found.length = next + below.length
		}
	} else {
		return attributionAt(lines)
	}
	return found
}

var (
	// ruled is a rule, or any words set between dashes.
	ruled     = regexp.MustCompile(`^\*?(?:[-_=‐—─]{3,}|[-_=‐—─]{2,}.*[-_=‐—─]{2,})\*?$`)
	forwarded = regexp.MustCompile(`(?i)forwarded`)
	endBanner = regexp.MustCompile(`(?i)^\W*end (?:of )?(?:the )?forwarded (?:message|mail)\W*$`)
)

func isBanner(line string) bool {
	words := strings.Trim(line, "-_=‐—─*<>[]:： ")
	if words == line || len(words) > maxIntroLine/2 {
		return false
	}
	words = strings.ToLower(words)
	return banners[words] || strings.HasPrefix(words, "forwarded message from ") || strings.HasPrefix(words, "forwarded by ")
}

// endOfForward returns the index of the line that closes a forward, or -1.
func endOfForward(lines []string) int {
	open := 1
	for i, line := range lines {
		if line = strings.TrimSpace(line); isQuoted(line) {
			continue
		}
		if endBanner.MatchString(line) {
			if open--; open == 0 {
				return i
			}
		} else if isBanner(line) && forwarded.MatchString(line) {
			open++
		}
	}
	return -1
}

// attributionAt reads a line such as "On Monday, Bob wrote:", which may wrap.
func attributionAt(lines []string) intro {
	if len(lines) == 0 || strings.Trim(lines[0], "-_= ") == "" || !mayBeAttribution(lines) {
		return intro{}
	}
	joined := ""
	for i, line := range lines[:min(len(lines), maxWrappedLines)] {
		line = strings.TrimSpace(line)
		closesAddress := strings.Count(joined, "<") > strings.Count(joined, ">")
		quoted := isQuoted(line) && !closesAddress
		if line == "" || len(line) > maxIntroLine || quoted {
			break
		}
		mayWrap := i != 1 || isStamped(joined)
		if i > 0 && (!mayWrap || !continues(joined, line)) {
			break
		}
		joined = strings.TrimSpace(joined + " " + line)
		if firstPerson.MatchString(strings.ReplaceAll(joined, "I wrote", "")) && !usualAttribution.MatchString(joined) {
			continue
		}
		if kind, ok := classify(joined, lines[i+1:]); ok {
			return intro{length: i + 1, kind: kind}
		}
	}
	return intro{}
}

// maxBrokenLines bounds an attribution that blank lines have broken up.
const maxBrokenLines = 10

// brokenAttributionAt returns the length of an attribution that a client has broken
// around the sender's link, with blank lines or a ">" that is no quote mark.
func brokenAttributionAt(lines []string) int {
	first := strings.TrimSpace(lines[0])
	if !strings.Contains(first, ":") || strings.HasSuffix(first, ":") || !clock.MatchString(first) || !date.MatchString(first) {
		return 0
	}
	if firstPerson.MatchString(first) || strings.HasSuffix(first, ".") {
		return 0
	}
	for i := 1; i < min(len(lines), maxBrokenLines) && len(lines[i]) <= maxIntroLine; i++ {
		line := strings.TrimSpace(lines[i])
		switch {
		case firstPerson.MatchString(line), date.MatchString(line), strings.HasSuffix(line, "."):
			return 0
		case strings.HasSuffix(line, ":") && line != "mailto:":
			if wroteVerb.MatchString(line) || wroteVerb.MatchString(first) && strings.Contains(line, ">") {
				return i + 1
			}
			return 0
		}
	}
	return 0
}

// continues reports whether a line can be the rest of a wrapped attribution. One
// that is whole in itself does not take in the author's text above it.
func continues(above, line string) bool {
	if strings.HasSuffix(above, ":") {
		return false
	}
	if !date.MatchString(line) {
		return true
	}
	opensSentence := firstRune(line) != strings.ToLower(firstRune(line))
	wholeInItself := opensSentence && (wroteVerb.MatchString(line) || address.MatchString(line))
	return !wholeInItself && !date.MatchString(above)
}

// mayBeAttribution is a quick test that spares most lines the patterns: every
// attribution has a colon or an address in it, or is set between dashes.
func mayBeAttribution(lines []string) bool {
	for _, line := range lines[:min(len(lines), maxWrappedLines)] {
		if len(line) > maxIntroLine || isBlank(line) {
			break
		}
		if containsAny(line, ":：@") || strings.HasSuffix(line, "--") {
			return true
		}
	}
	return false
}

func isStamped(text string) bool { return address.MatchString(text) || date.MatchString(text) }

// classify judges an attribution by its shape, so that its language need not
// be known. Less evidence is needed if quote marks follow it.
func classify(text string, below []string) (introKind, bool) {
	colon := strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
	if !colon && !strings.HasSuffix(text, "--") {
		lostItsColon := strings.HasSuffix(text, "wrote") && date.MatchString(text) && clock.MatchString(text)
		return stamped, lostItsColon || bareStamp.MatchString(text) && !wrapsOn(below)
	}
	hasVerb, hasAddress, hasDate := wroteVerb.MatchString(text), address.MatchString(text), date.MatchString(text)
	hasClock := clock.MatchString(text)
	hasTime, hasFullTime := hasDate || hasClock, hasDate && hasClock
	hasMailbox := hasAddress && strings.Contains(text, "<")
	wordCount := len(strings.Fields(text))
	datedSentence := wordCount > 5 && fullDate.MatchString(text)
	switch {
	case hasVerb && hasAddress, hasVerb && hasTime, hasAddress && hasTime:
		return stamped, true
	case !colon:
		return named, false
	case !english.MatchString(text) && (hasFullTime || hasMailbox || datedSentence):
		return stamped, true
	case startsQuoted(below):
		shortClause := hasVerb && wordCount <= 8 && !sentenceBreak.MatchString(text)
		return named, shortClause || hasAddress || hasFullTime
	}
	return named, nameWrote.MatchString(text)
}

// wrapsOn reports whether the next line is the short tail of an attribution.
func wrapsOn(below []string) bool {
	if len(below) == 0 {
		return false
	}
	tail := strings.TrimSpace(below[0])
	return strings.HasSuffix(tail, ":") && !date.MatchString(tail) && (!isQuoted(tail) || len(tail) < 12)
}

var (
	address  = regexp.MustCompile(`[\pL\d][@＠][\pL\d][\pL\d.-]*\.\pL|<\S+ at \S+\.\pL+>`)
	clock    = regexp.MustCompile(`\d[:：h][0-5]\d(?:\D|$)|\s\d\d?\.[0-5]\d(?:[\s,]|$)`)
	date     = regexp.MustCompile(`\d{1,4}[-/.] ?\d\d?[-/.] ?\d{1,4}|(?:^|\D)(?:19|20|25)\d\d(?:\D|$)|\pL{3}-\d\d-\d\d`)
	fullDate = regexp.MustCompile(`\d\.? \pL+\.?,? 20\d\d|\d[/.]\d\d?[/.]20\d\d`)
	// bareStamp is Gmail's attribution without a verb: a date, then a sender.
	bareStamp = regexp.MustCompile(`^\d{4}[-/]\d\d?[-/]\d\d?,? (?:\d\d?:\d\d GMT[+-][\d:]+ \pL[^.<]*$|.*<[^<>]+@[^<>]+>$)`)

	// usualAttribution is accepted even if a name such as "Charles I" matches firstPerson.
	usualAttribution = regexp.MustCompile(`^On [^.!?]*\d\d?:\d\d.* wrote:$`)

	// firstPerson marks a line as the author's own sentence.
	firstPerson   = regexp.MustCompile(`^i |(?:^|[\s(])I(?:['’]\pL| \p{Ll})`)
	sentenceBreak = regexp.MustCompile(`\p{Ll}{3}[.!?] `)
	// english finds a heading such as "Balances as of 2027-01-06 14:02:". An
	// English attribution would have been known by its verb.
	english = regexp.MustCompile(`(?i)\b(?:the|as|of|at|for|until|since|from|by|and|is|are|my|with|to|utc)\b`)

	wroteVerb = regexp.MustCompile(`(?i)(?:^|\PL)(?:` + spacedVerbs + `)(?:\PL|$)|` + unspacedVerbs)
	nameWrote = regexp.MustCompile(`(?i)^(?:on [^.!?]{3,80} wrote|(?:\S+ ){1,4}(?:` + spacedVerbs + `)|(?:quoting|quoth|zitat von)(?: \S+){1,4}|.{1,40}(?:` + unspacedVerbs + `)) ?[:：]$`)
)
