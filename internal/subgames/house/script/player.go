package script

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/collection"
)

// A player is kept by number, so that records outlast a change of name. E prints as eir name.
type player struct {
	r  *run
	id game.PlayerID
}

var playerFields = []string{"name", "present", "officer", "card_player"}

// player returns None for nobody.
func (r *run) player(id game.PlayerID) starlark.Value {
	if id == 0 {
		return starlark.None
	}
	return player{r, id}
}

func (r *run) players(ids []game.PlayerID) *starlark.List {
	return starlark.NewList(lo.Map(ids, func(id game.PlayerID, _ int) starlark.Value { return r.player(id) }))
}

func (p player) String() string        { return p.r.Name(p.id) }
func (player) Type() string            { return "player" }
func (player) Freeze()                 {}
func (player) Truth() starlark.Bool    { return true }
func (p player) Hash() (uint32, error) { return uint32(p.id), nil } //nolint:gosec // any bits will do
func (p player) AttrNames() []string   { return slices.Concat(playerFields, p.r.declared.PerPlayer) }

// Cmp puts players in the order of their registration.
func (p player) Cmp(other starlark.Value, _ int) (int, error) {
	return cmp.Compare(p.id, other.(player).id), nil
}

// Binary lets a player be joined to a string.
func (p player) Binary(operator syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	text, isString := other.(starlark.String)
	if name := starlark.String(p.String()); isString && operator == syntax.PLUS {
		return lo.Ternary(side == starlark.Left, name+text, text+name), nil
	}
	return nil, nil
}

func (p player) key(name string) string { return fmt.Sprintf("player/%d/%s", p.id, name) }

func (p player) Attr(name string) (starlark.Value, error) {
	switch {
	case name == "name":
		return starlark.String(p.String()), nil
	case name == "present":
		return starlark.Bool(!p.r.Player(p.id).Left), nil
	case name == "officer":
		return starlark.Bool(p.r.Player(p.id).MayActAs(game.AnyOfficer)), nil
	case name == "card_player":
		return starlark.Bool(collection.Of(p.r.State, p.id).CardPlayer), nil
	case p.r.playerDefaults[name] == nil:
		return nil, undeclared(name, "player_records")
	}
	return p.r.read(p.key(name), p.r.playerDefaults[name])
}

func (p player) SetField(name string, value starlark.Value) error {
	if slices.Contains(playerFields, name) {
		return fmt.Errorf("a rule cannot change a player's .%s", name)
	} else if p.r.playerDefaults[name] == nil {
		return undeclared(name, "player_records")
	}
	return p.r.write(p.key(name), p.r.playerDefaults[name], value)
}

func roster(r *run, c call) (starlark.Value, error) {
	return r.players(lo.Map(game.Players.Live(r.State), func(p game.Player, _ int) game.PlayerID { return p.ID })), c.unpack()
}

func playerNamed(r *run, c call) (starlark.Value, error) {
	var name string
	err := c.unpack("name", &name)
	found, _ := r.PlayerNamed(name)
	return r.player(found.ID), err
}
