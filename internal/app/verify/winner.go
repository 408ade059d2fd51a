package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/moves"
)

// checkWinner requires a Battle's closing post to name one winner, whom the record has not eliminated.
func (k *comparison) checkWinner(last chapter, closing *postCopy) {
	heading, _ := lo.Find(last.text, func(l line) bool { return strings.HasPrefix(l.text, fmt.Sprintf("Battle %d, turn ", k.number)) })
	_, turn, _ := strings.Cut(heading.text, ", turn ")
	fold := folder(last.text.String())
	namesakes := lo.CountValuesBy(slices.Concat(k.players...), fold)
	wins := func(name string) bool {
		return namesakes[fold(name)] == 1 && (last.text.says(fmt.Sprintf("%s won Battle %d, in turn %s.", name, k.number, turn)) ||
			closing.leadPage().says(fmt.Sprintf("%s has won Battle %d.", name, k.number)) ||
			!last.shared && last.text.says(name+" wins the Battle."))
	}
	var winners []string
	for seat, names := range k.players {
		name, named := lo.Find(names, wins)
		if !named {
			continue
		}
		eliminates := func(m moves.Move) bool {
			return m.Kind == moves.Sweep && m.To == moves.Place{Zone: moves.Out, Seat: seat}
		}
		if slices.ContainsFunc(k.record, eliminates) {
			k.wrong(closing, "It shows %s winning Battle %d, but the record has em eliminated.", name, k.number)
			return
		}
		winners = append(winners, name)
	}
	if len(winners) > 1 {
		k.wrong(closing, "It shows %s each winning Battle %d.", notice.And(winners), k.number)
	}
}
