//go:build stack

package stack

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"croupier/internal/config"
	"croupier/internal/testkit/players"
)

const (
	script   = "../../../testdata/mailstack"
	bot      = "bot@example.test"
	password = "secret"
)

// servers is the one mail stack that all the tests share, in turn.
var servers struct {
	dir    string
	binary string
	env    map[string]string // what mailstack printed, without the MAILSTACK_ prefix
}

func TestMain(m *testing.M) {
	code, err := withServers(m.Run)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func withServers(run func() int) (code int, err error) {
	// The directory holds sockets, so its path is short, and the servers' users must get in.
	top, err := os.MkdirTemp("/tmp", "ms.")
	if err != nil {
		return 0, err
	}
	if err := os.Chmod(top, 0o755); err != nil {
		return 0, err
	}
	servers.dir, servers.binary, servers.env = filepath.Join(top, "stack"), filepath.Join(top, "croupier"), map[string]string{}
	if _, err := output("go", "build", "-o", servers.binary, "croupier/cmd/croupier"); err != nil {
		return 0, err
	}
	printed, err := output(script, "up", servers.dir, strconv.Itoa(freePorts(6)))
	if err != nil {
		return 0, err
	}
	for line := range strings.Lines(printed) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		servers.env[strings.TrimPrefix(key, "MAILSTACK_")] = value
	}
	code = run()
	if _, err = output(script, "down", servers.dir); code != 0 || err != nil {
		return code, errors.Join(err, fmt.Errorf("the servers' logs and mail are in %s", servers.dir))
	}
	return code, os.RemoveAll(top)
}

// freePorts finds the first of so many free ports in a row, below the range that clients use.
func freePorts(count int) int {
	first := 21000 + os.Getpid()%1000*10
	for port := first; port < first+count && port < 32000; port++ {
		if socket, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port)); err != nil {
			first = port + 1
		} else {
			socket.Close()
		}
	}
	return first
}

func output(program string, args ...string) (string, error) {
	printed, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s %s: %w\n%s", program, strings.Join(args, " "), err, printed)
	}
	return string(printed), err
}

// setList changes Mailman's settings, given as keys and values in turn.
func setList(t testing.TB, pairs ...string) {
	t.Helper()
	if _, err := output(script, append([]string{"set", servers.dir}, pairs...)...); err != nil {
		t.Fatal(err)
	}
}

// The two ways to reach the servers, as URLs for IMAP and SMTP.
func implicitTLS() (imap, smtp string) { return address("imaps", "IMAPS"), address("smtps", "SMTPS") }
func startTLS() (imap, smtp string)    { return address("imap", "IMAP"), address("smtp", "SUBMISSION") }

func address(scheme, port string) string {
	return scheme + "://" + net.JoinHostPort(servers.env["HOST"], servers.env[port])
}

// game is a game directory, and the binary that runs it.
type game struct {
	t      testing.TB
	ctx    context.Context // ends with the test, or when it has taken too long
	dir    string
	log    string
	user   *syscall.Credential // whom the daemon runs as; nil for root
	daemon *exec.Cmd           // nil while it is not running
}

// newGame creates a game on Mailman's list.
func newGame(t testing.TB, urls func() (imap, smtp string)) *game {
	t.Helper()
	return newGameOn(t, servers.env["LIST"], urls)
}

// newGameOn creates a game with the demo's players. The bot's mailbox may hold earlier games' mail.
func newGameOn(t testing.TB, list string, urls func() (imap, smtp string), flags ...string) *game {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	scratch := t.TempDir()
	g := &game{t: t, ctx: ctx, dir: filepath.Join(scratch, "game"), log: filepath.Join(scratch, "daemon.log")}
	t.Cleanup(func() {
		cancel()
		g.kill()
		if t.Failed() {
			t.Logf("the daemon's log ends:\n%s", g.logged()[max(len(g.logged())-4000, 0):])
		}
	})
	secret, roster := filepath.Join(scratch, "password"), filepath.Join(scratch, "players.csv")
	if err := errors.Join(os.WriteFile(secret, []byte(password), 0o600), os.WriteFile(roster, []byte(players.Roster()), 0o600)); err != nil {
		t.Fatal(err)
	}
	time.Sleep(time.Second) // stamps are whole seconds, and the last game's mail must be older than this game
	imap, smtp := urls()
	g.croupier(append([]string{"init", "--list", list, "--address", bot, "--imap", imap, "--smtp", smtp,
		"--user", bot, "--password-file", secret, "--ca-file", servers.env["CERT"]}, flags...)...)
	g.croupier("import", "players", roster)
	return g
}

// try runs a shell command on the game, and returns what it printed.
func (g *game) try(args ...string) (string, error) {
	return output(servers.binary, append(args, "--dir", g.dir)...)
}

// croupier is try for a command that must succeed.
func (g *game) croupier(args ...string) string {
	g.t.Helper()
	printed, err := g.try(args...)
	if err != nil {
		g.t.Fatal(err)
	}
	return printed
}

// join logs in one of the stack's subscribers: Alice, Bob, Carol or Dealer.
func (g *game) join(name string) *players.Person {
	g.t.Helper()
	c, err := config.Load(g.dir)
	if err != nil {
		g.t.Fatal(err)
	}
	person, err := players.Join(g.ctx, c, name, players.Address(name))
	if err != nil {
		g.t.Fatal(err)
	}
	g.t.Cleanup(person.Leave)
	return person
}

func (g *game) start() {
	g.t.Helper()
	log, err := os.OpenFile(g.log, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		g.t.Fatal(err)
	}
	defer log.Close()
	g.daemon = exec.Command(servers.binary, "run", "--dir", g.dir)
	g.daemon.SysProcAttr = &syscall.SysProcAttr{Credential: g.user}
	g.daemon.Stdout, g.daemon.Stderr = log, log
	if err := g.daemon.Start(); err != nil {
		g.t.Fatal(err)
	}
}

// stop asks the daemon to stop, as systemd does, and expects it to exit with 0.
func (g *game) stop() {
	g.t.Helper()
	if err := g.signal(syscall.SIGTERM); err != nil {
		g.t.Errorf("the daemon did not stop cleanly: %v", err)
	}
}

// kill is kill -9.
func (g *game) kill() { _ = g.signal(syscall.SIGKILL) }

func (g *game) signal(signal syscall.Signal) error {
	daemon := g.daemon
	if daemon == nil {
		return nil
	}
	g.daemon = nil
	return errors.Join(daemon.Process.Signal(signal), daemon.Wait())
}

func (g *game) logged() string {
	text, _ := os.ReadFile(g.log)
	return string(text)
}
