package simulator

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"

	"croupier/internal/app/daemon"
	"croupier/internal/store"
)

// How long the daemon waits for a server. It is patient unless a stall is planned,
// so that a busy computer cannot add faults that the seed did not choose.
const (
	patient   = time.Minute
	impatient = 300 * time.Millisecond
)

// A machine is the computer that the daemon runs on. It reaches the database
// through the driver's own hooks, so the daemon carries no code for its sake.
type machine struct {
	*daemon.Daemon
	dir, replica string
	clock        *clock
	nonces       *rand.Rand
	db           sqlite.ExecQuerierContext // the daemon's connection
	// onCommit, if set, decides whether each commit reaches the disk.
	onCommit func() bool
	// dead says that the process has crashed: nothing that it does from now on may show.
	dead atomic.Bool
}

// booting maps a database's path to the machine whose daemon is opening it.
var booting sync.Map

// replicas maps a replica's directory to its machine.
var replicas sync.Map

func init() {
	sqlite.RegisterConnectionHook(func(db sqlite.ExecQuerierContext, dsn string) error {
		source, err := url.Parse(dsn)
		if err != nil {
			return err
		}
		if m, found := booting.Load(source.Path); found {
			m.(*machine).attach(db)
		}
		if m, found := replicas.Load(filepath.Dir(source.Path)); found {
			db.(sqlite.HookRegisterer).RegisterCommitHook(m.(*machine).vetoIfDead)
		}
		return nil
	})
}

func newMachine(dir string, clock *clock, seed uint64) *machine {
	m := &machine{
		dir: filepath.Join(dir, "game"), replica: filepath.Join(dir, "replica"),
		clock: clock, nonces: rand.New(rand.NewPCG(seed, 1)),
	}
	replicas.Store(m.replica, m)
	return m
}

func (m *machine) retire() {
	m.close()
	replicas.Delete(m.replica)
}

func (m *machine) vetoIfDead() int32 {
	if m.dead.Load() {
		return 1
	}
	return 0
}

func (m *machine) attach(db sqlite.ExecQuerierContext) {
	m.db = db
	db.(sqlite.HookRegisterer).RegisterCommitHook(func() (veto int32) {
		if m.dead.Load() || m.onCommit != nil && !m.onCommit() {
			return 1
		}
		return 0
	})
}

func (m *machine) nonce() string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	text := make([]byte, 26)
	for i := range text {
		text[i] = alphabet[m.nonces.IntN(len(alphabet))]
	}
	return string(text)
}

func (m *machine) database() string { return filepath.Join(m.dir, store.FileName) }

func (m *machine) boot(patience time.Duration) error {
	booting.Store(m.database(), m)
	defer booting.Delete(m.database())
	m.dead.Store(false)
	d, err := daemon.Open(m.dir, daemon.Options{Now: m.clock.bot, Log: slog.New(slog.DiscardHandler), Patience: patience})
	if err != nil {
		return fmt.Errorf("the daemon does not start: %w", err)
	}
	m.Daemon, d.Game.Nonce = d, m.nonce
	return nil
}

func (m *machine) close() {
	if m.Daemon != nil {
		_ = m.Close() // its connections may be broken, on purpose
		m.Daemon = nil
	}
}

// reboot starts a new daemon on the files as they are now, as after kill -9: the
// old one's tidying up is undone, and SQLite has to recover its log.
func (m *machine) reboot(patience time.Duration) error {
	files := map[string][]byte{}
	for _, path := range []string{m.database(), m.database() + "-wal"} {
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		files[path] = content
	}
	m.close()
	for path, content := range files {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			return err
		}
	}
	return m.boot(patience)
}

// limitDisk stops the database from growing, or lets it again.
func (m *machine) limitDisk(ctx context.Context, full bool) error {
	pages := 1 << 30
	if full {
		pages = 1 // SQLite raises this to the present size
	}
	_, err := m.db.ExecContext(ctx, fmt.Sprintf("PRAGMA max_page_count = %d", pages), nil)
	return err
}

// round reads the mailbox and sends the outbox, once each.
func (m *machine) round(ctx context.Context) error { return errors.Join(m.Drain(ctx), m.Flush(ctx)) }
