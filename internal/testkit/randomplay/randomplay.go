// Package randomplay plays Battles without any aim, to reach the corners of the engine.
package randomplay

import (
	"strconv"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/engine/autoplay"
)

// Player returns one that picks any legal order, all alike. The same seed always plays the same way.
func Player(seed int) autoplay.Player {
	chance := dice.Secret{}.Stream(dice.Digest(strconv.Itoa(seed)), "random player")
	return func(b engine.Battle, seat int) engine.Order {
		legal := b.Legal(seat)
		return legal[chance.Below(len(legal))]
	}
}
