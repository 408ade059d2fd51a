package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"croupier/internal/config"
	"croupier/internal/pipeline"
)

// stamp begins the name of a scheduled backup, so that names sort by age.
const stamp = "2006-01-02T150405Z"

// TakeIfDue writes the scheduled backup of the game in dir, if it is time, and returns
// its name. Only then does it delete the oldest. SQLite checks the copy, but it is not
// audited, which would bring all of the game's history into the daemon's memory.
func TakeIfDue(p *pipeline.Pipeline, dir string, now time.Time) (file string, err error) {
	schedule := p.Config.Backup
	folder := config.Resolve(dir, schedule.Dir)
	// The folder above may be a disk's, and must not be made up while that is not mounted.
	if err := os.Mkdir(folder, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	progress, err := p.Store.Progress()
	if err != nil {
		return "", err
	}
	// Games may share a folder, and each deletes only its own.
	suffix := fmt.Sprintf(".game-%d.backup", progress.Created.Unix())
	earlier, newest, err := takenBy(now, folder, suffix)
	if err != nil || now.Sub(newest) < schedule.Every.Value() {
		return "", err
	}
	file = filepath.Join(folder, now.UTC().Format(stamp)+suffix)
	partial := filepath.Join(folder, "partial"+suffix+".tmp")
	_, _ = os.Remove(partial), os.Remove(partial+"-journal") // a crash may have left them
	if err := p.Store.BackUp(partial); err != nil {
		return "", err
	}
	if err := os.Rename(partial, file); err != nil {
		return "", err
	}
	for _, old := range earlier[:max(0, len(earlier)+1-schedule.Keep)] {
		err = errors.Join(err, os.Remove(old))
	}
	return file, err
}

// takenBy lists the scheduled backups up to a time, oldest first. One from later was
// stamped by a wrong clock, and must not put off the next.
func takenBy(now time.Time, folder, suffix string) (files []string, newest time.Time, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		start, ours := strings.CutSuffix(entry.Name(), suffix)
		if at, err := time.Parse(stamp, start); ours && err == nil && !at.After(now) {
			files, newest = append(files, filepath.Join(folder, entry.Name())), at
		}
	}
	return files, newest, err
}
