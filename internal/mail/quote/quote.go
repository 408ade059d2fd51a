// Package quote separates what the author of a plain-text mail wrote from
// what e quoted, forwarded or pasted, and from signatures and list footers.
//
// Where a line could be either, it is taken as quoted: a missed action can be
// sent again, but nobody can take back one that e never meant.
package quote

import "strings"

// A Quote is text that the author quoted or forwarded.
type Quote struct {
	Attribution string // the line or header block that introduces it, or ""
	Text        string // without quote marks, deeper quotes or signature
}

// Split returns a body's new text, with a blank line wherever something was cut
// out, and its first-level quotes. It takes time in proportion to the body.
func Split(body string) (text string, quotes []Quote) {
	s := scan(splitRunIns(unarmor(strings.Split(body, "\n"))))
	attribution := ""
	for _, p := range s.passages {
		if p.attribution == "" {
			p = p.withInnerAttribution()
		}
		if p.attribution != "" { // later pieces of an inline reply have none of their own
			attribution = p.attribution
		}
		quotes = append(quotes, Quote{attribution, WithoutPlaceholders(scan(unarmor(p.lines)).text())})
	}
	return s.text(), quotes
}

// placeholder marks where a quote was cut out below the author's own colon. Without
// it, the colon would seem to introduce the sentence that follows the quote.
const placeholder = ">"

// WithoutPlaceholders returns text from Split with only the author's own lines.
func WithoutPlaceholders(text string) string {
	return strings.TrimSuffix(strings.ReplaceAll(text+"\n", "\n\n"+placeholder+"\n", "\n"), "\n")
}

// A passage is a run of quoted lines, with one level of marks removed.
type passage struct {
	attribution string
	lines       []string
}

// withInnerAttribution finds an introduction that lies inside the quote marks,
// where Apple Mail and Hotmail put it.
func (p passage) withInnerAttribution() passage {
	lines := p.lines[skipBlank(p.lines, 0):]
	if len(lines) == 0 {
		return p
	}
	intro := introAt(lines)
	if intro.length == 0 || intro.kind != headed && startsQuoted(lines[intro.length:]) {
		return p
	}
	return passage{tidy(lines[:intro.length]), lines[intro.length:]}
}

type scanner struct {
	newLines    []string
	passages    []passage
	hasNewText  bool // some new text has been seen
	inSignature bool
	afterBlank  bool
	bareDashes  bool // the signature began with "--", which may be only a rule
	// unendedForward keeps the rest of the mail from being searched for an end twice.
	unendedForward bool
	table          pastedTable
}

func scan(lines []string) *scanner {
	s := &scanner{}
	for len(lines) > 0 {
		n := s.step(lines)
		s.afterBlank = isBlank(lines[n-1])
		lines = lines[n:]
	}
	return s
}

// step reads what begins at the first line, and returns how many lines it took.
func (s *scanner) step(lines []string) int {
	line := lines[0]
	if isBlank(line) {
		return s.cut(1)
	}
	if isQuoted(line) && !groupWise.MatchString(line) && !s.table.hasRow(line) {
		return s.quote("", markedRun(lines, quoteMark))
	}
	if intro := introAt(lines); intro.length > 0 {
		s.inSignature = false // a top-poster's signature stands above the quote
		return intro.length + s.quote(tidy(lines[:intro.length]), s.introduced(intro, lines))
	}
	if n := footerAt(lines); n > 0 {
		return s.cut(n)
	}
	if isSignatureMark(line) {
		s.inSignature, s.bareDashes = true, !strings.HasSuffix(line, " ")
	} else if s.inSignature && s.bareDashes && s.afterBlank && postscript.MatchString(line) {
		s.inSignature = false
	}
	if s.inSignature || isDeviceSignature(line) {
		return s.cut(1)
	}
	s.table.see(line)
	s.newLines, s.hasNewText = append(s.newLines, line), true
	return 1
}

// cut leaves one blank line in the new text for n lines of the mail, and returns n.
func (s *scanner) cut(n int) int {
	if last := len(s.newLines) - 1; last >= 0 && s.newLines[last] != "" {
		s.newLines = append(s.newLines, "")
	}
	return n
}

func (s *scanner) quote(attribution string, r run) int {
	s.passages = append(s.passages, passage{attribution, r.lines})
	s.cut(0)
	belowColon := len(s.newLines) > 1 && strings.HasSuffix(strings.TrimSpace(s.newLines[len(s.newLines)-2]), ":")
	if belowColon && attribution == "" {
		s.newLines = append(s.newLines, placeholder)
	}
	return s.cut(r.length)
}

// introduced returns the quotation that follows an introduction. Unless marks
// or indentation show where it ends, it is all the rest of the mail.
func (s *scanner) introduced(intro intro, lines []string) run {
	rest := lines[intro.length:]
	if intro.forward && !s.unendedForward {
		if end := endOfForward(rest); end >= 0 {
			return run{rest[:end], end + 1}
		}
		s.unendedForward = true
	}
	first := skipBlank(rest, 0)
	// Under a header block, quote marks belong to the original's own quotes.
	if first == len(rest) || intro.kind == headed {
		return run{rest, len(rest)}
	}
	var r run
	switch {
	case isQuoted(rest[first]):
		r = markedRun(rest[first:], quoteMark)
	case ambiguousMark.MatchString(rest[first]):
		r = markedRun(rest[first:], ambiguousMark)
	case intro.kind == named && strings.ContainsAny(firstRune(rest[first]), `"“«„`):
		r = enclosedRun(rest[first:])
	case !s.hasNewText || intro.kind == named:
		r = indentedRun(rest[first:], indentOf(lines[0]))
	}
	if r.length == 0 {
		return run{rest, len(rest)}
	}
	r.length += first
	return r
}

func (s *scanner) text() string { return tidy(dropWarnings(dropNotices(s.newLines))) }

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// skipBlank returns the index of the first line from i on that is not blank.
func skipBlank(lines []string, i int) int {
	for i < len(lines) && isBlank(lines[i]) {
		i++
	}
	return i
}

// paragraphEnd returns the index of the first blank line from i on.
func paragraphEnd(lines []string, i int) int {
	for i < len(lines) && !isBlank(lines[i]) {
		i++
	}
	return i
}

// tidy joins lines, without trailing spaces or runs of blank lines.
func tidy(lines []string) string {
	var text strings.Builder
	gap := ""
	for _, line := range lines {
		if line = strings.TrimRight(line, " \t"); line != "" {
			text.WriteString(gap)
			text.WriteString(line)
			gap = "\n"
		} else if gap != "" {
			gap = "\n\n"
		}
	}
	return text.String()
}
