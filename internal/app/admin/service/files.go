package service

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"croupier/internal/config"
)

// ErrRunning means that a daemon has the game.
var ErrRunning = errors.New("a daemon is already running this game")

// Lock claims the game in dir until unlock is called or the process ends, however it ends.
// It locks the directory itself, so there is no lock file to delete or to own.
func Lock(dir string) (unlock func(), err error) {
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		time.Sleep(100 * time.Millisecond) // Running holds it for an instant
		locked, err = lock.TryLock()
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("lock the game: %w", err)
	case !locked:
		return nil, fmt.Errorf("%w (%s); stop that one first", ErrRunning, dir)
	}
	return func() { _ = lock.Unlock() }, nil
}

// Running reports whether a daemon has claimed the game in dir.
func Running(dir string) bool {
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// HandBack gives whatever root has made in a game directory, or among its copies, to
// the directory's owner, so that the service can still use it. For other users, and in
// any other directory, it does nothing.
func HandBack(dir string) error {
	if os.Geteuid() != 0 || !holdsGame(dir) {
		return nil
	}
	game, err := os.Stat(dir)
	if err != nil {
		return err
	}
	// The service can write its config, so a folder named there counts only if it is the service's already.
	owners := []int{int(owner(game).Uid), newInstance("", "/", unit).uid}
	err = handBack(dir, owners)
	if c, unreadable := config.Load(dir); unreadable == nil {
		for _, copies := range c.CopyDirs(dir) {
			_ = handBack(copies, owners) // it may not exist; doctor and status look into it
		}
	}
	return err
}

func handBack(dir string, owners []int) error {
	// A Root keeps the walk inside, whatever links the directory's owner has made.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	top, err := root.Stat(".")
	if err != nil || owner(top).Uid == 0 || !slices.Contains(owners, int(owner(top).Uid)) {
		return err
	}
	return fs.WalkDir(root.FS(), ".", func(path string, _ fs.DirEntry, err error) error {
		if err == nil {
			err = give(root, path, owner(top))
		}
		if errors.Is(err, fs.ErrNotExist) { // SQLite's side files come and go
			return nil
		}
		return err
	})
}

func holdsGame(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, config.FileName))
	return err == nil
}

func give(root *os.Root, path string, to *syscall.Stat_t) error {
	info, err := root.Lstat(path)
	// A file with a second name may belong somewhere else as well.
	hardLinked := err == nil && !info.IsDir() && owner(info).Nlink > 1
	if err != nil || owner(info).Uid != 0 || hardLinked {
		return err
	}
	return root.Lchown(path, int(to.Uid), int(to.Gid))
}

func owner(info fs.FileInfo) *syscall.Stat_t { return info.Sys().(*syscall.Stat_t) }

// Within reports whether path is dir or lies below it, once links are followed.
func Within(dir, path string) bool {
	below, err := filepath.Rel(realPath(dir), realPath(path))
	return err == nil && filepath.IsLocal(below)
}

// realPath follows the links in as much of a path as exists.
func realPath(path string) string {
	path, _ = filepath.Abs(path)
	if target, err := filepath.EvalSymlinks(path); err == nil || path == filepath.Dir(path) {
		return target
	}
	return filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))
}
