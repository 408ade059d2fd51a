package web

import (
	"maps"
	"regexp"
	"slices"
	"strconv"

	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
)

// unnumbered are the pages that every game has. The front page is last, so that
// an export writes it once all that it links to is there.
var unnumbered = append(slices.Sorted(maps.Keys(guides)), "duels", "battles", "ladder", "claims", "house", "cards", "catalogue", "drafts", "boosters", "collections", "index")

var pageNameForm = regexp.MustCompile(`^([a-z]+)(?:-([1-9]\d{0,6}))?(?:-([1-9]\d{0,6}))?\.html$`)

// parsePageName takes a file name apart, and reports whether some game could have such a page.
// "battle-12-3.html" is the third part of the log of Battle 12. Numbers that a name lacks are 0.
func parsePageName(name string) (kind string, number, part int, valid bool) {
	if m := pageNameForm.FindStringSubmatch(name); m != nil {
		kind = m[1]
		number, _ = strconv.Atoi(m[2])
		part, _ = strconv.Atoi(m[3])
	}
	switch kind {
	case "duels", "battles", "cards":
		valid = part == 0
	case "player", "card":
		valid = number != 0 && part == 0
	case "battle":
		valid = number != 0
	default:
		valid = number == 0 && slices.Contains(unnumbered, kind)
	}
	return kind, number, part, valid
}

func fileName(kind string, numbers ...int) string {
	for _, n := range numbers {
		kind += "-" + strconv.Itoa(n)
	}
	return kind + ".html"
}

func (snap *snapshot) build(name string) (page, error) {
	kind, number, part, valid := parsePageName(name)
	if !valid {
		return page{}, ErrNoPage
	}
	switch kind {
	case "index":
		return snap.standingsPage(), nil
	case "duels":
		return listingPage(snap.duels, number, snap.duelPanel)
	case "battles":
		return listingPage(snap.battles, number, snap.battlePanel)
	case "battle":
		return snap.battlePage(number, part)
	case "cards":
		return snap.galleryPage(number)
	case "catalogue":
		return snap.cardIndexPage(), nil
	case "card":
		return snap.cardPage(number)
	case "ladder":
		return snap.ladderPage(), nil
	case "claims":
		return snap.claimsPage(), nil
	case "house":
		return snap.housePage(), nil
	case "drafts":
		return snap.draftsPage(), nil
	case "boosters":
		return snap.boostersPage(), nil
	case "collections":
		return snap.collectionsPage(), nil
	case "player":
		return snap.playerPage(number)
	}
	return snap.guidePage(kind)
}

// names lists the whole display.
func (snap *snapshot) names() []string {
	names := slices.Concat(assets, snap.duels.names(), snap.battles.names(), snap.cardSeries().names())
	for id := range snap.battles.length {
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
	for _, kind := range unnumbered {
		names = append(names, fileName(kind))
	}
	return names
}
