package simulator

import (
	"fmt"
	"strings"
	"time"

	"croupier/internal/game"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/duel"
	"croupier/internal/subgames/house"
	"croupier/internal/subgames/roster"
)

// The officer keeps the records, and the others play.
const officer = "Dana"

var (
	cast     = []string{"Alice", "Bob", "Carol", officer}
	regulars = cast[:3]
)

// What the players have when the season opens, and what a booster costs.
const (
	startingBalance = 1000
	boosterPrice    = 5
)

func address(name string) string { return strings.ToLower(name) + "@example.test" }

// seat registers the cast and gives them decks. Windows are short, so that deadlines
// fall often, and balances are large, so that no timely action is ever illegal.
func seat(g *pipeline.Pipeline) error {
	var everyone roster.Import
	for _, name := range cast {
		everyone = append(everyone, roster.Entrant{Name: name, Address: address(name), Amplitude: startingBalance, Genechips: startingBalance})
	}
	if _, err := g.Commit(pipeline.Import("players", nil, everyone, opening)); err != nil {
		return err
	}
	script := [][2]string{{"", `I appoint Dana as recordkeeper. I set the challenge interval to 0 hours.
		I set the answer window to 2 ndays. I set the roll window to 2 ndays. I set the tie window to 1 nday.
		I set the trade window to 2 ndays. I set the starting Gems to 3.`},
		{"", fmt.Sprintf("I create a transferable currency named %s. I grant each player %d %[1]s. I create a pot named %[3]s.", currency, startingBalance, pot)}}
	script = append(script, enactStockRules()...)
	for _, name := range regulars {
		script = append(script,
			[2]string{name, "I become a Card Player. I buy a booster of Core. I build a deck named Main from my library."},
			[2]string{"", fmt.Sprintf("I grant %s 9 Duct Tape. I set %[1]s's Genechips to %d.", name, startingBalance)})
	}
	for _, line := range script {
		if err := mustDo(g, line[0], line[1], opening); err != nil {
			return err
		}
	}
	return nil
}

func mustDo(g *pipeline.Pipeline, as, text string, at time.Time) error {
	reply, err := g.Commit(pipeline.Shell(as, text, at))
	if err == nil && reply.Refused+reply.Notes > 0 {
		err = fmt.Errorf("%q did not succeed: %v", text, reply.Mails)
	}
	return err
}

// plan schedules the season's new business. The rest follows from the bot's answers.
func (s *season) plan() {
	for _, business := range []struct {
		times int
		write func() *deed
	}{
		{6, s.challenge}, {1, s.invitation}, {3, s.purchase}, {2, s.tradeOffer},
		{2, s.officersAct}, {3, s.freeRoll}, {4, s.chatter}, {3, s.doubtfulPurchase},
		{1, s.startPractice}, {3, s.transfer}, {3, s.buyTickets}, {1, s.openAuction},
	} {
		for range business.times {
			s.within(length-4*day, func() error { s.send(business.write()); return nil })
		}
	}
	s.within(length, s.useShell)
	s.at(opening.Add(length+day), nothing)
	s.planOpenOffers()
	s.planFaults()
	s.planMischief()
}

func (s *season) twoPlayers() (string, string) {
	order := s.chance.Perm(len(regulars))
	return regulars[order[0]], regulars[order[1]]
}

func (s *season) challenge() *deed {
	s.tally["Duels"]++
	challenger, challenged := s.twoPlayers()
	return s.write(challenger, "I challenge %s to a Duel, wagering %d Amplitude%s.", challenged, 1+s.chance.IntN(2),
		s.pickOne("", ", and roll", ", and roll, including any ties"))
}

func (s *season) invitation() *deed {
	s.tally["Battles"]++
	challenger, challenged := s.twoPlayers()
	return s.write(challenger, "I challenge %s to a Battle, using Main%s.", challenged, s.pickOne("", ", with a turn limit of 2 ndays"))
}

func (s *season) purchase() *deed {
	s.tally["boosters"]++
	buyer, _ := s.twoPlayers()
	d := s.write(buyer, "I buy a booster pack of Core.")
	d.genechips = map[string]int{buyer: -boosterPrice}
	return d
}

func (s *season) tradeOffer() *deed {
	s.tally["trades"]++
	seller, buyer := s.twoPlayers()
	d := s.write(seller, "I offer %s 1 Duct Tape for %d Genechips.", buyer, 1+s.chance.IntN(20))
	d.needsYes = true
	return d
}

func (s *season) officersAct() *deed {
	s.tally["officers' acts"]++
	d := s.adjustment()
	d.needsYes = true
	return d
}

func (s *season) adjustment() *deed {
	player, _ := s.twoPlayers()
	by := 1 + s.chance.IntN(50)
	d := s.write(officer, "I adjust %s's Genechips by %d, because of p71.", player, by)
	d.genechips = map[string]int{player: by}
	return d
}

func (s *season) freeRoll() *deed { return s.write(officer, "I roll 2d20.") }

func (s *season) chatter() *deed {
	speaker, other := s.twoPlayers()
	d := s.write(speaker, "%s wrote:\n> I buy a booster pack of Core.\n\nI vote FOR p71, though I roll my eyes at its wording.", other)
	d.chatter = true
	return d
}

// readBoard has the players look at the public display, and make each move that
// it newly awaits of them.
func (s *season) readBoard() error {
	return s.bot.Game.View(func(state *game.State) error {
		s.raceForOpenOffers(state)
		s.takeLossBadly(state)
		s.decideClaims(state)
		s.bidInSecret(state)
		for _, d := range duel.Open(state) {
			s.moveInDuel(d, wall(state, d.Due))
		}
		for _, trade := range collection.Trades.Live(state) {
			if s.isNews(trade.Matter().String()) {
				seller, buyer := state.Name(trade.From.Player), state.Name(trade.To.Player)
				d := s.write(buyer, "I accept Trade %d.", trade.ID)
				d.needsYes, d.genechips = true, map[string]int{seller: trade.To.Genechips, buyer: -trade.To.Genechips}
				s.sendBy(d, wall(state, trade.Due))
			}
		}
		for _, b := range battle.Open(state) {
			if s.isNews(fmt.Sprint("Battle ", b.ID)) {
				d := s.write(b.Players[1].Name, "I accept Battle %d, using Main.", b.ID)
				d.due = wall(state, b.Due)
				s.send(d)
			}
		}
		return nil
	})
}

func (s *season) moveInDuel(view duel.View, due time.Time) {
	for _, player := range view.Awaits {
		round := len(view.Rolls) / 2
		if !s.isNews(fmt.Sprint("Duel ", view.ID, view.Status, round, player)) {
			continue
		}
		move := "I roll for Duel %d."
		if view.Status == duel.Challenged {
			move = []string{"I accept Duel %d.", "I accept Duel %d and roll.", "I accept Duel %d and roll, including any ties.", "I decline Duel %d."}[s.chance.IntN(4)]
		}
		d := s.write(player, move, view.ID)
		d.duel = view.ID
		s.sendBy(d, due)
	}
}

// wall is a deadline in UTC. Nobody in a season turns the Clock off.
func wall(state *game.State, due game.Time) time.Time {
	at, _ := state.WallAt(due)
	return at
}

// awaitLooseEnds prolongs the season while a deadline or a notice is outstanding.
func (s *season) awaitLooseEnds() error {
	return s.bot.Game.Store.View(func(tx *store.Tx) error {
		open := len(duel.Open(tx.State)) + len(battle.Open(tx.State)) + len(collection.Trades.Live(tx.State)) + len(tx.Unsent())
		for _, rule := range house.Rules.Live(tx.State) {
			open += len(rule.Timers(tx.State))
		}
		if open > 0 && s.clock.now.Before(opening.Add(3*length)) {
			s.within(day, nothing)
		}
		return nil
	})
}
