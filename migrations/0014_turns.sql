-- +goose Up
-- How far the reminders have been sent: one row.
CREATE TABLE reminders (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX reminders_live ON reminders (id) WHERE live;

-- Secret: the standing orders of one player in one Battle.
CREATE TABLE battle_orders (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX battle_orders_live ON battle_orders (id) WHERE live;

-- When each player is or lately was away, by player.
CREATE TABLE absences (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX absences_live ON absences (id) WHERE live;
