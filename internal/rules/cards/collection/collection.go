// Package collection is the card game outside Battles (p69.1 to p69.7, C1 to
// C8): the Dealer's catalogue of cards and sets, Card Players, their Libraries
// and decks, boosters and trades. All that it holds is public (C7).
package collection

import (
	"croupier/internal/notice"
	"croupier/internal/rules/game"
)

// Name is this subgame's name, which Withdraw hooks get when a Card Player ceases.
const Name = "cards"

// A Collection is all the cards of one player. Each copy is in one deck or in
// the Library (C6).
type Collection struct {
	Player     game.PlayerID `json:"player"`
	CardPlayer bool          `json:"card_player"`
	Ceased     *game.Time    `json:"ceased,omitempty"` // when e last ceased to be one
	Library    Pile          `json:"library,omitempty"`
	Decks      []Deck        `json:"decks,omitempty"` // oldest first
}

func (c Collection) Key() int   { return int(c.Player) }
func (c Collection) Live() bool { return c.CardPlayer }

// Collections lists what players own. The live ones are the Card Players'.
const Collections game.Table[Collection] = "collections"

// Of returns a player's collection, which is empty unless e is a Card Player.
func Of(s *game.State, player game.PlayerID) Collection {
	c, _ := Collections.Get(s, int(player))
	c.Player = player
	return c
}

// MayPlay refuses anyone who is not a Card Player, and so the Dealer. The
// reason names em, so it suits an opponent too.
func MayPlay(s *game.State, player game.PlayerID) error {
	switch {
	case Of(s, player).CardPlayer:
		return nil
	case s.Player(player).Holds(game.Dealer):
		return game.Refuse("C3", "%s is the Dealer, who may not join, buy, own, trade or battle.", s.Name(player))
	}
	return game.Refuse("p69.2", "%s is not a Card Player. To become one, e must first post", s.Name(player)).
		Instead("I become a Card Player.")
}

// Owned returns every copy in the collection, wherever it is.
func (c Collection) Owned() Pile {
	owned := c.Library
	for _, deck := range c.Decks {
		owned = owned.plus(deck.Cards)
	}
	return owned
}

// DeckNames returns the names of the decks, oldest first.
func (c Collection) DeckNames() []string {
	names := make([]string, len(c.Decks))
	for i, deck := range c.Decks {
		names[i] = deck.Name
	}
	return names
}

func (c Collection) deck(name string) (Deck, bool) {
	name = game.Fold(name)
	return find(c.Decks, func(d Deck) bool { return game.Fold(d.Name) == name })
}

// Deck finds a deck by name, in any letter case, or refuses. With no name, it
// finds the only deck.
func (c Collection) Deck(s *game.State, name string) (Deck, error) {
	if deck, found := c.deck(name); found {
		return deck, nil
	}
	owner := s.Name(c.Player)
	switch {
	case len(c.Decks) == 0:
		return Deck{}, game.Refuse("p69.4", "%s has no deck. To make one, e may post", owner).
			Instead("I build a deck named Main from my library.")
	case name != "":
		return Deck{}, game.Refuse("p69.4", "%s has no deck named %s. E has %s", owner, name, notice.Stop(notice.And(c.DeckNames())))
	case len(c.Decks) > 1:
		return Deck{}, game.Refuse("p69.4", "%s has several decks, so name one: %s", owner, notice.Stop(notice.Or(c.DeckNames())))
	}
	return c.Decks[0], nil
}
