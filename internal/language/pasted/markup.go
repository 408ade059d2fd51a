package pasted

import (
	"html"
	"regexp"
	"strings"
	"unicode"
)

var (
	wikiTable = regexp.MustCompile(`(?m)^\s*(?:\{\||\|-[^|+-]*$)`)
	wikiLink  = regexp.MustCompile(`\[\[(?:[^\]|]*\||(?i:user:))?([^\]]*)\]\]`)
	emphasis  = regexp.MustCompile(`'{2,}|\*\*|</?(?i:b|i|strong|em|span|small)\b[^>]*>`)
	// wikiStyle matches the attributes before a cell's content.
	wikiStyle = regexp.MustCompile(`^[^|]*=[^|]*\|`)
	typed     = strings.NewReplacer("\u00a0", " ", "\u200b", "", "\ufeff", "", "\r\n", "\n", "\r", "\n", "│", "|", "┃", "|", "║", "|")
)

// plainLines returns a table's lines without markup, blank lines or rules.
func plainLines(text string) (lines []string) {
	text = emphasis.ReplaceAllString(wikiLink.ReplaceAllString(typed.Replace(text), "$1"), "")
	if wikiTable.MatchString(text) {
		text = wikiRows(text)
	}
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == "-" || strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			lines = append(lines, strings.TrimRight(strings.ReplaceAll(line, "||", doubleBar(line)), " \n"))
		}
	}
	return lines
}

// doubleBar returns what "||" stands for in a line: some wikis use it for every bar.
func doubleBar(line string) string {
	if strings.HasPrefix(strings.TrimSpace(line), "||") && !strings.Contains(strings.ReplaceAll(line, "||", ""), "|") {
		return "|"
	}
	return "||"
}

// wikiRows rewrites a MediaWiki table with each row on one line, between bars.
func wikiRows(text string) string {
	var out, row strings.Builder
	endRow := func() {
		if row.Len() > 0 {
			for cell := range strings.SplitSeq(strings.ReplaceAll(row.String(), "!!", "||")[len("||"):], "||") {
				out.WriteString("| " + html.UnescapeString(wikiStyle.ReplaceAllString(cell, "")) + " ")
			}
			out.WriteString("|\n")
			row.Reset()
		}
	}
	for line := range strings.Lines(text) {
		switch line = strings.TrimSpace(line); {
		case line == "":
		case strings.HasPrefix(line, "{|"), strings.HasPrefix(line, "|-"), strings.HasPrefix(line, "|+"), strings.HasPrefix(line, "|}"):
			endRow()
		case strings.HasPrefix(line, "||"), strings.HasPrefix(line, "!!"): // wrapped before a separator
			row.WriteString(line)
		case line[0] == '|' || line[0] == '!':
			row.WriteString("||" + line[1:])
		case row.Len() > 0:
			row.WriteString(" " + line)
		}
	}
	endRow()
	return out.String()
}
