// Package daemon joins a game to its mail servers. Drain takes the mailbox's new
// mail through the pipeline, Flush sends what the outbox holds, and Run keeps
// doing both, neither waiting for the other.
package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"time"

	"croupier/internal/app/admin/service"
	"croupier/internal/app/web"
	"croupier/internal/config"
	"croupier/internal/mail/imap"
	"croupier/internal/mail/login"
	"croupier/internal/mail/parse"
	"croupier/internal/mail/smtp"
	"croupier/internal/pipeline"
	"croupier/internal/store"
)

// Margin is how far a drain's reach trails its start. A server stamps a mail in
// whole seconds, by its own clock, and a moment before it shows it.
const Margin = 2 * time.Second

// Options may all be left out.
type Options struct {
	// Now is the clock that the game goes by.
	Now func() time.Time
	// Log never gets a mail's subject or text, as these can hold a hand or a token.
	Log *slog.Logger
	// Patience is how long a server may take over one exchange.
	Patience time.Duration
}

// Daemon is one game and its two connections. One goroutine may Drain while another calls Flush.
type Daemon struct {
	// Game is open until Close.
	Game *pipeline.Pipeline

	dir    string
	config config.Config
	now    func() time.Time
	log    *slog.Logger
	unlock func()

	inbox     *imap.Inbox
	sender    *smtp.Sender
	reading   *worker
	sending   *worker
	backingUp *worker     // the watchdog does not wait for it
	display   *web.Server // nil without web.listen

	unrecorded int       // a mail that went out, but could not be marked as sent
	lastSend   time.Time // by the wall clock
}

// Open claims the game in dir. It connects to nothing yet.
// An error that no retry can cure is a *config.Error.
func Open(dir string, options Options) (*Daemon, error) {
	c, err := config.Load(dir)
	if err != nil {
		return nil, err
	}
	if !c.Online() {
		return nil, &config.Error{Path: filepath.Join(dir, config.FileName), Problems: []string{
			`the game has no mail servers; set imap.url and smtp.url, or feed it with "croupier ingest"`,
		}}
	}
	login, err := login.New(dir, c)
	if err != nil {
		return nil, err
	}
	login.Patience = cmp.Or(options.Patience, login.Patience)
	d := &Daemon{
		dir: dir, config: c, now: options.Now, log: cmp.Or(options.Log, slog.Default()),
		sender: smtp.New(login), reading: newWorker("reading"), sending: newWorker("sending"), backingUp: newWorker("backing up"),
	}
	if d.now == nil {
		d.now = time.Now
	}
	if d.unlock, err = service.Lock(dir); err != nil {
		return nil, err
	}
	if d.Game, err = pipeline.Open(dir); err != nil {
		d.unlock()
		return nil, err
	}
	d.Game.Log, d.Game.Now, d.Game.Sleep = d.log, d.now, nil
	d.Game.WatchForCrashes(dir, "daemon")
	progress, err := d.Game.Store.Progress()
	d.inbox = imap.New(login, imap.Options{Mailbox: c.IMAP.Mailbox, MaxSize: parse.MaxSize, Since: progress.Created})
	if err = cmp.Or(err, d.guardShadow(), d.openDisplay()); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

// Close logs out and releases the game.
func (d *Daemon) Close() error {
	defer d.unlock()
	d.inbox.Close()
	d.sender.Close()
	return errors.Join(d.closeDisplay(), d.Game.Close())
}

// Drain judges every mail that has arrived. Only then does it let deadlines fire (T4).
func (d *Daemon) Drain(ctx context.Context) error {
	reach := d.now().Add(-Margin)
	d.reading.expect(gameStep)
	position, err := d.Game.Position()
	if err != nil {
		return fmt.Errorf("find the place in the mailbox: %w", err)
	}
	d.reading.expect(serverStep)
	batch := d.Game.Batch(d.committed)
	err = d.inbox.Drain(ctx, imap.Position(position), func(m imap.Message) error {
		d.reading.expect(gameStep)
		defer d.reading.expect(serverStep)
		in := d.Game.Mail(pipeline.Arrival{
			Raw: m.Raw, Truncated: m.Truncated, At: m.At, Now: d.now(), Position: store.Position(m.Position),
		})
		if in.Wait != nil {
			return in.Wait
		}
		return batch.Add(in)
	})
	d.reading.expect(gameStep)
	if err == nil {
		err = batch.Add(pipeline.Tick(reach))
	}
	// The mail that came whole counts, even if the connection then broke.
	err = errors.Join(err, batch.Flush())
	return errors.Join(err, d.tellOfOutage(err))
}

func (d *Daemon) committed(in pipeline.Input, result pipeline.Result) {
	d.reading.expect(gameStep)
	d.sending.nudge()
	if result.Disposition == "" { // a tick
		return
	}
	level := slog.LevelInfo
	if result.Disposition == store.Aside {
		level = slog.LevelWarn
	}
	d.log.Log(context.Background(), level, "read", "uid", in.Position.UID, "mail", result.Number,
		"author", in.Author, "fate", result.Disposition, "reason", result.Reason, "took", d.now().Sub(in.Now))
}
