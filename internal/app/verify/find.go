package verify

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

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
	delivery
	damage  error    // why the footer could not be read whole
	lines   []string // those that open with "#", their words one space apart
	content page     // all that the frame encloses
	lead    []string // the last lines above the frame
	framed  bool     // its frame is intact, or it never had one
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

func (c *postCopy) leadPage() page {
	return lo.Map(c.lead, func(text string, _ int) line { return line{text: text} })
}

// closingWords follow the frame of every notice.
const (
	closingWords = "Croupier sent this"
	helpSentence = `"I request help."`
)

// findPosts returns the posts in a text. Lines quoted with ">" are no part of any.
func findPosts(text string) []*postCopy {
	if !strings.Contains(text, dice.Schemes) {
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

// longestLead is in lines.
const longestLead = 40

func findInPlainText(text string) []*postCopy {
	raw := strings.Split(text, "\n")
	// Where the bot's closing words are intact, an escaped "#" is a player's doing and not an archive's.
	intact := strings.Contains(text, helpSentence)
	var found []*postCopy
	start := 0
	for i, source := range raw {
		if !strings.Contains(source, dice.Schemes) || !strings.HasPrefix(tidy(source, true), dice.FooterMark) {
			continue
		}
		if intact && strings.HasPrefix(strings.TrimSpace(source), "&") {
			continue
		}
		escaped := escapes.MatchString(strings.Join(raw[max(start, i-3):i+1], " "))
		lines := lo.Map(raw[start:min(len(raw), i+dice.FooterLines)], func(line string, _ int) string { return tidy(line, escaped) })
		footer, err := dice.ReadFooter(lines[i-start:])
		if errors.Is(err, dice.ErrNoFooter) {
			continue
		}
		c := &postCopy{Footer: footer, damage: err, line: i + 1}
		c.read(raw[start:i], lines[:i-start], escaped)
		found, start = append(found, c), i+1
	}
	return found
}

// read takes in the lines that lead up to the footer, both as they came and tidied.
func (c *postCopy) read(raw, lines []string, escaped bool) {
	c.signed = strings.Join(lines[max(0, len(lines)-6):], " ")
	from, to := content(lines, c.Used != nil || c.Round != nil)
	if from > 0 {
		c.lead = lo.Subset(lo.Compact(lines[:from-1]), -longestLead, longestLead)
	}
	bare := to == 0 && strings.Contains(c.signed, closingWords) && !slices.ContainsFunc(lines, boardHeading.MatchString)
	c.framed = from > 0 || bare
	for n := from; n < to; n++ {
		if lines[n] == "" {
			continue
		}
		l := line{text: lines[n], marked: isMarked(lines[n]), opens: n == from || lines[n-1] == "", in: c}
		if l.marked {
			c.lines = append(c.lines, l.text)
		}
		if c.framed {
			l.indented = indent(raw[n], escaped) > indent(raw[to], escaped)
			c.content = append(c.content, l)
		}
	}
}

// isMarked reports whether a line opens with "#" and is not left over from an earlier footer.
func isMarked(line string) bool {
	return strings.HasPrefix(line, "# ") && !dice.InFooter(line)
}

var (
	// escapes show, in the closing words or the footer, that an archive has escaped the whole post.
	escapes = regexp.MustCompile(`&(quot|nbsp|#0*(34|35|160)|#x0*(22|23|[aA]0));`)
	tags    = regexp.MustCompile(`(?i)(</(pre|code|tt|div|body|html)>)+$|^\s*(<(html|body|div|pre|code|tt)\b[^>]*>)+|<a\s[^>]*>|</a>`)
)

// tidy undoes what lists and archives do to a line. It unescapes only a post that was
// escaped, since a name may be "R&amp;D".
func tidy(line string, escaped bool) string {
	if strings.Contains(line, "<") {
		line = tags.ReplaceAllString(strings.TrimSpace(line), "")
	}
	if escaped {
		line = notice.Unescape(line)
	}
	if line = words.Plain(line); strings.HasPrefix(line, ">From ") { // as an mbox has it
		return line[1:]
	}
	return line
}

func indent(line string, escaped bool) int {
	if escaped {
		line = notice.Unescape(line)
	}
	return strings.IndexFunc(line, func(r rune) bool { return !unicode.IsSpace(r) })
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
