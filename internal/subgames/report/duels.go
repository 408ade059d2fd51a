package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"croupier/internal/game"
	"croupier/internal/subgames/duel"
)

func duelSections(s *game.State, last Issue) []Section {
	return []Section{balances(s, last), openDuels(s), brags(s), limits(s)}
}

func balances(s *game.State, last Issue) Section {
	section := Section{
		Heading:  "Balances",
		Note:     "Each +/- is the change since the last report.",
		Headings: []string{"Player", "Amplitude", "+/-", "Genechips", "+/-", "Vines", "+/-"},
	}
	players := slices.Clone(game.Players.Live(s))
	slices.SortStableFunc(players, func(a, b game.Player) int { return cmp.Compare(b.Amplitude, a.Amplitude) })
	for _, player := range players {
		row := []string{player.Name}
		for _, currency := range []game.Currency{game.Amplitude, game.Genechips, game.Vines} {
			now, change := player.Balance(currency), ""
			if by := now - last.Balances[player.ID][currency]; by != 0 {
				change = fmt.Sprintf("%+d", by)
			}
			row = append(row, strconv.Itoa(now), change)
		}
		section.row(row...)
	}
	return section
}

func openDuels(s *game.State) Section {
	section := Section{Heading: "Open Duels"}
	for _, d := range duel.Open(s) {
		section.item("Duel %d: %s v. %s, for %d Amplitude. %s", d.ID, d.Challenger, d.Challenged, d.Wager, d.Summary)
	}
	return section
}

func brags(s *game.State) Section {
	section := Section{Heading: "Bragging rights"}
	for _, brag := range duel.Brags(s) {
		section.item("%s may brag of beating %s in Duel %d until %s.", s.Name(brag.Player), s.Name(brag.Over), brag.Duel, s.When(brag.Until))
	}
	return section
}

func limits(s *game.State) Section {
	section := Section{Heading: "Who may challenge when", Headings: []string{"Player", "Won", "Lost", "May challenge"}}
	for _, standing := range duel.Standings(s) {
		when := "now"
		if standing.LimitedBy != 0 {
			when = s.When(standing.LimitEnds)
		}
		section.row(s.Name(standing.Player), strconv.Itoa(standing.Won), strconv.Itoa(standing.Lost), when)
	}
	if !s.IsOn(duel.Duelling) {
		section.Note = "Duels are switched off, so nobody may challenge until an officer turns them on."
	}
	return section
}
