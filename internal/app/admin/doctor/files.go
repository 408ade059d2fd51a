package doctor

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"croupier/internal/config"
	"croupier/internal/store"
)

func (e *Exam) database() {
	e.judge("database", examine(e.Dir), filepath.Join(e.Dir, store.FileName)+" is whole, and can be written")
}

func examine(dir string) (err error) {
	game, err := store.Open(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, game.Close()) }()
	if err := checkPages(filepath.Join(dir, store.FileName)); err != nil {
		return fmt.Errorf("%w; stop the daemon and restore a backup", err)
	}
	if err := game.RequireGame(); err != nil {
		return err
	}
	if err := game.Update(func(*store.Tx) error { return nil }); err != nil {
		return fmt.Errorf("%w; check the free space, and who owns the files in %s", err, dir)
	}
	return nil
}

// checkPages has SQLite read the whole file.
func checkPages(path string) error {
	path, _ = filepath.Abs(path)
	db, err := sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path, RawQuery: "mode=ro&_pragma=busy_timeout(30000)"}).String())
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err = db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err == nil && verdict != "ok" {
		err = fmt.Errorf("%s is damaged: %s", path, strings.Join(strings.Fields(verdict), " "))
	}
	return err
}

// files looks for secrets that too many can read.
func (e *Exam) files() {
	secrets := []string{store.FileName}
	for _, file := range e.config.LoginFiles() {
		if file.Secret() && *file.Path != "" {
			secrets = append(secrets, *file.Path)
		}
	}
	for _, name := range secrets {
		path := config.Resolve(e.Dir, name)
		if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o004 != 0 {
			e.find("files", Warning, "%[1]s holds secrets, and its mode lets anyone read it; run: chmod 600 %[1]s", path)
		}
	}
}
