package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"croupier/internal/app/admin/service"
	"croupier/internal/config"
	"croupier/internal/mail/imap"
	"croupier/internal/mail/login"
	"croupier/internal/mail/parse"
	"croupier/internal/pipeline"
	"croupier/internal/store"
)

// A Mailbox calls visit with the bot's mail in order of arrival, from no later
// than the backup. A restore goes through it twice.
type Mailbox func(visit func(pipeline.Arrival) error) error

// Restore makes the game in dir from a backup. It catches up from mailbox, or if
// that is nil from the game's IMAP server. Until it has succeeded, dir is unchanged.
func Restore(ctx context.Context, file, dir string, mailbox Mailbox, now time.Time, step func()) (Report, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return Report{}, err
	}
	unlock, err := service.Lock(dir)
	if err != nil {
		return Report{}, fmt.Errorf("stop the daemon first: %w", err)
	}
	defer unlock()
	game, discard, err := unpack(file, dir, func(scratch string) error { return preferConfig(dir, scratch) })
	if err != nil {
		return Report{}, err
	}
	defer discard()
	if mailbox == nil && game.Config.Online() {
		if mailbox, err = overIMAP(ctx, dir, game.Pipeline); err != nil {
			return Report{}, err
		}
	}
	report, err := catchUp(game.Pipeline, mailbox, now, step)
	if err != nil {
		return report, fmt.Errorf("nothing was restored: %w", err)
	}
	if err := game.Close(); err != nil {
		return report, err
	}
	report.Replaced, err = install(game.dir, dir, now)
	return report, err
}

// preferConfig uses the directory's own config, if it has one, over the backup's.
func preferConfig(dir, scratch string) error {
	current, err := os.ReadFile(filepath.Join(dir, config.FileName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(scratch, config.FileName), current, 0o600)
}

func overIMAP(ctx context.Context, dir string, p *pipeline.Pipeline) (Mailbox, error) {
	login, err := login.New(dir, p.Config)
	if err != nil {
		return nil, fmt.Errorf("a backup holds no passwords, and the mailbox must be read: %w", err)
	}
	progress, err := p.Store.Progress()
	return func(visit func(pipeline.Arrival) error) error {
		box := imap.New(login, imap.Options{Mailbox: p.Config.IMAP.Mailbox, MaxSize: parse.MaxSize, Since: progress.Created})
		defer box.Close()
		return box.Drain(ctx, imap.Position(progress.Position), func(m imap.Message) error {
			return visit(pipeline.Arrival{Raw: m.Raw, Truncated: m.Truncated, At: m.At, Position: store.Position(m.Position)})
		})
	}, err
}

// install moves the restored game into dir, and any game there into a folder, which it names.
func install(scratch, dir string, now time.Time) (replaced string, err error) {
	old, _ := filepath.Glob(filepath.Join(dir, store.FileName+"-*")) // the write-ahead log
	if _, err := os.Stat(filepath.Join(dir, store.FileName)); err == nil {
		old = append(old, filepath.Join(dir, store.FileName))
	}
	if len(old) > 0 {
		if replaced, err = os.MkdirTemp(dir, "replaced-"+now.UTC().Format("2006-01-02-")); err != nil {
			return "", err
		}
	}
	for _, path := range old {
		err = errors.Join(err, os.Rename(path, filepath.Join(replaced, filepath.Base(path))))
	}
	for _, name := range []string{config.FileName, store.FileName} {
		if err == nil {
			err = os.Rename(filepath.Join(scratch, name), filepath.Join(dir, name))
		}
	}
	return replaced, err
}
