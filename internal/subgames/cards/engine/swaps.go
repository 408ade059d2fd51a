package engine

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// partner returns with whom the Subject swaps, if there is such a player.
func (r *run) partner(eff appliedEffect) (seat int, found bool) {
	if len(eff.others) == 0 || eff.others[0] == eff.subject {
		r.markShort(eff.task)
		return Nobody, false
	}
	return eff.others[0], true
}

func (r *run) swapHands(eff appliedEffect) {
	other, found := r.partner(eff)
	if !found {
		return
	}
	if guard := r.guardOf(effect.HandRobbed, eff.scope, other); guard != "" {
		r.sayGuarded(guard, other)
		r.markShort(eff.task)
	} else {
		r.handOver([]int{eff.subject, other}, []int{other, eff.subject})
	}
}

func (r *run) passHands(eff appliedEffect) {
	var givers, takers []int
	for _, seat := range keep(eff.task.Seats, r.isLiving) {
		if to := r.players(eff.about(seat), eff.Other); len(to) > 0 && to[0] != seat && r.affects(eff.scope, to[0]) {
			givers, takers = append(givers, seat), append(takers, to[0])
		}
	}
	if !r.stopped() {
		r.handOver(givers, takers)
	}
}

// handOver gives each giver's hand to the matching taker, all at once.
func (r *run) handOver(givers, takers []int) {
	r.unforeseen = true
	hands := each(givers, func(seat int) []cardID { return slices.Clone(r.Players[seat].Hand) })
	for i, hand := range hands {
		for _, id := range hand {
			r.put(id, moves.Hand, takers[i])
		}
		r.say("%s passes eir hand (%s) to %s.", r.name(givers[i]), some(len(hand), "card"), r.name(takers[i]))
		if len(hand) > 0 {
			r.tell(takers[i], "%s passes you %s.", r.name(givers[i]), counted(r.trueNames(r.sorted(hand))))
		}
	}
}

// swapDecks moves each deck card by card, so that the record shows its order kept.
func (r *run) swapDecks(eff appliedEffect) {
	other, found := r.partner(eff)
	if !found {
		return
	}
	own, theirs := slices.Clone(r.Players[eff.subject].Deck), slices.Clone(r.Players[other].Deck)
	for _, id := range own {
		r.put(id, moves.Deck, other)
	}
	for _, id := range theirs {
		r.put(id, moves.Deck, eff.subject)
	}
	r.say("%s exchanges eir deck (%s) for %s's (%s).", r.name(eff.subject), some(len(own), "card"), r.name(other), some(len(theirs), "card"))
}

func (r *run) setOwner(id cardID, seat int) { r.Owners = lo.Assign(r.Owners, map[cardID]int{id: seat}) }

// swapSeats leaves the turn where it is. Play goes on from the active player's new place.
func (r *run) swapSeats(eff appliedEffect) {
	other, found := r.partner(eff)
	if !found {
		return
	}
	seating := lo.Range(len(r.Players))
	copy(seating, r.Seating)
	a, b := slices.Index(seating, eff.subject), slices.Index(seating, other)
	seating[a], seating[b] = other, eff.subject
	r.Seating = seating
	r.say("%s and %s change seats. %s.", r.name(eff.subject), r.name(other), r.describeSeating())
}

func (r *run) describeSeating() string {
	return "The order of play is now " + notice.And(each(r.living(), r.name))
}
