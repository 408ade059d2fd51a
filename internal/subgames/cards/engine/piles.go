package engine

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

const faceDownCard = "face-down card"

func (r *run) design(id cardID) *Design {
	switch {
	case id.isToken():
		return &r.TokenDesigns[r.Tokens[-id-1].Design]
	case id == 0:
		return &Design{}
	case id.isUnknown():
		return &unknownCard
	}
	return &r.setup.Cards[r.setup.Copies[id-1].Design]
}

func (r *run) owner(id cardID) int {
	if owner, changed := r.Owners[id]; changed {
		return owner
	}
	if id.isToken() {
		return r.Tokens[-id-1].Owner
	}
	if id.isUnknown() {
		return int(id-firstUnknown) % len(r.Players)
	}
	return r.setup.Copies[id-1].Owner
}

// program returns what a card does: nothing, if neither the bot nor the Dealer has read it.
func (r *run) program(id cardID) *effect.Program {
	if t := r.thing(id); t != nil {
		return r.programOf(*t)
	}
	return r.programOf(thing{Card: id})
}

var blankProgram effect.Program

func (r *run) programOf(t thing) *effect.Program {
	return cmp.Or(t.Ruled, cmp.Or(t.CopyOf, r.design(t.Card)).Program, &blankProgram)
}

func (r *run) isTrap(id cardID) bool {
	d := r.design(id)
	return d.Type == card.Thing && d.Program != nil && d.Program.FaceDown
}

// trueName is a card's name, which may be a secret.
func (r *run) trueName(id cardID) string { return r.design(id).Name }

func (r *run) trueNames(cards []cardID) []string { return each(cards, r.trueName) }

// shownName is what the public calls a card that is in play or resolving.
func (r *run) shownName(id cardID) string {
	if r.isFaceDown(id) {
		return faceDownCard
	}
	return r.trueName(id)
}

// shownNames is what the public calls cards outside hands and decks, with who holds them.
func (r *run) shownNames(cards []cardID) []string {
	return each(cards, func(id cardID) string {
		if t := r.thing(id); t != nil {
			return r.name(t.Controller) + "'s " + r.label(*t, Nobody)
		}
		return r.name(r.holder(id)) + "'s " + r.shownName(id)
	})
}

// label is what a viewer calls a Thing, numbered if its controller has more of that name.
func (r *run) label(t thing, viewer int) string {
	name := r.shownName(t.Card)
	if t.FaceDown && viewer == t.Controller {
		return r.trueName(t.Card)
	}
	alike, number := 0, 0
	for _, other := range r.Board {
		looksAlike := other.FaceDown == t.FaceDown && (t.FaceDown || r.trueName(other.Card) == name)
		if other.Controller == t.Controller && looksAlike {
			if alike++; other.Card == t.Card {
				number = alike
			}
		}
	}
	if alike < 2 {
		return name
	}
	return name + " #" + strconv.Itoa(number)
}

// sorted returns cards in the canonical order: by name, and then as they were brought.
func (r *run) sorted(cards []cardID) []cardID {
	return slices.SortedFunc(slices.Values(cards), func(a, b cardID) int {
		return cmp.Or(cmp.Compare(r.trueName(a), r.trueName(b)), cmp.Compare(a, b))
	})
}

func (r *run) thing(id cardID) *thing {
	return first(r.Board, func(t thing) bool { return t.Card == id })
}

func (r *run) thingSince(since int) *thing {
	return first(r.Board, func(t thing) bool { return t.Since == since })
}

func (r *run) playOf(id cardID) *play {
	return first(r.Pending.Plays, func(p play) bool { return p.Card == id })
}

func (r *run) departed(id cardID) *thing {
	return first(r.Pending.Departed, func(t thing) bool { return t.Card == id })
}

func (r *run) controlled(seat int) []cardID {
	return each(keep(r.Board, func(t thing) bool { return t.Controller == seat }), func(t thing) cardID { return t.Card })
}

func (r *run) topCard(seat int) cardID { return lo.FirstOrEmpty(r.Players[seat].Deck) }

func (r *run) nextDraw(seat int) cardID {
	if r.number(effect.BottomDraw, seat, 0, 0) > 0 {
		return lo.LastOrEmpty(r.Players[seat].Deck)
	}
	return r.topCard(seat)
}

func (r *run) pile(zone moves.Zone, seat int) *[]cardID {
	switch p := &r.Players[seat]; zone {
	case moves.Deck:
		return &p.Deck
	case moves.Hand:
		return &p.Hand
	case moves.Discard:
		return &p.Discard
	default:
		return &p.Removed
	}
}

// locate returns where a card is. A token that has left play is Out.
func (r *run) locate(id cardID) moves.Place {
	if t := r.thing(id); t != nil {
		return moves.Place{Zone: moves.InPlay, Seat: t.Controller}
	}
	if p := r.playOf(id); p != nil {
		return moves.Place{Zone: moves.InPlay, Seat: p.Seat}
	}
	for seat := range r.Players {
		if slices.Contains(r.Players[seat].Hand, id) {
			return moves.Place{Zone: moves.Hand, Seat: seat}
		}
	}
	owner := r.owner(id)
	if at := slices.Index(r.Players[owner].Deck, id); at >= 0 {
		return moves.Place{Zone: moves.Deck, Seat: owner, Depth: at + 1}
	}
	if slices.Contains(r.Players[owner].Discard, id) {
		return moves.Place{Zone: moves.Discard, Seat: owner}
	}
	return moves.Place{Zone: moves.Out, Seat: owner}
}

func (r *run) holder(id cardID) int { return r.locate(id).Seat }

// isGone reports whether a card has left the Battle for good.
func (r *run) isGone(id cardID) bool {
	return r.locate(id).Zone == moves.Out && (id.isToken() || !r.isLiving(r.owner(id)))
}

func (r *run) isFaceDown(id cardID) bool {
	t, p := r.thing(id), r.playOf(id)
	return t != nil && t.FaceDown || p != nil && p.FaceDown
}

// isHidden reports whether a card is where the public cannot see it.
func (r *run) isHidden(id cardID) bool {
	switch at := r.locate(id); {
	case id.isToken(), at.Zone == moves.Discard:
		return false
	case at.Zone == moves.InPlay:
		return r.isFaceDown(id)
	case at.Zone == moves.Hand:
		return !r.Players[at.Seat].OpenHand || id.isUnknown()
	case at.Zone == moves.Deck && at.Depth == 1:
		return id != r.Players[at.Seat].ShownTop || id.isUnknown()
	}
	return true
}

// sees reports whether a seat knows even the hidden cards in a place.
func sees(seat int, place moves.Place) bool {
	return place.Seat == seat && (place.Zone == moves.Hand || place.Zone == moves.InPlay)
}

// noteIfUnseen notes that what happens next depends on a card that the actor cannot see.
func (r *run) noteIfUnseen(id cardID) {
	r.unforeseen = r.unforeseen || r.isHidden(id) && !sees(r.actor, r.locate(id))
}

// takeOut takes a card from where it is, and returns that place.
func (r *run) takeOut(id cardID) moves.Place {
	from, p := r.locate(id), &r.Pending
	if t := r.thing(id); t != nil {
		p.Departed, p.Left = slices.Insert(p.Departed, 0, *t), append(slices.Clip(p.Left), *t)
	}
	r.Aside = keep(r.Aside, func(a asideCard) bool { return a.Card != id })
	r.Board = slices.DeleteFunc(r.Board, func(t thing) bool { return t.Card == id })
	p.Plays = slices.DeleteFunc(p.Plays, func(p play) bool { return p.Card == id })
	pile := r.pile(from.Zone, from.Seat)
	*pile = slices.DeleteFunc(*pile, func(other cardID) bool { return other == id })
	return from
}

// put moves a card to the end of a pile: the bottom, if that is a deck.
func (r *run) put(id cardID, zone moves.Zone, seat int) {
	r.putAt(id, moves.Place{Zone: zone, Seat: seat})
}

func (r *run) putAt(id cardID, to moves.Place) {
	from := r.takeOut(id)
	r.unforeseen = r.unforeseen || id.isUnknown() && to.Zone != moves.Out
	if id.isToken() {
		return
	}
	if to.Zone != moves.Hand && to.Seat != r.owner(id) {
		r.setOwner(id, to.Seat) // only a hand can hold another's card
	}
	pile := r.pile(to.Zone, to.Seat)
	if to.Depth == 1 {
		*pile = slices.Insert(*pile, 0, id)
	} else {
		*pile = append(*pile, id)
	}
	r.recordShift(id, from, to)
	if to.Zone == moves.Discard && from != to {
		r.queueTriggers(r.listeners(), event{Kind: effect.CardBinned, Seat: to.Seat, Card: id, Cause: Nobody})
	}
}

// enter puts a card or a new token into play.
func (r *run) enter(id cardID, seat int) {
	r.recordShift(id, r.takeOut(id), moves.Place{Zone: moves.InPlay, Seat: seat})
	sources := r.listeners()
	r.LastSince++
	r.Board = append(r.Board, thing{Card: id, Controller: seat, Since: r.LastSince, FaceDown: r.isTrap(id) && !id.isToken()})
	r.queueTriggers(sources, event{Kind: effect.CardEntered, Seat: seat, Card: id, Cause: Nobody})
}

func (r *run) draw(seat int, id cardID) {
	p := &r.Players[seat]
	r.unforeseen = true
	if id != p.Deck[0] { // the record's draws are from the top
		r.put(id, moves.Hand, seat)
		return
	}
	p.ShownTop = 0
	r.record(moves.Move{Kind: moves.Draw, Seat: seat, Cards: r.trueNames(p.Deck[:1])})
	p.Hand, p.Deck = append(p.Hand, p.Deck[0]), p.Deck[1:]
}

func (r *run) sweep(seat int, from, to moves.Zone) {
	source, target := r.pile(from, seat), r.pile(to, seat)
	if len(*source) > 0 {
		*source, *target = nil, append(*target, *source...)
		r.record(moves.Move{Kind: moves.Sweep, From: moves.Place{Zone: from, Seat: seat}, To: moves.Place{Zone: to, Seat: seat}})
	}
}

func (r *run) shuffle(seat int) {
	p := &r.Players[seat]
	p.Deck, p.ShownTop = r.sorted(p.Deck), 0
	dice.Shuffle(r.chance().NextShuffle(seat, &p.Chance), p.Deck)
	r.record(moves.Move{Kind: moves.Shuffle, Seat: seat, Size: len(p.Deck)})
}

func (r *run) record(move moves.Move) { r.report.Moves = append(r.report.Moves, move) }

// recordShown records where revealed cards lie, since a shuffle or a pick may have chosen them.
func (r *run) recordShown(cards ...cardID) {
	for _, id := range cards {
		if at := r.locate(id); !id.isToken() {
			r.record(moves.Move{Kind: moves.Show, Seat: at.Seat, From: at, Cards: []string{r.trueName(id)}})
		}
	}
}

// recordShift records a card's move, in one entry with the move before if they go the same way.
func (r *run) recordShift(id cardID, from, to moves.Place) {
	if id.isToken() || from == to {
		return
	}
	if n := len(r.report.Moves); n > 0 {
		if last := &r.report.Moves[n-1]; last.Kind == moves.Shift && last.From == from && last.To == to {
			last.Cards = append(last.Cards, r.trueName(id))
			return
		}
	}
	r.record(moves.Move{Kind: moves.Shift, From: from, To: to, Cards: []string{r.trueName(id)}})
}
