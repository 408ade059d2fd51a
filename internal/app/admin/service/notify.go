package service

import (
	"strings"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
)

// Ready tells systemd that the game is open. Like the other reports, it does nothing without systemd.
func Ready(status string) { notify(daemon.SdNotifyReady + "\n" + statusLine(status)) }

// Status sets the line that "systemctl status" shows.
func Status(status string) { notify(statusLine(status)) }

// Alive holds off the watchdog.
func Alive() { notify(daemon.SdNotifyWatchdog) }

// Stopping tells systemd that a clean stop has begun.
func Stopping() { notify(daemon.SdNotifyStopping + "\n" + statusLine("Stopping")) }

// Watchdog is how long systemd waits for Alive, or 0 if it does not.
func Watchdog() time.Duration {
	limit, _ := daemon.SdWatchdogEnabled(false) // a malformed variable gives 0
	return limit
}

// statusLine keeps a server's words on one line, where they cannot be read as another report.
func statusLine(status string) string { return "STATUS=" + strings.Join(strings.Fields(status), " ") }

func notify(state string) {
	_, _ = daemon.SdNotify(false, state) // systemd notices silence for itself
}
