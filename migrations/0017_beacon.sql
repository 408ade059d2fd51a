-- +goose Up
-- Whether draws wait for a drand beacon, and for which chain.
CREATE TABLE beacon (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
