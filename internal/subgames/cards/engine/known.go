package engine

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/card"
)

// firstUnknown is the first cardID of the blanks that stand for hidden cards. Each
// ID says only whose card it is.
const firstUnknown cardID = 1 << 30

func (id cardID) isUnknown() bool { return id >= firstUnknown }

var unknownCard = Design{Card: card.Card{Name: "unknown card"}, Program: &blankProgram}

// KnownTo returns the Battle as one seat knows it, or as the public does for Nobody.
// It has no secret, and a blank in the place of each card that the seat cannot see.
// So whatever is worked out from it gives nothing away, however it is worked out.
func (b Battle) KnownTo(seat int) Battle {
	full, known := b.read(), Battle{b.Setup, b.State.clone()}
	known.Setup.Secret = dice.Secret{}
	s, blanks := &known.State, 0
	blank := func(owner int) cardID {
		blanks++
		return firstUnknown + cardID(blanks*len(s.Players)+owner)
	}
	blankOut := func(pile []cardID, holder int) {
		for i := range pile {
			pile[i] = blank(holder)
		}
	}
	for holder, p := range s.Players {
		if top := full.topCard(holder); top != 0 && top == p.ShownTop {
			blankOut(p.Deck[1:], holder)
		} else {
			blankOut(p.Deck, holder)
			s.Players[holder].ShownTop = 0
		}
		blankOut(p.Removed, holder)
		if holder != seat && !p.OpenHand {
			blankOut(p.Hand, holder)
		}
	}
	for i, t := range s.Board {
		if t.FaceDown && t.Controller != seat {
			s.Board[i].Card, s.Board[i].Ruled = blank(full.owner(t.Card)), nil
		}
	}
	asKnown := func(id cardID) cardID {
		if t := full.thing(id); t != nil {
			return known.read().thingSince(t.Since).Card
		}
		if id != 0 && full.isHidden(id) && !sees(seat, full.locate(id)) {
			return blank(0)
		}
		return id
	}
	for i, l := range s.Lastings {
		// Nobody can tell that a trap which was set since is a card that the text had met.
		remembered := func(id cardID) cardID {
			if t := full.thing(id); t != nil && t.FaceDown && t.Controller != seat && t.Since > l.Since {
				return blank(0)
			}
			return asKnown(id)
		}
		s.Lastings[i].Scope.This = remembered(l.Scope.This)
		s.Lastings[i].Scope.Cards = lo.MapValues(l.Scope.Cards, func(cards []cardID, _ string) []cardID { return each(cards, remembered) })
	}
	s.Aside = each(s.Aside, func(a asideCard) asideCard { return asideCard{blank(full.owner(a.Card)), a.With} })
	s.Owners = lo.PickBy(s.Owners, func(id cardID, _ int) bool { return !full.isHidden(id) || sees(seat, full.locate(id)) })
	if seat != s.Turn.Seat {
		s.Turn.Spent, s.Turn.PaidUnseen = s.Turn.Seen, 0
	}
	s.Pending = b.State.Pending.knownTo(seat, asKnown)
	return known
}

// knownTo keeps only what is awaited. The work that will follow may have been
// shaped by hidden cards.
func (p pending) knownTo(seat int, asKnown func(cardID) cardID) (known pending) {
	if q := p.Question; q != nil {
		known.Question, known.Agenda = q, []task{{Kind: checkpoint}} // an answer needs a task to resume
		if q.Seat != seat {
			known.Question = &question{Seat: q.Seat, Kind: q.Kind, About: q.About, Fallback: q.Fallback}
			if q.Kind == aboutOptions {
				known.Question.Options, known.Question.Secret = slices.Clone(q.Options), q.Secret // they are in a text that all have seen
			}
		}
	}
	if referred := p.Referral; referred != nil {
		text := p.Scopes[referred.Scope]
		known.Scopes = []scope{{You: Nobody}, {You: text.You, This: asKnown(text.This), Title: text.Title}}
		known.Referral = &referral{Scope: 1, About: referred.About}
	}
	return known
}
