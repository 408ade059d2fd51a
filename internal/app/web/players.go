package web

import (
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
)

// A collector is one row of the table of Card Players.
type collector struct {
	link
	Copies, Distinct int
	Decks            []string
}

func (snap *snapshot) collectionsPage() page {
	body := struct {
		Enacted    int
		Collectors []collector
		Trades     []string
		Off        bool
	}{Enacted: len(catalogue.Cards.Live(snap.s)), Off: !snap.s.IsOn(collection.Switch)}
	for _, c := range collection.Collections.Live(snap.s) {
		owned := c.Owned()
		body.Collectors = append(body.Collectors, collector{snap.playerLink(c.Player), owned.Size(), len(owned), c.DeckNames()})
	}
	slices.SortStableFunc(body.Collectors, func(a, b collector) int { return b.Distinct - a.Distinct })
	for _, t := range collection.Trades.Live(snap.s) {
		body.Trades = append(body.Trades, fmt.Sprintf("%s: %s offers %s %s for %s, until %s.",
			t.Matter(), snap.s.Name(t.From.Player), t.Offeree(snap.s), t.From.Gives(snap.s), t.To.Gives(snap.s), snap.s.When(t.Due)))
	}
	return page{"Collections", "collections", "collections", body}
}

// A cardList is a deck or a Library.
type cardList struct {
	Name  string
	Size  int
	Cards []holding
}

func (snap *snapshot) cardList(name string, cards collection.Pile) cardList {
	return cardList{name, cards.Size(), each(cards.List(snap.s), func(c collection.Copies) holding {
		return holding{cardLink(c.Enacted), c.Count, c.Rarity}
	})}
}

type braggingRight struct {
	Over, Duel link
	Until      string
}

// rivalsDrawn is how many others, the nearest in the standings, are in a player's
// chart. With all of them, an export would grow as the square of the roster.
const rivalsDrawn = 50

func (snap *snapshot) playerPage(id int) (page, error) {
	rows, rowOf := snap.standings()
	i, found := rowOf[game.PlayerID(id)]
	if !found {
		return page{}, ErrNoPage
	}
	first := max(0, min(i-rivalsDrawn/2, len(rows)-rivalsDrawn-1))
	who, nearest := rows[i], rows[first:min(first+rivalsDrawn+1, len(rows))]
	cards := collection.Of(snap.s, who.ID)
	body := struct {
		Player     standingsRow
		Balances   []namedAmount
		Chart      chart
		Brags      []braggingRight
		Duels      playerGames[duelPanel]
		Battles    playerGames[battlePanel]
		CardPlayer bool
		Decks      []cardList
		Library    cardList
		History    []historyLine
	}{
		Player: who, Balances: snap.createdBalances(who.ID), Chart: snap.chart([]standingsRow{who}, nearest), History: snap.history(who.ID.Matter(), 25),
		Duels: gamesOf(who.ID, snap.duels, snap.duelPanel, duelLink), Battles: gamesOf(who.ID, snap.battles, snap.battlePanel, battleLink),
		CardPlayer: cards.CardPlayer, Library: snap.cardList("Library", cards.Library),
		Decks: each(cards.Decks, func(d collection.Deck) cardList { return snap.cardList("Deck: "+d.Name, d.Cards) }),
	}
	for _, b := range who.Brags {
		body.Brags = append(body.Brags, braggingRight{snap.playerLink(b.Over), duelLink(b.Duel), snap.s.When(b.Until)})
	}
	return page{who.Text, "index", "player", body}, nil
}
