package report

import (
	"strings"

	"croupier/internal/game"
	"croupier/internal/subgames/house"
)

// houseSections lists the house rules, if there are any, and then their own tables.
func houseSections(s *game.State) []Section {
	rules := house.Views(s)
	if len(rules) == 0 {
		return nil
	}
	sections := []Section{{Heading: "House rules"}}
	for _, rule := range rules {
		sections[0].item("%s", strings.TrimSpace(rule.Name+". "+rule.About+" "+strings.Join(rule.Notes, " ")))
		for _, table := range rule.Tables {
			sections = append(sections, Section{Heading: table.Title + " (house rule " + rule.Name + ")", Headings: table.Headings, Rows: table.Rows})
		}
	}
	return sections
}
