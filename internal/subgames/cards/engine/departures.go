package engine

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// announceDepartures sets off the triggers on Things that have left play since the last
// checkpoint. Those that left together see each other go (B19).
func (r *run) announceDepartures() {
	left := r.Pending.Left
	if len(left) == 0 {
		return
	}
	sources := r.listeners()
	for _, t := range keep(left, func(t thing) bool { return !t.Blanked && r.isLiving(t.Controller) }) {
		s := scope{You: t.Controller, This: t.Card, Title: r.trueName(t.Card)}
		sources = append(sources, source{Standing: &r.programOf(t).Standing, scope: s, subject: t.Controller, since: t.Since})
	}
	for _, t := range left {
		r.queueTriggers(sources, event{Kind: effect.CardLeft, Seat: t.Controller, Card: t.Card, Cause: Nobody})
	}
	r.Pending.Left = nil
}

// leftUnseen reports whether a card has just gone from lying face down to a hand or a deck.
func (r *run) leftUnseen(id cardID) bool {
	return slices.ContainsFunc(r.Pending.Left, func(t thing) bool { return t.Card == id && t.FaceDown }) && r.isHidden(id)
}

// An asideCard is among its owner's removed cards, where the text that put it there can find it.
type asideCard struct {
	Card cardID `json:"card"`
	With int    `json:"with,omitempty"` // the Since of the Thing that set it aside; 0 for an Action
}

// sinceOf returns the Since of a Thing that is in play or has just left, or 0.
func (r *run) sinceOf(id cardID) int {
	return cmp.Or(r.thing(id), r.departed(id), &thing{}).Since
}

func (r *run) keepAside(id, with cardID) {
	if !id.isToken() {
		r.Aside = append(slices.Clip(r.Aside), asideCard{id, r.sinceOf(with)})
	}
}

func (r *run) isAside(id cardID) bool {
	return slices.ContainsFunc(r.Aside, func(a asideCard) bool { return a.Card == id })
}

func (r *run) asideWith(id cardID) []cardID {
	kept := keep(r.Aside, func(a asideCard) bool { return a.With > 0 && a.With == r.sinceOf(id) && !r.isGone(a.Card) })
	return each(kept, func(a asideCard) cardID { return a.Card })
}

func (r *run) describeAside() (lines []string) {
	for _, t := range r.Board {
		if n := len(r.asideWith(t.Card)); n > 0 {
			lines = append(lines, fmt.Sprintf("%s has %s set aside.", r.shownNames([]cardID{t.Card})[0], some(n, "card")))
		}
	}
	return lines
}
