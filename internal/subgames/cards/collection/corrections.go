package collection

import (
	"cmp"
	"fmt"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/catalogue"
)

var dealerOnly = game.Terms{Office: game.Dealer}

// Grant creates copies of cards in a Card Player's Library.
type Grant struct {
	To    string
	Cards Named
}

func (Grant) Terms() game.Terms  { return dealerOnly }
func (g Grant) Sentence() string { return notice.Sentence("I grant %s %s", g.To, g.Cards) }

func (g Grant) Perform(a *game.Act) error {
	player, err := a.RequirePlayer(g.To)
	if err != nil {
		return err
	}
	cards, err := g.Cards.pile(a.State)
	if err := cmp.Or(MayPlay(a.State, player.ID), err); err != nil {
		return err
	}
	a.Record(Granted{player.ID, cards})
	a.Announce("%s {grants|has granted} %s %s", a.Name(a.Actor), player.Name, cards.brief(a.State))
	a.Post().Say("%s", notice.Sentence("%s's Library gains %s", player.Name, cards.Words(a.State)))
	return nil
}

// GrantAll grants the same cards to every Card Player.
type GrantAll struct{ Cards Named }

func (GrantAll) Terms() game.Terms  { return dealerOnly }
func (g GrantAll) Sentence() string { return notice.Sentence("I grant each Card Player %s", g.Cards) }

func (g GrantAll) Perform(a *game.Act) error {
	all := Collections.Live(a.State)
	if len(all) == 0 {
		return game.Refuse("O2", "Nobody is a Card Player, so nobody can be granted cards.")
	}
	for _, c := range all {
		if err := (Grant{a.Name(c.Player), g.Cards}).Perform(a); err != nil {
			return err
		}
	}
	return nil
}

// Destroy destroys copies that one player owns or, with no Owner, that anyone does.
type Destroy struct {
	Owner string
	Cards Selection
}

func (Destroy) Terms() game.Terms { return dealerOnly }

func (d Destroy) Sentence() string {
	if d.Owner == "" {
		return notice.Sentence("I destroy %s", d.Cards)
	}
	return notice.Sentence("I destroy %s in %s's collection", d.Cards, d.Owner)
}

func (d Destroy) Perform(a *game.Act) error {
	if d.Owner == "" {
		return d.everywhere(a)
	}
	player, err := a.RequirePlayer(d.Owner)
	if err != nil {
		return err
	}
	owned := Of(a.State, player.ID).Owned()
	cards, err := d.Cards.from(a.State, owned)
	if err != nil {
		return err
	}
	if len(cards.minus(owned)) > 0 {
		return game.Refuse("O2", "%s owns %s", player.Name, shortfall(a.State, owned, cards))
	}
	a.Announce("%s {destroys|has destroyed} %s of %s's", a.Name(a.Actor), cards.brief(a.State), player.Name)
	destroy(a, player.ID, cards)
	return nil
}

func (d Destroy) everywhere(a *game.Act) error {
	enacted, err := catalogue.RequireCard(a.State, d.Cards.EveryOf[0])
	if err != nil {
		return err
	}
	total := 0
	for _, c := range Collections.Live(a.State) {
		if n := c.Owned()[enacted.ID]; n > 0 {
			destroy(a, c.Player, Pile{enacted.ID: n})
			total += n
		}
	}
	if total == 0 {
		return game.Refuse("O2", "Nobody owns a copy of %s, so there is none to destroy.", enacted.Name)
	}
	a.Announce("%s {destroys|has destroyed} every copy of %s", a.Name(a.Actor), enacted.Name)
	return nil
}

func destroy(a *game.Act, player game.PlayerID, cards Pile) {
	a.Post().Say("%s", notice.Sentence("%s loses %s", a.Name(player), cards.Words(a.State)))
	moveToLibrary(a, player, cards)
	a.Record(Destroyed{player, cards})
}

// moveToLibrary brings copies that a player owns into eir Library, taking what it lacks
// from eir newest decks first. The deck limits give way to a correction.
func moveToLibrary(a *game.Act, player game.PlayerID, cards Pile) {
	c := Of(a.State, player)
	lacking := cards.minus(c.Library)
	for i := len(c.Decks) - 1; i >= 0; i-- {
		old := c.Decks[i]
		if deck := (Deck{old.Name, old.Cards.minus(lacking)}); deck.Cards.Size() < old.Cards.Size() {
			a.Record(DeckChanged{player, deck})
			showDeck(a.State, player, deck, a.Panel(deck.panel(player)))
			lacking = lacking.minus(old.Cards)
		}
	}
}

// reclaim moves to the Library the copies that a reversal takes back,
// or refuses if some are gone.
func reclaim(a *game.Act, matter game.Matter, player game.PlayerID, cards Pile) error {
	c := Of(a.State, player)
	if !c.CardPlayer {
		return game.Refuse("O2", "%s cannot be reversed, as %s is no longer a Card Player. Correct the cards and balances one by one.",
			matter, a.Name(player))
	}
	if len(cards.minus(c.Owned())) > 0 {
		return game.Refuse("O2", "%s cannot be reversed, as %s now owns %s Reverse eir later trades first, or correct the cards and balances one by one.",
			matter, a.Name(player), shortfall(a.State, c.Owned(), cards))
	}
	moveToLibrary(a, player, cards)
	return nil
}

// ReversePurchase destroys the cards of a purchase, and refunds it. Without a
// Number, it is the Buyer's latest.
type ReversePurchase struct {
	Number int
	Buyer  string
}

func (ReversePurchase) Terms() game.Terms { return game.Terms{Office: game.AnyOfficer} }

func (r ReversePurchase) Sentence() string {
	if r.Buyer != "" {
		return "I reverse " + r.Buyer + "'s last purchase."
	}
	return fmt.Sprintf("I reverse Purchase %d.", r.Number)
}

func (r ReversePurchase) Resolve(a *game.Act) (game.Command, error) {
	if r.Buyer == "" {
		return r, nil
	}
	for p := range Purchases.Newest(a.State) {
		if a.Name(p.Player) == r.Buyer {
			return ReversePurchase{Number: p.ID}, nil
		}
	}
	return nil, game.Refuse("O2", "%s has bought no booster.", r.Buyer)
}

func (r ReversePurchase) Perform(a *game.Act) error {
	p, found := Purchases.Get(a.State, r.Number)
	if !found {
		return game.Refuse("O2", "There is no Purchase %d. A purchase's number is in the post that announced it.", r.Number)
	}
	if p.Reversed {
		return game.Refuse("O2", "%s has been reversed already.", p.Matter())
	}
	a.Announce("%s {reverses|has reversed} %s's %s", a.Name(a.Actor), a.Name(p.Player), p.Matter())
	a.Post().Say("%s", notice.Sentence("%s gets back %s, and loses %s", a.Name(p.Player), genechips(p.Paid), goods(p.Cards.items(a.State), 0)))
	if err := reclaim(a, p.Matter(), p.Player, p.Cards); err != nil {
		return err
	}
	a.Record(PurchaseReversed{p.ID})
	pay(a, p.Player, p.Paid, "O2", p.Matter(), "reversal of "+p.Matter().String())
	return nil
}

// ReverseTrade undoes a trade that was accepted, or cancels one that is still open.
type ReverseTrade struct{ Number int }

func (ReverseTrade) Terms() game.Terms  { return game.Terms{Office: game.AnyOfficer} }
func (r ReverseTrade) Sentence() string { return fmt.Sprintf("I reverse Trade %d.", r.Number) }

func (r ReverseTrade) Perform(a *game.Act) error {
	t, err := requireTrade(a.State, r.Number)
	switch {
	case err != nil:
		return err
	case t.Status == Offered:
		a.Announce("%s {cancels|has cancelled} %s", a.Name(a.Actor), t.Matter())
		closeTrade(a, t, Cancelled)
		return nil
	case t.Status != Accepted:
		return game.Refuse("O2", "%s is closed (%s), so there is nothing to reverse.", t.Matter(), t.Status)
	}
	if err := reclaim(a, t.Matter(), t.From.Player, t.To.Cards); err != nil {
		return err
	}
	if err := reclaim(a, t.Matter(), t.To.Player, t.From.Cards); err != nil {
		return err
	}
	a.Announce("%s {reverses|has reversed} %s", a.Name(a.Actor), t.Matter())
	closeTrade(a, t, Reversed)
	t.payGenechips(a, -1, "O2", "reversal of "+t.Matter().String())
	return nil
}

// Granted creates copies in a Library.
type Granted struct {
	Player game.PlayerID `json:"player"`
	Cards  Pile          `json:"cards"`
}

func (Granted) Kind() string          { return "cards.granted" }
func (e Granted) Apply(s *game.State) { exchange(s, e.Player, nil, e.Cards) }

func (e Granted) Tell(s *game.State) game.Story {
	return story("O2", e.Player.Matter())("%s was granted %s", s.Name(e.Player), e.Cards.Words(s))
}

// Destroyed destroys copies in a Library.
type Destroyed struct {
	Player game.PlayerID `json:"player"`
	Cards  Pile          `json:"cards"`
}

func (Destroyed) Kind() string          { return "cards.destroyed" }
func (e Destroyed) Apply(s *game.State) { exchange(s, e.Player, e.Cards, nil) }

func (e Destroyed) Tell(s *game.State) game.Story {
	return story("O2", e.Player.Matter())("%s lost %s", s.Name(e.Player), e.Cards.Words(s))
}

// PurchaseReversed destroys a purchase's cards, which are in its buyer's Library.
type PurchaseReversed struct {
	ID int `json:"id"`
}

func (PurchaseReversed) Kind() string { return "boosters.reversed" }

func (e PurchaseReversed) Apply(s *game.State) {
	Purchases.Change(s, e.ID, func(p *Purchase) { p.Reversed = true })
	p, _ := Purchases.Get(s, e.ID)
	exchange(s, p.Player, p.Cards, nil)
}

func (e PurchaseReversed) Tell(s *game.State) game.Story {
	p, _ := Purchases.Get(s, e.ID)
	return story("O2", p.Player.Matter(), p.Matter())("%s's %s was reversed", s.Name(p.Player), p.Matter())
}
