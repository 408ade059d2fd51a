// Package doctor examines a game's installation, and names each problem with its cure.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"croupier/internal/config"
	"croupier/internal/mail/imap"
	"croupier/internal/mail/login"
	"croupier/internal/mail/smtp"
)

// Verdict is how one check came out.
type Verdict string

// Only a Problem keeps the game from working.
const (
	Fine    Verdict = "ok"
	Warning Verdict = "warning"
	Problem Verdict = "problem"
	Skipped Verdict = "skipped"
)

// Finding is the outcome of one check.
type Finding struct {
	Check   string  `json:"check"`
	Verdict Verdict `json:"verdict"`
	Detail  string  `json:"detail"`
}

// Exam is one examination of the game in Dir.
type Exam struct {
	Dir string
	// RoundTrip is how long to wait for a test post to come back from the list. At 0, none is sent.
	RoundTrip time.Duration
	// Report is given each finding as it is made.
	Report func(Finding)

	config   config.Config
	problems int
}

// Run makes every check that the earlier ones allow, and counts the problems.
func (e *Exam) Run(ctx context.Context) (problems int) {
	var err error
	e.config, err = config.Load(e.Dir)
	configured := e.judge("config", err, filepath.Join(e.Dir, config.FileName))
	e.database()
	e.replica(configured)
	e.files()
	if configured {
		e.beacon(ctx)
	}
	switch {
	case !configured:
		e.find("servers", Skipped, "mend the config first")
	case e.config.Online():
		e.start()
		e.servers(ctx)
	case e.RoundTrip > 0:
		e.find("list", Problem, "a round trip needs mail servers; set imap.url and smtp.url")
	default:
		e.find("servers", Skipped, "the game is offline; set imap.url and smtp.url to run the daemon")
	}
	return e.problems
}

func (e *Exam) find(check string, verdict Verdict, format string, args ...any) {
	if verdict == Problem {
		e.problems++
	}
	e.Report(Finding{check, verdict, fmt.Sprintf(format, args...)})
}

// judge reports each problem in err, or else that all is well.
func (e *Exam) judge(check string, err error, well string) bool {
	if list, ok := errors.AsType[*config.Error](err); ok {
		for _, problem := range list.Problems {
			e.find(check, Problem, "%s", problem)
		}
	} else if err != nil {
		e.find(check, Problem, "%v", err)
	} else {
		e.find(check, Fine, "%s", well)
	}
	return err == nil
}

func (e *Exam) servers(ctx context.Context) {
	c := e.config
	login, err := login.New(e.Dir, c)
	if !e.judge("secrets", err, "every file that the login needs can be read") {
		e.find("servers", Skipped, "mend the login first")
		return
	}
	in, out := imap.New(login, imap.Options{Mailbox: c.IMAP.Mailbox, MaxSize: headerSize}), smtp.New(login)
	defer in.Close()
	defer out.Close()
	end, err := in.End(ctx)
	reads := e.judge("imap", err, fmt.Sprintf("%s lets %s read %s", c.IMAP.URL, c.Login.User, c.IMAP.Mailbox))
	sends := c.SMTP.URL != "" && e.judge("smtp", out.Try(ctx, c.Bot.Address, c.List.Address),
		fmt.Sprintf("%s takes mail from %s to the list", c.SMTP.URL, c.Bot.Address))
	if reads {
		e.recentMail(ctx, in, end)
	}
	switch {
	case c.Shadow:
		e.find("list", Skipped, "shadow mode sends nothing")
	case e.RoundTrip == 0:
		e.find("list", Skipped, "--round-trip sends a test post, which every subscriber will get")
	case reads && sends:
		e.roundTrip(ctx, in, end, out)
	default:
		e.find("list", Skipped, "mend the servers first")
	}
}
