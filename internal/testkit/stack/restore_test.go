//go:build stack

package stack

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"croupier/internal/config"
	"croupier/internal/testkit/players"
)

// A replica loses nothing. A backup must know the bot's own posts again after
// Mailman has rewritten them, to tell what it lacks.
func TestRestoreThroughMailman(t *testing.T) {
	setList(t, "dmarc_mitigate_action", "munge_from", "dmarc_mitigate_unconditionally", "true")
	g := newGame(t, startTLS)
	replica, backup := filepath.Join(t.TempDir(), "replica"), filepath.Join(t.TempDir(), "live.backup")
	settings := must(config.Load(g.dir))(t)
	settings.Replica = replica
	if err := config.Write(g.dir, settings); err != nil {
		t.Fatal(err)
	}
	var seen []players.Mail
	table := g.seat(&seen)
	g.croupier("backup", backup)
	g.croupier("status")
	must(table.Duel(g.ctx))(t)
	must(table.Boosters(g.ctx))(t)

	g.kill()
	lost := g.report()
	if err := os.RemoveAll(g.dir); err != nil {
		t.Fatal(err)
	}
	said := g.croupier("restore", replica)
	if restored := g.report(); !reflect.DeepEqual(restored, lost) {
		t.Errorf("the game was %+v, and is now %+v. The restore said:\n%s", lost, restored, said)
	}
	g.start()
	must(table.Battle(g.ctx))(t)
	g.stop()
	g.croupier("audit")
	g.mustVerify(seen)

	if err := errors.Join(os.RemoveAll(g.dir), os.RemoveAll(replica)); err != nil {
		t.Fatal(err)
	}
	said, err := g.try("restore", backup)
	if err == nil || !strings.Contains(said+err.Error(), "It was answered by post") {
		t.Errorf("the backup's restore gave %v, and said:\n%s", err, said)
	}
	if queued := g.croupier("outbox", "--json"); strings.Count(queued, "\n") != 1 || !strings.Contains(queued, "[new-key]") {
		t.Errorf("the outbox holds %s", queued)
	}
	if next := g.croupier("do", "--as", "Alice", "I challenge Bob to a Duel, wagering 1 Amplitude."); !strings.Contains(next, "Duel 2") {
		t.Errorf("the next challenge gave:\n%s", next)
	}
	g.croupier("audit")
}
