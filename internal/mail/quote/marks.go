package quote

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// quoteMark is a prefix that means a quote wherever it stands: ">", a bar, or
	// the writer's name as Emacs puts it ("Bob> ").
	quoteMark = regexp.MustCompile(`^[ \t]*(?:[>＞›|│┃▎] ?|» |\pL[\pL\d_.]{0,19}>+ ?)`)
	// ambiguousMark means a quote only under an attribution.
	ambiguousMark = regexp.MustCompile(`^[ \t]*[:#%!\]}~+](?: |$)`)
)

func isQuoted(line string) bool {
	return containsAny(line, ">|＞›│┃▎»") && quoteMark.MatchString(line)
}

// containsAny is several times faster than strings.ContainsAny when chars is not ASCII.
func containsAny(line, chars string) bool {
	return strings.ContainsFunc(chars, func(r rune) bool { return strings.ContainsRune(line, r) })
}

func startsQuoted(lines []string) bool {
	first := skipBlank(lines, 0)
	return first < len(lines) && isQuoted(lines[first])
}

// A run is some quoted lines, unmarked, and how many lines of the mail they took.
type run struct {
	lines  []string
	length int
}

// markedRun reads lines for as long as they carry a mark.
func markedRun(lines []string, mark *regexp.Regexp) run {
	var quoted []string
	for i, line := range lines {
		if at := mark.FindStringIndex(line); at != nil {
			line = line[at[1]:]
		} else if i == 0 || !mark.MatchString(lines[i-1]) || !overflows(lines[i-1], lines[i:]) {
			break
		} else if isQuoted(quoted[i-1]) {
			line = "> " + line
		}
		quoted = append(quoted, line)
	}
	return run{quoted, len(quoted)}
}

// Clients wrap their lines somewhere between these widths.
const narrowestWrap, widestWrap = 70, 80

// overflows reports whether the first of some lines is the end of the quoted
// line above it, which a client wrapped without marking the remainder.
func overflows(above string, lines []string) bool {
	word, _, _ := strings.Cut(lines[0], " ")
	above = strings.TrimRight(above, " ")
	width := utf8.RuneCountInString(above)
	wasFull := width <= widestWrap && width+1+utf8.RuneCountInString(word) > narrowestWrap
	endsClause := strings.TrimRight(above, `.!?:)"-_=`) != above
	if word == "" || !wasFull || endsClause {
		return false
	}
	first, _ := utf8.DecodeRuneInString(word)
	midSentence := unicode.IsLower(first) && word != "i"
	quoteGoesOn := len(lines) > 1 && isQuoted(lines[1])
	return midSentence || quoteGoesOn
}

func indentOf(line string) int {
	margin := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	return len(margin) + 3*strings.Count(margin, "\t")
}

// indentedRun reads whole paragraphs that are set in from a margin, as Outlook
// for Mac quotes. It is empty if the indentation stops within a paragraph.
func indentedRun(lines []string, margin int) run {
	var quoted []string
	for i, line := range lines {
		if !isBlank(line) && indentOf(line) < margin+2 {
			if i == 0 || !isBlank(lines[i-1]) {
				return run{}
			}
			break
		}
		quoted = append(quoted, strings.TrimLeft(line, " \t"))
	}
	return run{quoted, len(quoted)}
}

func firstRune(line string) string {
	r, _ := utf8.DecodeRuneInString(strings.TrimSpace(line))
	return string(r)
}

var closingQuote = regexp.MustCompile(`["”»“][.,]?\s*$`)

// enclosedRun reads text in quotation marks, up to the paragraph that closes them.
func enclosedRun(lines []string) run {
	for i, line := range lines {
		if (i+1 == len(lines) || isBlank(lines[i+1])) && closingQuote.MatchString(line) {
			return run{lines[:i+1], i + 1}
		}
	}
	return run{}
}

// unarmor removes inline PGP's framing and signature, and undoes its escaping
// of lines that begin with a dash.
func unarmor(lines []string) []string {
	plain := make([]string, 0, len(lines))
	signed := false
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		switch armor := strings.TrimSpace(line); {
		case armor == "-----BEGIN PGP SIGNED MESSAGE-----":
			for i+1 < len(lines) && armorHeader.MatchString(lines[i+1]) {
				i++
			}
			line, signed = "", true
		case strings.HasPrefix(armor, "-----BEGIN PGP "):
			for i < len(lines) && !strings.Contains(lines[i], "-----END PGP ") {
				i++
			}
			line, signed = "", false
		case signed:
			line = strings.TrimPrefix(line, "- ")
		}
		plain = append(plain, line)
	}
	return plain
}

var armorHeader = regexp.MustCompile(`^(Hash|Charset|Comment|NotDashEscaped): `)
