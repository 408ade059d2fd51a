//go:build stack

package stack

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// mailHost is the address at which the machine finds the stack's IMAPS and SMTPS ports.
const mailHost = "10.0.2.100"

// machine is an emulated Debian host with a real systemd, and a root shell on it. It
// can reach nothing but the mail stack, and keeps nothing when it stops.
type machine struct {
	t      *testing.T
	keys   io.Writer
	screen *bufio.Reader
}

// boot starts a machine from what testdata/systemd/image has built. The files in spare are its second disk.
func boot(t *testing.T, image, spare string) *machine {
	scratch := t.TempDir()
	disk, console := filepath.Join(scratch, "spare"), filepath.Join(scratch, "console")
	must(output("mke2fs", "-q", "-t", "ext4", "-d", spare, disk, "256M"))(t)
	forward := func(port, to string) string {
		return fmt.Sprintf(",guestfwd=tcp:%s:%s-cmd:nc -N %s %s", mailHost, port, servers.env["HOST"], servers.env[to])
	}
	qemu := exec.Command("qemu-system-x86_64", "-accel", "tcg", "-smp", "1", "-m", "1024", "-nodefaults", "-display", "none", "-snapshot",
		"-kernel", filepath.Join(image, "vmlinuz"), "-initrd", filepath.Join(image, "initrd"),
		"-append", "root=/dev/vda rw console=ttyS0 quiet net.ifnames=0 mitigations=off systemd.condition-needs-update=0 "+
			"systemd.mask=systemd-udev-trigger.service systemd.mask=getty.target",
		"-drive", "if=virtio,format=raw,file="+filepath.Join(image, "disk"), "-drive", "if=virtio,format=raw,file="+disk,
		"-nic", "user,model=virtio-net-pci,restrict=on"+forward("993", "IMAPS")+forward("465", "SMTPS"),
		"-serial", "file:"+console, "-serial", "stdio")
	qemu.Stderr, qemu.SysProcAttr = os.Stderr, &syscall.SysProcAttr{Setpgid: true}
	m := &machine{t, must(qemu.StdinPipe())(t), bufio.NewReader(must(qemu.StdoutPipe())(t))}
	if err := qemu.Start(); err != nil {
		t.Fatal(err)
	}
	stop := func() { _ = syscall.Kill(-qemu.Process.Pid, syscall.SIGKILL) } // with its netcats
	overdue := time.AfterFunc(time.Hour, stop)
	t.Cleanup(func() {
		overdue.Stop()
		stop()
		_ = qemu.Wait() // it was killed
		if text, _ := os.ReadFile(console); t.Failed() {
			t.Logf("the console ends:\n%s", text[max(0, len(text)-2000):])
		}
	})
	m.readUntil("ready")
	m.run("modprobe virtio_net && ip address add 10.0.2.15/24 dev eth0 && ip link set eth0 up && mkdir /mnt/spare && mount /dev/vdb /mnt/spare")
	m.run(fmt.Sprintf("date -s @%d", time.Now().Unix()+1))
	return m
}

// readUntil returns what the machine prints before a line that starts with mark, and the rest of that line.
func (m *machine) readUntil(mark string) (before, rest string) {
	m.t.Helper()
	for {
		line, err := m.screen.ReadString('\n')
		if err != nil {
			m.t.Fatalf("the machine has stopped, after printing:\n%s", before)
		}
		if rest, found := strings.CutPrefix(line, mark); found {
			return strings.TrimSpace(before), strings.TrimSpace(rest)
		}
		before += line
	}
}

// try runs a command, and returns what it printed and its exit code.
func (m *machine) try(command string) (string, int) {
	m.t.Helper()
	began := time.Now()
	must(fmt.Fprintf(m.keys, "{ %s\n} </dev/null; printf '\\n#exit %%d\\n' $?\n", command))(m.t)
	printed, code := m.readUntil("#exit ")
	m.t.Logf("%s (exit %s, %s)\n%s", command, code, time.Since(began).Round(time.Second), printed)
	return printed, must(strconv.Atoi(code))(m.t)
}

// expect runs a command that must exit with that code, and print each of the texts.
func (m *machine) expect(code int, command string, texts ...string) {
	m.t.Helper()
	printed, got := m.try(command)
	if got != code {
		m.t.Errorf("it should have exited with %d", code)
	}
	for _, text := range texts {
		if !strings.Contains(strings.Join(strings.Fields(printed), " "), text) {
			m.t.Errorf("it should have printed %q", text)
		}
	}
}

func (m *machine) run(command string, texts ...string) {
	m.t.Helper()
	m.expect(0, command, texts...)
}

// eventually runs a command until it succeeds, for a minute or so.
func (m *machine) eventually(command string) {
	m.t.Helper()
	m.run(fmt.Sprintf("for try in $(seq 30); do { %s; } >/dev/null 2>&1 && break; sleep 2; done; %[1]s", command))
}
