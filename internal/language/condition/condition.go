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
	Follows int  // how many actions the sentence just before it gave, of which "that" may speak

	// Facts are looked up once for all the commands governed, or else "If I have 10
	// Genechips" would turn false halfway through them.
	Governs bool
	act     *game.Act
	held    bool
}

// OfCommand reports whether the condition asks only about the command that it governs.
func (c *Condition) OfCommand() bool {
	return len(c.Tests) == 1 && !c.looksBack(c.Tests[0]) && (c.Tests[0].Has("done") || c.Tests[0].Has("able"))
}

// looksBack reports whether a test speaks of the action just before it in the same mail.
func (c *Condition) looksBack(test sentence.Match) bool { return test.Has("before") && c.Follows > 0 }

// decideBefore decides "if that succeeded" and "otherwise". Only the last action's
// result is known, so "that" must be a single one. After a refusal, "otherwise"
// could speak of the refusal or of the refused action's own condition.
func (c *Condition) decideBefore(test sentence.Match, before game.Result) (holds, decided bool) {
	if test.Text("before") == "unmet" {
		return before == game.Unmet, before == game.Unmet || before == game.Succeeded
	}
	return before == game.Succeeded, before != game.NoResult && c.Follows == 1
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
		holds, decided := c.test(test, a, command)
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

func (c *Condition) test(test sentence.Match, a *game.Act, command game.Command) (holds, decided bool) {
	switch {
	case c.looksBack(test):
		return c.decideBefore(test, a.Before)
	case test.Fact() != nil:
		return test.Fact()(a, test)
	case test.Has("able"):
		return able(a, command), true
	case test.Has("done"):
		// "If I haven't rolled" can be answered only by a command that rolls.
		if !strings.Contains(command.Sentence(), test.Text("verb")) {
			return false, false
		}
		return done(a, command)
	case test.Has("before"):
		return false, false
	case test.Has("clock"):
		return a.Clock().On, true
	}
	player, found := test.Holder(a)
	switch office := game.Office(test.Text("office")); {
	case test.Has("registered"):
		return found, true
	case office == game.AnyOfficer:
		return len(player.Offices) > 0, found
	case office != "":
		return player.Holds(office), found
	}
	asset, exists := a.AssetNamed(test.Text("currency"))
	currency, found := asset.Currency, found && exists
	have, want := player.Balance(currency), test.Int("amount")
	if test.Has("rival") {
		rival, known := a.PlayerNamed(test.Text("rival"))
		want, found = rival.Balance(currency), found && known
	}
	return test.Compare(have, want), found
}

func resolved(a *game.Act, command game.Command) (game.Command, error) {
	if resolver, ok := command.(game.Resolver); ok {
		return resolver.Resolve(a)
	}
	return command, nil
}

// able rehearses a command with worthless dice, and takes it back. An order depends on
// its player's hand, so it is previewed, unless the act may use only public facts.
func able(a *game.Act, command game.Command) bool {
	mark, mode := a.Mark(), a.Mode
	if a.Mode = game.Rehearsal; mode != game.Rehearsal && command.Terms().Forum == game.Order {
		a.Mode = game.Preview
	}
	command, err := resolved(a, command)
	if err == nil {
		err = command.Perform(a)
	}
	a.Undo(mark)
	a.Mode = mode
	return err == nil || errors.Is(err, game.ErrPreviewEnds)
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
