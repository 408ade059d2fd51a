package web_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"croupier/docs"
	"croupier/internal/testkit/transcript"
)

var tag = regexp.MustCompile(`<[^>]*>`)

func wordsOf(page string) string {
	return strings.Join(strings.Fields(tag.ReplaceAllString(page, "")), " ")
}

func wantNotIn(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, words := range unwanted {
		if at := strings.Index(text, words); at >= 0 {
			t.Errorf("%q stands in %.200q...", words, text[max(0, at-80):])
		}
	}
}

func TestTheGuideStatesEachDefaultAsANewGameHasIt(t *testing.T) {
	t.Parallel()
	source, err := docs.Pages.ReadFile("players.md")
	must(t, err)
	play := render(t, transcript.New(t, 0), "play.html")
	stated := regexp.MustCompile(`\[([^]]+)\]\(rules.md "([^"]+)"\)`).FindAllStringSubmatch(string(source), -1)
	for _, m := range stated {
		wantIn(t, play, fmt.Sprintf(`title="%s">%s</a>`, m[2], m[1]))
	}
	if len(stated) < 10 {
		t.Errorf("the guide states only %d settings", len(stated))
	}
	wantNotIn(t, play, `href="rules.html" title=`, "switched off", "have changed these settings")
	wantIn(t, play, `href="limits.html"`)
}

func TestHowToPlayFollowsTheSettings(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	for _, change := range []string{
		"booster price to 7", "Duel die sides to 8", "dice per Amplitude to 2", "wager divisor to 5", "Vines per win to 2",
		"challenge interval to 4 ndays", "challenges per interval to 3", "Duel answer window to 5 ndays", "Duel roll window to 6 ndays",
		"bragging time to 2 nweeks", "Card Player wait to 1 nday", "trade window to 9 hours", "choice window to 7 ndays",
		"reminder delay to 8 ndays", "turn limit to 9 ndays",
	} {
		g.Must("", "I set the "+change+".")
	}
	play := wordsOf(render(t, g, "play.html"))
	wantIn(t, play, "20 cards for 7 Genechips", "2d8 for each Amplitude", "3 times in 4 ndays, for up to 1/5", "Within 5 ndays",
		"Within 6 ndays", "2 Viktor Vines and 2 nweeks", "Possible an nday", "for 9 hours", "has 7 ndays", "reminded after 8 ndays",
		"a limit of 9 ndays", "booster price: 7 (changed from 5)")
	wantNotIn(t, play, "5 Genechips.", "Within an nweek", "d6 for each", "a third")
	g.Must("", "I set the Duel dice to 4.")
	wantIn(t, wordsOf(render(t, g, "play.html")), "4d8, whatever the wager")
}

func TestNoPageOffersWhatIsSwitchedOff(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	offers := map[string]string{
		"boosters.html": "I buy a booster", "card-1.html": "hold at least one copy", "collections.html": "I become a Card Player",
		"ladder.html": "I challenge anyone", "battles.html": "can hold one", "duels.html": "starts one", "index.html": "starts a Duel",
	}
	for name, offer := range offers {
		wantIn(t, render(t, g, name), offer)
	}
	g.Must("", "I set the card game to off. I set Duelling to off.")
	for name, offer := range offers {
		wantNotIn(t, render(t, g, name), offer)
	}
	wantIn(t, render(t, g, "boosters.html"), "no booster is for sale")
	wantIn(t, render(t, g, "play.html"), "switched off “card game”", "switched off “Duelling”")
}

func TestANewcomerLearnsWhomToAsk(t *testing.T) {
	t.Parallel()
	g := transcript.New(t, 0)
	wantIn(t, wordsOf(render(t, g, "play.html")), "Subscribe to the list", "ask the admin who runs the bot")
	g.Must("", "I appoint Dana as Dealer. I appoint Bob as Recordkeeper.")
	wantIn(t, wordsOf(render(t, g, "play.html")), "ask an officer (Bob or Dana) to register you", "I register Erin with address")
}
