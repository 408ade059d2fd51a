package engine

import (
	"maps"
	"slices"

	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// A State is the part of a Battle that orders change. It is secret, and only
// the engine reads it: use Battle.View and Battle.Private.
//
// Its maps, and the slices that clone does not copy, are shared between States.
// They are replaced, never written to.
type State struct {
	Players  []player       `json:"players"`
	Turn     turn           `json:"turn"`
	Board    []thing        `json:"board,omitempty"` // oldest first
	Lastings []lasting      `json:"lastings,omitempty"`
	Uses     []use          `json:"uses,omitempty"`
	Extra    []int          `json:"extra,omitempty"` // seats that are owed a turn
	Reversed bool           `json:"reversed,omitempty"`
	Actions  []play         `json:"actions,omitempty"` // the latest two that can be copied
	Over     bool           `json:"over,omitempty"`
	Seating  []int          `json:"seating,omitempty"` // the seats round the table, once any were swapped
	Owners   map[cardID]int `json:"owners,omitempty"`  // of the cards that have changed owner
	Met      []metTest      `json:"met,omitempty"`     // the standing tests that held when last tried
	Past     []deed         `json:"past,omitempty"`    // oldest first
	Aside    []asideCard    `json:"aside,omitempty"`   // likewise

	Tokens       []cardCopy `json:"tokens,omitempty"` // every token made so far
	TokenDesigns []Design   `json:"token_designs,omitempty"`
	LastSince    int        `json:"stamp,omitempty"` // the highest Since given so far
	Waits        int        `json:"waits,omitempty"` // see Awaited.Serial

	Pending pending `json:"pending,omitzero"`
}

// pending is all that is in the middle of happening. It is empty whenever the
// Battle waits for the active player's next order.
type pending struct {
	Agenda    []task    `json:"agenda,omitempty"` // the next task is last
	Scopes    []scope   `json:"scopes,omitempty"`
	Triggered []task    `json:"triggered,omitempty"` // to run at the next checkpoint
	Plays     []play    `json:"plays,omitempty"`     // cards that are resolving
	Departed  []thing   `json:"departed,omitempty"`  // as they last were in play
	Left      []thing   `json:"left,omitempty"`      // those of Departed that no trigger has been told of yet
	Hints     []hint    `json:"hints,omitempty"`
	Chain     int       `json:"chain,omitempty"` // counts towards ChainLimit
	Question  *question `json:"question,omitempty"`
	Referral  *referral `json:"referral,omitempty"`
}

// A cardID is n for the nth of Setup.Copies, -n for the nth of State.Tokens,
// and 0 for no card. It gives the card away, so it is never shown.
type cardID int

func (id cardID) isToken() bool { return id < 0 }

type cardCopy struct {
	Design int `json:"design"`
	Owner  int `json:"owner"`
}

type player struct {
	Gems     int              `json:"gems"`
	GemLimit int              `json:"gem_limit"`         // before modifiers
	Deck     []cardID         `json:"deck,omitempty"`    // the top is first
	Hand     []cardID         `json:"hand,omitempty"`    // the newest is last
	Discard  []cardID         `json:"discard,omitempty"` // likewise
	Removed  []cardID         `json:"removed,omitempty"`
	Counters map[string]int   `json:"counters,omitempty"`
	Turns    int              `json:"turns,omitempty"`  // begun so far
	Played   int              `json:"played,omitempty"` // cards, in this turn
	Skips    int              `json:"skips,omitempty"`
	NextAP   int              `json:"next_ap,omitempty"` // added to eir next turn's
	Doomed   bool             `json:"doomed,omitempty"`  // to be eliminated at the next checkpoint
	Out      bool             `json:"out,omitempty"`
	OpenHand bool             `json:"open_hand,omitempty"` // it lies face up
	ShownTop cardID           `json:"shown_top,omitempty"` // the top card of eir deck, while it lies face up
	Chance   moves.ChanceUses `json:"chance,omitzero"`
	Balances Balances         `json:"fortune,omitzero"`
}

type turn struct {
	Number  int `json:"number"`
	Seat    int `json:"seat"`
	Regular int `json:"regular"` // who last had a turn that was not an extra one
	// Spent is AP spent and lost, less AP gained. Seen is the same without the
	// cost of face-down cards, which would hint at what they are.
	Spent int `json:"spent,omitempty"`
	Seen  int `json:"seen,omitempty"`
	// Paid is the AP paid for face-up cards and for abilities, and PaidUnseen that for face-down cards.
	Paid       int `json:"paid,omitempty"`
	PaidUnseen int `json:"paid_unseen,omitempty"`
	// Closed is set once the Main Phase is over.
	Closed bool `json:"closed,omitempty"`
	// MetHandLimit is set once enough cards were given up to meet the hand limit,
	// even if other cards then refill the hand.
	MetHandLimit bool `json:"tidied,omitempty"`
	// DrawsLate is set while the Draw Phase is still to come, at the end of the turn.
	DrawsLate bool `json:"draws_late,omitempty"`
}

// A thing is a card or token in play.
type thing struct {
	Card       cardID          `json:"card"`
	Controller int             `json:"controller"`
	Since      int             `json:"since"` // orders Things and lastings by age, and identifies them
	FaceDown   bool            `json:"face_down,omitempty"`
	Counters   map[string]int  `json:"counters,omitempty"`
	Ruled      *effect.Program `json:"ruled,omitempty"` // the Dealer's reading (B15)
	Host       *host           `json:"host,omitempty"`
	CopyOf     *Design         `json:"copy_of,omitempty"` // what it has become
	Blanked    bool            `json:"blanked,omitempty"` // it had lost its text at the last checkpoint
}

// A play is a card that a seat has played.
type play struct {
	Card      cardID `json:"card"`
	Seat      int    `json:"seat"`
	FaceDown  bool   `json:"face_down,omitempty"`
	Cancelled bool   `json:"cancelled,omitempty"`
}

// A use counts how often one slot has been used.
type use struct {
	Slot   slot `json:"slot"`
	Total  int  `json:"total"`
	InTurn int  `json:"in_turn,omitempty"`
	Round  int  `json:"round,omitempty"` // how many turns its player had begun when it was last used
}

// A slot is one part of the text of one Thing or lasting.
type slot struct {
	Since int      `json:"since"`
	Kind  slotKind `json:"kind,omitempty"`
	Index int      `json:"index,omitempty"`
}

type slotKind string

const (
	triggerSlot  slotKind = ""
	abilitySlot  slotKind = "ability"
	modifierSlot slotKind = "modifier"
)

func (s State) clone() State {
	s.Players = slices.Clone(s.Players)
	for i := range s.Players {
		p := &s.Players[i]
		p.Deck, p.Hand = slices.Clone(p.Deck), slices.Clone(p.Hand)
		p.Discard, p.Removed = slices.Clone(p.Discard), slices.Clone(p.Removed)
	}
	s.Board, s.Lastings, s.Uses = slices.Clone(s.Board), slices.Clone(s.Lastings), slices.Clone(s.Uses)
	s.Extra, s.Actions = slices.Clone(s.Extra), slices.Clone(s.Actions)
	s.Tokens, s.TokenDesigns = slices.Clip(s.Tokens), slices.Clip(s.TokenDesigns)
	p := &s.Pending
	p.Agenda, p.Scopes, p.Triggered = slices.Clone(p.Agenda), slices.Clone(p.Scopes), slices.Clone(p.Triggered)
	p.Plays, p.Departed, p.Hints = slices.Clone(p.Plays), slices.Clone(p.Departed), slices.Clone(p.Hints)
	return s
}

// with returns a copy of a shared map in which key has that value.
func with[V any](shared map[string]V, key string, value V) map[string]V {
	changed := make(map[string]V, len(shared)+1)
	maps.Copy(changed, shared)
	changed[key] = value
	return changed
}

// keep returns a new slice of the items that pass.
func keep[T any](items []T, passes func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if passes(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// each returns a new slice of what convert makes of the items.
func each[T, U any](items []T, convert func(T) U) []U {
	var converted []U
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

// first returns the first item that passes, in place, or nil.
func first[T any](items []T, passes func(T) bool) *T {
	if at := slices.IndexFunc(items, passes); at >= 0 {
		return &items[at]
	}
	return nil
}
