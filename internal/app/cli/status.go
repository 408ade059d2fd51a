package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"croupier/internal/app/admin/doctor"
	"croupier/internal/app/admin/health"
	"croupier/internal/app/admin/service"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
)

type statusCmd struct {
	gameFlag
	JSON    bool `help:"Print one JSON object, for a monitor."`
	NoLogin bool `help:"Do not try the two logins. The daemon's own failures still show."`
}

func (c *statusCmd) Run(shell *Shell) error {
	var b notice.Body
	status := health.Status{Troubles: []health.Trouble{}}
	err := c.with(func(p *pipeline.Pipeline) (err error) {
		if status, err = health.Check(p, time.Now()); err != nil {
			return err
		}
		if p.Config.Online() {
			c.addDaemon(&status)
		}
		err = status.AddQueue(p.Queue(c.Dir))
		printFlow(&b, p, status)
		return err
	})
	if err != nil && !c.JSON {
		return err
	} else if err != nil {
		status.Add(health.CannotStart, "", time.Time{}, "%v", err)
	}
	if health.Print(&b, status.Troubles); c.JSON {
		err = shell.jsonLines().Encode(status)
	} else {
		_, err = fmt.Fprint(shell.Out, b.String())
	}
	if err == nil && !status.Healthy {
		return errReported
	}
	return err
}

// addDaemon adds what the daemon is failing at, and what a new one would fail at.
func (c *statusCmd) addDaemon(status *health.Status) {
	if !service.Running(c.Dir) {
		status.Add(health.NotRunning, "", time.Time{}, "The daemon is not running")
	} else if failures := health.NotedFailures(c.Dir); len(failures) > 0 {
		status.Healthy, status.Troubles = false, append(status.Troubles, failures...)
	}
	exam := doctor.Exam{Dir: c.Dir, Report: func(f doctor.Finding) {
		kind := health.CannotStart
		if f.Check == "imap" || f.Check == "smtp" {
			kind = health.CannotLogIn
		}
		if f.Verdict == doctor.Problem {
			status.Add(kind, "", time.Time{}, "%s", f.Detail)
		}
	}}
	const patience = 20 * time.Second // a monitor would give up on a longer wait
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	exam.Start(ctx, !c.NoLogin)
}

func printFlow(b *notice.Body, p *pipeline.Pipeline, status health.Status) {
	switch {
	case !p.Config.Online():
		b.Line("Last good poll: none, as the game has no mail servers.")
	case status.LastPoll.IsZero():
		b.Line("Last good poll: never.")
	default:
		b.Line("Last good poll: %s, %s ago.", game.UTC(status.LastPoll), time.Since(status.LastPoll).Round(time.Second))
	}
	if status.Queued == 0 {
		b.Line("Outbox: empty.")
	} else {
		b.Line("Outbox: %s, the oldest for %s.", notice.Count(status.Queued, "mail"), time.Duration(status.OutboxAge)*time.Second)
	}
	if status.Healthy {
		b.Line("Nothing is set aside, bounced or missing from the list.")
	}
}

// stuckArgs name the mails that retry and drop act on.
type stuckArgs struct {
	gameFlag
	IDs []string `arg:"" name:"id" help:"Ids from status, like in-12 or out-7."`
}

func (c stuckArgs) each(shell *Shell, mend func(*pipeline.Pipeline, string, time.Time) (string, error)) error {
	return c.with(func(p *pipeline.Pipeline) (failures error) {
		for _, id := range c.IDs {
			result, err := mend(p, id, time.Now())
			if failures = errors.Join(failures, err); err == nil {
				fmt.Fprintf(shell.Out, "%s: %s\n", id, result)
			}
		}
		return failures
	})
}

type retryCmd struct{ stuckArgs }

func (c *retryCmd) Run(shell *Shell) error { return c.each(shell, health.Retry) }

type dropCmd struct{ stuckArgs }

func (c *dropCmd) Run(shell *Shell) error { return c.each(shell, health.Drop) }
