package doctor

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/internal/config"
	"croupier/internal/pipeline"
	"croupier/internal/testkit/mailserver"
)

func TestProviders(t *testing.T) {
	trusting := func(c *config.Config) { c.Proof.TrustedServers = []string{"mx.example.test"} }
	for name, c := range map[string]struct {
		quirks     mailserver.Quirks
		to, header string // of a mail from Alice that names the list
		edit       func(*config.Config)
		trip       time.Duration
		problems   int
		want       string
	}{
		"a good post":   {want: "ok posts"},
		"a stock mlmmj": {quirks: mailserver.Quirks{NoListID: true}, problems: 1, want: "control/customheaders"},
		"another List-Id": {
			edit:     func(c *config.Config) { c.List.ID = "other.example.test" },
			problems: 1, want: `set id = "business.lists.example.test"`,
		},
		"only a direct copy": {to: mailserver.Bot, header: "Cc: bot@example.test\r\n", want: "skipped posts"},
		"Gmail, not yet declared": {
			quirks: mailserver.Quirks{HidesOwnPosts: true}, trip: 200 * time.Millisecond, problems: 1, want: "hides_own_posts = true",
		},
		"Gmail": {
			quirks: mailserver.Quirks{HidesOwnPosts: true}, trip: 200 * time.Millisecond,
			edit: func(c *config.Config) { c.List.HidesOwnPosts = true }, want: "ok list: the test post was accepted",
		},
		"Outlook.com": {quirks: mailserver.Quirks{ReplacesIDsOf: mailserver.Bot}, trip: time.Minute, want: "a test post came back"},
		"Microsoft's results": {
			header: "Authentication-Results: spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=example.test; dkim=pass header.d=example.test\r\n",
			edit:   trusting, want: "warning proof: this mailbox's Authentication-Results name no server",
		},
		"trusted results":   {header: "Authentication-Results: MX.example.test; dkim=none\r\n", edit: trusting, want: "ok proof"},
		"untrusted results": {header: "Authentication-Results: in.example.test; dkim=none\r\n", edit: trusting, want: `"in.example.test"`},
	} {
		t.Run(name, func(t *testing.T) {
			server, dir, settings := mailserver.ForTest(t, mailserver.Options{Quirks: c.quirks})
			if c.edit != nil {
				c.edit(&settings)
			}
			game, err := pipeline.Create(dir, settings, time.Now())
			if err != nil {
				t.Fatal(err)
			}
			game.Close()
			raw := fmt.Appendf(nil, "%sFrom: %s\r\nTo: %s\r\nSubject: Hello\r\n\r\nHello.\r\n", c.header, mailserver.Alice, mailserver.List)
			if err := server.Deliver(mailserver.Alice, cmp.Or(c.to, mailserver.List), raw); err != nil {
				t.Fatal(err)
			}
			var report string
			exam := Exam{Dir: dir, RoundTrip: c.trip, Report: func(f Finding) { report += fmt.Sprintf("%s %s: %s\n", f.Verdict, f.Check, f.Detail) }}
			if problems := exam.Run(t.Context()); problems != c.problems || !strings.Contains(report, c.want) {
				t.Errorf("want %d problems and %q:\n%s", c.problems, c.want, report)
			}
		})
	}
}
