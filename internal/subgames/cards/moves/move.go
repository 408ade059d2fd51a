// Package moves is the record of a Battle that anyone can check: every
// shuffle, draw, random pick, die and other move of a card. It prints the
// record for the closing posts, reads it back, and replays it against the
// Battle's secret. It knows no rule of the game and no card's text.
package moves

import (
	"fmt"
	"slices"
	"strconv"

	"croupier/internal/game/dice"
)

// A Kind says what a Move does. It is the verb of the printed line.
type Kind string

// The kinds of Move.
const (
	Sit     Kind = "is"       // Seat is taken by Player
	Bring   Kind = "brings"   // Cards are the Seat's decklist
	Shuffle Kind = "shuffles" // the Seat's deck, of Size cards, is shuffled
	Draw    Kind = "draws"    // Cards go from the top of the Seat's deck to eir hand
	Play    Kind = "plays"    // Cards go from the Seat's hand into play
	Pick    Kind = "picks"    // chance picks Cards from all of From, or else from Among
	Roll    Kind = "rolls"    // dice of Size sides show Faces, which may stand for Seats
	Show    Kind = "shows"    // Cards are revealed where they lie, at From
	Shift   Kind = "moves"    // Cards go From one place To another
	Sweep   Kind = "sweeps"   // every card of From goes To another place
)

// A Zone is a kind of place where cards lie.
type Zone string

// The zones. Each seat has one of each.
const (
	Deck    Zone = "deck"
	Hand    Zone = "hand"
	InPlay  Zone = "play" // Things, and an Action while it resolves
	Discard Zone = "discard"
	Out     Zone = "out" // removed from the Battle
)

// A Place is one seat's Zone. Seats count from 0 here, and from 1 in print.
type Place struct {
	Zone Zone `json:"zone"`
	Seat int  `json:"seat"`
	// Depth is a position in a deck, with 1 for the top.
	Depth int `json:"depth,omitempty"`
}

func (p Place) String() string {
	text := string(p.Zone) + strconv.Itoa(p.Seat+1)
	if p.Depth > 0 {
		text += ":" + strconv.Itoa(p.Depth)
	}
	return text
}

// A Move is one entry of the record. It is secret until the Battle ends.
type Move struct {
	Kind   Kind     `json:"kind"`
	Seat   int      `json:"seat,omitempty"`
	Player string   `json:"player,omitempty"`
	Cards  []string `json:"cards,omitempty"`
	From   Place    `json:"from,omitzero"`
	To     Place    `json:"to,omitzero"`
	Among  []string `json:"among,omitempty"`
	Size   int      `json:"size,omitempty"`
	Faces  []int    `json:"faces,omitempty"`
	Seats  []int    `json:"seats,omitempty"`
}

// ChanceUses counts one seat's uses of chance, so that none is drawn twice.
type ChanceUses struct {
	Shuffles int `json:"shuffles,omitempty"`
	Picks    int `json:"picks,omitempty"`
	Rolls    int `json:"rolls,omitempty"`
}

// Chance is the source of everything random in one Battle.
type Chance struct {
	Secret dice.Secret
	Digest dice.Digest
}

// NextShuffle starts the stream of the seat's next shuffle, and counts it.
func (c Chance) NextShuffle(seat int, t *ChanceUses) *dice.Stream {
	return c.next(seat, "shuffle", &t.Shuffles)
}

// NextPick starts the stream of the seat's next random pick, and counts it.
func (c Chance) NextPick(seat int, t *ChanceUses) *dice.Stream { return c.next(seat, "pick", &t.Picks) }

// NextRoll starts the stream of the seat's next roll, and counts it.
func (c Chance) NextRoll(seat int, t *ChanceUses) *dice.Stream { return c.next(seat, "roll", &t.Rolls) }

func (c Chance) next(seat int, purpose string, used *int) *dice.Stream {
	*used++
	return c.Secret.Stream(c.Digest, fmt.Sprintf("p%d %s %d", seat+1, purpose, *used))
}

// Take picks count cards at random, one by one, from a pool sorted by name.
func Take[Card any](stream *dice.Stream, pool []Card, count int) []Card {
	pool = slices.Clone(pool)
	picked := make([]Card, count)
	for i := range picked {
		at := stream.Below(len(pool))
		picked[i] = pool[at]
		pool = slices.Delete(pool, at, at+1)
	}
	return picked
}
