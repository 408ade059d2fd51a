-- +goose Up

-- What anyone may know of a Battle.
CREATE TABLE battles (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    status TEXT AS (doc ->> 'status'),
    host   INTEGER AS (doc ->> 'host'), -- players.id, as is the next
    winner INTEGER AS (doc ->> 'winner'),
    turn   INTEGER AS (doc ->> 'turn'),
    awaits TEXT AS (doc ->> '$.wait.what')
) STRICT;
CREATE INDEX battles_live ON battles (id) WHERE live;

-- The other tables are secret while their Battle runs. A setup is what never
-- changes, and a position is where every card now lies. Their id is battles.id.

CREATE TABLE battle_setups (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX battle_setups_live ON battle_setups (id) WHERE live;

CREATE TABLE battle_positions (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX battle_positions_live ON battle_positions (id) WHERE live;

-- What followed from each order.
CREATE TABLE battle_chapters (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    battle INTEGER AS (doc ->> 'battle'),
    turn   INTEGER AS (doc ->> 'turn'),
    log    TEXT AS (doc ->> '$.report.public')
) STRICT;
CREATE INDEX battle_chapters_live ON battle_chapters (id) WHERE live;
