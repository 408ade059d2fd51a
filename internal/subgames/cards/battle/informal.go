package battle

import (
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
)

// An Informal Battle is one that is no game action, and that another package keeps
// (B18). It has one player, who gets the same turn mail as in any Battle.
type Informal struct {
	Matter   game.Matter
	Player   game.PlayerID
	Seat     int
	Battle   engine.Battle
	Chapters []Chapter // the latest is last
}

// A Chapter is what followed from one order.
type Chapter = chapter

// standIn returns the public record that the Battle would have. No player sits in its other seats.
func (i Informal) standIn() Battle {
	view := i.Battle.View()
	b := Battle{Status: Playing, Chapter: len(i.Chapters), Seats: make([]Seat, len(view.Players)), informal: &i}
	b.Seats[i.Seat].Player = i.Player
	b.Progress = Progress{Turn: view.Turn, Active: view.Active, Wait: Wait{Awaited: view.Awaited}}
	for _, p := range view.Players {
		b.Counts = append(b.Counts, Counts{p.Gems, p.Hand, p.Deck, p.Out})
	}
	return b
}

func (i Informal) backwards(yield func(chapter) bool) {
	for _, c := range slices.Backward(i.Chapters) {
		if !yield(c) {
			return
		}
	}
}

// Write sends the player eir turn mail. The caller gives it its lead.
func (i Informal) Write(a *game.Act) *game.PrivateMail {
	mail := i.standIn().write(a, i.Player)
	mail.Lead = notice.Body{}
	return mail
}

// PrintEnd adds the last moves, and the board that they left.
func (i Informal) PrintEnd(a *game.Act, body *notice.Body) {
	b := i.standIn()
	b.recap(a, body, i.Player)
	b.printBoard(body, i.Battle.View())
}

// PrintDiscards adds the discard pile of one player, or of each if none is named.
func (i Informal) PrintDiscards(s *game.State, body *notice.Body, owner string) {
	ShowDiscards{Owner: owner}.print(body, s, i.standIn())
}

// Pointed returns w, for those who hold a command that embeds it.
func (w Which) Pointed() Which { return w }

// Settings returns the numbers with which a Battle would begin today.
func Settings(s *game.State) engine.Settings { return engineSettings(s) }

// BalancesOf returns what cards may read of a player (B9).
func BalancesOf(p game.Player) engine.Balances { return balances(p) }

// IsPlaying reports whether a player is still in some running Battle.
func IsPlaying(s *game.State, player game.PlayerID) bool { return len(playedBy(s, player)) > 0 }

// RefusalOf turns the engine's refusal into the game's, and leaves other errors alone.
func RefusalOf(err error) error { return refusalOf(err) }
