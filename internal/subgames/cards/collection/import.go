package collection

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/words"
)

// A Holding is one row of a list of who owns what. Without a Deck the copies are in
// the Library, and without a Card the row says only that its player is a Card Player.
type Holding struct {
	Row                int
	Player, Deck, Card string
	Copies             int
}

// mostImported is the most copies that one row may give.
const mostImported = 10_000

// Import gives players the collections that they had before the bot, all or none (O1).
// Unless Replacing, it leaves alone those who own cards, so an old file cannot undo a trade.
type Import struct {
	Holdings  []Holding
	Replacing bool
}

func (Import) Sentence() string  { return "I import the collections." }
func (Import) Terms() game.Terms { return dealerOnly }

func (c Import) Perform(a *game.Act) error {
	listed, err := c.collections(a.State)
	if err != nil {
		return err
	}
	var rows [][]string
	var agreeing, differing, unfit []string
	for _, player := range slices.Sorted(maps.Keys(listed)) {
		old, next, name := Of(a.State, player), listed[player], a.Name(player)
		switch {
		case old.CardPlayer && old.sameCards(next):
			agreeing = append(agreeing, name)
			continue
		case len(old.Owned()) > 0 && !c.Replacing:
			differing = append(differing, name)
			continue
		}
		replace(a, old, next)
		cards := strconv.Itoa(next.Owned().Size())
		if was := old.Owned().Size(); was > 0 {
			cards += fmt.Sprintf(" (was %d)", was)
		}
		var decks []string
		for _, deck := range next.Decks {
			decks = append(decks, fmt.Sprintf("%s (%d)", deck.Name, deck.Cards.Size()))
			if reasons := deck.faults(a.State, nil); reasons != "" {
				unfit = append(unfit, fmt.Sprintf("%s's deck %s cannot battle while it has %s (p69.4).", name, deck.Name, reasons))
			}
		}
		rows = append(rows, []string{name, cards, strconv.Itoa(next.Library.Size()), strings.Join(decks, ", ")})
	}
	if len(rows) > 0 {
		a.Announce("%s {imports|has imported} %s", a.Name(a.Sender), notice.Count(len(rows), "collection"))
		b := a.Post()
		b.Table([]string{"Card Player", "Cards", "In Library", "Decks"}, rows)
		for _, warning := range unfit {
			b.Say("%s", warning)
		}
		b.Say("To check eir cards, each may send")
		b.Send("I request my collection.")
	}
	tellUnchanged(a, agreeing, differing)
	return nil
}

func tellUnchanged(a *game.Act, agreeing, differing []string) {
	const subject = "Collections that were left as they were"
	if len(agreeing) > 0 {
		a.Answer(subject).Say("The file agrees with the game for %s", notice.Stop(notice.FirstFew(agreeing)))
	}
	if len(differing) > 0 {
		a.Answer(subject).Say("The file's cards differ from those that the game has for %s To use the file's, import it again with the flag --replace.",
			notice.Stop(notice.FirstFew(differing)))
	}
}

// collections gathers the rows by player, or refuses with the faults of the first bad ones.
func (c Import) collections(s *game.State) (map[game.PlayerID]Collection, error) {
	const mostFaults = 20
	listed := map[game.PlayerID]Collection{}
	var faults []string
	for _, h := range c.Holdings {
		err := h.addTo(s, listed)
		if refusal, refused := errors.AsType[*game.Refusal](err); refused {
			faults = append(faults, fmt.Sprintf("Row %d: %s", h.Row, notice.Stop(refusal.Reason)))
		} else if err != nil {
			return nil, err
		}
		if len(faults) == mostFaults {
			break
		}
	}
	if len(faults) > 0 {
		return nil, game.Refuse("O1", "No collection was imported. %s", strings.Join(faults, " "))
	}
	return listed, nil
}

func (h Holding) addTo(s *game.State, listed map[game.PlayerID]Collection) error {
	player, err := s.RequirePlayer(h.Player)
	if err := cmp.Or(err, checkNotDealer(s, player.ID)); err != nil {
		return err
	}
	c := listed[player.ID]
	c.Player = player.ID
	if h.Card != "" && h.Copies != 0 {
		enacted, err := catalogue.RequireCard(s, h.Card)
		if err != nil {
			return err
		}
		if h.Copies < 0 || h.Copies > mostImported {
			return game.Refuse("O1", "A row may give from 0 to %d copies.", mostImported)
		}
		pile, err := c.pileNamed(s, h.Deck)
		if err != nil {
			return err
		}
		pile[enacted.ID] += h.Copies
	}
	listed[player.ID] = c
	return nil
}

// pileNamed returns the Library or a deck to add to, and begins it if it is new.
func (c *Collection) pileNamed(s *game.State, name string) (Pile, error) {
	if key := words.Letters(name); key == "library" || strings.Trim(name, "-–—") == "" {
		if c.Library == nil {
			c.Library = Pile{}
		}
		return c.Library, nil
	}
	deck, found := c.deck(name)
	if found {
		return deck.Cards, nil
	}
	if len(c.Decks) >= MostDecks {
		return nil, game.Refuse("p69.4", "A player may have at most %d decks.", MostDecks)
	}
	if err := c.checkDeckName(s, name); err != nil {
		return nil, err
	}
	deck = Deck{name, Pile{}}
	c.Decks = append(c.Decks, deck)
	return deck.Cards, nil
}

// sameCards reports whether two collections have every copy in the same place.
func (c Collection) sameCards(other Collection) bool {
	return maps.Equal(c.Library, other.Library) && len(c.Decks) == len(other.Decks) && !slices.ContainsFunc(c.Decks, func(d Deck) bool {
		twin, _ := other.deck(d.Name)
		return !maps.Equal(d.Cards, twin.Cards)
	})
}

// replace creates and destroys only the copies by which the two collections differ.
func replace(a *game.Act, old, next Collection) {
	if !old.CardPlayer {
		a.Record(Joined{old.Player})
	}
	for _, deck := range old.Decks {
		a.Record(DeckChanged{old.Player, Deck{Name: deck.Name}})
	}
	if lost := old.Owned().minus(next.Owned()); len(lost) > 0 {
		a.Record(Destroyed{old.Player, lost})
	}
	if gained := next.Owned().minus(old.Owned()); len(gained) > 0 {
		a.Record(Granted{old.Player, gained})
	}
	for _, deck := range next.Decks {
		a.Record(DeckChanged{old.Player, deck})
	}
}
