// Package condition decides the "if" of a conditional action from public state (M4).
package condition

import (
	"errors"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/layout"
	"croupier/internal/language/sentence"
)

// A Condition is an "if" that governs one command or several (M4).
type Condition struct {
	Text    string // as written, with its "if"
	Negated bool   // "unless"
	Tests   []sentence.Match
	Either  bool // one test is enough; with no tests, the bot cannot decide it

	// Facts are looked up once for all the commands governed, or else "If I have 10
	// Genechips" would turn false halfway through them.
	Governs bool
	act     *game.Act
	held    bool
}

// OfCommand reports whether the condition asks only about the command that it governs.
func (c *Condition) OfCommand() bool {
	return len(c.Tests) == 1 && (c.Tests[0].Has("done") || c.Tests[0].Has("able"))
}

// Guard returns the guard of the next command that some conditions govern.
func Guard(conditions []*Condition) sentence.Guard {
	if len(conditions) == 0 {
		return nil
	}
	first := make([]bool, len(conditions))
	for i, c := range conditions {
		first[i], c.Governs = !c.Governs, true
	}
	return func(a *game.Act, command game.Command) (bool, error) {
		all := true
		for i, c := range conditions {
			if first[i] || c.act != a || c.OfCommand() {
				held, err := c.decide(a, command)
				if err != nil {
					return false, err
				}
				c.act, c.held = a, held
			}
			all = all && c.held
		}
		return all, nil
	}
}

func (c *Condition) decide(a *game.Act, command game.Command) (bool, error) {
	passed := 0
	for _, test := range c.Tests {
		holds, decided := decide(test, a, command)
		if !decided {
			return false, c.undecided()
		}
		if holds != test.Has("not") {
			passed++
		}
	}
	if len(c.Tests) == 0 {
		return false, c.undecided()
	}
	return (passed == len(c.Tests) || c.Either && passed > 0) != c.Negated, nil
}

// undecided has the judge put the action to its author (M8).
func (c *Condition) undecided() error {
	return game.Refuse("M4", "The bot cannot decide %q from the public gamestate.", layout.Shorten(c.Text))
}

func decide(test sentence.Match, a *game.Act, command game.Command) (holds, decided bool) {
	switch {
	case test.Has("able"):
		return able(a, command), true
	case test.Has("done"):
		// "If I haven't rolled" can be answered only by a command that rolls.
		if !strings.Contains(command.Sentence(), test.Text("verb")) {
			return false, false
		}
		return done(a, command)
	case test.Has("clock"):
		return a.Clock().On, true
	}
	player, found := a.Me(), a.Actor != 0
	if test.Has("player") {
		player, found = a.PlayerNamed(test.Text("player"))
	}
	if test.Has("office") {
		return player.Holds(game.Office(test.Text("office"))), found
	}
	currency := game.Currency(test.Text("currency"))
	have, want := player.Balance(currency), test.Int("amount")
	if test.Has("rival") {
		rival, known := a.PlayerNamed(test.Text("rival"))
		want, found = rival.Balance(currency), found && known
	}
	switch test.Text("is") {
	case "<":
		return have < want, found
	case "<=":
		return have <= want, found
	case "=":
		return have == want, found
	case ">":
		return have > want, found
	}
	return have >= want, found
}

func resolved(a *game.Act, command game.Command) (game.Command, error) {
	if resolver, ok := command.(game.Resolver); ok {
		return resolver.Resolve(a)
	}
	return command, nil
}

// able rehearses a command with worthless dice, and takes it back.
func able(a *game.Act, command game.Command) bool {
	mark, mode := a.Mark(), a.Mode
	a.Mode = game.Rehearsal
	command, err := resolved(a, command)
	if err == nil {
		err = command.Perform(a)
	}
	a.Undo(mark)
	a.Mode = mode
	return err == nil
}

func done(a *game.Act, command game.Command) (holds, decided bool) {
	if onetime, ok := command.(game.DoneChecker); ok {
		return onetime.Done(a), true
	}
	command, err := resolved(a, command)
	if onetime, ok := command.(game.DoneChecker); ok && err == nil {
		return onetime.Done(a), true
	}
	return true, errors.Is(err, game.ErrNotMeant)
}
