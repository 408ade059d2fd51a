package duel

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

// Limits on a free roll.
const (
	mostFreeDice = 1000
	mostModifier = 1_000_000
)

// RollDice is "I roll 3d6." The law has duellists roll their dice to the list, so
// this is the Duel's roll if a Duel awaits exactly those dice from the actor.
// Otherwise it is a FreeRoll (D6).
type RollDice struct {
	Dice      dice.Handful
	Exclaimed bool // it was written "3d6!", which some use for exploding dice
}

func (c RollDice) Sentence() string { return notice.Sentence("I roll %s", c.Dice) }
func (RollDice) Terms() game.Terms  { return game.Terms{} }

func (c RollDice) Done(a *game.Act) bool {
	d, _ := Which{}.likeliest(a.State, a.Actor, Duel.accepted)
	return (c.Dice == d.Rules.Dice || c.Dice == d.Rules.TieDie) && Roll{Dice: c.Dice}.Done(a)
}

func (c RollDice) Resolve(a *game.Act) (game.Command, error) {
	if forDuel := (Roll{Dice: c.Dice}); c.Dice.Count > 0 && len(forDuel.awaited(a)) > 0 {
		return forDuel.Resolve(a)
	}
	return FreeRoll(c), nil
}

func (c RollDice) Perform(a *game.Act) error { return game.PerformResolved(a, c) }

// FreeRoll rolls dice that count for no Duel.
type FreeRoll struct {
	Dice      dice.Handful
	Exclaimed bool
}

func (c FreeRoll) Sentence() string { return notice.Sentence("I roll %s as a free roll", c.Dice) }
func (FreeRoll) Terms() game.Terms  { return game.Terms{} }

func (c FreeRoll) Perform(a *game.Act) error {
	if err := c.check(); err != nil {
		return err
	}
	roll, label, err := a.Throw("roll", c.Dice)
	if err != nil {
		return err
	}
	a.Record(rolledFreely{a.Actor, roll})
	a.Announce("%s {makes|has made} a free roll of %s", a.Me().Name, c.Dice)
	a.Post().Verbatim(dice.Rolled(label, a.Me().Name, roll).Lines()...)
	if c.Exclaimed {
		a.Post().Say(`The "!" was taken for punctuation: the bot's dice do not explode.`)
	}
	a.AtClose(game.Matter{Kind: "Free rolls", Number: int(a.Actor)}, remind(a, a.Actor))
	return nil
}

// remind tells a player who may have mistaken the dice that a Duel still waits.
func remind(a *game.Act, player game.PlayerID) func() error {
	return func() error {
		for _, d := range duels.Open(a.State, func(d Duel) bool { return d.awaitsRoll(player) }) {
			b := a.Post()
			b.Say("A free roll counts for no Duel (D6). %s still awaits %s from %s, who has until %s to post",
				d, d.dice(), a.Name(player), a.When(d.Due))
			b.Send(rollSentence(numbered(d)))
		}
		return nil
	}
}

func (c FreeRoll) check() error {
	h := c.Dice
	for _, term := range h.Terms() {
		switch {
		case term.Count == 0:
			return game.Refuse("D6", "A free roll is of 1 to %d dice, not 0.", mostFreeDice)
		case term.Sides < 1 || term.Sides > dice.MostSides:
			return game.Refuse("D6", "A die has 1 to %d sides, not %d.", dice.MostSides, term.Sides)
		}
	}
	switch {
	case h.Size() > mostFreeDice:
		return game.Refuse("D6", "A free roll is of 1 to %d dice, not %d.", mostFreeDice, h.Size())
	case h.Plus < -mostModifier || h.Plus > mostModifier:
		return game.Refuse("D6", "A free roll may add or subtract at most %d.", mostModifier)
	}
	return nil
}

// rolledFreely changes nothing, but keeps the roll in the player's history.
type rolledFreely struct {
	Player game.PlayerID `json:"player"`
	Roll   dice.Roll     `json:"roll"`
}

func (rolledFreely) Kind() string      { return "dice.rolled" }
func (rolledFreely) Apply(*game.State) {}

func (e rolledFreely) Tell(s *game.State) game.Story {
	line := fmt.Sprintf("%s made a free roll of %s: %s.", s.Name(e.Player), e.Roll.Handful, e.Roll.Sum())
	return game.Story{Line: line, Rule: "D6", About: []game.Matter{e.Player.Matter()}}
}
