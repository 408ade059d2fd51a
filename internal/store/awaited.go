package store

import "time"

// This file keeps track of direct copies whose list copy is overdue.

// AwaitedFor returns the mails that arrived before a time and are awaited under a reason, without Raw.
func (tx *Tx) AwaitedFor(reason string, before time.Time) []Mail {
	// The first test is the one that index mails_in_trouble needs.
	return tx.mails(`x''`, `fate IN ('set aside', 'awaited') AND fate = 'awaited' AND reason = ? AND at < ?`, reason, unix(before))
}

// SetReason changes why a mail has its disposition.
func (tx *Tx) SetReason(number int, reason string) {
	tx.store.exec(`UPDATE mails SET reason = ? WHERE number = ?`, reason, number)
}

// PostsAfter returns the list posts, numbered after a mail, that changed the game, without Raw.
func (tx *Tx) PostsAfter(number int) []Mail {
	return tx.mails(`x''`, `number > ? AND on_list AND fate = 'acted'`, number)
}
