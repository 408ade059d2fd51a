package battle

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/engine"
)

// The engine writes players' names into what it reports and asks. This file brings
// those up to date, so that a player who is renamed in mid-Battle has one name.

func (s setup) names() []string {
	return lo.Map(s.Seats, func(seat engine.Seat, _ int) string { return seat.Name })
}

// newNames returns the players' names, or nil if they are those that the Battle began with.
func (b Battle) newNames(s *game.State) []string {
	fixed, _ := setups.Get(s, b.ID)
	if now := s.Names(b.Players()); !slices.Equal(now, fixed.names()) {
		return now
	}
	return nil
}

// namesAt returns the players' names at the time when newNames were stored.
func (s setup) namesAt(stored []string) []string {
	if stored == nil {
		return s.names()
	}
	return stored
}

// renamer returns what turns text that was written under earlier names into text under
// the present ones. It returns nil if they are the same.
func (s setup) renamer(then, now []string) func(string) string {
	if slices.Equal(then, now) {
		return nil
	}
	present := map[string]string{}
	for seat, name := range then {
		present[name] = now[seat]
	}
	for _, design := range s.Cards { // "Bob's Lament" stays, whatever Bob is called
		if slices.ContainsFunc(then, func(name string) bool { return strings.Contains(design.Name, name) }) {
			present[design.Name] = design.Name
		}
	}
	longestFirst := lo.Map(lo.Keys(present), func(name string, _ int) string { return regexp.QuoteMeta(name) })
	slices.SortFunc(longestFirst, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	// A match takes in the letters around a name, so that one inside a word is left alone.
	names := regexp.MustCompile(`[\pL\pN]*?(?:` + strings.Join(longestFirst, "|") + `)[\pL\pN]*`)
	return func(text string) string {
		return names.ReplaceAllStringFunc(text, func(found string) string { return cmp.Or(present[found], found) })
	}
}

// renamed returns the chapter with its lines rewritten.
func (c chapter) renamed(rename func(string) string) chapter {
	all := func(lines []string, _ int) []string {
		return lo.Map(lines, func(line string, _ int) string { return rename(line) })
	}
	c.Note, c.Report.Public, c.Report.Private = rename(c.Note), all(c.Report.Public, 0), lo.Map(c.Report.Private, all)
	return c
}

// waitsFor returns what follows "waits for", under the players' present names.
func (b Battle) waitsFor(s *game.State) string {
	if !b.begun() {
		return b.Wait.What
	}
	return b.knownTo(s, engine.Nobody).Awaited().What
}
