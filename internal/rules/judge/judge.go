// Package judge hears what players have said and runs it under the rules. It
// decides who may give a command and where, undoes what is refused, says why,
// and fires deadlines. It knows no subgame by name.
package judge

import (
	"croupier/internal/rules/game"
	"croupier/internal/sentence"
)

// A Judge applies a set of subgames.
type Judge struct {
	Subgames []game.Subgame
	Grammar  *sentence.Grammar
}

// Read finds the commands in what a player wrote.
func (j *Judge) Read(s *game.State, text string, writer game.PlayerID) sentence.Reading {
	var names []game.Name
	for _, subgame := range j.Subgames {
		if subgame.Names != nil {
			names = append(names, subgame.Names(s, writer)...)
		}
		for _, setting := range subgame.Settings {
			names = append(names, game.Name{Kind: game.SettingName, Text: setting.Name})
			for _, alias := range setting.Also {
				names = append(names, game.Name{Kind: game.SettingName, Text: alias, Means: setting.Name})
			}
		}
	}
	return j.Grammar.Read(text, names, s.Player(writer).Name)
}

// Events returns a zero value of every kind of event.
func (j *Judge) Events() (events []game.Event) {
	for _, subgame := range j.Subgames {
		events = append(events, subgame.Events...)
	}
	return events
}

// Tables returns the name of every table of the gamestate.
func (j *Judge) Tables() (tables []string) {
	for _, subgame := range j.Subgames {
		tables = append(tables, subgame.Tables...)
	}
	return tables
}
