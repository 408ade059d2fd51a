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

func (v *visit) collectionsPage() page {
	body := struct {
		Enacted    int
		Collectors []collector
		Trades     []string
	}{Enacted: len(catalogue.Cards.Live(v.s))}
	for _, c := range collection.Collections.Live(v.s) {
		owned := c.Owned()
		body.Collectors = append(body.Collectors, collector{v.name(v.s.Name(c.Player)), owned.Size(), len(owned), c.DeckNames()})
	}
	slices.SortStableFunc(body.Collectors, func(a, b collector) int { return b.Distinct - a.Distinct })
	for _, t := range collection.Trades.Live(v.s) {
		body.Trades = append(body.Trades, fmt.Sprintf("%s: %s offers %s %s for %s, until %s.",
			t.Matter(), v.s.Name(t.From.Player), v.s.Name(t.To.Player), t.From.Gives(v.s), t.To.Gives(v.s), v.s.When(t.Due)))
	}
	return page{"Collections", "collections", "collections", body}
}

// A pile is a deck or a Library.
type pile struct {
	Name  string
	Size  int
	Cards []holding
}

func (v *visit) pile(name string, cards collection.Pile) pile {
	return pile{name, cards.Size(), each(cards.List(v.s), func(c collection.Copies) holding {
		return holding{cardLink(c.Enacted), c.Count, c.Rarity}
	})}
}

type brag struct {
	Over, Duel link
	Until      string
}

// rivalsDrawn is how many others, the nearest in the standings, are in a player's
// chart. With all of them, an export would grow as the square of the roster.
const rivalsDrawn = 50

func (v *visit) playerPage(id int) (page, error) {
	all := v.standings()
	i, found := all.rowOf[game.PlayerID(id)]
	if !found {
		return page{}, ErrNoPage
	}
	first := max(0, min(i-rivalsDrawn/2, len(all.rows)-rivalsDrawn-1))
	who, nearest := all.rows[i], all.rows[first:min(first+rivalsDrawn+1, len(all.rows))]
	cards := collection.Of(v.s, who.ID)
	body := struct {
		Player     standing
		Chart      chart
		Brags      []brag
		CardPlayer bool
		Decks      []pile
		Library    pile
		History    []happening
	}{
		Player: who, Chart: v.chart([]standing{who}, nearest), History: v.history(who.ID.Matter(), 25),
		CardPlayer: cards.CardPlayer, Library: v.pile("Library", cards.Library),
		Decks: each(cards.Decks, func(d collection.Deck) pile { return v.pile("Deck: "+d.Name, d.Cards) }),
	}
	for _, b := range who.Brags {
		body.Brags = append(body.Brags, brag{v.name(b.Over), link{Text: fmt.Sprint("Duel ", b.Duel), Href: duelHref(b.Duel)}, v.s.When(b.Until)})
	}
	return page{who.Text, "index", "player", body}, nil
}
