package collection

import (
	"fmt"
	"strings"

	"croupier/internal/notice"
	"croupier/internal/rules/cards/effect"
	"croupier/internal/rules/game"
)

// A Deck is a named pile that its owner may take into a Battle.
type Deck struct {
	Name  string `json:"name"`
	Cards Pile   `json:"cards"`
}

// Check refuses a deck that breaks today's limits, as one may after an amendment.
func (d Deck) Check(s *game.State) error { return d.checkAgainst(s, nil) }

// checkAgainst refuses the deck if it is further outside a limit than its old
// cards were. So a deck that an amendment has spoilt can be mended in steps.
func (d Deck) checkAgainst(s *game.State, old Pile) error {
	before := map[string]int{}
	for _, b := range breaches(s, old) {
		before[b.limit] = b.by
	}
	var reasons []string
	for _, b := range breaches(s, d.Cards) {
		if b.by > before[b.limit] {
			reasons = append(reasons, b.reason)
		}
	}
	if len(reasons) == 0 {
		return nil
	}
	return game.Refuse("p69.4", "The deck %s is not legal with %s.", d.Name, strings.Join(reasons, ", nor with "))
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
		program := copies.program()
		programs = append(programs, program)
		if most := copyLimit(s, program); copies.Count > most {
			found = append(found, breach{"copies of " + copies.Name, copies.Count - most,
				fmt.Sprintf("%d %s (the most is %d)", copies.Count, copies.Name, most)})
		}
	}
	size := cards.Size()
	if most := sizeLimit(s, programs); size > most {
		found = append(found, breach{"maximum", size - most, fmt.Sprintf("%s (the most is %d)", notice.Count(size, "card"), most)})
	}
	if fewest := effect.InDeck(effect.DeckMinimum, s.Number(DeckMinimum), programs...); size < fewest {
		found = append(found, breach{"minimum", fewest - size, fmt.Sprintf("%s (the fewest is %d)", notice.Count(size, "card"), fewest)})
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

// program returns what the card's text says. Text that the bot cannot read changes no limit.
func (e Enacted) program() effect.Program {
	return effect.Program{}
}
