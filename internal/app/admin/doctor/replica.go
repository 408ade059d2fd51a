package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"croupier/internal/config"
	"croupier/internal/store"
)

// replica recommends one, or proves that it can be written and is fit for its job.
func (e *Exam) replica(configured bool) {
	if !configured {
		return
	}
	if e.config.Replica == "" {
		e.find("replica", Warning, "the game has no replica, so a restore would lose all play since the last backup; "+
			"set replica in %s to a directory on another disk", config.FileName)
		return
	}
	game, err := store.Open(e.Dir)
	if err != nil {
		e.find("replica", Skipped, "mend the database first")
		return
	}
	defer game.Close()
	game.Replicate(e.config.Replica)
	file := filepath.Join(store.ReplicaDir(e.Dir, e.config.Replica), store.ReplicaName)
	if err = game.CheckReplica(); err == nil {
		if err = checkPages(file); err != nil {
			err = fmt.Errorf("%w; `croupier replica` starts it afresh", err)
		}
	}
	if !e.judge("replica", err, file+" is whole, up to date, and can be written") {
		return
	}
	theirs, err := os.Stat(file)
	if err != nil {
		return
	}
	if theirs.Mode().Perm()&0o004 != 0 {
		e.find("replica", Warning, "%[1]s holds secrets, and its mode lets anyone read it; run: chmod 600 %[1]s", file)
	}
	if ours, err := os.Stat(e.Dir); err == nil && ours.Sys().(*syscall.Stat_t).Dev == theirs.Sys().(*syscall.Stat_t).Dev {
		e.find("replica", Warning, "it is on the game's own file system, and would be lost with that disk; choose another disk or mount")
	}
}
