package sentence

import (
	"errors"
	"strings"

	"croupier/internal/game"
)

// A condition is an "if" that governs one command or several (M4).
type condition struct {
	text    string // as written, with its "if"
	negated bool   // "unless"
	tests   []Match
	either  bool // one test is enough; with no tests, the bot cannot decide it

	// Facts are looked up once for all the commands governed, or else "If I have 10
	// Genechips" would turn false halfway through them.
	governs bool
	act     *game.Act
	held    bool
}

// conditionIn reads the condition that fills some tokens.
func (r *reader) conditionIn(from, to int) *condition {
	cond, after := r.decidable(from)
	if rest := r.skip(r.past("then", after)); rest != nowhere && rest < to {
		cond.tests = nil
	}
	cond.text = r.trimmed(from, to)
	return cond
}

// conditionAfter reads a condition that follows its command.
func (r *reader) conditionAfter(from int) (*condition, int) {
	cond, after := r.decidable(from)
	following := r.connective(after)
	ends := r.skip(after) == nowhere || r.at(r.skip(after)).stop || r.opensLine(after) && r.key(after) == "i" || r.key(after) == ";"
	if cond.tests == nil || !ends && !r.sees("because", after) && (following == nowhere || !r.commandAt(following, true)) {
		cond.tests, after = nil, r.sentenceEnd(from)
	}
	cond.text = r.trimmed(from, after)
	return cond, after
}

// decidable reads as much at pos as the bot can decide.
func (r *reader) decidable(pos int) (*condition, int) {
	after, m, _ := r.phrase("decidable", pos)
	return &condition{negated: m.Has("unless"), tests: m.Each("test"), either: m.Has("or")}, after
}

// ofCommand reports whether the condition asks only about the command that it governs.
func (c *condition) ofCommand() bool {
	return len(c.tests) == 1 && (c.tests[0].Has("done") || c.tests[0].Has("able"))
}

// guard returns the Guard of the next command that some conditions govern.
func guard(conditions []*condition) Guard {
	if len(conditions) == 0 {
		return nil
	}
	first := make([]bool, len(conditions))
	for i, c := range conditions {
		first[i], c.governs = !c.governs, true
	}
	return func(a *game.Act, command game.Command) (bool, error) {
		all := true
		for i, c := range conditions {
			if first[i] || c.act != a || c.ofCommand() {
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

func (c *condition) decide(a *game.Act, command game.Command) (bool, error) {
	passed := 0
	for _, test := range c.tests {
		holds, decided := decide(test, a, command)
		if !decided {
			return false, c.refusal(command)
		}
		if holds != test.Has("not") {
			passed++
		}
	}
	if len(c.tests) == 0 {
		return false, c.refusal(command)
	}
	return (passed == len(c.tests) || c.either && passed > 0) != c.negated, nil
}

func (c *condition) refusal(command game.Command) error {
	refusal := game.Refuse("M4", "The bot cannot decide %q from the public gamestate as it stands, so this was not done. "+
		"Once you know that you want it, send it without the condition.", shorten(c.text))
	if terms := command.Terms(); terms.Forum == game.OnList && !terms.Discreet {
		return refusal.Instead(command.Sentence())
	}
	return refusal
}

func decide(test Match, a *game.Act, command game.Command) (holds, decided bool) {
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
