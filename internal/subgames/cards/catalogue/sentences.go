package catalogue

import (
	"cmp"
	_ "embed"
	"errors"
	"strconv"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/cards/card"
)

//go:embed sentences.txt
var wordings string

// Sentences holds the wordings of this package's commands.
var Sentences = sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"card.enact":  ofCards(buildEnact),
	"card.amend":  ofCards(buildAmend),
	"card.change": buildChange,
	"card.retire": func(m sentence.Match) (game.Command, error) { return Retire{m.Texts("cards"), m.Has("undo")}, nil },
	"card.ask":    func(m sentence.Match) (game.Command, error) { return AskCards{m.Texts("cards")}, nil },
	"card.check":  ofCards(buildCheck),
	"set.enact":   func(m sentence.Match) (game.Command, error) { return EnactSet{m.Text("name")}, nil },
	"set.rename":  func(m sentence.Match) (game.Command, error) { return RenameSet{m.Text("set"), m.Text("name")}, nil },
	"set.retire":  func(m sentence.Match) (game.Command, error) { return RetireSet{m.Text("set"), m.Has("undo")}, nil },
	"set.ask":     func(m sentence.Match) (game.Command, error) { return AskSet{m.Text("set")}, nil },

	"draft.submit":   ofCards(buildSubmit),
	"draft.enact":    ofDrafts(buildEnactDrafts),
	"draft.reject":   ofDrafts(func(_ sentence.Match, numbers []int) game.Command { return RejectDrafts{numbers} }),
	"draft.withdraw": ofDrafts(func(_ sentence.Match, numbers []int) game.Command { return WithdrawDrafts{numbers} }),
	"draft.ask":      ofDrafts(func(_ sentence.Match, numbers []int) game.Command { return AskDrafts{numbers} }),
}}

// asProblem turns what is wrong with blocks of fields into a near miss's problem.
func asProblem(err error) error {
	if faults, found := errors.AsType[card.Faults](err); found {
		return errors.New("Counting from the first field, " + strings.Join(faults.List("line"), " And "))
	}
	return err
}

// aboutCards reports whether a sentence with a block is about cards at all.
// "I enact the following" may as well bring in a rule.
func aboutCards(m sentence.Match) bool {
	drafts, _ := card.Drafts(m.Text("fields"))
	looksLikeCard := len(drafts) > 0 && len(drafts[0]) >= len(card.Required)-1
	return m.Has("said") || m.Has("card") || looksLikeCard
}

// ofCards keeps a builder from sentences that are not about cards.
func ofCards(build func(sentence.Match) (game.Command, error)) func(sentence.Match) (game.Command, error) {
	return func(m sentence.Match) (game.Command, error) {
		if !aboutCards(m) {
			return nil, game.ErrNotMeant
		}
		return build(m)
	}
}

func buildEnact(m sentence.Match) (game.Command, error) {
	cards, err := cardsOf(m)
	return Enact{cards, m.Has("amending")}, err
}

// cardsOf reads a sentence's blocks of fields. A card that names no set takes the sentence's.
func cardsOf(m sentence.Match) ([]card.Card, error) {
	cards, err := card.Parse(m.Text("fields"))
	for i := range cards {
		cards[i].Set = cmp.Or(cards[i].Set, m.Text("into"))
	}
	return cards, asProblem(err)
}

func buildCheck(m sentence.Match) (game.Command, error) {
	cards, err := card.Parse(m.Text("fields"))
	return CheckDrafts{cards}, asProblem(err)
}

func buildAmend(m sentence.Match) (game.Command, error) {
	drafts, faults := card.Drafts(m.Text("fields"))
	switch {
	case len(drafts) == 0:
		return nil, errors.New(`Give each field that changes on a line of its own, as in "AP: 3".`)
	case len(drafts) > 1 && m.Has("card"):
		return nil, errors.New(`That is more than one card. To amend several, write "I amend these cards:" and give each its Name.`)
	}
	for i, draft := range drafts {
		_, more := draft.Over(card.Card{})
		if faults = append(faults, more...); draft.Name() == "" && !m.Has("card") {
			faults = append(faults, card.Fault{Line: draft[0].Line, Problem: `Say which card this is, with a "Name:" line.`})
		}
		drafts[i] = draft.Tidy()
	}
	if len(faults) > 0 {
		return nil, asProblem(faults)
	}
	return Amend{m.Text("card"), drafts}, nil
}

// buildChange builds the amendment of one field, given in the sentence itself.
func buildChange(m sentence.Match) (game.Command, error) {
	value := m.Text("value")
	if m.Has("number") {
		value = strconv.Itoa(m.Int("number"))
	}
	draft := card.Draft{{Field: card.Field(m.Text("field")), Value: card.Unquote(value)}}
	if _, faults := draft.Over(card.Card{}); len(faults) > 0 {
		return nil, errors.New(faults[0].Problem)
	}
	return Amend{m.Text("card"), []card.Draft{draft.Tidy()}}, nil
}
