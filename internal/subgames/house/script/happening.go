package script

import (
	"slices"

	"github.com/samber/lo"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/duel"
)

// A Happening is an occasion, with what it is about.
type Happening struct {
	Occasion Occasion
	subject  func(*run) starlark.Value // nil for the Clock and the rule's own life
}

// playOccasions are those that have a subject.
var playOccasions = []Occasion{
	"player joins", "player leaves", "card player joins", "booster bought", "purchase reversed",
	"duel offered", "duel accepted", "duel declined", "duel won", "duel void", "duel reversed",
	"battle begins", "battle ends", "battle overturned",
}

var occasionsByEvent = map[string]Occasion{
	"player.registered": "player joins", "player.deregistered": "player leaves", "card_player.joined": "card player joins",
	"boosters.bought": "booster bought", "boosters.reversed": "purchase reversed",
	"duel.issued": "duel offered", "duel.accepted": "duel accepted", "duel.ended": "duel ", "duel.reversed": "duel reversed",
	"battle.begun": "battle begins", "battle.ended": "battle ends", "battle.overturned": "battle overturned",
}

// HappeningOf returns the occasion that an event is, if it is one.
func HappeningOf(s *game.State, event game.Recorded) (Happening, bool) {
	occasion, found := occasionsByEvent[event.Kind]
	if !found {
		return Happening{}, false
	}
	about := func(kind string) int {
		matter, _ := lo.Find(event.About, func(m game.Matter) bool { return m.Kind == kind })
		return matter.Number
	}
	switch {
	case about("Duel") != 0:
		d := duel.Numbered(s, about("Duel"))
		if event.Kind == "duel.ended" {
			occasion += Occasion(d.Status)
		}
		return Happening{occasion, func(r *run) starlark.Value { return r.duel(d) }}, true
	case about("Battle") != 0:
		b := battle.Numbered(s, about("Battle"))
		mereInvitation := event.Kind == "battle.ended" && b.Chapter == 0
		return Happening{occasion, func(r *run) starlark.Value { return r.battle(b) }}, !mereInvitation
	case about("Purchase") != 0:
		p, _ := collection.Purchases.Get(s, about("Purchase"))
		return Happening{occasion, func(r *run) starlark.Value { return r.purchase(p) }}, true
	}
	return Happening{occasion, func(r *run) starlark.Value { return r.player(game.PlayerID(about("Player"))) }}, true
}

func facts(of string, fields starlark.StringDict) starlark.Value {
	return starlarkstruct.FromStringDict(starlark.String(of), fields)
}

func (r *run) duel(d duel.Duel) starlark.Value {
	var loser game.PlayerID
	if d.Viktor != 0 {
		loser = d.Challenger + d.Challenged - d.Viktor
	}
	return facts("duel", starlark.StringDict{
		"number": starlark.MakeInt(d.ID), "wager": starlark.MakeInt(d.Wager), "cause": starlark.String(d.Cause),
		"challenger": r.player(d.Challenger), "challenged": r.player(d.Challenged), "winner": r.player(d.Viktor), "loser": r.player(loser),
	})
}

func (r *run) battle(b battle.Battle) starlark.Value {
	players := lo.Map(b.Seats, func(seat battle.Seat, _ int) game.PlayerID { return seat.Player })
	losers := slices.DeleteFunc(slices.Clone(players), func(id game.PlayerID) bool { return b.Winner == 0 || id == b.Winner })
	return facts("battle", starlark.StringDict{
		"number": starlark.MakeInt(b.ID), "status": starlark.String(b.Status), "turns": starlark.MakeInt(b.Turn),
		"players": r.players(players), "winner": r.player(b.Winner), "losers": r.players(losers),
	})
}

func (r *run) purchase(p collection.Purchase) starlark.Value {
	return facts("purchase", starlark.StringDict{
		"number": starlark.MakeInt(p.ID), "player": r.player(p.Player), "set": starlark.String(p.Set),
		"boosters": starlark.MakeInt(p.Boosters), "paid": starlark.MakeInt(p.Paid), "cards": r.pile(p.Cards),
	})
}
