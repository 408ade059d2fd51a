package collection

import (
	"cmp"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// A Place is the Library or a deck. A deck without a name is the only one.
type Place struct {
	Library bool
	Deck    string
}

var library = Place{Library: true}

func (p Place) String() string {
	if p.Library {
		return "my library"
	}
	return deckWords(p.Deck)
}

// Move moves cards between the Library and a deck, or between two decks.
type Move struct {
	Cards    Selection
	From, To Place
}

func (Move) Terms() game.Terms { return game.Terms{} }
func (m Move) Sentence() string {
	return notice.Sentence("I move %s from %s to %s", m.Cards, m.From, m.To)
}

func (m Move) Resolve(a *game.Act) (game.Command, error) {
	for _, place := range []*Place{&m.From, &m.To} {
		if !place.Library {
			_, deck, err := myDeck(a, place.Deck)
			if err != nil {
				return nil, err
			}
			place.Deck = deck.Name
		}
	}
	return m, nil
}

func (m Move) Perform(a *game.Act) error {
	c, err := myCollection(a)
	if err != nil {
		return err
	}
	if m.From == m.To {
		return game.Refuse("C6", "Cards must move from one place to another: the Library, or a deck.")
	}
	from, _ := c.deck(m.From.Deck)
	to, _ := c.deck(m.To.Deck)
	if m.From.Library {
		from.Cards = c.Library
	}
	cards, err := m.Cards.from(a.State, from.Cards)
	if err != nil {
		return err
	}
	if m.From.Library && m.Cards.everything() {
		if cards = to.filled(a.State, cards).Cards.minus(to.Cards); len(cards) == 0 {
			return game.Refuse("p69.4", "%s's Library holds no card that the limits allow in %s", a.Me().Name, notice.Stop(to.Name))
		}
	}
	eir := func(p Place) string {
		if p.Library {
			return "eir Library"
		}
		return p.Deck
	}
	a.Announce("%s {moves|has moved} %s from %s to %s", a.Me().Name, cards.brief(a.State), eir(m.From), eir(m.To))
	if !m.From.Library {
		if err := from.holds(a.State, cards); err != nil {
			return err
		}
		if err := setDeck(a, from, from.Cards.minus(cards)); err != nil || m.To.Library {
			return err
		}
	}
	return setDeck(a, to, to.Cards.plus(cards))
}

// Swap replaces cards of a deck with others from the Library in one step, as a
// deck at its limits needs.
type Swap struct {
	Deck    string
	Out, In Named
}

func (Swap) Terms() game.Terms { return game.Terms{} }

func (w Swap) Sentence() string {
	return notice.Sentence("I replace %s with %s in %s", w.Out, w.In, deckWords(w.Deck))
}

func (w Swap) Perform(a *game.Act) error {
	_, deck, err := myDeck(a, w.Deck)
	if err != nil {
		return err
	}
	out, badOut := w.Out.pile(a.State)
	in, badIn := w.In.pile(a.State)
	if err := cmp.Or(badOut, badIn, deck.holds(a.State, out)); err != nil {
		return err
	}
	a.Announce("%s {replaces|has replaced} %s with %s in %s", a.Me().Name, out.brief(a.State), in.brief(a.State), deck.Name)
	return setDeck(a, deck, deck.Cards.minus(out).plus(in))
}

// Dissolve returns all of a deck's cards to the Library.
type Dissolve struct{ Deck string }

func (Dissolve) Terms() game.Terms  { return game.Terms{} }
func (d Dissolve) Sentence() string { return notice.Sentence("I dissolve my deck%s", spaced(d.Deck)) }

// spaced returns an optional name with the space before it.
func spaced(name string) string { return strings.TrimRight(" "+name, " ") }

func (d Dissolve) Perform(a *game.Act) error {
	_, deck, err := myDeck(a, d.Deck)
	if err != nil {
		return err
	}
	a.Announce("%s {dissolves|has dissolved} the deck %s", a.Me().Name, deck.Name)
	return setDeck(a, deck, nil)
}

// RenameDeck gives a deck a new name.
type RenameDeck struct{ Deck, To string }

func (RenameDeck) Terms() game.Terms       { return game.Terms{} }
func (r RenameDeck) NewNames() []game.Name { return newDeckNames(r.To) }

func (r RenameDeck) Sentence() string {
	return "I rename my deck" + spaced(r.Deck) + " to " + quoted(r.To) + "."
}

func (r RenameDeck) Perform(a *game.Act) error {
	c, deck, err := myDeck(a, r.Deck)
	if err != nil {
		return err
	}
	if respelt := r.To != deck.Name && words.Fold(r.To) == words.Fold(deck.Name); respelt {
		c.Decks = nil
	}
	if err := c.checkDeckName(a.State, r.To); err != nil {
		return err
	}
	a.Record(DeckRenamed{a.Actor, deck.Name, r.To})
	a.Announce("%s {renames|has renamed} the deck %s to %s", a.Me().Name, deck.Name, r.To)
	showNextStep(a)
	return nil
}
