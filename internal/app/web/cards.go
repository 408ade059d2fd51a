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
func (v *visit) cardSeries() series {
	s := series{kind: "cards", noun: "Cards", size: 60}
	if n := len(catalogue.Cards.Live(v.s)); n > s.size {
		s.length = n
	}
	return s
}

// A shelf is the cards of one set in the gallery.
type shelf struct {
	Heading string
	Faces   []face
}

func shelfOf(c catalogue.Enacted) string {
	if c.Retired {
		return "Retired cards"
	}
	return cmp.Or(c.Set, "In no set")
}

// sortCards returns every card by set, rarity and name. The oldest set is first,
// and the cards that no booster holds are last.
func (v *visit) sortCards() []catalogue.Enacted {
	sets := catalogue.Sets.Live(v.s)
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
	return slices.SortedFunc(slices.Values(catalogue.Cards.Live(v.s)), func(a, b catalogue.Enacted) int {
		return cmp.Or(placeOf(a)-placeOf(b), a.Rarity-b.Rarity, strings.Compare(a.Folded, b.Folded))
	})
}

func (v *visit) galleryPage(number int) (page, error) {
	all, cards := v.cardSeries(), v.gallery()
	if number > all.pages() {
		return page{}, ErrNoPage
	}
	body := struct {
		Total   int
		Shelves []shelf
		Pager   pager
	}{Total: len(cards), Pager: all.pager(max(number, 1))}
	title := all.noun
	if all.pages() > 0 {
		first, last := all.span(max(number, 1))
		title, cards = all.title(max(number, 1)), cards[first-1:last]
	}
	for i, c := range cards {
		if i == 0 || shelfOf(c) != shelfOf(cards[i-1]) {
			body.Shelves = append(body.Shelves, shelf{Heading: shelfOf(c)})
		}
		last := &body.Shelves[len(body.Shelves)-1]
		last.Faces = append(last.Faces, enactedFace(c))
	}
	return page{title, "cards", "gallery", body}, nil
}

// A holding is some copies of a card, named by the card or by their owner.
type holding struct {
	link
	Count, Rarity int
}

func (v *visit) cardPage(id int) (page, error) {
	c, found := catalogue.Cards.Get(v.s, id)
	if !found {
		return page{}, ErrNoPage
	}
	body := struct {
		Face    face
		Reading []string
		Chance  string
		Owners  []holding
		History []happening
	}{Face: enactedFace(c), Owners: v.owners()[c.ID], History: v.history(c.ID.Matter(), 10)}
	body.Face.Href = ""
	if program := catalogue.Read(c.Card); program != nil {
		body.Reading = english.Describe(*program)
	}
	if odds, onSale := v.odds()[c.Set]; onSale && !c.Retired {
		body.Chance = percentage(odds[c.Rarity-1].Chance)
	}
	return page{c.Name, "cards", "card-page", body}, nil
}

// oddsOnSale returns the odds of each set whose boosters are sold, by its name.
func (v *visit) oddsOnSale() map[string][]catalogue.Odds {
	odds := map[string][]catalogue.Odds{}
	for _, set := range catalogue.Sets.Live(v.s) {
		if set.Unsold(v.s) == "" {
			odds[set.Name] = set.Odds(v.s)
		}
	}
	return odds
}

// findOwners returns who has each card, those with most copies first.
func (v *visit) findOwners() map[catalogue.CardID][]holding {
	owners := map[catalogue.CardID][]holding{}
	for _, c := range collection.Collections.Live(v.s) {
		owner := v.name(v.s.Name(c.Player))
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

// A pack is the odds of one set's boosters.
type pack struct {
	Name, Unsold string
	Size         int
	Tiers        []tier
}

type tier struct {
	catalogue.Odds
	Name, Percent string
	Links         []link
}

func (v *visit) boostersPage() page {
	body := struct {
		Price, Size int
		Packs       []pack
	}{Price: v.s.Number(catalogue.BoosterPrice)}
	for _, share := range catalogue.Mix(v.s) {
		body.Size += share
	}
	for _, set := range catalogue.Sets.Live(v.s) {
		cards := set.Cards(v.s)
		p := pack{set.Name, set.Unsold(v.s), len(cards), each(set.Odds(v.s), func(o catalogue.Odds) tier {
			return tier{Odds: o, Name: card.RarityName(o.Rarity), Percent: percentage(o.Chance)}
		})}
		for _, c := range cards {
			p.Tiers[c.Rarity-1].Links = append(p.Tiers[c.Rarity-1].Links, cardLink(c))
		}
		body.Packs = append(body.Packs, p)
	}
	return page{"Boosters", "boosters", "boosters", body}
}
