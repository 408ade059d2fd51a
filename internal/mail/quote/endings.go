package quote

import (
	"regexp"
	"slices"
	"strings"
)

func isSignatureMark(line string) bool { return strings.TrimSpace(line) == "--" }

var postscript = regexp.MustCompile(`(?i)^\s*(?:p\.? ?)+s\b`)

var (
	deviceOpening = regexp.MustCompile(`(?i)^[(<\s]*(?:sent (?:from|via|with|by|using)|get \[?outlook|from my|envoyé (?:de|depuis|avec)|` +
		`von meinem|gesendet (?:von|mit)|diese nachricht wurde von|enviado (?:desde|do|de)|inviato d|verzonden (?:met|vanaf)|` +
		`verstuurd vanaf|sendt fra|skickat från|wysłane z|отправлено (?:с|из)|從我的|发自我的|iphoneから)`)
	deviceName = regexp.MustCompile(`(?i)phone|ipad|ipod|android|mobil|cell|tablet|blackberry|galaxy|samsung|pixel|outlook|mail|windows|sparrow`)
	ownClause  = regexp.MustCompile(`\bI\b|\bi `)
)

const maxDeviceLine = 120 // bytes

// isDeviceSignature finds "Sent from my phone". Only that line is cut, since
// people type below it.
func isDeviceSignature(line string) bool {
	return len(line) < maxDeviceLine && deviceOpening.MatchString(line) && deviceName.MatchString(line) && !ownClause.MatchString(line)
}

// The lines that list software puts above its footer.
var (
	mailmanRule  = strings.Repeat("_", 47)
	groupsIORule = "-=-=-=-=-=-=-=-=-=-=-=-"
	groupsIOMark = "_._,_._,_"
)

const maxFooterLines = 20

var (
	footerWords = regexp.MustCompile(`(?im)mailing list(?: --|\s*$)|to unsubscribe|unsubscribe:|/listinfo/|/mailman3/|/sympa/|` +
		`you receive[d]? (?:this|all) messages?|groups\.io links|view/reply online|list archives?:`)
	footerOpening = regexp.MustCompile(`^(?:You received this message because you are subscribed|To unsubscribe(?: from this|,| send))`)
)

// IsFooter reports whether some text reads like a list's footer and nothing else.
func IsFooter(text string) bool {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return isSignatureMark(lines[0]) || footerAt(lines) > 0 || len(lines) < 6 && footerWords.MatchString(lines[0])
}

// footerAt returns the length of the list footer that begins at the first line,
// or 0. A footer need not end the mail: a player may paste one and write on.
func footerAt(lines []string) int {
	first := strings.TrimSpace(lines[0])
	near := lines[:min(len(lines), maxFooterLines)]
	switch {
	case first == groupsIOMark:
		return len(lines)
	case strings.HasPrefix(first, "-=-=-="):
		if first != groupsIORule && !hasFooterWords(near[:min(len(near), 4)]) {
			return 0
		}
		for end := len(near) - 1; end > 0; end-- {
			if strings.TrimSpace(near[end]) == first {
				return end + 1
			}
		}
		return len(lines)
	case footerOpening.MatchString(first):
		return paragraphEnd(lines, 0)
	case len(first) < 10 || strings.Trim(first, "_-") != "" || first == noticeFrame:
		return 0
	}
	// A player's own rule may be followed by eir own words, and then the list's rule.
	if start := skipBlank(near, 1); start < len(near) && hasFooterWords(near[start:start+1]) && !firstPerson.MatchString(near[start]) {
		return paragraphEnd(lines, start)
	}
	if first == mailmanRule { // the list's owner has reworded the footer
		return len(lines)
	}
	return 0
}

func hasFooterWords(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return len(line) < maxIntroLine && footerWords.MatchString(line) })
}
