package store

import "croupier/internal/game"

// SaveRevival records that a player's "TTttPF" has made a quoted mail count.
func (tx *Tx) SaveRevival(player game.PlayerID, quoted string) {
	tx.store.exec(`INSERT OR IGNORE INTO revivals VALUES (?, ?)`, int(player), quoted)
}

// Revived reports whether [Tx.SaveRevival] has recorded a mail.
func (tx *Tx) Revived(player game.PlayerID, quoted string) bool {
	return tx.store.number(`SELECT count(*) FROM revivals WHERE player = ? AND quoted = ?`, int(player), quoted) > 0
}
