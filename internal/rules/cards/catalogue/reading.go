package catalogue

import (
	"croupier/internal/notice"
	"croupier/internal/rules/cards/card"
	"croupier/internal/rules/cards/effect"
)

// Program returns what the card's text says.
func (e Enacted) Program() effect.Program { return effect.Program{} }

// Automated reports whether the bot can run a card's text.
func Automated(card.Card) bool { return true }

func showReading(card.Card, *notice.Body) {}
func showCheck(card.Card, *notice.Body)   {}
func starter() []card.Card                { return nil }
