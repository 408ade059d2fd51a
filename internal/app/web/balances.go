package web

import "croupier/internal/game"

// A balanceTable shows the currencies that officers have created, and the pots.
type balanceTable struct {
	Currencies []game.Asset
	Rows       []balanceRow
	Pots       []potRow
}

type balanceRow struct {
	link
	Amounts []int
}

type potRow struct{ Name, Holdings string }

// balanceTable has a row for each of the players, if any currency has been created.
func (snap *snapshot) balanceTable(players []standingsRow) balanceTable {
	s := snap.s
	table := balanceTable{
		Currencies: s.CreatedAssets(),
		Pots:       each(game.Pots.Live(s), func(p game.Pot) potRow { return potRow{s.OwnerSubject(game.Owner{Pot: p.Name}), p.Holdings(s)} }),
	}
	if len(table.Currencies) > 0 {
		table.Rows = each(players, func(p standingsRow) balanceRow {
			return balanceRow{p.link, each(table.Currencies, func(c game.Asset) int { return s.Player(p.ID).Balance(c.Currency) })}
		})
	}
	return table
}

type namedAmount struct {
	Name   string
	Amount int
}

// createdBalances returns what a player has of each currency that officers have created.
func (snap *snapshot) createdBalances(id game.PlayerID) []namedAmount {
	return each(snap.s.CreatedAssets(), func(c game.Asset) namedAmount { return namedAmount{c.Name, snap.s.Player(id).Balance(c.Currency)} })
}
