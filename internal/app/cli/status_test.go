package cli

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/internal/app/admin/service"
	"croupier/internal/app/daemon"
	"croupier/internal/config"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/mailserver"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func onlineGame(t *testing.T) (dir string, settings config.Config) {
	_, dir, settings = mailserver.ForTest(t, mailserver.Options{})
	game, err := pipeline.Create(dir, settings, time.Now())
	must(t, err)
	must(t, game.Close())
	return dir, settings
}

func TestStatusAndDoctorFailWheneverADaemonWould(t *testing.T) {
	write := func(dir, name, text string) error {
		return os.WriteFile(config.Resolve(dir, name), []byte(text), 0o600)
	}
	for name, c := range map[string]struct {
		spoil      func(dir string, c *config.Config) error
		kind, want string
	}{
		"nothing": {spoil: func(string, *config.Config) error { return nil }},
		"a wrong password": {
			func(dir string, c *config.Config) error { return write(dir, c.Login.PasswordFile, "wrong") }, "cannot_log_in", "refused the login",
		},
		"a wrong password for SMTP alone": {
			func(dir string, c *config.Config) error {
				c.SMTP.PasswordFile = "relay"
				return write(dir, "relay", "wrong")
			}, "cannot_log_in", "refused the login",
		},
		"a lost password": {
			func(_ string, c *config.Config) error { return os.Remove(c.Login.PasswordFile) }, "cannot_start", "login.password_file",
		},
		"a shadow game gone live": {
			func(dir string, _ *config.Config) error { return write(dir, "ran-in-shadow", "") }, "cannot_start", "has run in shadow mode",
		},
		"a port that cannot be had": {
			func(_ string, c *config.Config) error { c.Web.Listen = "127.0.0.1:99999"; return nil }, "cannot_start", "web.listen",
		},
		"a database of no bytes": {
			func(dir string, _ *config.Config) error { return write(dir, store.FileName, "") }, "cannot_start", "is empty, and no game",
		},
		"a database of empty tables": {
			func(dir string, _ *config.Config) error {
				_ = os.Remove(filepath.Join(dir, store.FileName))
				blank, err := store.Create(dir)
				return errors.Join(err, blank.Close())
			}, "cannot_start", "is empty, and no game",
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, settings := onlineGame(t)
			must(t, c.spoil(dir, &settings))
			must(t, config.Write(dir, settings))
			if c.kind == "cannot_start" { // or else it would run for ever
				if code, printed := setUp("run", "--dir", dir); code == 0 || !strings.Contains(printed, c.want) {
					t.Errorf("run: exit %d: %s", code, printed)
				}
			}
			unlock, err := service.Lock(dir) // as a daemon that started before the fault
			must(t, err)
			defer unlock()
			for command, kind := range map[string]string{"doctor": "", "status": c.kind} {
				code, printed := setUp(command, "--json", "--dir", dir)
				if (code == 0) != (c.kind == "") || !strings.Contains(printed, kind) || !strings.Contains(printed, c.want) {
					t.Errorf("%s: exit %d: %s", command, code, printed)
				}
			}
		})
	}
}

func TestDoctorFindsTheDisplaysPortTaken(t *testing.T) {
	dir, settings := onlineGame(t)
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	settings.Web.Listen = taken.Addr().String()
	must(t, config.Write(dir, settings))
	if code, printed := setUp("doctor", "--dir", dir); code != exitFailure || !strings.Contains(printed, "web.listen") {
		t.Errorf("exit %d: %s", code, printed)
	}
}

func TestStatusTellsWhatTheDaemonIsFailingAt(t *testing.T) {
	dir, settings := onlineGame(t)
	settings.Backup = config.Backup{Dir: filepath.Join(dir, "unmounted", "backups"), Every: "1s"}
	must(t, config.Write(dir, settings))
	must(t, os.WriteFile(settings.Login.PasswordFile, []byte("wrong"), 0o600))
	d, err := daemon.Open(dir, daemon.Options{Log: slog.New(slog.DiscardHandler)})
	must(t, err)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	var running sync.WaitGroup
	running.Go(func() { d.Run(ctx) })
	defer func() { stop(); running.Wait(); d.Close() }()
	for {
		code, printed := setUp("status", "--json", "--no-login", "--dir", dir)
		if code == exitFailure && strings.Contains(printed, "refused the login") && strings.Contains(printed, `"backup_failed"`) {
			return
		}
		if time.Sleep(200 * time.Millisecond); ctx.Err() != nil {
			t.Fatalf("exit %d: %s", code, printed)
		}
	}
}
