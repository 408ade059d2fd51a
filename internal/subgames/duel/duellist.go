package duel

import (
	"cmp"
	"slices"

	"croupier/internal/game"
)

// A duellist is what a player's Duels have left with em, kept so that no command
// or report need search the finished ones.
type duellist struct {
	Player game.PlayerID `json:"player"`
	Limits []term        `json:"limits,omitempty"` // one for each challenge that still counts (p29.1)
	Brags  []term        `json:"brags,omitempty"`
	Latest int           `json:"latest,omitempty"` // eir Duel that ended last
	Won    int           `json:"won"`
	Lost   int           `json:"lost"`
}

// A term is a limit or a right that one Duel started.
type term struct {
	Duel  int       `json:"duel"`
	Until game.Time `json:"until"`
}

const duellists game.Table[duellist] = "duellists"

func (p duellist) Key() int { return int(p.Player) }
func (duellist) Live() bool { return true }

func standing(s *game.State, player game.PlayerID) duellist {
	p, _ := duellists.Get(s, int(player))
	return p
}

// changeDuellist edits a player's record, without the terms that have run out.
func changeDuellist(s *game.State, player game.PlayerID, edit func(*duellist)) {
	p := standing(s, player)
	p.Player, p.Limits, p.Brags = player, running(p.Limits, s.Now()), running(p.Brags, s.Now())
	edit(&p)
	duellists.Put(s, p)
}

// running returns a copy of the terms that have not run out, the shortest first.
func running(terms []term, now game.Time) []term {
	terms = slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return t.Until <= now })
	slices.SortStableFunc(terms, func(a, b term) int { return cmp.Compare(a.Until, b.Until) })
	return terms
}

func without(terms []term, duel int) []term {
	return slices.DeleteFunc(terms, func(t term) bool { return t.Duel == duel })
}

// limit finds the challenge that keeps a player from making another (D1).
func limit(s *game.State, player game.PlayerID) (term, bool) {
	limits := running(standing(s, player).Limits, s.Now())
	if excess := len(limits) - s.Number(ChallengesAllowed); excess >= 0 {
		return limits[excess], true
	}
	return term{}, false
}
