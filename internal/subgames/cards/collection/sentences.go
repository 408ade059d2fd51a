package collection

import (
	_ "embed"
	"errors"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

//go:embed sentences.txt
var wordings string

type (
	match   = sentence.Match
	command = game.Command
)

// Sentences holds the wordings of this package's commands.
var Sentences = sentence.Book{Wordings: wordings, Build: map[string]func(match) (command, error){
	"cards.join":    func(match) (command, error) { return Join{}, nil },
	"cards.cease":   func(match) (command, error) { return Cease{}, nil },
	"booster.buy":   buildBuy,
	"deck.create":   func(m match) (command, error) { return Create{m.Text("name"), named(m)}, nil },
	"deck.build":    func(m match) (command, error) { return Build{m.Text("name")}, nil },
	"deck.move":     buildMove,
	"deck.swap":     buildSwap,
	"deck.dissolve": func(m match) (command, error) { return Dissolve{m.Text("deck")}, nil },
	"deck.rename":   func(m match) (command, error) { return RenameDeck{m.Text("deck"), m.Text("name")}, nil },
	"trade.offer":   buildOffer,
	"trade.answer":  buildAnswer,
	"cards.give":    func(m match) (command, error) { return Give{m.Text("player"), named(m)}, nil },
	"cards.grant":   func(m match) (command, error) { return Grant{m.Text("player"), named(m)}, nil },
	"cards.destroy": buildDestroy,
	"cards.ask":     buildAsk,
	"trade.reverse": func(m match) (command, error) { return ReverseTrade{m.Int("number")}, nil },
	"booster.reverse": func(m match) (command, error) {
		return ReversePurchase{m.Int("number"), m.Text("player")}, nil
	},
}}

// named adds up the slot "cards". A count beyond the limit stays beyond it, to be refused.
func named(m match) Named {
	var cards Named
	for _, item := range m.Items("cards") {
		if cards == nil {
			cards = Named{}
		}
		cards[item.Name] += min(item.Count, MostCopies+1)
	}
	return cards
}

func selection(m match) Selection { return Selection{named(m), m.Text("every")} }

// inner returns the slots of the phrase that filled a slot, or none.
func inner(m match, slot string) match { return lo.FirstOrEmpty(m.Each(slot)) }

// buildMove takes a place that is left unsaid to be the Library, or the only
// deck if the other place is the Library.
func buildMove(m match) (command, error) {
	place := func(slot, other string) Place {
		if m.Has(slot) {
			return Place{inner(m, slot).Has("library"), inner(m, slot).Text("deck")}
		}
		return Place{Library: !inner(m, other).Has("library")}
	}
	return Move{selection(m), place("from", "to"), place("to", "from")}, nil
}

func buildBuy(m match) (command, error) {
	buy := Buy{Set: m.Text("set"), Count: m.IntOr("count", 1), Paying: m.Int("paying")}
	if m.Has("each") {
		buy.Paying *= buy.Count
	}
	return buy, nil
}

func buildDestroy(m match) (command, error) {
	cards := selection(m)
	if m.Has("card") {
		cards.Named = Named{m.Text("card"): m.Int("count")}
	}
	return Destroy{m.Text("player"), cards}, nil
}

func buildSwap(m match) (command, error) {
	return Swap{m.Text("deck"), named(inner(m, "out")), named(inner(m, "in"))}, nil
}

func buildOffer(m match) (command, error) {
	lot := func(slot string) Lot { return Lot{named(inner(m, slot)), inner(m, slot).Int("chips")} }
	offer := Offer{m.Text("player"), lot("give"), lot("get")}
	if len(offer.Give.Cards)+len(offer.Get.Cards) == 0 {
		return nil, game.ErrNotMeant // Genechips alone are the wider nomic's business
	}
	return offer, nil
}

func buildAnswer(m match) (command, error) {
	if m.Has("number") && m.Int("number") < 1 {
		return nil, errors.New("Trades are numbered from 1.")
	}
	return Answer{TradeStatus(m.Text("with")), m.Int("number"), m.Text("player")}, nil
}

func buildAsk(m match) (command, error) {
	ask := Ask{m.Text("player"), Part(m.Text("part")), m.Text("deck")}
	if ask.Owner == m.Me {
		ask.Owner = ""
	}
	if ask.Deck != "" {
		ask.Part = InDeck
	}
	return ask, nil
}
