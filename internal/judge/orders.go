package judge

import (
	"errors"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

func isOrder(action sentence.Action) bool { return action.Command.Terms().Forum == game.Order }

// divert gives each subgame the commands that are meant for it, in another's words.
func (j *judging) divert(actions []sentence.Action) []sentence.Action {
	commands := lo.Map(actions, func(action sentence.Action, _ int) game.Command { return action.Command })
	for _, subgame := range j.Subgames {
		if subgame.Divert != nil {
			subgame.Divert(j.Act, commands)
		}
	}
	actions = slices.Clone(actions)
	for i := range actions {
		actions[i].Command = commands[i]
		if tentative, ok := commands[i].(game.Tentative); ok && actions[i].Otherwise != nil {
			if _, err := tentative.Resolve(j.Act); errors.Is(err, game.ErrNotMeant) {
				actions[i] = *actions[i].Otherwise
			}
		}
	}
	return actions
}

// checkOrders stops all orders if one has an unknown name, and has that one refused.
func (j *judging) checkOrders(actions []sentence.Action) []sentence.Action {
	actions = slices.Clone(actions)
	for i, action := range actions {
		if action.Guard != nil && isOrder(action) {
			actions[i].Guard = j.blindWithoutProof(action)
		}
		order, ok := action.Command.(game.OrderChecker)
		if !ok || action.For != "" {
			continue
		}
		if refusal, refused := errors.AsType[*game.Refusal](order.Check(j.Act)); refused {
			j.stopped = true
			actions[i].Guard = func(*game.Act, game.Command) (bool, error) { return false, refusal }
		}
	}
	return actions
}

// blindWithoutProof has the condition of an order that lacks proof use only public
// facts, or a forger could learn the hand from whether a deadline is held.
func (j *judging) blindWithoutProof(order sentence.Action) func(*game.Act, game.Command) (bool, error) {
	return func(a *game.Act, command game.Command) (bool, error) {
		if a.Mode == game.Real && j.lacksProof(order) {
			a.Mode = game.Rehearsal
			defer func() { a.Mode = game.Real }()
		}
		return order.Guard(a, command)
	}
}
