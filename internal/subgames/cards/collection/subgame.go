package collection

import (
	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// Subgame is the collections, as the judge sees them.
var Subgame = game.Subgame{
	Name:   Name,
	Tables: []string{string(Collections), string(Purchases), string(Trades)},
	Events: []game.Event{
		Joined{}, Ceased{}, Bought{}, PurchaseReversed{}, DeckChanged{}, DeckRenamed{},
		TradeOffered{}, TradeTaken{}, TradeClosed{}, TradePostponed{}, Granted{}, Destroyed{},
	},
	Settings:  []*game.Setting{Switch, Trading, JoiningWait, TradeWindow, DeckMinimum, DeckMaximum, DeckCopies},
	Names:     deckNames,
	Deadlines: tradeDeadlines,
	Postpone:  postponeTrade,
	Show:      showTrade,
	Offers:    tradeOffers,
	Status:    status,
	Help:      help,
	MayHold:   mayHold,
	Leave:     cease,
}

// deckNames lists the reader's decks, and then the other names that decks have:
// an officer may act for their owners, and anyone may ask about them.
func deckNames(s *game.State, reader game.PlayerID) []game.Name {
	everyones := lo.FlatMap(Collections.Live(s), func(c Collection, _ int) []string { return c.DeckNames() })
	spellings := lo.Uniq(append(Of(s, reader).DeckNames(), everyones...)) // so that each is folded once
	return lo.Map(lo.UniqBy(spellings, words.Fold), func(name string, _ int) game.Name { return game.Name{Kind: game.DeckName, Text: name} })
}

// story returns a function that formats an event's story, under a rule and about some matters.
func story(rule string, about ...game.Matter) func(format string, args ...any) game.Story {
	return func(format string, args ...any) game.Story {
		return game.Story{Line: notice.Sentence(format, args...), Rule: rule, About: about}
	}
}

// A View is a player's part of the JSON report.
type View struct {
	CardPlayer bool                      `json:"card_player"`
	Library    map[string]int            `json:"library"`
	Decks      map[string]map[string]int `json:"decks"`
}

// ViewOf returns a player's collection by card and deck names. Its maps are never nil.
func ViewOf(s *game.State, player game.PlayerID) View {
	c := Of(s, player)
	view := View{c.CardPlayer, c.Library.Names(s), map[string]map[string]int{}}
	for _, deck := range c.Decks {
		view.Decks[deck.Name] = deck.Cards.Names(s)
	}
	return view
}
