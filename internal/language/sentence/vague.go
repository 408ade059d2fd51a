package sentence

import (
	"slices"
	"strings"

	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// A Vagueness says how little an answer tells of what it answers.
type Vagueness int

// The degrees of vagueness.
const (
	Definite Vagueness = iota // "I accept the Duel.", and whatever is no answer
	Unstated                  // "I accept.", in a mail that speaks of nothing else
	AmidTalk                  // "Accepted. I'll fix the report."
)

// DoubtReplies raises a doubt about each action that may only answer the text that its
// mail quotes, or the thread that its subject names (M8). A loose answer to a quoted offer gets a note (M10).
func (reading *Reading) DoubtReplies(subject, quoted string) {
	if reading.LooseAnswer != "" && makesOffer(keysOf(quoted)) {
		reading.Misses = append(reading.Misses, Miss{
			Source:  reading.LooseAnswer,
			Problem: `This may answer the offer that you quote, but does not say so. If it does, write "I accept." or "I decline."`,
		})
	}
	vague := slices.ContainsFunc(reading.Actions, func(a Action) bool { return a.Vague != Definite })
	if len(reading.Actions) == 0 || !vague && quoted == "" {
		return
	}
	heading, quote := keysOf(subject), keysOf(quoted)
	elsewhere := mentions(quote, cue.OtherMatters) || mentions(heading, cue.OtherMatters)
	answersOffer := mentions(quote, cue.Subgames) || mentions(heading, cue.Subgames)
	isReply := len(quote) > 0 || strings.HasPrefix(strings.ToLower(subject), "re:")
	for i := range reading.Actions {
		switch a := &reading.Actions[i]; {
		case a.Doubt != "" || a.Certain:
		case a.Vague != Definite && !answersOffer && (a.Vague == AmidTalk || isReply || elsewhere):
			a.Doubt = "It does not say what it answers, and your mail speaks of other things."
		case asksForWords(quote):
			a.Doubt = "It may only be your answer to the text that you quote."
		}
	}
}

var offering = words.SetOf(`challenge challenges challenged invite invites invited offer offers accept`)

// makesOffer reports whether a quote may be a challenge, an invitation or the offer of a trade.
func makesOffer(quote []string) bool {
	return mentions(quote, offering) && (mentions(quote, cue.Subgames) || slices.Contains(quote, "genechips"))
}

var openQuestions = words.SetOf(`what how which or "`)

// asksForWords reports whether a quote is a question or a request that a sentence on show would answer.
func asksForWords(quote []string) bool {
	const short = 25
	if len(quote) == 0 || quote[len(quote)-1] != "?" {
		return len(quote) <= short && (mentions(quote, cue.Texts) || mentions(quote, cue.Supposing))
	}
	from := len(quote) - 1
	for from > 0 && !lex.IsTerminal(quote[from-1]) {
		from--
	}
	question := quote[from:]
	return mentions(question, openQuestions) || mentions(question, cue.Speech) || mentions(question, cue.Texts) || mentions(question, cue.Supposing)
}

func keysOf(text string) []string { return lex.Keys(text[:min(len(text), MaxText)]) }

func mentions(keys []string, set words.Set) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return set[key] })
}
