package practice

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/engine"
)

// An Order is a Battle's order, given in a practice.
type Order struct {
	engine.Order
	Meant battle.Meant
	// IfNeeded is as in battle.Order.
	IfNeeded bool
	// Number is that of the practice whose mail it answers, or else of the player's latest.
	Number int
}

func (o Order) Sentence() string {
	if o.IfNeeded {
		return "I end my turn in the practice Battle, discarding " + cmp.Or(notice.And(o.Discards), "the newest") + " if I need to."
	}
	if o.Turn != 0 {
		return o.Wording(fmt.Sprintf(" in the practice Battle, in turn %d", o.Turn))
	}
	return o.Wording(" in the practice Battle")
}

func (Order) Terms() game.Terms {
	return game.Terms{Forum: game.Order, Informal: true, Discreet: true, Noun: "practice order", Rule: "B12"}
}

// Matter returns the practice that the order is for.
func (o Order) Matter() game.Matter { return practice{Number: o.Number}.matter() }

// Check refuses a name that means nothing in the practice, before any of the mail's orders runs (B12).
func (o Order) Check(a *game.Act) error {
	p, found := running(a.State, a.Actor)
	if !found || p.Number != o.Number || o.Meant != battle.Always {
		return nil
	}
	o.Seat = p.Seat
	_, err := p.informal(a.State).Battle.KnownTo(p.Seat).CheckNames([]engine.Order{o.Order})
	return battle.RefusalOf(err)
}

func (o Order) Perform(a *game.Act) error {
	p := latest(a.State, a.Actor)
	followsOn := p.Number != 0 && p.Mail == a.Mail
	if !p.Running && (followsOn || o.Meant != battle.Always) {
		return game.ErrNotMeant // such as the "I end my turn." after a winning play
	}
	if err := p.mustRun(a); err != nil {
		return err
	}
	r := round{Act: a, practice: p, battle: p.informal(a.State).Battle}
	view := r.battle.View()
	if !o.isExpected(a, view.Awaited, followsOn) {
		return game.ErrNotMeant
	}
	if !followsOn {
		r.MailTurn = view.Turn
	}
	if r.Today = p.usedToday(a.State); o.Kind != engine.Concede {
		if err := o.inTime(r, view, followsOn); err != nil {
			return err
		}
		if r.Today.Orders++; r.Today.Orders > OrdersADay {
			return game.Refuse("B18", "A player may give %d practice orders in a day. Go on after midnight, UTC.", OrdersADay)
		}
	}
	if a.Mode != game.Real {
		return a.Reveal() // the bot's answer would show its cards
	}
	isAction := func(d engine.Design) bool { return d.Name == o.Card && d.Type == card.Action }
	if o.Seat = p.Seat; o.Kind == engine.Use && o.Ability == 0 && slices.ContainsFunc(r.battle.Setup.Cards, isAction) {
		o.Kind = engine.Play // an Action has no ability to use
	}
	if o.IfNeeded {
		o.Order = o.asNeeded(r.battle.Private(p.Seat))
	}
	if err := r.give(o.Order, p.Player, ""); err != nil {
		return err
	}
	return r.finish()
}

// asNeeded ends a turn with as many of the order's Discards as the hand limit calls for.
func (o Order) asNeeded(own engine.PrivateView) engine.Order {
	if len(o.Discards) == 0 && own.Excess > 0 {
		return engine.Order{Kind: engine.Pass, Seat: o.Seat}
	}
	hand, end := lo.CountValuesBy(own.Hand, func(c engine.HandCard) string { return c.Name }), o.Order
	end.Discards = nil
	for _, name := range o.Discards {
		if hand[name]--; hand[name] >= 0 && len(end.Discards) < own.Excess {
			end.Discards = append(end.Discards, name)
		}
	}
	return end
}

// mustRun refuses unless the practice is running, and its own player is asking.
func (p practice) mustRun(a *game.Act) error {
	if err := mustBeOwn(a); err != nil || p.Running {
		return err
	}
	return game.Refuse("B18", "You have no practice Battle under way.").Instead(examples(a.State, p.Player)...)
}

func mustBeOwn(a *game.Act) error {
	if a.Actor != a.Sender {
		return game.Refuse("B18", "A practice is private, so %s must send this emself.", a.Name(a.Actor))
	}
	return nil
}

// isExpected tells a brief order, such as "Done." or "Yes.", from small talk (M5).
func (o Order) isExpected(a *game.Act, awaited engine.Awaited, followsOn bool) bool {
	cued := a.Cue.Matter.Kind == matterKind
	switch {
	case o.Meant == battle.IfPlayable && o.Kind == engine.Answer:
		return awaited.Kind == engine.ForChoice || a.Cue.Choice != 0
	case o.Meant < battle.AfterOrders:
		return true
	case o.Kind == engine.EndTurn:
		return awaited.Kind == engine.ForTurn && (cued || followsOn)
	}
	return cued && (awaited.Kind == engine.ForChoice || o.Kind == engine.Concede)
}

// inTime refuses an order that was written for an earlier practice, turn or choice.
func (o Order) inTime(r round, view engine.View, followsOn bool) error {
	cued := r.Cue.Matter.Kind == matterKind
	answers := o.Kind == engine.Answer || o.Kind == engine.Default || o.Kind == engine.Discard
	switch {
	case r.MailTurn != view.Turn:
		return game.Refuse("B12", "The practice has moved on to turn %d since you wrote that. Read this mail, and answer it.", view.Turn)
	case o.Number != r.Number:
		return game.Refuse("B12", "You answered a mail about %s, but you are now in %s. Answer this mail instead.", o.Matter(), r.matter())
	case cued && r.Cue.Turn != view.Turn:
		return game.Refuse("B12", "You answered the mail for turn %d, but %s is now in turn %d. Answer this mail instead.", r.Cue.Turn, r.matter(), view.Turn)
	case cued && answers && !followsOn && r.Cue.Choice != 0 && r.Cue.Choice != view.Awaited.Serial:
		return game.Refuse("B13", "You answered a mail about a choice that has since been settled.")
	}
	return nil
}

// Show asks for the turn mail again, which has the hand, the board and the latest moves.
type Show struct{}

func (Show) Sentence() string  { return "I request my hand in the practice Battle." }
func (Show) Terms() game.Terms { return game.Terms{Forum: game.Question} }

func (Show) Perform(a *game.Act) error {
	if err := latest(a.State, a.Actor).mustRun(a); err != nil {
		return err
	}
	writeAtClose(a, "")
	return nil
}

// ShowDiscards asks what is in a discard pile, or in both if it names no Owner.
type ShowDiscards struct{ Owner string }

func (ShowDiscards) Terms() game.Terms { return game.Terms{Forum: game.Question} }

func (c ShowDiscards) Sentence() string {
	if c.Owner == "" {
		return "I request the discard piles in the practice Battle."
	}
	return "I request " + c.Owner + "'s discard pile in the practice Battle."
}

func (c ShowDiscards) Perform(a *game.Act) error {
	p := latest(a.State, a.Actor)
	if err := p.mustRun(a); err != nil {
		return err
	}
	informal := p.informal(a.State)
	if !slices.ContainsFunc(informal.Battle.Setup.Seats, func(s engine.Seat) bool { return s.Name == c.Owner }) && c.Owner != "" {
		return game.Refuse("B18", "%s is not in your practice Battle.", c.Owner).Instead(ShowDiscards{}.Sentence())
	}
	informal.PrintDiscards(a.State, a.Answer("Discards in "+p.matter().String()), c.Owner)
	return nil
}
