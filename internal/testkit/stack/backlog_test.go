//go:build stack

package stack

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"croupier/internal/config"
	"croupier/internal/mail/login"
	"croupier/internal/mail/smtp"
	"croupier/internal/testkit/players"
)

const backlog = 1000

var commands = []string{"I challenge Bob to a Duel, wagering 3 Amplitude.", "I buy a booster of Core.", "I roll 2d6+1."}

// BenchmarkBesideTheRobot gives 1,000 commands each to the binary and to Mailman's own
// robot. The robot answers straight to a mailbox, so here the game's list is one too,
// and both take the same way through Postfix and Dovecot. It reports the answers a
// second in that mailbox, and the rate of plain mail from one SMTP connection.
func BenchmarkBesideTheRobot(b *testing.B) {
	g := newGame(b, implicitTLS)
	alice, bob, carol := g.join("Alice"), g.join("Bob"), g.join("Carol")
	settings, path := must(config.Load(g.dir))(b), filepath.Join(g.dir, config.FileName)
	redirected := strings.ReplaceAll(string(must(os.ReadFile(path))(b)), settings.List.Address, carol.Address)
	if err := os.WriteFile(path, []byte(redirected), 0o600); err != nil {
		b.Fatal(err)
	}
	listID := must(config.Load(g.dir))(b).List.ID
	g.liftLimits()
	queued, began := len(g.outbox()), time.Now()
	list := smtp.New(must(login.New(g.dir, settings))(b))
	defer list.Close()
	reader := g.join("Bot")
	for i := range backlog {
		raw := fmt.Appendf(nil, "From: %s\r\nTo: %s\r\nList-Id: <%s>\r\nMessage-ID: <%d.%d@example.test>\r\nSubject: Business\r\n\r\n%s\r\n",
			alice.Address, carol.Address, listID, began.Unix(), i, commands[i%len(commands)])
		if err := list.SendRaw(g.ctx, alice.Address, []string{bot}, raw); err != nil {
			b.Fatal(err)
		}
	}
	g.await(reader, backlog)

	began = time.Now()
	g.start()
	g.await(carol, queued+backlog)
	ours := backlog / time.Since(began).Seconds()
	g.stop()
	if acted := g.logLines("fate=acted"); acted != backlog {
		b.Fatalf("%d commands acted", acted)
	}
	robot := g.throughput(alice, strings.Replace(servers.env["LIST"], "@", "-request@", 1), g.join("Alice"))
	b.ReportMetric(ours, "croupier/s")
	b.ReportMetric(robot, "robot/s")
	b.ReportMetric(ours/robot, "times")
	b.ReportMetric(g.throughput(alice, bob.Address, g.join("Bob")), "servers/s")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkBacklog has the binary clear 1,000 commands that await it, and answer each
// through the list. Run these with -benchtime 1x. It reports:
//
//	judged/s    commands read over IMAP and committed, from the start of the process
//	handed/s    answers that Postfix has accepted, likewise
//	listed/s    answers that have gone on through Mailman to a subscriber
//	idle-MiB    resident memory when logged in, with nothing to do
//	peak-MiB    the most that was resident under the backlog
//	rested-MiB  what is resident once it is idle again
func BenchmarkBacklog(b *testing.B) {
	g := newGame(b, implicitTLS)
	g.liftLimits()
	alice, carol := g.join("Alice"), g.join("Carol")
	opening := len(g.outbox())
	g.start()
	g.await(carol, opening)
	time.Sleep(3 * time.Second)
	b.ReportMetric(g.memory("VmRSS"), "idle-MiB")
	g.stop()

	for i := range backlog {
		must(alice.Post(g.ctx, "Business", commands[i%len(commands)]))(b)
	}
	g.await(carol, backlog)
	judged, sent := g.logLines("fate=acted"), g.logLines("msg=sent")
	began := time.Now()
	rate := func() float64 { return backlog / time.Since(began).Seconds() }
	g.start()
	g.awaitLogLines("fate=acted", judged+backlog)
	b.ReportMetric(rate(), "judged/s")
	g.awaitLogLines("msg=sent", sent+backlog)
	b.ReportMetric(rate(), "handed/s")
	g.await(carol, backlog)
	b.ReportMetric(rate(), "listed/s")
	b.ReportMetric(g.memory("VmHWM"), "peak-MiB")
	time.Sleep(4 * time.Second)
	b.ReportMetric(g.memory("VmRSS"), "rested-MiB")
	g.stop()
	b.ReportMetric(0, "ns/op")
}

// throughput writes a backlog to an address, and returns how many mails a second reach the reader.
func (g *game) throughput(writer *players.Person, to string, reader *players.Person) float64 {
	began := time.Now()
	for i := range backlog {
		must(writer.Write(g.ctx, to, "", fmt.Sprint("echo ", i), ""))(g.t)
	}
	g.await(reader, backlog)
	return backlog / time.Since(began).Seconds()
}

func (g *game) await(reader *players.Person, mails int) {
	for range mails {
		must(reader.Await(g.ctx, func(players.Mail) bool { return true }))(g.t)
	}
}

func (g *game) logLines(with string) int { return strings.Count(g.logged(), with) }

func (g *game) awaitLogLines(with string, count int) {
	for g.logLines(with) < count {
		if g.ctx.Err() != nil {
			g.t.Fatalf("the log has %d lines with %q, not %d", g.logLines(with), with, count)
		}
		time.Sleep(25 * time.Millisecond)
	}
}

// memory reads one of the kernel's figures for the daemon, in MiB.
func (g *game) memory(field string) float64 {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", g.daemon.Process.Pid)))(g.t)
	kib := regexp.MustCompile(field + `:\s*(\d+) kB`).FindSubmatch(status)[1]
	return must(strconv.ParseFloat(string(kib), 64))(g.t) / 1024
}
