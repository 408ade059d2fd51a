// Package amend lets officers follow the nomic as it amends itself: they run the
// Clock, and change any number of the law.
package amend

import (
	_ "embed"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// Subgame is the amendments' part of the rulebook.
var Subgame = game.Subgame{Name: "The Clock and settings", Help: help}

//go:embed sentences.txt
var wordings string

// Sentences are the ways of saying this package's commands.
var Sentences = sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"amend.clock": func(m sentence.Match) (game.Command, error) { return TurnClock{m.Text("switch") == "on"}, nil },
	"amend.date": func(m sentence.Match) (game.Command, error) {
		date := m.Date("date")
		return SetDate{game.Date{NWeek: m.IntOr("nweek", date.NWeek), NDay: m.IntOr("nday", date.NDay)}}, nil
	},
	"amend.setting": func(m sentence.Match) (game.Command, error) {
		c := Amend{Setting: m.Text("setting"), To: game.Value{N: m.Int("number")}}
		switch {
		case m.Text("switch") == "on":
			c.To = game.On
		case m.Has("switch"):
			c.To = game.Off
		case m.Has("span"):
			c.Span = m.Span("span")
		}
		return c, nil
	},
	"amend.list": func(sentence.Match) (game.Command, error) { return ListSettings{}, nil },
}}

var officers = game.Terms{Office: game.AnyOfficer}

func help(s *game.State, id game.PlayerID, b *notice.Body) {
	if s.Player(id).MayActAs(game.AnyOfficer) {
		b.Say("As an officer, the Clock and settings:")
		b.Send(TurnClock{!s.Clock().On}.Sentence())
		b.Send(SetDate{s.Date(s.Now())}.Sentence())
		b.Send("I set the SETTING to VALUE, because REASON.")
	}
}
