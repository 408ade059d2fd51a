package game

import (
	"strings"

	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// A Pot holds balances that belong to no player, such as a raffle's takings (O4).
type Pot struct {
	ID       int              `json:"id"`
	Name     string           `json:"name"`
	Balances map[Currency]int `json:"balances,omitempty"`
	Closed   bool             `json:"closed,omitempty"`
}

func (p Pot) Key() int   { return p.ID }
func (p Pot) Live() bool { return !p.Closed }

// Matter returns the matter under which the pot's history is kept.
func (p Pot) Matter() Matter { return Matter{"Pot", p.ID} }

// Pots lists the pots. Act.Pay opens one when it is first paid into.
const Pots Table[Pot] = "pots"

var potsByName = &Index[Pot]{Pots, func(p Pot) []string { return []string{words.Fold(p.Name)} }}

// PotNamed finds an open pot by name, in any letter case.
func (s *State) PotNamed(name string) (Pot, bool) { return potsByName.First(s, words.Fold(name)) }

// Holdings lists what a pot holds, as "3 Genechips and 1 Mackerel" or "nothing".
func (p Pot) Holdings(s *State) string {
	var held []string
	for _, asset := range s.Assets() {
		if amount := p.Balances[asset.Currency]; amount != 0 {
			held = append(held, asset.Count(amount))
		}
	}
	if held == nil {
		return "nothing"
	}
	return notice.And(held)
}

// potNames lets "the pot" mean the only one.
func (s *State) potNames() (names []Name) {
	for _, pot := range Pots.Live(s) {
		names = append(names, Name{Kind: PotName, Text: pot.Name})
	}
	if len(names) == 1 {
		names = append(names, Name{Kind: PotName, Text: "pot", Means: names[0].Text})
	}
	return names
}

// PotTitle returns how a sentence refers to a pot: "the Raffle pot", but "the Jackpot".
func PotTitle(name string) string {
	if strings.HasSuffix(strings.ToLower(name), "pot") {
		return "the " + name
	}
	return "the " + name + " pot"
}

// PotOpened adds an empty pot.
type PotOpened struct {
	Pot Pot `json:"pot"`
}

func (PotOpened) Kind() string     { return "pot.opened" }
func (e PotOpened) Apply(s *State) { Pots.Put(s, e.Pot) }

func (e PotOpened) Tell(*State) Story {
	return Story{words.Capital(PotTitle(e.Pot.Name)) + " was opened.", "O4", []Matter{e.Pot.Matter()}}
}

// PotClosed takes away a pot.
type PotClosed struct {
	Pot int `json:"pot"`
}

func (PotClosed) Kind() string     { return "pot.closed" }
func (e PotClosed) Apply(s *State) { Pots.Change(s, e.Pot, func(p *Pot) { p.Closed = true }) }

func (e PotClosed) Tell(s *State) Story {
	pot, _ := Pots.Get(s, e.Pot)
	return Story{words.Capital(PotTitle(pot.Name)) + " was closed.", "O4", []Matter{pot.Matter()}}
}
