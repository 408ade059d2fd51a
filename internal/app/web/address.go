package web

import (
	"maps"
	"regexp"
	"slices"
	"strconv"

	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
)

// An address is the file name of a page, taken apart: "battle-12-3.html" is the
// third part of the log of Battle 12. Numbers that it lacks are 0.
type address struct {
	kind         string
	number, part int
}

var addressForm = regexp.MustCompile(`^([a-z]+)(?:-([1-9]\d{0,6}))?(?:-([1-9]\d{0,6}))?\.html$`)

// parseAddress reports whether some game could have a page of that name.
func parseAddress(name string) (address, bool) {
	m := addressForm.FindStringSubmatch(name)
	if m == nil {
		return address{}, false
	}
	at := address{kind: m[1]}
	at.number, _ = strconv.Atoi(m[2])
	at.part, _ = strconv.Atoi(m[3])
	switch at.kind {
	case "index", "boosters", "collections":
		return at, at.number == 0
	case "duels", "battles", "cards":
		return at, at.part == 0
	case "player", "card":
		return at, at.number != 0 && at.part == 0
	case "battle":
		return at, at.number != 0
	}
	return at, at.number == 0 && guides[at.kind] != ""
}

func fileName(kind string, numbers ...int) string {
	for _, n := range numbers {
		kind += "-" + strconv.Itoa(n)
	}
	return kind + ".html"
}

func (v *visit) build(at address) (page, error) {
	switch at.kind {
	case "index":
		return v.standingsPage(), nil
	case "duels":
		return listingPage(v.s, duels, v.duels(), at.number, v.duelCard)
	case "battles":
		return listingPage(v.s, battles, v.battles(), at.number, v.battleCard)
	case "battle":
		return v.battlePage(at.number, at.part)
	case "cards":
		return v.galleryPage(at.number)
	case "card":
		return v.cardPage(at.number)
	case "boosters":
		return v.boostersPage(), nil
	case "collections":
		return v.collectionsPage(), nil
	case "player":
		return v.playerPage(at.number)
	}
	return v.guidePage(at.kind)
}

// names lists the whole display. The front page is last, so that an export
// writes it once all that it links to is there.
func (v *visit) names() []string {
	names := slices.Concat(assets, v.duels().names(), v.battles().names(), v.cardSeries().names())
	for id := range v.battles().length {
		if b, found := battle.Find(v.s, id+1); found {
			names = append(append(names, logSeries(b).names()...), fileName("battle", b.ID))
		}
	}
	for _, c := range catalogue.Cards.Live(v.s) {
		names = append(names, cardLink(c).Href)
	}
	for _, p := range v.roster {
		names = append(names, p.Href)
	}
	for _, kind := range append(slices.Sorted(maps.Keys(guides)), "duels", "battles", "cards", "boosters", "collections", "index") {
		names = append(names, fileName(kind))
	}
	return names
}
