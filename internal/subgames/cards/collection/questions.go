package collection

import (
	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// A Part is how much of a collection a question is about.
type Part string

// The parts.
const (
	Whole     Part = "collection"
	InLibrary Part = "library"
	InDecks   Part = "decks"
	InDeck    Part = "deck"
	InTrade   Part = "trades"
)

// Ask asks about a player's cards, which are public (C7).
type Ask struct {
	Owner string // empty for the actor
	Part  Part
	Deck  string // for InDeck
}

func (Ask) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (q Ask) Sentence() string {
	whose := "my"
	if q.Owner != "" {
		whose = q.Owner + "'s"
	}
	return notice.Sentence("I request %s %s%s", whose, q.Part, spaced(q.Deck))
}

func (q Ask) owner(a *game.Act) (game.Player, error) {
	if q.Owner != "" {
		return a.RequirePlayer(q.Owner)
	}
	if a.Actor == 0 {
		return game.Player{}, game.Refuse("C7", `The admin owns no cards. Name a player in place of "my".`)
	}
	return a.Me(), nil
}

func (q Ask) Perform(a *game.Act) error {
	owner, err := q.owner(a)
	if err != nil {
		return err
	}
	c, b := Of(a.State, owner.ID), a.Answer(owner.Name+"'s "+string(q.Part)+spaced(q.Deck))
	if !c.CardPlayer {
		b.Say("%s is not a Card Player, and so owns no cards.", owner.Name)
		return nil
	}
	if q.Part == InDeck {
		deck, err := c.Deck(a.State, q.Deck)
		if err != nil {
			return err
		}
		c.Decks = []Deck{deck}
	}
	if q.Part == InTrade {
		if showTrades(a.State, owner.ID, b); b.Empty() {
			b.Say("%s has no trade open.", owner.Name)
		}
		return nil
	}
	if q.Part == Whole || q.Part == InLibrary {
		tabulate(a.State, owner.Name+"'s Library", c.Library, b)
	}
	if q.Part != InLibrary {
		c.showDecks(a.State, b)
	}
	return nil
}

func (c Collection) showDecks(s *game.State, b *notice.Body) {
	if len(c.Decks) == 0 {
		b.Say("%s has no deck.", s.Name(c.Player))
	}
	for _, deck := range c.Decks {
		tabulate(s, s.Name(c.Player)+"'s deck "+deck.Name, deck.Cards, b)
		showFault(s, deck, b)
	}
}

func showTrades(s *game.State, player game.PlayerID, b *notice.Body) {
	for _, t := range tradesOf(s, player) {
		t.show(s, b)
	}
}

func status(s *game.State, player game.PlayerID, b *notice.Body) {
	c := Of(s, player)
	if !c.CardPlayer {
		showJoining(s, player, b)
		return
	}
	b.Say("You are a Card Player, with %s in your Library.", notice.Count(c.Library.Size(), "card"))
	for _, deck := range c.Decks {
		b.Line("Your deck %s holds %s.", deck.Name, notice.Count(deck.Cards.Size(), "card"))
		showFault(s, deck, b)
	}
	showTrades(s, player, b)
}

func showJoining(s *game.State, player game.PlayerID, b *notice.Body) {
	switch from := MayJoinFrom(s, player); {
	case player == 0 || !s.IsOn(Switch):
	case checkNotDealer(s, player) != nil:
		b.Say("You deal the cards, and so cannot be a Card Player.")
	case from > s.Now():
		b.Say("You are not a Card Player. From %s, you may post", s.When(from))
		b.Send(Join{}.Sentence())
	default:
		b.Say("You are not a Card Player. To buy cards and battle, first post")
		b.Send(Join{}.Sentence())
	}
}

func help(s *game.State, player game.PlayerID, b *notice.Body) {
	c := Of(s, player)
	if !c.CardPlayer {
		showJoining(s, player, b)
		helpDealer(s, player, b)
		return
	}
	if ways := waysToBuy(s, 1); len(ways) > 0 && s.IsOn(Switch) {
		b.Say("To get cards:")
		b.Send(ways...)
	}
	if len(c.Library) > 0 {
		first, name := Named{c.Library.List(s)[0].Name: 1}, c.freeDeckName()
		b.Say("To make a deck:")
		b.Send(Build{name}.Sentence(), Create{name, first}.Sentence())
		if other, found := otherCardPlayer(s, player); found && s.IsOn(Switch) && s.IsOn(Trading) {
			b.Say("To trade cards of your Library, for cards or Genechips:")
			b.Send(Offer{other, Lot{Cards: first}, Lot{Genechips: 1}}.Sentence(), Offer{"", Lot{Cards: first}, Lot{Genechips: 1}}.Sentence())
		}
	}
	helpOpenOffers(s, player, b)
	if len(c.Decks) > 0 {
		deck := c.Decks[0]
		first := Selection{Named: Named{deck.Cards.List(s)[0].Name: 1}}
		b.Say("To change a deck:")
		b.Send(Move{first, Place{Deck: deck.Name}, library}.Sentence(), Dissolve{deck.Name}.Sentence())
	}
	b.Say("To see your cards, or with another name anyone's:")
	b.Send(Ask{Part: Whole}.Sentence())
	b.Say("To find cards to trade for:")
	b.Send(Lacking{}.Sentence(), WhoHas{"CARD"}.Sentence())
	b.Say("To leave the card game, which destroys your cards:")
	b.Send(Cease{}.Sentence())
}

func helpDealer(s *game.State, player game.PlayerID, b *notice.Body) {
	c, found := lo.Find(Collections.Live(s), func(c Collection) bool { return len(c.Library) > 0 })
	if deals := player == 0 || s.Player(player).MayActAs(game.Dealer); !found || !deals {
		return
	}
	owner, first := s.Name(c.Player), Named{c.Library.List(s)[0].Name: 1}
	b.Say("To put a collection right:")
	b.Send(Grant{owner, first}.Sentence(), Destroy{owner, Selection{Named: first}}.Sentence(),
		ReversePurchase{Buyer: owner}.Sentence(), ReverseTrade{1}.Sentence())
}
