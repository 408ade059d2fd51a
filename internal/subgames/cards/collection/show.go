package collection

import (
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
)

// panel names the section of a post that shows the deck, so that several edits show it once.
func (d Deck) panel(owner game.PlayerID) game.Matter {
	return game.Matter{Kind: "Deck " + d.Name, Number: int(owner)}
}

func showDeck(s *game.State, owner game.PlayerID, deck Deck, b *notice.Body) {
	if len(deck.Cards) == 0 {
		b.Say("%s's deck %s holds no cards now, and is gone.", s.Name(owner), deck.Name)
		return
	}
	b.Say("%s's deck %s holds %s:", s.Name(owner), deck.Name, notice.Count(deck.Cards.Size(), "card"))
	b.Hang("  ", "  ", notice.Stop(deck.Cards.Words(s)))
	showFault(s, deck, b)
}

func showFault(s *game.State, deck Deck, b *notice.Body) {
	if reasons := deck.faults(s, nil); reasons != "" {
		b.Line("No Battle can use it while it has %s.", reasons)
	}
}

// tabulate shows a pile with each card's properties.
func tabulate(s *game.State, title string, cards Pile, b *notice.Body) {
	if len(cards) == 0 {
		b.Say("%s is empty.", title)
		return
	}
	var rows [][]string
	for _, c := range cards.List(s) {
		rows = append(rows, []string{strconv.Itoa(c.Count), c.Name, string(c.Type), strconv.Itoa(c.AP), card.RarityName(c.Rarity)})
	}
	b.Say("%s holds %s:", title, notice.Count(cards.Size(), "card"))
	b.Gap()
	b.Table([]string{"Copies", "Card", "Type", "AP", "Rarity"}, rows)
}

func nextStepOf(player game.PlayerID) game.Matter {
	return game.Matter{Kind: "Next step", Number: int(player)}
}

// showNextStep closes the post with what the actor is likely to want now.
func showNextStep(a *game.Act) {
	c, name, b := Of(a.State, a.Actor), a.Me().Name, a.Panel(nextStepOf(a.Actor))
	var sentences []string
	switch {
	case len(c.Decks) > 0:
		sentences = waysToGoOn(a.State, c)
	case len(c.Library) > 0:
		sentences = []string{Build{"Main"}.Sentence()}
	default:
		sentences = waysToBuy(a.State, 1)
		b.Say("%s has %s, and a booster costs %d.", name, genechips(a.Me().Genechips), a.Number(catalogue.BoosterPrice))
	}
	if len(c.Library) > 0 {
		b.Say("%s's Library holds %s.", name, notice.Count(c.Library.Size(), "card"))
	}
	if len(sentences) > 0 {
		b.Line("%s may post, at any time,", name)
		b.Send(sentences...)
	}
}

// waysToGoOn returns sentences for a Card Player who has a deck.
func waysToGoOn(s *game.State, c Collection) []string {
	var sentences []string
	deck := c.Decks[len(c.Decks)-1]
	if other, found := otherCardPlayer(s, c.Player); found && deck.Check(s) == nil {
		sentences = append(sentences, notice.Sentence("I challenge %s to a Battle, using %s", other, deck.Name))
	}
	if deck.filled(s, c.Library).Cards.Size() > deck.Cards.Size() {
		sentences = append(sentences, Move{From: library, To: Place{Deck: deck.Name}}.Sentence())
	}
	if len(sentences) == 0 {
		return waysToBuy(s, 1)
	}
	return sentences
}

// otherCardPlayer returns the name of some other Card Player, for an example.
func otherCardPlayer(s *game.State, player game.PlayerID) (string, bool) {
	other, found := lo.Find(Collections.Live(s), func(c Collection) bool { return c.Player != player })
	return s.Name(other.Player), found
}
