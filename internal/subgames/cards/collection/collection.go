// Package collection is the card game outside Battles (p69.1 to p69.7, C1 to
// C8): Card Players, their Libraries and decks, purchases and trades. All that
// it holds is public (C7).
package collection

import (
	"fmt"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// Name is this subgame's name, which Withdraw hooks get when a Card Player ceases.
const Name = "Card Players and decks"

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

func change(s *game.State, player game.PlayerID, edit func(*Collection)) {
	Collections.Change(s, int(player), edit)
}

// exchange takes some copies out of a player's Library, and puts others in.
func exchange(s *game.State, player game.PlayerID, out, in Pile) {
	change(s, player, func(c *Collection) { c.Library = c.Library.minus(out).plus(in) })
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
	return lo.Map(c.Decks, func(d Deck, _ int) string { return d.Name })
}

func (c Collection) deck(name string) (Deck, bool) {
	name = words.Fold(name)
	return lo.Find(c.Decks, func(d Deck) bool { return words.Fold(d.Name) == name })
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
		return Deck{}, game.Refuse("p69.4", "%s has no deck yet.", owner).
			Instead(Build{"Main"}.Sentence())
	case name != "":
		return Deck{}, game.Refuse("p69.4", "%s has no deck named %s. E has %s", owner, name, notice.Stop(notice.And(c.DeckNames())))
	case len(c.Decks) > 1:
		return Deck{}, game.Refuse("p69.4", "%s has several decks, so name one: %s", owner, notice.Stop(notice.Or(c.DeckNames())))
	}
	return c.Decks[0], nil
}

// inLibrary refuses unless the Library holds these copies.
func (c Collection) inLibrary(s *game.State, cards Pile) error {
	lacking := cards.minus(c.Library)
	if len(lacking) == 0 {
		return nil
	}
	refusal := game.Refuse("C6", "%s's Library holds %s", s.Name(c.Player), shortfall(s, c.Library, cards))
	if len(cards.minus(c.Owned())) == 0 {
		refusal.Reason += " E has more in eir decks, and may move them to eir Library first."
	}
	return refusal
}

// shortfall ends a sentence on what a pile holds of the cards that it is short of.
func shortfall(s *game.State, held, wanted Pile) string {
	var items []string
	for _, short := range wanted.minus(held).List(s) {
		if n := held[short.ID]; n > 0 {
			items = append(items, fmt.Sprintf("only %d %s (not %d)", n, short.Name, wanted[short.ID]))
		} else {
			items = append(items, "no "+short.Name)
		}
	}
	return notice.Stop(notice.And(items))
}
