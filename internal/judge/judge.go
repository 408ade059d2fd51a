// Package judge runs what players have written under the rules. It decides who may
// give a command and where, undoes what is refused, says why, and fires
// deadlines. It knows no subgame by name.
package judge

import (
	"slices"
	"sync"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// A Judge applies a set of subgames.
type Judge struct {
	Subgames []game.Subgame
	Grammar  *sentence.Grammar // of the sentences that every game has
	// Supplements, if not nil, lists the wordings that one game has added.
	Supplements func(*game.State) []sentence.Supplement

	once     sync.Once
	settings []game.Name // their names, which never change
	grammars sentence.Extensions
}

// Read finds the commands in what a player wrote.
func (j *Judge) Read(s *game.State, text string, writer game.PlayerID) sentence.Reading {
	return j.Language(s, writer).Read(text)
}

// Names returns all that a player's sentences can name.
func (j *Judge) Names(s *game.State, writer game.PlayerID) []game.Name {
	j.once.Do(j.nameSettings)
	names := [][]game.Name{j.settings}
	for _, subgame := range j.Subgames {
		if subgame.Names != nil {
			names = append(names, subgame.Names(s, writer))
		}
	}
	return slices.Concat(names...)
}

func (j *Judge) nameSettings() {
	for _, subgame := range j.Subgames {
		for _, setting := range subgame.Settings {
			j.settings = append(j.settings, game.Name{Kind: game.SettingName, Text: setting.Name})
			for _, alias := range setting.Also {
				j.settings = append(j.settings, game.Name{Kind: game.SettingName, Text: alias, Means: setting.Name})
			}
		}
	}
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
