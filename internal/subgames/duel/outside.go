package duel

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

// AdoptRoll accepts dice that a player rolled elsewhere as eir roll in a Duel. It
// cannot replace a roll, since a correction never rolls again (O2).
type AdoptRoll struct {
	Which   Which
	Player  string
	Numbers []int // each die's face, or only their total
}

func (c AdoptRoll) Sentence() string {
	numbers := lo.Map(c.Numbers, func(n, _ int) string { return strconv.Itoa(n) })
	return notice.Sentence("I accept %s's outside roll of %s for %s", c.Player, notice.And(numbers), c.Which)
}

func (AdoptRoll) Terms() game.Terms { return recordkeepers }

func (c AdoptRoll) Perform(a *game.Act) error {
	player, err := a.RequirePlayer(c.Player)
	if err != nil {
		return err
	}
	d, err := c.Which.find(a.State, player.ID, action{
		noun: "roll", rule: "O2", concerns: Duel.accepted,
		awaited:  func(d Duel) bool { return d.awaitsRoll(player.ID) },
		whyNot:   func(d Duel) *game.Refusal { return d.whyNoOutsideRoll(a.State, player) },
		sentence: func(w Which) string { return AdoptRoll{w, c.Player, c.Numbers}.Sentence() },
	})
	if err := cmp.Or(err, a.CheckNotFrozen(d.Matter())); err != nil {
		return err
	}
	roll, err := c.roll(d)
	if err != nil {
		return err
	}
	working := roll.Sum()
	if score, _ := d.score(player.ID); d.Status == Tied {
		working = roll.Difference(score)
	}
	a.Announce("%s {accepts|has accepted} an outside roll for %s in %s", a.Name(a.Actor), player.Name, d)
	a.Post().Verbatim(dice.Adopted(d.rollLabel(player.ID), player.Name, roll.Handful, working).Lines()...)
	recordThrow(a, d, Throw{Player: player.ID, Roll: roll, Outside: true})
	return rollAsOrdered(a, d.ID)
}

func (d Duel) whyNoOutsideRoll(s *game.State, player game.Player) *game.Refusal {
	if d.Live() || !d.accepted() || !d.Involves(player.ID) {
		return game.Refuse("O2", "%s", d.whyNoRoll(s, player.ID).Reason)
	}
	result, _ := d.result(s)
	refusal := game.Refuse("O2", "%s It takes no more rolls, but its result can be corrected.", result)
	if d.Viktor != player.ID {
		refusal = refusal.Instead(Award{numbered(d), player.Name}.Sentence())
	}
	return refusal
}

// roll returns the roll that the numbers stand for, if the Duel's dice can show them.
func (c AdoptRoll) roll(d Duel) (dice.Roll, error) {
	h := d.dice()
	impossible := func(face int) bool { return face < 1 || face > h.Sides }
	if len(c.Numbers) == h.Count && !slices.ContainsFunc(c.Numbers, impossible) {
		return h.Showing(c.Numbers), nil
	}
	if len(c.Numbers) == 1 && c.Numbers[0] >= h.Count && c.Numbers[0] <= h.Count*h.Sides {
		return dice.Roll{Handful: h, Total: c.Numbers[0]}, nil
	}
	legal := fmt.Sprintf("%s from 1 to %d", notice.Count(h.Count, "face"), h.Sides)
	if h.Count > 1 {
		legal += fmt.Sprintf(", or their total, from %d to %d", h.Count, h.Count*h.Sides)
	}
	return dice.Roll{}, game.Refuse("O2", "%s calls for %s. Give %s.", d, h, legal)
}
