// Package core is the starter set, which every new game begins with.
package core

import (
	_ "embed"

	"croupier/internal/subgames/cards/card"
)

//go:embed core.txt
var blocks string

// Cards returns the set, commonest first.
func Cards() []card.Card {
	cards, err := card.Parse(blocks)
	if err != nil {
		panic("core: " + err.Error())
	}
	return cards
}
