package verify

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// A line is one within a post's frame, with its words one space apart. No blank one is kept.
type line struct {
	text     string
	marked   bool // it opens with "#"
	opens    bool // a paragraph
	indented bool
	in       *postCopy
}

// A page is all that a post's frame encloses, as the players read it.
type page []line

// page returns nothing unless the post is whole, and it is plain where the bot's words begin.
func (p post) page() (all page, readable bool) {
	for _, part := range p {
		if !part.framed {
			return nil, false
		}
		all = append(all, part.content...)
	}
	return lo.Ternary(p.whole(), all, nil), p.whole()
}

func (p page) String() string {
	return strings.Join(lo.Map(p, func(l line, _ int) string { return l.text }), " ")
}

// longestSentence is in lines. A hundred coins take ten.
const longestSentence = 60

// prose returns the lines up to the next entry.
func (p page) prose() page {
	if next := slices.IndexFunc(p, func(l line) bool { return l.marked }); next >= 0 {
		return p[:next]
	}
	return p
}

// cut reports whether the first lines are that sentence, and returns the rest.
func (p page) cut(sentence string) (rest page, found bool) {
	for n := 1; n <= min(len(p), longestSentence); n++ {
		text := p[:n].String()
		if notice.Alike(text, sentence) {
			return p[n:], true
		} else if len(notice.ASCIIGist(text)) > len(sentence) {
			break
		}
	}
	return p, false
}

// says reports whether some lines are that sentence.
func (p page) says(sentence string) bool {
	for i := range p {
		if _, found := p[i:].cut(sentence); found {
			return true
		}
	}
	return false
}

// match finds a pattern in the fewest first lines, which may be up to three: room for
// any sentence with two names in it.
func (p page) match(pattern *regexp.Regexp) (groups []string, rest page) {
	for n := 1; n <= min(len(p), 3); n++ {
		if groups = pattern.FindStringSubmatch(p[:n].String()); groups != nil {
			return groups, p[n:]
		}
	}
	return nil, p
}

// mentions reports whether text holds those words anywhere.
func mentions(text, words string) bool {
	fold := folder(text + words)
	return strings.Contains(fold(text), fold(words))
}

// folder returns how a text must be reduced before it is compared with names from elsewhere.
func folder(text string) func(string) string {
	return lo.Ternary(notice.Garbled(text), notice.ASCIIGist, notice.Gist)
}

// wording returns enough of a copy's prose to tell it from an altered one. It leaves out
// what archives alter, which is addresses, links and all but letters and digits.
func (c *postCopy) wording() string {
	var kept []string
	for _, l := range c.lead {
		if strings.Contains(l, " has defeated ") || strings.Contains(l, " has won ") {
			kept = append(kept, l)
		}
	}
	for _, l := range c.content {
		if !l.marked && !rewritten.MatchString(l.text) {
			kept = append(kept, l.text)
		}
	}
	return words.Letters(notice.ASCIIGist(strings.Join(kept, " ")))
}

var rewritten = regexp.MustCompile(`@|\bat\b|://|\[email`)
