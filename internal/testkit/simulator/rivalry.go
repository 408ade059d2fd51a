package simulator

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/claim"
	"croupier/internal/subgames/report"
)

// This file has the players make offers to anyone, dispute their losses and demand rematches.

func (s *season) planOpenOffers() {
	s.within(length-4*day, func() error {
		s.tally["open offers"]++
		seller, _ := s.twoPlayers()
		d := s.write(seller, "I offer anyone 1 Duct Tape for %d Genechips.", 1+s.chance.IntN(20))
		d.needsYes = true
		s.send(d)
		return nil
	})
	if !s.oneIn(2) {
		return
	}
	s.within(length-4*day, func() error {
		s.tally["Battles"]++
		s.tally["open invitations"]++
		host, _ := s.twoPlayers()
		s.send(s.write(host, "I challenge anyone to a Battle, using Main."))
		return nil
	})
}

// raceForOpenOffers has everyone else try to accept each offer to anyone. It takes
// the news of them, which readBoard then passes over.
func (s *season) raceForOpenOffers(state *game.State) {
	for _, trade := range collection.Trades.Live(state) {
		if !trade.Unmatched() || !s.isNews(trade.Matter().String()) {
			continue
		}
		seller := state.Name(trade.From.Player)
		for _, buyer := range lo.Without(regulars, seller) {
			d := s.write(buyer, "I accept Trade %d.", trade.ID)
			d.needsYes, d.mayFail = true, true
			d.genechips = map[string]int{seller: trade.To.Genechips, buyer: -trade.To.Genechips}
			s.sendBy(d, wall(state, trade.Due))
		}
	}
	for _, b := range battle.Open(state) {
		if len(b.Players) > 1 || !s.isNews(fmt.Sprint("Battle ", b.ID)) {
			continue
		}
		for _, guest := range lo.Without(regulars, b.Players[0].Name) {
			d := s.write(guest, "I accept Battle %d, using Main.", b.ID)
			d.mayFail = true
			s.send(d)
		}
	}
}

// takeLossBadly has the loser of the season's first Battle dispute it, and perhaps demand a rematch.
func (s *season) takeLossBadly(state *game.State) {
	b, found := battle.Find(state, 1)
	if !found || b.Status != battle.Won || !s.isNews("the first result") {
		return
	}
	loser, _ := lo.Find(b.Players, func(p battle.PlayerView) bool { return p.ID != b.WinnerID })
	s.tally["claims"]++
	s.send(s.write(loser.Name, "I dispute Battle 1, because the shuffle was unkind."))
	if s.oneIn(4) {
		s.tally["Battles"]++
		s.tally["rematches"]++
		s.send(s.write(loser.Name, "I demand a rematch of Battle 1."))
	}
}

// decideClaims has the officer deny each claim, or uphold it and award the Battle to its claimant.
func (s *season) decideClaims(state *game.State) {
	for _, c := range claim.Claims.Live(state) {
		if !s.isNews(c.Matter().String()) {
			continue
		}
		text := fmt.Sprintf("I deny %s.", c.Matter())
		if s.oneIn(2) {
			s.tally["awards"]++
			text = fmt.Sprintf("I uphold %s. I award %s to %s.", c.Matter(), c.Against, state.Name(c.Claimant))
		}
		d := s.write(officer, "%s", text)
		d.needsYes = true
		s.send(d)
	}
}

// checkResults wants the claims to stand as the list saw them decided, and each
// player's record to be what the Battles add up to.
func (s *season) checkResults(wrong *findings, state report.Data, counted []*deed) {
	if len(state.Claims) != s.tally["claims"] {
		wrong.add("%d claims came of %d disputes", len(state.Claims), s.tally["claims"])
	}
	for _, c := range state.Claims {
		want := claim.Open
		for verb, status := range map[string]claim.Status{"deny": claim.Denied, "uphold": claim.Upheld} {
			if lo.SomeBy(counted, func(d *deed) bool { return strings.HasPrefix(d.text, fmt.Sprintf("I %s Claim %d.", verb, c.ID)) }) {
				want = status
			}
		}
		if awarded := state.Battles[0].Winner == c.Claimant; c.Status != want || awarded != (want == claim.Upheld) {
			wrong.add("Claim %d is %s, and should be %s. %s", c.ID, c.Status, want, state.Battles[0].Summary)
		}
	}
	for _, p := range state.Players {
		decided := lo.Filter(state.Battles, func(b battle.View, _ int) bool {
			return b.Status == battle.Won && lo.SomeBy(b.Players, func(seat battle.PlayerView) bool { return seat.ID == p.ID })
		})
		if won := lo.CountBy(decided, func(b battle.View) bool { return b.WinnerID == p.ID }); p.Won != won || p.Lost != len(decided)-won {
			wrong.add("%s has won %d of %d Battles, but eir record is %+v", p.Name, won, len(decided), p.Standing)
		}
	}
}
