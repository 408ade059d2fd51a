package catalogue

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/core"
	"croupier/internal/words"
)

// Subgame is the catalogue, as the judge sees it.
var Subgame = game.Subgame{
	Name:     "Sets and boosters",
	Tables:   []string{string(Cards), string(Sets), string(Drafts)},
	Events:   []game.Event{StarterEnacted{}, CardEnacted{}, CardRetired{}, SetEnacted{}, DraftSubmitted{}, DraftClosed{}},
	Settings: append([]*game.Setting{SetMinimum, BoosterPrice}, BoosterMix[:]...),
	Open:     func(a *game.Act) error { return OpenWith(a, core.Cards()) },
	Names:    names,
	Status:   draftStatus,
	Help:     help,
}

// OpenWith enacts a starter set. The opening notice gives its list, but not its texts.
func OpenWith(a *game.Act, cards []card.Card) error {
	return postingLists(a, func() error {
		starter := StarterEnacted{Set: Set{ID: 1, Name: cards[0].Set}}
		for i, c := range cards {
			starter.Cards = append(starter.Cards, Enacted{ID: CardID(i + 1), Card: c, Folded: words.Fold(c.Name)})
		}
		a.Record(starter)
		b := a.Post()
		b.Say("The card game begins with the set below. For its texts and odds, write")
		b.Send(AskSet{starter.Set.Name}.Sentence())
		return nil
	})
}

func names(s *game.State, _ game.PlayerID) []game.Name {
	cards, sets := Cards.Live(s), Sets.Live(s)
	names := make([]game.Name, 0, len(cards)+len(sets))
	for _, enacted := range cards {
		names = append(names, game.Name{Kind: game.CardName, Text: enacted.Name})
	}
	for _, set := range sets {
		names = append(names, game.Name{Kind: game.SetName, Text: set.Name})
	}
	return names
}

func help(s *game.State, player game.PlayerID, b *notice.Body) {
	cards := Cards.Live(s)
	if len(cards) == 0 {
		return
	}
	example := cards[0].Name
	b.Say("To learn about the cards:")
	b.Send(AskCards{[]string{example}}.Sentence(), AskSet{}.Sentence())
	b.Line(`To see how the bot would read a card of your own, write "Please check this card:" and then its ` +
		`Name, Rarity, Type, AP and Text, each on a line such as "AP: 3".`)
	draftHelp(s, player, b)
	if player == 0 || s.Player(player).MayActAs(game.Dealer) {
		b.Say(`With the Dealer's powers, you may write "I enact these cards:" or "I amend these cards:" before such blocks of fields, and`)
		b.Send(Retire{Names: []string{example}}.Sentence(), EnactSet{"Reforms"}.Sentence())
	}
}
