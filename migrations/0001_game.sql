-- +goose Up

-- The journal is the game. Every table of records can be rebuilt from it.
CREATE TABLE journal (
    number INTEGER PRIMARY KEY,
    at     INTEGER NOT NULL, -- Unix time
    time   INTEGER NOT NULL, -- game time
    actor  INTEGER NOT NULL, -- players.id; 0 for the admin and for deadlines
    mail   INTEGER NOT NULL, -- mails.number; 0 for deadlines
    reason TEXT NOT NULL,
    line   TEXT NOT NULL,    -- the public story
    rule   TEXT NOT NULL,
    kind   TEXT NOT NULL,
    event  TEXT NOT NULL     -- JSON, which may hold secrets
) STRICT;
CREATE INDEX journal_by_mail ON journal (mail);

-- +goose StatementBegin
CREATE TRIGGER journal_keeps_its_words BEFORE UPDATE ON journal
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER journal_keeps_its_entries BEFORE DELETE ON journal
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END;
-- +goose StatementEnd

-- Which entries are about which Duel, Battle or player.
CREATE TABLE mentions (
    kind   TEXT NOT NULL,
    number INTEGER NOT NULL,
    entry  INTEGER NOT NULL,
    PRIMARY KEY (kind, number, entry)
) STRICT, WITHOUT ROWID;

-- Each table of records has a key, whether the record is still in play, and the
-- record as JSON. Further columns are computed from that, for officers' queries.

CREATE TABLE dice (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;

CREATE TABLE clock (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;

CREATE TABLE settings (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    name  TEXT AS (doc ->> 'name'),
    value INTEGER AS (doc ->> '$.value.n'),
    unit  TEXT AS (doc ->> '$.value.unit')
) STRICT;

CREATE TABLE players (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    name      TEXT AS (doc ->> 'name'),
    amplitude INTEGER AS (doc ->> 'amplitude'),
    genechips INTEGER AS (doc ->> 'genechips'),
    vines     INTEGER AS (doc ->> 'vines')
) STRICT;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    at       TEXT AS (doc ->> 'at'),
    player   INTEGER AS (doc ->> 'player'),
    currency TEXT AS (doc ->> 'currency'),
    change   INTEGER AS (doc ->> 'by'),
    balance  INTEGER AS (doc ->> 'balance'),
    why      TEXT AS (doc ->> 'why')
) STRICT;
CREATE INDEX ledger_live ON ledger (id) WHERE live;

CREATE TABLE freezes (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX freezes_live ON freezes (id) WHERE live;

CREATE TABLE holds (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX holds_live ON holds (id) WHERE live;
