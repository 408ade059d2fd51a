package office

import (
	"cmp"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

var errVinesStay = game.Refuse("p29.8", "Viktor Vines cannot be traded or given away. The only way to get one is to win a Duel.")

// Transfer gives some of the actor's own balance away. Nobody need accept it,
// so it needs proof, as the offer of a trade does (O4).
type Transfer struct {
	To       Holder
	Currency string
	Amount   int
	All      bool
}

func (c Transfer) Sentence() string {
	if c.All {
		return notice.Sentence("I transfer all my %s to %s", c.Currency, c.To)
	}
	return notice.Sentence("I transfer %s to %s", game.Count(c.Amount, c.Currency), c.To)
}

func (Transfer) Terms() game.Terms { return game.Terms{Proof: true} }

// Resolve counts "all", so that a yes is given to an amount.
func (c Transfer) Resolve(a *game.Act) (game.Command, error) {
	asset, err := a.RequireAsset(c.Currency)
	if has := a.Me().Balance(asset.Currency); err == nil && c.All && has > 0 {
		c.Amount, c.All = has, false
	}
	return c, err
}

func (c Transfer) Perform(a *game.Act) error {
	asset, err := a.RequireAsset(c.Currency)
	to, unknown := c.To.owner(a.State)
	switch {
	case err != nil || unknown != nil:
		return cmp.Or(err, unknown)
	case asset.Currency == game.Vines:
		return errVinesStay
	case !asset.Transferable && asset.OfTheLaw():
		return game.Refuse("O4", "The bot does not transfer %s unless an officer makes that currency transferable. "+
			"If the wider nomic allows this transfer, the Recordkeeper copies it in.", asset.Name)
	case !asset.Transferable:
		return game.Refuse("O4", "The currency %s is not transferable. An officer can make it so.", asset.Name)
	case c.All:
		return game.Refuse("O4", "%s has no %s to transfer.", a.Me().Name, asset.Name)
	}
	a.Announce("%s {transfers|has transferred} %s to %s", a.Me().Name, asset.Count(c.Amount), a.OwnerName(to))
	return transfer(a, game.Owner{Player: a.Actor}, to, asset, c.Amount)
}

// Shift is an officer's transfer between any two holders, transferable or not.
type Shift struct {
	From, To Holder
	Currency string
	Amount   int
}

func (c Shift) Sentence() string {
	return notice.Sentence("I transfer %s from %s to %s", game.Count(c.Amount, c.Currency), c.From, c.To)
}

func (c Shift) Terms() game.Terms { return Account{c.From, c.Currency}.Terms() }

func (c Shift) Perform(a *game.Act) error {
	from, err := Account{c.From, c.Currency}.find(a.State)
	to, unknown := c.To.owner(a.State)
	if err := cmp.Or(err, unknown); err != nil {
		return err
	}
	if from.currency == game.Vines {
		return errVinesStay
	}
	asset, _ := a.Asset(from.currency)
	a.Announce("%s {transfers|has transferred} %s from %s to %s", a.Name(a.Actor), asset.Count(c.Amount), a.OwnerName(from.owner), a.OwnerName(to))
	return transfer(a, from.owner, to, asset, c.Amount)
}

func transfer(a *game.Act, from, to game.Owner, asset game.Asset, amount int) error {
	switch {
	case from == to:
		return game.Refuse("O4", "A transfer must go to another player, or to a pot.")
	case amount < 1:
		return game.Refuse("O4", "A transfer must be of at least %s.", asset.Count(1))
	}
	first := game.Ledger.NextID(a.State)
	why := "transfer from " + a.OwnerName(from) + " to " + a.OwnerName(to)
	if err := a.Pay(game.Payment{From: from, To: to, Currency: asset.Currency, Amount: amount, Why: why, Rule: "O4"}); err != nil {
		return err
	}
	a.Post().Say("%s now has %s (Change %d), and %s has %d (Change %d).", a.OwnerSubject(from),
		asset.Count(a.Balance(from, asset.Currency)), first, a.OwnerName(to), a.Balance(to, asset.Currency), first+1)
	return nil
}
