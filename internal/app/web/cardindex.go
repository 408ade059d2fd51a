package web

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/catalogue"
)

// An indexGroup is the cards under one heading of the index.
type indexGroup struct {
	ID, Heading string
	Cards       []link
}

// groupCards puts cards under their headings, which stand in the order of their first cards.
func groupCards(cards []catalogue.Enacted, kind string, heading func(catalogue.Enacted) string) []indexGroup {
	return lo.Map(lo.PartitionBy(cards, heading), func(group []catalogue.Enacted, i int) indexGroup {
		return indexGroup{kind + "-" + strconv.Itoa(i+1), heading(group[0]), each(slices.SortedFunc(slices.Values(group), byName), cardLink)}
	})
}

func byName(a, b catalogue.Enacted) int { return strings.Compare(a.Folded, b.Folded) }

func initialOf(c catalogue.Enacted) string { return strings.ToUpper(lo.Substring(c.Folded, 0, 1)) }

// cardIndexPage names every card on one page, where a browser's own search can find it.
func (snap *snapshot) cardIndexPage() page {
	cards := snap.gallery()
	return page{"Index of cards", "cards", "card-index", struct{ Letters, Sets []indexGroup }{
		groupCards(slices.SortedFunc(slices.Values(cards), byName), "letter", initialOf), groupCards(cards, "set", sectionOf),
	}}
}
