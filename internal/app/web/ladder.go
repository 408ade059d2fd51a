package web

import (
	"croupier/internal/subgames/cards/battle"
)

// A ladderRow is one player who has finished a Battle.
type ladderRow struct {
	battle.Standing
	Who link
}

func (snap *snapshot) ladderPage() page {
	rows := each(battle.Ladder(snap.s), func(p battle.Standing) ladderRow { return ladderRow{p, snap.playerLink(p.Player)} })
	return page{"Ladder", "ladder", "ladder", rows}
}
