package engine

import (
	"cmp"
	"slices"

	"croupier/internal/subgames/cards/moves"
)

// A host is what a Thing is attached to: another Thing, or else a player.
type host struct {
	Since int `json:"since,omitempty"` // the Thing's
	Seat  int `json:"seat"`            // Nobody for a Thing
}

func (r *run) attach(eff appliedEffect) {
	t := r.thing(eff.This)
	things := keep(eff.cards, func(id cardID) bool { return id != eff.This && r.thing(id) != nil })
	switch {
	case t == nil, len(things)+len(eff.others) == 0:
		r.markShort(eff.task)
		return
	case len(things) > 0:
		t.Host = &host{Since: r.thing(things[0]).Since, Seat: Nobody}
	default:
		t.Host = &host{Seat: eff.others[0]}
	}
	r.say("%s.", r.describeAttachment(*t))
}

func (r *run) describeAttachment(t thing) string {
	to := "a Thing that has left play"
	if t.Host.Seat != Nobody {
		to = r.name(t.Host.Seat)
	} else if bearer := r.thingSince(t.Host.Since); bearer != nil {
		to = r.shownNames([]cardID{bearer.Card})[0]
	}
	return r.shownNames([]cardID{t.Card})[0] + " is attached to " + to
}

// hostOf returns what a card is attached to, or was if it has just left play.
func (r *run) hostOf(id cardID) host {
	if t := cmp.Or(r.thing(id), r.departed(id)); t != nil && t.Host != nil {
		return *t.Host
	}
	return host{Seat: Nobody}
}

func (r *run) hostSeats(id cardID) []int { return []int{r.hostOf(id).Seat} }

func (r *run) hostCards(id cardID) []cardID {
	since := r.hostOf(id).Since
	if t := first(slices.Concat(r.Board, r.Pending.Departed), func(t thing) bool { return t.Since == since }); t != nil {
		return []cardID{t.Card}
	}
	return nil
}

// dropAttachments discards the Things whose hosts are gone, and then any attached to those.
func (r *run) dropAttachments() {
	isLoose := func(t thing) bool {
		return t.Host != nil && !r.isLiving(t.Host.Seat) && r.thingSince(t.Host.Since) == nil
	}
	for t := first(r.Board, isLoose); t != nil; t = first(r.Board, isLoose) {
		r.say("%s has lost what it was attached to.", r.shownNames([]cardID{t.Card})[0])
		r.moveAndReport(t.Card, moves.Place{Zone: moves.Discard, Seat: r.owner(t.Card)})
	}
}
