package report

import (
	"strconv"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
)

func dealerSections(s *game.State) []Section {
	return []Section{rulings(s), drafts(s), cardPlayers(s), sets(s), battles(s), ladder(s), trades(s), collections(s)}
}

func rulings(s *game.State) Section {
	section := Section{Heading: "Rulings awaited from the Dealer"}
	for _, b := range battle.AwaitingRulings(s) {
		section.item("Battle %d: %s", b.ID, b.Summary)
	}
	return section
}

func drafts(s *game.State) Section {
	section := Section{Heading: "Drafts awaiting the Dealer"}
	section.Headings, section.Rows = catalogue.DraftTable(s)
	return section
}

func battles(s *game.State) Section {
	section := Section{Heading: "Open Battles"}
	for _, b := range battle.Open(s) {
		var sides []string
		for _, p := range b.Players {
			if b.Status == battle.Playing {
				p.Name += " (" + notice.Count(p.Gems, "Gem") + ")"
			}
			sides = append(sides, p.Name)
		}
		if len(sides) == 1 {
			sides = append(sides, "anyone")
		}
		section.item("Battle %d: %s. %s", b.ID, strings.Join(sides, " v. "), b.Summary)
	}
	return section
}

func cardPlayers(s *game.State) Section {
	section := Section{Heading: "Card Players", Headings: []string{"Player", "Genechips", "Cards", "In Library", "Decks"}}
	for _, c := range collection.Collections.Live(s) {
		player := s.Player(c.Player)
		section.row(player.Name, strconv.Itoa(player.Genechips),
			strconv.Itoa(c.Owned().Size()), strconv.Itoa(c.Library.Size()), strconv.Itoa(len(c.Decks)))
	}
	return section
}

func sets(s *game.State) Section {
	section := Section{Heading: "Sets", Headings: []string{"Set", "Cards", "Boosters"}}
	price := notice.Count(s.Number(catalogue.BoosterPrice), "Genechip") + " each"
	for _, set := range catalogue.Sets.Live(s) {
		boosters := price
		if why := set.Unsold(s); why != "" {
			boosters = "not for sale: " + why
		}
		section.row(set.Name, strconv.Itoa(len(set.Cards(s))), boosters)
	}
	return section
}

func collections(s *game.State) Section {
	section := Section{Heading: "Collections"}
	for _, c := range collection.Collections.Live(s) {
		if c.Library.Size() > 0 {
			section.item("%s's Library: %s", s.Name(c.Player), notice.Stop(c.Library.Words(s)))
		}
		for _, deck := range c.Decks {
			section.item("%s's deck %s: %s", s.Name(c.Player), deck.Name, notice.Stop(deck.Cards.Words(s)))
		}
	}
	return section
}

func trades(s *game.State) Section {
	section := Section{Heading: "Trades on offer"}
	for _, t := range collection.Trades.Live(s) {
		section.item("%s: %s offers %s %s for %s, until %s.",
			t.Matter(), s.Name(t.From.Player), t.Offeree(s), t.From.Gives(s), t.To.Gives(s), s.When(t.Due))
	}
	return section
}
