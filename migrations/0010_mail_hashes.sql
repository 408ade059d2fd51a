-- +goose Up

-- Any sender can choose a Message-ID, so these tell a duplicate from another mail that
-- shares one. They are 0 for mail read before this migration.
ALTER TABLE mails ADD COLUMN bytes_hash INTEGER NOT NULL DEFAULT 0;
ALTER TABLE mails ADD COLUMN words_hash INTEGER NOT NULL DEFAULT 0;
