package house

import (
	"errors"
	"strings"
	"unicode"

	"croupier/internal/charset"
	"croupier/internal/subgames/house/script"
)

var (
	doubleQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`)
	singleQuotes = strings.NewReplacer("‘", "'", "’", "'")
)

// Tidy undoes what mail programs and editors do to a program: other line ends and spaces,
// invisible marks, an indent of the whole, a code fence, and curled quotation marks.
func Tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Zs, r):
			return ' '
		case r != '\n' && r != '\t' && r != '\u200d' && unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		}
		return r
	}, charset.LineFeeds(text))
	var lines []string
	for line := range strings.Lines(text) {
		code := strings.TrimLeft(line, " \t")
		if !strings.HasPrefix(code, "```") {
			indent := strings.ReplaceAll(line[:len(line)-len(code)], "\t", "    ")
			lines = append(lines, strings.TrimRight(indent+code, " \t\n"))
		}
	}
	text = strings.TrimSpace(strings.Join(unindent(lines), "\n"))
	if !strings.ContainsAny(text, "“”„‘’") {
		return text
	}
	// A curled mark within a string is its author's own, so they are straightened only if they must be.
	for _, version := range []string{text, doubleQuotes.Replace(text), singleQuotes.Replace(doubleQuotes.Replace(text))} {
		if failure, failed := errors.AsType[*script.Failure](script.Parse(version)); !failed || !failure.Syntax {
			return version
		}
	}
	return doubleQuotes.Replace(text)
}

// unindent removes the indent of the first line that declares or defines something from all. The
// very first line is no guide, as it may have followed the braces.
func unindent(lines []string) []string {
	indent, seen := "", 0
	for _, line := range lines {
		code := strings.TrimLeft(line, " ")
		if code == "" {
			continue
		}
		if seen++; seen > 1 && (strings.HasPrefix(code, "def ") || strings.HasPrefix(code, "rule(")) {
			indent = line[:len(line)-len(code)]
			break
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, indent)
	}
	return lines
}
