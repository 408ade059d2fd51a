package duel

import (
	"cmp"
	"slices"

	"croupier/internal/game"
)

// A duellist is a player's limits, bragging rights and results. It is kept so that
// no command or report need search the finished Duels.
type duellist struct {
	Player game.PlayerID `json:"player"`
	Limits []period      `json:"limits,omitempty"` // one for each challenge that still counts (p29.1)
	Brags  []period      `json:"brags,omitempty"`
	Latest int           `json:"latest,omitempty"` // eir Duel that ended last
	Won    int           `json:"won"`
	Lost   int           `json:"lost"`
}

// A period is how long a challenge limit or a bragging right lasts, and from which Duel.
type period struct {
	Duel  int       `json:"duel"`
	Until game.Time `json:"until"`
}

const duellists game.Table[duellist] = "duellists"

func (p duellist) Key() int { return int(p.Player) }
func (duellist) Live() bool { return true }

func duellistOf(s *game.State, player game.PlayerID) duellist {
	p, _ := duellists.Get(s, int(player))
	return p
}

// changeDuellist edits a player's record, without the periods that have run out.
func changeDuellist(s *game.State, player game.PlayerID, edit func(*duellist)) {
	p := duellistOf(s, player)
	p.Player, p.Limits, p.Brags = player, unexpired(p.Limits, s.Now()), unexpired(p.Brags, s.Now())
	edit(&p)
	duellists.Put(s, p)
}

// unexpired returns a copy of the periods that have not run out, the shortest first.
func unexpired(periods []period, now game.Time) []period {
	periods = slices.DeleteFunc(slices.Clone(periods), func(t period) bool { return t.Until <= now })
	slices.SortStableFunc(periods, func(a, b period) int { return cmp.Compare(a.Until, b.Until) })
	return periods
}

func without(periods []period, duel int) []period {
	return slices.DeleteFunc(periods, func(t period) bool { return t.Duel == duel })
}

// limit finds the challenge that keeps a player from making another (D1).
func limit(s *game.State, player game.PlayerID) (period, bool) {
	limits := unexpired(duellistOf(s, player).Limits, s.Now())
	if excess := len(limits) - s.Number(ChallengesAllowed); excess >= 0 {
		return limits[excess], true
	}
	return period{}, false
}
