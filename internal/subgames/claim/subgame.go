package claim

import (
	_ "embed"
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// Subgame is claims, as the judge sees them.
var Subgame = game.Subgame{
	Name:   "Claims",
	Tables: []string{string(Claims)},
	Events: []game.Event{raised{}, closed{}},
	Status: status,
	Help:   help,
}

//go:embed sentences.txt
var wordings string

// Sentences are the ways to say this package's commands.
var Sentences = sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"claim.dispute": func(m sentence.Match) (game.Command, error) {
		if !m.Has("number") {
			return nil, fmt.Errorf(`A claim must give the number of what it disputes, as in "I dispute %s 3, because ...".`, m.Text("kind"))
		}
		return Dispute{game.Matter{Kind: m.Text("kind"), Number: m.Int("number")}}, nil
	},
	"claim.close": func(m sentence.Match) (game.Command, error) {
		if !m.Has("claims") {
			return unnumbered{Status(m.Text("as"))}, nil
		}
		return sentence.ForEach(m.Each("claims"), func(c sentence.Match) game.Command { return Close{c.Int("number"), Status(m.Text("as"))} }), nil
	},
	"claim.ask": func(m sentence.Match) (game.Command, error) { return Ask{m.Int("number")}, nil },
}}

func status(s *game.State, player game.PlayerID, b *notice.Body) {
	for _, c := range Claims.Live(s) {
		if c.isParty(s, player) {
			b.Say("%s It is still open.", c.View(s))
		} else if s.Player(player).MayActAs(game.AnyOfficer) {
			b.Say("%s You may decide it.", c.View(s))
		}
	}
}

func help(s *game.State, player game.PlayerID, b *notice.Body) {
	b.Say("To dispute a Duel, Battle, Trade, Purchase or Change, post a line like")
	b.Send("I dispute Duel 1, because REASON.")
	for _, c := range Claims.Live(s) {
		if c.Claimant == player {
			b.Say("To drop your dispute of %s, post", c.Against)
			b.Send(Close{c.ID, Withdrawn}.Sentence())
		} else if slices.Contains(c.judges(s), player) {
			b.Say("To decide %s's dispute of %s, post", s.Name(c.Claimant), c.Against)
			b.Send(Close{c.ID, Upheld}.Sentence(), Close{c.ID, Denied}.Sentence())
		}
	}
}
