package collection

import (
	"cmp"
	"slices"
	"strings"

	"croupier/internal/rules/cards/card"
	"croupier/internal/rules/game"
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
}

func (e Enacted) Key() int { return int(e.ID) }
func (Enacted) Live() bool { return true }

// Catalogue lists every card that was ever enacted.
const Catalogue game.Table[Enacted] = "cards"

// Card returns a card as it reads today.
func Card(s *game.State, id CardID) Enacted {
	enacted, _ := Catalogue.Get(s, int(id))
	return enacted
}

// CardNamed finds a card by name, in any letter case. It may be retired.
func CardNamed(s *game.State, name string) (Enacted, bool) {
	name = game.Fold(name)
	return find(Catalogue.Live(s), func(e Enacted) bool { return e.Folded == name })
}

func mustCard(s *game.State, name string) (Enacted, error) {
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
func SetNamed(s *game.State, name string) (Set, bool) {
	name = game.Fold(name)
	return find(Sets.Live(s), func(set Set) bool { return game.Fold(set.Name) == name })
}

func mustSet(s *game.State, name string) (Set, error) {
	set, found := SetNamed(s, name)
	if !found {
		return set, game.Refuse("M5", "No set is named %s.", name)
	}
	return set, nil
}

// Cards returns the set's unretired cards, commonest first and then by name.
func (set Set) Cards(s *game.State) []Enacted {
	var cards []Enacted
	for _, enacted := range Catalogue.Live(s) {
		if enacted.Set == set.Name && !enacted.Retired {
			cards = append(cards, enacted)
		}
	}
	slices.SortFunc(cards, func(a, b Enacted) int {
		return cmp.Or(a.Rarity-b.Rarity, strings.Compare(a.Folded, b.Folded))
	})
	return cards
}

func find[T any](items []T, matches func(T) bool) (T, bool) {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i], true
	}
	var none T
	return none, false
}
