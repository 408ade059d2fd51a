package backup

import (
	"cmp"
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
// than the copy. A restore may go through it several times.
type Mailbox func(visit func(pipeline.Arrival) error) error

// A Restore makes the game in Dir from a copy.
type Restore struct {
	// From is a backup file, or a replica's directory.
	From string
	Dir  string
	// Files, if not nil, stands in for the game's IMAP server.
	Files Mailbox
	Now   time.Time
	// Step is called for each mail that is read.
	Step func()
}

// Run restores the game, and sends nothing. Until it has succeeded, Dir is unchanged.
func (r Restore) Run(ctx context.Context) (report Report, err error) {
	file, err := r.source()
	if err != nil {
		return report, err
	}
	if err := makeDir(r.Dir); err != nil {
		return report, err
	}
	unlock, err := service.Lock(r.Dir)
	if err != nil {
		return report, fmt.Errorf("stop the daemon first: %w", err)
	}
	defer unlock()
	game, discard, err := unpack(file, r.Dir, func(scratch string) error { return preferConfig(r.Dir, scratch) })
	if err != nil {
		return report, err
	}
	defer discard()
	if report, err = r.reopen(ctx, game.Pipeline, filepath.Base(file) == store.ReplicaName); err != nil {
		return report, fmt.Errorf("nothing was restored: %w", err)
	}
	if err := game.Close(); err != nil {
		return report, err
	}
	if report.Replaced, err = install(game.dir, r.Dir, r.Now); err == nil && game.Config.Replica != "" {
		report.Replica = checkReplica(r.Dir)
	}
	return report, err
}

// source finds the database to restore.
func (r Restore) source() (string, error) {
	info, err := os.Stat(r.From)
	if err != nil || !info.IsDir() {
		return r.From, err
	}
	file := filepath.Join(r.From, store.ReplicaName)
	if _, err = os.Stat(file); errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s holds no %s; mount the replica's disk, or name a backup file", r.From, store.ReplicaName)
	}
	return file, err
}

// makeDir follows a link whose directory is lost. Under systemd a game's path is
// a link into /var/lib/private, which only root may enter.
func makeDir(dir string) error {
	dir = filepath.Clean(dir)
	target, err := os.Readlink(dir)
	if err != nil {
		return cmp.Or(os.MkdirAll(filepath.Dir(dir), 0o755), os.MkdirAll(dir, 0o700))
	}
	return os.MkdirAll(config.Resolve(filepath.Dir(dir), target), 0o700)
}

// reopen compares the copy with the mailbox. A replica that lacks nothing goes on as
// it is. One that was left behind is as old as a backup, and is treated as one.
func (r Restore) reopen(ctx context.Context, p *pipeline.Pipeline, isReplica bool) (report Report, err error) {
	progress, err := p.Store.Progress()
	if err != nil {
		return report, err
	}
	game := reopening{p, newGap(progress), pipeline.NewKey(), r.Now, &report}
	mailbox := r.mailbox(ctx, p, progress)
	err = mailbox(func(arrival pipeline.Arrival) error { r.Step(); game.add(p, arrival.Raw); return nil })
	if isReplica && !game.exists() && (err == nil || r.Files == nil) {
		report.Whole, report.Unread = true, err
		err = r.resume(game)
		return report, err
	} else if err != nil {
		return report, err
	}
	postsReturn := p.Config.Online() && !p.Config.List.HidesOwnPosts
	game.blind = !postsReturn && len(game.returned) == 0
	if err := game.setAside(mailbox); err != nil {
		return report, err
	}
	if _, err = p.Commit(pipeline.RunTask("restore", game, r.Now)); err == nil && r.Files != nil {
		err = game.judgeBacklog(r.Files)
	}
	return report, err
}

// resume marks as sent a post that went out just as the game was lost.
func (r Restore) resume(game reopening) error {
	_, err := game.Commit(pipeline.RunTask("restore", resuming{game}, r.Now))
	if err == nil && r.Files != nil {
		err = game.judgeBacklog(r.Files)
	}
	return err
}

type resuming struct{ reopening }

func (r resuming) Run(s *pipeline.Step) error {
	r.dropSentMail(s.Tx)
	return nil
}

// checkReplica finds whether the restored game can take up its replica. It writes to
// none that exists, so that trying a restore does no harm to a game that is running.
func checkReplica(dir string) error {
	p, err := pipeline.Open(dir)
	if err != nil {
		return err
	}
	return cmp.Or(p.Store.AdoptReplica(), p.Close())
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

// mailbox is empty for an offline game.
func (r Restore) mailbox(ctx context.Context, p *pipeline.Pipeline, copied store.Progress) Mailbox {
	if r.Files != nil {
		return r.Files
	}
	return func(visit func(pipeline.Arrival) error) error {
		if !p.Config.Online() {
			return nil
		}
		settings := p.Config
		if instance, underSystemd := service.InstanceOf(r.Dir); underSystemd {
			settings = instance.WithCredentials(settings)
		}
		login, err := login.New(r.Dir, settings)
		if err != nil {
			return fmt.Errorf("a copy holds no passwords, and the mailbox must be read: %w", err)
		}
		box := imap.New(login, imap.Options{Mailbox: p.Config.IMAP.Mailbox, MaxSize: parse.MaxSize, Since: copied.Created})
		defer box.Close()
		return box.Drain(ctx, imap.Position(copied.Position), func(m imap.Message) error {
			return visit(pipeline.Arrival{Raw: m.Raw, Truncated: m.Truncated, At: m.At, Position: store.Position(m.Position)})
		})
	}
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
