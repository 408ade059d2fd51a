package collection

import (
	_ "embed"
	"errors"
	"fmt"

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
var Sentences = sentence.Book{Wordings: wordings, Facts: facts, Build: map[string]func(match) (command, error){
	"cards.join":         func(match) (command, error) { return Join{}, nil },
	"cards.cease":        func(match) (command, error) { return Cease{}, nil },
	"booster.buy":        buildBuy,
	"deck.create":        func(m match) (command, error) { return Create{m.Text("name"), named(m)}, counted(m) },
	"deck.build":         func(m match) (command, error) { return Build{m.Text("name")}, nil },
	"deck.move":          buildMove,
	"deck.swap":          buildSwap,
	"deck.dissolve":      buildDissolve,
	"deck.rename":        func(m match) (command, error) { return RenameDeck{m.Text("deck"), m.Text("name")}, nil },
	"trade.offer":        buildOffer,
	"trade.offer-anyone": buildOffer,
	"trade.answer":       buildAnswer,
	"cards.give":         toEach(func(player string, cards Named) command { return Give{player, cards} }),
	"cards.grant":        toEach(func(player string, cards Named) command { return Grant{player, cards} }),
	"cards.grant-all":    func(m match) (command, error) { return GrantAll{named(m)}, counted(m) },
	"cards.destroy":      buildDestroy,
	"cards.ask":          buildAsk,
	"cards.who":          func(m match) (command, error) { return WhoHas{m.Text("card")}, nil },
	"cards.lacking":      buildLacking,
	"trade.reverse":      func(m match) (command, error) { return ReverseTrade{m.Int("number")}, nil },
	"booster.reverse": func(m match) (command, error) {
		return ReversePurchase{m.Int("number"), m.Text("player")}, nil
	},
}}

// named adds up the slot "cards". A count beyond the limit stays beyond it, to be refused.
func named(m match) Named {
	var cards Named
	items := m.Items("cards")
	for _, name := range m.Texts("kinds") { // "two each of Rock and Gem"
		items = append(items, sentence.Item{Count: m.Int("apiece"), Name: name})
	}
	for _, item := range items {
		if item.All {
			continue
		}
		if cards == nil {
			cards = Named{}
		}
		cards[item.Name] += min(item.Count, MostCopies+1)
	}
	return cards
}

// counted finds fault with "I give Bob my Rocks.", where only a number will do.
func counted(lists ...match) error {
	for _, m := range lists {
		if item, found := lo.Find(m.Items("cards"), func(item sentence.Item) bool { return item.Count == 0 }); found {
			return fmt.Errorf("Say how many copies of %s you mean, from 1 up.", item.Name)
		}
	}
	return nil
}

// selection reads the slot "cards" where "all my Rocks" will do too.
func selection(m match) (Selection, error) {
	sel := Selection{named(m), m.Texts("every")}
	for _, item := range m.Items("cards") {
		switch {
		case item.All:
			sel.EveryOf = append(sel.EveryOf, item.Name)
		case item.Count == 0:
			return sel, fmt.Errorf("Say how many copies of %s you mean, or \"all\".", item.Name)
		}
	}
	return sel, nil
}

// toEach builds a command for each player who is to get the cards.
func toEach(build func(player string, cards Named) command) func(match) (command, error) {
	return func(m match) (command, error) {
		players := m.Texts("player")
		if len(players) > 1 && !m.Has("each") {
			return nil, errors.New(`It is unclear whether the players share those cards. If every one of them gets that many, add "each".`)
		}
		return sentence.ForEach(players, func(player string) command { return build(player, named(m)) }), counted(m)
	}
}

func buildDissolve(m match) (command, error) {
	if !m.Has("deck") {
		return Dissolve{}, nil
	}
	return sentence.ForEach(m.Texts("deck"), func(deck string) command { return Dissolve{deck} }), nil
}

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
	cards, err := selection(m)
	if m.Has("decks") {
		return sentence.ForEach(m.Texts("decks"), func(deck string) command {
			return Move{cards, Place{Library: true}, Place{Deck: deck}}
		}), err
	}
	return Move{cards, place("from", "to"), place("to", "from")}, err
}

func buildBuy(m match) (command, error) {
	if m.Has("uncounted") {
		return nil, errors.New("Say how many boosters you buy.")
	}
	buy := Buy{Set: m.Text("set"), Count: m.IntOr("count", 1), Paying: m.Int("paying")}
	if m.Has("each") {
		buy.Paying *= buy.Count
	}
	return buy, nil
}

func buildDestroy(m match) (command, error) {
	cards, err := selection(m)
	if m.Has("card") {
		cards.Named = Named{m.Text("card"): m.Int("count")}
	}
	return Destroy{m.Text("player"), cards}, err
}

func buildSwap(m match) (command, error) {
	return Swap{m.Text("deck"), named(inner(m, "out")), named(inner(m, "in"))}, counted(inner(m, "out"), inner(m, "in"))
}

func buildOffer(m match) (command, error) {
	lot := func(slot string) Lot { return Lot{named(inner(m, slot)), inner(m, slot).Int("chips")} }
	offer := Offer{m.Text("player"), lot("give"), lot("get")}
	if len(offer.Give.Cards)+len(offer.Get.Cards) == 0 {
		return nil, game.ErrNotMeant // Genechips alone are the wider nomic's business
	}
	return offer, counted(inner(m, "give"), inner(m, "get"))
}

func buildAnswer(m match) (command, error) {
	trades := m.Each("trades")
	if trades == nil {
		trades = []match{m}
	}
	if lo.SomeBy(trades, func(t match) bool { return t.IntOr("number", 1) < 1 }) {
		return nil, errors.New("Trades are numbered from 1.")
	}
	return sentence.ForEach(trades, func(t match) command {
		return Answer{TradeStatus(m.Text("with")), t.Int("number"), m.Text("player")}
	}), nil
}

func buildLacking(m match) (command, error) {
	return Lacking{lo.Ternary(m.Text("player") == m.Me, "", m.Text("player")), m.Text("set")}, nil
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
