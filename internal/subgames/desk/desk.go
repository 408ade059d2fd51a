// Package desk answers the questions that belong to no one subgame: what can I
// do, where do I stand, and why is this so.
package desk

import (
	_ "embed"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// Subgame is the desk's part of the rulebook.
var Subgame = game.Subgame{Name: "Questions", Open: open}

//go:embed sentences.txt
var wordings string

// Sentences are the ways of asking the desk's questions.
var Sentences = sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"desk.help":   func(m sentence.Match) (game.Command, error) { return Help{Terse: terse(m)}, nil },
	"desk.status": func(m sentence.Match) (game.Command, error) { return Status{Terse: terse(m)}, nil },
	"desk.why": func(m sentence.Match) (game.Command, error) {
		if m.Has("mine") {
			return Why{Player: m.Me}, nil
		}
		return Why{Player: m.Text("player"), Matter: game.Matter{Kind: m.Text("kind"), Number: m.Int("number")}}, nil
	},
}}

// terse reports whether a word such as "Help" might be said to the other players.
func terse(m sentence.Match) bool { return m.Has("terse") && !m.Alone }

func open(a *game.Act) error {
	a.Announce("Croupier {opens|has opened} the tables")
	b := a.Post()
	b.Say("From now on this bot reads the list, and judges the sentences in it that are actions in its subgames. It is %s.", a.When(a.Now()))
	b.Say("Write in plain English, anywhere in your own text. Quotes, signatures, [[comments]] and {{proposal text}} do nothing. For what you can do, send")
	b.Send(Help{}.Sentence())
	b.Say(`The "next" line at the foot of this post is the hash of the secret behind the first dice. ` +
		"Each post with dice reveals its secret and commits to another, so anyone can check them all with `croupier verify`.")
	return nil
}
