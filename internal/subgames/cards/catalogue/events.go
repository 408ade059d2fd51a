package catalogue

import (
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
)

// StarterEnacted fills a new game's catalogue, in one line of its history.
type StarterEnacted struct {
	Set   Set       `json:"set"`
	Cards []Enacted `json:"cards"`
}

func (StarterEnacted) Kind() string { return "starter.enacted" }

func (e StarterEnacted) Apply(s *game.State) {
	Sets.Put(s, e.Set)
	for _, enacted := range e.Cards {
		Cards.Put(s, enacted)
	}
}

func (e StarterEnacted) Tell(*game.State) game.Story {
	return story(e.Set.Matter(), "The set", e.Set.Name, "was enacted, with", notice.Count(len(e.Cards), "card"))
}

// CardEnacted adds a card to the catalogue, or gives one new properties.
type CardEnacted struct {
	Card Enacted `json:"card"`
	// Amended lists the fields that changed, unless the card is new.
	Amended []card.Field `json:"amended,omitempty"`
}

func (CardEnacted) Kind() string          { return "card.enacted" }
func (e CardEnacted) Apply(s *game.State) { Cards.Put(s, e.Card) }

func (e CardEnacted) Tell(*game.State) game.Story {
	if len(e.Amended) == 0 {
		return story(e.Card.ID.Matter(), "The card", e.Card.Name, "was enacted")
	}
	fields := lo.Map(e.Amended, func(field card.Field, _ int) string { return string(field) })
	return story(e.Card.ID.Matter(), "The card", e.Card.Name, "was amended in its", notice.And(fields))
}

// CardRetired takes a card out of boosters, or puts it back.
type CardRetired struct {
	ID      CardID `json:"id"`
	Retired bool   `json:"retired"`
}

func (CardRetired) Kind() string { return "card.retired" }

func (e CardRetired) Apply(s *game.State) {
	Cards.Change(s, int(e.ID), func(c *Enacted) { c.Retired = e.Retired })
}

func (e CardRetired) Tell(s *game.State) game.Story {
	return story(e.ID.Matter(), "The card", Card(s, e.ID).Name, "was", retireWords[!e.Retired].done)
}

// SetEnacted adds a set, or renames, retires or reinstates one.
type SetEnacted struct {
	Set Set `json:"set"`
	Was Set `json:"was,omitzero"`
}

func (SetEnacted) Kind() string { return "set.enacted" }

func (e SetEnacted) Apply(s *game.State) {
	Sets.Put(s, e.Set)
	if e.Was.ID == 0 || e.Was.Name == e.Set.Name {
		return
	}
	for _, enacted := range cardsBySet.Find(s, e.Was.Name) {
		Cards.Change(s, int(enacted.ID), func(c *Enacted) { c.Set = e.Set.Name })
	}
	for _, d := range Drafts.Live(s) {
		if d.Set == e.Was.Name {
			Drafts.Change(s, d.ID, func(d *Draft) { d.Set = e.Set.Name })
		}
	}
}

func (e SetEnacted) Tell(*game.State) game.Story {
	switch {
	case e.Was.ID == 0:
		return story(e.Set.Matter(), "The set", e.Set.Name, "was enacted")
	case e.Was.Name != e.Set.Name:
		return story(e.Set.Matter(), "The set", e.Was.Name, "was renamed", e.Set.Name)
	}
	return story(e.Set.Matter(), "The set", e.Set.Name, "was", retireWords[!e.Set.Retired].done)
}

func story(about game.Matter, parts ...string) game.Story {
	return game.Story{Line: notice.Stop(strings.Join(parts, " ")), Rule: "C4", About: []game.Matter{about}}
}
