// Package catalogue is the cards and sets that the Dealer has enacted (p69.3,
// p69.6, C4), what their boosters hold, and the drafts that players have submitted.
// Who owns copies is package collection's.
package catalogue

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/words"
)

// A CardID stays with a card through amendments, a change of name included (C4).
type CardID int

// Matter returns the matter under which the card's history is kept.
func (id CardID) Matter() game.Matter { return game.Matter{Kind: "Card", Number: int(id)} }

// An Enacted is a card in the catalogue.
type Enacted struct {
	ID CardID `json:"id"`
	card.Card
	// Retired takes the card out of boosters. Its copies stay with their owners.
	Retired bool   `json:"retired,omitempty"`
	Folded  string `json:"folded"` // the Name as it is compared
	// Author is the player whose draft it was, if any.
	Author game.PlayerID `json:"author,omitempty"`
}

func (e Enacted) Key() int { return int(e.ID) }
func (Enacted) Live() bool { return true }

// Cards lists every card that was ever enacted.
const Cards game.Table[Enacted] = "cards"

// Card returns a card as it reads today.
func Card(s *game.State, id CardID) Enacted {
	enacted, _ := Cards.Get(s, int(id))
	return enacted
}

var (
	cardsByName = &game.Index[Enacted]{Table: Cards, Terms: func(e Enacted) []string { return []string{e.Folded} }}
	cardsBySet  = &game.Index[Enacted]{Table: Cards, Terms: func(e Enacted) []string { return []string{e.Set} }}
	setsByName  = &game.Index[Set]{Table: Sets, Terms: func(set Set) []string { return []string{words.Fold(set.Name)} }}

	cardNames = game.IndexNames(Cards, func(e Enacted) string { return e.Name })
	setNames  = game.IndexNames(Sets, func(set Set) string { return set.Name })
)

// CardNamed finds a card by name, in any letter case. It may be retired.
func CardNamed(s *game.State, name string) (Enacted, bool) {
	return cardsByName.First(s, words.Fold(name))
}

// RequireCard is CardNamed for a command, which is refused if there is no such card.
func RequireCard(s *game.State, name string) (Enacted, error) {
	enacted, found := CardNamed(s, name)
	if !found {
		return enacted, game.Refuse("M5", "No card is named %s.", name)
	}
	return enacted, nil
}

// A Set is a named group of cards, from which boosters are drawn. Its cards are
// those whose Set field is its Name.
type Set struct {
	ID      int    `json:"id"`
	Name    string `json:"name"`
	Retired bool   `json:"retired,omitempty"`
}

func (set Set) Key() int { return set.ID }
func (Set) Live() bool   { return true }

// Matter returns the matter under which the set's history is kept.
func (set Set) Matter() game.Matter { return game.Matter{Kind: "Set", Number: set.ID} }

// Sets lists every set that was ever enacted.
const Sets game.Table[Set] = "card_sets"

// SetNamed finds a set by name, in any letter case. It may be retired.
func SetNamed(s *game.State, name string) (Set, bool) { return setsByName.First(s, words.Fold(name)) }

// RequireSet is SetNamed for a command, which is refused if there is no such set.
func RequireSet(s *game.State, name string) (Set, error) {
	set, found := SetNamed(s, name)
	if !found {
		return set, game.Refuse("M5", "No set is named %s.", name)
	}
	return set, nil
}

// Cards returns the set's unretired cards, commonest first and then by name.
func (set Set) Cards(s *game.State) []Enacted {
	cards := slices.DeleteFunc(cardsBySet.Find(s, set.Name), func(e Enacted) bool { return e.Retired })
	slices.SortFunc(cards, func(a, b Enacted) int {
		return cmp.Or(a.Rarity-b.Rarity, strings.Compare(a.Folded, b.Folded))
	})
	return cards
}

// Shown returns the cards that a report lists, oldest first: all but the retired.
func Shown(s *game.State) []CardView {
	return lo.FilterMap(Cards.Live(s), func(e Enacted, _ int) (CardView, bool) { return e.View(s), !e.Retired })
}
