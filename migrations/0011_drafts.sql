-- +goose Up

-- Cards that players have submitted to the Dealer. The open ones are live.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    name   TEXT AS (doc ->> 'name'),
    author INTEGER AS (doc ->> 'author'),
    status TEXT AS (doc ->> 'status')
) STRICT;
CREATE INDEX drafts_live ON drafts (id) WHERE live;
