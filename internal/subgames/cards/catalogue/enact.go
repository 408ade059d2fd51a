package catalogue

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/words"
)

var dealerOnly = game.Terms{Office: game.Dealer}

// withBlock returns a sentence that is followed by blocks of fields.
func withBlock(sentence, blocks string) string { return sentence + ":\n{{\n" + blocks + "}}" }

func these(n int) string {
	if n == 1 {
		return "this card"
	}
	return "these cards"
}

// Enact adds cards to the catalogue, and any set that they name.
type Enact struct {
	Cards []card.Card
	// Amending lets a card replace the one that has its name, as in an import.
	Amending bool
}

func (Enact) Terms() game.Terms { return dealerOnly }

func (e Enact) Sentence() string {
	verb := "I enact "
	if e.Amending {
		verb = "I enact or amend "
	}
	return withBlock(verb+these(len(e.Cards)), card.Format(e.Cards...))
}

func (e Enact) NewNames() []game.Name {
	return lo.FlatMap(e.Cards, func(c card.Card, _ int) []game.Name { return namesOn(c) })
}

func namesOn(c card.Card) (names []game.Name) {
	if c.Name != "" {
		names = append(names, game.Name{Kind: game.CardName, Text: c.Name})
	}
	if c.Set != "" {
		names = append(names, game.Name{Kind: game.SetName, Text: c.Set})
	}
	return names
}

func (e Enact) Perform(a *game.Act) error {
	return edit(a, func(ed *cardEdit) error {
		given := map[string]bool{}
		for _, c := range e.Cards {
			old, exists := CardNamed(a.State, c.Name)
			switch {
			case given[words.Fold(c.Name)]:
				return game.Refuse("C4", "Two of these cards are named %s, and a card's name is unique. Nothing was enacted.", c.Name)
			case exists && !old.Retired && !e.Amending:
				return game.Refuse("C4", `There is a card named %s already, so nothing was enacted. Choose another name, `+
					`or change that card by writing "I enact or amend" in place of "I enact".`, old.Name)
			case exists && e.Amending && c.Text == "" && old.Text != "":
				return game.Refuse("C4", `The Text of %s is empty, which would erase the text that the card has, so nothing was enacted. `+
					`Fill it in, or leave the card out. To erase it, write "I amend the card %[1]s:" and an empty "Text:".`, old.Name)
			case exists && old.Retired && !e.Amending:
				a.Record(CardRetired{old.ID, false})
				ed.reinstated = append(ed.reinstated, c.Name)
				old.Retired = false
			}
			given[words.Fold(c.Name)] = true
			if err := ed.put(old, c); err != nil {
				return err
			}
		}
		return nil
	})
}

// Amend changes some fields of cards. Each draft names its own card, unless Name
// does: then a draft's name is a new one.
type Amend struct {
	Name   string
	Drafts []card.Draft
}

func (Amend) Terms() game.Terms { return dealerOnly }

func (m Amend) Sentence() string {
	var blocks notice.Body
	for _, draft := range m.Drafts {
		draft.Print(&blocks)
	}
	if m.Name == "" {
		return withBlock("I amend "+these(len(m.Drafts)), blocks.String())
	}
	return withBlock("I amend the card "+m.Name, blocks.String())
}

func (m Amend) NewNames() []game.Name {
	var names []game.Name
	for _, draft := range m.Drafts {
		c, _ := draft.Over(card.Card{})
		names = append(names, namesOn(c)...)
	}
	return names
}

func (m Amend) Perform(a *game.Act) error {
	return edit(a, func(ed *cardEdit) error {
		for _, draft := range m.Drafts {
			name := cmp.Or(m.Name, draft.Name())
			old, found := CardNamed(a.State, name)
			if !found {
				return game.Refuse("C4", `No card is named %s, so nothing was amended. To add it, write "I enact or amend" and all its fields.`, name)
			}
			c, faults := draft.Over(old.Card)
			if len(faults) > 0 {
				return game.Refuse("p69.3", "%s", faults[0].Problem)
			}
			if _, reworded := draft.Find(card.ReadsAsField); c.Text != old.Text && !reworded {
				c.ReadsAs = "" // it was a rewording of the old text
			}
			if err := ed.put(old, c); err != nil {
				return err
			}
		}
		if len(ed.amended) == 0 {
			return game.Refuse("C4", "That amendment would change nothing: the card reads so already.")
		}
		return nil
	})
}

// A cardEdit is the cards that one command enacts or amends.
type cardEdit struct {
	*game.Act
	post                         *notice.Body
	enacted, amended, reinstated []string
}

// edit runs a cardEdit, and announces it if it changed anything.
func edit(a *game.Act, run func(*cardEdit) error) error {
	return postingLists(a, func() error {
		ed := &cardEdit{Act: a, post: new(notice.Body)}
		if err := run(ed); err != nil {
			return err
		}
		ed.announce("%s {enacts|has enacted} %s", ed.enacted)
		ed.announce("%s {reinstates|has reinstated} %s", ed.reinstated)
		ed.announce("%s {amends|has amended} %s", ed.amended)
		if len(ed.amended) > 0 {
			ed.post.Say("A Battle that has begun keeps the card texts that it began with.")
		}
		if ed.post.Empty() {
			a.Answer("No card has changed").Say("Each card reads so already.")
			return nil
		}
		a.Post().Append(ed.post)
		return nil
	})
}

func (ed *cardEdit) announce(format string, names []string) {
	if len(names) > 0 {
		ed.Announce(format, ed.Name(ed.Actor), cardWords(names))
	}
}

// cardWords names one card, or counts several.
func cardWords(names []string) string {
	if len(names) == 1 {
		return "the card " + names[0]
	}
	return notice.Count(len(names), "card")
}

// put gives new properties to a card, which is new if it has no ID.
func (ed *cardEdit) put(old Enacted, c card.Card) error {
	if err := CheckNames(c); err != nil {
		return err
	}
	if other, taken := CardNamed(ed.State, c.Name); taken && other.ID != old.ID {
		return game.Refuse("C4", "There is a card named %s already, and a card's name is unique.", other.Name)
	}
	if c.Name != old.Name {
		if err := cmp.Or(cardNames.Check(ed.State, "card", c.Name, int(old.ID)), ed.CheckNotCurrency(c.Name)); err != nil {
			return err
		}
	}
	if _, exists := SetNamed(ed.State, c.Set); c.Set != "" && !exists {
		if err := checkSetName(ed.State, c.Set, Set{}); err != nil {
			return err
		}
	}
	if c.Set != "" {
		c.Set = ensureSet(ed.Act, c.Set).Name
	}
	event := CardEnacted{Card: Enacted{ID: old.ID, Card: c, Retired: old.Retired, Folded: words.Fold(c.Name), Author: old.Author}}
	if old.ID == 0 {
		event.Card.ID = CardID(Cards.NextID(ed.State))
		ed.enacted = append(ed.enacted, c.Name)
	} else if event.Amended = card.Differences(old.Card, c); len(event.Amended) > 0 {
		ed.amended = append(ed.amended, old.Name)
	} else {
		return nil
	}
	ed.Record(event)
	describe(event.Card.View(ed.State), ed.post)
	if len(event.Amended) > 0 {
		ed.post.Item("Changed: %s.", changes(old.Card, event.Amended))
	}
	return nil
}

// changes lists amended fields, with the old value of each that is short.
func changes(old card.Card, fields []card.Field) string {
	var items []string
	for _, field := range fields {
		item := string(field)
		if was := old.Value(field); was != "" && field != card.TextField && field != card.ReadsAsField {
			item += fmt.Sprintf(" (was %s)", was)
		}
		items = append(items, item)
	}
	return strings.Join(items, ", ")
}

// CheckNames refuses a card whose name or set's name sentences could not carry.
func CheckNames(c card.Card) error {
	if err := game.CheckName("card", c.Name); err != nil || c.Set == "" {
		return err
	}
	return game.CheckName("set", c.Set)
}

// Retire takes cards out of boosters or, with Undo, puts them back.
type Retire struct {
	Names []string
	Undo  bool
}

func (Retire) Terms() game.Terms { return dealerOnly }

func (r Retire) Sentence() string {
	noun := " the card "
	if len(r.Names) > 1 {
		noun = " the cards "
	}
	return notice.Stop(retireWords[r.Undo].verb + noun + notice.And(r.Names))
}

// retireWords holds the words for retiring and, under true, for undoing that.
var retireWords = map[bool]struct{ verb, headline, done, needless string }{
	false: {"I retire", "%s {retires|has retired} %s", "retired", "%s is retired already."},
	true:  {"I reinstate", "%s {reinstates|has reinstated} %s", "reinstated", "%s is not retired."},
}

func (r Retire) Perform(a *game.Act) error {
	return postingLists(a, func() error {
		for _, name := range r.Names {
			enacted, err := RequireCard(a.State, name)
			if err != nil {
				return err
			}
			if enacted.Retired != r.Undo {
				return game.Refuse("C4", retireWords[r.Undo].needless, enacted.Name)
			}
			a.Record(CardRetired{enacted.ID, !r.Undo})
		}
		a.Announce(retireWords[r.Undo].headline, a.Name(a.Actor), cardWords(r.Names))
		b := a.Post()
		if r.Undo {
			b.Say("%s", notice.Stop("Back in the catalogue: "+notice.And(r.Names)))
			return nil
		}
		b.Say("No booster will hold %s. Copies stay with their owners and can be played, unless the Dealer posts", notice.Or(r.Names))
		b.Send(notice.Stop("I destroy all copies of " + r.Names[0]))
		return nil
	})
}
