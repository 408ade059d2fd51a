-- +goose Up

-- Every input that changed more than the row of progress, in order. Those from
-- before this table have only their rows in mails.
CREATE TABLE inputs (
    number INTEGER PRIMARY KEY,
    kind   TEXT NOT NULL,    -- create, mail, skipped mail, shell, import, tick, advance, deadline, task
    at     INTEGER NOT NULL, -- its Unix time, as given
    now    INTEGER NOT NULL, -- when it was read; 0 if that made no difference
    mail   INTEGER NOT NULL, -- mails.number, whose raw is the mail, the sentences or the imported file; or 0
    head   INTEGER NOT NULL, -- the last journal.number after it
    detail TEXT NOT NULL     -- JSON: its source, its place in the mailbox, its proof
) STRICT;
