package office

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// Help asks what the player can do now.
type Help struct {
	// Terse marks a wording such as "Help!", which on the list is not said to the bot.
	Terse bool
}

func (Help) Sentence() string  { return "I request help." }
func (Help) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (c Help) Perform(a *game.Act) error {
	if c.Terse && !a.Private {
		return game.ErrNotMeant
	}
	b := a.Answer("What you can do now")
	if a.Actor == 0 {
		b.Say("The admin has every officer's powers, and docs/officers.md lists their sentences. To see what a player can do, add --as.")
		return nil
	}
	b.Say("Post actions to %s, in your own words and outside any quote. Words in capitals are for you to fill in.", a.List)
	for _, subgame := range a.Subgames {
		if subgame.Help != nil {
			subgame.Help(a.State, a.Actor, b)
		}
	}
	b.Say("Questions work on the list or sent to %s, and are answered privately:", a.Bot)
	for _, question := range []string{Status{}.Sentence(), "I request the reports.", "I request the settings.", "I request rule B5.", Why{Holder: Holder{Player: a.Me().Name}}.Sentence()} {
		b.Send(question)
	}
	b.Say(`To try a mail without its counting, begin it with "Preview:".`)
	if a.Display != "" {
		b.Say("The standings, cards, rules and a guide to play are at")
		b.Verbatim("    " + a.Display) // a wrapped URL would not work
	}
	return nil
}

// Status asks where the player stands.
type Status struct{ Terse bool }

func (Status) Sentence() string  { return "I request my status." }
func (Status) Terms() game.Terms { return game.Terms{Forum: game.Question} }

func (c Status) Perform(a *game.Act) error {
	if c.Terse && !a.Private {
		return game.ErrNotMeant
	}
	me, b := a.Me(), a.Answer("Your status")
	b.Say("%s, it is %s.", me.Name, a.When(a.Now()))
	for _, office := range me.Offices {
		b.Line("You are the %s.", office)
	}
	for _, office := range me.DeputyFor {
		b.Line("You are a deputy %s.", office)
	}
	b.Line("You are registered at %s.", notice.And(me.Addresses))
	for _, subgame := range a.Subgames {
		if subgame.Status != nil {
			subgame.Status(a.State, a.Actor, b)
		}
	}
	return nil
}
