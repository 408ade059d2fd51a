package duel

import "croupier/internal/game"

// thread gives all the posts of a Duel one subject.
func thread(s *game.State, matter game.Matter, event game.Event) (subject string, opens bool) {
	if matter.Kind != duels.Kind {
		return "", false
	}
	d, found := duels.Get(s, matter.Number)
	if !found {
		return "", false
	}
	_, opens = event.(issued)
	return d.String() + ": " + s.Name(d.Challenger) + " v. " + s.Name(d.Challenged), opens
}
