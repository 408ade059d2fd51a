package house

import (
	_ "embed"
	"errors"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/house/stock"
)

//go:embed sentences.txt
var wordings string

// Sentences are the ways to enact, change and ask for house rules. A new rule is checked
// against the judge's other sentences.
func Sentences(j *judge.Judge) sentence.Book {
	name := func(m sentence.Match) string { return m.Text("rule") }
	return sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
		"house.stock": func(m sentence.Match) (game.Command, error) {
			enact, err := buildEnact(j, m)
			if !m.Has("each") {
				return enact, err
			}
			return sentence.ForEach(m.Each("each"), func(one sentence.Match) game.Command {
				enact.Stock = one.Text("stock")
				return enact
			}), err
		},
		"house.enact": func(m sentence.Match) (game.Command, error) { return buildEnact(j, m) },
		"house.amend": func(m sentence.Match) (game.Command, error) { return buildEnact(j, m) },
		"house.check": func(m sentence.Match) (game.Command, error) {
			enact, err := buildEnact(j, m)
			return Check{enact}, err
		},
		"house.repeal":   func(m sentence.Match) (game.Command, error) { return Repeal{name(m), whenOf(m)}, nil },
		"house.other":    func(sentence.Match) (game.Command, error) { return nil, game.ErrNotMeant },
		"house.withdraw": func(m sentence.Match) (game.Command, error) { return Withdraw{name(m)}, nil },
		"house.suspend":  func(m sentence.Match) (game.Command, error) { return Suspend{name(m)}, nil },
		"house.resume":   func(m sentence.Match) (game.Command, error) { return Resume{name(m)}, nil },
		"house.extend":   func(m sentence.Match) (game.Command, error) { return Extend{name(m), m.Span("span")}, nil },
		"house.ask":      func(m sentence.Match) (game.Command, error) { return Ask{name(m)}, nil },
		"house.currency": func(m sentence.Match) (game.Command, error) {
			return SetCurrency{m.Text("setting"), m.Text("currency")}, nil
		},
	}}
}

func whenOf(m sentence.Match) When { return When{m.Date("date"), m.Time("time"), m.Has("next")} }

func buildEnact(j *judge.Judge, m sentence.Match) (Enact, error) {
	c := Enact{
		Judge: j, Attached: m.Has("attached"), Stock: m.Text("stock"), Name: m.Text("rule"), From: whenOf(m),
		Intent: Intent(lo.CoalesceOrEmpty(m.Text("intent"), string(EnactOrAmend))),
	}
	if p, found := stock.Named(c.Stock); found {
		c.Stock = p.Name
	}
	if !m.Has("text") {
		return c, nil
	}
	switch c.Text = Tidy(m.Text("text")); {
	case !looksLikeRule(c.Text) && !m.Enclosed("text") && strings.Contains(c.Text, "attach"):
		return c, sentence.ErrOtherForm
	case !looksLikeRule(c.Text) && !m.Has("house") && (c.Name == "" || m.Has("unknown")):
		return c, game.ErrNotMeant // the nomic enacts rules of its own, in English
	case !m.Enclosed("text"):
		return c, errors.New("A rule's text must stand between {{ and }}, or be attached as a file.")
	}
	return c, nil
}
