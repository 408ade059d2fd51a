package cli

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"croupier/internal/app/admin/service"
	"croupier/internal/app/daemon"
	"croupier/internal/config"
)

type runCmd struct {
	gameFlag
	Log string `enum:"text,json" default:"text" help:"The log's format: text or json."`
}

func (*runCmd) Help() string {
	return "It reads the list over IMAP and posts results over SMTP until SIGTERM or SIGINT, and logs to stderr. " +
		"Mail from before the game was created never acts. A config error exits 78."
}

func (c *runCmd) Run(shell *Shell) error {
	collectOften()
	ctx, stop := untilInterrupted()
	defer stop()
	var handler slog.Handler = slog.NewTextHandler(shell.Err, nil)
	if c.Log == "json" {
		handler = slog.NewJSONHandler(shell.Err, nil)
	}
	log := slog.New(handler)
	slog.SetDefault(log)
	d, err := daemon.Open(c.Dir, daemon.Options{Log: log})
	if err != nil {
		service.Status(err.Error())
		if _, incurable := errors.AsType[*config.Error](err); incurable {
			return exit{service.ExitConfig, err}
		}
		return err
	}
	go service.ReturnMemory(ctx)
	d.Run(ctx)
	return d.Close()
}

// untilInterrupted ends at the first SIGINT or SIGTERM. A second one ends the process.
func untilInterrupted() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
