// Package english reads a card's text into an effect tree, and puts a tree back
// into plain words. It reads all of a text or none of it.
//
// Reading has three stages. The grammar (grammar.go lists its rules) finds the one
// reading of each sentence, as a draft that still has its pronouns. The resolver
// gives those their meaning, and the builder joins the sentences into a Program. It
// refuses a sentence that could as well have meant something else (doubts.go).
// Where that stops, the text is read again with paraphrases of its unusual wordings.
package english

import (
	"cmp"
	"reflect"
	"slices"
	"unicode/utf8"

	"croupier/internal/subgames/cards/card"
	fx "croupier/internal/subgames/cards/effect"
)

// maxWords bounds the words and marks outside comments.
const maxWords = 250

// Read returns what a card does. Its error is always a *Stop.
func Read(c card.Card) (fx.Program, error) {
	return textOf(c).readOrExplain()
}

// ReadRuling reads the Dealer's resolution of a card (B15), as the text of an
// Action that may also name the given players. Its error is always a *Stop.
func ReadRuling(text string, players ...string) (fx.Program, error) {
	program, err := cardText{text: text, players: players}.readOrExplain()
	rest := program
	rest.Do, rest.Tags = nil, nil
	if program.LooksBack {
		return fx.Program{}, &Stop{Sentence: text, Reason: "A ruling does not look back. Say what happens now."}
	}
	described := Describe(rest)
	outlastsNow := len(described) > 0 && described[0] != doesNothing
	if err == nil && (outlastsNow || len(tokenize(text)) == 0) {
		return fx.Program{}, &Stop{Sentence: text, Reason: "A ruling says only what happens now.", Suggestion: "Nothing happens."}
	}
	return program, err
}

// ReadKeptRuling reads a ruling as the text that a Thing is to keep (B15). It may
// name the given players. Its error is always a *Stop.
func ReadKeptRuling(thing, text string, players ...string) (fx.Program, error) {
	return cardText{text: text, name: thing, thing: true, players: players}.readOrExplain()
}

// A cardText is a text, with what the grammar needs to know about its card.
type cardText struct {
	text    string
	name    string
	thing   bool
	kind    string   // the word that opens a Thing's text, as in "Vehicle. …"
	rule    bool     // it is tagged as a Rule
	players []string // whom a ruling may name
}

func textOf(c card.Card) cardText {
	rule := slices.ContainsFunc(c.Tags, func(tag string) bool { return fx.Calls("Rule", tag) })
	return cardText{text: c.Wording(), name: c.Name, thing: c.Type == card.Thing, rule: rule}
}

func (s cardText) readOrExplain() (fx.Program, error) {
	program, stop := s.program()
	if stop != nil {
		if stop.Suggestion == "" {
			stop.Suggestion = s.suggest(stop)
		}
		return fx.Program{}, stop
	}
	return program, nil
}

func (s cardText) program() (fx.Program, *Stop) {
	if utf8.RuneCountInString(s.text) > card.MaxText {
		return fx.Program{}, tooLong(s.text)
	}
	r := s.read()
	return r.program, r.stop
}

// readVersion reads one version of the text, and adds the work that it took to steps.
func (s cardText) readVersion(v version, steps *int) reading {
	if len(v.tokens) > maxWords {
		return reading{stop: tooLong(s.text)}
	}
	p, a := newParser(s, v.tokens), newBuilder(s.thing)
	p.steps, a.flavour = *steps, slices.Clip(v.flavour)
	defer func() { *steps = p.steps }()
	p.everyone = p.speaksToEveryone()
	a.everyone = p.everyone
	clear(p.memo)
	r := reading{version: v, parser: p}
	for at := 0; at < len(p.tokens); {
		p.furthest, p.expected, p.rejection, p.trap = at, nil, rejection{}, a.program.FaceDown
		r.sentence = at
		whole, ok := p.sentenceAt(at)
		if !ok {
			r.stop, r.unread = p.stop(at), len(p.tokens)-p.furthest
			return r
		}
		if a.add(whole.meaning.(statement), p.saying(at, whole.to)); a.fault != nil {
			r.stop, r.unread = p.stopAtFault(at, whole.to, a.fault), len(p.tokens)-whole.to
			r.doubted = a.fault.doubt
			return r
		}
		at = whole.to + 1
	}
	r.program, r.stop = a.finish(p)
	r.flavour = a.flavour
	return r
}

// finish checks what can be judged only of the whole text.
func (a *builder) finish(p *parser) (fx.Program, *Stop) {
	if a.program.FaceDown && !a.canTurnUp() {
		return fx.Program{}, &Stop{Sentence: p.written(0, len(p.tokens)), Reason: "A face-down card needs a trigger or an ability to turn it up."}
	}
	program, _ := a.built()
	if reason := cmp.Or(a.settleTests(&program), checkHost(program), checkBids(program), p.checkContests(program), checkAside(program), settleLoops(&program),
		a.checkPurpose(program), a.checkTiming(p, program)); reason != "" {
		return fx.Program{}, &Stop{Sentence: p.written(0, len(p.tokens)), Reason: reason}
	}
	if !settleReplacements(&program) {
		return fx.Program{}, &Stop{Sentence: p.written(0, len(p.tokens)), Reason: "It is not clear when the “would” is prevented. Say “instead” or “prevent it”, once."}
	}
	// A Thing may be there only to be counted or named, and its text a mere description.
	describes := p.thing && isAmong(p.at(0).word, "a the it this just") && !anyIs(p.tokens, "you your everyone everything all that which")
	if len(a.flavour) > 0 && reflect.ValueOf(program).IsZero() && p.kind == "" && !anyIs(p.tokens, "nothing effect") && !describes {
		return fx.Program{}, &Stop{Sentence: p.written(0, len(p.tokens)), Reason: "No rule was found in this. If it is only flavour, put it in [[double brackets]]."}
	}
	if reason := settleFeedback(&program); reason != "" {
		return fx.Program{}, &Stop{Sentence: p.written(0, len(p.tokens)), Reason: reason}
	}
	dropUnusedNames(&program)
	settleHandTriggers(&program)
	p.settleGoal(&program)
	program.LooksBack, program.Tags = looksBack(program), p.headingTags()
	if p.kind != "" {
		program.Tags = append(program.Tags, p.kind)
	}
	return program, nil
}

// skippedFlavour returns the parts of a readable card's text that were taken for flavour.
func skippedFlavour(c card.Card) []string {
	return textOf(c).read().flavour
}

// sentenceAt returns the longest reading that ends where a sentence does.
func (p *parser) sentenceAt(at int) (parse, bool) {
	for _, r := range slices.Backward(p.read(passage.symbol, at)) {
		if end := p.at(r.to).word; (end == "." || end == ";") && p.steps <= maxSteps {
			return r, true
		}
		p.expect(r.to, ".")
	}
	return parse{}, false
}
