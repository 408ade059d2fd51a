package engine

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
	"croupier/internal/words"
)

// changeCards does the verbs about cards, tokens and counters.
func (r *run) changeCards(eff appliedEffect) {
	switch eff.Verb {
	case effect.Draw:
		r.push(eff.causes(effect.CardDrawn, eff.subject, eff.amount))
	case effect.Discard, effect.Destroy:
		r.discardOrDestroy(eff.task, eff.part())
	case effect.Move:
		r.moveCards(eff)
	case effect.Look:
		r.look(eff)
	case effect.Reveal:
		r.reveal(eff)
	case effect.Shuffle:
		r.shuffle(eff.subject)
		r.say("%s's deck is shuffled.", r.name(eff.subject))
		r.queueTriggers(r.listeners(), event{Kind: effect.DeckShuffled, Seat: eff.subject, Cause: eff.You})
	case effect.Control:
		r.takeControl(eff)
	case effect.SwapHands:
		r.swapHands(eff)
	case effect.SwapDecks:
		r.swapDecks(eff)
	case effect.Attach:
		r.attach(eff)
	case effect.Create:
		r.createTokens(eff)
	case effect.CreateCopy:
		r.createCopies(eff)
	case effect.BecomeCopy:
		r.becomeCopy(eff)
	case effect.Deal, effect.Redeal:
		r.dealOut(eff)
	case effect.AddCounters:
		r.changeCounters(eff, eff.amount)
	case effect.RemoveCounters:
		r.changeCounters(eff, -eff.amount)
	case effect.Cancel:
		r.cancel(eff)
	case effect.Redirect:
		r.redirect(eff)
	}
}

// cardEvent returns the event of discarding or destroying a card, and whether
// the card is where that can happen to it.
func (r *run) cardEvent(f frame, verb effect.Verb, id cardID) (event, bool) {
	ev := event{Kind: effect.CardDiscarded, Seat: r.holder(id), Card: id, Cause: f.You, Source: f.This}
	if verb == effect.Destroy {
		ev.Kind = effect.CardDestroyed
	}
	return ev, r.canHappen(ev)
}

func (r *run) moveCards(eff appliedEffect) {
	cards := eff.cards
	if eff.To == effect.ToDeckTop {
		cards = reversed(cards)
	}
	sources, toHand := r.listeners(), eff.To == effect.ToHand || eff.To == effect.ToSubjectHand
	var guarded []cardID
	if toHand {
		guarded = r.guardedFrom(effect.CardReturned, eff, cards)
	}
	var events []event
	for _, id := range cards {
		to, possible := r.destination(eff, id)
		if !possible || slices.Contains(guarded, id) {
			r.markShort(eff.task)
			continue
		}
		if toHand && r.thing(id) != nil {
			events = append(events, r.befalls(effect.CardReturned, eff, id))
		} else if eff.To == effect.ToRemoved {
			events = append(events, event{Kind: effect.CardRemoved, Seat: eff.subject, Card: id, Cause: eff.You, Source: eff.This})
		}
		r.moveAndReport(id, to)
		if eff.To == effect.ToAside {
			r.keepAside(id, eff.This)
		}
		r.countDone(eff.task, 1, id)
	}
	for _, ev := range events {
		r.queueTriggers(sources, ev)
	}
}

func (r *run) destination(eff appliedEffect, id cardID) (to moves.Place, possible bool) {
	if r.isGone(id) {
		return to, false
	}
	to.Seat = r.owner(id)
	if eff.To == effect.ToSubjectHand {
		to.Seat = eff.subject
	}
	if eff.Other != nil {
		if len(eff.others) == 0 {
			return to, false
		}
		to.Seat = eff.others[0]
	}
	switch eff.To {
	case effect.ToHand, effect.ToSubjectHand:
		to.Zone = moves.Hand
	case effect.ToDeckTop:
		to.Zone, to.Depth = moves.Deck, 1
	case effect.ToDeckBottom:
		to.Zone = moves.Deck
	case effect.ToPlay:
		r.noteIfUnseen(id)
		return moves.Place{Zone: moves.InPlay, Seat: eff.subject}, r.design(id).Type == card.Thing && r.thing(id) == nil
	case effect.ToRemoved, effect.ToAside:
		to.Zone = moves.Out
	default:
		to.Zone = moves.Discard
	}
	return to, to.Zone == moves.Deck || to != r.locate(id)
}

// moveAndReport moves a card, and names it only to those who see it at either end.
func (r *run) moveAndReport(id cardID, to moves.Place) {
	from, name := r.locate(id), r.trueName(id)
	r.noteIfUnseen(id)
	wasHidden, route := r.isHidden(id), r.route(from, to)
	switch {
	case to.Zone == moves.InPlay:
		r.enter(id, to.Seat)
	case id.isToken():
		r.takeOut(id)
		r.say("%s's %s leaves play, and is gone.", r.name(from.Seat), name)
		return
	default:
		r.putAt(id, to)
	}
	if !wasHidden || !r.isHidden(id) {
		told := r.countRepeat("open "+route, 1, name)
		r.sayRepeated("%s %s %s.", counted(told.names), agree(told.count, "goes", "go"), route)
		return
	}
	told := r.countRepeat("hidden "+route, 1, name)
	goes := agree(told.count, "goes", "go")
	r.sayRepeated("%s %s %s.", words.Capital(some(told.count, "card")), goes, route)
	for seat := range r.Players {
		if sees(seat, from) || sees(seat, to) {
			r.tell(seat, "%s %s %s.", counted(told.names), goes, route)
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

func (r *run) look(eff appliedEffect) {
	r.countDone(eff.task, len(eff.cards))
	r.inGroups(eff, func(place string, cards []cardID) {
		r.say("%s looks at %s in %s.", r.name(eff.subject), some(len(cards), "card"), place)
		r.tell(eff.subject, "In %s you see %s.", place, notice.And(r.trueNames(cards)))
	})
}

func (r *run) reveal(eff appliedEffect) {
	r.countDone(eff.task, len(eff.cards))
	onBoard := func(id cardID) bool { return r.locate(id).Zone == moves.InPlay }
	for _, id := range keep(eff.cards, onBoard) {
		r.turnFaceUp(id)
	}
	eff.cards = keep(eff.cards, func(id cardID) bool { return !onBoard(id) })
	r.inGroups(eff, func(place string, cards []cardID) {
		r.recordShown(cards...)
		r.say("Revealed from %s: %s.", place, notice.And(r.trueNames(cards)))
	})
}

// inGroups shows the effect's cards place by place. They keep their order only if
// they were counted off a deck.
func (r *run) inGroups(eff appliedEffect, show func(place string, cards []cardID)) {
	cards := keep(eff.cards, func(id cardID) bool { return !r.isGone(id) })
	for _, group := range lo.PartitionBy(cards, func(id cardID) moves.Place { return r.locate(id).Pile() }) {
		at := r.locate(group[0])
		c := eff.Effect.Cards
		if countedOff := at.Zone == moves.Deck && (c.Ref != "" || c.Pick != effect.All); !countedOff {
			group = r.sorted(group)
		}
		for _, id := range group {
			r.noteIfUnseen(id)
		}
		show(r.placeName(at), group)
	}
}

func (r *run) turnFaceUp(id cardID) {
	if t := r.thing(id); t != nil && t.FaceDown {
		r.noteIfUnseen(id)
		label := r.label(*t, Nobody)
		t.FaceDown = false
		r.say("%s's %s is turned up: it is %s.", r.name(t.Controller), label, r.trueName(id))
	}
}

func (r *run) cancel(eff appliedEffect) {
	if aiming := r.aimingAt(eff); aiming != nil {
		text := r.scope(*aiming)
		text.Cancelled = true
		r.say("%s is cancelled, and does nothing more.", text.Title)
		return
	}
	for _, id := range eff.scope.Cards[effect.EventSubject] {
		if p := r.playOf(id); p != nil && !p.Cancelled {
			r.noteIfUnseen(id)
			p.Cancelled = true
			r.say("%s is cancelled, and does nothing.", r.trueName(id))
			return
		}
	}
	r.markShort(eff.task)
}
