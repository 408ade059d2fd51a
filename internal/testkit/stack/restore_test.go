//go:build stack

package stack

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"croupier/internal/testkit/players"
)

// The restore must know its own posts again after Mailman has rewritten them, and
// mint the tokens with which the players answered their turn mail.
func TestRestoreCatchesUpThroughMailman(t *testing.T) {
	setList(t, "dmarc_mitigate_action", "munge_from", "dmarc_mitigate_unconditionally", "true")
	g := newGame(t, startTLS)
	var seen []players.Mail
	table := g.seat(&seen)
	backup := filepath.Join(t.TempDir(), "live.backup")
	g.croupier("backup", backup)
	g.croupier("status")
	must(table.Duel(g.ctx))(t)
	must(table.Boosters(g.ctx))(t)
	must(table.Battle(g.ctx))(t)
	g.stop()
	lost := g.report()

	said := g.croupier("restore", backup)
	if restored := g.report(); !reflect.DeepEqual(restored, lost) {
		t.Errorf("the game was %+v, and is now %+v. The restore said:\n%s", lost, restored, said)
	}
	if queued := g.croupier("outbox", "--json"); strings.Count(queued, "\n") != 1 || !strings.Contains(queued, "[new-key]") {
		t.Errorf("the outbox holds %s", queued)
	}
	g.croupier("audit")
}
