package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// Some standing text waits for no event, and is consulted afresh at each checkpoint.

// A metTest is a standing test that holds for one player.
type metTest struct {
	Slot slot `json:"slot"`
	Seat int  `json:"seat"`
}

// tryStandingTests sets off each test that has come to hold since the last checkpoint.
func (r *run) tryStandingTests() {
	var met []metTest
	for _, s := range r.listeners() {
		for index, trigger := range s.Triggers {
			for _, seat := range r.living() {
				ev := event{Kind: effect.TestMet, Seat: seat, Cause: Nobody}
				if !r.matches(s, trigger.On, trigger.If, ev) {
					continue
				}
				test := metTest{slot{Since: s.since, Index: index}, seat}
				if met = append(met, test); slices.Contains(r.Met, test) {
					continue
				}
				if t := r.fireTrigger(s, index, ev); t != nil {
					r.Pending.Triggered = append(r.Pending.Triggered, *t)
				}
			}
		}
	}
	r.Met = met
}

// turnHands lays hands face up, or takes them back, as the texts in force now say.
func (r *run) turnHands() {
	for _, seat := range r.living() {
		p, open := &r.Players[seat], r.number(effect.HandShown, seat, 0, 0) > 0
		switch {
		case open && !p.OpenHand:
			for _, id := range p.Hand {
				r.noteIfUnseen(id)
			}
			p.OpenHand = true
			r.say("%s.", r.describeOpenHand(seat))
		case !open && p.OpenHand:
			p.OpenHand = false
			r.say("%s's hand is no longer face up.", r.name(seat))
		}
	}
}

func (r *run) describeOpenHand(seat int) string {
	if hand := r.Players[seat].Hand; len(hand) > 0 {
		return r.name(seat) + "'s hand is face up: " + counted(r.trueNames(r.sorted(hand)))
	}
	return r.name(seat) + "'s hand is face up, and empty"
}

// turnTops turns up the top card of each deck that is to lie so, if it is not up already.
func (r *run) turnTops() {
	for _, seat := range r.living() {
		p, top := &r.Players[seat], r.topCard(seat)
		if r.number(effect.TopShown, seat, 0, 0) == 0 {
			top = 0
		}
		if top != 0 && top != p.ShownTop {
			r.unforeseen, p.ShownTop = true, top
			r.say("%s.", r.describeTop(seat))
		}
		p.ShownTop = top
	}
}

func (r *run) describeTop(seat int) string {
	return "The top card of " + r.name(seat) + "'s deck is face up: " + r.trueName(r.topCard(seat))
}
