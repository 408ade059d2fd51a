package collection

import (
	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// A TradeStatus says how a trade stands.
type TradeStatus string

// A trade is Offered until it takes any other status.
const (
	Offered   TradeStatus = "offered"
	Accepted  TradeStatus = "accepted"
	Declined  TradeStatus = "declined"
	Withdrawn TradeStatus = "withdrawn"
	Lapsed    TradeStatus = "lapsed"
	Cancelled TradeStatus = "cancelled" // a party ceased to be a Card Player, or the Dealer voided it
	Reversed  TradeStatus = "reversed"
)

// A Trade is an exchange between two Card Players (C8). Nothing is held in escrow.
type Trade struct {
	ID     int         `json:"id"`
	From   Side        `json:"from"`
	To     Side        `json:"to"`
	Due    game.Time   `json:"due"`
	Status TradeStatus `json:"status"`
}

// A Side is one party to a trade, and what e gives.
type Side struct {
	Player    game.PlayerID `json:"player"`
	Cards     Pile          `json:"cards,omitempty"`
	Genechips int           `json:"genechips,omitempty"`
}

func (t Trade) Key() int   { return t.ID }
func (t Trade) Live() bool { return t.Status == Offered }

const tradeKind = "Trade"

// Matter returns the name under which players refer to the trade.
func (t Trade) Matter() game.Matter { return game.Matter{Kind: tradeKind, Number: t.ID} }

// Trades lists every trade. The live ones await an answer.
const Trades game.Table[Trade] = "trades"

func tradesOf(s *game.State, player game.PlayerID) []Trade {
	return lo.Filter(Trades.Live(s), func(t Trade, _ int) bool { return t.From.Player == player || t.To.Player == player })
}

func requireTrade(s *game.State, number int) (Trade, error) {
	t, found := Trades.Get(s, number)
	if !found {
		return t, game.Refuse("C8", "There is no Trade %d.", number)
	}
	return t, nil
}

// openTrade finds the trade behind a matter, if it awaits an answer.
func openTrade(s *game.State, matter game.Matter) (Trade, bool) {
	return lo.Find(Trades.Live(s), func(t Trade) bool { return t.Matter() == matter })
}

// Gives returns what the side gives, as in "2 Duct Tape and 3 Genechips".
func (side Side) Gives(s *game.State) string { return goods(side.Cards.items(s), side.Genechips) }

func goods(cards []string, chips int) string {
	if chips != 0 {
		cards = append(cards, genechips(chips))
	}
	if len(cards) == 0 {
		return "nothing"
	}
	return notice.And(cards)
}

// check refuses unless the party can give eir side now.
func (side Side) check(s *game.State) error {
	if err := MayPlay(s, side.Player); err != nil {
		return err
	}
	if player := s.Player(side.Player); side.Genechips > max(0, player.Genechips) {
		return game.Refuse("C8", "%s has %s, and so cannot give %d.", player.Name, genechips(player.Genechips), side.Genechips)
	}
	return Of(s, side.Player).inLibrary(s, side.Cards)
}

// payGenechips moves the trade's Genechips: forwards for 1, and back for -1.
func (t Trade) payGenechips(a *game.Act, direction int, rule, why string) {
	net := direction * (t.From.Genechips - t.To.Genechips)
	pay(a, t.From.Player, -net, rule, t.Matter(), why)
	pay(a, t.To.Player, net, rule, t.Matter(), why)
}

func (t Trade) show(s *game.State, b *notice.Body) {
	from, to := s.Name(t.From.Player), t.Offeree(s)
	b.Say("%s: %s and %s (%s)", t.Matter(), from, to, t.Status)
	gives := map[TradeStatus]string{Offered: "gives", Accepted: "gave", Reversed: "got back"}[t.Status]
	if gives == "" {
		b.Line("Nothing changed hands.")
		return
	}
	b.Item("%s", notice.Sentence("%s %s %s", from, gives, t.From.Gives(s)))
	b.Item("%s", notice.Sentence("%s %s %s", lo.Ternary(t.Unmatched(), "Whoever accepts", to), gives, t.To.Gives(s)))
	if t.Status != Offered {
		return
	}
	if accept := (Answer{Number: t.ID, With: Accepted}).Sentence(); t.Unmatched() {
		b.Say("The trade goes to the first other Card Player who posts, by %s,", s.When(t.Due))
		b.Send(accept)
	} else {
		b.Say("%s has until %s to post", to, s.When(t.Due))
		b.Send(accept, Answer{Number: t.ID, With: Declined}.Sentence())
	}
	b.Line("Until then, %s may post", from)
	b.Send(Answer{Number: t.ID, With: Withdrawn}.Sentence())
}

func showTrade(a *game.Act, matter game.Matter) bool {
	t, open := openTrade(a.State, matter)
	if open {
		t.show(a.State, a.Panel(matter))
	}
	return open
}

func closeTrade(a *game.Act, t Trade, status TradeStatus) {
	a.LiftFreeze(t.Matter())
	a.Record(TradeClosed{t.ID, status})
	t.Status = status
	t.show(a.State, a.Panel(t.Matter()))
}

func tradeDeadlines(s *game.State) []game.Deadline {
	var deadlines []game.Deadline
	for _, t := range Trades.Live(s) {
		deadlines = append(deadlines, game.Deadline{Matter: t.Matter(), Due: t.Due, Fire: func(a *game.Act) error {
			a.Announce("%s's offer of a trade to %s {lapses|has lapsed}", a.Name(t.From.Player), t.Offeree(a.State))
			closeTrade(a, t, Lapsed)
			return nil
		}})
	}
	return deadlines
}

func postponeTrade(a *game.Act, matter game.Matter, by game.Span) bool {
	t, open := openTrade(a.State, matter)
	if open {
		a.Record(TradePostponed{t.ID, t.Due.Add(by)})
	}
	return open
}

func tradeOffers(s *game.State, to game.PlayerID) []game.Offer {
	var offers []game.Offer
	for _, t := range Trades.Live(s) {
		if t.To.Player == to || t.openTo(s, to) {
			offers = append(offers, game.Offer{Matter: t.Matter(), From: t.From.Player, Nouns: []string{"trade", "offer", "deal", "gift", "swap"},
				Accept: Answer{Number: t.ID, With: Accepted}, Decline: lo.Ternary[game.Command](t.Unmatched(), nil, Answer{Number: t.ID, With: Declined})})
		}
	}
	return offers
}

func tradeStory(s *game.State, id int, rule, what string) game.Story {
	t, _ := Trades.Get(s, id)
	return story(rule, t.Matter(), t.From.Player.Matter(), t.To.Player.Matter())("%s %s: %s from %s, for %s from %s",
		t.Matter(), what, t.From.Gives(s), s.Name(t.From.Player), t.To.Gives(s), t.Offeree(s))
}

// TradeOffered opens a trade.
type TradeOffered struct {
	Trade Trade `json:"trade"`
}

func (TradeOffered) Kind() string          { return "trade.offered" }
func (e TradeOffered) Apply(s *game.State) { Trades.Put(s, e.Trade) }

func (e TradeOffered) Tell(s *game.State) game.Story {
	return tradeStory(s, e.Trade.ID, "C8", "was offered")
}

// TradeClosed gives a trade a later status, and moves its cards if that is
// Accepted or Reversed. Its Genechips move by events of their own.
type TradeClosed struct {
	ID     int         `json:"id"`
	Status TradeStatus `json:"status"`
}

func (TradeClosed) Kind() string { return "trade.closed" }

func (e TradeClosed) Apply(s *game.State) {
	Trades.Change(s, e.ID, func(t *Trade) { t.Status = e.Status })
	t, _ := Trades.Get(s, e.ID)
	if e.Status == Reversed {
		t.From.Cards, t.To.Cards = t.To.Cards, t.From.Cards
	}
	if e.Status == Accepted || e.Status == Reversed {
		exchange(s, t.From.Player, t.From.Cards, t.To.Cards)
		exchange(s, t.To.Player, t.To.Cards, t.From.Cards)
	}
}

func (e TradeClosed) Tell(s *game.State) game.Story {
	switch e.Status {
	case Lapsed:
		return tradeStory(s, e.ID, "C8", "lapsed")
	case Reversed:
		return tradeStory(s, e.ID, "O2", "was reversed")
	default:
		return tradeStory(s, e.ID, "C8", "was "+string(e.Status))
	}
}

// TradePostponed moves the time at which an offer lapses.
type TradePostponed struct {
	ID  int       `json:"id"`
	Due game.Time `json:"due"`
}

func (TradePostponed) Kind() string { return "trade.postponed" }

func (e TradePostponed) Apply(s *game.State) {
	Trades.Change(s, e.ID, func(t *Trade) { t.Due = e.Due })
}

func (e TradePostponed) Tell(s *game.State) game.Story {
	return tradeStory(s, e.ID, "O2", "was kept open until "+s.When(e.Due))
}
