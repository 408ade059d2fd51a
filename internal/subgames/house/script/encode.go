package script

import (
	"encoding/json"
	"fmt"

	"go.starlark.net/starlark"

	"croupier/internal/game"
	"croupier/internal/subgames/house/sandbox"
)

// A record is stored as JSON. What JSON lacks is an object with one field: {"player": 3},
// {"pot": "Raffle"}, {"tuple": [...]} or, with keys and values in turn, {"dict": [...]}.

func encode(value starlark.Value) (json.RawMessage, error) {
	if _, err := sandbox.Weigh(value); err != nil {
		return nil, err
	}
	tree, err := toJSON(value)
	if err != nil {
		return nil, err
	}
	return json.Marshal(tree)
}

func toJSON(value starlark.Value) (any, error) {
	var items starlark.Tuple
	switch v := value.(type) {
	case starlark.NoneType:
		return nil, nil
	case starlark.Bool, starlark.String:
		return v, nil
	case starlark.Int:
		return json.Number(v.String()), nil
	case player:
		return map[string]any{"player": v.id}, nil
	case pot:
		return map[string]any{"pot": string(v)}, nil
	case *starlark.Dict:
		for key, held := range v.Entries() {
			items = append(items, key, held)
		}
	case *starlark.List:
		for item := range v.Elements() {
			items = append(items, item)
		}
	case starlark.Tuple:
		items = v
	default:
		return nil, fmt.Errorf("a %s cannot be kept; keep numbers, strings, players, pots, lists and dicts", value.Type())
	}
	trees := make([]any, len(items))
	for i, item := range items {
		var err error
		if trees[i], err = toJSON(item); err != nil {
			return nil, err
		}
	}
	if value.Type() == "list" {
		return trees, nil
	}
	return map[string]any{value.Type(): trees}, nil
}

func (r *run) decode(stored json.RawMessage) (starlark.Value, error) {
	var tree any
	if err := json.Unmarshal(stored, &tree); err != nil {
		return nil, err
	}
	return r.fromJSON(tree), nil
}

func (r *run) fromJSON(tree any) starlark.Value {
	switch t := tree.(type) {
	case bool:
		return starlark.Bool(t)
	case string:
		return starlark.String(t)
	case float64: // exact, as no number is beyond sandbox.MostNumber
		return starlark.MakeInt64(int64(t))
	case []any:
		return starlark.NewList(r.itemsOf(t))
	case map[string]any:
		if id, isPlayer := t["player"].(float64); isPlayer {
			return r.player(game.PlayerID(id))
		} else if name, isPot := t["pot"].(string); isPot {
			return pot(name)
		} else if items, isTuple := t["tuple"].([]any); isTuple {
			return r.itemsOf(items)
		}
		pairs, _ := t["dict"].([]any)
		dict, items := new(starlark.Dict), r.itemsOf(pairs)
		for i := 1; i < len(items); i += 2 {
			_ = dict.SetKey(items[i-1], items[i]) // it was a key when it was stored
		}
		return dict
	}
	return starlark.None
}

func (r *run) itemsOf(trees []any) starlark.Tuple {
	items := make(starlark.Tuple, len(trees))
	for i, tree := range trees {
		items[i] = r.fromJSON(tree)
	}
	return items
}
