package daemon

import (
	"bytes"
	"context"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/internal/testkit/mailserver"
)

// run starts the daemon, and returns a function that stops it and waits.
func (r *rig) run() (stop func()) {
	ctx, cancel := context.WithCancel(r.ctx)
	var running sync.WaitGroup
	running.Go(func() { r.Run(ctx) })
	stop = func() { cancel(); running.Wait() }
	r.t.Cleanup(stop)
	return stop
}

// await waits until Bob has a mail that holds the text.
func (r *rig) await(text string) {
	r.t.Helper()
	for n := 0; ; n++ {
		raw, err := r.server.Await(r.ctx, mailserver.Bob, n)
		r.must(err)
		if bytes.Contains(raw, []byte(text)) {
			return
		}
	}
}

func TestRunServesMailTheShellAndTheClock(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.run()
	r.await("In-Reply-To: " + r.post(mailserver.Alice, "I roll 2d6."))

	r.do("I register Erin with address erin@example.test.")
	r.await("Erin")

	r.server.HangUp()
	r.await("In-Reply-To: " + r.post(mailserver.Alice, "I challenge Bob to a Duel, wagering 3 Amplitude."))
	r.await("In-Reply-To: " + r.post(mailserver.Alice, "I roll 1d4."))

	r.pass(13 * 24 * time.Hour)
	r.await("Date: Thu, 14 Jan 2027")
}

func TestAStuckSenderDoesNotHoldUpReading(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	entered, release := make(chan struct{}), make(chan struct{})
	var once sync.Once
	r.server.Inject(func(step mailserver.Step, _ string) error {
		if step == mailserver.SMTPData {
			once.Do(func() { close(entered); <-release })
		}
		return nil
	})
	r.run()
	r.post(mailserver.Alice, "I roll 2d6.")
	<-entered
	last := r.post(mailserver.Alice, "I roll 3d6.")
	for {
		position, err := r.Game.Position()
		r.must(err)
		if r.must(r.ctx.Err()); int(position.UID) == len(r.server.Mail(mailserver.Bot)) {
			break
		}
		time.Sleep(5 * time.Millisecond)
	}
	close(release)
	r.await("In-Reply-To: " + last)
}

// systemd is the socket on which a service manager hears its service.
type systemd struct {
	t      *testing.T
	socket net.PacketConn
}

func listenAsSystemd(t *testing.T) systemd {
	t.Helper()
	dir, err := os.MkdirTemp("", "notify") // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	socket, err := net.ListenPacket("unixgram", filepath.Join(dir, "socket"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close(); os.RemoveAll(dir) })
	t.Setenv("NOTIFY_SOCKET", socket.LocalAddr().String())
	t.Setenv("WATCHDOG_USEC", "40000")
	return systemd{t, socket}
}

// await waits for a report that starts with the text, and returns the reports before it.
func (s systemd) await(text string) (before string) {
	s.t.Helper()
	_ = s.socket.SetReadDeadline(time.Now().Add(30 * time.Second))
	for buffer := make([]byte, 4096); ; {
		n, _, err := s.socket.ReadFrom(buffer)
		if err != nil {
			s.t.Fatalf("no %q: %v", text, err)
		}
		if strings.HasPrefix(string(buffer[:n]), text) {
			return before
		}
		before += string(buffer[:n]) + "\n"
	}
}

func TestSystemdHearsOfProgressAndOnlyOfProgress(t *testing.T) {
	manager := listenAsSystemd(t)
	r := newRig(t)
	var jam sync.Mutex
	jammed := make(chan struct{}, 1)
	r.server.Inject(func(step mailserver.Step, _ string) error {
		switch {
		case step != mailserver.SMTPData:
		case jam.TryLock():
			jam.Unlock()
		default:
			jammed <- struct{}{}
			jam.Lock()
			defer jam.Unlock()
		}
		return nil
	})
	stop := r.run()
	manager.await("READY=1\nSTATUS=Judging " + mailserver.List)
	manager.await("WATCHDOG=1")

	r.server.HangUp() // an outage shows in the status, and is no reason for a restart
	manager.await("STATUS=Not reading")
	manager.await("WATCHDOG=1")
	manager.await("STATUS=Judging")

	jam.Lock()
	r.queue(mailserver.List, "one")
	<-jammed
	r.sending.expect(0) // as though its time had run out
	manager.await("STATUS=Stuck while sending")
	time.Sleep(100 * time.Millisecond)
	jam.Unlock()
	if meanwhile := manager.await("STATUS=Judging"); meanwhile != "" {
		t.Errorf("a stuck daemon said %q", meanwhile)
	}
	manager.await("WATCHDOG=1")

	go stop()
	manager.await("STOPPING=1")
}
