package house_test

import (
	"encoding/base64"
	"fmt"
	"html"
	"strings"
	"testing"
	"unicode/utf16"

	"croupier/internal/testkit/transcript"
)

const mailed = `rule("Mailed", "A rule that has been through the post.")
# I roll 2d6, says this comment.
kept = records(all={"a": {"b": 1}})

def ring(player):
    if kept.all["a"]["b"] < 2 and player.name != 'Eve':
        say("%s rings, and it is a rather long line that says so, for a mail program to wrap." % player)

action(ring, "I ring [[the] old] bell")`

const attached = "I enact the attached house rule."

func multipart(header, file string) string {
	return "Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/plain\n\n" + attached +
		"\n--b\n" + header + "\nContent-Transfer-Encoding: base64\n\n" + base64.StdEncoding.EncodeToString([]byte(file)) + "\n--b--\n"
}

func inUTF16(text string) string {
	bytes := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		bytes = append(bytes, byte(unit), byte(unit>>8))
	}
	return string(bytes)
}

func curled(text string) string {
	for _, marks := range [][3]string{{`"`, "“", "”"}, {"'", "‘", "’"}} {
		for strings.Contains(text, marks[0]) {
			text = strings.Replace(strings.Replace(text, marks[0], marks[1], 1), marks[0], marks[2], 1)
		}
	}
	return text
}

func TestARuleSurvivesMailPrograms(t *testing.T) {
	const plain, page = "Content-Type: text/plain; charset=utf-8\n\n", "Content-Type: text/html; charset=utf-8\n\n"
	const octets = "Content-Type: application/octet-stream\nContent-Disposition: attachment; filename=mailed.star"
	whole := "I enact this house rule: {{\n" + mailed + "\n}}"
	escaped := html.EscapeString(whole)
	spaced := strings.ReplaceAll(escaped, "  ", "&nbsp; ")
	wrapped := strings.Replace(whole, "says so, ", "says so, \n", 1)
	for name, c := range map[string]struct{ body, refusal string }{
		"plain":           {plain + "Hello all,\n\n" + whole + "\n\n-- \nDana", ""},
		"CRLF":            {strings.ReplaceAll(plain+whole, "\n", "\r\n"), ""},
		"tabs":            {plain + strings.ReplaceAll(whole, "\n    ", "\n\t"), ""},
		"indented":        {plain + strings.ReplaceAll(whole, "\n", "\n   "), ""},
		"fenced":          {plain + "I enact this house rule: {{\n```python\n" + mailed + "\n```\n}}", ""},
		"no-break spaces": {plain + strings.ReplaceAll(whole, "  ", "\u00a0 "), ""},
		"curled quotes":   {plain + curled(whole), ""},
		"flowed":          {"Content-Type: text/plain; format=flowed\n\n" + strings.ReplaceAll(wrapped, "\n ", "\n  "), ""},
		"HTML divs":       {page + "<div>" + strings.ReplaceAll(spaced, "\n", "<br></div><div>") + "</div>", ""},
		"HTML paragraphs": {page + "<p class=MsoNormal>" + strings.ReplaceAll(spaced, "\n", "<o:p></o:p></p>\n<p class=MsoNormal>") + "</p>", ""},
		"HTML pre":        {page + "<pre>" + escaped + "</pre>", ""},
		"HTML pre-wrap":   {page + `<div style="white-space: pre-wrap">` + escaped + "</div>", ""},
		"attached":        {multipart(octets, mailed), ""},
		"from Notepad":    {multipart(`Content-Type: text/plain; name="Mailed.TXT"`, "\ufeff"+strings.ReplaceAll(mailed, "\n", "\r\n")), ""},
		"in UTF-16":       {multipart(octets, inUTF16(mailed)), ""},
		"shown inline":    {multipart("Content-Type: text/x-python\nContent-Disposition: inline; filename=mailed.py", mailed), ""},
		"wrapped":         {plain + wrapped, "attach it as a file"},
		"without indents": {page + strings.ReplaceAll(escaped, "\n", "<br>"), "attach it as a file"},
		"stripped":        {plain + attached, "No rule came attached"},
		"without braces":  {plain + "I enact this house rule:\n\n" + mailed, "between {{ and }}"},
		"left open":       {plain + strings.TrimSuffix(whole, "}}"), "not understood"},
	} {
		t.Run(name, func(t *testing.T) {
			g := transcript.New(t, 0)
			g.Must("", "I appoint Dana as Dealer.")
			answer := said(g.Deliver(fmt.Appendf(nil, "From: dana@example.test\nTo: %s\nList-Id: <%s>\nSubject: p82\nMessage-ID: <1@example.test>\nMIME-Version: 1.0\n%s\n",
				transcript.List, g.Config.List.ID, c.body)))
			if c.refusal != "" {
				expect(t, answer, c.refusal)
				return
			}
			if expect(t, answer, "Please confirm"); t.Failed() {
				return
			}
			g.Restart()
			g.CheckMail(g.Reply("Dana", "Yes."))
			if got := gamestate(g).HouseRules; len(got) != 1 || strings.ReplaceAll(got[0].Text, "\n", "") != strings.ReplaceAll(mailed, "\n", "") {
				t.Fatalf("the game has %+v", got)
			}
			expect(t, said(g.Post("Alice", "I ring the old bell.")), "Alice rings")
		})
	}
}
