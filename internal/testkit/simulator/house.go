package simulator

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/store"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/claim"
	"croupier/internal/subgames/duel"
	"croupier/internal/subgames/house"
	"croupier/internal/subgames/house/stock"
	"croupier/internal/subgames/report"
)

// This file has the season run every stock rule, in a currency that nothing else moves.

const scrip = "Scrip"

// The stock rules' defaults.
const wage, stake = 10, 2

func enactStockRules() (script [][2]string) {
	script = append(script, [2]string{"", fmt.Sprintf("I create a currency named %s. I grant each player %d %[1]s.", scrip, startingBalance)})
	for _, name := range stock.Names {
		script = append(script, [2]string{"", "I enact the stock rule " + name + "."})
	}
	for _, rule := range []string{"payday", "decline penalty", "raffle", "auction", "battle stake"} {
		script = append(script, [2]string{"", fmt.Sprintf("I set the %s currency to %s.", rule, scrip)})
	}
	return append(script, [2]string{"", "I turn sealed bids on."})
}

func (s *season) buyTickets() *deed {
	s.tally["raffle entries"]++
	buyer, _ := s.twoPlayers()
	n := 1 + s.chance.IntN(5)
	d := s.write(buyer, "I buy %d raffle tickets.", n)
	d.tickets = n
	return d
}

func (s *season) openAuction() *deed {
	d := s.write(officer, "I auction the Golden Hat.")
	d.needsYes = true
	return d
}

// bidInSecret has each player send one sealed bid on the lot, once it is open.
func (s *season) bidInSecret(state *game.State) {
	for _, rule := range house.Rules.Live(state) {
		if timers := rule.Timers(state); rule.Name == "Auction" && len(timers) > 0 && s.isNews("the lot") {
			for i, n := range s.chance.Perm(len(regulars)) {
				d := s.write(regulars[i], "I bid %d on Lot 1.", 701+n)
				d.private, d.needsYes, d.bid = true, true, 701+n
				s.sendBy(d, wall(state, timers[0].Due))
			}
		}
	}
}

// counts reports whether a sealed submission took effect, which the list cannot tell from its thread.
func (s *season) counts(sealed *deed) bool {
	if sealed.yes == nil {
		return false
	}
	copies, _ := s.copies(sealed.yes)
	return len(copies) == 1 && copies[0].Disposition == store.Acted
}

var (
	rafflePrize = regexp.MustCompile(`(?m)^(\w+) wins (\d+) ` + scrip + `\.`)
	sealedBid   = regexp.MustCompile(`\b70[123]\b.{0,12}\bLot\b`)
)

// checkHouseRules keeps books of its own. It takes only the raffle's winners from the list, whose dice verify checks.
func (s *season) checkHouseRules(wrong *findings, state report.Data, counted []*deed, received *Received) {
	for _, rule := range state.HouseRules {
		if rule.Status != house.InForce || len(rule.Notes) > 0 {
			wrong.add("the house rule %s is %s: %s", rule.Name, rule.Status, rule.Notes)
		}
	}
	books, inRaffle, best := map[string]int{}, 0, &deed{}
	for _, d := range counted {
		books[d.author] -= d.tickets
		inRaffle += d.tickets
		if d.bid > best.bid {
			best = d
		}
	}
	if books[best.author] -= best.bid; best.bid > 0 {
		s.tally["lots sold by sealed bid"]++
	}
	for _, post := range received.posts {
		if prize := rafflePrize.FindStringSubmatch(post.Text); prize != nil {
			s.tally["raffles drawn"]++
			n, _ := strconv.Atoi(prize[2])
			books[prize[1]] += n
			inRaffle -= n
		}
		if sealedBid.MatchString(post.Text) && !strings.Contains(post.Subject, "Lot 1 closes") {
			wrong.add("%q shows a sealed bid", post.Subject)
		}
	}
	for _, d := range state.Duels {
		if d.Status == duel.Declined {
			books[d.Challenged]--
		}
	}
	for _, b := range state.Battles {
		overturned := b.ID == 1 && lo.SomeBy(state.Claims, func(c claim.View) bool { return c.Status == claim.Upheld })
		for _, p := range b.Players {
			if b.Status == battle.Won {
				books[p.Name] += lo.Ternary((p.ID == b.WinnerID) != overturned, stake, -stake)
			}
		}
	}
	for _, p := range state.Players {
		if want := startingBalance + wage*(state.Date.NWeek-1) + books[p.Name]; p.Balances[scrip] != want {
			wrong.add("%s has %d %s, but should have %d", p.Name, p.Balances[scrip], scrip, want)
		}
	}
	for _, p := range state.Pots {
		if want := lo.Ternary(p.Name == "Raffle", inRaffle, 0); p.Balances[scrip] != want {
			wrong.add("the %s pot has %d %s, but should have %d", p.Name, p.Balances[scrip], scrip, want)
		}
	}
}
