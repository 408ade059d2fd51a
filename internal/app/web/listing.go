package web

import "croupier/internal/game"

// A lister lists a subgame's Duels or Battles by their public views, of type V.
type lister[V any] struct {
	series
	enabled *game.Setting
	open    func(*game.State) []V
	recent  func(s *game.State, limit int) []V
	find    func(s *game.State, number int) (V, bool)
	number  func(V) int
}

// all returns the series of every game so far.
func (c lister[V]) all(s *game.State) series {
	for _, view := range append(c.recent(s, 1), c.open(s)...) {
		c.length = max(c.length, c.number(view))
	}
	return c.series
}

// latest returns a few games for the front page: the open ones, and then those that are over.
func (c lister[V]) latest(s *game.State, limit int) []V {
	views, _ := newest(c.open(s), limit)
	return append(views, c.recent(s, limit-len(views))...)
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
func listingPage[V, Card any](s *game.State, c lister[V], all series, number int, draw func(V) Card) (page, error) {
	const openShown, overShown = 60, 12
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
		list.Open, list.MoreOpen, list.Over = each(open, draw), more, each(c.recent(s, overShown), draw)
	}
	return page{list.Title, all.kind, all.kind, list}, nil
}
