package battle_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/mail/compose"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/testkit/randomplay"
	"croupier/internal/testkit/transcript"
)

var probedBattles = flag.Int("probed", 2, "how many Battles to probe for what is hidden")

// tempting are cards whose outcome a prober would like to know beforehand.
var tempting = []struct{ name, kind, text string }{
	{"Gamble", "Action", "Roll a d6. If you roll 4 or more, target opponent loses five Gems."},
	{"Mugging", "Action", "Target opponent discards a card at random."},
	{"Swap", "Action", "Exchange hands with target opponent."},
	{"Peek", "Action", "Draw two cards."},
	{"Memo", "Action", "Each opponent discards a card."},
	{"Fetch", "Action", "Search your deck for a card, put it in your hand and shuffle."},
	{"Hunch", "Action", "Play this only if an opponent has a Thing in eir hand. Draw a card."},
	{"Guess", "Action", "Name a card. If target opponent has it in eir hand, e discards it."},
	{"Luggage", "Action", "Exchange decks with target opponent."},
	{"Auction", "Action", "Each player secretly bids any number of Gems. The highest bidder pays eir bid and draws a card."},
	{"Window", "Thing", "Target opponent's hand is revealed."},
	{"Riddle", "Action", "Everyone hums."},
	{"Snare", "Thing", "Play this face down. When an opponent next plays an Action costing 9 or more, reveal and destroy this; that Action does nothing."},
	{"Trip", "Thing", "Play this face down. When an opponent next plays an Action, reveal and destroy this; that Action does nothing."},
}

// temptingBattle begins Battle 1 between some players, with a turn limit and Dana as Dealer.
func temptingBattle(t *testing.T, seed int, players []string) *transcript.Game {
	g := transcript.New(t, seed)
	var blocks, names []string
	for _, c := range tempting {
		blocks = append(blocks, fmt.Sprintf("Name: %s\nRarity: 1\nType: %s\nAP: 2\nText: %s", c.name, c.kind, c.text))
		names = append(names, c.name)
	}
	g.Must("", "I appoint Dana as Dealer. I set the turn limit to 1 nday. I enact these cards:\n\n"+strings.Join(blocks, "\n\n"))
	for _, player := range players {
		g.Must(player, "I become a Card Player.")
		g.Must("", "I grant "+player+" 2 "+strings.Join(names, ", 2 ")+".")
		g.Must(player, "I build a deck named Main from my library.")
	}
	g.Must(players[0], "I challenge "+strings.Join(players[1:], " and ")+" to a Battle, in the order "+strings.Join(players, " and ")+".")
	for _, player := range players[1:] {
		g.Must(player, "I accept.")
	}
	return g
}

// tamper changes the secrets of Battle 1, and returns it as it was.
func tamper(t *testing.T, g *transcript.Game, change battle.Tamper) (was engine.Battle) {
	noting := func(b engine.Battle) engine.Battle { was = b; return change(b) }
	if _, err := g.Perform(battle.Tamper(noting), g.Now); err != nil {
		t.Fatal(err)
	}
	return was
}

func unchanged(b engine.Battle) engine.Battle { return b }

// twins are two games that differ only in what one seat cannot see.
type twins struct {
	t     *testing.T
	games [2]*transcript.Game
}

func newTwins(t *testing.T, g *transcript.Game, seat, seed int) twins {
	g.Restart()
	tw := twins{t, [2]*transcript.Game{transcript.Resume(t, g.Dir), transcript.Resume(t, g.Dir)}}
	tamper(t, tw.games[0], unchanged)
	tamper(t, tw.games[1], func(b engine.Battle) engine.Battle { return randomplay.Disguise(b, seat, seed) })
	return tw
}

// probe sends both games a mail. Unless it moves the Battle on in both, the list, the
// history and the mail that read lets through must be the same. It returns that mail.
func (tw twins) probe(mail transcript.Mail, withToken bool, read func(compose.Mail) bool) (seen string, moved bool) {
	var all [2]string
	var moves [2]bool
	for i, g := range tw.games {
		chapters := func() (n int) {
			g.Look(func(s *game.State) { n = len(battle.Log(s, 1)) })
			return n
		}
		if withToken {
			g.Deliver(g.Raw(transcript.Mail{From: mail.From, Text: "I request my hand.", Private: true}))
			mail.Answers = g.Letter(mail.From, 0)
		}
		before := chapters()
		for _, sent := range g.Deliver(g.Raw(mail)) {
			if !sent.Private || read(sent) {
				all[i] += fmt.Sprintln(sent.To, sent.Subject, sent.Body)
			}
		}
		moves[i] = chapters() > before
		g.Look(func(s *game.State) { all[i] += fmt.Sprintln(s.Head(), game.Holds.Live(s)) })
	}
	if moves[0] != moves[1] || !moves[0] && all[0] != all[1] {
		tw.t.Fatalf("%s's %q gets\n%s\nbut with other hidden cards\n%s", mail.From, mail.Text, all[0], all[1])
	}
	return all[0], moves[0]
}

func pick[T any](chance *rand.Rand, from ...T) T { return from[chance.IntN(len(from))] }

// randomOrders returns a few orders that take no heed of what is legal.
func randomOrders(chance *rand.Rand, players []string, opening string) string {
	var orders []string
	for range 1 + chance.IntN(3) {
		card, player := pick(chance, tempting...).name, pick(chance, players...)
		orders = append(orders, opening+pick(chance,
			"I play "+card+".", "I play "+card+".", "I play "+card+" targeting "+player+".", "I play "+card+" targeting "+player+".",
			"If possible, I play "+card+".", "I play "+card+" for the fun of the thing.", "I choose "+card+".", "I discard "+card+".",
			"I end my turn, discarding "+card+" if I need to.", "If I must discard, I discard "+card+".",
			"I end my turn.", "I pass.", "I use "+card+".", "I play "+card+"z."))
	}
	return strings.Join(orders, " ")
}

func TestWhatCommitsNothingShowsNothingHidden(t *testing.T) {
	for seed := range *probedBattles {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			players, chance := []string{"Alice", "Bob", "Carol"}[:2+seed%2], rand.New(rand.NewPCG(uint64(seed), 1))
			g, player, seen := temptingBattle(t, seed, players), randomplay.Player(seed), ""
			for round := 0; round < 3 && viewOf(g, 1).Status == battle.Playing; round++ {
				for seat := range players {
					seen += probeAsPlayer(newTwins(t, g, seat, chance.Int()), chance, players, players[seat])
				}
				seen += probeAsOutsider(newTwins(t, g, engine.Nobody, chance.Int()), chance, players)
				playSome(t, g, players, player, 1+chance.IntN(4))
			}
			for _, kind := range []string{"Please confirm", "This is a preview", "Refused (", "Your hand, of"} {
				if !strings.Contains(seen, kind) {
					t.Errorf("no probe drew %q", kind)
				}
			}
		})
	}
}

// probeAsPlayer reads all of a player's own mail. The probes with proof come last, as they may act.
func probeAsPlayer(tw twins, chance *rand.Rand, players []string, me string) (seen string) {
	const unproven, proven = 8, 4
	mine := func(m compose.Mail) bool { return m.To[0] == tw.games[0].Address(me) }
	for n := range unproven + proven {
		mail := transcript.Mail{From: me, Text: randomOrders(chance, players, ""), Private: n < unproven || n%2 == 0}
		if n < unproven {
			mail.Text = pick(chance, "", "Preview: ") + mail.Text + pick(chance, "", " I concede.", " I request my hand.")
		}
		said, moved := tw.probe(mail, n >= unproven && mail.Private, mine)
		if seen += said; moved {
			break
		}
	}
	return seen
}

// probeAsOutsider has the Dealer probe, and forges players' mail. Even the request to
// confirm, which only the player gets, must not depend on eir own hand.
func probeAsOutsider(tw twins, chance *rand.Rand, players []string) (seen string) {
	read := func(m compose.Mail) bool {
		return m.To[0] == tw.games[0].Address("Dana") || strings.Contains(m.Subject, "Please confirm")
	}
	for range 12 {
		victim := pick(chance, players...)
		forged := transcript.Mail{From: victim, Text: randomOrders(chance, players, ""), Private: true}
		dealers := transcript.Mail{From: "Dana", Text: pick(chance, "", "Preview: ") + pick(chance,
			"I rule in Battle 1: "+victim+" discards a card at random. ", "I deregister "+victim+". ", "", "",
		) + randomOrders(chance, players, "On behalf of "+victim+", ")}
		said, _ := tw.probe(pick(chance, forged, dealers), false, read)
		seen += said
	}
	return seen
}

// playSome gives legal orders, in no particular direction.
func playSome(t *testing.T, g *transcript.Game, players []string, player func(engine.Battle, int) engine.Order, orders int) {
	for range orders {
		switch b := tamper(t, g, unchanged); b.Awaited().Kind {
		case engine.ForNothing:
		case engine.ForRuling:
			g.Must("Dana", "I rule in Battle 1: Nothing happens.")
		default:
			g.Must(players[b.Awaited().Seat], player(b, b.Awaited().Seat).String())
		}
	}
}

// holding begins a Battle in which Alice is first, and holds a card.
func holding(t *testing.T, name string) *transcript.Game {
	for seed := 0; ; seed++ {
		g := temptingBattle(t, seed, []string{"Alice", "Bob"})
		if slices.ContainsFunc(tamper(t, g, unchanged).Private(0).Hand, func(c engine.HandCard) bool { return c.Name == name }) {
			return g
		}
	}
}

func TestARequestToConfirmForetellsNoDie(t *testing.T) {
	g := holding(t, "Gamble")
	for seed := range 8 {
		probe := transcript.Mail{From: "Alice", Text: "I play Gamble targeting Bob. I end my turn.", Private: true}
		if seen, _ := newTwins(t, g, 0, seed).probe(probe, false, func(compose.Mail) bool { return true }); !strings.Contains(seen, "I end my turn") {
			t.Fatalf("the request lacks the second order:\n%s", seen)
		}
	}
}

func TestAPlayThatOnlyHiddenCardsForbidIsSpent(t *testing.T) {
	g := holding(t, "Hunch")
	tamper(t, g, func(b engine.Battle) engine.Battle {
		for seed := 0; slices.ContainsFunc(b.Private(1).Hand, func(c engine.HandCard) bool { return c.Trap }); seed++ {
			b = randomplay.Disguise(b, 0, seed)
		}
		return b
	})
	if post := g.Must("Alice", "I play Hunch.")[0].Body; !strings.Contains(post, "Hidden cards turn out not to allow that") {
		t.Errorf("the post is\n%s", post)
	}
	if view := tamper(t, g, unchanged).View(); view.AP != 5 || view.Players[0].Hand != 5 || len(view.Players[0].Discard) != 1 {
		t.Errorf("the card was not spent for nothing: %+v", view)
	}
}

func TestIfPossibleUsesTheHandOnlyWithProof(t *testing.T) {
	g := holding(t, "Peek")
	hand := tamper(t, g, unchanged).Private(0).Hand
	for _, c := range tempting {
		text := "If possible, I play " + c.name + "."
		if mails := g.Deliver(g.Raw(transcript.Mail{From: "Alice", Text: text, Private: true})); !strings.Contains(mails[0].Subject, "Please confirm") {
			t.Errorf("without proof, %q gets\n%s", text, mails[0].Body)
		}
		if !slices.ContainsFunc(hand, func(held engine.HandCard) bool { return held.Name == c.name }) {
			if said := g.Post("Alice", text)[0].Body; !strings.Contains(said, "condition does not hold") {
				t.Errorf("on the list, %q gets\n%s", text, said)
			}
		}
	}
	if said := g.Post("Alice", "If possible, I play Peek.")[0].Body; !strings.Contains(said, "draws 2 cards") {
		t.Errorf("a possible play gets\n%s", said)
	}
}
