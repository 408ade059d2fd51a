package report

import (
	"strconv"

	"croupier/internal/game"
	"croupier/internal/subgames/duel"
)

func duelSections(s *game.State, last Issue) []Section {
	return append(balanceSections(s, last), openDuels(s), brags(s), limits(s))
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
