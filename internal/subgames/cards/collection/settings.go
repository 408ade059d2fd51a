package collection

import (
	"croupier/internal/game"
)

// The numbers of the law on collections.
var (
	// Switch is the card game's switch. Battles need it too.
	Switch = &game.Setting{Name: "card game", Also: []string{"cards", "game of cards", "collectible cards", "card subgame", "cards subgame"},
		Default: game.On, Max: 1, Rule: "O2", About: "Whether anyone may become a Card Player, buy, trade or begin a Battle."}
	Trading = &game.Setting{Name: "trading", Also: []string{"trades", "card trading"},
		Default: game.On, Max: 1, Rule: "C8", About: "Whether Card Players may offer trades."}
	JoiningWait = &game.Setting{Name: "Card Player wait", Also: []string{"joining wait", "wait to become a Card Player", "Card Player waiting period"},
		Default: game.OneNWeek, Max: 1000, Rule: "p69.2", About: "How long a player must not have been a Card Player before e may become one."}
	TradeWindow = &game.Setting{Name: "trade window", Also: []string{"trade offer window", "time to accept a trade"},
		Default: game.OneNWeek, Min: 1, Max: 1000, Rule: "C8", About: "How long the offer of a trade stays open."}

	DeckMinimum = &game.Setting{Name: "minimum deck size", Also: []string{"minimum deck", "deck minimum", "min deck size", "deck size minimum"},
		Default: game.Value{N: 1}, Counts: "cards", Min: 1, Max: 500, Rule: "p69.4", About: "The fewest cards that a deck may hold."}
	DeckMaximum = &game.Setting{Name: "maximum deck size", Also: []string{"maximum deck", "deck maximum", "max deck size", "deck size maximum", "deck limit", "deck size limit"},
		Default: game.Value{N: 60}, Counts: "cards", Min: 1, Max: 500, Rule: "p69.4", About: "The most cards that a deck may hold."}
	DeckCopies = &game.Setting{Name: "copy limit", Also: []string{"copies per deck", "maximum copies", "max copies", "copies of a card in a deck"},
		Default: game.Value{N: 3}, Counts: "cards", Min: 1, Max: 500, Rule: "p69.4", About: "The most copies of one card that a deck may hold."}
)
