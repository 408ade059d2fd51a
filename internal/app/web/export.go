package web

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"croupier/internal/store"
)

// generatorMark stands near the top of every page and asset. An export replaces or
// removes only files that bear it.
const generatorMark = "Croupier's public display"

// Export writes one snapshot of the display into a folder, and returns how many
// files that is. Pages of an earlier export that the game no longer has are removed.
func (site *Site) Export(dir string, progress func(done, total int)) (files int, err error) {
	if _, err := os.Stat(filepath.Join(dir, store.FileName)); err == nil {
		return 0, fmt.Errorf("%s holds a game, whose secrets would be published with the pages; export to a folder of its own", dir)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return 0, err
	}
	var names []string
	err = site.read(func(snap *snapshot) error {
		names = snap.names()
		if err := checkOverwrites(dir, names); err != nil {
			return err
		}
		for done, name := range names {
			content, err := snap.render(name)
			if err != nil {
				return fmt.Errorf("make %s: %w", name, err)
			}
			if err := replace(filepath.Join(dir, name), content); err != nil {
				return err
			}
			snap.s.Settle() // drops the finished records just read, so that memory does not grow with history
			progress(done+1, len(names))
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return len(names), removeStale(dir, names)
}

// checkOverwrites fails if any of the names is taken by somebody else's file.
func checkOverwrites(dir string, names []string) error {
	for _, name := range names {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if !isOurs(path) {
			return fmt.Errorf("%s is in the way, and Croupier did not write it; move it, or export to another folder. Nothing was written", path)
		}
	}
	return nil
}

func isOurs(path string) bool {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	top, err := io.ReadAll(io.LimitReader(file, 256))
	return err == nil && bytes.Contains(top, []byte(generatorMark))
}

// replace writes a file in one step, so that a web server never shows half of it.
func replace(path string, content []byte) error {
	draft := filepath.Join(filepath.Dir(path), ".croupier-"+rand.Text())
	err := os.WriteFile(draft, content, 0o644)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // it may not have been made
		return fmt.Errorf("write %s: %w", path, err)
	}
	return nil
}

func removeStale(dir string, current []string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	slices.Sort(current)
	for _, entry := range entries {
		_, _, _, isPage := parsePageName(entry.Name())
		_, isCurrent := slices.BinarySearch(current, entry.Name())
		if path := filepath.Join(dir, entry.Name()); isPage && !isCurrent && isOurs(path) {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}
