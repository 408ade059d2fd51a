package engine

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/effect"
)

// A deed is an event that has happened (of Targeted, only to a player), for texts that look back. It holds only what everyone saw.
type deed struct {
	Turn  int              `json:"turn,omitempty"` // 0 once it is older than anyone's last turn
	Kind  effect.EventKind `json:"kind"`
	Seat  int              `json:"seat"`
	Cause int              `json:"cause"`
	Card  string           `json:"card,omitempty"` // its name, if that was seen
	ID    cardID           `json:"id,omitempty"`   // likewise
	Count int              `json:"count"`
}

func (r *run) keepsPast() bool {
	return r.Turn.Number > 0 && slices.ContainsFunc(r.setup.Cards, func(d Design) bool { return d.Program != nil && d.Program.LooksBack })
}

func (r *run) notePast(ev event) {
	if !r.keepsPast() || ev.Kind == effect.Targeted && ev.Card != 0 {
		return
	}
	d := deed{Turn: r.Turn.Number, Kind: ev.Kind, Seat: ev.Seat, Cause: ev.Cause, Count: 1}
	if ev.Card != 0 && ev.Kind != effect.CardDrawn && !r.isHidden(ev.Card) {
		d.Card, d.ID = r.trueName(ev.Card), ev.Card
	}
	r.Past = append(slices.Clip(r.Past), d)
}

// notePlay goes by the name under which a card was played, wherever its text has sent it since.
func (r *run) notePlay(s *scope) {
	if r.keepsPast() {
		d := deed{Turn: r.Turn.Number, Kind: effect.CardPlayed, Seat: s.You, Cause: s.You, Count: 1}
		if s.Title != faceDownCard {
			d.Card, d.ID = s.Title, s.This
		}
		r.Past = append(slices.Clip(r.Past), d)
	}
}

// lastTurn returns the number of the latest turn that a seat has finished, or 0.
func (r *run) lastTurn(seat int) int {
	d, _, _ := lo.FindLastIndexOf(r.Past, func(d deed) bool {
		return d.Kind == effect.TurnStart && d.Seat == seat && d.Turn < r.Turn.Number
	})
	return d.Turn
}

// foldPast adds up the deeds that only the whole Battle's count still needs, so that a long Battle stays small.
func (r *run) foldPast() {
	if len(r.Past) == 0 {
		return
	}
	horizon := min(r.Turn.Number-1, lo.Min(each(r.living(), r.lastTurn)))
	var folded []deed
	for _, d := range slices.Backward(r.Past) { // so that alike deeds stand where the latest of them did
		if d.Turn < horizon {
			d.Turn = 0
		}
		alike := first(folded, func(known deed) bool {
			known.Count = d.Count
			return known == d
		})
		if alike != nil {
			alike.Count += d.Count
		} else {
			folded = append(folded, d)
		}
	}
	slices.Reverse(folded)
	r.Past = folded
}

// recall returns the deeds that a text looks back at, oldest first.
func (r *run) recall(f frame, past *effect.LookBack) []deed {
	among := func(p *effect.Players) []int {
		if p == nil {
			return nil
		}
		return append(r.players(f, p), r.eliminatedOf(f, p)...)
	}
	on := past.Event
	seats, causes, counted := among(on.Who), among(on.By), among(past.Whose)
	return keep(r.Past, func(d deed) bool {
		fits := d.Kind == on.Kind && (on.Who == nil || slices.Contains(seats, d.Seat)) && (on.By == nil || slices.Contains(causes, d.Cause))
		return fits && r.isIn(past.Period, lo.FirstOr(counted, d.Seat), d) && r.wasOf(f, on.Cards, d)
	})
}

// rememberedCards returns the cards of past deeds, latest first. To be "the last" of them, a card
// must be the very latest that is in the selector's Zone. None can be followed into a hand or a deck.
func (r *run) rememberedCards(f frame, c *effect.Cards) []cardID {
	cards := keep(lo.Uniq(reversed(each(r.recall(f, c.Past), func(d deed) cardID { return d.ID }))), func(id cardID) bool {
		// As with LastAction, a copier does not copy a copier, which might never end.
		return id != 0 && (c.Zone == "" || slices.Contains(r.zone(c.Zone, r.holder(id)), id)) && (f.verb != effect.Copy || !copies(r.program(id)))
	})
	if c.Pick == effect.Top {
		cards = cards[:min(len(cards), 1)]
	}
	return keep(cards, func(id cardID) bool { return !r.isHidden(id) })
}

// eliminatedOf returns the players of a plain group who are out, as what they did still happened.
func (r *run) eliminatedOf(f frame, p *effect.Players) []int {
	return keep(r.seating(), func(seat int) bool {
		return r.Players[seat].Out && (*p == effect.Players{Group: effect.Everyone} || *p == effect.Players{Group: effect.Opponents} && seat != f.You)
	})
}

func (r *run) isIn(period effect.Period, seat int, d deed) bool {
	switch period {
	case effect.InThisTurn:
		return d.Turn == r.Turn.Number
	case effect.InPreviousTurn:
		return d.Turn == r.Turn.Number-1
	case effect.InLastTurn:
		return d.Turn > 0 && d.Turn == r.lastTurn(seat)
	case effect.SinceLastTurn:
		return d.Turn > r.lastTurn(seat)
	}
	return true
}

func (r *run) wasOf(f frame, c *effect.Cards, d deed) bool {
	if c == nil {
		return true
	}
	face, seen := r.designNamed(d.Card)
	if !seen {
		face = blankFace
	}
	filter := c.Filter
	return f.wordsPass(filter, &face) && (filter.Spelt == nil || filter.Spelt.Fits(face.Name)) && (filter.Token == nil || *filter.Token == d.ID.isToken()) &&
		(filter.FaceDown == nil || *filter.FaceDown != seen) && r.withinLimits(f, filter, face.trait)
}
