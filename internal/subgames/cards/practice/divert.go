package practice

import (
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
)

// divert replaces the Battle orders and questions of a mail that are meant for a
// practice. One that numbers a Battle or names its players never is.
func divert(a *game.Act, commands []game.Command) {
	var assumed, decided bool
	for i, command := range commands {
		which, own := counterpart(command)
		if own == nil || !isUnsaid(which) && !namesPractice(which) {
			continue
		}
		if !decided {
			assumed, decided = isAboutPractice(a, commands), true
		}
		if !assumed && !namesPractice(which) {
			continue
		}
		if order, isOrder := own.(Order); isOrder {
			if order.Number = latest(a.State, a.Sender).Number; a.Cue.Matter.Kind == matterKind {
				order.Number = a.Cue.Matter.Number
			}
			own = order
		}
		commands[i] = own
	}
}

// counterpart returns how a command points at a Battle, and what it would be in a practice, or nil.
func counterpart(command game.Command) (battle.Which, game.Command) {
	switch c := command.(type) {
	case battle.Order:
		return c.Which, Order{Order: c.Order, Meant: c.Meant, IfNeeded: c.IfNeeded}
	case battle.ShowHand:
		return c.Which, Show{}
	case battle.ShowBoard:
		return c.Which, Show{}
	case battle.ShowLog:
		return c.Which, Show{}
	case battle.ShowDiscards:
		return c.Which, ShowDiscards{c.Owner}
	case interface{ Pointed() battle.Which }:
		if command.Terms().Forum == game.Order {
			return c.Pointed(), unwanted{command.Sentence()}
		}
	}
	return battle.Which{}, nil
}

// An unwanted order is one that only a real Battle takes, such as a standing order.
// It is refused, or it would act in a Battle for which it was not meant.
type unwanted struct{ sentence string }

func (c unwanted) Sentence() string { return c.sentence }
func (unwanted) Terms() game.Terms  { return Order{}.Terms() }

func (unwanted) Perform(*game.Act) error {
	return game.Refuse("B18", "A practice takes no standing orders, as the bot answers at once. For a real Battle, give its number.")
}

func isUnsaid(w battle.Which) bool { return w.Number == 0 && len(w.Players) == 0 }

// namesPractice reports whether a sentence said "the practice Battle", which reads as the Battle with the bot.
func namesPractice(w battle.Which) bool { return w.Number == 0 && slices.Contains(w.Players, botName) }

// isAboutPractice reports whether a mail's orders that name no Battle are for a practice.
func isAboutPractice(a *game.Act, commands []game.Command) bool {
	if a.Cue != (game.Cue{}) {
		return a.Cue.Matter.Kind == matterKind
	}
	if slices.ContainsFunc(commands, func(c game.Command) bool { return speaksOfPractice(a.State, c) }) {
		return true
	}
	_, practising := running(a.State, a.Sender)
	return practising && a.Private && !battle.IsPlaying(a.State, a.Sender)
}

func speaksOfPractice(s *game.State, command game.Command) bool {
	switch c := command.(type) {
	case Start:
		return true
	case battle.Order:
		_, namesake := s.PlayerNamed(botName)
		atBot := func(target string) bool { return target == botName || strings.HasPrefix(target, botName+"'s ") }
		return namesPractice(c.Which) || !namesake && slices.ContainsFunc(c.Targets, atBot)
	}
	return false
}
