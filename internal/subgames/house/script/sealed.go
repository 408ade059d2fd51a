package script

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// A box holds a value from each of some players. Not even the rule can read one, except
// by revealing them all on the list.

var emptyBox = json.RawMessage(`{"dict":[]}`)

func (r *run) box(name starlark.Value) (*starlark.Dict, error) {
	box, err := r.read("sealed/"+text(name), emptyBox)
	if err != nil {
		return nil, err
	}
	return box.(*starlark.Dict), nil
}

func (r *run) namedBox(c call) (*starlark.Dict, error) {
	var name starlark.Value
	if err := c.unpack("box", &name); err != nil {
		return nil, err
	}
	return r.box(name)
}

func seal(r *run, c call) (starlark.Value, error) {
	var name, value starlark.Value
	var who player
	if err := c.unpack("box", &name, "player", &who, "value", &value); err != nil {
		return nil, err
	}
	box, err := r.box(name)
	if err != nil {
		return nil, err
	}
	// A copy, so that the rule keeps no way into the box. A new value goes last.
	stored, err := encode(value)
	if err == nil {
		value, err = r.decode(stored)
	}
	if err == nil {
		_, _, err = box.Delete(who)
	}
	if err != nil {
		return nil, err
	}
	return nil, box.SetKey(who, value)
}

func submitted(r *run, c call) (starlark.Value, error) {
	box, err := r.namedBox(c)
	if err != nil {
		return nil, err
	}
	return starlark.NewList(box.Keys()), nil
}

func discard(r *run, c call) (starlark.Value, error) {
	box, err := r.namedBox(c)
	if err != nil {
		return nil, err
	}
	return nil, box.Clear()
}

func reveal(r *run, c call) (starlark.Value, error) {
	var name starlark.Value
	var anonymous bool
	if err := c.unpack("box", &name, "anonymous?", &anonymous); err != nil {
		return nil, err
	}
	box, err := r.box(name)
	if err != nil {
		return nil, err
	}
	if r.Mode != game.Real { // a rehearsal may be a forger's
		return nil, r.stop(game.ErrPreviewEnds)
	}
	r.drew, r.revealed = true, true
	if anonymous {
		return r.revealUnsigned(box)
	}
	opened := new(starlark.Dict)
	if box.Len() > 0 {
		r.output.post.Say("The sealed submissions were:")
	}
	for who, value := range box.Entries() {
		line := fmt.Sprintf("%s: %s", who, notice.Excerpt(text(value), mostSlot))
		r.output.post.Item("%s", line)
		if err := r.output.spend(line); err != nil {
			return nil, err
		}
		_ = opened.SetKey(who, value) // a player is a key
	}
	return opened, box.Clear()
}

// revealUnsigned posts a box's values without their senders. It sorts them, as the list saw who sent when.
func (r *run) revealUnsigned(box *starlark.Dict) (starlark.Value, error) {
	var values []starlark.Value
	for _, value := range box.Entries() {
		values = append(values, value)
	}
	slices.SortFunc(values, func(a, b starlark.Value) int {
		return cmp.Or(cmp.Compare(a.String(), b.String()), cmp.Compare(a.Type(), b.Type()))
	})
	if len(values) > 0 {
		r.output.post.Say("The sealed submissions, without their senders, were:")
	}
	for _, value := range values {
		line := notice.Excerpt(text(value), mostSlot)
		r.output.post.Item("%s", line)
		if err := r.output.spend(line); err != nil {
			return nil, err
		}
	}
	return starlark.NewList(values), box.Clear()
}
