package collection

import (
	"fmt"
	"strings"

	"croupier/internal/game"
)

// showTextsAtClose sends the buyer one mail with the texts of all the cards that this
// act buys for em. The post names them, but would be too long with their texts.
func showTextsAtClose(a *game.Act, first Purchase) {
	a.AtClose(game.Matter{Kind: "Boosters of", Number: int(first.Player)}, func() error {
		cards, packs := Pile{}, 0
		for id := first.ID; id < Purchases.NextID(a.State); id++ {
			if p, _ := Purchases.Get(a.State, id); p.Player == first.Player {
				cards, packs = cards.plus(p.Cards), packs+p.Boosters
			}
		}
		mail := a.Write(first.Player, "Your new cards")
		mail.Lead.Line("Here are the cards from your %s. They are in your Library.", strings.TrimPrefix(boosters(packs), "a "))
		for _, c := range cards.List(a.State) {
			mail.Content.Card(c.Shown(c.Count, fmt.Sprintf("%d AP", c.AP), fmt.Sprintf("rarity %d", c.Rarity)))
		}
		return nil
	})
}
