-- +goose Up
-- The currencies that officers have created. Rows 1 to 3 are the law's own, and
-- exist only once an officer has changed them.
CREATE TABLE currencies (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    currency TEXT AS (doc ->> 'currency'), -- as in ledger.currency
    name     TEXT AS (doc ->> 'name')
) STRICT;
CREATE INDEX currencies_live ON currencies (id) WHERE live;

-- Balances that belong to no player.
CREATE TABLE pots (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    name TEXT AS (doc ->> 'name')
) STRICT;
CREATE INDEX pots_live ON pots (id) WHERE live;
