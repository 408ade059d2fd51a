package dice

import (
	"crypto/sha256"
	"encoding/hex"

	"croupier/internal/game/notice"
)

// Suffixes that a house rule's label takes in the entries which follow its roll.
const (
	PickSuffix  = "-pick"
	WordsSuffix = "-words"
)

// Picked is the entry that says which option a house rule's die has picked. The option
// is given as in the key above the roll, after its faces: "3-5: Bob".
func Picked(label, option string) Entry { return Entry{label + PickSuffix, "That picks " + option} }

// Worded is the entry that closes what a house rule has said since its first roll. A
// verifier cannot run the rule, but by this it can tell whether those words were changed.
func Worded(label, said string) Entry {
	sum := sha256.Sum256([]byte(notice.Gist(said)))
	return Entry{label + WordsSuffix, "checksum " + hex.EncodeToString(sum[:4])}
}
