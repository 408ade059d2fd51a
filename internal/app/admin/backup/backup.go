// Package backup copies a live game, and restores one from its replica or a backup.
// A backup holds secrets that have been published since, so it is never just resumed:
// gap.go finds what it lacks, and reopen.go makes it safe to play on.
package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"croupier/internal/pipeline"
	"croupier/internal/store"
)

// Take writes a backup to a new file. It verifies the file by unpacking it and
// auditing that game, with a call to step for each event.
func Take(p *pipeline.Pipeline, file string, step func(done, of int)) (pipeline.Audit, error) {
	if err := p.Store.BackUp(file); errors.Is(err, fs.ErrExist) {
		return pipeline.Audit{}, fmt.Errorf("%s exists, and a backup never overwrites; name a new file", file)
	} else if err != nil {
		return pipeline.Audit{}, err
	}
	copied, discard, err := unpack(file, filepath.Dir(file), nil)
	if err != nil {
		return pipeline.Audit{}, fmt.Errorf("verify %s: %w", file, err)
	}
	defer discard()
	return copied.Audit(step)
}

// An unpacked is a backup, open as a game in a scratch directory.
type unpacked struct {
	*pipeline.Pipeline
	dir string
}

// unpack opens a backup under parent, after prepare has seen to its directory.
func unpack(file, parent string, prepare func(dir string) error) (game unpacked, discard func(), err error) {
	if game.dir, err = os.MkdirTemp(parent, ".unpacked-"); err != nil {
		return game, nil, err
	}
	if err = store.Unpack(file, game.dir); err == nil && prepare != nil {
		err = prepare(game.dir)
	}
	if err == nil {
		game.Pipeline, err = pipeline.Open(game.dir)
	}
	if err != nil {
		return game, nil, errors.Join(err, os.RemoveAll(game.dir))
	}
	game.Store.Replicate("") // the replica belongs to the real game
	return game, func() { _, _ = game.Close(), os.RemoveAll(game.dir) }, nil
}
