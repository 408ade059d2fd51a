package engine

import (
	"fmt"
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// BeginStacked begins a Battle with these hands, over decks in this order.
func BeginStacked(setup Setup, hands, decks [][]string) (Battle, Report, error) {
	r, err := layOut(setup)
	if err != nil {
		return Battle{}, Report{}, err
	}
	r.deal()
	for seat := range r.Players {
		p := &r.Players[seat]
		loose := p.Deck
		take := func(name string) cardID {
			id := r.called(name, loose)
			loose = keep(loose, func(other cardID) bool { return other != id })
			return id
		}
		p.Hand, p.Deck = each(hands[seat], take), each(decks[seat], take)
	}
	r.Pending.Agenda = keep(r.Pending.Agenda, func(t task) bool { return t.Event.Kind != effect.CardDrawn })
	r.report.Public = nil
	r.work()
	return r.battle(), r.report, nil
}

// Misplaced describes a card that is not in exactly one place, or a token out of play.
func (b Battle) Misplaced() error {
	r := b.read()
	cards := slices.Concat(each(r.Board, func(t thing) cardID { return t.Card }), each(r.Pending.Plays, func(p play) cardID { return p.Card }))
	tokens := keep(cards, cardID.isToken)
	cards = keep(cards, func(id cardID) bool { return !id.isToken() })
	for seat, p := range r.Players {
		if p.Out && len(p.Hand)+len(p.Deck)+len(p.Discard)+len(r.controlled(seat)) > 0 {
			return fmt.Errorf("%s is out, and still has cards", r.name(seat))
		}
		own := slices.Concat(p.Deck, p.Discard, p.Removed)
		if slices.ContainsFunc(own, func(id cardID) bool { return r.owner(id) != seat }) {
			return fmt.Errorf("%s's piles hold another's card", r.name(seat))
		}
		cards = slices.Concat(cards, own, p.Hand)
	}
	slices.Sort(cards)
	slices.Sort(tokens)
	for i, id := range cards {
		if id != cardID(i+1) {
			return fmt.Errorf("card %d or %d is not in exactly one place", i+1, id)
		}
	}
	if len(cards) != len(r.setup.Copies) || len(slices.Compact(tokens)) != len(tokens) {
		return fmt.Errorf("%d cards were brought and %d are here, with tokens %v", len(r.setup.Copies), len(cards), tokens)
	}
	return nil
}

// Disguised returns the Battle with other cards in place of those that are hidden
// both now and in later, and for which swap offers a stand-in.
func (b Battle) Disguised(later Battle, swap func(d Design, faceDown bool) (Design, bool)) Battle {
	now, then := b.read(), later.read()
	b.Setup.Cards, b.Setup.Copies = slices.Clone(b.Setup.Cards), slices.Clone(b.Setup.Copies)
	for i := range b.Setup.Copies {
		id := cardID(i + 1)
		remembered := slices.ContainsFunc(now.Actions, func(p play) bool { return p.Card == id })
		if remembered || !now.isHidden(id) || !then.isHidden(id) {
			continue
		}
		if d, swapped := swap(*now.design(id), now.isFaceDown(id) || then.isFaceDown(id)); swapped {
			b.Setup.Copies[i].Design = len(b.Setup.Cards)
			b.Setup.Cards = append(b.Setup.Cards, d)
		}
	}
	return b
}

// Pending returns the names that players have given for choices yet to be made.
func (b Battle) Pending() []string {
	hints := b.State.Pending.Hints
	if q := b.State.Pending.Question; q != nil {
		hints = slices.Concat(hints, q.Given)
	}
	return each(hints, func(h hint) string { return h.Text })
}

// Deck returns the names in a seat's deck, from the top.
func (b Battle) Deck(seat int) []string { return b.read().trueNames(b.State.Players[seat].Deck) }
