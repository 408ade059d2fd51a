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
		return forAccounts(m, m.Text("currency"), func(c Account) game.Command { return Set{c, m.Int("amount"), asOfIn(m)} })
	},
	"balance.adjust": func(m sentence.Match) (game.Command, error) {
		return forAccounts(m, m.Text("currency"), func(c Account) game.Command { return Adjust{c, m.Int("amount") - m.Int("loss")} })
	},
	"balance.grant": grants,
	"balance.table": func(m sentence.Match) (game.Command, error) {
		return Restate{Table: m.Text("table"), Currency: m.Text("currency"), AsOf: asOfIn(m), Now: m.Has("now")}, nil
	},
	"balance.no-table": func(sentence.Match) (game.Command, error) { return nil, errNoTable },
	"balance.reverse":  func(m sentence.Match) (game.Command, error) { return Reverse{m.Int("number")}, nil },
	"balance.statement": func(m sentence.Match) (game.Command, error) {
		return Statement{m.IntOr("number", latestPage)}, nil
	},
}}

var errNoTable = errors.New(`No table follows it. Paste the table into the mail, below the sentence and without ">" marks.`)

// forAccounts builds a correction of each account that a sentence names.
func forAccounts(m sentence.Match, currency string, correction func(Account) game.Command) (game.Command, error) {
	of := func(holder Holder) game.Command { return correction(Account{holder, currency}) }
	if m.Has("everyone") {
		return everyAccount{of}, oneCurrency(m)
	}
	holders := holdersIn(m)
	if len(holders) > 1 && m.Has("shared") && !m.Has("each") {
		return nil, errShared
	}
	return sentence.ForEach(holders, of), oneCurrency(m)
}

// grants builds a grant of each sum that a sentence lists.
func grants(m sentence.Match) (game.Command, error) {
	var all []game.Command
	for _, sum := range m.Each("sums") {
		grant, err := forAccounts(m, sum.Text("currency"), func(c Account) game.Command { return Adjust{c, sum.Int("amount")} })
		if err != nil {
			return nil, err
		}
		all = append(all, grant)
	}
	return sentence.Join(all), nil
}

// everyAccount makes one correction for every player on the roster, or for none.
type everyAccount struct {
	of func(Holder) game.Command
}

func (c everyAccount) Sentence() string  { return c.of(Holder{Player: "each player"}).Sentence() }
func (c everyAccount) Terms() game.Terms { return c.of(Holder{}).Terms() }

func (c everyAccount) Perform(a *game.Act) error {
	for _, player := range game.Players.Live(a.State) {
		if err := c.of(Holder{Player: player.Name}).Perform(a); err != nil {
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

func balanceStatus(s *game.State, id game.PlayerID, b *notice.Body) {
	b.Say("You have %s", notice.Stop(holdings(s, game.Owner{Player: id})))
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
