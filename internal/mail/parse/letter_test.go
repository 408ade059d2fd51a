package parse_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"croupier/internal/mail/parse"
)

var list = parse.List{Address: "game@lists.example.test", Bot: "bot@example.test"}

// A fixture is a file of an archive in testdata: a mail, a line "=>", and how it
// must be read, in the form that describe prints. ␠ is a trailing space. A mail
// named *.txt or *.html is only a body, which Alice sends.
type fixture struct {
	name, want string
	raw        []byte
}

func fixtures(t testing.TB) []fixture {
	t.Helper()
	archives, _ := filepath.Glob("testdata/*.txtar")
	var all []fixture
	for _, path := range archives {
		for _, file := range txtar.Parse([]byte(contentOf(t, path))).Files {
			mail, want, found := strings.Cut(strings.ReplaceAll(string(file.Data), "␠", " "), "\n=>\n")
			if !found {
				t.Fatalf("%s: %s has no => line", path, file.Name)
			}
			raw := []byte(mail + "\n")
			if mediaType, isBody := map[string]string{".txt": "text/plain", ".html": "text/html"}[filepath.Ext(file.Name)]; isBody {
				raw = fromAlice(mediaType, string(raw))
			}
			all = append(all, fixture{strings.TrimSuffix(filepath.Base(path), ".txtar") + "/" + file.Name, strings.TrimSpace(want), raw})
		}
	}
	return all
}

// describe prints what is notable in a letter, then its text, then its quotes.
func describe(l parse.Letter) string {
	var out strings.Builder
	note := func(when bool, format string, args ...any) {
		if when {
			fmt.Fprintf(&out, "("+format+")\n", args...)
		}
	}
	note(l.Author != "alice@example.test" && l.Ignored == "", "by %s", l.Author)
	note(l.OnList && l.Ignored == "", "on the list")
	note(l.AlsoToList, "also to the list")
	note(l.MessageID != "", "id %s", l.MessageID)
	note(l.Ignored != "", "ignored: %s", l.Ignored)
	note(l.Unreadable != "", "unreadable: %s", l.Unreadable)
	if l.Bounce != nil {
		note(true, "%+v", *l.Bounce)
	}
	out.WriteString(l.Text)
	for _, quote := range l.Quotes {
		attribution, _, _ := strings.Cut(quote.Attribution, "\n")
		fmt.Fprintf(&out, "\n(quoting %q: %q)", strings.TrimSpace(attribution), quote.Text)
	}
	return strings.TrimSpace(out.String())
}

func TestFixtures(t *testing.T) {
	for _, f := range fixtures(t) {
		t.Run(f.name, func(t *testing.T) {
			for _, lineEnd := range []string{"\n", "\r\n"} {
				raw := strings.ReplaceAll(string(f.raw), "\n", lineEnd)
				if got := describe(parse.Read([]byte(raw), list)); got != f.want {
					t.Fatalf("with %q line ends, read as\n%s\n\nwant\n%s", lineEnd, got, f.want)
				}
			}
		})
	}
}

func TestHeaders(t *testing.T) {
	got := parse.Read([]byte(`Received: from a by b;
	Wed, 6 Jan 2027 15:02:00 +0100 (CET)
Received: from c by a; Tue, 5 Jan 2027 10:00:00 +0000
From: Lee, R. <R.Lee@Example.Test>
Subject: =?iso-8859-1?q?Caf=E9?=
 =?utf-8?b?IOWkqQ0KQmNjOg==?= TOKEN1
In-Reply-To: <b@example.test> (Bob's mail)
References: <a@example.test>
 <b@example.test>
Content-Type: multipart/mixed; boundary=b

--b

> TOKEN2
--b
Content-Type: text/html
Content-Disposition: attachment

<a href="mailto:x?subject=TOKEN3">TO<b>KEN4</b></a>
--b--
`), list)
	if got.Author != "r.lee@example.test" || got.Subject != "Café 天 Bcc: TOKEN1" || !got.Received.Equal(time.Date(2027, 1, 6, 14, 2, 0, 0, time.UTC)) ||
		!slices.Equal(got.InReplyTo, []string{"b@example.test"}) || !slices.Equal(got.References, []string{"a@example.test", "b@example.test"}) {
		t.Errorf("read as %+v", got)
	}
	for _, token := range []string{"TOKEN1", "TOKEN2", "TOKEN3", "TOKEN4"} {
		if !strings.Contains(got.All, token) {
			t.Errorf("All lacks %s: %q", token, got.All)
		}
	}
}

func TestOwnAndOtherBots(t *testing.T) {
	own := parse.Read([]byte("From: Bot@example.test\nX-Croupier: notice\n\nI roll.\n"), list)
	other := parse.Read([]byte("From: rival@example.test\nX-Croupier: notice\n\nI roll.\n"), list)
	if !own.Own || !own.Machine || other.Own || !other.Machine {
		t.Errorf("own: %+v\nother: %+v", own, other)
	}
}

func TestBody(t *testing.T) {
	const notice = "Rolled.\n---------------------------------\n# [roll] 3 4\n---------------------------------\n"
	for name, raw := range map[string]string{
		"pasted":           notice,
		"pasted, labelled": "Subject: Rolled.\n" + notice,
		"base64":           "From: bot@example.test\nContent-Transfer-Encoding: base64\n\nIyBbcm9sbF0gMyA0Cg==\n",
		"wrapped": "From: game@lists.example.test\nList-Id: <game.lists.example.test>\nContent-Type: message/rfc822\n\n" +
			"From: bot@example.test\n\n" + notice,
		"digest": "From: game-request@lists.example.test\nContent-Type: multipart/digest; boundary=b\n\n--b\n\n" +
			"From: bot@example.test\n\n" + notice + "\n--b--\n",
	} {
		if got := parse.Body([]byte(raw)); !strings.Contains(got, "# [roll] 3 4\n") || strings.Contains(got, "From:") {
			t.Errorf("%s: %q", name, got)
		}
	}
}
