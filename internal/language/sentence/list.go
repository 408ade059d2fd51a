package sentence

import (
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
)

// ForEach returns the commands of a sentence that names several things at once, as
// "I accept Duels 1 and 2." does. Each becomes an Action of its own.
func ForEach[T any](things []T, command func(T) game.Command) game.Command {
	return Join(lo.Map(things, func(thing T, _ int) game.Command { return command(thing) }))
}

// Join is ForEach for commands that are built already, and may be lists themselves.
func Join(commands []game.Command) game.Command {
	var all list
	for _, c := range commands {
		if inner, isList := c.(list); isList {
			all = append(all, inner...)
		} else {
			all = append(all, c)
		}
	}
	if len(all) == 1 {
		return all[0]
	}
	return all
}

type list []game.Command

func (l list) Commands() []game.Command { return l }
func (l list) Terms() game.Terms        { return l[0].Terms() }

func (l list) Sentence() string {
	return strings.Join(lo.Map(l, func(c game.Command, _ int) string { return c.Sentence() }), " ")
}

// Perform refuses, because only the judge can check each command's own terms.
func (l list) Perform(*game.Act) error {
	return game.Refuse("M5", "Give each of these in a sentence of its own.").Instead(l.Sentence())
}
