-- +goose Up

-- Each player's latest practice Battle, which is private. The id of both tables is players.id.

CREATE TABLE practices (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX practices_live ON practices (id) WHERE live;

CREATE TABLE practice_positions (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX practice_positions_live ON practice_positions (id) WHERE live;
