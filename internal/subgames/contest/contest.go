// Package contest holds what Duels and Battles share: each is a numbered game
// between some players, at which a sentence points by its number, by its players
// or not at all.
package contest

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// A Contest is one Duel or Battle.
type Contest interface {
	game.Record
	Matter() game.Matter
	Players() []game.PlayerID
	Involves(game.PlayerID) bool
	// Parties tells it from others in a few words: "Alice v. Bob".
	Parties(*game.State) string
}

// A Table holds one kind of Contest, and the words for refusals about it.
type Table[C Contest] struct {
	game.Table[C]
	Kind      string // as in a Matter: "Duel"
	NoneYet   string // a sentence, for when there has never been one
	DoubtRule string // the rule against guessing which is meant
}

// Current returns a contest that is known to exist, as it now stands.
func (t Table[C]) Current(s *game.State, number int) C {
	c, _ := t.Get(s, number)
	return c
}

// Open returns the open contests that pass a test, oldest first.
func (t Table[C]) Open(s *game.State, passes func(C) bool) (found []C) {
	for _, c := range t.Live(s) {
		if passes(c) {
			found = append(found, c)
		}
	}
	return found
}

// OpenMatter finds the contest behind a matter, if it is of this kind and open.
func (t Table[C]) OpenMatter(s *game.State, matter game.Matter) (c C, open bool) {
	if matter.Kind == t.Kind {
		c, open = t.Get(s, matter.Number)
	}
	return c, open && c.Live()
}

// An Outline is enough of a contest to find it a place in a list.
type Outline struct {
	Number  int
	Players []game.PlayerID
	Open    bool
	Ended   game.Time // once it is over
}

// Outlines returns one for every contest, by falling number. Its cost grows with history.
func (t Table[C]) Outlines(s *game.State, ended func(C) game.Time) (all []Outline) {
	for c := range t.Newest(s) {
		all = append(all, Outline{c.Key(), c.Players(), c.Live(), ended(c)})
	}
	return all
}

// Which is how a sentence points at a contest. Either part may be left unsaid.
type Which struct {
	Number  int
	Players []string
}

// Fits reports whether a contest has the number and the players that were said.
func (t Table[C]) Fits(s *game.State, w Which, c C) bool {
	absent := func(name string) bool {
		player, _ := s.PlayerNamed(name)
		return !c.Involves(player.ID)
	}
	return (w.Number == 0 || w.Number == c.Key()) && !slices.ContainsFunc(w.Players, absent)
}

// ByNumber returns the contest of that number, open or not. If there is none, it
// refuses under the rule given.
func (t Table[C]) ByNumber(s *game.State, w Which, rule string) (C, error) {
	c, found := t.Get(s, w.Number)
	if !found {
		for newest := range t.Newest(s) { // not the last number, which a restore may have passed over
			return c, game.Refuse(rule, "There is no %s %d. The latest is %s %d.", t.Kind, w.Number, t.Kind, newest.Key())
		}
		return c, game.Refuse(rule, "There is no %s %d. %s", t.Kind, w.Number, t.NoneYet)
	}
	if !t.Fits(s, w, c) {
		return c, game.Refuse(t.DoubtRule, "%s is between %s, so it is unclear which %s is meant. Give either its number or its players.",
			c.Matter(), notice.And(s.Names(c.Players())), t.Kind)
	}
	return c, nil
}

// Only returns the one contest of a list that is not empty. Among several it
// refuses to guess, and offers the sentence that would name each.
func (t Table[C]) Only(s *game.State, found []C, sentence func(C) string) (c C, err error) {
	if len(found) == 1 {
		return found[0], nil
	}
	var titles, sentences []string
	for _, each := range found {
		titles = append(titles, fmt.Sprintf("%s (%s)", each.Matter(), each.Parties(s)))
		sentences = append(sentences, sentence(each))
	}
	return c, game.Refuse(t.DoubtRule, "That could mean %s. Say which.", notice.Or(titles)).Instead(sentences...)
}

// Views returns the view of each contest, in a list that is never nil.
func Views[C Contest, View any](s *game.State, contests []C, view func(C, *game.State) View) []View {
	return lo.Map(contests, func(c C, _ int) View { return view(c, s) })
}
