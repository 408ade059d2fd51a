package report

import (
	"cmp"
	_ "embed"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// Nweekly has both reports posted without anyone's asking.
var Nweekly = &game.Setting{
	Name: "nweekly reports", Also: []string{"reports", "automatic reports"}, Default: game.On,
	Rule: "O1", About: "Whether both reports are posted as each nweek begins.",
}

// Subgame is the reports' part of the rulebook.
var Subgame = game.Subgame{
	Name:      "Reports",
	Tables:    []string{string(Issues)},
	Events:    []game.Event{Issued{}},
	Settings:  []*game.Setting{Nweekly},
	Deadlines: deadlines,
	Help: func(s *game.State, id game.PlayerID, b *notice.Body) {
		if s.Player(id).MayActAs(game.AnyOfficer) {
			b.Say("As an officer, to post the reports early:")
			b.Send(Publish{}.Sentence())
		}
	},
}

//go:embed sentences.txt
var wordings string

// Sentences are the ways of asking for a report.
var Sentences = sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"report.request": func(m sentence.Match) (game.Command, error) { return Request{Choose(m.Text("report"))}, nil },
	"report.publish": func(m sentence.Match) (game.Command, error) { return Publish{Choose(m.Text("report"))}, nil },
}}

// A Choice is one report, or both if it is empty.
type Choice Kind

// Choose returns the report called "duels" or "dealer", or else both.
func Choose(word string) Choice {
	return map[string]Choice{"duels": Choice(Duels), "dealer": Choice(Dealers)}[word]
}

func (c Choice) String() string { return cmp.Or(string(c), "reports") }

// Kinds returns the reports chosen.
func (c Choice) Kinds() []Kind {
	if c == "" {
		return Kinds
	}
	return []Kind{Kind(c)}
}

// Request asks for a private copy of a report.
type Request struct{ Choice Choice }

func (c Request) Sentence() string { return "I request the " + c.Choice.String() + "." }
func (Request) Terms() game.Terms  { return game.Terms{Forum: game.Question, Impersonal: true} }

func (c Request) Perform(a *game.Act) error {
	for _, k := range c.Choice.Kinds() {
		k.Write(a.State).Print(a.Answer("The " + c.Choice.String()))
	}
	return nil
}

// Publish posts a report now.
type Publish struct{ Choice Choice }

func (c Publish) Sentence() string { return "I publish the " + c.Choice.String() + "." }
func (Publish) Terms() game.Terms  { return game.Terms{Office: game.AnyOfficer} }

func (c Publish) Perform(a *game.Act) error {
	for _, k := range c.Choice.Kinds() {
		if err := k.post(a); err != nil {
			return err
		}
	}
	return nil
}
