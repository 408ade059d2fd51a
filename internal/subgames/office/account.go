package office

import (
	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// A Holder is a player or a pot, as a sentence names it.
type Holder struct{ Player, Pot string }

func holderIn(m sentence.Match) Holder { return Holder{m.Text("player"), m.Text("pot")} }

// holdersIn returns the pot that a sentence names, or else its players.
func holdersIn(m sentence.Match) []Holder {
	if m.Has("pot") {
		return []Holder{{Pot: m.Text("pot")}}
	}
	players := m.Texts("player")
	for _, owner := range m.Each("owners") {
		players = append(players, owner.Text("player"))
	}
	return lo.Map(players, func(player string, _ int) Holder { return Holder{Player: player} })
}

func (h Holder) String() string {
	if h.Pot != "" {
		return game.PotTitle(h.Pot)
	}
	return h.Player
}

func (h Holder) owner(s *game.State) (game.Owner, error) {
	if h.Pot != "" {
		pot, err := requirePot(s, h.Pot)
		return game.Owner{Pot: pot.Name}, err
	}
	player, err := s.RequirePlayer(h.Player)
	return game.Owner{Player: player.ID}, err
}

// An Account is one holder's balance of one currency.
type Account struct {
	Holder   Holder
	Currency string
}

func (c Account) String() string { return c.Holder.String() + "'s " + c.Currency }

// Terms are those of every command that changes an account. The law's currencies
// are the Recordkeeper's, and those that any officer may create are any officer's.
func (c Account) Terms() game.Terms {
	if game.Currency(c.Currency).OfTheLaw() {
		return recordkeepers
	}
	return officers
}

var recordkeepers = game.Terms{Office: game.Recordkeeper}

// An account is an Account that has been looked up.
type account struct {
	owner    game.Owner
	currency game.Currency
}

func (c Account) find(s *game.State) (account, error) {
	owner, err := c.Holder.owner(s)
	if err != nil {
		return account{}, err
	}
	asset, err := s.RequireAsset(c.Currency)
	return account{owner, asset.Currency}, err
}

func (c account) balance(s *game.State) int { return s.Balance(c.owner, c.currency) }

// mirror returns an officer's change to the account (O1).
func (c account) mirror(by int, why string) game.BalanceMoved {
	return game.BalanceMoved{Player: c.owner.Player, Pot: c.owner.Pot, Currency: c.currency, By: by, Why: why, Rule: "O1", Mirrored: true}
}

// holdings lists an owner's balance of every currency.
func holdings(s *game.State, owner game.Owner) string {
	return notice.And(lo.Map(s.Assets(), func(c game.Asset, _ int) string { return c.Count(s.Balance(owner, c.Currency)) }))
}
