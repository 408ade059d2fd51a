package script

import (
	"cmp"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// A pot is the name of one. It is opened when it is first paid into.
type pot string

func (p pot) String() string        { return game.PotTitle(string(p)) }
func (pot) Type() string            { return "pot" }
func (pot) Freeze()                 {}
func (pot) Truth() starlark.Bool    { return true }
func (p pot) Hash() (uint32, error) { return starlark.String(p).Hash() }

func makePot(r *run, c call) (starlark.Value, error) {
	name := r.declared.Name
	if err := c.unpack("name?", &name); err != nil {
		return nil, err
	}
	return pot(name), checkName("pot", name)
}

// An owner is an argument that must be a player or a pot.
type owner game.Owner

func (o *owner) Unpack(value starlark.Value) error {
	switch v := value.(type) {
	case player:
		o.Player = v.id
	case pot:
		o.Pot = string(v)
	default:
		return fmt.Errorf("got %s, want a player or a pot", value.Type())
	}
	return nil
}

// asset finds a currency, which is Genechips if none is named. To name a wrong one is the rule's fault.
func (r *run) asset(name string) (game.Asset, error) {
	asset, err := r.RequireAsset(cmp.Or(name, string(game.Genechips)))
	if refusal, refused := errors.AsType[*game.Refusal](err); refused {
		return asset, fmt.Errorf("%s A rule that needs one should declare it, as in COIN = currency(%q)", refusal.Reason, notice.Excerpt(name, game.MaxName))
	}
	return asset, err
}

func balance(r *run, c call) (starlark.Value, error) {
	var who owner
	var currency string
	if err := c.unpack("owner", &who, "currency?", &currency); err != nil {
		return nil, err
	}
	asset, err := r.asset(currency)
	return starlark.MakeInt(r.Balance(game.Owner(who), asset.Currency)), err
}

func amountOf(r *run, c call) (starlark.Value, error) {
	var n int
	var currency string
	if err := c.unpack("number", &n, "currency?", &currency); err != nil {
		return nil, err
	}
	asset, err := r.asset(currency)
	return starlark.String(asset.Count(n)), err
}

func pay(r *run, c call) (starlark.Value, error) {
	var from, to owner
	var amount int
	var currency, why string
	if err := c.unpack("payer", &from, "payee", &to, "amount", &amount, "currency?", &currency, "why?", &why); err != nil {
		return nil, err
	}
	return nil, r.move(from, to, amount, currency, why, false)
}

func giveOrTake(r *run, c call) (starlark.Value, error) {
	var who owner
	var amount int
	var currency, why string
	if err := c.unpack("owner", &who, "amount", &amount, "currency?", &currency, "why?", &why); err != nil {
		return nil, err
	}
	if c.name == "give" {
		return nil, r.move(owner{}, who, amount, currency, why, false)
	}
	return nil, r.move(who, owner{}, amount, currency, why, c.name == "fine")
}

func (r *run) move(from, to owner, amount int, currency, why string, mayOwe bool) error {
	asset, err := r.asset(currency)
	if err = cmp.Or(err, r.countChange()); err != nil {
		return err
	}
	if why = notice.Excerpt(why, 60); why != "" {
		why = ", " + why
	}
	why = "house rule " + r.rule.Name + why
	if mayOwe && asset.Currency == game.Vines {
		amount = min(amount, r.Balance(game.Owner(from), game.Vines)) // nobody has fewer than none
	}
	if mayOwe && amount > 0 {
		err = r.Move(game.BalanceMoved{Player: from.Player, Pot: from.Pot, Currency: asset.Currency, By: -amount, Why: why, Rule: Ruling})
	} else {
		err = r.Pay(game.Payment{From: game.Owner(from), To: game.Owner(to), Currency: asset.Currency, Amount: amount, Why: why, Rule: Ruling})
	}
	if err != nil {
		return r.stop(err)
	}
	return nil
}

func (r *run) countChange() error {
	if r.changes++; r.changes > MostChanges {
		return fmt.Errorf("it makes more than %d payments and grants in one run", MostChanges)
	}
	return nil
}
