package battle

import (
	"croupier/internal/game"
	"croupier/internal/subgames/cards/engine"
)

// The numbers of the law on Battles. A Battle keeps those that it began with.
var (
	StartingGems = &game.Setting{Name: "starting Gems", Also: []string{"starting Power Gems", "Gems", "Power Gems", "Gems per player", "starting Gem count"},
		Default: game.Value{N: 5}, Counts: "Gems", Min: 1, Max: 1000, Rule: "p69.14", About: "How many Power Gems each player begins a Battle with."}
	GemLimit = &game.Setting{Name: "Gem limit", Also: []string{"Power Gem limit", "Gem cap", "maximum Gems", "maximum Power Gems", "max Gems"},
		Default: game.Value{N: 5}, Counts: "Gems", Min: 1, Max: 1000, Rule: "p69.14", About: "The most Power Gems that a player may own. It is never below the starting Gems."}
	TurnAP = &game.Setting{Name: "AP per turn", Also: []string{"AP", "AP limit", "AP a turn", "turn AP", "Action Points", "Action Points per turn"},
		Default: game.Value{N: 7}, Counts: "AP", Min: 1, Max: 1000, Rule: "p69.11", About: "The AP that cards and abilities may use in one turn."}
	OpeningHand = &game.Setting{Name: "opening hand", Also: []string{"opening hand size", "starting hand", "starting hand size", "initial hand size"},
		Default: game.Value{N: 5}, Counts: "cards", Max: 60, Rule: "p69.8", About: "How many cards each player draws as a Battle begins."}
	HandLimit = &game.Setting{Name: "hand limit", Also: []string{"hand size", "maximum hand size", "max hand size", "hand size limit"},
		Default: game.Value{N: 5}, Counts: "cards", Max: 500, Rule: "p69.12", About: "How many cards a player may keep in the Discard Phase."}
	TurnDraw = &game.Setting{Name: "cards drawn per turn", Also: []string{"draws per turn", "draw per turn", "turn draw", "cards per turn"},
		Default: game.Value{N: 1}, Counts: "cards", Max: 60, Rule: "p69.10", About: "How many cards a player draws in the Draw Phase."}

	InvitationWindow = &game.Setting{Name: "invitation window", Also: []string{"Battle invitation window", "time to accept a Battle"},
		Default: game.OneNWeek, Min: 1, Max: 1000, Rule: "B1", About: "How long an invitation to a Battle stays open."}
	ChoiceWindow = &game.Setting{Name: "choice window", Also: []string{"choice deadline", "choice limit", "time to choose"},
		Default: game.Value{N: 3, Unit: game.NDays}, Min: 1, Max: 1000, Rule: "B13", About: "How long a player has for a choice in another's turn, before its default stands."}
	ReminderDelay = &game.Setting{Name: "reminder delay", Also: []string{"reminder", "turn reminder", "idle reminder", "reminder time"},
		Default: game.Value{N: 2, Unit: game.NDays}, Max: 1000, Rule: "B14", About: "How long a player may be idle before e is reminded of eir turn or choice. 0 sends none."}
	TurnLimit = &game.Setting{Name: "turn limit", Also: []string{"turn time limit", "Battle turn limit", "turn window", "turn deadline"},
		Default: game.Value{Unit: game.NDays}, Max: 1000, Rule: "B14", About: "How long a turn may take before it is passed. 0 is no limit."}
)

var settings = []*game.Setting{
	StartingGems, GemLimit, TurnAP, OpeningHand, HandLimit, TurnDraw, InvitationWindow, ChoiceWindow, ReminderDelay, TurnLimit,
}

func engineSettings(s *game.State) engine.Settings {
	return engine.Settings{
		Gems: s.Number(StartingGems), GemLimit: max(s.Number(GemLimit), s.Number(StartingGems)), AP: s.Number(TurnAP),
		OpeningHand: s.Number(OpeningHand), HandLimit: s.Number(HandLimit), Draw: s.Number(TurnDraw),
	}
}

// TimeLimits are how long a Battle waits for its players. A span of 0 is no limit.
type TimeLimits struct {
	Reminder game.Span `json:"reminder,omitempty"`
	Choice   game.Span `json:"choice,omitempty"`
	Turn     game.Span `json:"turn,omitempty"`
}

func timeLimits(s *game.State) TimeLimits {
	return TimeLimits{Reminder: s.Span(ReminderDelay), Choice: s.Span(ChoiceWindow), Turn: s.Span(TurnLimit)}
}
