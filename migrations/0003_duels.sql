-- +goose Up

CREATE TABLE duels (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    challenger INTEGER AS (doc ->> 'challenger'), -- players.id, as are the next two
    challenged INTEGER AS (doc ->> 'challenged'),
    viktor     INTEGER AS (doc ->> 'viktor'),
    wager      INTEGER AS (doc ->> 'wager'),
    status     TEXT AS (doc ->> 'status')
) STRICT;
CREATE INDEX duels_live ON duels (id) WHERE live;

-- What finished Duels leave with a player: limits, bragging rights and a tally.
CREATE TABLE duellists (
    id INTEGER PRIMARY KEY, -- players.id
    live INTEGER NOT NULL, doc TEXT NOT NULL,
    won  INTEGER AS (doc ->> 'won'),
    lost INTEGER AS (doc ->> 'lost')
) STRICT;
