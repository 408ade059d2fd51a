package battle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/engine"
)

// An Order is one thing that a player does in a running Battle.
type Order struct {
	Which
	// Order names no seat. Its Turn, unless 0, is the only turn in which it counts.
	engine.Order
	Tone Tone
}

// A Tone says how surely an order's wording is meant for a Battle (M5).
type Tone int

// The tones.
const (
	Clear Tone = iota // "I end my turn."
	Loose             // "I concede.", which is small talk unless a Battle could take it
	Brief             // "I pass.", which is Faint unless it follows other orders of the turn
	Faint             // "Yes.", which counts only in answer to the mail that asks for it
)

func (o Order) Sentence() string {
	where := o.after("in")
	if o.Turn != 0 && o.Kind != engine.Concede {
		where = strings.TrimPrefix(fmt.Sprintf("%s, in turn %d", where, o.Turn), ",")
	}
	return o.Wording(where)
}

func (o Order) Terms() game.Terms {
	return game.Terms{
		Forum: game.Order, Noun: "Battle order", Rule: "B12",
		Proof: o.Kind == engine.Concede, Discreet: o.FaceDown || o.Kind == engine.Answer,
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
	o.Which, o.Tone, o.Turn = numbered(b), Clear, b.Turn
	if o.Kind == engine.Use && o.Ability == 0 && isAction(b.table(a.State), o.Card) {
		o.Kind = engine.Play // an Action has no ability to use
	}
	switch o.Kind {
	case engine.Concede:
		o.Turn = 0
	case engine.Play:
		o.FaceDown = o.FaceDown || isTrap(b.table(a.State), o.Card)
	}
	return o, nil
}

func isAction(table engine.Battle, name string) bool {
	design, _ := designOf(table, name)
	return design.Type == card.Action
}

func isTrap(table engine.Battle, name string) bool {
	design, _ := designOf(table, name)
	return design.Program != nil && design.Program.FaceDown
}

// Check refuses a name that means nothing in the Battle, before any of the mail's
// orders runs (B12). An order that has no Battle yet is left for its own turn to run.
func (o Order) Check(a *game.Act) error {
	if b, unplaced := o.battle(a); unplaced == nil && (!o.unsaid() || len(fielding(a.State, a.Actor)) == 1 || a.Cue.Matter == b.Matter()) {
		return o.checkNames(a, b)
	}
	return nil
}

func (o Order) checkNames(a *game.Act, b Battle) error {
	o.Seat = b.seatOf(a.Actor)
	_, err := b.table(a.State).CheckNames([]engine.Order{o.Order})
	return refusalOf(err)
}

func (o Order) Perform(a *game.Act) error {
	b, err := o.battle(a)
	if err != nil {
		return err
	}
	if err := a.Unfrozen(b.Matter()); err != nil {
		return err
	}
	if a.Actor != a.Sender && slices.Contains(b.Players(), a.Sender) {
		// E could play an opponent's turn, or learn eir hand from which orders fail.
		return game.Refuse("O2", "%s plays in %s, and so may not give orders for another player in it. Another officer, or the admin, may.", a.Name(a.Sender), b)
	}
	o.Seat = b.seatOf(a.Actor)
	err = b.obey(a, o.Order, advanced{By: a.Actor})
	var refusal *game.Refusal
	if errors.As(err, &refusal) && b.Active == o.Seat && !b.awaits(a.Actor) {
		refusal.Reason += " Your turn stays open, and you will get a new turn mail when it can go on. Send the rest of your orders then."
	}
	return err
}

// refusalOf turns the engine's refusal into the game's, and leaves other errors alone.
func refusalOf(err error) error {
	var refusal *engine.Refusal
	if errors.As(err, &refusal) {
		return &game.Refusal{Rule: refusal.Rule, Reason: refusal.Reason}
	}
	return err
}

// Plays are several cards played in one sentence. Each is an order of its own, so
// that the first stands if the second fails (B12).
type Plays []Order

// Commands returns the orders, for the reader to list one by one.
func (p Plays) Commands() []game.Command {
	commands := make([]game.Command, len(p))
	for i, o := range p {
		commands[i] = o
	}
	return commands
}

func (p Plays) Sentence() string {
	sentences := make([]string, len(p))
	for i, o := range p {
		sentences[i] = o.Sentence()
	}
	return strings.Join(sentences, " ")
}

func (Plays) Terms() game.Terms {
	terms := Order{}.Terms()
	terms.Discreet = true
	return terms
}

// Perform refuses: played as one command, a late refusal would undo an early draw.
func (p Plays) Perform(*game.Act) error {
	return game.Refuse("B12", "Play each card in a sentence of its own.").Instead(p.Sentence())
}
