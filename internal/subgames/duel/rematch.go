package duel

import "croupier/internal/game"

// Rematch returns the challenge that repeats the last Duel that a player accepted or had
// accepted and that is over, and that Duel. The number and the opponent may be left unsaid.
func Rematch(s *game.State, player game.PlayerID, with Which) (again Challenge, last View, found bool) {
	for d := range duels.Newest(s) {
		if over := d.accepted() && !d.Live(); over && d.Involves(player) && with.fits(s, d) {
			return Challenge{Opponent: s.Name(d.opponent(player)), Wager: d.Wager}, d.view(s), true
		}
	}
	return again, last, false
}
