package office

import (
	_ "embed"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// Questions answers what a player can do, where e stands, and why.
var Questions = game.Subgame{Name: "Questions", Open: announceGame}

//go:embed questions.txt
var questionWordings string

// QuestionSentences are the ways of asking those questions.
var QuestionSentences = sentence.Book{Wordings: questionWordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"question.help":   func(m sentence.Match) (game.Command, error) { return Help{Terse: terse(m)}, nil },
	"question.status": func(m sentence.Match) (game.Command, error) { return Status{Terse: terse(m)}, nil },
	"question.rule":   askForRules,
	"question.why": func(m sentence.Match) (game.Command, error) {
		if m.Has("mine") {
			return Why{Holder: Holder{Player: m.Me}}, nil
		}
		if m.Has("defined") {
			return Why{Currency: m.Text("currency")}, nil
		}
		return Why{Holder: holderIn(m), Matter: game.Matter{Kind: m.Text("kind"), Number: m.Int("number")}}, nil
	},
}}

// terse reports whether a word such as "Help" might be said to the other players.
func terse(m sentence.Match) bool { return m.Has("terse") && !m.Alone }

func announceGame(a *game.Act) error {
	a.Announce("Croupier {opens|has opened} the tables")
	b := a.Post()
	b.Say("From now on this bot reads the list, and judges the sentences in it that are actions in its subgames. It is %s.", a.When(a.Now()))
	b.Say("Write in plain English, anywhere in your own text. Quotes, signatures, [[comments]] and {{proposal text}} do nothing. For what you can do, send")
	b.Send(Help{}.Sentence())
	b.Say(`The "next" line at the foot of this post is the hash of the secret behind the first dice. ` +
		"Each post with dice reveals its secret and commits to another, so anyone can check them all with `croupier verify`.")
	return nil
}
