package moves

import (
	"errors"
	"fmt"
	"slices"

	"github.com/samber/lo"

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
	r := replay{chance: Chance{secret, digest}, piles: map[Place][]string{}}
	err := walk(lines, r.apply)
	return r.checked, err
}

// A replay holds where the cards lie, by name, as a record is checked.
type replay struct {
	chance  Chance
	seats   []seatState
	piles   map[Place][]string // a deck's top is first
	checked Checked
}

type seatState struct {
	name       string
	uses       ChanceUses
	brought    bool
	unshuffled bool // the deck has been filled and not yet shuffled
}

func (r *replay) apply(m Move) error {
	if m.Kind == Sit {
		if m.Seat != len(r.seats) {
			return fmt.Errorf("the next seat is p%d", len(r.seats)+1)
		}
		r.seats = append(r.seats, seatState{name: m.Player})
		return nil
	}
	if seat := max(m.Seat, m.From.Seat, m.To.Seat, lo.Max(m.Seats)); seat >= len(r.seats) {
		return fmt.Errorf("nobody sits at p%d", seat+1)
	}
	switch m.Kind {
	case Bring:
		return r.bring(m)
	case Shuffle:
		return r.shuffle(m)
	case Draw:
		return r.shift(m.Cards, Place{Deck, m.Seat, 1}, Place{Hand, m.Seat, 0}, &r.checked.Draws)
	case Play:
		return r.shift(m.Cards, Place{Hand, m.Seat, 0}, Place{InPlay, m.Seat, 0}, &r.checked.Plays)
	case Pick:
		return r.pick(m)
	case Roll:
		return r.roll(m)
	case Show:
		return r.show(m)
	case Sweep:
		r.sweep(m.From.Pile(), m.To.Pile())
		return nil
	default:
		return r.shift(m.Cards, m.From, m.To, &r.checked.Others)
	}
}

// Pile returns the place without its depth.
func (p Place) Pile() Place { return Place{Zone: p.Zone, Seat: p.Seat} }

func (r *replay) bring(m Move) error {
	seat := &r.seats[m.Seat]
	if seat.brought {
		return fmt.Errorf("%s has brought a deck already", seat.name)
	}
	seat.brought, seat.unshuffled = true, true
	r.piles[Place{Zone: Deck, Seat: m.Seat}] = m.Cards
	return nil
}

func (r *replay) shuffle(m Move) error {
	seat, deck := &r.seats[m.Seat], r.piles[Place{Zone: Deck, Seat: m.Seat}]
	if len(deck) != m.Size {
		return fmt.Errorf("the size of %s's deck is %d, not %d", seat.name, len(deck), m.Size)
	}
	slices.Sort(deck)
	dice.Shuffle(r.chance.NextShuffle(m.Seat, &seat.uses), deck)
	seat.unshuffled = false
	r.checked.Shuffles++
	return nil
}

func (r *replay) pick(m Move) error {
	pool := m.Among
	if m.From.Zone != "" {
		pool = r.piles[m.From.Pile()]
	}
	if len(pool) < len(m.Cards) {
		return errors.New("there are too few cards to pick from")
	}
	stream := r.chance.NextPick(m.Seat, &r.seats[m.Seat].uses)
	picked := Take(stream, slices.Sorted(slices.Values(pool)), len(m.Cards))
	if !slices.Equal(picked, m.Cards) {
		return fmt.Errorf("the secret picks%s, not%s", list(picked), list(m.Cards))
	}
	r.checked.Picks += len(picked)
	return nil
}

func (r *replay) roll(m Move) error {
	faces := r.chance.NextRoll(m.Seat, &r.seats[m.Seat].uses).Roll(len(m.Faces), m.Size)
	if !slices.Equal(faces, m.Faces) {
		return fmt.Errorf("the secret rolls %v, not %v", faces, m.Faces)
	}
	r.checked.Dice += len(faces)
	return nil
}

// show checks that cards are there, by taking them and putting the pile back.
func (r *replay) show(m Move) error {
	pile := slices.Clone(r.piles[m.From.Pile()])
	for _, card := range m.Cards {
		if err := r.take(card, m.From); err != nil {
			return err
		}
	}
	r.piles[m.From.Pile()] = pile
	return nil
}

func (r *replay) sweep(from, to Place) {
	cards := r.piles[from]
	delete(r.piles, from)
	r.piles[to] = append(r.piles[to], cards...)
	r.checked.Others += len(cards)
	if to.Zone == Deck {
		r.seats[to.Seat].unshuffled = true
	}
}

func (r *replay) shift(cards []string, from, to Place, count *int) error {
	for _, card := range cards {
		if err := r.take(card, from); err != nil {
			return err
		}
		pile := r.piles[to.Pile()]
		at := len(pile)
		if to.Depth > 0 {
			at = min(at, to.Depth-1)
		}
		r.piles[to.Pile()] = slices.Insert(pile, at, card)
		*count++
	}
	return nil
}

func (r *replay) take(card string, from Place) error {
	seat, pile := r.seats[from.Seat], r.piles[from.Pile()]
	at := from.Depth - 1
	switch {
	case from.Zone != Deck:
		if at = slices.Index(pile, card); at < 0 {
			return fmt.Errorf("%q is not in %s's %s", card, seat.name, zoneNames[from.Zone])
		}
	case seat.unshuffled:
		return fmt.Errorf("%s's deck has not been shuffled", seat.name)
	case at < 0 || at >= len(pile):
		return fmt.Errorf("%s's deck has no card %d", seat.name, from.Depth)
	case pile[at] != card:
		return fmt.Errorf("the secret makes card %d of %s's deck %q, not %q", from.Depth, seat.name, pile[at], card)
	}
	r.piles[from.Pile()] = slices.Delete(pile, at, at+1)
	return nil
}

var zoneNames = map[Zone]string{Hand: "hand", InPlay: "cards in play", Discard: "discard pile", Out: "removed cards"}
