package quote

import (
	"regexp"
	"strings"
)

// noticeFrame is the line above and below the content of an automailer's
// notice, whether ours or the wiki's.
var noticeFrame = strings.Repeat("-", 33)

// noticeFooter begins the paragraph that signs a notice.
var noticeFooter = regexp.MustCompile(`(?i)^\s*(?:croupier sent this automatically|this message was sent automatically)`)

// dropNotices removes pasted notices, whose example sentences must not run.
func dropNotices(lines []string) []string {
	var frames []int
	for i, line := range lines {
		if strings.TrimSpace(line) == noticeFrame {
			frames = append(frames, i)
		}
	}
	if len(frames)%2 == 1 {
		frames = unpairedFrames(lines, frames)
	}
	var kept []string
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		if len(frames) > 0 && i == frames[0] {
			line, i, frames = "", frames[1], frames[2:]
		} else if noticeFooter.MatchString(line) {
			limit := len(lines)
			if len(frames) > 0 {
				limit = frames[0]
			}
			line, i = "", noticeFooterEnd(lines[:limit], i)-1
		}
		kept = append(kept, line)
	}
	return kept
}

// unpairedFrames returns the one span to drop when the frame lines do not pair
// up, so that inside cannot be told from outside.
func unpairedFrames(lines []string, frames []int) []int {
	first, last := frames[0], frames[len(frames)-1]
	below := skipBlank(lines, last+1)
	switch {
	case below == len(lines) || !noticeFooter.MatchString(lines[below]):
		return []int{first, len(lines)}
	case first == last: // only the end of a notice was pasted
		return []int{0, last}
	}
	return []int{first, last}
}

// noticeFooterEnd returns where the footer at i ends: with its paragraph, or
// sooner if the player's own sentence follows without a blank line.
func noticeFooterEnd(lines []string, i int) int {
	for i++; i < len(lines) && !isBlank(lines[i]); i++ {
		if strings.HasPrefix(lines[i], "I ") && strings.HasSuffix(strings.TrimSpace(lines[i-1]), ".") {
			break
		}
	}
	return i
}
