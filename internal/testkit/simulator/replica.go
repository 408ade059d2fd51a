package simulator

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"croupier/internal/app/admin/backup"
	"croupier/internal/store"
	"croupier/internal/testkit/mailserver"
)

// loseGame destroys the game directory: at a commit, or else at the end of the round.
// It strikes half as often as other faults, since a restore takes long.
func (s *season) loseGame() (bool, error) {
	if s.oneIn(2) {
		return false, s.soundRound()
	}
	struck, err := crash(s.oneIn(2), (*season).restore)(s)
	if !struck {
		err = s.restore()
	}
	return true, err
}

// restore does what the manual says, and no more. The admin may be a while about it.
func (s *season) restore() error {
	s.bot.close()
	s.bot.dead.Store(false)
	if err := os.RemoveAll(s.bot.dir); err != nil {
		return err
	}
	restore := backup.Restore{From: s.bot.replica, Dir: s.bot.dir, Now: s.clock.bot(), Step: func() {}}
	report, err := restore.Run(s.ctx)
	if err != nil || !report.Whole || !report.Settled() || report.Unread != nil {
		return errors.Join(fmt.Errorf("the restore needs work by hand: %+v", report), err)
	}
	if s.oneIn(3) {
		_, _ = s.switchOff() // it cannot fail
	}
	return s.bot.boot(patient)
}

// unmountReplica leaves an empty directory in its place for a round, in which nothing may be sent.
func (s *season) unmountReplica() (bool, error) {
	away := s.bot.replica + ".away"
	if err := errors.Join(os.Rename(s.bot.replica, away), os.Mkdir(s.bot.replica, 0o700)); err != nil {
		return false, err
	}
	sent := make(chan error, 1)
	s.servers.Inject(func(step mailserver.Step, _ string) error {
		if step == mailserver.SMTPData && len(sent) == 0 {
			sent <- errors.New("a mail was sent without the replica")
		}
		return nil
	})
	struck := s.troubledRound() != nil
	s.servers.Inject(nil)
	close(sent)
	return struck, errors.Join(<-sent, os.Remove(s.bot.replica), os.Rename(away, s.bot.replica))
}

// compareReplica wants the same rows in every table of the game and its replica.
func (m *machine) compareReplica() error {
	db, err := sql.Open("sqlite", m.database())
	if err != nil {
		return err
	}
	defer db.Close()
	db.SetMaxOpenConns(1)
	if _, err := db.Exec(`ATTACH ? AS theirs`, filepath.Join(m.replica, store.ReplicaName)); err != nil {
		return err
	}
	// This writes a query that names the tables that differ.
	const compose = `SELECT 'SELECT coalesce(group_concat(name), '''') FROM (' || group_concat(format(
		'SELECT %Q AS name WHERE (SELECT count(*) FROM main.%w) != (SELECT count(*) FROM theirs.%w)
			OR EXISTS (SELECT * FROM main.%w EXCEPT SELECT * FROM theirs.%w)', name, name, name, name, name), ' UNION ALL ') || ')'
		FROM main.sqlite_schema WHERE type = 'table'`
	var query, differing string
	if err := db.QueryRow(compose).Scan(&query); err != nil {
		return err
	}
	if err := db.QueryRow(query).Scan(&differing); err != nil || differing == "" {
		return err
	}
	return fmt.Errorf("the replica differs from the game in %s", differing)
}
