package web

import (
	"cmp"
	"slices"
	"sync"

	"croupier/internal/game"
	"croupier/internal/subgames/contest"
)

// A lister lists a subgame's Duels or Battles by their public views, of type V.
type lister[V any] struct {
	series
	s       *game.State
	enabled *game.Setting
	open    func(*game.State) []V
	find    func(s *game.State, number int) (V, bool)
	index   func() contestIndex
}

// A contestIndex holds the numbers of games, in the orders that pages need.
type contestIndex struct {
	ended    []int                   // the last to end is first
	byPlayer map[game.PlayerID][]int // those that are open, and then as in ended
}

// indexOnce reads every game when the index is first needed, as the oldest may be the last to end.
func indexOnce(s *game.State, outlines func(*game.State) []contest.Outline) func() contestIndex {
	return sync.OnceValue(func() contestIndex {
		index := contestIndex{byPlayer: map[game.PlayerID][]int{}}
		var open, over []contest.Outline
		for _, o := range outlines(s) {
			if o.Open {
				open = append(open, o)
			} else {
				over = append(over, o)
			}
		}
		slices.SortStableFunc(over, func(a, b contest.Outline) int { return cmp.Compare(b.Ended, a.Ended) })
		index.ended = each(over, func(o contest.Outline) int { return o.Number })
		for _, o := range slices.Concat(open, over) {
			for _, player := range o.Players {
				index.byPlayer[player] = append(index.byPlayer[player], o.Number)
			}
		}
		return index
	})
}

// first returns the games with the first few of some numbers.
func (c lister[V]) first(numbers []int, limit int) []V {
	return each(numbers[:min(limit, len(numbers))], func(number int) V {
		view, _ := c.find(c.s, number)
		return view
	})
}

// latest returns a few games for the front page: the open ones, and then the last to end.
func (c lister[V]) latest(limit int) []V {
	views, _ := newest(c.open(c.s), limit)
	return append(views, c.first(c.index().ended, limit-len(views))...)
}

// playerGames are one player's Duels or Battles: a few drawn, and links to the rest.
type playerGames[Card any] struct {
	Latest []Card
	Older  []link
}

func gamesOf[V, Card any](who game.PlayerID, c lister[V], draw func(V) Card, linkTo func(number int) link) playerGames[Card] {
	const drawn = 3
	numbers := c.index().byPlayer[who]
	latest := each(c.first(numbers, drawn), draw)
	return playerGames[Card]{latest, each(numbers[len(latest):], linkTo)}
}

// A listing is a page of Duels or Battles, newest first.
type listing[Card any] struct {
	Title      string
	Off        bool // the subgame is switched off
	Open, Over []Card
	MoreOpen   int
	Numbered   []Card
	Pager      pager
}

// listingPage returns a numbered page of a contest or, for 0, its open and latest games.
func listingPage[V, Card any](c lister[V], number int, draw func(V) Card) (page, error) {
	const openShown, overShown = 60, 12
	s, all := c.s, c.series
	list := listing[Card]{Title: all.noun, Pager: all.pager(number), Off: !s.IsOn(c.enabled)}
	switch {
	case number > all.pages():
		return page{}, ErrNoPage
	case number > 0:
		list.Title = all.title(number)
		for first, last := all.span(number); last >= first; last-- {
			if view, found := c.find(s, last); found {
				list.Numbered = append(list.Numbered, draw(view))
			}
		}
	default:
		open, more := newest(c.open(s), openShown)
		list.Open, list.MoreOpen, list.Over = each(open, draw), more, each(c.first(c.index().ended, overShown), draw)
	}
	return page{list.Title, all.kind, all.kind, list}, nil
}
