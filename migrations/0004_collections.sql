-- +goose Up

CREATE TABLE cards (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    name     TEXT AS (doc ->> 'name'),
    card_set TEXT AS (doc ->> 'set'),
    rarity   INTEGER AS (doc ->> 'rarity'),
    type     TEXT AS (doc ->> 'type'),
    ap       INTEGER AS (doc ->> 'ap'),
    text     TEXT AS (doc ->> 'text'),
    retired  INTEGER AS (coalesce(doc ->> 'retired', 0))
) STRICT;

CREATE TABLE card_sets (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    name    TEXT AS (doc ->> 'name'),
    retired INTEGER AS (coalesce(doc ->> 'retired', 0))
) STRICT;

-- The id is players.id, and the live rows are the Card Players.
CREATE TABLE collections (id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL) STRICT;
CREATE INDEX collections_live ON collections (id) WHERE live;

-- Who owns how many of which card, and where. The deck is NULL for the Library.
CREATE VIEW copies (player, deck, card, copies) AS
    SELECT c.id, NULL, CAST(pile.key AS INTEGER), pile.value
    FROM collections c, json_each(c.doc, '$.library') pile
    UNION ALL
    SELECT c.id, deck.value ->> 'name', CAST(pile.key AS INTEGER), pile.value
    FROM collections c, json_each(c.doc, '$.decks') deck, json_each(deck.value, '$.cards') pile;

CREATE TABLE purchases (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    player   INTEGER AS (doc ->> 'player'),
    card_set TEXT AS (doc ->> 'set'),
    boosters INTEGER AS (doc ->> 'boosters'),
    paid     INTEGER AS (doc ->> 'paid'),
    reversed INTEGER AS (coalesce(doc ->> 'reversed', 0))
) STRICT;
CREATE INDEX purchases_live ON purchases (id) WHERE live;

CREATE TABLE trades (
    id INTEGER PRIMARY KEY, live INTEGER NOT NULL, doc TEXT NOT NULL,
    offerer INTEGER AS (doc ->> '$.from.player'),
    offeree INTEGER AS (doc ->> '$.to.player'),
    status  TEXT AS (doc ->> 'status')
) STRICT;
CREATE INDEX trades_live ON trades (id) WHERE live;
