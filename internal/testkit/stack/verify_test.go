//go:build stack

package stack

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"croupier/internal/app/verify"
	"croupier/internal/testkit/players"
)

// BenchmarkVerifySeason times the binary on a subscriber's mbox of 1,000 mails,
// half the players' and half the bot's, all through Mailman with From rewriting.
func BenchmarkVerifySeason(b *testing.B) {
	const rounds = 100
	setList(b, "dmarc_mitigate_action", "munge_from", "dmarc_mitigate_unconditionally", "true")
	b.Cleanup(func() { setList(b, "dmarc_mitigate_action", "no_mitigation") })
	g := newGame(b, implicitTLS)
	g.ctx = b.Context() // a busy Mailman can take longer than a test may
	g.croupier("do", "I set the challenge interval to 0 hours. I set Alice's Genechips to 100000. I set Alice's Amplitude to 1000. I set Bob's Amplitude to 1000.")
	g.croupier("do", "--as", "Alice", "I become a Card Player.")
	alice, bob, carol := g.join("Alice"), g.join("Bob"), g.join("Carol")
	g.start()

	// Mailman may reorder mail, so each step is answered before the next is sent.
	box := mailbox{game: g, reader: carol}
	for _, step := range []struct {
		author *players.Person
		text   string
	}{
		{alice, "I challenge Bob to a Duel, wagering 3 Amplitude."},
		{bob, "I accept Duel NUMBER and roll."},
		{alice, "I roll for Duel NUMBER."},
		{alice, "I buy a booster of Core."},
		{bob, "Touché!\n\nI roll 2d6+1."},
	} {
		awaited := map[string]bool{}
		for round := range rounds {
			id, err := step.author.Post(g.ctx, "Our season", strings.ReplaceAll(step.text, "NUMBER", strconv.Itoa(round+1)))
			if err != nil {
				b.Fatal(err)
			}
			awaited[id] = true
		}
		for len(awaited) > 0 {
			delete(awaited, box.readNext().InReplyTo)
		}
	}
	g.stop()
	path := filepath.Join(b.TempDir(), "season.mbox")
	if err := os.WriteFile(path, box.mbox.Bytes(), 0o600); err != nil {
		b.Fatal(err)
	}

	for b.Loop() {
		printed, err := output(servers.binary, "verify", "--json", path)
		var report verify.Report
		if err != nil || json.Unmarshal([]byte(printed), &report) != nil {
			b.Fatal(printed, err)
		}
		if report.Bot != bot || len(report.Unchecked) > 0 || report.Checked.Rolls != 3*rounds || report.Checked.Boosters != rounds {
			b.Fatal(report)
		}
	}
	b.ReportMetric(float64(box.mails), "mails")
}

// A mailbox saves what a subscriber reads.
type mailbox struct {
	game   *game
	reader *players.Person
	mbox   bytes.Buffer
	mails  int
}

var rewrittenFrom = regexp.MustCompile(`(?m)^From: .* via `)

func (m *mailbox) readNext() players.Mail {
	mail, err := m.reader.Await(m.game.ctx, func(mail players.Mail) bool { return mail.OnList })
	if err != nil || !rewrittenFrom.Match(mail.Raw) {
		m.game.t.Fatalf("no mail with a rewritten From: %v\n%s", err, mail.Raw)
	}
	fmt.Fprintf(&m.mbox, "From list@example.test Fri Jan  1 00:00:00 2027\n%s\n", bytes.ReplaceAll(mail.Raw, []byte("\r\n"), []byte("\n")))
	m.mails++
	return mail
}
