package office

import (
	_ "embed"
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

//go:embed offers.txt
var offerWordings string

// OfferSentences are the answers that any subgame's offer can get.
var OfferSentences = sentence.Book{Wordings: offerWordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"offer.accept":  func(m sentence.Match) (game.Command, error) { return answer(true, m), nil },
	"offer.decline": func(m sentence.Match) (game.Command, error) { return answer(false, m), nil },
}}

func answer(yes bool, m sentence.Match) Answer {
	return Answer{Yes: yes, From: m.Text("from"), Noun: m.Text("noun")}
}

// An Answer accepts or declines whichever offer fits it, as "I accept." does.
type Answer struct {
	Yes  bool
	From string // who made the offer, if the sentence says
	Noun string // what the sentence calls it, if anything
}

func (c Answer) verb() string {
	if c.Yes {
		return "accept"
	}
	return "decline"
}

func (c Answer) Sentence() string {
	switch {
	case c.From != "":
		return "I " + c.verb() + " " + c.From + "'s " + c.Noun + "."
	case c.Noun != "":
		return "I " + c.verb() + " the " + c.Noun + "."
	}
	return "I " + c.verb() + "."
}

func (Answer) Terms() game.Terms { return game.Terms{} }

// fitting returns the subgames' own commands for the offers that the answer fits.
func (c Answer) fitting(a *game.Act) []game.Command {
	var commands []game.Command
	for _, subgame := range a.Subgames {
		if subgame.Offers == nil {
			continue
		}
		for _, offer := range subgame.Offers(a.State, a.Actor) {
			switch {
			case c.From != "" && a.Name(offer.From) != c.From:
			case c.Noun != "" && !slices.Contains(offer.Nouns, c.Noun):
			case c.Yes:
				commands = append(commands, offer.Accept)
			default:
				commands = append(commands, offer.Decline)
			}
		}
	}
	return commands
}

// Resolve returns the answer to the one offer that fits. If none does, the
// player was talking of something else (M5), unless e named a challenger.
func (c Answer) Resolve(a *game.Act) (game.Command, error) {
	commands := c.fitting(a)
	switch {
	case len(commands) == 0 && c.From != "" && c.Noun == "challenge":
		return nil, game.Refuse("M5", "No challenge from %s awaits your answer. It may have been answered already, or have run out.", c.From)
	case len(commands) == 0:
		return nil, game.ErrNotMeant
	case len(commands) > 1:
		refusal := game.Refuse("D4", "This could answer %d different offers. Say which one you %s.", len(commands), c.verb())
		for _, command := range commands {
			refusal = refusal.Instead(command.Sentence())
		}
		return nil, refusal
	}
	if resolver, ok := commands[0].(game.Resolver); ok {
		return resolver.Resolve(a)
	}
	return commands[0], nil
}

func (c Answer) Perform(a *game.Act) error { return game.PerformResolved(a, c) }

// Done reports whether nothing is left for the answer to answer.
func (c Answer) Done(a *game.Act) bool { return len(c.fitting(a)) == 0 }
