package web

import (
	"cmp"
	"slices"

	"croupier/internal/game"
	"croupier/internal/subgames/duel"
)

// A standing is one row of the table of players.
type standing struct {
	player
	Rank      int // shared by those who are level
	Ink       int // of eir line in the chart, or 0
	Won, Lost int
	Brags     bool
}

// standings returns the players by falling Amplitude, and then by falling Vines.
func (v *visit) standings() []standing {
	bragging := map[string]bool{}
	for _, brag := range duel.Brags(v.s) {
		bragging[brag.Player] = true
	}
	var rows []standing
	for i, tally := range duel.Standings(v.s) {
		rows = append(rows, standing{player: v.roster[i], Won: tally.Won, Lost: tally.Lost, Brags: bragging[tally.Player]})
	}
	slices.SortStableFunc(rows, func(a, b standing) int {
		return cmp.Or(cmp.Compare(b.Amplitude, a.Amplitude), cmp.Compare(b.Vines, a.Vines))
	})
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && rows[i].Amplitude == rows[i-1].Amplitude {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func (v *visit) standingsPage() page {
	const duelsShown, battlesShown = 2, 1
	rows := v.standings()
	var leaders []game.PlayerID
	for i := range min(len(rows), inks) {
		rows[i].Ink, leaders = i+1, append(leaders, rows[i].ID)
	}
	return page{"Standings", "index", "standings", struct {
		Rows    []standing
		Chart   chart
		Duels   []duelCard
		Battles []battleCard
	}{rows, v.chart(leaders), each(duels.latest(v.s, duelsShown), v.duelCard), each(battles.latest(v.s, battlesShown), v.battleCard)}}
}
