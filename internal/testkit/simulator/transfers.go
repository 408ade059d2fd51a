package simulator

import "croupier/internal/subgames/report"

// The season's own currency, which only transfers move, and a pot for it.
const (
	currency = "Mackerel"
	pot      = "Treasury"
)

// transfer needs proof, so it counts only if its author says yes in time.
func (s *season) transfer() *deed {
	s.tally["transfers"]++
	payer, payee := s.twoPlayers()
	if s.oneIn(3) {
		payee = pot
	}
	amount := 1 + s.chance.IntN(20)
	d := s.write(payer, "I transfer %d %s to %s.", amount, currency, payee)
	d.needsYes, d.transfers = true, map[string]int{payer: -amount, payee: amount}
	return d
}

// checkTransfers wants both sides of each transfer that counted, and nothing else.
func checkTransfers(wrong *findings, state report.Data, counted []*deed) {
	check := func(holder string, has, want int) {
		for _, d := range counted {
			want += d.transfers[holder]
		}
		if has != want {
			wrong.add("%s has %d %s, but should have %d", holder, has, currency, want)
		}
	}
	for _, player := range state.Players {
		check(player.Name, player.Balances[currency], startingBalance)
	}
	for _, p := range state.Pots {
		check(p.Name, p.Balances[currency], 0)
	}
}
