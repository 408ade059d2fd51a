package battle

import (
	"croupier/internal/game"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/contest"
)

// facts decide the conditions that speak of Battles (M4). They read only the public record.
var facts = map[string]sentence.Fact{"battle.open": isOpen, "battle.turn": isTurnOf, "battle.won": hasWon}

// openIn returns the open Battles that a condition can mean: the one that it
// numbers, or else the actor's.
func openIn(a *game.Act, test sentence.Match, passes func(Battle) bool) []Battle {
	w := contest.Which{Number: test.Int("battle"), Players: test.Texts("battler")}
	return battles.Open(a.State, func(b Battle) bool {
		return passes(b) && battles.Fits(a.State, w, b) && (w.Number != 0 || b.Involves(a.Actor))
	})
}

func isOpen(a *game.Act, test sentence.Match) (holds, decided bool) {
	open := openIn(a, test, func(b Battle) bool { return !test.Has("unanswered") || b.Status == Invited })
	return len(open) == 1, len(open) <= 1
}

// isTurnOf decides nothing if the answer differs between the Battles that could be meant.
func isTurnOf(a *game.Act, test sentence.Match) (holds, decided bool) {
	player, found := test.Holder(a)
	playing, turns := openIn(a, test, func(b Battle) bool { return b.Status == Playing && b.Involves(player.ID) }), 0
	for _, b := range playing {
		if b.Active == b.seatOf(player.ID) {
			turns++
		}
	}
	return turns > 0, found && (turns == 0 || turns == len(playing))
}

func hasWon(a *game.Act, test sentence.Match) (holds, decided bool) {
	player, known := test.Holder(a)
	b, found := battles.Get(a.State, test.Int("battle"))
	fought := b.Status == Won && b.Involves(player.ID)
	return fought && (b.Winner == player.ID) != test.Has("lost"), known && found && !b.Live()
}
