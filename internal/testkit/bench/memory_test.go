package bench

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/subgames/roster"
	"croupier/internal/testkit/mailserver"
)

// BenchmarkMemory has the binary clear 1,000 commands on the embedded servers, and
// reports its resident memory at the peak and when idle again. It needs Linux.
func BenchmarkMemory(b *testing.B) {
	const backlog, rest = 1000, 5 * time.Second
	server, dir, settings := mailserver.ForTest(b, mailserver.Options{})
	p, err := pipeline.Create(dir, settings, time.Now().Add(-time.Minute))
	must(b, err)
	_, err = p.Commit(pipeline.Import("players", nil, roster.Import{
		{Name: "Alice", Address: mailserver.Alice, Amplitude: 30, Genechips: 100_000}, {Name: "Bob", Address: mailserver.Bob, Amplitude: 30},
	}, time.Now()))
	must(b, err)
	must(b, errors.Join(do(p, "Alice", "I become a Card Player.", time.Now()), do(p, "", "I set the challenge interval to 0 hours.", time.Now()), p.Close()))
	commands := []string{"I challenge Bob to a Duel, wagering 3 Amplitude.", "I buy a booster of Core.", "I roll 2d6+1."}
	for n := range backlog {
		raw := fmt.Appendf(nil, "From: %s\r\nTo: %s\r\nSubject: Business\r\nMessage-ID: <%d@example.test>\r\n\r\n%s\r\n",
			mailserver.Alice, mailserver.List, n, commands[n%len(commands)])
		must(b, server.Deliver(mailserver.Alice, mailserver.List, raw))
	}
	croupier(b, "--version")
	daemon := exec.Command(filepath.Join(*library, "croupier"), "run", "--dir", dir)
	must(b, daemon.Start())
	defer func() { must(b, errors.Join(daemon.Process.Signal(os.Interrupt), daemon.Wait())) }()
	_, err = server.Await(b.Context(), mailserver.Bob, 2*backlog) // each command, and its answer
	must(b, err)
	time.Sleep(rest)
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", daemon.Process.Pid))
	must(b, err)
	for field, unit := range map[string]string{"VmHWM": "peak-MiB", "VmRSS": "rested-MiB", "RssAnon": "anonymous-MiB"} {
		kib, err := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+) kB`).FindSubmatch(status)[1]), 64)
		must(b, err)
		b.ReportMetric(kib/1024, unit)
	}
	b.ReportMetric(0, "ns/op")
}
