package office

import (
	_ "embed"
	"errors"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// Currencies lets officers keep currencies and pots, and players transfer what is transferable (O4).
var Currencies = game.Subgame{Name: "Currencies", Help: currencyHelp}

//go:embed currencies.txt
var currencyWordings string

// CurrencySentences are the ways of doing so.
var CurrencySentences = sentence.Book{Wordings: currencyWordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"currency.create": func(m sentence.Match) (game.Command, error) {
		return CreateCurrency{m.Text("name"), m.Has("transferable")}, nil
	},
	"currency.rename": func(m sentence.Match) (game.Command, error) {
		return RenameCurrency{m.Text("currency"), m.Text("name")}, nil
	},
	"currency.retire": func(m sentence.Match) (game.Command, error) {
		return RetireCurrency{m.Text("currency"), m.Has("undo")}, nil
	},
	"currency.mark": func(m sentence.Match) (game.Command, error) {
		return MarkCurrency{m.Text("currency"), m.Has("transferable")}, nil
	},
	"currency.list": func(m sentence.Match) (game.Command, error) {
		if m.Has("theirs") && m.Text("player") == m.Me {
			return Status{}, nil
		}
		return ListCurrencies{}, nil
	},
	"pot.open":  func(m sentence.Match) (game.Command, error) { return OpenPot{m.Text("name")}, nil },
	"pot.close": func(m sentence.Match) (game.Command, error) { return ClosePot{m.Text("pot")}, nil },
	"pot.adjust": func(m sentence.Match) (game.Command, error) {
		return Adjust{Account{holderIn(m), m.Text("currency")}, m.Int("amount")}, nil
	},
	"currency.transfer": transfers,
	"currency.move": func(m sentence.Match) (game.Command, error) {
		c := Shift{holderIn(m.Each("from")[0]), holderIn(m.Each("to")[0]), m.Text("currency"), m.Int("amount")}
		if c.From == (Holder{Player: m.Me}) {
			return Transfer{To: c.To, Currency: c.Currency, Amount: c.Amount}, nil
		}
		return c, nil
	},
}}

var (
	errEveryone = errors.New(`To give from your own balance, name each player. To create the amount, an officer writes "I grant each player".`)
	errShared   = errors.New(`It is unclear whether the players share that amount. If it is the amount for every one of them, add "each".`)
)

func transfers(m sentence.Match) (game.Command, error) {
	if m.Has("everyone") {
		return nil, errEveryone
	}
	payees := holdersIn(m)
	if len(payees) > 1 && (m.Has("all") || !m.Has("each")) {
		return nil, errShared
	}
	sums := m.Each("sums")
	if len(sums) == 0 {
		sums = []sentence.Match{m}
	}
	var all []game.Command
	for _, to := range payees {
		for _, sum := range sums {
			all = append(all, Transfer{to, sum.Text("currency"), sum.Int("amount"), m.Has("all")})
		}
	}
	return sentence.Join(all), nil
}

// ListCurrencies asks what currencies there are, and who has how much.
type ListCurrencies struct{}

func (ListCurrencies) Sentence() string  { return "I request the currencies." }
func (ListCurrencies) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (ListCurrencies) Perform(a *game.Act) error {
	b := a.Answer("The currencies")
	for _, asset := range a.Assets() {
		var held []string
		for _, owner := range a.Owners() {
			if balance := a.Balance(owner, asset.Currency); balance != 0 {
				held = append(held, a.OwnerName(owner)+" "+number(balance))
			}
		}
		b.Say("%s (%s):", asset.Name, transferability(asset.Transferable))
		b.Hang("  ", "  ", notice.Stop(lo.Ternary(held == nil, "Nobody has any", notice.And(held))))
	}
	if pots := game.Pots.Live(a.State); len(pots) > 0 {
		b.Say("Pots: %s", notice.Stop(notice.And(lo.Map(pots, func(p game.Pot, _ int) string { return p.Name }))))
	}
	if retired := a.RetiredAssets(); len(retired) > 0 {
		b.Say("Retired: %s", notice.Stop(notice.And(game.AssetNames(retired))))
	}
	return nil
}

func currencyHelp(s *game.State, id game.PlayerID, b *notice.Body) {
	if movable := lo.Filter(s.Assets(), func(c game.Asset, _ int) bool { return c.Transferable }); len(movable) > 0 {
		b.Say("To give away %s, post a line like", notice.Or(game.AssetNames(movable)))
		b.Send(Transfer{To: Holder{Player: "NAME"}, Currency: movable[0].Name, Amount: 3}.Sentence())
	}
	if s.Player(id).MayActAs(game.AnyOfficer) {
		b.Say("As an officer, currencies and pots:")
		b.Send("I create a transferable currency named NAME.", "I create a pot named NAME.", ListCurrencies{}.Sentence())
	}
	if s.Player(id).MayActAs(game.Recordkeeper) {
		b.Say(`To copy in the nomic's own table of balances, write "I set the balances as of Change NUMBER to this table:", and paste it below.`)
	}
}
