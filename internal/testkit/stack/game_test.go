//go:build stack

package stack

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"croupier/internal/app/verify"
	"croupier/internal/testkit/players"
)

// report is the part of "croupier report --format json" that a whole game settles.
type report struct {
	Players []struct {
		Name                 string
		Amplitude, Genechips int
		Decks                map[string]map[string]int
	}
	Duels, Battles []struct{ Status, Winner string }
}

func (g *game) report() (r report) {
	g.t.Helper()
	if err := json.Unmarshal([]byte(g.croupier("report", "--format", "json")), &r); err != nil {
		g.t.Fatal(err)
	}
	return r
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// seat starts the daemon with the players at the table, and keeps all the mail that they see.
func (g *game) seat(seen *[]players.Mail) *players.Table {
	g.t.Helper()
	table := &players.Table{
		Alice: g.join("Alice"), Bob: g.join("Bob"), Carol: g.join("Carol"), Bot: bot,
		Show: func(m players.Mail) { *seen = append(*seen, m) },
	}
	g.start()
	if err := table.Opening(g.ctx); err != nil {
		g.t.Fatal(err)
	}
	return table
}

func TestAWholeGameThroughMailman(t *testing.T) {
	t.Run("plain, over implicit TLS", func(t *testing.T) {
		setList(t, "dmarc_mitigate_action", "no_mitigation")
		wholeGame(t, newGame(t, implicitTLS), "alice@example.test")
	})
	t.Run("From rewritten, over STARTTLS", func(t *testing.T) {
		setList(t, "dmarc_mitigate_action", "munge_from", "dmarc_mitigate_unconditionally", "true")
		wholeGame(t, newGame(t, startTLS), servers.env["LIST"])
	})
}

// wholeGame reads every result in Carol's mailbox, and holds it against the game's own report.
func wholeGame(t *testing.T, g *game, aliceAppearsAs string) {
	var seen []players.Mail
	table := g.seat(&seen)
	duel := must(table.Duel(g.ctx))(t)
	g.stop() // a restart in mid-game
	g.start()
	boosters := must(table.Boosters(g.ctx))(t)
	battle := must(table.Battle(g.ctx))(t)
	g.stop()

	if challenge := seen[2]; !strings.Contains(challenge.From, aliceAppearsAs) {
		t.Errorf("the list sent Alice's post on as from %s", challenge.From)
	}
	state := g.report()
	if len(state.Duels) != 1 || state.Duels[0].Status != "won" || !strings.Contains(duel.Text, state.Duels[0].Winner+" is the Viktor") {
		t.Errorf("the report has %+v, and the list:\n%s", state.Duels, duel.Text)
	}
	if len(state.Battles) != 1 || (state.Battles[0].Status != "won" && state.Battles[0].Status != "drawn") ||
		!strings.Contains(battle.Text, state.Battles[0].Winner+" has ") {
		t.Errorf("the report has %+v, and the list:\n%s", state.Battles, battle.Text)
	}
	for i, player := range state.Players[:2] {
		amplitude := map[bool]int{true: 33, false: 27}[player.Name == state.Duels[0].Winner]
		if player.Amplitude != amplitude || player.Genechips != 495 || len(player.Decks["Main"]) == 0 {
			t.Errorf("the report has %+v", player)
		}
		for card := range player.Decks["Main"] {
			if !strings.Contains(strings.Join(strings.Fields(boosters[i].Text), " "), card) {
				t.Errorf("%s has %s, which the list did not see in eir booster", player.Name, card)
			}
		}
	}
	g.mustVerify(seen)
	g.croupier("audit")
	if leak := regexp.MustCompile(`cr-[a-z2-7]{16}|` + password + `|Pointed Remark|level=(WARN|ERROR).*`).FindString(g.logged()); leak != "" {
		t.Errorf("the daemon logged %q", leak)
	}
}

// mustVerify checks the dice from the posts alone, as the list delivered them.
func (g *game) mustVerify(seen []players.Mail) {
	if report := g.verify(seen); report.Checked.PlaysShown == 0 {
		g.t.Errorf("no card was played:\n%s", report)
	}
}

// verify runs that command, which must pass, on a subscriber's copies of the list's posts.
func (g *game) verify(seen []players.Mail) (report verify.Report) {
	dir, args := g.t.TempDir(), []string{"verify", "--json"}
	for i, m := range seen {
		if m.OnList {
			args = append(args, filepath.Join(dir, fmt.Sprintf("%03d.eml", i)))
			if err := os.WriteFile(args[len(args)-1], m.Raw, 0o600); err != nil {
				g.t.Fatal(err)
			}
		}
	}
	if err := json.Unmarshal([]byte(must(output(servers.binary, args...))(g.t)), &report); err != nil {
		g.t.Fatal(err)
	}
	return report
}

func TestDoctorAndTheDaemonsRefusals(t *testing.T) {
	g := newGame(t, startTLS)
	if printed := g.croupier("doctor", "--round-trip"); !strings.Contains(printed, "a test post came back") {
		t.Errorf("doctor printed:\n%s", printed)
	}
	g.seat(new([]players.Mail))
	if printed, err := g.try("run"); err == nil || !strings.Contains(printed, "already running") {
		t.Errorf("a second daemon printed %q, %v", printed, err)
	}
	g.stop()
}

func TestRootsShellWorksBesideAnUnprivilegedDaemon(t *testing.T) {
	const user = 61234
	g := newGame(t, implicitTLS)
	scratch := filepath.Dir(g.dir)
	must(output("chmod", "755", filepath.Dir(scratch)))(t)
	must(output("chown", "-R", fmt.Sprintf("%d:%[1]d", user), scratch))(t)
	g.user = &syscall.Credential{Uid: user, Gid: user}

	g.croupier("do", "--as", "Bob", "I roll 1d4.") // with no daemon, so that root makes SQLite's side files
	table := g.seat(new([]players.Mail))
	g.croupier("do", "--as", "Alice", "I roll 1d8.")
	must(table.Carol.Await(g.ctx, func(m players.Mail) bool { return strings.Contains(m.Text, "Alice rolls 1d8") }))(t)
	g.kill()
	g.croupier("doctor")
	g.start()
	must(table.Duel(g.ctx))(t)
	if roots := must(output("find", g.dir, "-uid", "0"))(t); roots != "" {
		t.Errorf("root still owns:\n%s", roots)
	}
	g.stop()
}
