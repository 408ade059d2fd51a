package verify

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/mail/parse/htmltext"
	"croupier/internal/words"
)

// A postCopy is one copy of a post, or of one part of a split post.
type postCopy struct {
	dice.Footer
	origin
	damage  error    // why the footer could not be read whole
	lines   []string // those that open with "#", their words one space apart
	signed  string   // the closing words, which name the bot
	line    int      // where the footer starts in the text
	where   string   // if the origin's name is not enough
	fromBot bool     // it came in a mail from the bot's address
}

func (c *postCopy) cutShort() bool { return errors.Is(c.damage, dice.ErrCutShort) }

func (c *postCopy) place() string { return cmp.Or(c.where, c.name) }

func (c *postCopy) finding(format string, args ...any) Finding {
	return Finding{Post: c.Post, Where: c.place(), Subject: c.subject, Text: fmt.Sprintf(format, args...)}
}

// closingWords follow the frame of every notice.
const closingWords = "Croupier sent this"

// findPosts returns the posts in a text. Lines quoted with ">" are no part of any.
func findPosts(text string) []*postCopy {
	if !strings.Contains(text, dice.Scheme) {
		return nil
	}
	if found := findInPlainText(text); len(found) > 0 {
		return found
	}
	if !markup.MatchString(text) {
		return nil
	}
	page, _ := htmltext.Render(text) // of a page past its limits, we read what there is
	return findInPlainText(page.Text)
}

var markup = regexp.MustCompile(`(?i)<(br|p|div|pre)\b`)

func findInPlainText(text string) []*postCopy {
	raw := strings.Split(text, "\n")
	lines := lo.Map(raw, func(line string, _ int) string { return tidy(line) })
	var found []*postCopy
	start := 0
	for i, line := range lines {
		if !strings.HasPrefix(line, "# "+dice.Scheme) {
			continue
		}
		footer, err := dice.ReadFooter(lines[i:])
		if errors.Is(err, dice.ErrNoFooter) {
			continue
		}
		c := &postCopy{Footer: footer, damage: err, line: i + 1}
		from, to := content(lines[start:i], footer.Used != nil)
		for n := start + from; n < start+to; n++ {
			if isMarked(lines[n]) && escapedAlike(raw[n], raw[i]) {
				c.lines = append(c.lines, lines[n])
			}
		}
		c.signed = strings.Join(lines[max(start, i-6):i], " ")
		found, start = append(found, c), i+1
	}
	return found
}

// isMarked reports whether a line opens with "#" and is not left over from an earlier footer.
func isMarked(line string) bool {
	return strings.HasPrefix(line, "# ") && !strings.HasPrefix(line, "# used") && !strings.HasPrefix(line, "# next")
}

var (
	entity     = regexp.MustCompile(`&#?\w{2,8};`)
	closingTag = regexp.MustCompile(`(?i)(</(pre|code|tt|div|body|html)>)+$`)
)

// tidy undoes what lists and archives do to a line.
func tidy(line string) string {
	if strings.Contains(line, "&") {
		line = entity.ReplaceAllStringFunc(line, html.UnescapeString)
	}
	if line = words.Plain(line); strings.HasSuffix(line, ">") {
		line = closingTag.ReplaceAllString(line, "")
	}
	return line
}

// escapedAlike keeps a player's words that a post repeats, such as "&#35; [roll]",
// from becoming an entry. An archive that escaped the "#" would escape the footer's too.
func escapedAlike(line, footer string) bool {
	return !strings.HasPrefix(strings.TrimSpace(line), "&") || strings.HasPrefix(strings.TrimSpace(footer), "&")
}

// content finds what the frame encloses, among the lines that lead up to a footer.
// What stands above the frame may be anybody's.
func content(lines []string, draws bool) (from, to int) {
	to = lo.LastIndexOf(lines, notice.Frame)
	if to < 0 && draws {
		return 0, len(lines) // an archive has turned the frame into a rule
	}
	next := slices.IndexFunc(lines[to+1:], func(line string) bool { return line != "" })
	if to < 0 || next < 0 || !strings.HasPrefix(lines[to+1+next], closingWords) {
		return 0, 0
	}
	return lo.LastIndexOf(lines[:to], notice.Frame) + 1, to
}
