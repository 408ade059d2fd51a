package report

import (
	"time"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/claim"
	"croupier/internal/subgames/duel"
)

// Data is the whole public gamestate, for programs. Its lists are oldest first,
// and include finished games, so its size grows with history.
type Data struct {
	AsOf    time.Time             `json:"as_of"`
	Date    game.Date             `json:"date"`
	ClockOn bool                  `json:"clock_on"`
	Players []Player              `json:"players"`
	Cards   []catalogue.CardView  `json:"cards"`
	Duels   []duel.View           `json:"duels"`
	Battles []battle.View         `json:"battles"`
	Claims  []claim.View          `json:"claims"`
	Drafts  []catalogue.DraftView `json:"drafts"`
}

// A Player is what anyone may know of a player.
type Player struct {
	Name      string        `json:"name"`
	Amplitude int           `json:"amplitude"`
	Genechips int           `json:"genechips"`
	Vines     int           `json:"vines"`
	Offices   []game.Office `json:"offices,omitempty"`
	DeputyFor []game.Office `json:"deputy_for,omitempty"`
	collection.View
	battle.Standing
	ID game.PlayerID `json:"id"`
}

// Gather returns the Data of a game.
func Gather(s *game.State) Data {
	return Data{
		AsOf: s.Wall(), Date: s.Date(s.Now()), ClockOn: s.Clock().On,
		Players: players(s), Cards: catalogue.Shown(s), Drafts: catalogue.DraftViews(s),
		Duels: duel.Views(s), Battles: battle.Views(s), Claims: claim.Views(s),
	}
}

func players(s *game.State) []Player {
	all := []Player{}
	standings := lo.KeyBy(battle.Standings(s), func(p battle.Standing) game.PlayerID { return p.Player })
	for _, p := range game.Players.Live(s) {
		all = append(all, Player{p.Name, p.Amplitude, p.Genechips, p.Vines, p.Offices, p.DeputyFor, collection.ViewOf(s, p.ID), standings[p.ID], p.ID})
	}
	return all
}
