package web_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/testkit/transcript"
)

// captures returns what a pattern's first group matches, each time.
func captures(pattern, text string) (found []string) {
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, m[1])
	}
	return found
}

func TestDuelsAreListedByWhenTheyEnded(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	g.Must("", "I set Dana's Amplitude to 9.")
	g.Must("Carol", "I challenge Dana to a Duel, wagering 1 Amplitude.")
	for n := 2; n <= 14; n++ {
		g.Must("Alice", "I challenge Bob to a Duel, wagering 1 Amplitude.")
		g.Must("Bob", fmt.Sprintf("I decline Duel %d.", n))
	}
	wantNotIn(t, render(t, g, "player-3.html"), "Ended on")
	g.Wait(50 * time.Hour)
	g.Must("Dana", "I decline Duel 1.")
	var ended string
	g.Look(func(s *game.State) { ended = "Ended on " + s.Date(s.Now()).String() })
	for name, want := range map[string]string{
		"duels.html": "1 14 13 12 11 10 9 8 7 6 5 4", "index.html": "1 14", "player-3.html": "1", "player-2.html": "14 13 12 11 10 9 8 7 6 5 4 3 2",
	} {
		page := render(t, g, name)
		if got := strings.Join(captures(`href="duels-1.html#duel-(\d+)"`, page), " "); got != want {
			t.Errorf("%s links to Duels %s, want %s", name, got, want)
		}
		if dated := strings.Contains(page, ended); dated == (name == "player-2.html") {
			t.Errorf("%s is wrong about %q", name, ended)
		}
	}
}

// idolBattle begins Battle 1, in which Alice holds an Idol that the bot cannot read, and two cards with a word in common.
func idolBattle(t *testing.T) *transcript.Game {
	g := transcript.New(t, 0)
	const card = "\n\nName: %s\nSet: Shrine\nRarity: 1\nType: %s\nAP: 1\nText: %s"
	g.Must("", "I enact these cards:"+fmt.Sprintf(card, "Idol", "Thing", "It brings such luck as its keeper deserves.")+
		fmt.Sprintf(card, "Idol Talk", "Action", "Target opponent discards a card.")+fmt.Sprintf(card, "Ali", "Action", "You gain a Gem."))
	g.Must("", "I set the opening hand to 3. I set the cards drawn per turn to 0.")
	for _, name := range []string{"Alice", "Bob"} {
		g.Must(name, "I become a Card Player.")
		g.Must("", "I grant "+name+" 1 Idol, 1 Idol Talk and 1 Ali.")
		g.Must(name, "I build a deck named Main from my library.")
	}
	g.Must("Alice", "I challenge Bob to a Battle, with me going first.")
	g.Must("Bob", "I accept the Battle.")
	g.Must("Alice", "I play Idol.")
	g.Must("", "I rule on Idol: 2 AP: Target opponent loses a Gem.")
	return g
}

func TestBattlesAreListedByWhenTheyEnded(t *testing.T) {
	t.Parallel()
	g := idolBattle(t)
	g.Must("Bob", "I challenge Alice to a Battle.")
	g.Must("Alice", "I decline Battle 2.")
	g.Wait(time.Hour)
	g.Must("Bob", "I concede.")
	for _, name := range []string{"battles.html", "player-1.html", "player-2.html"} {
		page := render(t, g, name)
		if got := captures(`href="battle-(\d+).html"`, page); !slices.Equal(got, []string{"1", "2"}) {
			t.Errorf("%s links to Battles %v", name, got)
		}
		wantIn(t, page, "Ended on nweek")
	}
	wantNotIn(t, render(t, g, "player-3.html"), `href="battle-`)
}

func TestTheBoardShowsARulingAndOneNameForEachPlayer(t *testing.T) {
	t.Parallel()
	g := idolBattle(t)
	board := func() string {
		above, _, _ := strings.Cut(wordsOf(render(t, g, "battle-1.html")), "The log")
		return above + wordsOf(render(t, g, "battles.html"))
	}
	wantIn(t, board(), "Idol reads: Ability, for 2 AP: An opponent of your choice loses 1 Gem.")
	g.Must("", "I rename Alice to Zelda.")
	wantIn(t, board(), "Zelda has")
	wantNotIn(t, board(), "Alice")
	g.Must("Zelda", "I play Idol Talk.")
	g.Must("", "I rename Bob to Yuri. I rename Zelda to Xena.")
	wantIn(t, board(), "Yuri to choose")
	wantNotIn(t, board(), "Bob", "Zelda")
}

func TestCardsAreFoundByNameAndFromTheLog(t *testing.T) {
	t.Parallel()
	g := idolBattle(t)
	g.Must("Alice", "I play Idol Talk.")
	wantIn(t, render(t, g, "cards.html"), `href="catalogue.html"`)
	byName, bySet, _ := strings.Cut(render(t, g, "catalogue.html"), "<h2>By set</h2>")
	const cardLink = `(<a href="card-\d+.html"[^>]*>[^<]*</a>)`
	names := captures(`<a href="card-\d+.html"[^>]*>([^<]*)</a>`, strings.ToLower(byName))
	if all := captures(`(card-\d+.html)`, strings.Join(pages(t, g), " ")); len(names) != len(all) || len(captures(cardLink, bySet)) != len(all) {
		t.Errorf("the index does not name each of %d cards once by name and once by set", len(all))
	}
	if !slices.IsSorted(names) {
		t.Errorf("the index is out of order: %q", names)
	}
	_, shrine, _ := strings.Cut(bySet, "Shrine")
	wantIn(t, wordsOf(shrine), "3 cards AliIdolIdol Talk")

	_, log, _ := strings.Cut(render(t, g, "battle-1.html"), "The log")
	links := captures(cardLink, shrine)
	wantIn(t, log, "Alice plays "+links[1], "Alice plays "+links[2])
	wantNotIn(t, log, links[0], links[1]+" Talk")
}
