package verify

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// A history is what the officers' reports repeat of earlier posts, and what those posts showed.
type history struct {
	reports []page
	facts   []fact
	battles []finishedBattle
	unsure  bool // some post's results could not all be read
}

// A fact is a roll, a result or a payment that has been checked, as a report would word it.
type fact struct{ player, rest string }

type finishedBattle struct {
	number   int
	chapters []chapter
}

func (h history) clone() history {
	return history{slices.Clip(h.reports), slices.Clip(h.facts), slices.Clip(h.battles), h.unsure}
}

func (h *history) note(player, format string, args ...any) {
	h.facts = append(h.facts, fact{player, fmt.Sprintf(format, args...)})
}

const (
	historyHeading = "== History since the last report"
	remarks        = `(?: By: .*| Reason: .*)?$`
)

var (
	stamp    = regexp.MustCompile(`^\d{4}-\d\d-\d\d \d\d:\d\d `)
	repeated = regexp.MustCompile(`^(.+?) ((?:rolled \S+(?: to subtract)? in Duel \d+|made a free roll of \S+): [-+=()\d ]+(?:in all)?|` +
		`won Duel \d+ with the [a-z ,]+|did not roll in time, and forfeited Duel \d+ to .+?)\.` + remarks)
	repeatedAward   = regexp.MustCompile(`^An officer (awarded Duel \d+) to (.+?)` + remarks)
	repeatedPayment = regexp.MustCompile(`^(.+)'s Amplitude went from (-?\d+) to (-?\d+): ((?:won|lost) Duel \d+) \(Change \d+\)\.` + remarks)
	repeatedBattle  = regexp.MustCompile(`^Battle (\d{1,9}): (.+?)` + remarks)
	abridged        = regexp.MustCompile(`\(\d+ more lines are in the Battle's log\.\)`)
	tellsOfChance   = regexp.MustCompile(` (flips|rolls|go(es)? from) |Chance picks |Revealed from | wins the Battle`)
	entryMark       = regexp.MustCompile(`^# (\[\S+\]|\.\.\.) `)
)

// An item is one event of a report's history.
type item struct {
	text string
	in   *postCopy
}

// items returns a report's history, oldest first. It leaves out any that may be the middle of
// another, since some repeat a player's words.
func items(report page) (all []item) {
	indents := slices.ContainsFunc(report, func(l line) bool { return l.indented })
	end := len(report)
	for i, l := range slices.Backward(report) {
		if at := stamp.FindStringIndex(l.text); at != nil && !l.indented {
			text := report[i:end]
			if indents {
				text = text[:1+len(lo.TakeWhile(text[1:], func(l line) bool { return l.indented }))]
			}
			if end = i; indents || i == 0 || !isFull(report[i-1], l) {
				all = append(all, item{text.String()[at[1]:], l.in})
			}
		}
	}
	return all
}

// checkReports compares the history in each report with the posts that it repeats. That takes all of them.
func (c *checker) checkReports() {
	if c.gaps > 0 || c.history.unsure || len(c.Wrong) > 0 {
		return
	}
	players := lo.Keyify(lo.Map(c.history.facts, func(f fact, _ int) string { return notice.Gist(f.player) }))
	facts := lo.GroupBy(c.history.facts, func(f fact) string { return notice.ASCIIGist(f.player + f.rest) })
	narratives := map[int]string{}
	for _, b := range c.history.battles {
		narratives[b.number] = narrativeOf(b.chapters)
	}
	for _, report := range c.history.reports {
		read := map[int]int{} // how much of each narrative the report has repeated
		for _, it := range items(report) {
			var sound bool
			if shown := repeatedBattle.FindStringSubmatch(it.text); shown != nil && narratives[integer(shown[1])] != "" {
				number := integer(shown[1])
				found, length := repeats(narratives[number][read[number]:], shown[2])
				sound, read[number] = found || !tellsOfChance.MatchString(it.text), read[number]+length
			} else if f, found := factIn(it.text); found && lo.HasKey(players, notice.Gist(f.player)) {
				sound = slices.ContainsFunc(facts[notice.ASCIIGist(f.player+f.rest)], func(known fact) bool { return notice.Alike(known.player, f.player) })
			} else {
				continue
			}
			if !sound {
				c.wrong(it.in, "Its history says what the posts before it do not: %s", notice.Excerpt(it.text, 300))
				break
			}
			c.Checked.Repeated++
		}
	}
}

func factIn(text string) (fact, bool) {
	if shown := repeated.FindStringSubmatch(text); shown != nil {
		return fact{shown[1], shown[2]}, true
	} else if shown := repeatedAward.FindStringSubmatch(text); shown != nil {
		return fact{shown[2], shown[1]}, true
	} else if shown := repeatedPayment.FindStringSubmatch(text); shown != nil {
		return fact{shown[1], fmt.Sprintf("%s %+d", shown[4], integer(shown[3])-integer(shown[2]))}, true
	}
	return fact{}, false
}

// letters leaves out punctuation too, since a report gives a play without its quotes.
func letters(text string) string { return words.Letters(notice.ASCIIGist(text)) }

func narrativeOf(chapters []chapter) string {
	var text strings.Builder
	for _, ch := range chapters {
		for _, l := range ch.text {
			text.WriteString(letters(entryMark.ReplaceAllString(l.text, "")))
		}
	}
	return text.String()
}

// repeats reports whether a narrative holds an item's sentences, and how far into it they end.
func repeats(narrative, sentences string) (found bool, length int) {
	for _, piece := range abridged.Split(sentences, -1) {
		at := strings.Index(narrative[length:], letters(piece))
		if at < 0 {
			return false, 0
		}
		length += at + len(letters(piece))
	}
	return true, length
}
