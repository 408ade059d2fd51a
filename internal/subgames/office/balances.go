package office

import (
	_ "embed"
	"errors"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// Balances lets officers keep balances in step with the wider nomic (O1), and
// gives the nomic's recordkeeper a statement of what the bot has changed.
var Balances = game.Subgame{Name: "Balances", Status: balanceStatus, Help: balanceHelp}

//go:embed balances.txt
var balanceWordings string

// BalanceSentences are the ways of correcting a balance or asking for the statement.
var BalanceSentences = sentence.Book{Wordings: balanceWordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"balance.set": func(m sentence.Match) (game.Command, error) {
		return forAccounts(m, func(c Account) game.Command { return Set{c, m.Int("amount"), AsOf{m.Time("time"), m.Date("date")}} })
	},
	"balance.adjust": func(m sentence.Match) (game.Command, error) {
		return forAccounts(m, func(c Account) game.Command { return Adjust{c, m.Int("amount") - m.Int("loss")} })
	},
	"balance.reverse": func(m sentence.Match) (game.Command, error) { return Reverse{m.Int("number")}, nil },
	"balance.statement": func(m sentence.Match) (game.Command, error) {
		return Statement{m.IntOr("number", latestPage)}, nil
	},
}}

// An Account is one player's balance of one currency.
type Account struct {
	Player   string
	Currency game.Currency
}

// forAccounts builds a correction of each account that a sentence names.
func forAccounts(m sentence.Match, correction func(Account) game.Command) (game.Command, error) {
	currency := game.Currency(m.Text("currency"))
	of := func(player string) game.Command { return correction(Account{player, currency}) }
	if m.Has("everyone") {
		return everyAccount{of}, oneCurrency(m)
	}
	players := m.Texts("player")
	for _, owner := range m.Each("owners") {
		players = append(players, owner.Text("player"))
	}
	if len(players) > 1 && m.Has("shared") && !m.Has("each") {
		return nil, errors.New(`It is unclear whether the players share that amount. If it is the amount for every one of them, add "each".`)
	}
	return sentence.ForEach(players, of), oneCurrency(m)
}

// everyAccount makes one correction for every player on the roster, or for none.
type everyAccount struct {
	of func(player string) game.Command
}

func (c everyAccount) Sentence() string { return c.of("each player").Sentence() }
func (everyAccount) Terms() game.Terms  { return Account{}.Terms() }

func (c everyAccount) Perform(a *game.Act) error {
	for _, player := range game.Players.Live(a.State) {
		if err := c.of(player.Name).Perform(a); err != nil {
			return err
		}
	}
	return nil
}

// oneCurrency finds fault with "I set Alice's Amplitude to 3 Genechips."
func oneCurrency(m sentence.Match) error {
	for _, unit := range m.Each("unit") {
		if unit.Text("currency") != m.Text("currency") {
			return game.Refuse("O1", "The sentence names both %s and %s. Name one currency.", m.Text("currency"), unit.Text("currency"))
		}
	}
	return nil
}

func (c Account) String() string { return c.Player + "'s " + string(c.Currency) }

// Terms are those of every command that changes an account.
func (Account) Terms() game.Terms { return game.Terms{Office: game.Recordkeeper} }

func balanceStatus(s *game.State, id game.PlayerID, b *notice.Body) {
	p := s.Player(id)
	b.Say("You have %d Amplitude, %s and %s.", p.Amplitude, notice.Count(p.Genechips, "Genechip"), notice.Count(p.Vines, "Viktor Vine"))
}

func balanceHelp(s *game.State, id game.PlayerID, b *notice.Body) {
	if !s.Player(id).MayActAs(game.Recordkeeper) {
		return
	}
	b.Say("As Recordkeeper, balances:")
	b.Send("I adjust NAME's Genechips by -5, because REASON.")
	b.Send("I set NAME's Amplitude to 30 as of 2027-01-06 14:02 UTC.")
	b.Send("I reverse Change NUMBER.")
	b.Send(Statement{latestPage}.Sentence())
}
