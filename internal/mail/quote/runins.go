package quote

import (
	"regexp"
	"strings"
)

// Some phones make their plain text from HTML and lose its line breaks, so that
// what introduces a quotation shares a line with the text on either side.
var (
	dashedWords      = regexp.MustCompile(`-{4,} ?[^-]{4,40}-{4,}`)
	dashes           = regexp.MustCompile(`-{33,}`)
	runInAttribution = regexp.MustCompile(`(?:^|[.!?] ?)(On (?:\d|[A-Z][a-z]+,? (?:\d|[A-Z][a-z]+ \d))[^@]{4,120}@[^@:]{3,80} wrote:)(?:$| ?[^"“ ])`)
)

// maxRunIns bounds how often one line is split.
const maxRunIns = 4

// splitRunIns gives each introduction, and each frame of a notice, a line of its own.
func splitRunIns(joined []string) []string {
	lines := make([]string, 0, len(joined))
	for _, line := range joined {
		for range maxRunIns {
			start, end := runIn(line)
			alone := isBlank(line[:start]) && isBlank(line[end:])
			if end == 0 || alone || isQuoted(line) {
				break
			}
			lines, line = append(lines, line[:start], line[start:end]), line[end:]
		}
		lines = append(lines, line)
	}
	return lines
}

// runIn returns where a line holds something that belongs on its own, or zeros.
func runIn(line string) (start, end int) {
	if strings.Contains(line, " wrote:") {
		if at := runInAttribution.FindStringSubmatchIndex(line); at != nil {
			return at[2], at[3]
		}
	}
	if !strings.Contains(line, "----") {
		return 0, 0
	}
	if at := dashedWords.FindStringIndex(line); at != nil && isBanner(line[at[0]:at[1]]) {
		return at[0], at[1]
	}
	if at := dashes.FindStringIndex(line); at != nil && line[at[0]:at[1]] == noticeFrame && isSetApart(line, at[0], at[1]) {
		return at[0], at[1]
	}
	return 0, 0
}

// isSetApart tells a frame among words from the border of a table.
func isSetApart(line string, start, end int) bool {
	return strings.Trim(line[:start]+line[end:], "-+|= ") != ""
}
