package battle

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/moves"
)

// orderDie is the die that settles an order of play on which nobody agreed (p69.8).
const orderDie = 20

// begin settles the order of play and deals, once everyone has accepted.
func (b Battle) begin(a *game.Act) error {
	if err := a.Reveal(); err != nil {
		return err
	}
	order := b.Players()
	if !b.Agreed {
		a.Post().Line("The order of play goes by falling d20s (B2).")
		var err error
		if order, err = b.rollForOrder(a, order); err != nil {
			return err
		}
	}
	full, report, err := engine.Begin(b.setUp(a, order))
	if err != nil {
		return fmt.Errorf("beginning %s: %w", b, err)
	}
	limits := timeLimits(a.State)
	limits.Turn = cmp.Or(b.TimeLimits.Turn, limits.Turn) // the invitation's, if it named one
	a.Record(begun{b.ID, order, limits, full.Setup})
	post := a.Post()
	post.Line("The order of play is %s", notice.Stop(list(a.State, order)))
	post.Verbatim(moves.DigestEntry(b.ID, full.Setup.Digest).Lines()...)
	return battles.Current(a.State, b.ID).advance(a, full, advanced{Rule: "p69.8", Report: report})
}

// rollForOrder sorts players by falling d20s. Only those who tie roll again (B2).
func (b Battle) rollForOrder(a *game.Act, players []game.PlayerID) (order []game.PlayerID, err error) {
	var byFace [orderDie + 1][]game.PlayerID
	for _, player := range players {
		faces, err := a.Roll(player, fmt.Sprintf("order-%d", b.ID), 1, orderDie)
		if err != nil {
			return nil, err
		}
		byFace[faces[0]] = append(byFace[faces[0]], player)
	}
	for face, tied := range slices.Backward(byFace[:]) {
		if len(tied) > 1 {
			a.Post().Line("%s tie on %d, and roll again.", list(a.State, tied), face)
			if tied, err = b.rollForOrder(a, tied); err != nil {
				return nil, err
			}
		}
		order = append(order, tied...)
	}
	return order, nil
}

// setUp gathers today's settings and card texts, which the Battle then keeps.
func (b Battle) setUp(a *game.Act, order []game.PlayerID) engine.Setup {
	fixed := engine.Setup{Settings: engineSettings(a.State), Secret: b.secret(a), Digest: a.SealedDigest()}
	every := collection.Pile{}
	for _, player := range order {
		cards := b.Seats[b.seatOf(player)].Cards
		fixed.Seats = append(fixed.Seats, engine.Seat{Name: a.Name(player), Deck: cards.Names(a.State), Balances: balances(a.Player(player))})
		for id, copies := range cards {
			every[id] += copies
		}
	}
	for _, copies := range every.List(a.State) {
		fixed.Cards = append(fixed.Cards, engine.Design{Card: copies.Card, Program: catalogue.Read(copies.Card)})
	}
	return fixed
}

func balances(p game.Player) engine.Balances {
	return engine.Balances{Amplitude: p.Amplitude, Genechips: p.Genechips, Vines: p.Vines}
}
