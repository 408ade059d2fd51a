package battle

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/contest"
)

// Which is how a sentence points at a Battle: by its number, by who is in it, or
// not at all ("the Battle").
type Which contest.Which

func numbered(b Battle) Which { return Which{Number: b.ID} }

func (w Which) unsaid() bool { return w.Number == 0 && len(w.Players) == 0 }

func (w Which) String() string {
	name := "the Battle"
	if w.Number != 0 {
		name = Battle{ID: w.Number}.String()
	}
	return name + w.withPlayers()
}

// withPlayers returns " with Alice and Bob", or nothing if no player is named.
func (w Which) withPlayers() string {
	if len(w.Players) == 0 {
		return ""
	}
	return " with " + notice.And(w.Players)
}

// after returns " in Battle 3" for the preposition "in", or nothing if no Battle is named.
func (w Which) after(preposition string) string {
	if w.unsaid() {
		return ""
	}
	return " " + preposition + " " + w.String()
}

func (w Which) fits(s *game.State, b Battle) bool { return battles.Fits(s, contest.Which(w), b) }

func (w Which) byNumber(s *game.State) (Battle, error) {
	return battles.ByNumber(s, contest.Which(w), "p69.8")
}

// A search says which open Battles a sentence without a number may mean.
type search struct {
	// tests are tried in turn, until some Battle passes one.
	tests    []func(Battle) bool
	none     error
	sentence func(Which) string
}

// find returns the Battle of that number, open or not. Without a number it
// returns the one that the search finds, and refuses to guess among several.
func (w Which) find(s *game.State, by search) (Battle, error) {
	if w.Number != 0 {
		return w.byNumber(s)
	}
	for _, passes := range by.tests {
		found := battles.Open(s, func(b Battle) bool { return w.fits(s, b) && passes(b) })
		if len(found) > 0 {
			return battles.Only(s, found, func(b Battle) string { return by.sentence(numbered(b)) })
		}
	}
	return Battle{}, by.none
}

// mustBe refuses a Battle that does not have that open status.
func (b Battle) mustBe(s *game.State, status Status) error {
	switch b.Status {
	case status:
		return nil
	case Invited:
		return game.Refuse("B1", "%s has not begun. It waits for %s to accept.", b, b.awaited(s))
	case Playing:
		return game.Refuse("B1", "%s has already begun. A player who wants to leave it may concede.", b)
	}
	rule, result := b.result(s)
	return game.Refuse(rule, "%s That was on %s, and it is final.", result, s.Date(b.Ended))
}

func (b Battle) mustInvolve(s *game.State, player game.PlayerID) error {
	if b.Involves(player) {
		return nil
	}
	return game.Refuse("p69.8", "%s is not in %s, which is between %s", s.Name(player), b, notice.Stop(list(s, b.Players())))
}
