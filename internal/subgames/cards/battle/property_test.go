package battle_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/mail/compose"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/moves"
	"croupier/internal/testkit/transcript"
)

var designs = []struct{ name, kind, text string }{
	{"Jab", "Action", "Target opponent loses two Gems."},
	{"Peek", "Action", "Draw two cards."},
	{"Spy", "Action", "Look at target opponent's hand."},
	{"Memo", "Action", "Each opponent discards a card."},
	{"Fetch", "Action", "Search your deck for a card, put it in your hand and shuffle."},
	{"Snare", "Thing", "Play this face down. When an opponent next plays an Action costing 9 or more, reveal and destroy this; that Action does nothing."},
	{"Trip", "Thing", "Play this face down. When an opponent next plays an Action, reveal and destroy this; that Action does nothing."},
}

// ownCards gives each player a deck in which every card has a name of its own.
func ownCards(g *transcript.Game, players []string) (all []string) {
	for _, player := range players {
		var blocks, mine []string
		for _, mail := range []string{"X", "Y"} {
			for _, d := range designs {
				name := d.name + player + mail
				blocks = append(blocks, fmt.Sprintf("Name: %s\nRarity: 1\nType: %s\nAP: 3\nText: %s", name, d.kind, d.text))
				mine = append(mine, name)
			}
		}
		g.Must("", "I enact these cards:\n\n"+strings.Join(blocks, "\n\n"))
		g.Must(player, "I become a Card Player.")
		g.Must("", "I grant "+player+" 1 "+strings.Join(mine, ", 1 ")+".")
		g.Must(player, "I build a deck named Main from my library.")
		all = append(all, mine...)
	}
	return all
}

var (
	offeredLine = regexp.MustCompile(`(?m)^    I .*(\n    [^I ].*)*`)
	tokened     = regexp.MustCompile(`^\[auto\] Your (turn|choice) `)
)

// playOut begins a Battle and answers each turn mail with what it offers, none of
// which may be refused. It returns the list's posts.
func playOut(t testing.TB, g *transcript.Game, players []string, chance *rand.Rand) (posts []compose.Mail) {
	start := len(g.Sent)
	mails := g.Post(players[0], "I challenge "+strings.Join(players[1:], " and ")+" to a Battle.")
	for _, player := range players[1:] {
		mails = g.Post(player, "I accept.")
	}
	for range 1000 {
		i := slices.IndexFunc(mails, func(m compose.Mail) bool { return tokened.MatchString(m.Subject) })
		if i < 0 {
			break
		}
		mail, from := mails[i], ""
		g.Look(func(s *game.State) { player, _ := s.PlayerAt(mail.To[0]); from = player.Name })
		reply := adapt(mail, chance)
		mails = g.Deliver(g.Raw(transcript.Mail{From: from, Text: reply, Private: true, Answers: &mail}))
		if slices.ContainsFunc(mails, func(m compose.Mail) bool {
			return strings.Contains(m.Body, "Refused (") || strings.Contains(m.Body, "Not done")
		}) {
			t.Fatalf("the turn mail offered\n%s\nwhich gave\n%s", reply, mails[len(mails)-1].Body)
		}
		if posted := slices.DeleteFunc(slices.Clone(mails), func(m compose.Mail) bool { return m.Private }); len(posted) != 1 {
			t.Fatalf("%q gave %d posts", reply, len(posted))
		}
	}
	g.Look(func(s *game.State) {
		if running := battle.Open(s); len(running) > 0 {
			t.Fatalf("nobody has a turn mail, but Battle 1 is not over: %s", running[0].Summary)
		}
	})
	g.CheckAudit()
	g.CheckPosts()
	return slices.DeleteFunc(slices.Clone(g.Sent[start:]), func(m compose.Mail) bool { return m.Private })
}

// adapt returns a mail's whole reply, or one of the other lines that it offers.
func adapt(mail compose.Mail, chance *rand.Rand) string {
	whole, rest, _ := strings.Cut(mail.Body, "You could also begin with")
	if strings.Contains(mail.Subject, "choice") {
		whole, rest = "", mail.Body
	}
	if others := offeredLine.FindAllString(rest, -1); len(others) > 0 && (whole == "" || chance.IntN(3) > 0) {
		return others[chance.IntN(len(others))]
	}
	return strings.Join(offeredLine.FindAllString(whole, -1), "\n")
}

type holdings struct {
	players     []game.Player
	collections []collection.Collection
}

func holdingsOf(g *transcript.Game) (h holdings) {
	g.Look(func(s *game.State) { h = holdings{game.Players.Live(s), collection.Collections.Live(s)} })
	return h
}

// shownIn returns the cards that become public in a closing post's record.
func shownIn(t *testing.T, closing string) (shown []string) {
	record, err := moves.Parse(slices.DeleteFunc(strings.Split(closing, "\n"), func(line string) bool { return !moves.IsLine(line) }))
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range record {
		faceUp := m.Kind == moves.Play && !strings.HasPrefix(m.Cards[0], "Snare") && !strings.HasPrefix(m.Cards[0], "Trip")
		if faceUp || m.To.Zone == moves.Discard {
			shown = append(shown, m.Cards...)
		}
	}
	return shown
}

func TestBattlesKeepSecretsAndTouchNothingElse(t *testing.T) {
	for seed := range 3 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			g, players := transcript.New(t, seed), []string{"Alice", "Bob", "Carol"}[:2+seed%2]
			cards := ownCards(g, players)
			before := holdingsOf(g)
			posts := playOut(t, g, players, rand.New(rand.NewPCG(uint64(seed), 0)))
			if after := holdingsOf(g); !reflect.DeepEqual(before, after) {
				t.Errorf("the Battle changed\n%v\nto\n%v", before, after)
			}

			closing := posts[len(posts)-1].Body
			public, _, _ := strings.Cut(closing, "# r1 ")
			for _, post := range posts[:len(posts)-1] {
				public += post.Subject + post.Body
			}
			g.Look(func(s *game.State) {
				board, _ := battle.Board(s, 1)
				public += fmt.Sprint(s.History(game.Matter{Kind: "Battle", Number: 1}, 10_000), battle.Log(s, 1), battle.Views(s), board)
			})
			shown := shownIn(t, closing)
			hidden := slices.DeleteFunc(cards, func(name string) bool { return slices.Contains(shown, name) })
			if len(hidden) == 0 {
				t.Fatal("every card was shown, so this seed tests nothing")
			}
			for _, name := range hidden {
				if strings.Contains(public, name) {
					t.Errorf("%s was never shown, but is named in public", name)
				}
			}
		})
	}
}

func TestTurnMailOffersOnlyLegalOrdersOfCore(t *testing.T) {
	for seed := range 3 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			playCore(t, seed, []string{"Alice", "Bob", "Carol"}[:2+seed%2])
		})
	}
}

func playCore(t testing.TB, seed int, players []string) []compose.Mail {
	g := transcript.New(t, seed)
	for _, player := range players {
		g.Post(player, "I become a Card Player. I buy a booster pack of Core. I build a deck named Main from my library.")
	}
	return playOut(t, g, players, rand.New(rand.NewPCG(uint64(seed), 0)))
}

// BenchmarkBattleByMail counts the making and auditing of each game in its time.
func BenchmarkBattleByMail(b *testing.B) {
	seed, mails := 0, 0
	for b.Loop() {
		mails += len(playCore(b, seed, []string{"Alice", "Bob"}))
		seed++
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(mails), "ms/mail")
}
