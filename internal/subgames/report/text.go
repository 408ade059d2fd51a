package report

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/words"
)

const nothing = "None."

// Print lays the report out for mail.
func (r Report) Print(b *notice.Body) {
	b.Say("%s", r.Title)
	for _, line := range r.Preamble {
		b.Line("%s", line)
	}
	for _, section := range r.Sections {
		b.Say("== %s ==", section.Heading)
		if len(section.Rows) > 0 {
			b.Table(section.Headings, section.Rows)
		}
		for _, item := range section.Items {
			b.Hang("", "    ", item)
		}
		if len(section.Rows)+len(section.Items) == 0 {
			b.Line(nothing)
		} else {
			b.Line("%s", section.Note)
		}
	}
}

// Wiki returns the report in MediaWiki markup.
func (r Report) Wiki() string {
	var b strings.Builder
	fmt.Fprintf(&b, "== %s ==\n%s\n", r.Title, wikiText(strings.Join(r.Preamble, " ")))
	for _, section := range r.Sections {
		fmt.Fprintf(&b, "\n=== %s ===\n", wikiText(section.Heading))
		if len(section.Rows) > 0 {
			fmt.Fprintf(&b, "{| class=\"wikitable sortable\"\n! %s\n", wikiCells(section.Headings, " !! "))
			for _, row := range section.Rows {
				fmt.Fprintf(&b, "|-\n| %s\n", wikiCells(row, " || "))
			}
			b.WriteString("|}\n")
		}
		for _, item := range section.Items {
			fmt.Fprintf(&b, "* %s\n", wikiText(item))
		}
		if len(section.Rows)+len(section.Items) == 0 {
			b.WriteString(nothing + "\n")
		} else if section.Note != "" {
			b.WriteString(wikiText(section.Note) + "\n")
		}
	}
	return b.String()
}

// wikiMarkup is all that MediaWiki would read as markup in the middle of a line.
var wikiMarkup = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "[", "&#91;", "]", "&#93;", "{", "&#123;", "}", "&#125;", "|", "&#124;",
	"''", "&#39;&#39;", "~~", "&#126;&#126;", "__", "&#95;&#95;", "://", "&#58;//", "!!", "&#33;&#33;",
)

func wikiText(text string) string { return wikiMarkup.Replace(words.Plain(text)) }

func wikiCells(cells []string, separator string) string {
	return strings.Join(lo.Map(cells, func(cell string, _ int) string { return wikiText(cell) }), separator)
}
