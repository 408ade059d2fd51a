package web

import (
	"maps"
	"regexp"
	"slices"
	"strconv"

	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
)

// A pageName is the file name of a page, taken apart: "battle-12-3.html" is the
// third part of the log of Battle 12. Numbers that it lacks are 0.
type pageName struct {
	kind         string
	number, part int
}

var pageNameForm = regexp.MustCompile(`^([a-z]+)(?:-([1-9]\d{0,6}))?(?:-([1-9]\d{0,6}))?\.html$`)

// parsePageName reports whether some game could have a page of that name.
func parsePageName(name string) (pageName, bool) {
	m := pageNameForm.FindStringSubmatch(name)
	if m == nil {
		return pageName{}, false
	}
	at := pageName{kind: m[1]}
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

func (snap *snapshot) build(at pageName) (page, error) {
	switch at.kind {
	case "index":
		return snap.standingsPage(), nil
	case "duels":
		return listingPage(snap.s, duels, snap.duels(), at.number, snap.duelPanel)
	case "battles":
		return listingPage(snap.s, battles, snap.battles(), at.number, snap.battlePanel)
	case "battle":
		return snap.battlePage(at.number, at.part)
	case "cards":
		return snap.galleryPage(at.number)
	case "card":
		return snap.cardPage(at.number)
	case "boosters":
		return snap.boostersPage(), nil
	case "collections":
		return snap.collectionsPage(), nil
	case "player":
		return snap.playerPage(at.number)
	}
	return snap.guidePage(at.kind)
}

// names lists the whole display. The front page is last, so that an export
// writes it once all that it links to is there.
func (snap *snapshot) names() []string {
	names := slices.Concat(assets, snap.duels().names(), snap.battles().names(), snap.cardSeries().names())
	for id := range snap.battles().length {
		if b, found := battle.Find(snap.s, id+1); found {
			names = append(append(names, logSeries(b).names()...), fileName("battle", b.ID))
		}
	}
	for _, c := range catalogue.Cards.Live(snap.s) {
		names = append(names, cardLink(c).Href)
	}
	for _, p := range snap.roster {
		names = append(names, p.Href)
	}
	for _, kind := range append(slices.Sorted(maps.Keys(guides)), "duels", "battles", "cards", "boosters", "collections", "index") {
		names = append(names, fileName(kind))
	}
	return names
}
