package verify_test

import (
	"flag"
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/app/verify"
	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/roster"
	"croupier/internal/testkit/transcript"
)

// chanceCards have every kind of chance that a Battle's posts show.
var chanceCards = [][2]string{
	{"Action", "Flip a coin. If heads, you gain a Gem."},
	{"Action", "Flip 14 coins."},
	{"Action", "Roll 3d6."},
	{"Thing", "At the start of your turn, roll a d20."},
	{"Action", "A random opponent discards two cards at random."},
	{"Action", "Reveal the top two cards of your deck."},
	{"Action", "Put the top card of your deck into your discard pile."},
	{"Action", "Destroy a random Thing."},
	{"Thing", "At the start of your turn, flip a coin."},
}

// names are those of a season's players, cards, set and deck.
type names struct {
	players   [3]string
	cards     []string
	set, deck string
}

var plainNames = names{
	[3]string{"Ann", "Ben", "Cy"}, []string{"Toss", "Purse", "Bones", "Orb", "Mugging", "Peek", "Mill", "Quake", "Idol"}, "Luck", "Main",
}

// playChance plays Duels to each kind of end, a booster, a Battle of three and a raffle.
func playChance(t *testing.T, seed int, n names) *transcript.Game {
	g := transcript.New(t, seed)
	for i, name := range n.players {
		if _, err := g.Perform(roster.Import{{Name: name, Address: fmt.Sprintf("p%d@example.test", i), Amplitude: 40, Genechips: 90}}, g.Now); err != nil {
			t.Fatal(err)
		}
	}
	a, b, c := n.players[0], n.players[1], n.players[2]
	g.Must("", "I set the challenge interval to 0 hours. I set the Duel dice to 1d3. I enact the stock rule Raffle.")
	g.Must("", "I set the cards drawn per turn to 2.")
	for number := 1; number <= 4; number++ {
		g.Must(a, fmt.Sprintf(`I challenge "%s" to a Duel, wagering %d Amplitude.`, n.players[1+number%2], number+1))
		g.Must(n.players[1+number%2], fmt.Sprintf("I accept Duel %d and roll. I roll for any ties in Duel %[1]d.", number))
		if number < 4 { // the last is forfeited
			g.Must(a, fmt.Sprintf("I roll for any ties in Duel %d. I roll for Duel %[1]d.", number))
		}
	}
	g.Must("", "I reverse the result of Duel 2.")
	g.Must("", fmt.Sprintf(`I award Duel 2 to "%s".`, b))
	g.Must(a, "I buy 2 raffle tickets.")
	g.Must(c, "I buy 3 raffle tickets.")
	playChanceBattle(g, n)
	g.Wait(13 * 24 * time.Hour)
	return g
}

func playChanceBattle(g *transcript.Game, n names) {
	g.Must("", fmt.Sprintf(`I create a set named "%s".`, n.set))
	for i, name := range n.cards {
		g.Must("", fmt.Sprintf("I enact this card:\n\nName: %s\nSet: %s\nRarity: %d\nType: %s\nAP: 1\nText: %s\n", name, n.set, 1+i%5, chanceCards[i][0], chanceCards[i][1]))
	}
	fillers := "I enact these cards:\n" // so that the set is large enough to be sold
	for i := range 11 {
		fillers += fmt.Sprintf("\nName: Filler %c\nSet: %s\nRarity: 1\nType: Action\nAP: 1\nText: Draw a card.\n", 'K'+i, n.set)
	}
	g.Must("", fillers)
	for _, player := range n.players {
		g.Must(player, "I become a Card Player.")
		g.Must("", fmt.Sprintf(`I grant "%s" 2 "%s".`, player, strings.Join(n.cards, `", 2 "`)))
		g.Must(player, fmt.Sprintf(`I build a deck named "%s" from my library.`, n.deck))
	}
	g.Must(n.players[0], fmt.Sprintf(`I buy a booster of "%s".`, n.set))
	g.Must(n.players[0], fmt.Sprintf(`I challenge "%s" and "%s" to a Battle.`, n.players[1], n.players[2]))
	g.Must(n.players[1], "I accept Battle 1.")
	g.Must(n.players[2], "I accept Battle 1.")
	for range 6 {
		var active string
		var hand []string
		g.Look(func(s *game.State) {
			board, _ := battle.Board(s, 1)
			active = board.Players[board.Active].Name
		})
		for _, card := range n.cards {
			hand = append(hand, fmt.Sprintf(`I play "%s".`, card))
		}
		for _, order := range append(hand, "I end my turn.") {
			_, _ = g.Do(active, order, g.Now) // e holds only some of these
		}
	}
	g.Must(n.players[0], "I concede Battle 1.")
	g.Must(n.players[1], "I concede Battle 1.")
}

// nameParts suffer in layout or in archives, or look like what the verifier reads.
var nameParts = []string{
	"Wait.. What", "Tom &amp; Jerry", "R&D", "&quot;x", "&#35;", "&nbsp;y", "&lt", "O'Neil", "’Tis", "G.", "Why?", "Go!", "No #1", "--x", "From Hell", "v.", "a v. b",
	"Café", "天火狐", "Жук", "שלום", "🎲", "and", "2", "a card", "discards", "flips a coin: heads.", "rolls a d6: 6", "Chance picks", "is the Viktor.",
	"scores 5", "goes from", "Duel 1:", "Turn 1:", "A, B", "50%", "x=1", "bot at home", "Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwww", "the Long and Winding",
}

func oddSeason(seed int) (n names) {
	chance, used := rand.New(rand.NewPCG(uint64(seed), 0)), map[string]bool{}
	name := func(unfit string) string { // the marks that sentences would not read as its last
		for {
			var parts []string
			for range 1 + chance.IntN(4) {
				parts = append(parts, nameParts[chance.IntN(len(nameParts))])
			}
			// A word of its own keeps a name from being taken for another.
			parts = slices.Insert(parts, chance.IntN(len(parts)+1), "Q"+string(rune('a'+len(used))))
			if name := strings.Join(parts, " "); game.CheckName("card", name) == nil && !strings.ContainsAny(name[len(name)-1:], unfit) {
				used[name] = true
				return name
			}
		}
	}
	n = names{players: [3]string{name("?"), name("?"), name("?")}, set: name("?.;"), deck: name("?")}
	for range chanceCards {
		n.cards = append(n.cards, name("?"))
	}
	if seed == 0 {
		n.set, n.cards[0], n.cards[4], n.players[1] = "Wait.. What Set", "Wait.. What", "Tom &amp; Jerry", "Tom &amp; Jerry.. Jr."
	}
	return n
}

// flowed returns the posts as a mail program would send them on, wrapped softly at 50 columns.
func (s season) flowed() string {
	var text strings.Builder
	for i, post := range s {
		var body string
		for line := range strings.Lines(post.Body) {
			for {
				at := strings.LastIndex(line[:min(len(line), 50)], " ")
				if len(line) <= 50 || at < 10 {
					break
				}
				body, line = body+" "+line[:at+1]+"\n", line[at+1:]
			}
			body += " " + line
		}
		text.WriteString(inMbox(fmt.Sprintf("From: %s\nMessage-ID: <%d@example.test>\nContent-Type: text/plain; charset=utf-8; format=flowed\n\n%s", transcript.Bot, i, body)))
	}
	return text.String()
}

// copies returns a season in each form that a reader may hold.
func (s season) copies(t *testing.T) map[string]string {
	text := s.pasted()
	sparing := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
	return map[string]string{
		"an mbox":                s.mbox(t),
		"pasted":                 text,
		"flowed":                 s.flowed(),
		"unindented":             regexp.MustCompile(`(?m)^ +`).ReplaceAllString(text, ""),
		"a preformatted page":    "<html><body><pre>" + html.EscapeString(text) + "</pre></body></html>",
		"a page escaped sparely": "<html><body><pre>" + sparing + "</pre></body></html>",
		"a page of line breaks":  "<html><body><p>" + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>") + "</p></body></html>",
	}
}

var seasons = flag.Int("seasons", 3, "how many seasons of odd names to play")

func TestNoNameFailsAnHonestSeason(t *testing.T) {
	for seed := range *seasons {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			n := oddSeason(seed)
			posts := postsOf(playChance(t, seed, n))
			want := check(t, posts.mbox(t)).Checked
			if want.Duels != 3 || want.Forfeits != 1 || want.RulePicks != 1 || want.Boosters != 1 || want.Orders != 1 || want.ResultsShown == 0 || want.MovesShown == 0 || want.Repeated == 0 {
				t.Errorf("of %q it checked only %+v", n, want)
			}
			for form, text := range posts.copies(t) {
				if report := check(t, text); !sameTally(report.Checked, want) || len(report.ByOfficers) != 2 || len(report.Wrong)+len(report.Unchecked)+len(report.SetAside) > 0 {
					t.Errorf("%s, with %q:\n%s", form, n, report)
				}
			}
			garbled := regexp.MustCompile(`[^\x00-\x7f]`).ReplaceAllString(posts.pasted(), "?")
			if report := check(t, garbled); !report.Passed() {
				t.Errorf("in ASCII, with %q:\n%s", n, report)
			}
		})
	}
}

// sameTally allows that without indentation, a sentence after a full line may go unread.
func sameTally(got, want verify.Tally) bool {
	got.MovesShown, got.Repeated = want.MovesShown, want.Repeated
	return got == want
}
