package daemon

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"croupier/internal/config"
)

// shadowMark is left in the directory of a game that has run in shadow mode.
const shadowMark = "ran-in-shadow"

// guardShadow keeps a trial from going live by accident, which would flood the
// list with weeks of results that no player has seen.
func (d *Daemon) guardShadow() error {
	if d.config.Shadow {
		return os.WriteFile(filepath.Join(d.dir, shadowMark), nil, 0o600)
	}
	return refuseToLeaveShadow(d.dir, d.config)
}

func refuseToLeaveShadow(dir string, c config.Config) error {
	mark := filepath.Join(dir, shadowMark)
	if _, err := os.Stat(mark); c.Shadow || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return &config.Error{Path: filepath.Join(dir, config.FileName), Problems: []string{fmt.Sprintf(
		`this game has run in shadow mode, so players have seen none of its results. To go live, create a fresh game; `+
			`or, to keep this one and send all that "croupier outbox" shows, remove %s`, mark)}}
}
