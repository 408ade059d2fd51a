package battle

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/collection"
)

// This file is open invitations, which name no opponent and go to the first who accepts (B17).

// unmatched reports whether the Battle is, or ended as, an invitation that is open to anyone.
func (b Battle) unmatched() bool { return len(b.Seats) == 1 }

// mayAccept reports whether the player is invited, by name or as anyone.
func (b Battle) mayAccept(s *game.State, player game.PlayerID) bool {
	if b.unmatched() {
		return b.Status == Invited && player != b.Host && collection.Of(s, player).CardPlayer
	}
	return b.invites(player)
}

// orAnyone lists the names of a Battle's opponents, of whom an open invitation has none.
func orAnyone(names []string) string {
	if len(names) == 0 {
		return "anyone"
	}
	return notice.And(names)
}

// awaited names who is yet to accept.
func (b Battle) awaited(s *game.State) string { return orAnyone(s.Names(b.yetToAccept())) }

// mustAdmit refuses an answer from a player whom the invitation does not concern.
func (b Battle) mustAdmit(s *game.State, player game.PlayerID) error {
	if b.unmatched() {
		return collection.MayPlay(s, player)
	}
	return b.mustInvolve(s, player)
}

// showOpenSeat says how anyone may take up the invitation.
func (b Battle) showOpenSeat(s *game.State, body *notice.Body) {
	body.Say("The Battle goes to the first other Card Player who posts, by %s and with the name of eir deck,", s.When(b.Wait.Due))
	body.Send(Accept{numbered(b), "DECK"}.Sentence())
}
