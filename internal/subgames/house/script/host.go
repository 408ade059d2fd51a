package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"croupier/internal/subgames/house/sandbox"
)

// A function is one that a rule can call. A nil result is None.
type function func(r *run, c call) (starlark.Value, error)

// A call is one use of a function.
type call struct {
	thread *starlark.Thread
	name   string
	args   starlark.Tuple
	named  []starlark.Tuple
}

func (c call) unpack(pairs ...any) error {
	return starlark.UnpackArgs(c.name, c.args, c.named, pairs...)
}

// host is all that a rule can reach. Nothing in it shows a hand, a deck's order, an address or a key.
var host sandbox.Host

func init() {
	names := starlark.StringDict{}
	add := func(limit func(string, function) *starlark.Builtin, functions map[string]function) {
		for name, f := range functions {
			names[name] = limit(name, f)
		}
	}
	add(atTopLevel, map[string]function{
		"rule": declareRule, "action": declareAction, "question": declareAction, "on": declareReaction,
		"setting": declareSetting, "currency_setting": declareSetting, "currency": declareCurrency,
		"records": declareRecords, "player_records": declareRecords, "table": declareTable, "example": declareExample,
	})
	add(anywhere, map[string]function{"pot": makePot, "listed": listed, "plural": plural, "sum": sum})
	add(inPlay, map[string]function{
		"players": roster, "player_named": playerNamed, "balance": balance, "amount": amountOf,
		"cards": cardsOfSet, "collection": cardsOwned, "submitted": submitted,
		"now": now, "nweek": today, "nday": today, "hours": length, "ndays": length, "nweeks": length, "when": when,
		"refuse": refuse, "say": say, "suggest": suggest,
	})
	add(withEffect, map[string]function{
		"pay": pay, "give": giveOrTake, "take": giveOrTake, "fine": giveOrTake, "give_cards": giveCards,
		"tell": tell, "roll": roll, "pick": pick, "seal": seal, "reveal": reveal, "discard": discard,
		"after": after, "cancel": cancel,
	})
	host = sandbox.NewHost(names)
}

func anywhere(name string, f function) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		result, err := f(sandbox.Context[*run](thread), call{thread, name, args, named})
		if result == nil {
			result = starlark.None
		}
		return result, err
	})
}

func atTopLevel(name string, f function) *starlark.Builtin {
	return anywhere(name, func(r *run, c call) (starlark.Value, error) {
		if r.Act != nil {
			return nil, fmt.Errorf("%s() declares something, so it belongs at the top level, outside any def", name)
		}
		return f(r, c)
	})
}

func inPlay(name string, f function) *starlark.Builtin {
	return anywhere(name, func(r *run, c call) (starlark.Value, error) {
		if r.Act == nil {
			return nil, fmt.Errorf("%s() needs the game, so it belongs within a def, and not at the top level", name)
		}
		return f(r, c)
	})
}

func withEffect(name string, f function) *starlark.Builtin {
	return inPlay(name, func(r *run, c call) (starlark.Value, error) {
		if r.readOnly {
			return nil, fmt.Errorf("a table or a question changes nothing, so it cannot use %s()", name)
		}
		return f(r, c)
	})
}
