-- +goose Up

-- Each posting of a report. The latest of each kind is live.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    report TEXT AS (doc ->> 'report'),
    at     TEXT AS (doc ->> 'at')
) STRICT;
CREATE INDEX reports_live ON reports (id) WHERE live;
