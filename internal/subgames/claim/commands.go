package claim

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/duel"
)

const (
	// mostOpen is the most claims that one player may have open.
	mostOpen = 10
	// longestReason is how many columns of a reason each report repeats.
	longestReason = 500
)

// reasonGiven returns the command's "because ..." as the public display may show it.
func reasonGiven(a *game.Act) string {
	return notice.Excerpt(notice.WithoutAddresses(a.Reason), longestReason)
}

// playersOf returns the players of a matter, if there is such a matter.
func playersOf(s *game.State, m game.Matter) (players []game.PlayerID, found bool) {
	switch m.Kind {
	case "Duel":
		d, found := duel.Find(s, m.Number)
		return []game.PlayerID{d.ChallengerID, d.ChallengedID}, found
	case "Battle":
		b, found := battle.Find(s, m.Number)
		return lo.Map(b.Players, func(p battle.PlayerView, _ int) game.PlayerID { return p.ID }), found
	case "Trade":
		t, found := collection.Trades.Get(s, m.Number)
		return []game.PlayerID{t.From.Player, t.To.Player}, found
	case "Purchase":
		p, found := collection.Purchases.Get(s, m.Number)
		return []game.PlayerID{p.Player}, found
	case "Change":
		c, found := game.Ledger.Get(s, m.Number)
		other, _ := game.Ledger.Get(s, c.Pair)
		return lo.Compact([]game.PlayerID{c.Player, other.Player}), found
	}
	return nil, false
}

// isParty also counts whoever has joined the disputed matter since the claim was raised.
func (c Claim) isParty(s *game.State, player game.PlayerID) bool {
	players, _ := playersOf(s, c.Against)
	return player != 0 && (player == c.Claimant || slices.Contains(players, player))
}

// judges returns the officers who may decide the claim.
func (c Claim) judges(s *game.State) []game.PlayerID {
	return lo.FilterMap(game.Players.Live(s), func(p game.Player, _ int) (game.PlayerID, bool) {
		return p.ID, p.MayActAs(game.AnyOfficer) && !c.isParty(s, p.ID)
	})
}

func (c Claim) whoDecides(s *game.State) string {
	return notice.Or(append(s.Names(c.judges(s)), "the admin"))
}

func (c Claim) show(s *game.State, b *notice.Body) {
	b.Say("%s", c.View(s))
	if c.Live() {
		b.Say("The result stands meanwhile. The claim stays in the reports until %s, being no party to it, posts", c.whoDecides(s))
		b.Send(Close{c.ID, Upheld}.Sentence(), Close{c.ID, Denied}.Sentence())
	}
}

func openBy(s *game.State, player game.PlayerID) []Claim {
	return lo.Filter(Claims.Live(s), func(c Claim, _ int) bool { return c.Claimant == player })
}

func require(s *game.State, number int) (Claim, error) {
	c, found := Claims.Get(s, number)
	if !found {
		return c, game.Refuse("O3", "There is no Claim %d.", number).Instead(Ask{}.Sentence())
	}
	return c, nil
}

// Dispute raises a claim. Its grounds are the action's reason.
type Dispute struct{ Matter game.Matter }

func (d Dispute) Sentence() string { return notice.Sentence("I dispute %s", d.Matter) }
func (Dispute) Terms() game.Terms  { return game.Terms{} }

func (d Dispute) earlier(a *game.Act) (Claim, bool) {
	return lo.Find(openBy(a.State, a.Actor), func(c Claim) bool { return c.Against == d.Matter })
}

func (d Dispute) Done(a *game.Act) bool {
	_, done := d.earlier(a)
	return done
}

func (d Dispute) Perform(a *game.Act) error {
	if _, found := playersOf(a.State, d.Matter); !found {
		return game.Refuse("O3", "There is no %s to dispute.", d.Matter)
	}
	if earlier, found := d.earlier(a); found {
		return game.Refuse("O3", "%s already disputes %s, in %s. To give other grounds, withdraw that first.", a.Me().Name, d.Matter, earlier.Matter())
	}
	if open := openBy(a.State, a.Actor); len(open) >= mostOpen {
		return game.Refuse("M12", "A player may have at most %d claims open. Withdraw one first.", mostOpen).Instead(Close{open[0].ID, Withdrawn}.Sentence())
	}
	c := Claim{ID: Claims.NextID(a.State), Claimant: a.Actor, Against: d.Matter, Grounds: reasonGiven(a), Raised: a.Now(), Status: Open}
	a.Record(raised{c})
	a.Announce("%s {disputes|has disputed} %s, in %s", a.Me().Name, d.Matter, c.Matter())
	c.show(a.State, a.Panel(c.Matter()))
	return nil
}

var verbs = map[Status]struct{ bare, past, headline string }{
	Upheld:    {"uphold", "upheld", "%s {upholds|has upheld} %s"},
	Denied:    {"deny", "denied", "%s {denies|has denied} %s"},
	Withdrawn: {"withdraw", "withdrew", "%s {withdraws|has withdrawn} %s"},
}

// Close upholds, denies or withdraws a claim.
type Close struct {
	Number int
	As     Status
}

func (n Close) Sentence() string { return notice.Sentence("I %s Claim %d", verbs[n.As].bare, n.Number) }

func (n Close) Terms() game.Terms {
	if n.As == Withdrawn {
		return game.Terms{}
	}
	return game.Terms{Office: game.AnyOfficer}
}

func (n Close) Done(a *game.Act) bool {
	c, found := Claims.Get(a.State, n.Number)
	return found && !c.Live()
}

func (n Close) Perform(a *game.Act) error {
	c, err := require(a.State, n.Number)
	if err != nil {
		return err
	}
	party, partial := lo.Find([]game.PlayerID{a.Sender, a.Actor}, func(p game.PlayerID) bool { return c.isParty(a.State, p) })
	switch {
	case !c.Live():
		return game.Refuse("O3", "%s has already been %s. Any player may raise a new claim.", c.Matter(), c.Status)
	case n.As == Withdrawn && a.Actor != c.Claimant:
		return game.Refuse("O3", "Only %s, who raised it, may withdraw %s.", a.Name(c.Claimant), c.Matter())
	case n.As != Withdrawn && partial:
		return game.Refuse("O3", "%s is a party to %s, so %s must decide it.", a.Name(party), c.Matter(), c.whoDecides(a.State))
	}
	a.Record(closed{c.ID, n.As, a.Actor, reasonGiven(a)})
	a.Announce(verbs[n.As].headline, a.Name(a.Actor), c.Matter())
	c, _ = Claims.Get(a.State, c.ID)
	panel := a.Panel(c.Matter())
	c.show(a.State, panel)
	if n.As == Upheld {
		panel.Say(`Upholding changes nothing by itself (O3). An officer may now put %s right; "I request help." lists the ways.`, c.Against)
	}
	return nil
}

// unnumbered is "I deny the claim." The nomic has claims of its own, so the bot never
// takes it for one of these, and only asks an officer for the number.
type unnumbered struct{ as Status }

func (n unnumbered) Sentence() string          { return notice.Sentence("I %s the claim", verbs[n.as].bare) }
func (unnumbered) Terms() game.Terms           { return game.Terms{Impersonal: true} }
func (n unnumbered) Perform(a *game.Act) error { return game.PerformResolved(a, n) }

func (n unnumbered) Resolve(a *game.Act) (game.Command, error) {
	open := Claims.Live(a.State)
	if officer := a.Actor == 0 || a.Me().MayActAs(game.AnyOfficer); !officer || len(open) == 0 {
		return nil, game.ErrNotMeant
	}
	return nil, game.Refuse("O3", "If that is one of the numbered claims, say which.").
		Instead(lo.Map(open, func(c Claim, _ int) string { return Close{c.ID, n.as}.Sentence() })...)
}

// Ask asks for one claim, or without a Number for all that are open.
type Ask struct{ Number int }

func (Ask) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (q Ask) Sentence() string {
	if q.Number == 0 {
		return "I request the open claims."
	}
	return notice.Sentence("I request Claim %d", q.Number)
}

func (q Ask) Perform(a *game.Act) error {
	if q.Number != 0 {
		c, err := require(a.State, q.Number)
		if err != nil {
			return err
		}
		b := a.Answer(c.Matter().String())
		if c.show(a.State, b); c.Reason != "" {
			b.Line("Reason: %s", notice.Stop(c.Reason))
		}
		return nil
	}
	b := a.Answer("The open claims")
	for _, c := range Claims.Live(a.State) {
		b.Say("%s", c.View(a.State))
	}
	if b.Empty() {
		b.Say("No claim is open.")
	}
	return nil
}
