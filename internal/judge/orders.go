package judge

import (
	"errors"
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

func isOrder(action sentence.Action) bool { return action.Command.Terms().Forum == game.Order }

// checkOrders stops all orders if one has an unknown name, and has that one refused.
func (j *judging) checkOrders(actions []sentence.Action) []sentence.Action {
	actions = slices.Clone(actions)
	for i, action := range actions {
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
