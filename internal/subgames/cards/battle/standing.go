package battle

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
)

// mostStanding is how many standing orders a player may have in one Battle.
const mostStanding = 40

// standing is the orders that one player has left in one Battle (B16). It is as
// secret as eir hand, so only a real act follows it, and only eir own mail shows it.
type standing struct {
	ID     int           `json:"id"`
	Battle int           `json:"battle"`
	Player game.PlayerID `json:"player"`
	// Rest is the rest of a paused turn, in order. Each names that turn.
	Rest    []waitingOrder `json:"rest,omitempty"`
	Answers []readyAnswer  `json:"answers,omitempty"`
	// Mail last added to Rest, when the next chapter was Chapter.
	Mail    int `json:"mail,omitempty"`
	Chapter int `json:"chapter,omitempty"`
	// Lapsed says what was dropped and why, for as long as the wait LapsedAt lasts.
	Lapsed   string `json:"lapsed,omitempty"`
	LapsedAt int    `json:"lapsed_at,omitempty"`
}

type waitingOrder struct {
	engine.Order
	IfNeeded bool `json:"if_needed,omitempty"`
}

func (w waitingOrder) sentence() string {
	w.Turn = 0
	return Order{Order: w.Order, IfNeeded: w.IfNeeded}.Sentence()
}

// A readyAnswer answers a choice that has not come up yet. With the kind Discard it
// lists cards, the first to go first.
type readyAnswer struct {
	Order  engine.Order `json:"order"`
	Card   string       `json:"card,omitempty"`   // if not empty, only this card's choices
	Always bool         `json:"always,omitempty"` // it is not used up
}

func (r readyAnswer) discards() bool { return r.Order.Kind == engine.Discard }

func (o standing) Key() int   { return o.ID }
func (o standing) Live() bool { return o.count() > 0 || o.Lapsed != "" }
func (o standing) count() int { return len(o.Rest) + len(o.Answers) }

const standings game.Table[standing] = "battle_orders"

// standingOf returns a copy of a player's standing orders, which may be none.
func (b Battle) standingOf(s *game.State, player game.PlayerID) standing {
	o, found := lo.Find(standings.Live(s), func(o standing) bool { return o.Battle == b.ID && o.Player == player })
	if !found {
		return standing{ID: standings.NextID(s), Battle: b.ID, Player: player}
	}
	o.Rest = lo.Filter(o.Rest, func(w waitingOrder, _ int) bool { return w.Turn == b.Turn })
	o.Answers = slices.Clone(o.Answers)
	return o
}

// leftNow reports whether this very mail has left some of the turn waiting.
func (o standing) leftNow(a *game.Act) bool {
	return len(o.Rest) > 0 && a.Mail != 0 && o.Mail == a.Mail
}

// lastLeft returns the Battle in which this mail's latest order was left waiting, or 0.
func lastLeft(a *game.Act) int {
	for _, o := range standings.Live(a.State) {
		if o.Player == a.Actor && o.leftNow(a) && o.Chapter == chapters.NextID(a.State) {
			return o.Battle
		}
	}
	return 0
}

// mustWait reports whether an order belongs to the rest of a paused turn.
func (b Battle) mustWait(a *game.Act, o Order) bool {
	if b.Active != o.Seat || b.Wait.Kind == engine.ForTurn || o.Kind == engine.Concede {
		return false
	}
	answers := o.Kind == engine.Answer || o.Kind == engine.Default || o.Kind == engine.Discard && b.asks(a.Actor)
	officerEnds := o.Kind == engine.EndTurn && a.Actor != a.Sender && b.asks(a.Actor) // with the default choices
	return !answers && !officerEnds || b.standingOf(a.State, a.Actor).leftNow(a)
}

// leaveWaiting adds an order to the rest of the turn. A later mail starts that
// afresh, so that a turn which is sent again is not played twice.
func (b Battle) leaveWaiting(a *game.Act, o Order) error {
	mine := b.standingOf(a.State, a.Actor)
	if !mine.leftNow(a) {
		mine.Rest = nil
	}
	o.Turn = b.Turn
	mine.Rest = append(mine.Rest, waitingOrder{o.Order, o.IfNeeded})
	mine.Mail, mine.Chapter = a.Mail, chapters.NextID(a.State)
	b.followAtClose(a)
	return mine.keep(a)
}

func (o standing) keep(a *game.Act) error {
	if a.Mode == game.Real && o.count() > mostStanding {
		return game.Refuse("B16", "A player may have at most %d standing orders in a Battle.", mostStanding)
	}
	a.Record(ordersLeft{o})
	return nil
}

// dropStanding forgets the standing orders of a Battle that has ended.
func (b Battle) dropStanding(a *game.Act) {
	for _, o := range standings.Live(a.State) {
		if o.Battle == b.ID {
			a.Record(ordersLeft{standing{ID: o.ID, Battle: o.Battle, Player: o.Player}})
		}
	}
}

// printStanding tells a player of eir standing orders, and of any that has just lapsed.
func (b Battle) printStanding(s *game.State, body *notice.Body, player game.PlayerID) {
	mine := b.standingOf(s, player)
	if mine.Lapsed != "" && mine.LapsedAt == b.Wait.Serial {
		body.Say("%s", mine.Lapsed)
	}
	if len(mine.Rest) > 0 {
		body.Say("The rest of your turn waits in secret, and runs when the turn goes on (B16). New orders for the turn would replace it.")
	}
	for _, w := range mine.Rest {
		body.Item("%q", w.sentence())
	}
	if len(mine.Answers) > 0 {
		body.Say("You have left these secret orders for choices (B16):")
	}
	for _, ready := range mine.Answers {
		body.Item("%q", LeaveAnswer{readyAnswer: ready}.Sentence())
	}
	if mine.count() > 0 {
		body.Say("To take back your standing orders, send %q", CancelOrders{numbered(b)}.Sentence())
	}
}

// ordersLeft replaces a player's standing orders in one Battle. It tells the public nothing.
type ordersLeft struct {
	Orders standing `json:"orders"`
}

func (ordersLeft) Kind() string                { return "battle.orders-left" }
func (e ordersLeft) Apply(s *game.State)       { standings.Put(s, e.Orders) }
func (ordersLeft) Tell(*game.State) game.Story { return game.Story{} }
