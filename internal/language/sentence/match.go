package sentence

import (
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
)

// A Match holds what a sentence put in the slots of a wording. A slot that was
// not filled gives a zero value.
type Match struct {
	Me    string // the name of the player whose action it is; "" for the admin
	Alone bool   // the wording is all that the mail says
	slots []slot
	facts map[string]Fact
}

// A slot is a named value. The items of a list are slots of one name.
type slot struct {
	name string
	value
}

// A value is what one slot read. Its type decides which fields are set.
type value struct {
	text      string
	number    int // also the count of an item
	dice      dice.Handful
	span      Span
	date      game.Date
	time      time.Time
	inner     []slot // of a phrase
	exclaimed bool   // a "!" follows dice, as it does in the notation of exploding dice
	plural    bool   // a name was written in the plural
	enclosed  bool   // a block stood in braces or quotation marks
	all       bool   // an item is every copy
	flaw      string // why no command can take it
}

// An Item is one entry of a list with counts. Count is 1 for "Rock", and 0 for
// "Rocks", which does not say how many.
type Item struct {
	Count int
	Name  string
	All   bool // "my Rocks", "every Rock"; Count is then 0
}

// A Span is a length of time in the calendar's units, whose lengths are settings.
type Span struct{ NWeeks, NDays, Hours int }

// In returns the span's length in a game.
func (p Span) In(s *game.State) game.Span {
	return game.Span(p.NWeeks)*s.NWeek() + game.Span(p.NDays)*s.NDay() + game.Span(p.Hours)*game.Hour
}

func (m Match) find(name string) (value, bool) {
	for _, s := range m.slots {
		if s.name == name {
			return s.value, true
		}
	}
	return value{}, false
}

func (m Match) get(name string) value {
	v, _ := m.find(name)
	return v
}

func collect[T any](m Match, name string, of func(value) T) []T {
	var all []T
	for _, s := range m.slots {
		if s.name == name {
			all = append(all, of(s.value))
		}
	}
	return all
}

// Has reports whether a slot was filled.
func (m Match) Has(slot string) bool {
	_, found := m.find(slot)
	return found
}

// Text returns a name as it is properly spelt, or other text as it was written.
func (m Match) Text(slot string) string { return m.get(slot).text }

// Int returns a number.
func (m Match) Int(slot string) int { return m.get(slot).number }

// IntOr returns a number, or a default if the slot was not filled.
func (m Match) IntOr(slot string, otherwise int) int {
	if v, found := m.find(slot); found {
		return v.number
	}
	return otherwise
}

// Dice returns dice.
func (m Match) Dice(slot string) dice.Handful { return m.get(slot).dice }

// Exclaimed reports whether dice were written as "3d6!".
func (m Match) Exclaimed(slot string) bool { return m.get(slot).exclaimed }

// Enclosed reports whether a block stood in braces or quotation marks, so that its end is certain.
func (m Match) Enclosed(slot string) bool { return m.get(slot).enclosed }

// Span returns a length of time.
func (m Match) Span(slot string) Span { return m.get(slot).span }

// Date returns an nday. A part that was not written is 0.
func (m Match) Date(slot string) game.Date { return m.get(slot).date }

// Time returns a moment, in UTC.
func (m Match) Time(slot string) time.Time { return m.get(slot).time }

// Texts returns the Text of everything that filled a slot, in written order.
func (m Match) Texts(slot string) []string {
	return collect(m, slot, func(v value) string { return v.text })
}

// Items returns a list with counts, in written order.
func (m Match) Items(slot string) []Item {
	return collect(m, slot, func(v value) Item { return Item{v.number, v.text, v.all} })
}

// Each returns the slots of each phrase that filled a slot, in written order.
func (m Match) Each(slot string) []Match {
	return collect(m, slot, func(v value) Match { return Match{Me: m.Me, slots: v.inner, facts: m.facts} })
}

// Fact returns the function with which a subgame decides a <test>, or nil if none does.
func (m Match) Fact() Fact { return m.facts[m.Text("fact")] }

// Holder returns the player of whom a <test> speaks: the one in the slot "player", or the actor.
func (m Match) Holder(a *game.Act) (player game.Player, found bool) {
	if m.Has("player") {
		return a.PlayerNamed(m.Text("player"))
	}
	return a.Me(), a.Actor != 0
}

// Compare applies a <test>'s <relation>, which is "at least" if none was written.
func (m Match) Compare(have, want int) bool {
	switch m.Text("is") {
	case "<":
		return have < want
	case "<=":
		return have <= want
	case "=":
		return have == want
	case ">":
		return have > want
	}
	return have >= want
}
