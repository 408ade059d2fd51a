package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"croupier/internal/config"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/mailserver"
)

func TestFindings(t *testing.T) {
	type edit func(dir string, c *config.Config) error
	for name, c := range map[string]struct {
		edit     edit
		trip     time.Duration
		problems int
		posts    int
		want     []string
	}{
		"no post unless asked": {want: []string{"ok imap", "ok smtp", "skipped list"}},
		"round trip":           {trip: time.Minute, posts: 1, want: []string{"ok list: a test post came back"}},
		"shadow": {
			edit: func(_ string, c *config.Config) error { c.Shadow = true; return nil },
			trip: time.Minute, want: []string{"skipped list: shadow"},
		},
		"wrong List-Id": {
			edit: func(_ string, c *config.Config) error { c.List.ID = "other.example.test"; return nil },
			trip: time.Minute, problems: 1, posts: 1, want: []string{`set id = "business.lists.example.test"`},
		},
		"no echo": {
			edit: func(_ string, c *config.Config) error { c.List.Address = mailserver.Alice; return nil },
			trip: 100 * time.Millisecond, problems: 1, want: []string{"did not come back"},
		},
		"wrong mailbox and list": {
			edit: func(_ string, c *config.Config) error {
				c.IMAP.Mailbox, c.List.Address = "Nomic", "typo@example.test"
				return nil
			},
			problems: 2, want: []string{"imap.mailbox", "no mail for typo@example.test"},
		},
		"everything at once": {
			edit: func(dir string, c *config.Config) error {
				_ = os.Chmod(c.Login.PasswordFile, 0o644)
				_ = os.WriteFile(c.Login.PasswordFile, []byte("wrong"), 0o600)
				return os.WriteFile(filepath.Join(dir, store.FileName), []byte(strings.Repeat("junk", 999)), 0o600)
			},
			problems: 3, want: []string{"problem database", "chmod 600", "problem imap", "problem smtp", "check login.user"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			server, dir, settings := mailserver.ForTest(t, mailserver.Options{RewriteFrom: true})
			game, err := pipeline.Create(dir, settings, time.Now())
			if err != nil {
				t.Fatal(err)
			}
			game.Close()
			if c.edit != nil {
				if err := c.edit(dir, &settings); err != nil {
					t.Fatal(err)
				}
			}
			if err := config.Write(dir, settings); err != nil {
				t.Fatal(err)
			}
			var report string
			exam := Exam{Dir: dir, RoundTrip: c.trip, Report: func(f Finding) { report += fmt.Sprintf("%s %s: %s\n", f.Verdict, f.Check, f.Detail) }}
			if problems, posts := exam.Run(t.Context()), len(server.Mail(mailserver.Bob)); problems != c.problems || posts != c.posts {
				t.Errorf("%d problems and %d posts:\n%s", problems, posts, report)
			}
			for _, want := range c.want {
				if !strings.Contains(report, want) {
					t.Errorf("no %q in:\n%s", want, report)
				}
			}
		})
	}
}
