//go:build stack

package stack

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"croupier/internal/demo"
)

const backlog = 1000

// BenchmarkBacklog has the binary clear 1,000 commands that await it, and then gives
// as many to Mailman's own robot, and as many plain mails to Postfix and Dovecot alone.
// Run it with -benchtime 1x. It reports:
//
//	judged/s    commands read over IMAP and committed, from the start of the process
//	handed/s    answers that Postfix has accepted, likewise
//	listed/s    answers that have gone on through Mailman to a subscriber
//	robot/s     the robot's answers in the asker's mailbox
//	servers/s   mails from one SMTP connection to a mailbox, with no robot at all
//	idle-MiB    resident memory when logged in, with nothing to do
//	peak-MiB    the most that was resident under the backlog
//	rested-MiB  what is resident once it is idle again
func BenchmarkBacklog(b *testing.B) {
	g := newGame(b, implicitTLS)
	g.liftLimits()
	alice, bob, carol := g.join("Alice"), g.join("Bob"), g.join("Carol")
	opening := len(g.outbox())
	g.start()
	g.await(carol, opening)
	time.Sleep(3 * time.Second)
	b.ReportMetric(g.memory("VmRSS"), "idle-MiB")
	g.stop()

	commands := []string{"I challenge Bob to a Duel, wagering 3 Amplitude.", "I buy a booster of Core.", "I roll 2d6+1."}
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
	handed := rate()
	b.ReportMetric(handed, "handed/s")
	g.await(carol, backlog)
	b.ReportMetric(rate(), "listed/s")
	b.ReportMetric(g.memory("VmHWM"), "peak-MiB")
	time.Sleep(4 * time.Second)
	b.ReportMetric(g.memory("VmRSS"), "rested-MiB")
	g.stop()

	robot := g.throughput(alice, strings.Replace(servers.env["LIST"], "@", "-request@", 1), g.join("Alice"))
	b.ReportMetric(robot, "robot/s")
	b.ReportMetric(handed/robot, "handed/robot")
	b.ReportMetric(g.throughput(alice, bob.Address, g.join("Bob")), "servers/s")
	b.ReportMetric(0, "ns/op")
}

// throughput writes a backlog to an address, and returns how many mails a second reach the reader.
func (g *game) throughput(writer *demo.Person, to string, reader *demo.Person) float64 {
	began := time.Now()
	for i := range backlog {
		must(writer.Write(g.ctx, to, "", fmt.Sprint("echo ", i), ""))(g.t)
	}
	g.await(reader, backlog)
	return backlog / time.Since(began).Seconds()
}

func (g *game) await(reader *demo.Person, mails int) {
	for range mails {
		must(reader.Await(g.ctx, func(demo.Mail) bool { return true }))(g.t)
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
