package battle

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/engine"
)

// An Order is one thing that a player does in a running Battle.
type Order struct {
	Which
	// Order names no seat. Its Turn, unless 0, is the only turn in which it counts.
	engine.Order
	Meant Meant
	// IfNeeded makes the Discards of an EndTurn a list to take from as the hand limit
	// requires. If it is empty, the default stands.
	IfNeeded bool
}

// A Meant says when an order's wording is taken to be meant for a Battle (M5).
type Meant int

// The more a wording sounds like small talk, the more it needs to count as an order.
const (
	Always      Meant = iota // "I end my turn."
	IfPlayable               // "I concede." counts if a Battle could take it
	AfterOrders              // "I pass." counts after other orders of the turn, or as for IfAsked
	IfAsked                  // "Yes." counts only in answer to the mail that asks for it
)

func (o Order) Sentence() string {
	where := o.after("in")
	if o.Turn != 0 && o.Kind != engine.Concede {
		where = strings.TrimPrefix(fmt.Sprintf("%s, in turn %d", where, o.Turn), ",")
	}
	if o.IfNeeded {
		return "I end my turn" + where + ", discarding " + cmp.Or(notice.And(o.Discards), "the newest") + " if I need to."
	}
	return o.Wording(where)
}

func (o Order) Terms() game.Terms {
	return game.Terms{
		Forum: game.Order, Noun: "Battle order", Rule: "B12",
		Proof: o.Kind == engine.Concede, Discreet: o.FaceDown || o.IfNeeded || o.Kind == engine.Answer,
	}
}

// Matter returns the Battle that a resolved order is for.
func (o Order) Matter() game.Matter { return Battle{ID: o.Number}.Matter() }

// Resolve ties the order to a Battle and a turn. It goes by public facts alone.
func (o Order) Resolve(a *game.Act) (game.Command, error) {
	b, err := o.battle(a)
	if err != nil {
		return nil, err
	}
	o.Which, o.Meant, o.Turn = numbered(b), Always, b.Turn
	design, _ := designOf(b.knownTo(a.State, engine.Nobody), o.Card)
	if o.Kind == engine.Use && o.Ability == 0 && design.Type == card.Action {
		o.Kind = engine.Play // an Action has no ability to use
	}
	switch o.Kind {
	case engine.Concede:
		o.Turn = 0
	case engine.Play:
		o.FaceDown = o.FaceDown || design.Program != nil && design.Program.FaceDown
	}
	return o, nil
}

// Check refuses a name that means nothing in the Battle, before any of the mail's
// orders runs (B12). If the order's Battle is not yet certain, its names are checked
// when it runs.
func (o Order) Check(a *game.Act) error {
	b, noBattle := o.battle(a)
	certain := !o.unsaid() || a.Cue.Matter == b.Matter() || len(playedBy(a.State, a.Actor)) == 1
	if noBattle == nil && certain {
		return o.checkNames(a, b)
	}
	return nil
}

func (o Order) checkNames(a *game.Act, b Battle) error {
	o.Seat = b.seatOf(a.Actor)
	_, err := b.knownTo(a.State, engine.Nobody).CheckNames([]engine.Order{o.Order})
	return refusalOf(err)
}

func (o Order) Perform(a *game.Act) error {
	b, err := o.battle(a)
	if err := cmp.Or(err, a.CheckNotFrozen(b.Matter()), b.mayOrderFor(a)); err != nil {
		return err
	}
	o.Seat = b.seatOf(a.Actor)
	if b.mustWait(a, o) {
		return b.leaveWaiting(a, o)
	}
	if mine := b.standingOf(a.State, a.Actor); len(mine.Rest) > 0 && b.Wait.Kind == engine.ForTurn {
		mine.Rest = nil // e has taken the turn up again emself
		a.Record(ordersLeft{mine})
	}
	return b.give(a, o, advanced{By: a.Actor})
}

// refusalOf turns the engine's refusal into the game's, and leaves other errors alone.
func refusalOf(err error) error {
	if refusal, refused := errors.AsType[*engine.Refusal](err); refused {
		return &game.Refusal{Rule: refusal.Rule, Reason: refusal.Reason}
	}
	return err
}

// Plays are several cards played in one sentence. Each is an order of its own, so
// that the first stands if the second fails (B12).
type Plays []Order

// Commands returns the orders, for the reader to list one by one.
func (p Plays) Commands() []game.Command {
	return lo.Map(p, func(o Order, _ int) game.Command { return o })
}

func (p Plays) Sentence() string {
	return strings.Join(lo.Map(p, func(o Order, _ int) string { return o.Sentence() }), " ")
}

func (Plays) Terms() game.Terms {
	terms := Order{}.Terms()
	terms.Discreet = true
	return terms
}

// Perform refuses, because as one command a refusal of the second card would undo
// a draw that the first had shown.
func (p Plays) Perform(*game.Act) error {
	return game.Refuse("B12", "Play each card in a sentence of its own.").Instead(p.Sentence())
}

// IsTentative reports whether the order counts only if a Battle has asked for it.
func (o Order) IsTentative() bool { return o.Meant == IfAsked }
