// Package engine plays one Battle under p69 and rulings B3 to B15. It knows
// nothing of mail, time or the wider game: a Battle and an Order go in, and a
// new Battle and a Report come out.
//
// An Order puts tasks on the agenda, a stack that is part of the State. The
// engine works the agenda off until it is empty or somebody must be asked, so
// a Battle can be stored and resumed at any pause. Start at Battle.Do, then
// read agenda.go, effects.go and events.go.
package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// Version is the version of the stored Setup and State.
const Version = 1

// Nobody stands where a seat is expected and there is none.
const Nobody = -1

// Bounds on what card text can make the engine do (B10).
const (
	// ChainLimit is how many effects, events and triggers may follow from one
	// order before the chain is stopped and goes to the Dealer.
	ChainLimit = 500
	// TokenLimit is how many tokens one player may control.
	TokenLimit = 50
	// AtOnceLimit is how many dice, or skipped or extra turns, one effect may give.
	AtOnceLimit = 100
)

// Settings are the numbers of the law that a Battle begins with, and keeps.
type Settings struct {
	Gems        int `json:"gems"`
	GemLimit    int `json:"gem_limit"`
	AP          int `json:"ap"`
	OpeningHand int `json:"opening_hand"`
	HandLimit   int `json:"hand_limit"`
	Draw        int `json:"draw"`
}

// Standard returns the settings as p69 has them.
func Standard() Settings {
	return Settings{Gems: 5, GemLimit: 5, AP: 7, OpeningHand: 5, HandLimit: 5, Draw: 1}
}

// A Design is a card's printed properties, and how its text was read.
type Design struct {
	card.Card
	// Program is nil if the text could not be read, and is the Dealer's to resolve (B15).
	Program *effect.Program `json:"program,omitempty"`
}

// A Seat is one player and the deck that e brings, as copies by card name.
type Seat struct {
	Name string         `json:"name"`
	Deck map[string]int `json:"deck"`
	// Balances is eirs as the Battle begins. See Battle.WithBalances.
	Balances Balances `json:"fortune,omitzero"`
}

// Balances are what a player has in the wider game. Cards may only read it (B9).
type Balances struct {
	Amplitude int `json:"amplitude,omitempty"`
	Genechips int `json:"genechips,omitempty"`
	Vines     int `json:"vines,omitempty"`
}

// A Setup is the part of a Battle that no order changes. It is secret.
type Setup struct {
	Settings Settings    `json:"settings"`
	Seats    []Seat      `json:"seats"` // in the order of play
	Cards    []Design    `json:"cards"` // at least those that the decks name
	Secret   dice.Secret `json:"secret"`
	Digest   dice.Digest `json:"digest"`

	// Begin fills in the rest.
	Version int        `json:"version"`
	Copies  []cardCopy `json:"copies"`
}

// A Battle is a value: its methods never change it, and may share its memory.
type Battle struct {
	Setup Setup `json:"setup"`
	State State `json:"state"`
}

// A Report is what followed from one order.
type Report struct {
	// Public is for everyone, a sentence or two a line, not wrapped.
	Public []string `json:"public,omitempty"`
	// Private holds, by seat, what only that player learnt.
	Private [][]string `json:"private,omitempty"`
	// Moves carries on the Battle's record, which is secret until the end.
	Moves []moves.Move `json:"moves,omitempty"`
	// Played marks the Public lines in which a card is played face up from its player's hand.
	Played []Played `json:"played,omitempty"`
}

// Played is a play that a verifier can look for in the record.
type Played struct {
	Line int    `json:"line"` // in Report.Public
	Seat int    `json:"seat"`
	Card string `json:"card"`
	AP   int    `json:"ap"`
}

// Begin shuffles the decks, deals the opening hands and starts the first turn (p69.8).
func Begin(setup Setup) (Battle, Report, error) {
	r, err := layOut(setup)
	if err != nil {
		return Battle{}, Report{}, err
	}
	r.deal()
	r.work()
	return r.battle(), r.report, nil
}

// layOut numbers every copy of a card, and puts it in its owner's deck.
func layOut(setup Setup) (*run, error) {
	if len(setup.Seats) < 2 {
		return nil, errors.New("a Battle needs at least two players")
	}
	setup.Version, setup.Copies = Version, nil
	state := State{Players: make([]player, len(setup.Seats))}
	for seat, s := range setup.Seats {
		for _, name := range slices.Sorted(maps.Keys(s.Deck)) {
			design := slices.IndexFunc(setup.Cards, func(d Design) bool { return d.Name == name })
			if design < 0 {
				return nil, fmt.Errorf("%s's deck holds %q, which is not among the Battle's cards", s.Name, name)
			}
			for range s.Deck[name] {
				setup.Copies = append(setup.Copies, cardCopy{Design: design, Owner: seat})
				state.Players[seat].Deck = append(state.Players[seat].Deck, cardID(len(setup.Copies)))
			}
		}
	}
	return Battle{setup, state}.start(Nobody), nil
}

func (r *run) deal() {
	var opening []task
	for seat, s := range r.setup.Seats {
		p, settings, programs := &r.Players[seat], r.setup.Settings, r.setup.programsIn(s.Deck)
		p.Balances = s.Balances
		p.Gems = effect.InDeck(effect.StartingGems, settings.Gems, programs...)
		p.GemLimit = settings.GemLimit
		if p.Gems > settings.Gems {
			p.GemLimit = max(p.GemLimit, p.Gems)
		}
		r.record(moves.Move{Kind: moves.Sit, Seat: seat, Player: s.Name})
		r.record(moves.Move{Kind: moves.Bring, Seat: seat, Cards: r.trueNames(p.Deck)})
		r.shuffle(seat)
		r.say("%s begins with %s and a shuffled deck of %s.", s.Name, some(p.Gems, "Gem"), notice.Count(len(p.Deck), "card"))
		opening = append(opening, byRule(effect.CardDrawn, seat, effect.InDeck(effect.OpeningHand, settings.OpeningHand, programs...)))
	}
	r.Turn = turn{Regular: len(r.Players) - 1}
	r.push(append(opening, task{Kind: checkpoint}, task{Kind: beginTurn})...)
}

func (s *Setup) programsIn(deck map[string]int) []effect.Program {
	var programs []effect.Program
	for _, d := range s.Cards {
		if deck[d.Name] > 0 && d.Program != nil {
			programs = append(programs, *d.Program)
		}
	}
	return programs
}

// WithBalances returns the Battle with a player's Balances brought up to date.
func (b Battle) WithBalances(seat int, balances Balances) Battle {
	b.State.Players = slices.Clone(b.State.Players)
	b.State.Players[seat].Balances = balances
	return b
}
