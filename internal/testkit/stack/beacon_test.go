//go:build stack

package stack

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"croupier/internal/game/dice"
	"croupier/internal/testkit/beacon"
	"croupier/internal/testkit/players"
)

const (
	drandCommand = "github.com/drand/drand/v2/cmd/drand@v2.1.8"
	drandScheme  = "bls-unchained-g1-rfc9380"
)

// A node is a real drand node on loopback, which is a whole chain by itself.
type node struct {
	t                        *testing.T
	dir                      string
	private, public, control string // its addresses
	url                      string
	process                  *exec.Cmd
}

func startNode(t *testing.T) *node {
	port := freePorts(3)
	address := func(n int) string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(port+n)) }
	n := &node{t: t, dir: t.TempDir(), private: address(0), public: address(1), control: address(2)}
	install := exec.Command("go", "install", "-tags", "conn_insecure", drandCommand)
	install.Env = append(os.Environ(), "GOBIN="+n.dir)
	if printed, err := install.CombinedOutput(); err != nil {
		t.Fatalf("building drand: %v\n%s", err, printed)
	}
	must(n.try("generate-keypair", "--folder", n.path("node"), "--scheme", drandScheme, "--id", "default", "--control", n.control, n.private))(t)
	t.Cleanup(n.stop)
	n.start()
	n.await(func() error {
		_, err := n.try("dkg", "generate-proposal", "--control", n.control, "--joiner", n.private, "--out", n.path("proposal.toml"))
		return err
	})
	// This complains that it has no other node to tell, having done its work. The delay lets a busy machine make the key before round 1.
	_, _ = n.try("dkg", "init", "--control", n.control, "--proposal", n.path("proposal.toml"), "--scheme", drandScheme,
		"--threshold", "1", "--period", "3s", "--catchup-period", "1s", "--genesis-delay", "20s")
	must(n.try("dkg", "execute", "--control", n.control))(t)
	n.await(func() error {
		printed, err := n.try("show", "chain-info", "--hash", "--control", n.control)
		if err != nil {
			return err
		}
		n.url = "http://" + n.public + "/" + regexp.MustCompile(`[0-9a-f]{64}`).FindString(printed)
		response, err := http.Get(n.url + "/public/1")
		if err == nil && response.Body.Close() == nil && response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s answers %s", n.url, response.Status)
		}
		return err
	})
	return n
}

func (n *node) path(name string) string { return filepath.Join(n.dir, name) }

func (n *node) try(args ...string) (string, error) { return output(n.path("drand"), args...) }

func (n *node) await(ready func() error) {
	n.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(500 * time.Millisecond) {
		if err := ready(); err == nil {
			return
		} else if time.Now().After(deadline) {
			n.t.Fatalf("%v\nThe node's log:\n%s", err, must(os.ReadFile(n.path("log")))(n.t))
		}
	}
}

func (n *node) start() {
	n.process = exec.Command(n.path("drand"), "start", "--folder", n.path("node"),
		"--control", n.control, "--private-listen", n.private, "--public-listen", n.public)
	log := must(os.Create(n.path("log")))(n.t)
	defer log.Close()
	n.process.Stdout, n.process.Stderr = log, log
	if err := n.process.Start(); err != nil {
		n.t.Fatal(err)
	}
}

func (n *node) stop() {
	_ = n.process.Process.Kill()
	_ = n.process.Wait() // it has been killed
}

func TestADuelAndABoosterUnderARealBeacon(t *testing.T) {
	drand := startNode(t)
	setList(t, "dmarc_mitigate_action", "no_mitigation")
	g := newGameOn(t, servers.env["LIST"], implicitTLS, "--beacon", drand.url)
	var seen []players.Mail
	table := g.seat(&seen)
	if printed := g.croupier("doctor"); !strings.Contains(strings.Join(strings.Fields(printed), " "), "1 of 1 relays give signed rounds") {
		t.Error(printed)
	}
	must(table.Duel(g.ctx))(t) // a player waits no more than a minute for each answer

	drand.stop()
	bought := must(table.Alice.Post(g.ctx, "Cards", "I become a Card Player. I buy a booster of Core."))(t)
	g.awaitFailure("no relay gives round", "status")
	g.awaitFailure("draws would wait", "doctor")
	if spent := g.report().Players[0].Genechips; spent != 500 {
		t.Errorf("Alice has %d Genechips in the outage", spent)
	}
	drand.start()
	seen = g.readUpToAnswer(table.Carol, bought, seen)
	g.stop()
	g.croupier("audit")

	report := g.verify(seen)
	if got := report.Checked; got.Rolls < 2 || got.Boosters != 1 || got.Rounds < 3 || got.Witnessed != got.Rounds ||
		len(report.Unchecked) != 1 || !strings.Contains(report.Unchecked[0].Text, "You must trust that chain") {
		t.Error(report)
	}
}

// Postfix names no recipient in its stamp if there are two, which leaves the forged stamp as the only one for the list.
func TestAForgedStampGetsNoOldRound(t *testing.T) {
	relay := beacon.Start(time.Now)
	defer relay.Close()
	for _, list := range []string{servers.env["LIST"], servers.env["MLMMJ_LIST"]} {
		g := newGameOn(t, list, implicitTLS, "--beacon", relay.URL)
		var seen []players.Mail
		table := g.seat(&seen)
		for i, to := range [][]string{{list}, {list, players.Address("Bob")}} {
			sent, id := time.Now(), fmt.Sprint("forged-", i, ".", list)
			raw := fmt.Sprintf("Received: by example.test for <%s>; %s\r\nFrom: %s\r\nTo: %[1]s\r\nSubject: Dice\r\nMessage-ID: <%[4]s>\r\n\r\nI roll 2d6.\r\n",
				list, sent.Add(-time.Hour).Format(time.RFC1123Z), table.Alice.Address, id)
			if err := table.Alice.Send(g.ctx, []byte(raw), to...); err != nil {
				t.Fatal(err)
			}
			seen = g.readUpToAnswer(table.Carol, id, seen)
			_, lines, _ := strings.Cut(seen[len(seen)-1].Text, dice.FooterMark)
			footer := must(dice.ReadFooter(strings.Split(dice.FooterMark+lines, "\n")))(t)
			if round := footer.Round; !beacon.Chain.TimeOf(round.Number).After(sent) || i == 0 && round.Stamp.Source != dice.FromList {
				t.Errorf("a post to %v at %v got %+v", to, sent, round)
			}
		}
		g.stop()
		if report := g.verify(seen); report.Checked.Witnessed != 2 {
			t.Error(report)
		}
	}
}

// readUpToAnswer adds to seen the list's posts, as far as the answer to one.
func (g *game) readUpToAnswer(reader *players.Person, id string, seen []players.Mail) []players.Mail {
	for seen[len(seen)-1].InReplyTo != id {
		seen = append(seen, must(reader.Await(g.ctx, func(m players.Mail) bool { return m.OnList }))(g.t))
	}
	return seen
}
