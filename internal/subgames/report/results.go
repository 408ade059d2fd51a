package report

import (
	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/claim"
)

func ladder(s *game.State) Section {
	section := Section{Heading: "The ladder of Battles", Note: battle.LadderNote}
	section.Headings, section.Rows = battle.LadderTable(s)
	return section
}

// claims stands in both reports, as any officer may decide one.
func claims(s *game.State) Section {
	section := Section{Heading: "Open claims"}
	for _, c := range claim.Claims.Live(s) {
		section.item("%s", c.View(s))
	}
	return section
}
