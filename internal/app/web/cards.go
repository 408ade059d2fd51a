package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/english"
)

// cardSeries pages the gallery, once it outgrows one page.
func (snap *snapshot) cardSeries() series {
	return series{"cards", "Cards", len(catalogue.Cards.Live(snap.s)), 60}.ifSeveralPages()
}

// A gallerySection is the cards of one set in the gallery.
type gallerySection struct {
	Heading string
	Faces   []cardFace
}

func sectionOf(c catalogue.Enacted) string {
	if c.Retired {
		return "Retired cards"
	}
	return cmp.Or(c.Set, "In no set")
}

// sortCards returns every card by set, rarity and name. The oldest set is first,
// and the cards that no booster holds are last.
func (snap *snapshot) sortCards() []catalogue.Enacted {
	sets := catalogue.Sets.Live(snap.s)
	place := map[string]int{"": len(sets)}
	for i, set := range sets {
		place[set.Name] = i
	}
	placeOf := func(c catalogue.Enacted) int {
		if c.Retired {
			return len(sets) + 1
		}
		return place[c.Set]
	}
	return slices.SortedFunc(slices.Values(catalogue.Cards.Live(snap.s)), func(a, b catalogue.Enacted) int {
		return cmp.Or(placeOf(a)-placeOf(b), a.Rarity-b.Rarity, strings.Compare(a.Folded, b.Folded))
	})
}

func (snap *snapshot) galleryPage(number int) (page, error) {
	all, cards := snap.cardSeries(), snap.gallery()
	if number > all.pages() {
		return page{}, ErrNoPage
	}
	number = max(number, 1)
	body := struct {
		Total    int
		Sections []gallerySection
		Pager    pager
	}{Total: len(cards), Pager: all.pager(number)}
	title := all.noun
	if all.pages() > 0 {
		first, last := all.span(number)
		title, cards = all.title(number), cards[first-1:last]
	}
	for i, c := range cards {
		if i == 0 || sectionOf(c) != sectionOf(cards[i-1]) {
			body.Sections = append(body.Sections, gallerySection{Heading: sectionOf(c)})
		}
		last := &body.Sections[len(body.Sections)-1]
		last.Faces = append(last.Faces, snap.enactedFace(c))
	}
	return page{title, "cards", "gallery", body}, nil
}

// A holding is some copies of a card, named by the card or by their owner.
type holding struct {
	link
	Count, Rarity int
}

func (snap *snapshot) cardPage(id int) (page, error) {
	c, found := catalogue.Cards.Get(snap.s, id)
	if !found {
		return page{}, ErrNoPage
	}
	body := struct {
		Face    cardFace
		Reading []string
		Chance  string
		Owners  []holding
		History []historyLine
	}{Face: snap.enactedFace(c), Owners: snap.owners()[c.ID], History: snap.history(c.ID.Matter(), 10)}
	body.Face.Href = ""
	if program := catalogue.Read(c.Card); program != nil {
		body.Reading = english.Describe(*program)
	}
	if odds, onSale := snap.odds()[c.Set]; onSale && !c.Retired {
		body.Chance = percentage(odds[c.Rarity-1].Chance)
	}
	return page{c.Name, "cards", "card-page", body}, nil
}

// oddsOnSale returns the odds of each set whose boosters are sold, by its name.
func (snap *snapshot) oddsOnSale() map[string][]catalogue.Odds {
	odds := map[string][]catalogue.Odds{}
	for _, set := range catalogue.Sets.Live(snap.s) {
		if snap.s.IsOn(collection.Switch) && set.Unsold(snap.s) == "" {
			odds[set.Name] = set.Odds(snap.s)
		}
	}
	return odds
}

// findOwners returns who has each card, those with most copies first.
func (snap *snapshot) findOwners() map[catalogue.CardID][]holding {
	owners := map[catalogue.CardID][]holding{}
	for _, c := range collection.Collections.Live(snap.s) {
		owner := snap.playerLink(c.Player)
		for id, copies := range c.Owned() {
			owners[id] = append(owners[id], holding{link: owner, Count: copies})
		}
	}
	for _, holdings := range owners {
		slices.SortStableFunc(holdings, func(a, b holding) int { return b.Count - a.Count })
	}
	return owners
}

// percentage never rounds a chance to a certainty.
func percentage(chance float64) string {
	switch {
	case chance > 0 && chance < 0.001:
		return "<0.1%"
	case chance > 0.999 && chance < 1:
		return ">99.9%"
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", 100*chance), ".0") + "%"
}

// setOdds are the odds of one set's boosters.
type setOdds struct {
	Name, Unsold string
	Size         int
	Rarities     []rarityOdds
}

type rarityOdds struct {
	catalogue.Odds
	Name, Percent string
	Links         []link
}

func (snap *snapshot) boostersPage() page {
	body := struct {
		Price, Size int
		Sets        []setOdds
		Off         bool
	}{Price: snap.s.Number(catalogue.BoosterPrice), Off: !snap.s.IsOn(collection.Switch)}
	for _, share := range catalogue.Mix(snap.s) {
		body.Size += share
	}
	for _, set := range catalogue.Sets.Live(snap.s) {
		cards := set.Cards(snap.s)
		p := setOdds{set.Name, set.Unsold(snap.s), len(cards), each(set.Odds(snap.s), func(o catalogue.Odds) rarityOdds {
			return rarityOdds{Odds: o, Name: card.RarityName(o.Rarity), Percent: percentage(o.Chance)}
		})}
		for _, c := range cards {
			p.Rarities[c.Rarity-1].Links = append(p.Rarities[c.Rarity-1].Links, cardLink(c))
		}
		body.Sets = append(body.Sets, p)
	}
	return page{"Boosters", "boosters", "boosters", body}
}
