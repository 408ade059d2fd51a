// Package battle is Battles as players meet them by mail (p69.8, B1, B2, B12 to
// B15): invitations, orders, deadlines, the list's posts and the private turn
// mail. Package engine plays the cards.
//
// A Battle record is public. What is secret lies in the tables of secrets.go, and
// reaches players only through turnmail.go and the refusal of their own orders.
package battle

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/contest"
)

// A Status is how far a Battle has come.
type Status string

// A Battle is open while it has one of the first two.
const (
	Invited   Status = "invited"
	Playing   Status = "playing"
	Won       Status = "won"
	Drawn     Status = "drawn"
	Cancelled Status = "cancelled"
)

// A Cause is why a Battle was cancelled.
type Cause string

// The causes. Only the last two can end a Battle that has begun.
const (
	Declined  Cause = "declined"
	Withdrawn Cause = "withdrawn"
	Lapsed    Cause = "lapsed"
	Departed  Cause = "departed" // one of its players ceased to be a Card Player
	Voided    Cause = "voided"
	Restored  Cause = "restored" // from a backup, when its secret was already public
)

// A Battle is what anyone may know of one, from its invitation on.
type Battle struct {
	ID     int           `json:"id"`
	Status Status        `json:"status"`
	Host   game.PlayerID `json:"host"`
	// Seats are in the order of play once that is agreed or rolled for.
	Seats      []Seat     `json:"seats"`
	Agreed     bool       `json:"agreed,omitempty"`    // the invitation named the order (B2)
	ToAnyone   bool       `json:"to_anyone,omitempty"` // the invitation named no opponent (B17)
	Issued     game.Time  `json:"issued"`
	TimeLimits TimeLimits `json:"pace,omitzero"`
	Progress
	Chapter  int      `json:"chapter,omitempty"` // the latest; 0 until it begins
	Unposted Unposted `json:"unposted,omitzero"`

	Winner  game.PlayerID `json:"winner,omitempty"`
	Awarded bool          `json:"awarded,omitempty"` // by an officer, after it ended (O3)
	Cause   Cause         `json:"cause,omitempty"`
	EndedBy game.PlayerID `json:"ender,omitempty"` // who declined, withdrew or departed
	Ended   game.Time     `json:"ended,omitempty"`

	informal *Informal // set only in a stand-in, which no table holds
}

// A Seat is a player, and the deck that e named on accepting.
type Seat struct {
	Player game.PlayerID `json:"player"`
	Deck   string        `json:"deck,omitempty"`
	// Cards is the copy of that deck (B1), until the Battle's setup takes it over.
	Cards collection.Pile `json:"cards,omitempty"`
}

// A Progress is the part of a Battle's public record that orders change.
type Progress struct {
	Turn     int        `json:"turn,omitempty"`
	Active   int        `json:"active,omitempty"`  // the seat whose turn it is
	Counts   []Counts   `json:"tallies,omitempty"` // by seat
	Wait     Wait       `json:"wait,omitzero"`
	Timeouts []Timeouts `json:"timeouts,omitempty"` // by seat; empty until a turn runs out
}

// Counts are the numbers of one player's Gems and cards.
type Counts struct {
	Gems int  `json:"gems"`
	Hand int  `json:"hand"`
	Deck int  `json:"deck"`
	Out  bool `json:"out,omitempty"`
}

// A Wait is what a Battle waits for, and for how long. An invitation has only Due.
type Wait struct {
	engine.Awaited
	Remind game.Time `json:"remind,omitempty"` // 0 if no reminder is to come
	Due    game.Time `json:"due,omitempty"`    // 0 if there is no limit
	Idle   game.Time `json:"idle,omitempty"`   // from when an opponent may end the turn; 0 if none may
}

func (b Battle) Key() int   { return b.ID }
func (b Battle) Live() bool { return b.Status == Invited || b.Status == Playing }

var battles = contest.Table[Battle]{Table: "battles", Kind: "Battle", NoneYet: "Nobody has been invited to one yet.", DoubtRule: "B3"}

// Matter returns the matter under which the Battle's history is kept.
func (b Battle) Matter() game.Matter {
	if b.informal != nil {
		return b.informal.Matter
	}
	return game.Matter{Kind: battles.Kind, Number: b.ID}
}

func (b Battle) String() string { return b.Matter().String() }

// seatOf returns a player's seat, or engine.Nobody.
func (b Battle) seatOf(player game.PlayerID) int {
	return slices.IndexFunc(b.Seats, func(seat Seat) bool { return seat.Player == player })
}

// Involves reports whether a player has a seat, even if e is out.
func (b Battle) Involves(player game.PlayerID) bool { return b.seatOf(player) != engine.Nobody }

func (b Battle) begun() bool { return b.Chapter != 0 }

func (b Battle) invites(player game.PlayerID) bool {
	return b.Status == Invited && slices.Contains(b.yetToAccept(), player)
}

func (b Battle) yetToAccept() []game.PlayerID {
	return lo.FilterMap(b.Seats, func(seat Seat, _ int) (game.PlayerID, bool) { return seat.Player, seat.Deck == "" })
}

// isPlaying reports whether the Battle is running, and the player is still in it.
func (b Battle) isPlaying(player game.PlayerID) bool {
	return b.Status == Playing && b.Involves(player) && !b.Counts[b.seatOf(player)].Out
}

// awaits reports whether the Battle waits for the player's turn or choice.
func (b Battle) awaits(player game.PlayerID) bool {
	return b.isPlaying(player) && b.Wait.Seat == b.seatOf(player)
}

// asks reports whether the Battle waits for the player's choice.
func (b Battle) asks(player game.PlayerID) bool {
	return b.awaits(player) && b.Wait.Kind == engine.ForChoice
}

// Players returns who sits in each seat.
func (b Battle) Players() []game.PlayerID {
	return lo.Map(b.Seats, func(seat Seat, _ int) game.PlayerID { return seat.Player })
}

func (b Battle) opponents(of game.PlayerID) []game.PlayerID { return lo.Without(b.Players(), of) }

// list returns "Alice, Bob and Carol".
func list(s *game.State, players []game.PlayerID) string { return notice.And(s.Names(players)) }
