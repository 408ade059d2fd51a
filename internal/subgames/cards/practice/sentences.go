package practice

import (
	_ "embed"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/engine"
)

//go:embed sentences.txt
var wordings string

// Sentences are the ways to say this package's commands.
var Sentences = sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"practice.start": func(m sentence.Match) (game.Command, error) {
		return Start{Own: deckIn(m, "own"), Bots: deckIn(m, "bots"), Second: m.Has("second")}, nil
	},
	"practice.stop": func(sentence.Match) (game.Command, error) {
		return battle.Order{Which: battle.Which{Players: []string{botName}}, Order: engine.Order{Kind: engine.Concede}}, nil
	},
}}

func deckIn(whole sentence.Match, slot string) (deck Deck) {
	for _, m := range whole.Each(slot) {
		deck.Name, deck.Ready = m.Text("deck"), m.Text("ready")
		counts := m.Items("cards")
		for i, item := range m.Each("cards") {
			deck.Cards = append(deck.Cards, Copies{counts[i].Count, item.Text("card") + item.Text("draft"), item.Int("numbered")})
		}
	}
	return deck
}
