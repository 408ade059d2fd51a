package game

import (
	"fmt"
	"time"
)

// Balance returns how much of a currency the player has.
func (p Player) Balance(currency Currency) int {
	if field := p.lawBalance(currency); field != nil {
		return *field
	}
	return p.Balances[currency]
}

// lawBalance returns the field of one of the law's currencies, and nil for any other.
func (p *Player) lawBalance(currency Currency) *int {
	switch currency {
	case Amplitude:
		return &p.Amplitude
	case Genechips:
		return &p.Genechips
	case Vines:
		return &p.Vines
	}
	return nil
}

// added returns balances with one of them changed. Those of zero are left out.
func added(balances map[Currency]int, currency Currency, by int) map[Currency]int {
	if balances == nil {
		balances = map[Currency]int{}
	}
	if balances[currency] += by; balances[currency] == 0 {
		delete(balances, currency)
	}
	return balances
}

// BalanceMoved is the one event that changes a balance, so the Ledger misses nothing.
// Act.Pay and Act.Move check one before they record it.
type BalanceMoved struct {
	Player   PlayerID `json:"player"`
	Pot      string   `json:"pot,omitempty"` // the name of an open pot, in place of a Player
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
	// Pair is the number of the Change on the other side of a payment.
	Pair int `json:"pair,omitempty"`
}

// Owner returns whose balance it is.
func (e BalanceMoved) Owner() Owner { return Owner{e.Player, e.Pot} }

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
	if e.Pot != "" {
		pot, _ := s.PotNamed(e.Pot)
		Pots.Change(s, pot.ID, func(p *Pot) { p.Balances = added(p.Balances, e.Currency, e.By) })
	} else {
		Players.Change(s, int(e.Player), func(p *Player) {
			if field := p.lawBalance(e.Currency); field != nil {
				*field += e.By
			} else {
				p.Balances = added(p.Balances, e.Currency, e.By)
			}
		})
	}
	balance := s.Balance(e.Owner(), e.Currency)
	Ledger.Put(s, Change{Ledger.NextID(s), e, balance, s.Wall(), s.Now(), s.entry.Reason})
}

func (e BalanceMoved) Tell(s *State) Story {
	change, _ := Ledger.Get(s, Ledger.NextID(s)-1)
	about := []Matter{e.Player.Matter(), change.Matter()}
	if e.Pot != "" {
		pot, _ := s.PotNamed(e.Pot)
		about[0] = pot.Matter()
	}
	if e.Cause != (Matter{}) {
		about = append(about, e.Cause)
	}
	line := fmt.Sprintf("%s's %s went from %d to %d: %s (%s).",
		s.OwnerSubject(e.Owner()), s.NameOf(e.Currency), change.Balance-e.By, change.Balance, e.Why, change.Matter())
	return Story{line, e.Rule, about}
}
