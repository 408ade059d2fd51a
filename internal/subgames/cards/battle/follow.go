package battle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
)

// mostFollowed bounds the standing orders that one act follows, as an answer for
// every choice could otherwise meet a card that asks for ever.
const mostFollowed = 200

// followAtClose has standing orders followed after the act's last command, so that
// what a player says now comes before what e left earlier. It must be called before
// the act's post and mail on the Battle are asked for.
func (b Battle) followAtClose(a *game.Act) {
	a.AtClose(game.Matter{Kind: "standing orders", Number: b.ID}, func() error {
		if a.Mode != game.Real || a.IsFrozen(b.Matter()) {
			return nil
		}
		for range mostFollowed {
			if followed, err := battles.Current(a.State, b.ID).followOne(a); err != nil {
				return err
			} else if !followed {
				break
			}
		}
		for _, o := range standings.Live(a.State) {
			if o.Battle == b.ID && o.leftNow(a) {
				b.writeAtClose(a, o.Player)
			}
		}
		return nil
	})
}

// followOne carries out the awaited player's standing order for what is awaited, if e has one.
func (b Battle) followOne(a *game.Act) (followed bool, err error) {
	if b.Status != Playing || b.Wait.Seat == engine.Nobody {
		return false, nil
	}
	mine := b.standingOf(a.State, b.Seats[b.Wait.Seat].Player)
	if mine.count() == 0 {
		return false, nil
	}
	choice := b.knownTo(a.State, b.Wait.Seat).Private(b.Wait.Seat).Choice
	if len(mine.Rest) > 0 && (choice == nil || mine.Rest[0].answers(*choice)) {
		return b.followRest(a, mine)
	}
	if choice == nil {
		return false, nil
	}
	return b.followAnswer(a, mine, *choice)
}

func (w waitingOrder) answers(choice engine.Choice) bool {
	return w.Kind == engine.Answer || w.Kind == engine.Default || w.Kind == engine.Discard && mustDiscard(choice)
}

func mustDiscard(choice engine.Choice) bool {
	return choice.Default.Kind == engine.Discard && choice.Least > 0
}

// followRest gives the next order of a paused turn. If it fails, the later ones go with it (B12).
func (b Battle) followRest(a *game.Act, mine standing) (followed bool, err error) {
	next, after, without := mine.Rest[0], mine, mine
	after.Rest, without.Rest = mine.Rest[1:], nil
	return b.attempt(a, next.sentence(), after, without, func() error {
		return b.give(a, Order{Order: next.Order, IfNeeded: next.IfNeeded}, advanced{})
	})
}

// followAnswer answers a choice with the order for its card, or else the one for discards, or else the one for any choice.
func (b Battle) followAnswer(a *game.Act, mine standing, choice engine.Choice) (followed bool, err error) {
	i := -1
	for _, fits := range []func(readyAnswer) bool{
		func(r readyAnswer) bool { return r.Card != "" && r.Card == choice.Card.Name },
		func(r readyAnswer) bool { return r.discards() && mustDiscard(choice) },
		func(r readyAnswer) bool { return r.Card == "" && !r.discards() },
	} {
		if i < 0 {
			i = slices.IndexFunc(mine.Answers, fits)
		}
	}
	if i < 0 {
		return b.discardAsForTurn(a, mine, choice)
	}
	ready, without := mine.Answers[i], mine
	without.Answers = slices.Delete(slices.Clone(mine.Answers), i, i+1)
	order, after := ready.Order, lo.Ternary(ready.Always, mine, without)
	order.Seat = b.Wait.Seat
	return b.attempt(a, LeaveAnswer{readyAnswer: ready}.Sentence(), after, without, func() error {
		if ready.discards() {
			if order.Discards = pick(order.Discards, choice.Options, choice.Least); len(order.Discards) < choice.Least {
				return game.Refuse("B16", "You must discard %d, and it names too few of the cards that you may.", choice.Least)
			}
		}
		return b.carryOut(a, order, advanced{})
	})
}

// discardAsForTurn lets a waiting "I end my turn, discarding Lurk if I need to." answer a
// card of that turn which calls for a discard.
func (b Battle) discardAsForTurn(a *game.Act, mine standing, choice engine.Choice) (followed bool, err error) {
	end, found := lo.Find(mine.Rest, func(w waitingOrder) bool { return w.IfNeeded })
	cards := pick(end.Discards, choice.Options, choice.Least)
	if !found || !mustDiscard(choice) || len(cards) < choice.Least {
		return false, nil
	}
	order, without := engine.Order{Kind: engine.Discard, Seat: b.Wait.Seat, Discards: cards}, mine
	without.Rest = nil
	return b.attempt(a, end.sentence(), mine, without, func() error { return b.carryOut(a, order, advanced{}) })
}

// attempt follows one standing order, which leaves the player those in after. If it
// is refused, e is left those in without, and is told why.
func (b Battle) attempt(a *game.Act, sentence string, after, without standing, follow func() error) (followed bool, err error) {
	mark := a.Mark()
	a.Record(ordersLeft{after})
	err = follow()
	refusal, refused := errors.AsType[*game.Refusal](err)
	if !refused {
		return err == nil, err
	}
	a.Undo(mark)
	without.LapsedAt = b.Wait.Serial
	without.Lapsed = fmt.Sprintf("A standing order of yours has lapsed (B16): %q %s", sentence, refusal.Reason)
	if dropped := len(after.Rest) - len(without.Rest); dropped > 0 {
		without.Lapsed += fmt.Sprintf(" The rest of the turn, %s, has lapsed with it.", notice.Count(dropped, "order"))
	}
	a.Record(ordersLeft{without})
	b.writeAtClose(a, without.Player)
	return false, nil
}

// pick returns the first of the wanted cards that are on offer, up to a number.
func pick(wanted, offered []string, most int) (picked []string) {
	for _, name := range wanted {
		if len(picked) < most && lo.Count(picked, name) < lo.Count(offered, name) {
			picked = append(picked, name)
		}
	}
	return picked
}

// give carries out a player's order, having settled the discards that e left open.
func (b Battle) give(a *game.Act, o Order, step advanced) error {
	byOfficer := step.By != 0 && step.By != a.Sender
	blind := a.Mode == game.Rehearsal || a.Mode == game.Preview && byOfficer
	namesDiscards := len(o.Discards) > 0 && !o.IfNeeded
	if o.Kind != engine.EndTurn || namesDiscards || blind {
		return b.carryOut(a, o.Order, step)
	}
	own, mine := b.knownTo(a.State, o.Seat).Private(o.Seat), b.standingOf(a.State, b.Seats[o.Seat].Player)
	hand := lo.Map(own.Hand, func(c engine.HandCard, _ int) string { return c.Name })
	// An officer cannot see what to discard, and a player may leave it to the default.
	byDefault := len(o.Discards) == 0 && (o.IfNeeded || byOfficer)
	cards := pick(o.Discards, hand, own.Excess)
	if i := slices.IndexFunc(mine.Answers, readyAnswer.discards); i >= 0 && len(cards) < own.Excess {
		ready := mine.Answers[i]
		cards = pick(slices.Concat(o.Discards, ready.Order.Discards), hand, own.Excess)
		if !ready.Always && len(cards) == own.Excess {
			mine.Answers = slices.Delete(mine.Answers, i, i+1)
			a.Record(ordersLeft{mine})
		}
	}
	unsettled := len(cards) < own.Excess || b.Active == o.Seat && own.Choice != nil
	if o.Discards = cards; byDefault && unsettled {
		o.Kind, o.Discards = engine.Pass, nil
	}
	return b.carryOut(a, o.Order, step)
}
