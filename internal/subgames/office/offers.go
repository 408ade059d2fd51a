package office

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

//go:embed offers.txt
var offerWordings string

// OfferSentences are the answers that any subgame's offer can get.
var OfferSentences = sentence.Book{Wordings: offerWordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"offer.accept":  func(m sentence.Match) (game.Command, error) { return answer(true, m), nil },
	"offer.decline": func(m sentence.Match) (game.Command, error) { return answer(false, m), nil },
	"offer.all": func(m sentence.Match) (game.Command, error) {
		return answerAll{Answer{Yes: m.Has("yes"), Noun: m.Text("noun")}, m.Int("total")}, nil
	},
}}

func answer(yes bool, m sentence.Match) game.Command {
	offers := m.Each("each")
	if offers == nil {
		offers = []sentence.Match{m}
	}
	return sentence.ForEach(offers, func(offer sentence.Match) game.Command {
		return Answer{Yes: yes, From: offer.Text("from"), Noun: offer.Text("noun")}
	})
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
	case c.From != "" && c.namesKind():
		return "I " + c.verb() + " the " + c.Noun + " with " + c.From + "."
	case c.From != "":
		return "I " + c.verb() + " " + c.From + "'s " + c.Noun + "."
	case c.Noun != "":
		return "I " + c.verb() + " the " + c.Noun + "."
	}
	return "I " + c.verb() + "."
}

// namesKind reports whether the noun is a kind of matter, such as "Duel", and so can mean no other business.
func (c Answer) namesKind() bool { return c.Noun != strings.ToLower(c.Noun) }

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
			case c.Noun != "" && !slices.Contains(offer.Nouns, strings.ToLower(c.Noun)):
			case c.Yes:
				commands = append(commands, offer.Accept)
			case offer.Decline != nil: // an offer to anyone cannot be declined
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
	case len(commands) == 0 && c.namesKind():
		return nil, game.Refuse("M5", "No such %s awaits your answer. It may have been answered already, or have run out.", c.Noun)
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

// answerAll gives one answer to every offer of a kind, as "I decline both challenges." does.
type answerAll struct {
	each  Answer
	total int // how many the sentence says there are; 0 if it does not
}

func (c answerAll) Sentence() string {
	if c.total == 0 {
		return fmt.Sprintf("I %s all %ss.", c.each.verb(), c.each.Noun)
	}
	return fmt.Sprintf("I %s all %d %ss.", c.each.verb(), c.total, c.each.Noun)
}

func (answerAll) Terms() game.Terms { return game.Terms{} }

// Perform refuses where an answer needs proof or a switch, which the judge checks
// only for a command that stands alone.
func (c answerAll) Perform(a *game.Act) error {
	commands := c.each.fitting(a)
	if len(commands) == 0 {
		return c.each.Perform(a) // which knows whether that is worth a refusal
	}
	refusal := game.Refuse("D4", "Answer these one by one.")
	miscounted := c.total != 0 && c.total != len(commands)
	if miscounted {
		refusal = game.Refuse("D4", "You have %d of those to answer, not %d. Say which you %s.", len(commands), c.total, c.each.verb())
	}
	if miscounted || slices.ContainsFunc(commands, func(command game.Command) bool { return command.Terms() != c.Terms() }) {
		for _, command := range commands {
			refusal = refusal.Instead(command.Sentence())
		}
		return refusal
	}
	for _, command := range commands {
		if err := command.Perform(a); err != nil {
			return err
		}
	}
	return nil
}
