-- +goose Up
-- House rules: each one's text, what it declares, and any change that is dated ahead.
CREATE TABLE house_rules (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    name   TEXT AS (doc ->> 'name'),
    status TEXT AS (doc ->> 'status')
) STRICT;
CREATE INDEX house_rules_live ON house_rules (id) WHERE live;

-- What each rule keeps, under the rule's id. It may hold sealed submissions.
CREATE TABLE house_records (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL
) STRICT;
CREATE INDEX house_records_live ON house_records (id) WHERE live;
