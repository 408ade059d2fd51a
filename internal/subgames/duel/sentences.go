package duel

import (
	_ "embed"
	"errors"
	"fmt"
	"regexp"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/language/sentence"
)

//go:embed sentences.txt
var wordings string

// Sentences are the ways to say this package's commands.
var Sentences = sentence.Book{Wordings: wordings, Facts: facts, Build: map[string]builder{
	"duel.challenge":       challenge,
	"duel.crowd":           severalOpponents,
	"duel.accept":          withWhich(func(_ sentence.Match, w Which) game.Command { return Answer{w, true} }),
	"duel.accept-for":      withWhich(func(m sentence.Match, w Which) game.Command { return AcceptFor{w, m.Int("wager")} }),
	"duel.accept-and-roll": withWhich(func(_ sentence.Match, w Which) game.Command { return acceptThenRoll{Answer{w, true}} }),
	"duel.decline":         withWhich(func(_ sentence.Match, w Which) game.Command { return Answer{w, false} }),
	"duel.answer-all":      always(func(m sentence.Match) game.Command { return AnswerAll{m.Has("accepts"), m.Int("total")} }),
	"duel.concede":         concede,
	"duel.unclear":         unclearAnswer,
	"duel.roll":            withWhich(func(m sentence.Match, w Which) game.Command { return Roll{w, handful(m)} }),
	"duel.roll-ties":       withWhich(rollTies),
	"duel.cancel-rolls":    withWhich(func(_ sentence.Match, w Which) game.Command { return CancelRolls{w} }),
	"duel.roll-all":        always(func(sentence.Match) game.Command { return RollAll{} }),
	"duel.bare-roll":       always(func(sentence.Match) game.Command { return RollAwaited{} }),
	"duel.dice":            always(func(m sentence.Match) game.Command { return RollDice{handful(m), m.Exclaimed("dice")} }),
	"duel.free-roll":       freeRoll,
	"duel.own-dice":        ownDice,
	"duel.withdraw":        withdraw,
	"duel.give-vine":       always(func(m sentence.Match) game.Command { return GiveVine{m.Text("to")} }),
	"duel.check":           withWhich(func(_ sentence.Match, w Which) game.Command { return CheckDice{w} }),
	"duel.void":            withWhich(func(_ sentence.Match, w Which) game.Command { return Annul{w} }),
	"duel.reverse":         withWhich(func(_ sentence.Match, w Which) game.Command { return Reverse{w} }),
	"duel.award":           withWhich(func(m sentence.Match, w Which) game.Command { return Award{w, m.Text("viktor")} }),
	"duel.outside":         withWhich(adoptRoll),
	"duel.lift":            always(func(m sentence.Match) game.Command { return LiftLimit{m.Text("player")} }),
	"duel.set-dice":        always(func(m sentence.Match) game.Command { return SetDice{handful(m)} }),
}}

type builder = func(sentence.Match) (game.Command, error)

func always(build func(sentence.Match) game.Command) builder {
	return func(m sentence.Match) (game.Command, error) { return build(m), nil }
}

// withWhich builds a command that points at a Duel, or one for each of several.
func withWhich(build func(sentence.Match, Which) game.Command) builder {
	return func(m sentence.Match) (game.Command, error) {
		duels := m.Each("each")
		if duels == nil {
			duels = []sentence.Match{m}
		}
		if lo.SomeBy(duels, func(d sentence.Match) bool { return d.IntOr("duel", 1) < 1 }) {
			return nil, errors.New("Duels are numbered from 1.")
		}
		return sentence.ForEach(duels, func(d sentence.Match) game.Command { return build(m, whichIn(d)) }), nil
	}
}

func rollTies(m sentence.Match, w Which) game.Command {
	if m.Has("first") {
		return rollWithTies{Roll{Which: w}}
	}
	return RollTies{w}
}

func handful(m sentence.Match) dice.Handful { return m.Dice("dice") }

var fraction = regexp.MustCompile(`^\d{0,9}[./]\d{1,2}$`)

func challenge(m sentence.Match) (game.Command, error) {
	c := Challenge{Opponent: m.Text("opponent"), Wager: m.Int("wager"), Fraction: m.Text("fraction")}
	switch {
	case m.Has("wrong"):
		return nil, errors.New("A Duel's wager is in Amplitude, and in nothing else (p29.2).")
	case fraction.MatchString(c.Fraction):
		c.WagerForm = Fractional
	case m.Has("fraction"):
		return nil, errors.New("The wager must be a whole number of Amplitude.")
	case m.Has("largest"):
		c.WagerForm = Largest
	case !m.Has("wager"):
		c.WagerForm = Unstated
	}
	return c, nil
}

func severalOpponents(sentence.Match) (game.Command, error) {
	return nil, errors.New("A Duel is between two players, so challenge one opponent in a sentence.")
}

func unclearAnswer(m sentence.Match) (game.Command, error) {
	return nil, fmt.Errorf("The bot cannot tell which Duel %q means. Accept or decline it without that word.", m.Text("unknown"))
}

// ownDice answers a player who reports eir own roll, unless that is part of some story.
func ownDice(m sentence.Match) (game.Command, error) {
	if m.Has("past") && !m.Alone {
		return nil, game.ErrNotMeant
	}
	return nil, errors.New("Only the bot's dice count (D6). Ask it to roll for you.")
}

func withdraw(sentence.Match) (game.Command, error) {
	return nil, errors.New("A challenge to a Duel stands until it is answered or runs out (p29.3). Only an invitation to a Battle can be withdrawn.")
}

func concede(sentence.Match) (game.Command, error) {
	return nil, errors.New("The rules give no way to concede a Duel. Decline it if you have not accepted yet; after that, whoever does not roll in time loses.")
}

var duelWords = regexp.MustCompile(`(?i)\b(duel|challenge|tie|wager)`)

// freeRoll builds a roll with a stated purpose, unless that purpose may be a Duel.
func freeRoll(m sentence.Match) (game.Command, error) {
	if duelWords.MatchString(m.Text("purpose")) {
		return nil, errors.New(`It is unclear whether this roll is for a Duel. Write "I roll for the Duel.", or add "as a free roll" straight after the dice.`)
	}
	return FreeRoll{handful(m), m.Exclaimed("dice")}, nil
}

func adoptRoll(m sentence.Match, w Which) game.Command {
	faces := lo.Map(m.Each("faces"), func(face sentence.Match, _ int) int { return face.Int("face") })
	return AdoptRoll{w, m.Text("roller"), faces}
}
