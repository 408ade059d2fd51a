package collection

import (
	"cmp"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// This file is open offers of trade, which go to the first who accepts (C8).

const anyone = "anyone"

// Unmatched reports whether the trade was offered to anyone, and nobody has taken it.
func (t Trade) Unmatched() bool { return t.To.Player == 0 }

// Offeree names the player to whom the trade is offered, or "anyone".
func (t Trade) Offeree(s *game.State) string {
	if t.Unmatched() {
		return anyone
	}
	return s.Name(t.To.Player)
}

// openTo reports whether the trade is offered to anyone, and the player could be that one.
func (t Trade) openTo(s *game.State, player game.PlayerID) bool {
	return t.Unmatched() && t.From.Player != player && Of(s, player).CardPlayer
}

// take makes the Actor the other party to an open offer that e answers.
func (t Trade) take(a *game.Act, with TradeStatus) (Trade, error) {
	switch {
	case with == Declined:
		return t, game.Refuse("C8", "%s is open to anyone, so nobody need decline it.", t.Matter())
	case a.Actor == t.From.Player:
		return t, game.Refuse("C8", "%s is %s's own offer. A trade needs another Card Player.", t.Matter(), a.Me().Name)
	}
	a.Record(TradeTaken{t.ID, a.Actor})
	t.To.Player = a.Actor
	return t, nil
}

func helpOpenOffers(s *game.State, player game.PlayerID, b *notice.Body) {
	for _, t := range Trades.Live(s) {
		if t.openTo(s, player) && cmp.Or(s.CheckNotFrozen(t.Matter()), Side{player, t.To.Cards, t.To.Genechips}.check(s)) == nil {
			b.Say("To get %s from %s for %s, be the first to post", t.From.Gives(s), s.Name(t.From.Player), t.To.Gives(s))
			b.Send(Answer{Number: t.ID, With: Accepted}.Sentence())
		}
	}
}

// TradeTaken names the player who accepts an open offer.
type TradeTaken struct {
	ID     int           `json:"id"`
	Player game.PlayerID `json:"player"`
}

func (TradeTaken) Kind() string                { return "trade.taken" }
func (TradeTaken) Tell(*game.State) game.Story { return game.Story{} }

func (e TradeTaken) Apply(s *game.State) {
	Trades.Change(s, e.ID, func(t *Trade) { t.To.Player = e.Player })
}
