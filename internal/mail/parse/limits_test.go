package parse_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"croupier/internal/mail/parse"
	"croupier/internal/mail/parse/htmltext"
	"croupier/internal/mail/parse/mimepart"
)

func nested(depth int) []byte {
	var mail strings.Builder
	mail.WriteString("From: alice@example.test\n")
	for i := range depth {
		fmt.Fprintf(&mail, "Content-Type: multipart/mixed; boundary=b%d\n\n--b%[1]d\n", i)
	}
	return []byte(mail.String() + "\nI roll.\n")
}

func withAttachments(count, size int) []byte {
	file := "--b\nContent-Type: image/png\n\n" + strings.Repeat("AAAAAAA\n", size/8)
	return fromAlice("multipart/mixed; boundary=b", "--b\n\nI roll.\n"+strings.Repeat(file, count)+"--b--\n")
}

func TestLimits(t *testing.T) {
	padded := func(size int) []byte { return fromAlice("text/plain", "I roll."+strings.Repeat(" ", size-7)) }
	lines := func(n int) []byte { return fromAlice("text/plain", "I roll."+strings.Repeat("\n", n)) }
	divs := func(depth int) []byte { return fromAlice("text/html", strings.Repeat("<div>", depth)+"I roll.") }
	fields := func(size int) []byte {
		return []byte("From: alice@example.test\n" + strings.Repeat("X-A: bc\n", size/8) + "\nI roll.")
	}
	partFields := func(size int) []byte {
		return fromAlice("multipart/mixed; boundary=b", "--b\n"+strings.Repeat("X-A: bc\n", size/8)+"\nI roll.\n--b--\n")
	}
	for reason, mails := range map[string]struct{ within, past []byte }{
		"larger than 16 MiB":    {withAttachments(1, parse.MaxSize-200), withAttachments(1, parse.MaxSize)},
		"longer than 2 MiB":     {padded(parse.MaxText), padded(parse.MaxText + 1)},
		"more than 50000 lines": {lines(parse.MaxLines), lines(parse.MaxLines + 1)},
		"more than 20 deep":     {nested(mimepart.MaxDepth), nested(mimepart.MaxDepth + 1)},
		"more than 1000 parts":  {withAttachments(mimepart.MaxParts-2, 8), withAttachments(mimepart.MaxParts, 8)},
		"more than 2000 deep":   {divs(htmltext.MaxDepth - 1), divs(htmltext.MaxDepth + 1)},
		"larger than 256 KiB":   {partFields(mimepart.MaxHeader - 100), partFields(mimepart.MaxHeader + 8192)},
		"header is larger than": {fields(mimepart.MaxHeader - 100), fields(mimepart.MaxHeader)},
	} {
		if got := parse.Read(mails.within, list); got.Text != "I roll." || got.Unreadable != "" {
			t.Errorf("just short of %q, read as\n%.200s", reason, describe(got))
		}
		if got := parse.Read(mails.past, list); got.Text != "" || !strings.Contains(got.Unreadable, reason) || got.Author != "alice@example.test" {
			t.Errorf("%q is read as\n%.200s", reason, describe(got))
		}
	}
}

func TestManyLongHeadersAreRefused(t *testing.T) {
	part := "--b\n" + strings.Repeat("A:\n", 60_000) + "\nI roll.\n"
	got := parse.Read(fromAlice("multipart/mixed; boundary=b", strings.Repeat(part, 4)+"--b--\n"), list)
	if !strings.Contains(got.Unreadable, "more than 50000 header fields") {
		t.Errorf("read as\n%.200s", describe(got))
	}
}

func TestLongQuotedPrintableLineWithControlCharacters(t *testing.T) {
	line := strings.Repeat("word ", 2000) + "I roll."
	got := parse.Read([]byte("From: alice@example.test\nContent-Transfer-Encoding: quoted-printable\n\n\x1b[0m"+line+"="), list)
	if got.Text != line {
		t.Errorf("read as\n%.200s", describe(got))
	}
}

func FuzzRead(f *testing.F) {
	for _, fixture := range fixtures(f) {
		f.Add(fixture.raw)
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		got := parse.Read(raw, list)
		for _, text := range []string{got.Text, got.Subject, got.All, got.Author, got.Ignored, got.Unreadable, parse.Body(raw)} {
			if !utf8.ValidString(text) {
				t.Errorf("%q is not UTF-8", text)
			}
		}
		if strings.ContainsAny(got.Author+got.Subject+got.MessageID, "\r\n\x00") || strings.ContainsAny(got.Text, "\r\x00") {
			t.Errorf("a control character survives in %+v", got)
		}
		if got.Text != "" && (got.Author == "" || got.Unreadable != "" || got.Ignored != "" && got.OtherList == "") {
			t.Errorf("text could act in %+v", got)
		}
		// Whatever the bytes are, they say nothing new once they are quoted.
		quoted := "> " + strings.ReplaceAll(mimepart.Clean(strings.ToValidUTF8(string(raw), "?")), "\n", "\n> ")
		if text := parse.Read(fromAlice("text/plain", quoted), list).Text; text != "" {
			t.Errorf("%q escapes from a quote", text)
		}
	})
}

func BenchmarkReadReply(b *testing.B) {
	raw := fromAlice("text/plain", "I accept the Duel and roll.\n\nOn Wed, 6 Jan 2027 at 14:02, Bob <bob@example.test> wrote:\n"+
		strings.Repeat("> A line of argument about what the rules might be taken to mean.\n", 40))
	b.ReportAllocs()
	for b.Loop() {
		parse.Read(raw, list)
	}
}

// BenchmarkReadWorstCases reads mails made of one awkward line, at two sizes.
// Equal speeds in MB/s show that time is linear.
func BenchmarkReadWorstCases(b *testing.B) {
	for _, c := range []struct{ name, mediaType, unit string }{
		{"prose", "text/plain", "I have read the proposal and I find it wanting in most respects.\n"},
		{"blank", "text/plain", "\n"},
		{"letters", "text/plain", "a\n"},
		{"one line", "text/plain", "word "},
		{"fields", "text/plain", "To: a\n"},
		{"stamps", "text/plain", "2027 a@b.c\n"},
		{"rules", "text/plain", "---\n"},
		{"inline", "text/plain", "> a\nb\n"},
		{"attributions", "text/plain", "Bob wrote:\n> a\n"},
		{"forwards", "text/plain", "-- Forwarded message --\n> a\n"},
		{"frames", "text/plain", strings.Repeat("-", 33) + "\n"},
		{"flowed", "text/plain; format=flowed", "a \n"},
		{"paragraphs", "text/html", "<p>a"},
		{"misnested", "text/html", "<b><blockquote></b>a</blockquote></b>"},
	} {
		most := parse.MaxText / len(c.unit)
		if c.name != "one line" {
			most = min(most, parse.MaxLines/2)
		}
		for _, repeats := range []int{most / 8, most} {
			raw := fromAlice(c.mediaType, strings.Repeat(c.unit, repeats))
			b.Run(fmt.Sprintf("%s/%d", c.name, repeats), func(b *testing.B) {
				b.SetBytes(int64(len(raw)))
				b.ReportAllocs()
				for b.Loop() {
					parse.Read(raw, list)
				}
			})
		}
	}
}

// BenchmarkReadDeepAndLarge reads 15 MB inside as many multiparts as may nest.
func BenchmarkReadDeepAndLarge(b *testing.B) {
	unclosed := append(nested(mimepart.MaxDepth), strings.Repeat(strings.Repeat("A", 74)+"\n", 200_000)...)
	closed := unclosed
	for i := range mimepart.MaxDepth {
		closed = fmt.Appendf(closed, "--b%d--\n", mimepart.MaxDepth-1-i)
	}
	for name, raw := range map[string][]byte{"unclosed": unclosed, "closed": closed} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				parse.Read(raw, list)
			}
		})
	}
}
