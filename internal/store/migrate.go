package store

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/pressly/goose/v3"

	"croupier/migrations"
)

// migrate brings the schema up to date, after copying a game that it will change.
func migrate(db *sql.DB, path string) error {
	have, err := schemaOf(db)
	if err != nil {
		return err
	}
	want, err := latestSchema()
	switch {
	case err != nil || have == want:
		return err
	case have > want:
		return fmt.Errorf("a newer Croupier wrote this game (schema %d; this one knows up to %d); upgrade Croupier", have, want)
	case have > 0:
		backup := fmt.Sprintf("%s.schema-%d.%d", path, have, time.Now().Unix())
		if err := copyDatabase(db, backup); err != nil {
			return fmt.Errorf("back up before migrating: %w", err)
		}
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Files)
	if err != nil {
		return err
	}
	_, err = provider.Up(context.Background())
	return err
}

func schemaOf(db *sql.DB) (version int64, err error) {
	var versioned bool
	err = db.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`).Scan(&versioned)
	if err == nil && versioned {
		err = db.QueryRow(`SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	}
	return version, err
}

func latestSchema() (int64, error) {
	names, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(names[len(names)-1])
}

// copyDatabase writes a consistent copy to a new file that only its owner can read.
func copyDatabase(db *sql.DB, path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	_, err = db.Exec(`VACUUM INTO ?`, path)
	return err
}
