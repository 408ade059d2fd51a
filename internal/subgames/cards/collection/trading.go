package collection

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// MostOffers is the most offers that one player may have open.
const MostOffers = 20

// A Lot is one side of a trade, as a sentence gives it.
type Lot struct {
	Cards     Named
	Genechips int
}

func (l Lot) String() string { return goods(l.Cards.items(), l.Genechips) }

func (l Lot) side(s *game.State, player game.PlayerID) (Side, error) {
	cards, err := l.Cards.pile(s)
	if err == nil && l.Genechips < 0 {
		err = game.Refuse("C8", "A trade's Genechips cannot be negative. Put them on the other side.")
	}
	return Side{player, cards, l.Genechips}, err
}

// Offer offers a trade. Only the offerer's side must be at hand yet.
type Offer struct {
	To        string // empty for anyone
	Give, Get Lot
}

func (Offer) Terms() game.Terms { return game.Terms{Proof: true, Needs: Switch} }

func (o Offer) Sentence() string {
	return notice.Sentence("I offer %s %s for %s", cmp.Or(o.To, anyone), o.Give, o.Get)
}

func (o Offer) trade(a *game.Act) (Trade, error) {
	t := Trade{ID: Trades.NextID(a.State), Due: a.Now().Add(a.Span(TradeWindow)), Status: Offered}
	other, err := a.RequirePlayer(o.To)
	if err != nil && o.To != "" {
		return t, err
	}
	if t.From, err = o.Give.side(a.State, a.Actor); err != nil {
		return t, err
	}
	t.To, err = o.Get.side(a.State, other.ID)
	return t, err
}

func (o Offer) Perform(a *game.Act) error {
	t, err := o.trade(a)
	if err != nil {
		return err
	}
	if err := cmp.Or(t.From.check(a.State), MayPlay(a.State, cmp.Or(t.To.Player, a.Actor))); err != nil {
		return err
	}
	switch open := slices.DeleteFunc(tradesOf(a.State, a.Actor), func(t Trade) bool { return t.From.Player != a.Actor }); {
	case !a.IsOn(Trading):
		return game.Refuse("C8", "Trading is switched off, until an officer turns it on.")
	case t.To.Player == a.Actor:
		return game.Refuse("C8", "A trade needs another Card Player.")
	case len(t.From.Cards)+len(t.To.Cards) == 0:
		return game.Refuse("C8", "A trade must hold at least one card. Genechips alone are the wider nomic's business.")
	case len(open) >= MostOffers:
		return game.Refuse("C8", "A player may have at most %d offers open. Withdraw one first.", MostOffers).
			Instead(Answer{Number: open[0].ID, With: Withdrawn}.Sentence())
	}
	a.Record(TradeOffered{t})
	a.Announce("%s {offers|has offered} %s a trade", a.Me().Name, t.Offeree(a.State))
	showTrade(a, t.Matter())
	return nil
}

// Give is a grant from someone with the Dealer's powers, and from anyone else
// the offer of a gift.
type Give struct {
	To    string
	Cards Named
}

func (Give) Terms() game.Terms  { return game.Terms{Proof: true, Impersonal: true} }
func (g Give) Sentence() string { return notice.Sentence("I give %s %s", g.To, g.Cards) }

func (g Give) Resolve(a *game.Act) (game.Command, error) { return g.meaning(a), nil }
func (g Give) Perform(a *game.Act) error                 { return g.meaning(a).Perform(a) }

func (g Give) meaning(a *game.Act) game.Command {
	if a.Actor == 0 || a.Me().MayActAs(game.Dealer) {
		return Grant(g)
	}
	return Offer{To: g.To, Give: Lot{Cards: g.Cards}}
}

// Answer accepts, declines or withdraws an offer. Without a Number, it is the
// only one open with the Other player, or with anyone.
type Answer struct {
	With   TradeStatus
	Number int
	Other  string
}

var answerVerbs = map[TradeStatus]struct{ bare, headline string }{
	Accepted:  {"accept", "%s {accepts|has accepted} %s's trade"},
	Declined:  {"decline", "%s {declines|has declined} %s's trade"},
	Withdrawn: {"withdraw", "%s {withdraws|has withdrawn} eir offer of a trade to %s"},
}

func (n Answer) Terms() game.Terms { return game.Terms{Proof: n.With == Accepted} }

func (n Answer) Sentence() string {
	which := "the trade"
	if n.Number != 0 {
		which = fmt.Sprintf("Trade %d", n.Number)
	}
	if n.Other != "" {
		which += " with " + n.Other
	}
	return notice.Sentence("I %s %s", answerVerbs[n.With].bare, which)
}

// parties returns who may give this answer to a trade, and the other party.
func (n Answer) parties(t Trade) (answerer, other game.PlayerID) {
	if n.With == Withdrawn {
		return t.From.Player, t.To.Player
	}
	return t.To.Player, t.From.Player
}

func (n Answer) candidates(a *game.Act) []Trade {
	return lo.Reject(Trades.Live(a.State), func(t Trade, _ int) bool {
		answerer, other := n.parties(t)
		if n.With == Accepted && t.openTo(a.State, a.Actor) {
			answerer = a.Actor
		}
		wrongPlayer := n.Other != "" && a.Name(other) != n.Other
		wrongNumber := n.Number != 0 && t.ID != n.Number
		return answerer != a.Actor || wrongPlayer || wrongNumber
	})
}

func (n Answer) Done(a *game.Act) bool { return len(n.candidates(a)) == 0 }

func (n Answer) Resolve(a *game.Act) (game.Command, error) {
	if n.Number != 0 {
		return n, nil
	}
	trades := n.candidates(a)
	choices := lo.Map(trades, func(t Trade, _ int) string { return Answer{With: n.With, Number: t.ID}.Sentence() })
	switch {
	case len(trades) == 1:
		return Answer{With: n.With, Number: trades[0].ID}, nil
	case len(trades) > 1:
		return nil, game.Refuse("C8", "That could mean %d trades. Name one by its number.", len(trades)).Instead(choices...)
	case !Of(a.State, a.Actor).CardPlayer:
		return nil, game.ErrNotMeant
	}
	return nil, game.Refuse("C8", "No such trade is open for %s to %s. An offer lapses after %s.",
		a.Me().Name, answerVerbs[n.With].bare, a.Value(TradeWindow))
}

func (n Answer) Perform(a *game.Act) error {
	t, err := requireTrade(a.State, n.Number)
	if err != nil {
		return err
	}
	if t.Live() && t.Unmatched() && n.With != Withdrawn {
		if t, err = t.take(a, n.With); err != nil {
			return err
		}
	}
	answerer, other := n.parties(t)
	with := lo.Ternary(other == 0, anyone, a.Name(other))
	switch {
	case !t.Live():
		return game.Refuse("C8", "%s is closed (%s). Either player may make a new offer.", t.Matter(), t.Status)
	case answerer != a.Actor:
		return game.Refuse("C8", "Only %s may %s %s.", a.Name(answerer), answerVerbs[n.With].bare, t.Matter())
	case n.Other != "" && n.Other != with:
		return game.Refuse("C8", "%s is with %s, not with %s", t.Matter(), with, notice.Stop(n.Other))
	}
	if err := a.CheckNotFrozen(t.Matter()); err != nil {
		return err
	}
	if n.With == Accepted {
		if err := cmp.Or(t.From.check(a.State), t.To.check(a.State)); err != nil {
			return err
		}
		t.payGenechips(a, 1, "C8", t.Matter().String())
	}
	a.Announce(answerVerbs[n.With].headline, a.Me().Name, with)
	closeTrade(a, t, n.With)
	return nil
}
