package duel

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// AcceptFor accepts a Duel, provided that its wager is the one that the player states.
type AcceptFor struct {
	Which Which
	Wager int
}

func (c AcceptFor) Sentence() string {
	return notice.Sentence("I accept %s for %d Amplitude", c.Which, c.Wager)
}
func (AcceptFor) Terms() game.Terms { return game.Terms{} }

// Done reports whether the Duel meant has been accepted.
func (c AcceptFor) Done(a *game.Act) bool { return Answer{c.Which, true}.Done(a) }

// Resolve returns the plain acceptance, if the wager is right.
func (c AcceptFor) Resolve(a *game.Act) (game.Command, error) {
	d, err := Answer{c.Which, true}.find(a)
	answer := Answer{numbered(d), true}
	if err == nil && d.Wager != c.Wager {
		err = game.Refuse("p29.2", "%s is for %d Amplitude, not %d. Only the challenger states the wager.", d, d.Wager, c.Wager).Instead(answer.Sentence())
	}
	return answer, err
}

func (c AcceptFor) Perform(a *game.Act) error { return game.PerformResolved(a, c) }

// acceptThenRoll is the two commands of "I accept Alice's challenge and roll."
type acceptThenRoll struct{ Answer }

// Commands returns them, for the reader to list one by one.
func (c acceptThenRoll) Commands() []game.Command { return []game.Command{c.Answer, RollAwaited{}} }

func (c acceptThenRoll) Sentence() string { return notice.Sentence("I accept %s and roll", c.Which) }
