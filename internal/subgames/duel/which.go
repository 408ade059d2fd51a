package duel

import (
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/contest"
)

// Which is how a sentence points at a Duel: by its number, by who is in it, or
// not at all ("the Duel").
type Which contest.Which

func numbered(d Duel) Which { return Which{Number: d.ID} }

func (w Which) String() string {
	name := "the Duel"
	if w.Number != 0 {
		name = Duel{ID: w.Number}.String()
	}
	switch len(w.Players) {
	case 0:
		return name
	case 1:
		return name + " with " + w.Players[0]
	}
	return name + " between " + notice.And(w.Players)
}

func (w Which) fits(s *game.State, d Duel) bool { return duels.Fits(s, contest.Which(w), d) }

// An action is an answer or a roll, which a Duel can await from a player.
type action struct {
	noun, rule string
	awaited    func(Duel) bool
	concerns   func(Duel) bool          // it awaits the action, or once did
	whyNot     func(Duel) *game.Refusal // why a Duel does not await it
	sentence   func(Which) string
}

// find returns the one Duel in which a player can take an action, or says why there
// is none or lists the several (D4).
func (w Which) find(s *game.State, player game.PlayerID, wanted action) (Duel, error) {
	if w.Number != 0 {
		d, err := duels.ByNumber(s, contest.Which(w), wanted.rule)
		if err == nil && !wanted.awaited(d) {
			err = wanted.whyNot(d)
		}
		return d, err
	}
	found := duels.Open(s, func(d Duel) bool { return w.fits(s, d) && wanted.awaited(d) })
	if len(found) > 0 {
		return only(s, found, wanted.sentence)
	}
	refusal := game.Refuse(wanted.rule, "No Duel awaits %s's %s.", s.Name(player), wanted.noun)
	if len(w.Players) > 0 {
		refusal = game.Refuse(wanted.rule, "No Duel with %s awaits %s's %s.", notice.And(w.Players), s.Name(player), wanted.noun)
	}
	if d, known := w.likeliest(s, player, wanted.concerns); known {
		why := wanted.whyNot(d)
		refusal.Rule, refusal.Reason, refusal.Try = why.Rule, refusal.Reason+" "+why.Reason, why.Try
	}
	for _, other := range duels.Open(s, wanted.awaited) {
		refusal = refusal.Instead(wanted.sentence(numbered(other)))
	}
	return Duel{}, refusal
}

// likeliest returns the Duel that a player who is too early or too late probably
// has in mind. Of eir open Duels and the one that ended last, that is the newest
// which concerns the action, or else the newest.
func (w Which) likeliest(s *game.State, player game.PlayerID, concerns func(Duel) bool) (Duel, bool) {
	if w.Number != 0 {
		d, found := duels.Get(s, w.Number)
		return d, found && d.Involves(player)
	}
	mine := duels.Open(s, func(d Duel) bool { return d.Involves(player) && w.fits(s, d) })
	if d, found := duels.Get(s, duellistOf(s, player).Latest); found && w.fits(s, d) {
		mine = append(mine, d)
	}
	if slices.ContainsFunc(mine, concerns) {
		mine = slices.DeleteFunc(mine, func(d Duel) bool { return !concerns(d) })
	}
	if len(mine) == 0 {
		return Duel{}, false
	}
	return slices.MaxFunc(mine, func(a, b Duel) int { return a.ID - b.ID }), true
}

// only returns the one Duel of a list that is not empty, or refuses to guess (D4).
func only(s *game.State, found []Duel, sentence func(Which) string) (Duel, error) {
	return duels.Only(s, found, func(d Duel) string { return sentence(numbered(d)) })
}

// over refuses play in a Duel that has ended.
func (d Duel) over(s *game.State) *game.Refusal {
	result, rule := d.result(s)
	return game.Refuse(rule, "%s That was on %s, and it is final.", result, s.Date(d.Ended))
}
