package verify

import (
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
)

// A d20 is a roll for the order of play.
type d20 struct {
	player string
	face   int
}

// checkOrder compares a Battle's order of play with the d20s that were rolled for it, and returns it.
func (c *checker) checkOrder(number int, rolls []d20, text page, in *postCopy) []string {
	first := len(lo.UniqBy(rolls, func(r d20) string { return r.player }))
	s := sorter{rolls: rolls}
	order := s.sort(lo.Map(rolls[:first], func(r d20, _ int) string { return r.player }))
	if s.broken || len(s.rolls) > 0 {
		c.wrong(in, "The d20s of Battle %d are not one for each player, and one more for each who ties.", number)
		return nil
	}
	for _, sentence := range append(s.ties, notice.Sentence("The order of play is %s", notice.And(order))) {
		if !text.says(sentence) {
			c.wrong(in, "By the d20s of Battle %d, it should say: %s", number, sentence)
			return nil
		}
	}
	c.Checked.Orders++
	return order
}

// A sorter takes d20s in the order in which they were rolled (B2).
type sorter struct {
	rolls  []d20
	ties   []string // the sentences that announce them
	broken bool
}

func (s *sorter) sort(players []string) (order []string) {
	n := len(players)
	if n > len(s.rolls) || !slices.EqualFunc(s.rolls[:n], players, func(r d20, player string) bool { return r.player == player }) {
		s.broken = true
		return nil
	}
	byFace := lo.GroupByMap(s.rolls[:n], func(r d20) (int, string) { return r.face, r.player })
	s.rolls = s.rolls[n:]
	for _, face := range slices.Backward(slices.Sorted(maps.Keys(byFace))) {
		tied := byFace[face]
		if len(tied) > 1 {
			s.ties = append(s.ties, fmt.Sprintf("%s tie on %d, and roll again.", notice.And(tied), face))
			tied = s.sort(tied)
		}
		order = append(order, tied...)
	}
	return order
}
