-- +goose Up

-- The mails whose actions a "TTttPF" has made count, so that a second one does not (M3).
CREATE TABLE revivals (
    player INTEGER NOT NULL,
    quoted TEXT NOT NULL, -- the mail's Message-ID, or else a digest of the quotes
    PRIMARY KEY (player, quoted)
) STRICT, WITHOUT ROWID;
