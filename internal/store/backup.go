package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"croupier/internal/config"
)

// A backup or a replica is a copy of the database with one more table, which holds the config
// and keeps the copy from being run as it is: its dice have since been published.
const sealTable = "backup"

var errSealed = errors.New("this is a backup, whose secrets may be public by now; bring it back with `croupier restore`")

// BackUp writes a consistent copy of the game to a new file that only its owner can read.
func (s *Store) BackUp(file string) error { return backUp(s.db, s.dir, file) }

func backUp(db *sql.DB, dir, file string) error {
	settings, err := readConfig(dir)
	if err != nil {
		return err
	}
	return copyWith(db, file, `CREATE TABLE `+sealTable+` AS SELECT ? AS config`, settings)
}

func readConfig(dir string) (string, error) {
	text, err := os.ReadFile(filepath.Join(dir, config.FileName))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(text), err
}

// Unpack makes a game of a backup in an empty directory, with the config that it
// was taken with. Only a restore, or a check of the backup, may then use it.
func Unpack(file, dir string) error {
	if _, err := os.Stat(file); err != nil {
		return err
	}
	// A replica's last commit may have to be rolled back. SQLite opens a protected file all the same.
	db, err := connect(file, "mode=rw&_pragma=busy_timeout(30000)")
	if err != nil {
		return err
	}
	defer db.Close()
	var settings string
	if err := db.QueryRow(`SELECT config FROM ` + sealTable).Scan(&settings); err != nil {
		return fmt.Errorf("%s is not a file that `croupier backup` wrote, or is damaged: %w", file, err)
	}
	if err := copyWith(db, filepath.Join(dir, FileName), `DROP TABLE `+sealTable); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, config.FileName), []byte(settings), 0o600)
}

// copyWith copies a database, changes the copy by one statement, and checks it.
func copyWith(db *sql.DB, file, change string, args ...any) (err error) {
	empty, err := os.OpenFile(file, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, os.Remove(file))
		}
	}()
	if err := empty.Close(); err != nil {
		return err
	}
	if _, err := db.Exec(`VACUUM INTO ?`, file); err != nil {
		return err
	}
	copied, err := connect(file, "mode=rw&_pragma=synchronous(FULL)")
	if err != nil {
		return err
	}
	defer copied.Close()
	if _, err := copied.Exec(change, args...); err != nil {
		return err
	}
	var verdict string
	if err := copied.QueryRow(`PRAGMA integrity_check`).Scan(&verdict); err != nil || verdict != "ok" {
		return errors.Join(fmt.Errorf("the copy is damaged: %s", verdict), err)
	}
	return nil
}
