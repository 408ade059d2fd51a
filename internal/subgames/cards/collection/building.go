package collection

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// MostDecks is the most decks that one player may have.
const MostDecks = 100

// myCollection returns the actor's collection, if e is a Card Player.
func myCollection(a *game.Act) (Collection, error) {
	return Of(a.State, a.Actor), MayPlay(a.State, a.Actor)
}

// myDeck returns one of the actor's decks, and the collection that holds it.
func myDeck(a *game.Act, name string) (Collection, Deck, error) {
	c, err := myCollection(a)
	if err != nil {
		return c, Deck{}, err
	}
	deck, err := c.Deck(a.State, name)
	return c, deck, err
}

// deckWords returns a deck's name for a sentence, which may have left it unsaid.
func deckWords(name string) string { return cmp.Or(name, "my deck") }

func (c Collection) checkDeckName(s *game.State, name string) error {
	if taken, found := c.deck(name); found {
		return game.Refuse("p69.4", "%s has a deck named %s already. E may choose another name, or change that deck.", s.Name(c.Player), taken.Name).
			Instead(Move{From: library, To: Place{Deck: taken.Name}}.Sentence(), Dissolve{taken.Name}.Sentence())
	}
	if slices.Contains([]string{"library", "deck", "decks", "collection", "hand"}, strings.TrimPrefix(words.Fold(name), "my ")) {
		return game.Refuse("p69.4", "A deck named %s would be mistaken for something else. Choose another name.", name)
	}
	return cmp.Or(game.CheckName("deck", name), game.CheckUnlike("deck", name, c.DeckNames()...))
}

// newDeck returns an empty deck for the actor, which is given a name if it has none.
func newDeck(a *game.Act, name string) (Collection, Deck, error) {
	c, err := myCollection(a)
	if err != nil {
		return c, Deck{}, err
	}
	if len(c.Decks) >= MostDecks {
		return c, Deck{}, game.Refuse("p69.4", "A player may have at most %d decks. Dissolve one first.", MostDecks)
	}
	if name == "" {
		name = c.freeDeckName()
	}
	return c, Deck{Name: name}, c.checkDeckName(a.State, name)
}

func (c Collection) freeDeckName() string {
	name := "Main"
	for n := 2; ; n++ {
		if _, taken := c.deck(name); !taken {
			return name
		}
		name = "Deck " + strconv.Itoa(n)
	}
}

// setDeck gives one of the actor's decks new contents, if the limits allow, and shows it.
func setDeck(a *game.Act, old Deck, cards Pile) error {
	deck := Deck{old.Name, cards}
	lacking := Of(a.State, a.Actor).inLibrary(a.State, cards.minus(old.Cards))
	if err := cmp.Or(lacking, deck.checkAgainst(a.State, old.Cards)); err != nil {
		return err
	}
	a.Record(DeckChanged{a.Actor, deck})
	showDeck(a.State, a.Actor, deck, a.Panel(deck.panel(a.Actor)))
	showNextStep(a)
	return nil
}

func (d Deck) holds(s *game.State, cards Pile) error {
	if len(cards.minus(d.Cards)) == 0 {
		return nil
	}
	return game.Refuse("C6", "The deck %s holds %s", d.Name, shortfall(s, d.Cards, cards))
}

func aDeck(name string) string {
	if name == "" {
		return "a deck"
	}
	return "a deck named " + quoted(name)
}

func newDeckNames(name string) []game.Name {
	return []game.Name{{Kind: game.DeckName, Text: cmp.Or(name, "Main")}}
}

// Create makes a deck of listed cards from the Library.
type Create struct {
	Name  string
	Cards Named
}

func (Create) Terms() game.Terms       { return game.Terms{} }
func (c Create) NewNames() []game.Name { return newDeckNames(c.Name) }
func (c Create) Done(a *game.Act) bool { return Build{c.Name}.Done(a) }

func (c Create) Sentence() string {
	if len(c.Cards) == 0 {
		return notice.Sentence("I create %s", aDeck(c.Name))
	}
	return notice.Sentence("I create %s with %s", aDeck(c.Name), c.Cards)
}

func (c Create) Perform(a *game.Act) error {
	_, deck, err := newDeck(a, c.Name)
	if err != nil {
		return err
	}
	cards, err := c.Cards.pile(a.State)
	if err != nil {
		return err
	}
	if len(cards) == 0 {
		return game.Refuse("p69.4", `A deck cannot be empty. List its cards after "with", or take all that the limits allow.`).
			Instead(Build{deck.Name}.Sentence())
	}
	a.Announce("%s {creates|has created} the deck %s", a.Me().Name, deck.Name)
	return setDeck(a, deck, cards)
}

// Build makes a deck of all that the limits allow from the Library.
type Build struct{ Name string }

func (Build) Terms() game.Terms       { return game.Terms{} }
func (b Build) Sentence() string      { return "I build " + aDeck(b.Name) + " from my library." }
func (b Build) NewNames() []game.Name { return newDeckNames(b.Name) }

func (b Build) Done(a *game.Act) bool {
	c := Of(a.State, a.Actor)
	_, found := c.deck(b.Name)
	return found || b.Name == "" && len(c.Decks) > 0
}

func (b Build) Perform(a *game.Act) error {
	c, deck, err := newDeck(a, b.Name)
	if err != nil {
		return err
	}
	cards := deck.filled(a.State, c.Library).Cards
	if len(cards) == 0 {
		return game.Refuse("p69.4", "A deck cannot be empty, and %s's Library has no card to put in one.", a.Me().Name).
			Instead(waysToBuy(a.State, 1)...)
	}
	a.Announce("%s {builds|has built} the deck %s", a.Me().Name, deck.Name)
	return setDeck(a, deck, cards)
}
