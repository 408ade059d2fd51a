// Package migrations holds the database schema, as goose applies it. A released
// migration is never edited: a change is a new file.
package migrations

import "embed"

// Files are the migrations, in the order of their names.
//
//go:embed *.sql
var Files embed.FS
