//go:build stack

package stack

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/players"
	"croupier/internal/testkit/simulator"
)

var kills = flag.Int("kills", 10, "how many times to kill the daemon")

// TestKilledUnderTraffic kills the daemon while it has mail to read and send. What
// Carol's mailbox holds in the end must show each action exactly once.
func TestKilledUnderTraffic(t *testing.T) {
	g := newGame(t, implicitTLS)
	g.liftLimits()
	for range *kills {
		g.croupier("do", "--as", "Alice", "I challenge Bob to a Duel, wagering 2 Amplitude.")
	}
	alice, bob, carol := g.join("Alice"), g.join("Bob"), g.join("Carol")

	var actions []string
	for round := 1; round <= *kills; round++ {
		actions = append(actions,
			must(bob.Post(g.ctx, "Duels", fmt.Sprintf("I accept Duel %d and roll.", round)))(t),
			must(alice.Post(g.ctx, "Cards", "I buy a booster of Core."))(t),
			must(bob.Post(g.ctx, "Duels", "I challenge Carol to a Duel, wagering 1 Amplitude."))(t),
			must(carol.Post(g.ctx, "Dice", "I roll 2d6."))(t))
		must(carol.Write(g.ctx, bot, "Me", "I request my status.", ""))(t)
		g.killAtWork()
	}

	g.start()
	box, outbox := g.readToTheEnd(carol, actions)
	g.stop()
	received := must(simulator.Receive(bot, map[string][][]byte{carol.Address: box}))(t)
	received.Unordered = true
	if err := received.Check(outbox); err != nil {
		t.Error(err)
	}
	for _, id := range actions {
		if results := received.Results(id); len(results) != 1 {
			t.Errorf("<%s> took effect %d times", id, len(results))
		}
	}
	if received.Repeats > *kills {
		t.Errorf("%d kills made %d notices go out again", *kills, received.Repeats)
	}
	state := g.report()
	if spent := plenty - state.Players[0].Genechips; len(state.Duels) != 2**kills || spent != 5**kills {
		t.Errorf("after %d rounds there are %d Duels, and Alice has spent %d Genechips", *kills, len(state.Duels), spent)
	}
	g.croupier("audit")
	t.Logf("%d kills, %d actions, %d notices, %d of them sent again under the same Message-ID", *kills, len(actions), len(outbox), received.Repeats)
}

const plenty = 100_000

// liftLimits lets Alice buy, and anyone challenge, as often as a test likes.
func (g *game) liftLimits() {
	g.croupier("do", fmt.Sprintf("I set the challenge interval to 0 hours. I set Alice's Genechips to %d.", plenty))
	g.croupier("do", "--as", "Alice", "I become a Card Player.")
}

// killAtWork starts the daemon, and kills it a moment after it has read or sent a few mails.
func (g *game) killAtWork() {
	done := func() int { return g.logLines("msg=read") + g.logLines("msg=sent") }
	enough, giveUp := done()+1+rand.IntN(24), time.Now().Add(2*time.Second)
	g.start()
	for done() < enough && time.Now().Before(giveUp) {
		time.Sleep(time.Millisecond)
	}
	time.Sleep(rand.N(3 * time.Millisecond))
	g.kill()
}

// readToTheEnd returns a subscriber's mail and the outbox, once every action has
// its answer and every notice has reached both em and, if it is a post, the bot.
func (g *game) readToTheEnd(reader *players.Person, actions []string) (box [][]byte, outbox []store.Outgoing) {
	seen, answered := map[string]bool{}, map[string]bool{}
	readUntil := func(done func() bool) {
		for !done() {
			mail := must(reader.Await(g.ctx, func(players.Mail) bool { return true }))(g.t)
			box, seen[mail.ID], answered[mail.InReplyTo] = append(box, mail.Raw), true, true
		}
	}
	readUntil(func() bool { return !slices.ContainsFunc(actions, func(id string) bool { return !answered[id] }) })
	underway := func(mail store.Outgoing) bool {
		return mail.Stage == store.Queued || mail.Stage == store.Sent && !mail.Private
	}
	for outbox = g.outbox(); slices.ContainsFunc(outbox, underway) && g.ctx.Err() == nil; outbox = g.outbox() {
		time.Sleep(200 * time.Millisecond)
	}
	outbox = slices.DeleteFunc(outbox, func(mail store.Outgoing) bool { return mail.Private && mail.To[0] != reader.Address })
	readUntil(func() bool {
		return !slices.ContainsFunc(outbox, func(mail store.Outgoing) bool { return !seen[mail.MessageID] })
	})
	return box, outbox
}

func (g *game) outbox() (written []store.Outgoing) {
	p := must(pipeline.Open(g.dir))(g.t)
	defer p.Close()
	if err := p.Store.View(func(tx *store.Tx) error { written = tx.WrittenAfter(0); return nil }); err != nil {
		g.t.Fatal(err)
	}
	return written
}
