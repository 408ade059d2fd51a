package english

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"croupier/internal/game/notice"
	"croupier/internal/language/lex"
	"croupier/internal/subgames/cards/card"
)

// A Stop says where and why reading stopped.
type Stop struct {
	Sentence string `json:"sentence"`
	Word     string `json:"word"`   // empty if the sentence ended too soon, or is at fault as a whole
	Offset   int    `json:"offset"` // of Word, in characters from the start of Sentence
	// Expected lists what could have stood there. It is empty when the words were
	// all understood but make no sense together; Reason then says why.
	Expected   []string `json:"expected,omitempty"`
	Reason     string   `json:"reason,omitempty"`
	Suggestion string   `json:"suggestion"` // a readable sentence that means much the same; often empty

	from, to int // Word's bytes in the whole text
}

func (s *Stop) Error() string {
	where := fmt.Sprintf("Reading stopped in “%s”", s.Sentence)
	if s.Word != "" {
		where = fmt.Sprintf("Reading stopped at “%s” in “%s”", s.Word, s.Sentence)
	}
	return strings.Join(append([]string{where}, s.advice()...), " ")
}

// advice returns what to tell the author, sentence by sentence.
func (s *Stop) advice() (sentences []string) {
	if s.Reason != "" {
		sentences = append(sentences, s.Reason)
	}
	if len(s.Expected) > 0 {
		sentences = append(sentences, "Expected "+notice.Or(s.Expected)+".")
	}
	if s.Suggestion != "" {
		sentences = append(sentences, "A wording that works: "+s.Suggestion)
	}
	return sentences
}

func tooLong(text string) *Stop {
	start := []rune(strings.Join(strings.Fields(text[:min(len(text), 400)]), " "))
	return &Stop{
		Sentence: string(start[:min(len(start), 60)]) + "…",
		Reason:   fmt.Sprintf("The text is too long. The limit is %d words and marks, and %d characters with comments.", maxWords, card.MaxText),
	}
}

// stopAt points at a token of the sentence that begins at from.
func (p *parser) stopAt(from, at int) *Stop {
	end := at
	for p.at(end).word != "." {
		end++
	}
	s := &Stop{Sentence: p.written(from, end+1)}
	if t := p.at(at); t.word != "." {
		s.Word, s.from, s.to = p.written(at, at+1), t.from, t.to
		s.Offset = utf8.RuneCountInString(p.written(from, at+1)) - utf8.RuneCountInString(s.Word)
	} else {
		s.Offset = utf8.RuneCountInString(p.written(from, at))
	}
	return s
}

// stop explains why no wording fitted the sentence that begins at from.
func (p *parser) stop(from int) *Stop {
	s := p.stopAt(from, p.furthest)
	reason, wording := beyondTheLanguage(tokenize(s.Sentence))
	switch o := p.rejection; {
	case p.steps > maxSteps:
		s.Reason = "The sentence is too tangled. Split it into shorter ones."
	case reason != "":
		s.Reason, s.Suggestion = reason, wording
	case o.advice != "" && (o.to >= p.furthest || p.at(p.furthest).word == "."):
		s = p.stopAt(from, max(o.from, from))
		s.Reason = o.advice
	default:
		if s.Expected = p.expectations(); len(s.Expected) == 0 {
			s.Reason = "No wording goes on like this."
		}
	}
	return s
}

func (p *parser) stopAtFault(from, to int, f *fault) *Stop {
	at := slices.IndexFunc(p.tokens[from:to], func(t token) bool { return slices.ContainsFunc(f.words, t.fits) })
	s := p.stopAt(from, either(at < 0, to, from+at))
	s.Reason = f.advice
	return s
}

// mostExpectations is how many of the words that would have fitted are worth showing.
const mostExpectations = 4

// expectations lists what would have fitted: the sentence's end, then kinds of phrase, then words.
func (p *parser) expectations() []string {
	var end, phrases, words []string
	for _, what := range p.expected {
		switch {
		case what == ".":
			end = []string{"the end of the sentence"}
		case !vocabulary[what] && !slices.Contains(phrases, what):
			phrases = append(phrases, what)
		case vocabulary[what] && lex.LeadingWord(what) == what && !slices.Contains(words, "“"+what+"”"):
			words = append(words, "“"+what+"”")
		}
	}
	if slices.Contains(phrases, body.label) {
		return []string{body.label + " such as “draw a card”"}
	}
	all := slices.Concat(end, either(len(phrases) > 1, phrases, append(phrases, words...)))
	return all[:min(len(all), mostExpectations)]
}

// beyondTheLanguage says why a sentence cannot be automated however it is worded,
// if it is of such a kind, and gives the nearest thing that can.
func beyondTheLanguage(sentence []token) (reason, wording string) {
	has := func(words ...string) bool {
		return slices.ContainsFunc(sentence, func(t token) bool { return slices.ContainsFunc(words, t.fits) })
	}
	movesMoney := has("amplitude", "genechip", "vine") && has("gain", "lose", "get", "pay", "steal", "give", "receive") && !has("gem", "card", "ap")
	keepsPrize := has("gain", "keep") && has("genechip", "library")
	outOfTurn := has("anyone", "opponent") && has("turn") && has("play") && has("this") && has("may")
	switch {
	case movesMoney, keepsPrize, has("gamestate"):
		return "No card can change anything outside its Battle (B9), though it may read Amplitude, Genechips and Vines.", ""
	case has("control") && has("gem") && has("take") && !has("thing", "this", "it"):
		return "A Gem is always controlled by its owner here. To take it outright, steal it.", "Steal a Gem from target opponent."
	case has("text", "word") && has("replace", "change", "amend"):
		return "The bot cannot rewrite a card's text.", ""
	case has("nday", "hour", "response"), outOfTurn:
		return "Cards are played on their player's own turn (B13). To answer another's play, prepare beforehand, as in “Cancel the next card that an opponent plays.”", ""
	}
	return "", ""
}
