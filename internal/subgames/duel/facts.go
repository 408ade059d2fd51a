package duel

import (
	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// facts decide the conditions that speak of Duels (M4).
var facts = map[string]sentence.Fact{"duel.open": isOpen, "duel.challenged": isChallenged, "duel.won": hasWon}

func whichIn(m sentence.Match) Which { return Which{m.Int("duel"), m.Texts("duellist")} }

// meant returns the one Duel of a player's that a condition can mean: an open one,
// or else the one that ended last.
func meant(a *game.Act, w Which, player game.PlayerID) (Duel, bool) {
	if w.Number != 0 {
		d, found := duels.Get(a.State, w.Number)
		return d, found && w.fits(a.State, d)
	}
	if open := duels.Open(a.State, func(d Duel) bool { return d.Involves(player) && w.fits(a.State, d) }); len(open) > 0 {
		return open[0], len(open) == 1
	}
	d, found := duels.Get(a.State, duellistOf(a.State, player).Latest)
	return d, found && w.fits(a.State, d)
}

func isOpen(a *game.Act, test sentence.Match) (holds, decided bool) {
	d, found := meant(a, whichIn(test), a.Actor)
	if test.Has("unanswered") {
		return d.Status == Challenged, found
	}
	return d.Live(), found
}

// isChallenged counts only the challenges that still await an answer.
func isChallenged(a *game.Act, test sentence.Match) (holds, decided bool) {
	w := whichIn(test)
	return len(duels.Open(a.State, func(d Duel) bool { return d.awaitsAnswer(a.Actor) && w.fits(a.State, d) })) > 0, true
}

// hasWon decides nothing about a Duel that is open. "If I win" looks ahead, so it
// can speak only of a Duel that this very mail has ended.
func hasWon(a *game.Act, test sentence.Match) (holds, decided bool) {
	player, known := test.Holder(a)
	d, found := meant(a, whichIn(test), player.ID)
	if !known || !found || d.Live() || test.Has("now") && d.Ended != a.Now() {
		return false, false
	}
	fought := d.Status == Won && d.Involves(player.ID)
	return fought && (d.Viktor == player.ID) != test.Has("lost"), true
}
