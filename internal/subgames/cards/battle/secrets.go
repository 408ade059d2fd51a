package battle

import (
	"iter"
	"slices"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/engine"
)

// A setup is the part of a Battle that never changes. Until the Battle begins it
// holds only the secret.
type setup struct {
	ID   int  `json:"id"`
	Over bool `json:"over,omitempty"`
	engine.Setup
}

func (s setup) Key() int   { return s.ID }
func (s setup) Live() bool { return !s.Over }

// A position is where every card of a Battle lies, and what is pending.
type position struct {
	ID    int          `json:"id"`
	Over  bool         `json:"over,omitempty"`
	State engine.State `json:"state"`
	Names []string     `json:"names,omitempty"` // see newNames
}

func (p position) Key() int   { return p.ID }
func (p position) Live() bool { return !p.Over }

// A chapter is what followed from one order. Each points at the one before it, so
// that a Battle's history is read without reading any other's.
type chapter struct {
	ID     int           `json:"id"`
	Battle int           `json:"battle"`
	Before int           `json:"before,omitempty"`
	At     time.Time     `json:"at"`
	Mail   int           `json:"mail,omitempty"`
	By     game.PlayerID `json:"by,omitempty"` // 0 unless a player ordered it
	// Turn and Active are as they were before the order.
	Turn   int           `json:"turn"`
	Active int           `json:"active"`
	Note   string        `json:"note,omitempty"`
	Report engine.Report `json:"report"`
	Names  []string      `json:"names,omitempty"` // see newNames
}

func (c chapter) Key() int { return c.ID }
func (chapter) Live() bool { return false }

const (
	setups    game.Table[setup]    = "battle_setups"
	positions game.Table[position] = "battle_positions"
	chapters  game.Table[chapter]  = "battle_chapters"
)

// knownTo returns a Battle that has begun as one seat knows it, or as the public
// does for engine.Nobody. All that commits nothing is worked out from this.
func (b Battle) knownTo(s *game.State, seat int) engine.Battle { return b.withSecrets(s).KnownTo(seat) }

// board returns what the list is told of a Battle that has begun.
func (b Battle) board(s *game.State) engine.View { return withRulings(b.withSecrets(s)) }

// position returns a Battle that has begun as an act may see it. Only a real act
// gets the secrets. A preview goes to its Sender, and so may use what e knows. A
// rehearsal may be a forger's, and gets what everyone knows.
func (b Battle) position(a *game.Act) engine.Battle {
	switch a.Mode {
	case game.Real:
		return b.withSecrets(a.State)
	case game.Preview:
		return b.knownTo(a.State, b.seatOf(a.Sender))
	}
	return b.knownTo(a.State, engine.Nobody)
}

// secret returns what the Battle's dice and shuffles follow from. Outside a real act it is worthless.
func (b Battle) secret(a *game.Act) dice.Secret {
	if a.Mode != game.Real {
		return dice.Secret{}
	}
	sealed, _ := setups.Get(a.State, b.ID)
	return sealed.Secret
}

// withSecrets returns a Battle that has begun as the engine plays it, under its
// players' present names. No other file calls it.
func (b Battle) withSecrets(s *game.State) engine.Battle {
	if b.informal != nil {
		return b.informal.Battle
	}
	fixed, _ := setups.Get(s, b.ID)
	now, _ := positions.Get(s, b.ID)
	then, names := fixed.namesAt(now.Names), s.Names(b.Players())
	rename := fixed.renamer(then, names)
	fixed.Seats = slices.Clone(fixed.Seats)
	for i, name := range names {
		fixed.Seats[i].Name = name
	}
	full := engine.Battle{Setup: fixed.Setup, State: now.State}
	if rename != nil {
		full.State = full.State.Renamed(then, names)
		return full.Reworded(rename)
	}
	return full
}

// backwards yields the Battle's chapters from the latest, under its players' present names.
func (b Battle) backwards(s *game.State) iter.Seq[chapter] {
	if b.informal != nil {
		return b.informal.backwards
	}
	return func(yield func(chapter) bool) {
		fixed, _ := setups.Get(s, b.ID)
		names := s.Names(b.Players())
		for c, found := chapters.Get(s, b.Chapter); found; c, found = chapters.Get(s, c.Before) {
			if rename := fixed.renamer(fixed.namesAt(c.Names), names); rename != nil {
				c = c.renamed(rename)
			}
			if !yield(c) {
				return
			}
		}
	}
}

// after returns the Battle's chapters that follow the one with that ID, oldest first.
func (b Battle) after(s *game.State, id int) (found []chapter) {
	for c := range b.backwards(s) {
		if c.ID <= id {
			break
		}
		found = append(found, c)
	}
	slices.Reverse(found)
	return found
}

// public returns what everyone was told in the chapter.
func (c chapter) public() []string {
	if c.Note == "" {
		return slices.Clone(c.Report.Public)
	}
	return append([]string{c.Note}, c.Report.Public...)
}

// private returns what only that seat learnt in the chapter.
func (c chapter) private(seat int) []string {
	if seat < len(c.Report.Private) {
		return c.Report.Private[seat]
	}
	return nil
}

// orderedNow reports whether the chapter came of the player's order in this very mail.
func (c chapter) orderedNow(a *game.Act, player game.PlayerID) bool {
	return a.Mail != 0 && c.Mail == a.Mail && c.By == player
}

// lastOrdered returns the Battle in which this mail last gave the Actor's order, or 0.
func lastOrdered(a *game.Act) int {
	for id := chapters.NextID(a.State) - 1; id > 0 && a.Mail != 0; id-- {
		c, _ := chapters.Get(a.State, id)
		if c.Mail != a.Mail {
			break
		}
		if c.By == a.Actor {
			return c.Battle
		}
	}
	return 0
}
