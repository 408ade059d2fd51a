-- +goose Up

-- Each player's record in finished Battles. Its id is players.id. It stays empty in
-- an upgraded game until the next result, which fills it from all earlier Battles.
CREATE TABLE battle_records (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    won    INTEGER AS (doc ->> 'won'),
    lost   INTEGER AS (doc ->> 'lost'),
    drawn  INTEGER AS (doc ->> 'drawn'),
    rating REAL AS (doc ->> '$.rating.value')
) STRICT;
CREATE INDEX battle_records_live ON battle_records (id) WHERE live;

-- Players' disputes. The open ones are live.
CREATE TABLE claims (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    claimant INTEGER AS (doc ->> 'claimant'),
    status   TEXT AS (doc ->> 'status')
) STRICT;
CREATE INDEX claims_live ON claims (id) WHERE live;
