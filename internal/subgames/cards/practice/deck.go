package practice

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/core"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/english"
)

// A Deck is what a sentence brings to a practice: a deck, some cards, or both.
// Nobody need own the cards, and the limits of p69.4 do not apply (B18).
type Deck struct {
	Name  string // of one of the player's own
	Ready string // of a ready-made one
	Cards []Copies
}

// Copies are some of a card or of an open draft, which may be given by its number.
type Copies struct {
	Count int
	Name  string
	Draft int
}

const (
	// MostCards is the most that a sentence may name for one deck.
	MostCards = 100
	// fewestCards is what a list of cards is filled up to, so that it lasts some turns.
	fewestCards = 10
)

const starter = "Starter"

// readyMade has each deck's cards, all of Core, with one name for each copy.
var readyMade = map[string][]string{
	starter: {
		"Pointed Remark", "Duct Tape", "Snide Footnote", "Read the Archives", "Sore Loser", "Grandfather Clause", "Hostile Amendment",
		"Call for Judgement", "Gavel", "Repeal", "Pointed Remark", "Pointed Remark", "Duct Tape", "Snide Footnote", "Tall Poppy",
		"Formal Reprimand", "Sunset Clause", "Moderation Queue", "Underdog's Appeal", "Compliance Audit",
	},
	"Attack": slices.Repeat([]string{"Pointed Remark", "Form Letter", "Snide Footnote", "Sore Loser", "Hostile Amendment", "Vote of No Confidence"}, 3),
	"Things": slices.Repeat([]string{
		"Voting Bloc", "Sock Puppets", "Rubber Stamp", "Grandfather Clause", "Sunset Clause", "Fine Print", "Gavel", "Quorum Call", "Eternal September", "Pointed Remark",
	}, 2),
}

func (d Deck) isEmpty() bool { return d.Name == "" && d.Ready == "" && len(d.Cards) == 0 }

func (d Deck) String() string {
	var parts []string
	if d.Name != "" {
		parts = append(parts, d.Name)
	} else if d.Ready != "" {
		parts = append(parts, "the ready-made "+d.Ready+" deck")
	}
	for _, c := range d.Cards {
		if c.Name == "" {
			c.Name = fmt.Sprintf("%s of Draft %d", lo.Ternary(c.Count == 1, "copy", "copies"), c.Draft)
		}
		parts = append(parts, fmt.Sprintf("%d %s", c.Count, c.Name))
	}
	return notice.And(parts)
}

// gathered is a Deck as copies by name, and in words.
type gathered struct {
	copies map[string]int
	about  string
}

// gather finds a Deck's cards, and adds them to designs.
func (d Deck) gather(a *game.Act, designs map[string]engine.Design) (gathered, error) {
	g := gathered{copies: map[string]int{}, about: d.String()}
	add := func(design engine.Design, count int) {
		designs[design.Name] = design
		g.copies[design.Name] += count
	}
	if _, err := collection.Of(a.State, a.Actor).Deck(a.State, d.Name); err != nil && readyMade[d.Name] != nil {
		d.Name, d.Ready = "", d.Name // it is only other players who have a deck of that name
		g.about = d.String()
	}
	if d.Name != "" {
		own, err := collection.Of(a.State, a.Actor).Deck(a.State, d.Name)
		if err != nil {
			return g, err
		}
		for _, copies := range own.Cards.List(a.State) {
			add(enacted(copies.Card), copies.Count)
		}
	}
	named := 0
	for _, copies := range d.Cards {
		if named += copies.Count; copies.Count < 1 || named > MostCards {
			return g, game.Refuse("B18", "A practice deck may list from 1 to %d cards. Say how many of each.", MostCards)
		}
		design, err := copies.design(a.State)
		if err != nil {
			return g, err
		}
		add(design, copies.Count)
	}
	ready := readyMade[d.Ready]
	if onlyAFew := d.Name == "" && d.Ready == "" && named < fewestCards; onlyAFew {
		ready = readyMade[starter][:fewestCards-named]
		g.about += fmt.Sprintf(", filled up to %d cards from the %s deck", fewestCards, starter)
	}
	for _, name := range ready {
		add(ofCore(a.State, name), 1)
	}
	return g, nil
}

func enacted(c card.Card) engine.Design { return engine.Design{Card: c, Program: catalogue.Read(c)} }

// ofCore returns a card as this game has it, or as the program does if the game has none of that name.
func ofCore(s *game.State, name string) engine.Design {
	if design, err := (Copies{Name: name}).design(s); err == nil {
		return design
	}
	c, _ := lo.Find(core.Cards(), func(c card.Card) bool { return c.Name == name })
	return enacted(c)
}

func (c Copies) design(s *game.State) (engine.Design, error) {
	if found, isCard := catalogue.CardNamed(s, c.Name); isCard {
		return enacted(found.Card), nil
	}
	draft, isDraft := catalogue.DraftNamed(s, c.Name)
	if c.Name != "" && !isDraft {
		return engine.Design{}, game.Refuse("M5", "No card or open draft is named %s.", c.Name)
	}
	draft, err := catalogue.RequireOpenDraft(s, cmp.Or(draft.ID, c.Draft))
	design := engine.Design{Card: draft.Card}
	if program, unread := english.Read(draft.Card); unread == nil {
		design.Program = &program
	}
	return design, err
}
