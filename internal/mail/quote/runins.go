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
	return splitDevices(lines)
}

// gluedDevice finds a signature that follows the author's last word with no space.
var gluedDevice = regexp.MustCompile(`[^\s"“'(>](Sent (?:from|via) |Get Outlook |Von meinem|Envoyé depuis |Enviado d|Inviato da|Verzonden vanaf )`)

// splitDevices gives "Sent from my Galaxy" a line of its own.
func splitDevices(joined []string) []string {
	lines := joined[:0:0]
	for _, line := range joined {
		if tail := max(len(line)-maxDeviceLine, 0); hasGluedCapital(line[tail:]) && !isQuoted(line) {
			if at := gluedDevice.FindStringSubmatchIndex(line[tail:]); at != nil && isDeviceSignature(line[tail+at[2]:]) {
				lines, line = append(lines, line[:tail+at[2]]), line[tail+at[2]:]
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// hasGluedCapital is a quick test that spares most lines the pattern.
func hasGluedCapital(text string) bool {
	for i := 1; i < len(text); i++ {
		if 'A' <= text[i] && text[i] <= 'Z' && text[i-1] != ' ' {
			return true
		}
	}
	return false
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
