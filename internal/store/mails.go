package store

import (
	"time"

	"github.com/samber/lo"
)

// A Disposition is what became of a mail that the bot read.
type Disposition string

// The dispositions, as column fate holds them.
const (
	Acted   Disposition = "acted"     // it changed the game
	Read    Disposition = "read"      // it was a player's, and changed nothing
	Ignored Disposition = "ignored"   // it could never act
	Awaited Disposition = "awaited"   // it is the direct copy of a post with actions, whose list copy has not come
	Aside   Disposition = "set aside" // it could not be judged, and awaits the admin
	Dropped Disposition = "dropped"   // it was set aside or awaited, and that has been dealt with
)

// A Mail is a message that the bot has read, or a command from the shell.
type Mail struct {
	Number      int
	MessageID   string
	OnList      bool
	At          time.Time
	Author      string
	Subject     string
	Disposition Disposition
	Reason      string
	Raw         []byte
	Hashes      Hashes
}

// Hashes tell a mail from another with the same Message-ID. They are zero for the
// shell, and for mail that release 1 read.
type Hashes struct{ Bytes, Words int64 }

// NextMail returns the number that the next mail must be saved under.
func (tx *Tx) NextMail() int {
	if tx.lastMail == 0 {
		tx.lastMail = tx.store.number(`SELECT coalesce(max(number), 0) FROM mails`)
	}
	return tx.lastMail + 1
}

// SaveMail records a mail.
func (tx *Tx) SaveMail(m Mail) {
	tx.lastMail = m.Number
	if m.Raw == nil {
		m.Raw = []byte{}
	}
	tx.store.exec(`INSERT INTO mails VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		m.Number, m.MessageID, m.OnList, unix(m.At), m.Author, m.Subject, string(m.Disposition), m.Reason, m.Raw, m.Hashes.Bytes, m.Hashes.Words)
}

// SaveInput records what caused the writes since the last input. Its bytes, if it
// has any, are those of the mail with that number.
func (tx *Tx) SaveInput(kind string, at, now time.Time, mail int, detail []byte) {
	tx.store.exec(`INSERT INTO inputs VALUES (NULL, ?, ?, ?, ?, ?, ?)`, kind, unix(at), unix(now), mail, tx.State.Head(), string(detail))
}

// Copies returns the mails read so far that have this Message-ID, without Raw.
func (tx *Tx) Copies(messageID string) []Mail {
	return tx.mails(`x''`, `message_id = ? AND message_id != ''`, messageID)
}

// KeyedByBytes returns, without Raw, the mails that release 1 read without a Message-ID
// and filed under a hash of their bytes: the one with that key, and those like it.
func (tx *Tx) KeyedByBytes(key, author, subject string) []Mail {
	const filedByBytes = `message_id BETWEEN 'sha256:' AND 'sha256;' AND bytes_hash = 0`
	return tx.mails(`x''`, filedByBytes+` AND (message_id = ? OR author = ? AND subject = ?)`, key, author, subject)
}

// Mail returns the mail with that number.
func (tx *Tx) Mail(number int) (Mail, bool) {
	return lo.First(tx.mails(`raw`, `number = ?`, number))
}

// MailsInTrouble returns the mails that are set aside or awaited, without Raw.
func (tx *Tx) MailsInTrouble() []Mail { return tx.mails(`x''`, `fate IN ('set aside', 'awaited')`) }

// SetDisposition changes what has become of a mail.
func (tx *Tx) SetDisposition(number int, to Disposition) {
	tx.store.exec(`UPDATE mails SET fate = ? WHERE number = ?`, string(to), number)
}

func (tx *Tx) mails(raw, where string, args ...any) (mails []Mail) {
	query := `SELECT number, message_id, on_list, at, author, subject, fate, reason, bytes_hash, words_hash, ` + raw + ` FROM mails WHERE ` + where + ` ORDER BY number`
	tx.store.each(query, args, func(scan scan) {
		var m Mail
		scan(&m.Number, &m.MessageID, &m.OnList, (*unixTime)(&m.At), &m.Author, &m.Subject, &m.Disposition, &m.Reason, &m.Hashes.Bytes, &m.Hashes.Words, &m.Raw)
		mails = append(mails, m)
	})
	return mails
}

// Spend counts one mail of a kind against an address, and returns how many that
// makes. The count starts again a day after its first.
func (tx *Tx) Spend(address, kind string, now time.Time) int {
	tx.store.exec(`DELETE FROM quotas WHERE since <= ?`, unix(now.Add(-24*time.Hour)))
	return tx.store.number(`INSERT INTO quotas VALUES (?, ?, ?, 1)
		ON CONFLICT DO UPDATE SET used = used + 1 RETURNING used`, address, kind, unix(now))
}

// Alert notes a trouble, and reports whether it is new.
func (tx *Tx) Alert(trouble string) bool {
	return tx.store.exec(`INSERT OR IGNORE INTO alerts VALUES (?)`, trouble) > 0
}
