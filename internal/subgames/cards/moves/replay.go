package moves

import (
	"errors"
	"fmt"
	"slices"

	"croupier/internal/game/dice"
)

// Checked counts what a replay recomputed or confirmed.
type Checked struct {
	Shuffles int `json:"shuffles"`
	Draws    int `json:"draws"` // cards drawn
	Picks    int `json:"picks"` // random discards and other random picks
	Dice     int `json:"dice"`
	Plays    int `json:"plays"` // cards played, each found in that hand
	Others   int `json:"others"`
}

// Replay deals a Battle again from its secret and digest, and compares that
// with the printed record. It counts what it checked up to the first fault,
// which it returns as a *Fault.
func Replay(secret dice.Secret, digest dice.Digest, lines []string) (Checked, error) {
	t := table{chance: Chance{secret, digest}, piles: map[Place][]string{}}
	err := walk(lines, t.apply)
	return t.checked, err
}

// A table is where the cards lie, by name, during a replay.
type table struct {
	chance  Chance
	seats   []sitter
	piles   map[Place][]string // a deck's top is first
	checked Checked
}

type sitter struct {
	name    string
	tally   Tally
	brought bool
	stacked bool // the deck has been filled and not yet shuffled
}

func (t *table) apply(m Move) error {
	if m.Kind == Sit {
		if m.Seat != len(t.seats) {
			return fmt.Errorf("the next seat is p%d", len(t.seats)+1)
		}
		t.seats = append(t.seats, sitter{name: m.Player})
		return nil
	}
	if seat := max(m.Seat, m.From.Seat, m.To.Seat); seat >= len(t.seats) {
		return fmt.Errorf("nobody sits at p%d", seat+1)
	}
	switch m.Kind {
	case Bring:
		return t.bring(m)
	case Shuffle:
		return t.shuffle(m)
	case Draw:
		return t.shift(m.Cards, Place{Deck, m.Seat, 1}, Place{Hand, m.Seat, 0}, &t.checked.Draws)
	case Play:
		return t.shift(m.Cards, Place{Hand, m.Seat, 0}, Place{InPlay, m.Seat, 0}, &t.checked.Plays)
	case Pick:
		return t.pick(m)
	case Roll:
		return t.roll(m)
	case Sweep:
		t.sweep(m.From.pile(), m.To.pile())
		return nil
	default:
		return t.shift(m.Cards, m.From, m.To, &t.checked.Others)
	}
}

func (p Place) pile() Place { return Place{Zone: p.Zone, Seat: p.Seat} }

func (t *table) bring(m Move) error {
	seat := &t.seats[m.Seat]
	if seat.brought {
		return fmt.Errorf("%s has brought a deck already", seat.name)
	}
	seat.brought, seat.stacked = true, true
	t.piles[Place{Zone: Deck, Seat: m.Seat}] = m.Cards
	return nil
}

func (t *table) shuffle(m Move) error {
	seat, deck := &t.seats[m.Seat], t.piles[Place{Zone: Deck, Seat: m.Seat}]
	if len(deck) != m.Size {
		return fmt.Errorf("the size of %s's deck is %d, not %d", seat.name, len(deck), m.Size)
	}
	slices.Sort(deck)
	dice.Shuffle(t.chance.NextShuffle(m.Seat, &seat.tally), deck)
	seat.stacked = false
	t.checked.Shuffles++
	return nil
}

func (t *table) pick(m Move) error {
	pool := m.Among
	if m.From.Zone != "" {
		pool = t.piles[m.From.pile()]
	}
	if len(pool) < len(m.Cards) {
		return errors.New("there are too few cards to pick from")
	}
	stream := t.chance.NextPick(m.Seat, &t.seats[m.Seat].tally)
	picked := Take(stream, slices.Sorted(slices.Values(pool)), len(m.Cards))
	if !slices.Equal(picked, m.Cards) {
		return fmt.Errorf("the secret picks%s, not%s", list(picked), list(m.Cards))
	}
	t.checked.Picks += len(picked)
	return nil
}

func (t *table) roll(m Move) error {
	faces := t.chance.NextRoll(m.Seat, &t.seats[m.Seat].tally).Roll(len(m.Faces), m.Size)
	if !slices.Equal(faces, m.Faces) {
		return fmt.Errorf("the secret rolls %v, not %v", faces, m.Faces)
	}
	t.checked.Dice += len(faces)
	return nil
}

func (t *table) sweep(from, to Place) {
	cards := t.piles[from]
	delete(t.piles, from)
	t.piles[to] = append(t.piles[to], cards...)
	t.checked.Others += len(cards)
	if to.Zone == Deck {
		t.seats[to.Seat].stacked = true
	}
}

func (t *table) shift(cards []string, from, to Place, count *int) error {
	for _, card := range cards {
		if err := t.take(card, from); err != nil {
			return err
		}
		pile := t.piles[to.pile()]
		at := len(pile)
		if to.Depth > 0 {
			at = min(at, to.Depth-1)
		}
		t.piles[to.pile()] = slices.Insert(pile, at, card)
		*count++
	}
	return nil
}

func (t *table) take(card string, from Place) error {
	seat, pile := t.seats[from.Seat], t.piles[from.pile()]
	at := from.Depth - 1
	switch {
	case from.Zone != Deck:
		if at = slices.Index(pile, card); at < 0 {
			return fmt.Errorf("%q is not in %s's %s", card, seat.name, zoneNames[from.Zone])
		}
	case seat.stacked:
		return fmt.Errorf("%s's deck has not been shuffled", seat.name)
	case at < 0 || at >= len(pile):
		return fmt.Errorf("%s's deck has no card %d", seat.name, from.Depth)
	case pile[at] != card:
		return fmt.Errorf("the secret makes card %d of %s's deck %q, not %q", from.Depth, seat.name, pile[at], card)
	}
	t.piles[from.pile()] = slices.Delete(pile, at, at+1)
	return nil
}

var zoneNames = map[Zone]string{Hand: "hand", InPlay: "cards in play", Discard: "discard pile", Out: "removed cards"}
