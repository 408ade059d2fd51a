package engine

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/effect"
)

// players returns the seats that a selector means, in the order of play from
// the active player. A nil selector means "you".
func (r *run) players(f frame, p *effect.Players) []int {
	if p == nil {
		return keep([]int{f.You}, r.isLiving)
	}
	group := r.group(f, p)
	var except []int
	if p.Except != nil {
		except = r.players(f, p.Except)
	}
	testing := func(seat int) frame {
		tested := f
		tested.candidate = seat
		return tested
	}
	seats := keep(r.living(), func(seat int) bool {
		included := slices.Contains(group, seat) && !slices.Contains(except, seat)
		return included && (p.Where == nil || r.holds(testing(seat), *p.Where))
	})
	if p.Most != nil {
		seats = highest(seats, func(seat int) int { return r.amount(testing(seat), *p.Most) })
	}
	if p.Fewest != nil {
		seats = highest(seats, func(seat int) int { return -r.amount(testing(seat), *p.Fewest) })
	}
	if p.Pick != effect.All && !f.peeking {
		seats = r.pickPlayers(f, p, seats)
		for _, seat := range keep(seats, func(int) bool { return p.Pick == effect.Chosen }) {
			r.noteTarget(f, seat, 0)
		}
	}
	if p.As != "" && (f.peeking || !r.stopped()) {
		f.Players = with(f.Players, p.As, seats)
	}
	return seats
}

func (r *run) group(f frame, p *effect.Players) []int {
	switch p.Group {
	case effect.Everyone:
		return r.living()
	case effect.Opponents:
		return keep(r.living(), func(seat int) bool { return seat != f.You })
	case effect.Active:
		return []int{r.Turn.Seat}
	case effect.Next, effect.Previous:
		of := []int{f.You}
		if p.Of != nil {
			of = r.players(f, p.Of)
		}
		return each(of, func(seat int) int { return r.neighbour(seat, p.Group == effect.Next) })
	case effect.Owner:
		return each(r.cards(f, p.Cards), r.owner)
	case effect.Controller:
		return each(r.cards(f, p.Cards), r.lastController)
	case effect.LastCause:
		causes := each(r.recall(f, p.Past), func(d deed) int { return d.Cause })
		return []int{lo.LastOr(lo.Without(causes, Nobody, f.You), Nobody)}
	case effect.Named:
		return []int{r.seatCalled(p.Ref)}
	case effect.Bound:
		switch p.Ref {
		case effect.Subject:
			return []int{f.subject}
		case effect.Candidate:
			return []int{f.candidate}
		case effect.Host:
			return r.hostSeats(f.This)
		}
		return f.Players[p.Ref]
	}
	return []int{f.You}
}

func (r *run) lastController(id cardID) int {
	if r.thing(id) == nil && r.playOf(id) == nil {
		if t := r.departed(id); t != nil {
			return t.Controller
		}
		if p := first(r.Actions, func(p play) bool { return p.Card == id }); p != nil && !r.isHidden(id) {
			return p.Seat
		}
	}
	return r.holder(id)
}

// highest returns the items that are tied for the highest score.
func highest[T any](items []T, score func(T) int) []T {
	var best []T
	var top int
	for _, item := range items {
		switch s := score(item); {
		case best == nil || s > top:
			best, top = []T{item}, s
		case s == top:
			best = append(best, item)
		}
	}
	return best
}

// pickPlayers takes the players one at a time, and returns them in the order of play.
func (r *run) pickPlayers(f frame, p *effect.Players, seats []int) []int {
	var picked []int
	for left := max(p.Count, 1); left > 0; left-- {
		picked = append(picked, r.pickPlayer(f, p.Pick, lo.Without(seats, picked...), left)...)
	}
	return keep(r.living(), func(seat int) bool { return slices.Contains(picked, seat) })
}

func (r *run) pickPlayer(f frame, pick effect.Pick, seats []int, left int) []int {
	if picked, settled := r.earlierAnswer(); settled {
		return keep(picked, r.isLiving)
	}
	if pick == effect.Random {
		if len(seats) > 1 {
			slices.Sort(seats)
			seats = []int{seats[r.roll(f.You, 1, len(seats), slices.Clone(seats)...)[0]-1]}
			r.say("Chance picks %s.", r.name(seats[0]))
		}
		return r.remember(seats)
	}
	seats = keep(seats, func(seat int) bool {
		return r.bannedBy(event{Kind: effect.Targeted, Seat: seat, Cause: f.You, Source: f.This}) == ""
	})
	if len(seats) == 0 {
		r.lacksTarget(f)
		return r.remember(nil)
	}
	q := question{Seat: f.You, Kind: aboutPlayers, About: "the target of " + f.titled(), Least: 1, Most: 1}
	for _, seat := range seats {
		q.Options = append(q.Options, option{Value: seat, Label: r.name(seat), Holder: seat})
	}
	// The default is the first opponent among them.
	fallback := seats[max(0, slices.IndexFunc(seats, func(seat int) bool { return seat != f.You }))]
	q.Default, q.Fallback = []int{fallback}, r.name(fallback)
	return r.ask(f, q, askRule{forced: len(seats) <= left, needed: true})
}
