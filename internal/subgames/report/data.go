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
	"croupier/internal/subgames/house"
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

	Currencies []Currency `json:"currencies"`
	Pots       []Pot      `json:"pots"`

	HouseRules []house.View `json:"house_rules"`
}

// A Currency is one of the law's three, or one that an officer has created.
type Currency struct {
	Name         string `json:"name"`
	Transferable bool   `json:"transferable"`
	Retired      bool   `json:"retired"`
}

// A Pot holds balances that are no player's.
type Pot struct {
	Name     string         `json:"name"`
	Balances map[string]int `json:"balances"`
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
	ID       game.PlayerID  `json:"id"`
	Balances map[string]int `json:"balances"` // of every currency in use, by name
}

// Gather returns the Data of a game.
func Gather(s *game.State) Data {
	return Data{
		AsOf: s.Wall(), Date: s.Date(s.Now()), ClockOn: s.Clock().On,
		Players: players(s), Cards: catalogue.Shown(s), Drafts: catalogue.DraftViews(s),
		Duels: duel.Views(s), Battles: battle.Views(s), Claims: claim.Views(s), HouseRules: house.Views(s),
		Currencies: lo.Map(s.AllAssets(), func(c game.Asset, _ int) Currency { return Currency{c.Name, c.Transferable, c.Retired} }),
		Pots:       lo.Map(game.Pots.Live(s), func(p game.Pot, _ int) Pot { return Pot{p.Name, s.BalancesByName(game.Owner{Pot: p.Name})} }),
	}
}

func players(s *game.State) []Player {
	all := []Player{}
	standings := lo.KeyBy(battle.Standings(s), func(p battle.Standing) game.PlayerID { return p.Player })
	for _, p := range game.Players.Live(s) {
		all = append(all, Player{
			p.Name, p.Amplitude, p.Genechips, p.Vines, p.Offices, p.DeputyFor, collection.ViewOf(s, p.ID), standings[p.ID], p.ID,
			s.BalancesByName(game.Owner{Player: p.ID}),
		})
	}
	return all
}
