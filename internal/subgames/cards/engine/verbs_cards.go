package engine

import (
	"cmp"
	"slices"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
	"croupier/internal/words"
)

// changeCards does the verbs about cards, tokens and counters.
func (r *run) changeCards(d deed) {
	switch d.Verb {
	case effect.Draw:
		r.push(d.causes(effect.CardDrawn, d.subject, d.amount))
	case effect.Discard, effect.Destroy:
		r.discardOrDestroy(d)
	case effect.Move:
		r.moveCards(d)
	case effect.Look:
		r.look(d)
	case effect.Reveal:
		r.reveal(d)
	case effect.Shuffle:
		r.shuffle(d.subject)
		r.say("%s's deck is shuffled.", r.name(d.subject))
	case effect.Control:
		r.takeControl(d)
	case effect.SwapHands:
		r.swapHands(d)
	case effect.Create:
		r.createTokens(d)
	case effect.AddCounters:
		r.changeCounters(d, d.amount)
	case effect.RemoveCounters:
		r.changeCounters(d, -d.amount)
	case effect.Cancel:
		r.cancel(d)
	}
}

// cardEvent returns the event of discarding or destroying a card, and whether
// the card is where that can happen to it.
func (r *run) cardEvent(f frame, verb effect.Verb, id cardID) (event, bool) {
	ev := event{Kind: effect.CardDiscarded, Seat: r.holder(id), Card: id, Cause: f.You}
	if verb == effect.Destroy {
		ev.Kind = effect.CardDestroyed
	}
	return ev, r.canHappen(ev)
}

func (r *run) discardOrDestroy(d deed) {
	if len(d.cards) == 0 && d.Verb == effect.Discard && d.Effect.Cards != nil && !d.Effect.Cards.UpTo && len(r.Players[d.subject].Hand) == 0 {
		r.say("%s has no card to discard.", r.name(d.subject))
	}
	r.push(each(d.cards, func(id cardID) task {
		ev, _ := r.cardEvent(d.frame, d.Verb, id)
		return task{Kind: happen, Seat: d.subject, Event: ev, Count: 1, Tally: d.task.Tally}
	})...)
}

func (r *run) moveCards(d deed) {
	cards := slices.Clone(d.cards)
	if d.To == effect.ToDeckTop {
		slices.Reverse(cards)
	}
	for _, id := range cards {
		to, possible := r.destination(d, id)
		if !possible {
			r.fallShort(d.task)
			continue
		}
		r.moveAloud(id, to)
		r.achieve(d.task, 1)
	}
}

func (r *run) destination(d deed, id cardID) (to moves.Place, possible bool) {
	if r.isGone(id) {
		return to, false
	}
	to.Seat = r.owner(id)
	switch d.To {
	case effect.ToHand:
		to.Zone = moves.Hand
	case effect.ToSubjectHand:
		to = moves.Place{Zone: moves.Hand, Seat: d.subject}
		if d.Other != nil {
			if len(d.others) == 0 {
				return to, false
			}
			to.Seat = d.others[0]
		}
	case effect.ToDeckTop:
		to.Zone, to.Depth = moves.Deck, 1
	case effect.ToDeckBottom:
		to.Zone = moves.Deck
	case effect.ToPlay:
		r.exposeIfUnknown(id)
		return moves.Place{Zone: moves.InPlay, Seat: d.subject}, r.design(id).Type == card.Thing && r.thing(id) == nil
	case effect.ToRemoved:
		to.Zone = moves.Out
	default:
		to.Zone = moves.Discard
	}
	return to, to.Zone == moves.Deck || to != r.locate(id)
}

// moveAloud moves a card, and names it only to those who see it at either end.
func (r *run) moveAloud(id cardID, to moves.Place) {
	from, name := r.locate(id), r.trueName(id)
	r.exposeIfUnknown(id)
	wasHidden, route := r.isHidden(id), r.route(from, to)
	switch {
	case to.Zone == moves.InPlay:
		r.enter(id, to.Seat)
	case id.isToken():
		r.lift(id)
		r.say("%s's %s leaves play, and is gone.", r.name(from.Seat), name)
		return
	default:
		r.putAt(id, to)
	}
	if !wasHidden || !r.isHidden(id) {
		run := r.continues("open "+route, 1, name)
		r.sayAgain("%s %s %s.", counted(run.names), agree(run.count, "goes", "go"), route)
		return
	}
	run := r.continues("hidden "+route, 1, name)
	goes := agree(run.count, "goes", "go")
	r.sayAgain("%s %s %s.", words.Capital(some(run.count, "card")), goes, route)
	for seat := range r.Players {
		if sees(seat, from) || sees(seat, to) {
			r.tell(seat, "%s %s %s.", counted(run.names), goes, route)
		}
	}
}

func (r *run) placeName(p moves.Place) string {
	names := map[moves.Zone]string{moves.Discard: "discard pile", moves.InPlay: "side of the board", moves.Out: "removed cards"}
	return r.name(p.Seat) + "'s " + cmp.Or(names[p.Zone], string(p.Zone))
}

func (r *run) route(from, to moves.Place) string {
	way := "to " + r.placeName(to)
	switch {
	case to.Zone == moves.Out:
		way = "out of the Battle"
	case to.Zone != moves.Deck:
	case r.shufflesNext():
		way = "into " + r.placeName(to)
	case to.Depth == 1:
		way = "to the top of " + r.placeName(to)
	default:
		way = "to the bottom of " + r.placeName(to)
	}
	return "from " + r.placeName(from) + " " + way
}

// shufflesNext reports whether the running text goes on with a shuffle.
func (r *run) shufflesNext() bool {
	for _, t := range slices.Backward(r.Pending.Agenda) {
		if t.Kind == runEffects && len(t.Effects) > 0 {
			return t.Effects[0].Verb == effect.Shuffle
		}
	}
	return false
}

func (r *run) look(d deed) {
	r.achieve(d.task, len(d.cards))
	r.inGroups(d, func(place string, cards []cardID) {
		r.say("%s looks at %s in %s.", r.name(d.subject), some(len(cards), "card"), place)
		r.tell(d.subject, "In %s you see %s.", place, notice.And(r.trueNames(cards)))
	})
}

func (r *run) reveal(d deed) {
	r.achieve(d.task, len(d.cards))
	onBoard := func(id cardID) bool { return r.locate(id).Zone == moves.InPlay }
	for _, id := range keep(d.cards, onBoard) {
		r.turnFaceUp(id)
	}
	d.cards = keep(d.cards, func(id cardID) bool { return !onBoard(id) })
	r.inGroups(d, func(place string, cards []cardID) {
		r.say("Revealed from %s: %s.", place, notice.And(r.trueNames(cards)))
	})
}

// inGroups shows a deed's cards place by place. They keep their order only if
// they were counted off a deck.
func (r *run) inGroups(d deed, show func(place string, cards []cardID)) {
	cards := keep(d.cards, func(id cardID) bool { return !r.isGone(id) })
	for len(cards) > 0 {
		at := r.locate(cards[0])
		here := func(id cardID) bool { return r.locate(id).Zone == at.Zone && r.locate(id).Seat == at.Seat }
		group := keep(cards, here)
		if c := d.Effect.Cards; at.Zone != moves.Deck || c.Ref == "" && c.Pick == effect.All {
			group = r.sorted(group)
		}
		for _, id := range group {
			r.exposeIfUnknown(id)
		}
		show(r.placeName(at), group)
		cards = keep(cards, func(id cardID) bool { return !here(id) })
	}
}

func (r *run) turnFaceUp(id cardID) {
	if t := r.thing(id); t != nil && t.FaceDown {
		r.exposeIfUnknown(id)
		label := r.label(*t, Nobody)
		t.FaceDown = false
		r.say("%s's %s is turned up: it is %s.", r.name(t.Controller), label, r.trueName(id))
	}
}

func (r *run) takeControl(d deed) {
	for _, id := range d.cards {
		t := r.thing(id)
		if t == nil || t.Controller == d.subject {
			r.fallShort(d.task)
			continue
		}
		back := loan{Since: t.Since, Lender: t.Controller}
		r.giveControl(t, d.subject, "takes control of")
		r.achieve(d.task, 1)
		if d.Until != nil {
			r.beginLasting(d, lasting{Loan: &back})
		}
	}
}

func (r *run) giveControl(t *thing, seat int, verb string) {
	r.exposeIfUnknown(t.Card)
	label := r.label(*t, Nobody)
	if label == faceDownCard {
		label = "a " + label
	}
	r.say("%s %s %s from %s.", r.name(seat), verb, label, r.name(t.Controller))
	if t.FaceDown {
		r.tell(seat, "The face-down card that you now control is %s.", r.trueName(t.Card))
	}
	r.recordShift(t.Card, r.locate(t.Card), moves.Place{Zone: moves.InPlay, Seat: seat})
	t.Controller = seat
}

func (r *run) swapHands(d deed) {
	if len(d.others) == 0 || d.others[0] == d.subject {
		r.fallShort(d.task)
		return
	}
	r.handOver([]int{d.subject, d.others[0]}, []int{d.others[0], d.subject})
}

func (r *run) passHands(d deed) {
	var givers, takers []int
	for _, seat := range keep(d.task.Seats, r.isLiving) {
		if to := r.players(d.about(seat), d.Other); len(to) > 0 && to[0] != seat {
			givers, takers = append(givers, seat), append(takers, to[0])
		}
	}
	if !r.stopped() {
		r.handOver(givers, takers)
	}
}

// handOver gives each giver's hand to the matching taker, all at once.
func (r *run) handOver(givers, takers []int) {
	r.exposed = true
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

func (r *run) cancel(d deed) {
	for _, id := range d.scope.Cards[effect.EventSubject] {
		if p := r.playOf(id); p != nil && !p.Cancelled {
			r.exposeIfUnknown(id)
			p.Cancelled = true
			r.say("%s is cancelled, and does nothing.", r.trueName(id))
			return
		}
	}
	r.fallShort(d.task)
}
