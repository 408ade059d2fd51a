package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// currenciesAcross is how many fit in a mail's width. The law's three fill the first table.
const currenciesAcross = 3

func balanceSections(s *game.State, last Issue) (sections []Section) {
	players := slices.Clone(game.Players.Live(s))
	slices.SortStableFunc(players, func(a, b game.Player) int { return cmp.Compare(b.Amplitude, a.Amplitude) })
	for assets := range slices.Chunk(s.Assets(), currenciesAcross) {
		section := balances(players, assets, last)
		if len(sections) == 0 {
			section.Heading, section.Note = "Balances", strings.TrimSpace("Each +/- is the change since the last report. "+section.Note)
		}
		sections = append(sections, section)
	}
	if pots := game.Pots.Live(s); len(pots) > 0 {
		section := Section{Heading: "Pots"}
		for _, pot := range pots {
			section.item("%s holds %s", s.OwnerSubject(game.Owner{Pot: pot.Name}), notice.Stop(pot.Holdings(s)))
		}
		sections = append(sections, section)
	}
	return sections
}

func balances(players []game.Player, assets []game.Asset, last Issue) Section {
	section := Section{Heading: "Balances of " + notice.And(game.AssetNames(assets)), Headings: []string{"Player"}}
	var transferable []string
	for _, asset := range assets {
		if asset.Transferable {
			transferable = append(transferable, asset.Name)
		}
		if asset.Currency == game.Vines {
			asset.Name = "Vines"
		}
		section.Headings = append(section.Headings, asset.Name, "+/-")
	}
	if transferable != nil {
		section.Note = notice.Sentence("Players may transfer %s", notice.And(transferable))
	}
	for _, player := range players {
		row := []string{player.Name}
		for _, asset := range assets {
			now, change := player.Balance(asset.Currency), ""
			if by := now - last.Balances[player.ID][asset.Currency]; by != 0 {
				change = fmt.Sprintf("%+d", by)
			}
			row = append(row, number(now), change)
		}
		section.row(row...)
	}
	return section
}
