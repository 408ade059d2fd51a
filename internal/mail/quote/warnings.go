package quote

import (
	"regexp"
	"slices"
	"strings"
)

// A mail gateway's warning opens by naming the sender as an outsider, and may go on
// to advise about links. Left in, its advice would seem to introduce what follows.
var (
	warningOpening = regexp.MustCompile(`(?i)^\W*(?:(?:caution|warning|attention|notice|alert|security (?:warning|notice)|external)\W+)*(?:` +
		`(?:external|outside|unknown|unverified) (?:e-?mail|mail|sender|message)\b(?:[^\pL ]| [^\pL]|$)|` +
		`this (?:e-?mail|message|mail) (?:originate[ds]|came|comes|is|was sent|was received|has been sent) from (?:an? |someone )?(?:outside|external)|` +
		`(?:you|some people who received this message) don.t often get e-?mail from|external\W*$)`)
	warningAdvice = regexp.MustCompile(`(?i)\b(?:links?|attachments?|phishing|sender|caution|content is safe|why this is important|suspicious)\b`)
)

const maxWarningLines = 6

// dropWarnings removes the warnings that gateways put above or below a mail.
func dropWarnings(lines []string) []string {
	first := skipBlank(lines, 0)
	if n := warningAt(lines[first:]); n > 0 {
		lines = lines[first+n:]
	}
	last := len(lines)
	for last > 0 && isBlank(lines[last-1]) {
		last--
	}
	for start := last - 1; start > max(last-maxWarningLines, 0); start-- {
		if isBlank(lines[start-1]) {
			if start+warningAt(lines[start:]) == last {
				return lines[:start]
			}
			break
		}
	}
	return lines
}

// warningAt returns the length of the warning that begins at the first line, or 0.
// It ends with its paragraph, or before a line in the author's own voice.
func warningAt(lines []string) int {
	if len(lines) == 0 || len(lines[0]) > maxIntroLine || !mayWarn(lines[0]) || !warningOpening.MatchString(lines[0]) {
		return 0
	}
	lines = lines[:min(len(lines), maxWarningLines)]
	n := paragraphEnd(lines, 0)
	if own := slices.IndexFunc(lines[:n], firstPerson.MatchString); own >= 0 {
		n = own
	}
	for n > 1 && !warningAdvice.MatchString(strings.Join(lines[max(n-2, 1):n], " ")) && strings.HasSuffix(strings.TrimSpace(lines[n-2]), ".") {
		n--
	}
	// The advice may be a paragraph of its own, below a heading.
	if below := skipBlank(lines, n); n == 1 && below > 1 && !warningAdvice.MatchString(strings.TrimPrefix(lines[0], warningOpening.FindString(lines[0]))) {
		advice := strings.Join(lines[below:paragraphEnd(lines, below)], " ")
		if warningAdvice.MatchString(advice) && !firstPerson.MatchString(advice) {
			return paragraphEnd(lines, below)
		}
	}
	return n
}

// mayWarn is a quick test that spares most lines the pattern.
func mayWarn(line string) bool { return !strings.HasPrefix(line, "I ") }
