package practice_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/mail/compose"
	"croupier/internal/subgames/cards/core"
	"croupier/internal/subgames/cards/practice"
	"croupier/internal/subgames/report"
	"croupier/internal/testkit/players"
	"croupier/internal/testkit/transcript"
)

func mail(g *transcript.Game, text string) []compose.Mail {
	return g.Deliver(g.Raw(transcript.Mail{From: "Alice", Text: text, Private: true}))
}

func publicFacts(g *transcript.Game) (facts []byte) {
	g.Look(func(s *game.State) {
		facts = lo.Must(json.Marshal([]any{report.Gather(s), s.History(game.Matter{}, 100), s.Commitment()}))
	})
	return facts
}

// Each ready-made deck is played to the end by the lines that the turn mail offers.
func TestAPracticeIsOneMailAReplyAndChangesNothing(t *testing.T) {
	for name, g := range map[string]*transcript.Game{"today's Core": transcript.NewWith(t, 1, core.Cards()), "release 1's": transcript.New(t, 2)} {
		before := publicFacts(g)
		for _, deck := range []string{"Starter", "Attack", "Things"} {
			sent := mail(g, "I start a practice Battle, using the "+deck+" deck, going second.")
			for replies := 0; ; replies++ {
				if len(sent) != 1 || !sent[0].Private || strings.Contains(sent[0].Body, "Refused") || replies == 100 {
					t.Fatalf("%s, %s, after %d replies: %+v", name, deck, replies, sent)
				}
				if strings.Contains(sent[0].Body, "To practise again") {
					break
				}
				sent = g.Reply("Alice", strings.Join(players.Decide(players.Mail{Subject: sent[0].Subject, Text: sent[0].Body}), "\n"))
			}
		}
		if after := publicFacts(g); !bytes.Equal(before, after) {
			t.Errorf("the public saw\n%s\nand now sees\n%s", before, after)
		}
		g.CheckAudit()
	}
}

func TestADaysPracticeIsCapped(t *testing.T) {
	g := transcript.New(t, 0)
	expect := func(sent []compose.Mail, words string) {
		t.Helper()
		if len(sent) != 1 || !strings.Contains(strings.Join(strings.Fields(sent[0].Body), " "), words) {
			t.Fatalf("got %+v, want one mail that says %q", sent, words)
		}
	}
	g.Must("", "I enact this card:\n\nName: Yo-yo\nRarity: 1\nType: Thing\nAP: 1\nText: 1 AP: Gain 1 AP.")
	const start = "I start a practice Battle, using 10 Yo-yo."
	for range practice.StartsADay {
		expect(mail(g, start), "It is your turn")
	}
	expect(mail(g, start), "may start 10 practice Battles in a day")

	expect(mail(g, "I play Yo-yo."), "It is your turn")
	for given := 1; given < practice.OrdersADay; given += 100 {
		mail(g, strings.Repeat("I use Yo-yo.\n", min(100, practice.OrdersADay-given)))
	}
	expect(mail(g, "I end my turn."), "may give 300 practice orders in a day")
	g.Wait(24 * time.Hour)
	expect(mail(g, "I end my turn."), "turn 3")
}

func TestAnEndlessTurnOfTheBotsIsStopped(t *testing.T) {
	g := transcript.New(t, 0)
	g.Must("", "I enact this card:\n\nName: Encore\nRarity: 1\nType: Action\nAP: 7\nText: Take another turn. Put this on the bottom of your deck.")
	sent := mail(g, "I start a practice Battle, using 10 Encore, going second.")
	if len(sent) != 1 || !strings.Contains(sent[0].Subject, "was stopped") {
		t.Errorf("got %+v", sent)
	}
}
