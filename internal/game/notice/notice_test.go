package notice

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestUsersTextKeepsItsPlace(t *testing.T) {
	pieces := []string{"#", Frame, "--", " ", "\n", "\r\n", "天火狐", "é", "word", strings.Repeat("x", 80), "\u202e", "\x1b[2J"}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 60).Draw(t, "text"), "")
		var b Body
		b.Say("%s", text)
		b.Item("%s", text)
		b.Table([]string{"Name", "Again", "N"}, [][]string{{text, text, "-3"}})
		for line := range strings.Lines(b.String()) {
			bare := strings.TrimSpace(line)
			if Width(strings.TrimSuffix(line, "\n")) > Columns || strings.HasPrefix(bare, "#") || strings.HasPrefix(bare, "--") || strings.ContainsAny(line, "\r\x1b\u202e") {
				t.Fatalf("bad line %q", line)
			}
		}
	})
}

func TestTableAlignsWideCharacters(t *testing.T) {
	var b Body
	b.Table([]string{"Player", "Amplitude"}, [][]string{{"天火狐", "7"}, {"G.", "-12"}})
	const want = "" +
		"Player  Amplitude\n" +
		"天火狐          7\n" +
		"G.            -12\n"
	if got := b.String(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestLargeNoticeIsSplitWithoutLoss(t *testing.T) {
	const lines = 2000
	n := Notice{Subject: "Report"}
	for range lines {
		n.Content.Line("天火狐 = %s", strings.Repeat("x", 40))
	}
	kept := 0
	for _, part := range n.Parts() {
		text := part.Text("bot@example.test")
		kept += strings.Count(text, "天火狐")
		if size := encodedSize(text); size > 35_000 || !strings.HasSuffix(part.Subject, ")") {
			t.Errorf("part %q has %d bytes", part.Subject, size)
		}
	}
	if kept != lines {
		t.Errorf("the parts hold %d lines of %d", kept, lines)
	}
}
