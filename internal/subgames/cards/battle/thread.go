package battle

import (
	"slices"
	"strings"

	"croupier/internal/game"
)

// thread gives all the posts of a Battle one subject. It names the host first and
// the rest as they registered, since the seats change when the order of play is rolled.
func thread(s *game.State, matter game.Matter, event game.Event) (subject string, opens bool) {
	if matter.Kind != battles.Kind {
		return "", false
	}
	b, found := battles.Get(s, matter.Number)
	if !found {
		return "", false
	}
	_, opens = event.(invited)
	if b.ToAnyone {
		return b.String() + ": " + s.Name(b.Host) + "'s open challenge", opens
	}
	guests := b.opponents(b.Host)
	slices.Sort(guests)
	return b.String() + ": " + strings.Join(s.Names(slices.Insert(guests, 0, b.Host)), " v. "), opens
}
