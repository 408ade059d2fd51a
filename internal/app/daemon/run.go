package daemon

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"

	"croupier/internal/app/admin/health"
	"croupier/internal/app/admin/service"
	"croupier/internal/mail/login"
	"croupier/internal/pipeline"
)

const (
	// outboxPoll is how often the daemon looks for mail that a shell command has queued.
	outboxPoll = 250 * time.Millisecond
	// smtpIdle is how long an unused SMTP connection stays open: less than servers' usual five minutes.
	smtpIdle = 4 * time.Minute
	// loginPause keeps a wrong password from getting the account locked at once.
	loginPause = 15 * time.Second
)

// Run serves the game until ctx ends. It outlasts any outage of a server or the disk.
func (d *Daemon) Run(ctx context.Context) {
	d.log.Info("started", "list", d.config.List.Address, "bot", d.config.Bot.Address, "shadow", d.config.Shadow)
	var workers sync.WaitGroup
	workers.Go(func() { d.loop(ctx, d.reading, d.read, d.awaitMail) })
	workers.Go(func() { d.loop(ctx, d.sending, d.Flush, d.awaitOutbox) })
	workers.Go(func() { d.watchDeadlines(ctx) })
	workers.Go(func() { d.watchHealth(ctx) })
	workers.Go(func() { d.watchBackups(ctx) })
	workers.Go(func() { d.serveDisplay(ctx) })
	d.supervise(ctx)
	service.Stopping()
	workers.Wait()
	d.log.Info("stopped")
}

// loop works and waits by turns, and pauses for longer after each failure in a row.
func (d *Daemon) loop(ctx context.Context, w *worker, work, wait func(context.Context) error) {
	pauses := &backoff.ExponentialBackOff{
		InitialInterval: 200 * time.Millisecond, RandomizationFactor: 0.2, Multiplier: 2, MaxInterval: time.Minute,
	}
	for {
		err := work(ctx)
		if err == nil {
			if w.report(nil) {
				d.log.Info(w.job + " again")
			}
			w.expect(d.config.IMAP.Poll.Value() + serverStep)
			err = wait(ctx)
		}
		if ctx.Err() != nil {
			return
		}
		if err == nil {
			pauses.Reset()
			continue
		}
		pause := pauses.NextBackOff()
		if errors.Is(err, login.ErrLogin) {
			pause = max(pause, loginPause)
		} else if errors.As(err, new(*pipeline.Waiting)) {
			pause = min(pause, outagePoll)
		}
		w.report(err)
		w.expect(pause + gameStep)
		d.log.Warn(w.job+" failed", "error", err, "retry", pause.Round(time.Millisecond))
		if !sleep(ctx, pause, nil) {
			return
		}
	}
}

func (d *Daemon) awaitMail(ctx context.Context) error {
	return d.inbox.Wait(ctx, d.config.IMAP.Poll.Value(), d.reading.wake)
}

func (d *Daemon) awaitOutbox(ctx context.Context) error {
	if time.Since(d.lastSend) > smtpIdle {
		d.sender.Close()
	}
	sleep(ctx, outboxPoll, d.sending.wake)
	return nil
}

// watchDeadlines calls for a drain when a deadline has passed. It goes by the
// game's clock and no timer, so a jump of that clock or a suspend cannot mislead it.
func (d *Daemon) watchDeadlines(ctx context.Context) {
	for sleep(ctx, time.Second, nil) {
		// The next drain meets any error here for itself, and reports it.
		next, pending, _ := d.Game.NextDeadline()
		if pending && !d.now().Add(-Margin).Before(next) {
			d.reading.nudge()
		}
	}
}

// watchHealth mails the admin about whatever stays stuck.
func (d *Daemon) watchHealth(ctx context.Context) {
	for sleep(ctx, time.Minute, nil) {
		// A server's failure is mailed only once it has lasted, as a stale poll or outbox.
		if err := health.Alert(d.Game, d.now(), append(d.backingUp.failures(health.BackupFailed), d.longOutage()...)...); err != nil {
			d.log.Warn("could not look for stuck mail", "error", err)
		}
	}
}

// supervise keeps systemd informed, and feeds its watchdog only while neither worker is stuck.
func (d *Daemon) supervise(ctx context.Context) {
	interval, watchdog := time.Second, service.Watchdog()
	if watchdog > 0 {
		interval = min(interval, watchdog/4)
	}
	shown, _ := d.status()
	d.noteFailures()
	service.Ready(shown)
	for sleep(ctx, interval, nil) {
		status, stuck := d.status()
		if status != shown {
			shown = status
			d.noteFailures()
			service.Status(status)
		}
		if watchdog > 0 && !stuck {
			service.Alive()
		}
	}
}

// noteFailures leaves word for "croupier status".
func (d *Daemon) noteFailures() {
	failures := slices.Concat(d.reading.failures(health.Failing), d.sending.failures(health.Failing), d.backingUp.failures(health.BackupFailed))
	if err := health.NoteFailures(d.dir, failures); err != nil {
		d.log.Warn("could not leave word for status", "error", err)
	}
}

func (d *Daemon) status() (line string, anyStuck bool) {
	var troubles []string
	for _, w := range []*worker{d.reading, d.sending, d.backingUp} {
		if stuck, trouble := w.state(); stuck && w != d.backingUp {
			troubles, anyStuck = append(troubles, "Stuck while "+w.job), true
		} else if trouble != nil {
			troubles = append(troubles, fmt.Sprintf("Not %s: %v", w.job, trouble))
		}
	}
	switch {
	case len(troubles) > 0:
		return strings.Join(troubles, ". "), anyStuck
	case d.config.Shadow:
		return "Shadowing " + d.config.List.Address + "; sending nothing", false
	}
	return "Judging " + d.config.List.Address, false
}

// sleep ends early if woken, and reports whether ctx still stands.
func sleep(ctx context.Context, length time.Duration, wake <-chan struct{}) bool {
	select {
	case <-time.After(length):
	case <-wake:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
