package duel

import (
	"cmp"

	"croupier/internal/game"
	"croupier/internal/game/dice"
)

const (
	longestWindow = 10_000 // in whichever unit it is given
	mostSides     = 1000
)

// The numbers of the law.
var (
	Duelling = &game.Setting{Name: "Duelling", Also: []string{"Duels", "Duel subgame", "Duelling subgame", "Dueling"},
		Default: game.On, Max: 1, Rule: "p29.1",
		About: "Whether players may challenge. Open Duels run on while it is off."}
	ChallengeInterval = &game.Setting{Name: "challenge interval", Also: []string{"challenge limit", "time between challenges", "time between Duels", "Duel cooldown"},
		Default: game.OneNWeek, Max: longestWindow, Rule: "p29.1",
		About: "How long a challenge counts against its challenger's limit."}
	ChallengesAllowed = &game.Setting{Name: "challenges per interval", Also: []string{"challenges per nweek", "number of challenges"},
		Default: game.Value{N: 1}, Min: 1, Max: 100, Rule: "p29.1",
		About: "How many challenges a player may make in one challenge interval."}
	WagerDivisor = &game.Setting{Name: "wager divisor", Also: []string{"Duel wager divisor"},
		Default: game.Value{N: 3}, Min: 1, Max: 1000, Rule: "p29.2",
		About: "The largest wager is the lower Amplitude divided by this, rounded up."}
	AnswerWindow = &game.Setting{Name: "Duel answer window", Also: []string{"answer window", "challenge window", "acceptance window", "time to accept a Duel"},
		Default: game.OneNWeek, Min: 1, Max: longestWindow, Rule: "p29.3",
		About: "How long a challenged player has to accept or decline."}
	RollWindow = &game.Setting{Name: "Duel roll window", Also: []string{"roll window", "time to roll"},
		Default: game.OneNWeek, Min: 1, Max: longestWindow, Rule: "p29.5",
		About: "How long the duellists have to roll, from the acceptance."}
	FixedDice = &game.Setting{Name: "Duel dice", Also: []string{"number of Duel dice", "Duel dice count", "dice per Duel"},
		Default: game.Value{N: 0}, Max: dice.MostShown, Rule: "p29.5",
		About: "How many dice each duellist rolls. At 0, the wager decides."}
	DicePerAmplitude = &game.Setting{Name: "dice per Amplitude", Also: []string{"Duel dice per Amplitude"},
		Default: game.Value{N: 1}, Min: 1, Max: 100, Rule: "p29.5",
		About: "How many dice each Amplitude wagered calls for, while the Duel dice are 0."}
	DieSides = &game.Setting{Name: "Duel die sides", Also: []string{"Duel dice sides", "sides of a Duel die", "Duel die size", "Duel die"},
		Default: game.Value{N: 6}, Min: 2, Max: mostSides, Rule: "p29.5",
		About: "The number of sides of a Duel's dice."}
	BraggingTime = &game.Setting{Name: "bragging time", Also: []string{"bragging period", "bragging window"},
		Default: game.OneNWeek, Max: longestWindow, Rule: "p29.5",
		About: "How long the Viktor may brag."}
	TieDieSides = &game.Setting{Name: "tie die sides", Also: []string{"sides of the tie die", "tie die size", "tie die"},
		Default: game.Value{N: 6}, Min: 2, Max: mostSides, Rule: "p29.6",
		About: "The number of sides of the die that is subtracted after a tie."}
	TieWindow = &game.Setting{Name: "tie window", Also: []string{"tie roll window", "Duel tie window"},
		Default: game.OneNWeek, Min: 1, Max: longestWindow, Rule: "p29.6",
		About: "How long the duellists have to roll a tie die, from the notice of the tie."}
	VinesPerWin = &game.Setting{Name: "Vines per win", Also: []string{"Viktor Vines per win", "Vines per Duel"},
		Default: game.Value{N: 1}, Counts: "Viktor Vines", Max: 100, Rule: "p29.8",
		About: "How many Viktor Vines the Viktor receives."}
)

var settings = []*game.Setting{
	Duelling, ChallengeInterval, ChallengesAllowed, WagerDivisor, AnswerWindow, RollWindow,
	FixedDice, DicePerAmplitude, DieSides, BraggingTime, TieDieSides, TieWindow, VinesPerWin,
}

// Rules are the settings as they stood at the challenge, which a Duel keeps.
type Rules struct {
	Dice       dice.Handful `json:"dice"`
	TieDie     dice.Handful `json:"tie_die"`
	RollWindow game.Span    `json:"roll_window"`
	TieWindow  game.Span    `json:"tie_window"`
	Bragging   game.Span    `json:"bragging"`
	Vines      int          `json:"vines"`
}

func rulesFor(s *game.State, wager int) Rules {
	count := cmp.Or(s.Number(FixedDice), wager*s.Number(DicePerAmplitude))
	return Rules{
		Dice:       dice.Handful{Count: count, Sides: s.Number(DieSides)},
		TieDie:     dice.Handful{Count: 1, Sides: s.Number(TieDieSides)},
		RollWindow: s.Span(RollWindow),
		TieWindow:  s.Span(TieWindow),
		Bragging:   s.Span(BraggingTime),
		Vines:      s.Number(VinesPerWin),
	}
}
