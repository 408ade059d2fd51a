// Package booster draws a booster from a set's list (p69.7, C5), prints both as
// entries of a post, and checks those entries again for a verifier.
// docs/dice.md specifies the bytes.
package booster

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/card"
)

// A List is the cards that a set's boosters can hold.
type List struct {
	Set string
	// Names holds the cards of each rarity, commonest first. Their order is the
	// posted one, and decides which number draws which card.
	Names [card.Rarities][]string
}

// Fingerprint returns eight hex digits by which a booster names its list.
func (l List) Fingerprint() string {
	text := l.Set
	for _, names := range l.Names {
		text += "\n" + strings.Join(names, "\t")
	}
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:4])
}

// A Mix is how many cards of each rarity a booster holds, commonest first.
type Mix [card.Rarities]int

const mixFormat = "%d-%d-%d-%d-%d"

// Label returns the label of a purchase's nth booster. It holds the mix, so that
// a post cannot lose a card unnoticed.
func (m Mix) Label(purchase, n int) string {
	return fmt.Sprintf(packLabel+"%d.%d:"+mixFormat, purchase, n, m[0], m[1], m[2], m[3], m[4])
}

// Lacks returns the rarities that the mix needs and the list does not have.
func (l List) Lacks(mix Mix) []string {
	var lacking []string
	for i, names := range l.Names {
		if mix[i] > 0 && len(names) == 0 {
			lacking = append(lacking, card.RarityName(i+1))
		}
	}
	return lacking
}

// A Pack is an opened booster: for each rarity, the copies drawn of each card,
// in the places that the cards have in the list.
type Pack [card.Rarities][]int

// Open draws a booster, uniformly within each rarity and with replacement. The
// list must lack nothing.
func (l List) Open(mix Mix, stream *dice.Stream) Pack {
	var pack Pack
	for i, names := range l.Names {
		pack[i] = make([]int, len(names))
		for range mix[i] {
			pack[i][stream.Below(len(names))]++
		}
	}
	return pack
}

// Copies returns the number of copies of each card name in a pack from this list.
func (l List) Copies(pack Pack) map[string]int {
	copies := map[string]int{}
	for i, names := range l.Names {
		for place, name := range names {
			if n := pack[i][place]; n > 0 {
				copies[name] = n
			}
		}
	}
	return copies
}

// Equal reports whether two lists would be posted alike.
func (l List) Equal(other List) bool {
	return l.Set == other.Set && slices.EqualFunc(l.Names[:], other.Names[:], slices.Equal)
}
