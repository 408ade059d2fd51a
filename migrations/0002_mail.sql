-- +goose Up

-- How far the bot has got. Times in this file are Unix times.
CREATE TABLE progress (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    created  INTEGER NOT NULL, -- mail from before this is never executed
    reached  INTEGER NOT NULL, -- the latest time at which the rules have run
    drained  INTEGER NOT NULL, -- when the mailbox was last read to its end; 0 for never
    validity INTEGER NOT NULL, -- IMAP's UIDVALIDITY
    uid      INTEGER NOT NULL, -- the last message read
    posts    INTEGER NOT NULL  -- the number of the last list post
) STRICT;
INSERT INTO progress VALUES (1, 0, 0, 0, 0, 0, 0);

-- Every mail that was read, and every shell command.
CREATE TABLE mails (
    number     INTEGER PRIMARY KEY,
    message_id TEXT NOT NULL, -- a hash of the mail if it has none; empty for the shell
    on_list    INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    author     TEXT NOT NULL,
    subject    TEXT NOT NULL,
    fate       TEXT NOT NULL, -- acted, read, ignored, awaited, set aside, dropped
    reason     TEXT NOT NULL,
    raw        BLOB NOT NULL
) STRICT;
CREATE INDEX mails_by_id ON mails (message_id);
CREATE INDEX mails_in_trouble ON mails (number) WHERE fate IN ('set aside', 'awaited');

-- Every mail that the bot has written.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY,
    message_id TEXT NOT NULL,
    private    INTEGER NOT NULL,
    answers    INTEGER NOT NULL, -- mails.number, or 0
    state      TEXT NOT NULL,    -- queued, sent, returned, bounced, set aside, dropped
    since      INTEGER NOT NULL, -- when it entered that state
    attempts   INTEGER NOT NULL DEFAULT 0,
    next_try   INTEGER NOT NULL DEFAULT 0,
    reason     TEXT NOT NULL DEFAULT '',
    mail       TEXT NOT NULL     -- JSON
) STRICT;
CREATE UNIQUE INDEX outbox_by_id ON outbox (message_id);
CREATE INDEX outbox_by_state ON outbox (state, private, id);

-- Single-use tokens that prove who answers a private mail.
CREATE TABLE tokens (
    token   TEXT PRIMARY KEY,
    letter  TEXT NOT NULL,    -- the Message-ID that carried it
    player  INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    dead    TEXT NOT NULL,    -- why it no longer counts; empty while it does
    purpose TEXT NOT NULL     -- JSON: the actions or the turn to which it is bound
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_letter ON tokens (letter);

-- How much mail of each kind an address has drawn from the bot in the last day.
CREATE TABLE quotas (
    address TEXT NOT NULL,
    kind    TEXT NOT NULL,
    since   INTEGER NOT NULL,
    used    INTEGER NOT NULL,
    PRIMARY KEY (address, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX quotas_by_age ON quotas (since);

-- The troubles of which the admin has been mailed.
CREATE TABLE alerts (trouble TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
