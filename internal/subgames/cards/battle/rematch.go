package battle

import (
	"slices"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/collection"
)

// Rematch returns the invitation that repeats the last Battle that a player finished
// with all those opponents, and that Battle.
func Rematch(s *game.State, player game.PlayerID, with Which, deck string) (again Invite, last View, found bool) {
	for b := range battles.Newest(s) {
		if over := b.begun() && !b.Live(); !over || !b.Involves(player) || !with.fits(s, b) {
			continue
		}
		again = Invite{Opponents: with.Players, Deck: deck}
		if len(with.Players) == 0 {
			again.Opponents = s.Names(b.opponents(player))
		}
		if used := b.Seats[b.seatOf(player)].Deck; deck == "" && slices.Contains(collection.Of(s, player).DeckNames(), used) {
			again.Deck = used
		}
		if b.TimeLimits.Turn != 0 {
			again.Limit = new(spanOf(s, b.TimeLimits.Turn))
		}
		return again, b.view(s), true
	}
	return again, last, false
}
