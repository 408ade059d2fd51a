package cli

import (
	"errors"
	"fmt"
	"time"

	"croupier/internal/app/admin/health"
	"croupier/internal/app/admin/service"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
)

type statusCmd struct {
	gameFlag
	JSON bool `help:"Print one JSON object, for a monitor."`
}

func (c *statusCmd) Run(shell *Shell) error {
	return c.with(func(p *pipeline.Pipeline) error {
		status, err := health.Check(p, time.Now())
		if err != nil {
			return err
		}
		if p.Config.Online() && !service.Running(c.Dir) {
			status.Add(health.NotRunning, "", time.Time{}, "The daemon is not running")
		}
		if c.JSON {
			err = shell.jsonLines().Encode(status)
		} else {
			_, err = fmt.Fprint(shell.Out, statusText(p, status))
		}
		if err == nil && !status.Healthy {
			return errReported
		}
		return err
	})
}

func statusText(p *pipeline.Pipeline, status health.Status) string {
	var b notice.Body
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
	health.Print(&b, status.Troubles)
	return b.String()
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
