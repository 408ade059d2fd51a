package web

import (
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/collection"
)

// A ladderRow is one player who has finished a Battle.
type ladderRow struct {
	battle.Standing
	Who link
}

func (snap *snapshot) ladderPage() page {
	rows := each(battle.Ladder(snap.s), func(p battle.Standing) ladderRow { return ladderRow{p, snap.playerLink(p.Player)} })
	return page{"Ladder", "ladder", "ladder", struct {
		Rows []ladderRow
		Off  bool
	}{rows, !snap.s.IsOn(collection.Switch)}}
}
