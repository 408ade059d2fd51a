package web

import (
	"cmp"
	"slices"

	"croupier/internal/game"
	"croupier/internal/subgames/duel"
)

// standings are the players by falling Amplitude, and then by falling Vines.
type standings struct {
	rows  []standing
	rowOf map[game.PlayerID]int
}

// A standing is one row of the table of players.
type standing struct {
	player
	Rank      int // shared by those who are level
	Ink       int // of eir line in the chart, or 0
	Won, Lost int
	Brags     []duel.Brag
}

func (v *visit) rankPlayers() standings {
	brags := map[string][]duel.Brag{}
	for _, brag := range duel.Brags(v.s) {
		brags[brag.Player] = append(brags[brag.Player], brag)
	}
	var rows []standing
	for i, tally := range duel.Standings(v.s) {
		rows = append(rows, standing{player: v.roster[i], Won: tally.Won, Lost: tally.Lost, Brags: brags[tally.Player]})
	}
	slices.SortStableFunc(rows, func(a, b standing) int {
		return cmp.Or(cmp.Compare(b.Amplitude, a.Amplitude), cmp.Compare(b.Vines, a.Vines))
	})
	rowOf := map[game.PlayerID]int{}
	for i, row := range rows {
		rowOf[row.ID], rows[i].Rank = i, i+1
		if i > 0 && row.Amplitude == rows[i-1].Amplitude {
			rows[i].Rank = rows[i-1].Rank
		}
		if i < inks {
			rows[i].Ink = i + 1
		}
	}
	return standings{rows, rowOf}
}

func (v *visit) standingsPage() page {
	const duelsShown, battlesShown = 2, 1
	rows := v.standings().rows
	return page{"Standings", "index", "standings", struct {
		Rows    []standing
		Chart   chart
		Duels   []duelCard
		Battles []battleCard
	}{rows, v.chart(rows[:min(len(rows), inks)], rows), each(duels.latest(v.s, duelsShown), v.duelCard), each(battles.latest(v.s, battlesShown), v.battleCard)}}
}
