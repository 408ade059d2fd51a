package collection_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/testkit/transcript"
)

var (
	players   = []string{"Alice", "Bob", "Carol"}
	cardNames = []string{"Memo", "Stapler", "Shredder", "Pink Slip", "Corner Office"}
	deckNames = []string{"Main", "Spare"}
)

// A census is what every player has, and the totals that moving things about must keep.
type census struct {
	views     map[string]collection.View
	genechips map[string]int
	copies    map[string]int
	allChips  int
}

func takeCensus(t *testing.T, g *transcript.Game) census {
	c := census{views: map[string]collection.View{}, genechips: map[string]int{}, copies: map[string]int{}}
	count := func(pile map[string]int) {
		for name, n := range pile {
			if c.copies[name] += n; n < 1 {
				t.Fatalf("a pile holds %d %s", n, name)
			}
		}
	}
	g.Look(func(s *game.State) {
		for _, p := range game.Players.Live(s) {
			view := collection.ViewOf(s, p.ID)
			c.views[p.Name], c.genechips[p.Name], c.allChips = view, p.Genechips, c.allChips+p.Genechips
			count(view.Library)
			for _, deck := range collection.Of(s, p.ID).Decks {
				count(view.Decks[deck.Name])
				if err := deck.Check(s); err != nil || len(deck.Cards) == 0 {
					t.Fatalf("%s has the illegal deck %v: %v", p.Name, deck, err)
				}
			}
		}
	})
	return c
}

type chooser struct{ *rand.Rand }

func (r chooser) oneOf(names []string) string { return names[r.IntN(len(names))] }

func (r chooser) cards() collection.Named {
	return collection.Named{r.oneOf(cardNames): 1 + r.IntN(2), r.oneOf(cardNames[:2]): 1 + r.IntN(3)}
}

func (r chooser) place() collection.Place {
	if r.IntN(2) == 0 {
		return collection.Place{Library: true}
	}
	return collection.Place{Deck: r.oneOf(deckNames)}
}

// command returns a command that can only move things about, and who gives it.
func (r chooser) command(latest collection.Trade) (string, game.Command) {
	switch who := r.oneOf(players); r.IntN(10) {
	case 0:
		return who, collection.Create{Name: r.oneOf(deckNames), Cards: r.cards()}
	case 1:
		return who, collection.Build{Name: r.oneOf(deckNames)}
	case 2, 3:
		return who, collection.Move{Cards: collection.Selection{Named: r.cards()}, From: r.place(), To: r.place()}
	case 4:
		return who, collection.Swap{Deck: r.oneOf(deckNames), Out: r.cards(), In: r.cards()}
	case 5:
		return who, collection.Dissolve{Deck: r.oneOf(deckNames)}
	case 6, 7:
		return who, collection.Offer{To: r.oneOf(players),
			Give: collection.Lot{Cards: r.cards(), Genechips: r.IntN(3)}, Get: collection.Lot{Cards: r.cards(), Genechips: r.IntN(15)}}
	case 8:
		return players[max(0, latest.To.Player-1)], collection.Answer{With: collection.Accepted, Number: max(1, latest.ID)}
	default:
		return "", collection.ReverseTrade{Number: 1 + r.IntN(latest.ID+1)}
	}
}

func stockedGame(t *testing.T, seed int) *transcript.Game {
	g := transcript.New(t, seed)
	var enact catalogue.Enact
	for i, name := range cardNames {
		enact.Cards = append(enact.Cards, card.Card{Name: name, Set: "Office", Rarity: i + 1, Type: card.Action, AP: 1, Text: "Draw a card."})
	}
	g.Must("", enact.Sentence()+"\n\nI set the minimum set size to 5. I set the maximum deck size to 10.")
	for _, name := range players {
		g.Must(name, "I become a Card Player. I buy 2 boosters of Office.")
	}
	return g
}

func TestCopiesAreConservedAndRefusalsChangeNothing(t *testing.T) {
	succeeded := map[reflect.Type]bool{}
	for seed := range 3 {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			g, r := stockedGame(t, seed), chooser{rand.New(rand.NewPCG(uint64(seed), 0))}
			before := takeCensus(t, g)
			for range 150 {
				var latest collection.Trade
				g.Look(func(s *game.State) { latest, _ = collection.Trades.Get(s, collection.Trades.NextID(s)-1) })
				who, command := r.command(latest)
				g.Now = g.Now.Add(6 * time.Hour)
				reply, err := g.Do(who, command.Sentence(), g.Now)
				if err != nil {
					t.Fatal(err)
				}
				after := takeCensus(t, g)
				if !maps.Equal(before.copies, after.copies) || before.allChips != after.allChips {
					t.Fatalf("%s: %s changed the totals from %v to %v", who, command.Sentence(), before, after)
				}
				if reply.Refused == 0 && len(reply.Sentences) > 0 {
					succeeded[reflect.TypeOf(command)] = true
				} else if !reflect.DeepEqual(before, after) {
					t.Fatalf("%s: %s was refused, but changed %v to %v", who, command.Sentence(), before, after)
				}
				before = after
			}
			g.CheckAudit()
		})
	}
	if len(succeeded) != 8 {
		t.Errorf("only these kinds of command ever succeeded: %v", succeeded)
	}
}
