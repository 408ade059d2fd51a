package game

import (
	"fmt"
	"time"
)

// A Currency is something of which each player has a balance.
type Currency string

// The currencies.
const (
	Amplitude Currency = "Amplitude"
	Genechips Currency = "Genechips"
	Vines     Currency = "Viktor Vines"
)

// Balance returns how much of a currency the player has.
func (p Player) Balance(currency Currency) int { return *p.balanceField(currency) }

func (p *Player) balanceField(currency Currency) *int {
	switch currency {
	case Amplitude:
		return &p.Amplitude
	case Genechips:
		return &p.Genechips
	}
	return &p.Vines
}

// BalanceMoved is the one event that changes a balance, so the Ledger misses nothing.
type BalanceMoved struct {
	Player   PlayerID `json:"player"`
	Currency Currency `json:"currency"`
	By       int      `json:"by"`
	Why      string   `json:"why"` // a short phrase: "imported"
	Rule     string   `json:"rule"`
	Cause    Matter   `json:"cause,omitzero"`
	// Mirrored marks an officer's copy of what the wider nomic did (O1). The rest
	// are the bot's own changes, which the nomic's recordkeeper must copy.
	Mirrored bool `json:"mirrored,omitempty"`
	// Adjustment tells a mirrored change from a mirrored statement of the balance.
	Adjustment bool `json:"adjustment,omitempty"`
}

// A Change is a numbered line of the Ledger.
type Change struct {
	ID int `json:"id"`
	BalanceMoved
	Balance int       `json:"balance"` // afterwards
	At      time.Time `json:"at"`
	Time    Time      `json:"time"`
	Reason  string    `json:"reason,omitempty"` // as the officer gave it
}

func (c Change) Key() int { return c.ID }
func (Change) Live() bool { return false }

// Matter returns the name under which players refer to the change.
func (c Change) Matter() Matter { return Matter{"Change", c.ID} }

// Ledger lists every change to a balance.
const Ledger Table[Change] = "ledger"

func (BalanceMoved) Kind() string { return "balance.moved" }

func (e BalanceMoved) Apply(s *State) {
	Players.Change(s, int(e.Player), func(p *Player) { *p.balanceField(e.Currency) += e.By })
	balance := s.Player(e.Player).Balance(e.Currency)
	Ledger.Put(s, Change{Ledger.NextID(s), e, balance, s.Wall(), s.Now(), s.entry.Reason})
}

func (e BalanceMoved) Tell(s *State) Story {
	change, _ := Ledger.Get(s, Ledger.NextID(s)-1)
	about := []Matter{e.Player.Matter(), change.Matter()}
	if e.Cause != (Matter{}) {
		about = append(about, e.Cause)
	}
	line := fmt.Sprintf("%s's %s went from %d to %d: %s (%s).",
		s.Name(e.Player), e.Currency, change.Balance-e.By, change.Balance, e.Why, change.Matter())
	return Story{line, e.Rule, about}
}
