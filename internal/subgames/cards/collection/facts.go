package collection

import (
	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/cards/catalogue"
)

// facts decide the conditions that speak of collections and trades, all of which are public (M4, C7).
var facts = map[string]sentence.Fact{"cards.player": isCardPlayer, "cards.held": holdsCards, "trade.open": tradeIsOpen}

func isCardPlayer(a *game.Act, test match) (holds, decided bool) {
	player, found := test.Holder(a)
	return Of(a.State, player.ID).CardPlayer, found
}

func holdsCards(a *game.Act, test match) (holds, decided bool) {
	player, found := test.Holder(a)
	card, err := catalogue.RequireCard(a.State, test.Text("card"))
	if !found || err != nil {
		return false, false
	}
	c := Of(a.State, player.ID)
	pile := c.Owned()
	switch {
	case test.Has("library"):
		pile = c.Library
	case test.Has("deck"):
		var deck Deck
		deck, found = c.deck(test.Text("deck"))
		pile = deck.Cards
	}
	return test.Compare(pile[card.ID], test.Int("amount")), found
}

func tradeIsOpen(a *game.Act, test match) (holds, decided bool) {
	if test.Has("number") {
		t, found := Trades.Get(a.State, test.Int("number"))
		return t.Live(), found
	}
	offerer, found := test.Holder(a)
	open := lo.CountBy(tradesOf(a.State, a.Actor), func(t Trade) bool { return !test.Has("player") || t.From.Player == offerer.ID })
	return open == 1, found && open <= 1
}
