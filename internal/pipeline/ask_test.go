package pipeline_test

import (
	"slices"
	"strings"
	"testing"

	"croupier/internal/testkit/transcript"
)

func TestExplainTellsAsksFromCommands(t *testing.T) {
	g := transcript.New(t, 0)
	read, err := g.Explain(g.Raw(transcript.Mail{From: "Alice", Text: "I roll 1d6.\n\nIf the moon is full, I roll 2d6."}))
	must(t, err)
	if len(read.Commands) != 1 || len(read.Asks) != 1 || !strings.Contains(read.Asks[0], "2d6") {
		t.Errorf("the commands are %q, and the asks %q", read.Commands, read.Asks)
	}
}

func TestEveryUnreadTurnReplyIsAnsweredAndTheTurnGoesOn(t *testing.T) {
	for _, text := range []string{"I play Duct Tap. I end my turn.", "Hmm, let me think."} {
		g := transcript.New(t, 0)
		for _, name := range []string{"Alice", "Bob"} {
			g.Must(name, "I become a Card Player. I buy a booster of Core. I build a deck named Main from my library.")
		}
		g.Must("Alice", "I challenge Bob to a Battle, in the order Alice and Bob.")
		g.Must("Bob", "I accept the Battle.")
		turnMail := g.Letter("Alice", 0)
		reply := func(text string) []byte {
			return g.Raw(transcript.Mail{From: "Alice", Text: text, Private: true, Answers: turnMail})
		}
		for n := range 12 {
			if sent := g.Deliver(reply(text)); len(sent) != 1 || !sent[0].Private {
				t.Fatalf("reply %d of %q got %v", n+1, text, sent)
			}
		}
		if sent := g.Deliver(reply("I concede.")); !says(sent, "Bob has won") {
			t.Errorf("after %q, an order got %v", text, sent)
		}
	}
}

func TestTwoRevivalsOfOneMailActOnce(t *testing.T) {
	for _, header := range []string{"", "In-Reply-To: <elsewhere@example.test>\n"} {
		g := transcript.New(t, 0)
		for _, want := range []string{"rolls 2d6", "has counted already"} {
			raw := g.Raw(transcript.Mail{From: "Alice", Text: "TTttPF\n\nAlice wrote:\n> I roll 2d6."})
			if sent := g.Deliver(slices.Concat([]byte(header), raw)); len(sent) != 1 || !says(sent, want) {
				t.Errorf("with header %q, want %q and got %v", header, want, sent)
			}
		}
	}
}
