package battle

import (
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// Which is how a sentence points at a Battle: by its number, by who is in it, or
// not at all ("the Battle").
type Which struct {
	Number  int
	Players []string
}

func numbered(b Battle) Which { return Which{Number: b.ID} }

func (w Which) unsaid() bool { return w.Number == 0 && len(w.Players) == 0 }

func (w Which) String() string {
	name := "the Battle"
	if w.Number != 0 {
		name = Battle{ID: w.Number}.String()
	}
	if len(w.Players) > 0 {
		name += " with " + notice.And(w.Players)
	}
	return name
}

// after returns " in Battle 3" for the preposition "in", or nothing if no Battle is named.
func (w Which) after(preposition string) string {
	if w.unsaid() {
		return ""
	}
	return " " + preposition + " " + w.String()
}

func (w Which) fits(s *game.State, b Battle) bool {
	absent := func(name string) bool {
		player, _ := s.PlayerNamed(name)
		return !b.involves(player.ID)
	}
	return (w.Number == 0 || w.Number == b.ID) && !slices.ContainsFunc(w.Players, absent)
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
		found := open(s, func(b Battle) bool { return w.fits(s, b) && passes(b) })
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return Battle{}, unclear(s, found, by.sentence)
		}
	}
	return Battle{}, by.none
}

func (w Which) byNumber(s *game.State) (Battle, error) {
	b, found := battles.Get(s, w.Number)
	switch last := battles.NextID(s) - 1; {
	case !found && last == 0:
		return b, game.Refuse("p69.8", "There is no Battle %d. Nobody has been invited to one yet.", w.Number)
	case !found:
		return b, game.Refuse("p69.8", "There is no Battle %d. The latest is Battle %d.", w.Number, last)
	case !w.fits(s, b):
		return b, game.Refuse("B3", "%s is between %s, so it is unclear which Battle is meant. Give either its number or its players.", b, list(s, b.players()))
	}
	return b, nil
}

func unclear(s *game.State, several []Battle, sentence func(Which) string) error {
	var titles, sentences []string
	for _, b := range several {
		titles = append(titles, fmt.Sprintf("%s (%s)", b, b.parties(s)))
		sentences = append(sentences, sentence(numbered(b)))
	}
	return game.Refuse("B3", "That could mean %s. Say which.", notice.Or(titles)).Instead(sentences...)
}

// mustBe refuses a Battle that does not have that open status.
func (b Battle) mustBe(s *game.State, status Status) error {
	switch b.Status {
	case status:
		return nil
	case Invited:
		return game.Refuse("B1", "%s has not begun. It waits for %s to accept.", b, list(s, b.yetToAccept()))
	case Playing:
		return game.Refuse("B1", "%s has already begun. A player who wants to leave it may concede.", b)
	}
	rule, result := b.result(s)
	return game.Refuse(rule, "%s That was on %s, and it is final.", result, s.Date(b.Ended))
}

func (b Battle) mustInvolve(s *game.State, player game.PlayerID) error {
	if b.involves(player) {
		return nil
	}
	return game.Refuse("p69.8", "%s is not in %s, which is between %s", s.Name(player), b, notice.Stop(list(s, b.players())))
}
