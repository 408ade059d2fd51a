package web

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/duel"
)

// A standingsRow is one row of the table of players.
type standingsRow struct {
	player
	Rank      int // shared by those who are level
	Colour    int // of eir line in the chart, or 0
	Won, Lost int // Duels
	Battles   battle.Standing
	Brags     []duel.Brag
}

// rankPlayers returns the players by falling Amplitude and then Vines, and the row that each is in.
func (snap *snapshot) rankPlayers() (rows []standingsRow, rowOf map[game.PlayerID]int) {
	brags := lo.GroupBy(duel.Brags(snap.s), func(b duel.Brag) game.PlayerID { return b.Player })
	battles := lo.KeyBy(battle.Standings(snap.s), func(b battle.Standing) game.PlayerID { return b.Player })
	for i, tally := range duel.Standings(snap.s) {
		rows = append(rows, standingsRow{player: snap.roster[i], Won: tally.Won, Lost: tally.Lost, Battles: battles[tally.Player], Brags: brags[tally.Player]})
	}
	slices.SortStableFunc(rows, func(a, b standingsRow) int {
		return cmp.Or(cmp.Compare(b.Amplitude, a.Amplitude), cmp.Compare(b.Vines, a.Vines))
	})
	rowOf = map[game.PlayerID]int{}
	for i, row := range rows {
		rowOf[row.ID], rows[i].Rank = i, i+1
		if i > 0 && row.Amplitude == rows[i-1].Amplitude {
			rows[i].Rank = rows[i-1].Rank
		}
		if i < colours {
			rows[i].Colour = i + 1
		}
	}
	return rows, rowOf
}

func (snap *snapshot) standingsPage() page {
	const duelsShown, battlesShown = 2, 1
	rows, _ := snap.standings()
	return page{"Standings", "index", "standings", struct {
		Rows     []standingsRow
		Balances balanceTable
		Chart    chart
		Duels    []duelPanel
		Battles  []battlePanel
		Duelling bool
	}{rows, snap.balanceTable(rows), snap.chart(rows[:min(len(rows), colours)], rows), each(snap.duels.latest(duelsShown), snap.duelPanel), each(snap.battles.latest(battlesShown), snap.battlePanel), snap.s.IsOn(duel.Duelling)}}
}
