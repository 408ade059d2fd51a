package sentence

import (
	"slices"

	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// A Vagueness says how little an answer tells of what it answers.
type Vagueness int

// The degrees of vagueness.
const (
	Definite      Vagueness = iota // "I accept the Duel.", and whatever is no answer
	Unstated                       // "I accept."
	Idiomatic                      // "Challenge accepted!", which people say of any task
	OtherBusiness                  // "Accepted. I'll fix the report."
)

// SetAsideVague takes out, and returns, each answer such as "I accept." that seems
// to be about other business, going by the mail's subject and the text that it quotes.
func (reading *Reading) SetAsideVague(subject, quoted string) (aside []Action) {
	if !slices.ContainsFunc(reading.Actions, func(a Action) bool { return a.Vague != Definite }) {
		return nil
	}
	heading, quote := keysOf(subject), keysOf(quoted)
	if mentions(heading, cue.Subgames) || mentions(quote, cue.Subgames) {
		return nil
	}
	elsewhere := mentions(heading, cue.OtherMatters) || mentions(quote, cue.OtherMatters) || mentions(quote, cue.Chores)
	reading.Actions = slices.DeleteFunc(reading.Actions, func(a Action) bool {
		doubted := a.Vague == OtherBusiness || a.Vague != Definite && elsewhere || a.Vague == Idiomatic && quoted != ""
		if doubted {
			aside = append(aside, a)
		}
		return doubted
	})
	return aside
}

func keysOf(text string) []string { return lex.Keys(text[:min(len(text), MaxText)]) }

func mentions(keys []string, set words.Set) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return set[key] })
}
