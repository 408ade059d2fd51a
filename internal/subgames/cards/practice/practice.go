// Package practice lets a player battle the bot by private mail (B18). A practice
// is no game action: it has no post, no history and no place in any report, and it
// changes nothing else in the game.
//
// The orders and the turn mail are package battle's. divert.go decides which
// orders are meant for a practice, and package autoplay answers them.
package practice

import (
	"time"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/engine"
)

// botName is the bot's name at the table.
const botName = "Croupier"

// matterKind is what a practice is called in mail. Each player's are numbered from 1.
const matterKind = "Practice"

// What one player's practice may add to the journal in a UTC day.
const (
	StartsADay = 10
	OrdersADay = 300
)

// A practice is a player's latest. The next takes its row.
type practice struct {
	Player  game.PlayerID `json:"player"`
	Number  int           `json:"number"`
	Seat    int           `json:"seat"`
	Running bool          `json:"running,omitempty"`
	// Names are those of its cards and tokens, some of which the catalogue may lack.
	Names []string `json:"names,omitempty"`
	Today usage    `json:"today"`
	// Mail is the last that moved it, and MailTurn is the turn for which that mail was written.
	Mail     int `json:"mail"`
	MailTurn int `json:"mail_turn"`
}

// A usage counts what a player has done in one UTC day.
type usage struct {
	Day    string `json:"day"`
	Starts int    `json:"starts"`
	Orders int    `json:"orders"`
}

func (p practice) Key() int   { return int(p.Player) }
func (p practice) Live() bool { return p.Running }

// A position is the bulk of a practice. It is never live, so one that is abandoned costs no memory.
type position struct {
	Player   game.PlayerID    `json:"player"`
	Battle   engine.Battle    `json:"battle"`
	Chapters []battle.Chapter `json:"chapters"`
}

func (p position) Key() int { return int(p.Player) }
func (position) Live() bool { return false }

const (
	practices game.Table[practice] = "practices"
	positions game.Table[position] = "practice_positions"
)

// latest returns a player's latest practice, whose Number is 0 if e has had none.
func latest(s *game.State, player game.PlayerID) practice {
	p, _ := practices.Get(s, int(player))
	p.Player = player
	return p
}

// running finds a player's practice without reading the database, as every mail asks.
func running(s *game.State, player game.PlayerID) (practice, bool) {
	return lo.Find(practices.Live(s), func(p practice) bool { return p.Player == player })
}

func (p practice) matter() game.Matter { return game.Matter{Kind: matterKind, Number: p.Number} }

func (p practice) informal(s *game.State) battle.Informal {
	at, _ := positions.Get(s, p.Key())
	return battle.Informal{Matter: p.matter(), Player: p.Player, Seat: p.Seat, Battle: at.Battle, Chapters: at.Chapters}
}

func (p practice) usedToday(s *game.State) usage {
	if day := s.Wall().Format(time.DateOnly); p.Today.Day != day {
		return usage{Day: day}
	}
	return p.Today
}

// begun gives a player's rows to a new practice. An advanced follows at once.
type begun struct {
	Player game.PlayerID `json:"player"`
	Setup  engine.Setup  `json:"setup"`
}

func (begun) Kind() string                { return "practice.begun" }
func (begun) Tell(*game.State) game.Story { return game.Story{} }

func (e begun) Apply(s *game.State) {
	positions.Put(s, position{Player: e.Player, Battle: engine.Battle{Setup: e.Setup}})
}

// advanced is one order of the player's, with all that the bot did in answer.
type advanced struct {
	Practice practice         `json:"practice"`
	State    engine.State     `json:"state"`
	Chapters []battle.Chapter `json:"chapters"`
}

func (advanced) Kind() string                { return "practice.advanced" }
func (advanced) Tell(*game.State) game.Story { return game.Story{} }

// keptChapters is more than a turn mail recounts.
const keptChapters = 64

func (e advanced) Apply(s *game.State) {
	practices.Put(s, e.Practice)
	positions.Change(s, e.Practice.Key(), func(p *position) {
		p.Battle.State, p.Chapters = e.State, append(p.Chapters, e.Chapters...)
		p.Chapters = p.Chapters[max(0, len(p.Chapters)-keptChapters):]
	})
}
