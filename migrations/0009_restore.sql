-- +goose Up

-- What ties a game to its replica. Both hold this row, and every commit to both renews it.
CREATE TABLE replica (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    dir      TEXT NOT NULL, -- where the replica was last written; empty if none has been
    stamp    TEXT NOT NULL, -- a random name for the last commit
    previous TEXT NOT NULL  -- the stamp before it
) STRICT;
INSERT INTO replica VALUES (1, '', '', '');

-- The numbers that a restore found to have been used by the game that was lost.
CREATE TABLE skips (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
