package game

import (
	"croupier/internal/words"
)

// LargestBalance is the most that a balance may stand from zero.
const LargestBalance = 1_000_000_000

// An Owner has balances: it is a player, or a pot by its name. The zero Owner is
// nobody, from whom a payment creates its amount and to whom it destroys it.
type Owner struct {
	Player PlayerID
	Pot    string
}

// Balance returns how much of a currency an owner has. A pot that is not open has none.
func (s *State) Balance(owner Owner, currency Currency) int {
	if owner.Pot != "" {
		pot, _ := s.PotNamed(owner.Pot)
		return pot.Balances[currency]
	}
	return s.Player(owner.Player).Balance(currency)
}

// BalancesByName returns an owner's balance of each currency in use.
func (s *State) BalancesByName(owner Owner) map[string]int {
	balances := map[string]int{}
	for _, asset := range s.Assets() {
		balances[asset.Name] = s.Balance(owner, asset.Currency)
	}
	return balances
}

// Owners returns the present players, and then the open pots.
func (s *State) Owners() (owners []Owner) {
	for _, player := range Players.Live(s) {
		owners = append(owners, Owner{Player: player.ID})
	}
	for _, pot := range Pots.Live(s) {
		owners = append(owners, Owner{Pot: pot.Name})
	}
	return owners
}

// OwnerName returns "Alice" or "the Raffle pot".
func (s *State) OwnerName(owner Owner) string {
	if owner.Pot != "" {
		return PotTitle(owner.Pot)
	}
	return s.Name(owner.Player)
}

// OwnerSubject is OwnerName for the start of a sentence. A player's name keeps its own letter case.
func (s *State) OwnerSubject(owner Owner) string {
	if owner.Pot != "" {
		return words.Capital(PotTitle(owner.Pot))
	}
	return s.Name(owner.Player)
}

// A Payment moves an amount between two owners.
type Payment struct {
	From, To Owner
	Currency Currency
	Amount   int    // not negative
	Why      string // a short phrase for the Ledger: "a raffle ticket"
	Rule     string // the id of the clause or ruling
	Cause    Matter // what it is part of, if it must not be reversed alone
}

// Pay records a payment as one Change for each side, or refuses and records nothing.
// The payer must have the amount. It posts nothing, and does not ask whether the
// currency is transferable, which binds only players.
func (a *Act) Pay(p Payment) error {
	asset, err := a.assetInUse(p.Currency)
	if err != nil {
		return err
	}
	switch has := a.Balance(p.From, p.Currency); {
	case p.Amount < 0:
		return Refuse("O4", "A payment cannot be of %s.", asset.Count(p.Amount))
	case p.Amount == 0:
		return nil
	case p.From != Owner{} && has < p.Amount:
		return Refuse("O4", "%s has %s, and so cannot pay %d.", a.OwnerSubject(p.From), asset.Count(has), p.Amount)
	}
	mark := a.Mark()
	side := func(owner Owner, by int, pair int) error {
		if owner == (Owner{}) {
			return nil
		}
		if p.From == (Owner{}) || p.To == (Owner{}) {
			pair = 0
		}
		return a.Move(BalanceMoved{
			Player: owner.Player, Pot: owner.Pot, Currency: p.Currency, By: by, Why: p.Why, Rule: p.Rule, Cause: p.Cause, Pair: pair,
		})
	}
	first := Ledger.NextID(a.State)
	if err = side(p.From, -p.Amount, first+1); err == nil {
		err = side(p.To, p.Amount, first)
	}
	if err != nil {
		a.Undo(mark)
	}
	return err
}

// Move records one Change, or refuses and records nothing. Unlike Pay it may take a
// balance below zero, as a fine does. It opens a pot that is new.
func (a *Act) Move(change BalanceMoved) error {
	asset, err := a.assetInUse(change.Currency)
	if err != nil {
		return err
	}
	before := a.Balance(change.Owner(), change.Currency)
	switch after := before + change.By; {
	case change.By > 2*LargestBalance || change.By < -2*LargestBalance || max(after, -after) > LargestBalance:
		return Refuse("O1", "A balance must stay between -%d and %d.", LargestBalance, LargestBalance)
	case after < 0 && change.Currency == Vines:
		return Refuse("p29.8", "%s has %s, and cannot have fewer than none.", a.OwnerSubject(change.Owner()), asset.Count(before))
	}
	if pot, open := a.PotNamed(change.Pot); open {
		change.Pot = pot.Name
	} else if change.Pot != "" {
		if err := CheckName("pot", change.Pot); err != nil {
			return err
		}
		a.Record(PotOpened{Pot{ID: Pots.NextID(a.State), Name: change.Pot}})
	}
	a.Record(change)
	return nil
}

func (s *State) assetInUse(currency Currency) (Asset, error) {
	asset, found := s.Asset(currency)
	switch {
	case !found:
		return asset, Refuse("O4", "No currency is named %s.", currency)
	case asset.Retired:
		return asset, asset.refuseRetired()
	}
	return asset, nil
}
