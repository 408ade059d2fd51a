package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"

	"croupier/migrations"
)

// migrate brings the schema up to date, after copying a game that it will change.
func migrate(db *sql.DB, path string) error {
	if sealed, err := hasTable(db, sealTable); err != nil || sealed {
		return cmp.Or(err, errSealed)
	}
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
		if err := backUp(db, filepath.Dir(path), backup); err != nil {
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
	versioned, err := hasTable(db, "goose_db_version")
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

func hasTable(db *sql.DB, name string) (has bool, err error) {
	err = db.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE name = ?`, name).Scan(&has)
	return has, err
}
