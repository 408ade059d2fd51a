//go:build stack

package stack

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/players"
)

// setMlmmj replaces one of mlmmj's control files until the test ends.
func setMlmmj(t *testing.T, name, text string) {
	t.Helper()
	path := filepath.Join(servers.dir, "mlmmj", "control", name)
	before, err := os.ReadFile(path)
	if existed := err == nil; existed {
		t.Cleanup(func() { _ = os.WriteFile(path, before, 0o644) })
	} else {
		t.Cleanup(func() { _ = os.Remove(path) })
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// awaitFailure runs a command until it fails with these words in what it prints.
func (g *game) awaitFailure(words string, args ...string) {
	g.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(300 * time.Millisecond) {
		printed, err := g.try(args...)
		if err != nil && strings.Contains(strings.Join(strings.Fields(printed), " "), words) {
			return
		}
		if time.Now().After(deadline) {
			g.t.Fatalf("%s never failed with %q:\n%s", args, words, printed)
		}
	}
}

func TestAWholeGameThroughMlmmj(t *testing.T) {
	wholeGame(t, newGameOn(t, servers.env["MLMMJ_LIST"], implicitTLS), "alice@example.test")
}

func TestDoctorNoticesAStockMlmmj(t *testing.T) {
	g := newGameOn(t, servers.env["MLMMJ_LIST"], implicitTLS)
	setMlmmj(t, "customheaders", "")
	must(g.join("Alice").Post(g.ctx, "Dice", "I roll 2d6."))(t)
	g.awaitFailure("control/customheaders", "doctor")
}

func TestAListsRejectionKeepsItsReason(t *testing.T) {
	for _, c := range []struct {
		name, list, reason string
		reject             func(*testing.T)
	}{
		{"Mailman", "LIST", "comes from a moderated member", func(t *testing.T) {
			setList(t, "default_member_action", "reject")
			t.Cleanup(func() { setList(t, "default_member_action", "defer") })
		}},
		{"mlmmj", "MLMMJ_LIST", "an access rule set up by the list administrator", func(t *testing.T) {
			setMlmmj(t, "access", "deny\n")
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := newGameOn(t, servers.env[c.list], implicitTLS)
			g.seat(new([]players.Mail))
			c.reject(t)
			g.croupier("do", "--as", "Alice", "I roll 1d8.")
			g.awaitFailure(c.reason, "status")
			g.awaitFailure(c.reason, "doctor", "--round-trip")
			g.stop()
		})
	}
}
