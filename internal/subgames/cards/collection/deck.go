package collection

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/effect"
)

// A Deck is a named pile that its owner may take into a Battle.
type Deck struct {
	Name  string `json:"name"`
	Cards Pile   `json:"cards"`
}

// Check refuses a deck that breaks today's limits, as one may after an amendment.
func (d Deck) Check(s *game.State) error {
	if reasons := d.faults(s, nil); reasons != "" {
		return game.Refuse("p69.4", "No Battle can use the deck %s while it has %s. Move cards to or from it first.", d.Name, reasons)
	}
	return nil
}

// checkAgainst refuses the deck if it is further outside a limit than its old
// cards were. So a deck that an amendment has spoilt can be mended in steps.
func (d Deck) checkAgainst(s *game.State, old Pile) error {
	if reasons := d.faults(s, old); reasons != "" {
		return game.Refuse("p69.4", "The deck %s would break the limits, with %s.", d.Name, reasons)
	}
	return nil
}

func (d Deck) faults(s *game.State, old Pile) string {
	before := lo.SliceToMap(breaches(s, old), func(b breach) (string, int) { return b.limit, b.by })
	var reasons []string
	for _, b := range breaches(s, d.Cards) {
		if b.by > before[b.limit] {
			reasons = append(reasons, b.reason)
		}
	}
	return notice.And(reasons)
}

// A breach is how far a deck is outside one limit.
type breach struct {
	limit  string
	by     int
	reason string
}

func breaches(s *game.State, cards Pile) []breach {
	if len(cards) == 0 {
		return nil
	}
	var found []breach
	var programs []effect.Program
	for _, copies := range cards.List(s) {
		program := copies.Program()
		programs = append(programs, program)
		if most := copyLimit(s, program); copies.Count > most {
			found = append(found, breach{"copies of " + copies.Name, copies.Count - most,
				fmt.Sprintf("%d %s (at most %d allowed)", copies.Count, copies.Name, most)})
		}
	}
	size := cards.Size()
	if most := sizeLimit(s, programs); size > most {
		found = append(found, breach{"maximum", size - most, fmt.Sprintf("%s (at most %d allowed)", notice.Count(size, "card"), most)})
	}
	if fewest := effect.InDeck(effect.DeckMinimum, s.Number(DeckMinimum), programs...); size < fewest {
		found = append(found, breach{"minimum", fewest - size, fmt.Sprintf("%s (at least %d needed)", notice.Count(size, "card"), fewest)})
	}
	return found
}

func copyLimit(s *game.State, program effect.Program) int {
	return effect.InDeck(effect.Copies, s.Number(DeckCopies), program)
}

// sizeLimit lets cards override the law (B9), but not the setting's own bound.
func sizeLimit(s *game.State, programs []effect.Program) int {
	return min(effect.InDeck(effect.DeckMaximum, s.Number(DeckMaximum), programs...), DeckMaximum.Max)
}

// filled returns the deck with all that the limits allow from a supply (C6),
// rarest first if there is not room for everything.
func (d Deck) filled(s *game.State, supply Pile) Deck {
	programs := lo.Map(d.Cards.List(s), func(c Copies, _ int) effect.Program { return c.Program() })
	offered := supply.List(s)
	slices.SortStableFunc(offered, func(a, b Copies) int { return b.Rarity - a.Rarity })
	cards, size := d.Cards.plus(nil), d.Cards.Size()
	for i := 0; i < len(offered); i++ {
		next, with := &offered[i], programs
		if next.Count == 0 {
			continue
		}
		program := next.Program()
		if cards[next.ID] == 0 {
			with = append(with, program)
		}
		if n := min(next.Count, copyLimit(s, program)-cards[next.ID], sizeLimit(s, with)-size); n > 0 {
			if sizeLimit(s, with) > sizeLimit(s, programs) {
				i = -1 // this card makes room for those that were passed over
			}
			cards[next.ID], next.Count, size, programs = cards[next.ID]+n, next.Count-n, size+n, with
		}
	}
	return Deck{d.Name, cards}
}

// DeckChanged gives a deck new contents, and makes up the difference from and to
// the Library. It creates a deck that is new, and dissolves one that is left empty.
type DeckChanged struct {
	Player game.PlayerID `json:"player"`
	Deck   Deck          `json:"deck"`
}

func (DeckChanged) Kind() string { return "deck.changed" }

func (e DeckChanged) Apply(s *game.State) {
	change(s, e.Player, func(c *Collection) {
		i := slices.Index(c.DeckNames(), e.Deck.Name)
		if i < 0 {
			i, c.Decks = len(c.Decks), append(c.Decks, Deck{})
		}
		c.Library = c.Library.plus(c.Decks[i].Cards).minus(e.Deck.Cards)
		if c.Decks[i] = e.Deck; len(e.Deck.Cards) == 0 {
			c.Decks = slices.Delete(c.Decks, i, i+1)
		}
	})
}

func (e DeckChanged) Tell(s *game.State) game.Story {
	outcome := "was dissolved"
	if size := e.Deck.Cards.Size(); size > 0 {
		outcome = "came to hold " + notice.Count(size, "card")
	}
	return story("p69.4", e.Player.Matter())("%s's deck %s %s", s.Name(e.Player), e.Deck.Name, outcome)
}

// DeckRenamed gives a deck a new name.
type DeckRenamed struct {
	Player game.PlayerID `json:"player"`
	From   string        `json:"from"`
	To     string        `json:"to"`
}

func (DeckRenamed) Kind() string { return "deck.renamed" }

func (e DeckRenamed) Apply(s *game.State) {
	change(s, e.Player, func(c *Collection) {
		if i := slices.Index(c.DeckNames(), e.From); i >= 0 {
			c.Decks[i].Name = e.To
		}
	})
}

func (e DeckRenamed) Tell(s *game.State) game.Story {
	return story("p69.4", e.Player.Matter())("%s's deck %s was renamed %s", s.Name(e.Player), e.From, e.To)
}
